//! A seat that an outside program plays. Whatever the program does, the hand goes on.

mod talk;

use std::{path::PathBuf, time::Duration};

use paizhuo_protocol::{Occupant, PlayerId, PlayerKind, RoomInfo};
use paizhuo_shengji::{BySeat, Seat};
use sha2::{Digest, Sha256};

use self::talk::Talk;
use super::{Arena, Entrant, door::guest, entrant::Kind, hand::Hand, process::Process};

/// After this many hands in a row that ran out of time, a program isn't started again.
const STRIKES: u32 = 5;
/// The shell's exit status for an unknown command.
const NOT_FOUND: i32 = 127;

/// A failure to answer, which counts as a foul.
#[derive(Debug, thiserror::Error)]
#[error("{code}: {detail}")]
pub struct Fault {
    pub code: &'static str,
    pub detail: String,
    /// Whether the program isn't playing at all. It then forfeits, or defaults could win in its name.
    pub absent: bool,
}

impl Fault {
    pub fn new(code: &'static str, detail: String) -> Fault {
        Fault { code, detail, absent: false }
    }
}

/// Why a process is of no more use.
enum Breakdown {
    Unstarted(std::io::Error),
    Ended(std::process::ExitStatus),
    NeverCame(Duration),
    Late(Duration),
}

pub struct Outside<'a> {
    arena: &'a Arena,
    seat: Seat,
    command: &'a str,
    log: PathBuf,
    /// For the program's own randomness. It is a hash, so it doesn't give the deals' seed away.
    seed: u32,
    room: RoomInfo,
    talk: Result<Talk, Option<Fault>>,
    strikes: u32,
}

impl<'a> Outside<'a> {
    pub fn new(arena: &'a Arena, seating: &BySeat<&Entrant>, seat: Seat, command: &'a str) -> Outside<'a> {
        let occupant = |(at, entrant): (Seat, &&Entrant)| Occupant {
            player: if at == seat { guest().id } else { PlayerId(format!("seat-{at}")) },
            name: entrant.name(),
            kind: if matches!(entrant.kind, Kind::Command(_)) { PlayerKind::Bot } else { PlayerKind::Ai },
            connected: true,
            auto: false,
            level: None,
            cover_in_ms: None,
            lost_seat: None,
        };
        let (settings, seats) = (arena.settings.clone(), seating.iter().map(occupant).map(Some).collect());
        let room = RoomInfo {
            settings,
            host: None,
            absent_host: None,
            seats,
            spectators: Vec::new(),
            paused: false,
            on_hold: false,
            seat_requests: Vec::new(),
            match_id: None,
            lineup: None,
            deleted: Vec::new(),
        };
        let digest = Sha256::new().chain_update(arena.seed.to_le_bytes()).chain_update(seat.to_string()).finalize();
        let seed = u32::from_le_bytes([digest[0], digest[1], digest[2], digest[3]]);
        let log = arena.logs.join(seating[seat].log_name());
        Outside { arena, seat, command, log, seed, room, talk: Err(None), strikes: 0 }
    }

    /// Starts the program, unless it is running or has struck out.
    pub fn begin_hand(&mut self) {
        match &mut self.talk {
            Ok(talk) => talk.begin_hand(),
            Err(fault) if self.strikes >= STRIKES => {
                *fault = Some(Fault {
                    absent: true,
                    ..Fault::new("too_late", "it kept timing out, and wasn't run again".into())
                });
            }
            Err(_) => {
                let line = self.arena.door.line();
                self.talk = Process::spawn(&format!("{} {}", self.command, line.url()), &self.log, self.seed)
                    .map(|process| Talk::new(process, line, self.seat, self.room.clone()))
                    .map_err(|error| Some(self.fault(Breakdown::Unstarted(error), true)));
            }
        }
    }

    /// Settles this seat's prompt, or gives the fault. After a breakdown, the rest of the hand is played by defaults.
    pub fn answer(&mut self, hand: &mut Hand) -> Result<(), Fault> {
        match &mut self.talk {
            Ok(talk) => {
                let breakdown = match talk.answer(hand, self.arena) {
                    Ok(outcome) => return outcome,
                    Err(breakdown) => breakdown,
                };
                let absent = !talk.has_played();
                self.talk = Err(None);
                Err(self.fault(breakdown, absent))
            }
            Err(fault) => {
                fault.take().map_or(Ok(()), Err)?;
                hand.play_default(self.seat);
                Ok(())
            }
        }
    }

    /// Tells a seated program how the hand ended, and gives the fault if it failed after its last move.
    pub fn end_hand(&mut self, hand: &mut Hand) -> Result<(), Fault> {
        if self.talk.as_ref().is_ok_and(Talk::is_seated) {
            self.answer(hand).inspect(|()| self.strikes = 0)?;
        }
        Ok(())
    }

    fn fault(&mut self, breakdown: Breakdown, absent: bool) -> Fault {
        let (code, strikes, what) = match breakdown {
            Breakdown::Unstarted(error) => ("crashed", 0, format!("it can't be started: {error}")),
            Breakdown::Ended(status) if status.code() == Some(NOT_FOUND) => {
                ("crashed", 0, "its command wasn't found: is it installed, and its environment activated?".to_owned())
            }
            Breakdown::Ended(status) if absent => ("crashed", 0, format!("it ended with {status} before it played")),
            Breakdown::Ended(status) => ("crashed", 0, format!("it ended with {status}")),
            Breakdown::NeverCame(time) => ("too_late", STRIKES, format!("it didn't say hello within {time:?}")),
            Breakdown::Late(time) => ("too_late", 1, format!("it didn't answer within {time:?}")),
        };
        self.strikes += strikes;
        Fault { code, detail: format!("{what}; see {}", self.log.display()), absent }
    }
}
