//! A seat that an external program plays. Whatever the program does, the hand goes on.

mod session;

use std::{io, path::PathBuf, process::Stdio};

use paizhuo_protocol::{Occupant, PlayerId, PlayerKind, RoomInfo};
use paizhuo_shengji::{PerSeat, Seat};
use paizhuo_shengji_ai::single_hand::Hand;

use self::session::{BotSession, ProcessError};
use crate::{
    config::Config,
    entrant::{Entrant, Kind},
    fault::{Fault, MAX_TIMEOUTS},
    listener::guest,
    process::{NOT_FOUND, Process, bot_command, ending, open_log},
};

pub struct ExternalBot<'a> {
    config: &'a Config,
    seat: Seat,
    command: &'a str,
    log: PathBuf,
    seed: u32,
    room: RoomInfo,
    /// None while the program isn't running.
    session: Option<BotSession>,
    /// Why the program couldn't be started for this hand. Its first prompt reports that.
    start_fault: Option<Fault>,
    /// How many hands in a row have run out of time.
    timeouts: u32,
}

impl<'a> ExternalBot<'a> {
    pub fn new(config: &'a Config, entrants: &PerSeat<&Entrant>, seat: Seat, command: &'a str) -> ExternalBot<'a> {
        let occupant = |(at, entrant): (Seat, &&Entrant)| Occupant {
            player: if at == seat { guest().id } else { PlayerId(format!("seat-{at}")) },
            name: entrant.name(),
            kind: if matches!(entrant.kind, Kind::BuiltIn(_)) { PlayerKind::Ai } else { PlayerKind::Bot },
            connected: true,
            auto: false,
            level: None,
            cover_in_ms: None,
            lost_seat: None,
        };
        let settings = config.settings.clone();
        let seats = entrants.iter().map(occupant).map(Some).collect();
        let room = RoomInfo {
            settings,
            host: None,
            absent_host: None,
            seats,
            spectators: Vec::new(),
            paused: false,
            on_hold: false,
            seat_requests: Vec::new(),
            turns: Vec::new(),
            watches: Vec::new(),
            slow_request: None,
            match_id: None,
            lineup: None,
            deleted: Vec::new(),
            tryout: None,
            duplicate: None,
        };
        let seed = config.bot_seed(seat);
        let log = config.logs.join(entrants[seat].log_name());
        ExternalBot { config, seat, command, log, seed, room, session: None, start_fault: None, timeouts: 0 }
    }

    /// Starts the program, unless it is running or has timed out too often.
    pub fn begin_hand(&mut self) {
        if let Some(session) = &mut self.session {
            session.begin_hand();
        } else if self.timeouts >= MAX_TIMEOUTS {
            self.start_fault = Some(Fault::kept_timing_out());
        } else {
            let endpoint = self.config.listener.endpoint();
            match self.spawn(&endpoint.url()) {
                Ok(process) => self.session = Some(BotSession::new(process, endpoint, self.seat, self.room.clone())),
                Err(error) => self.start_fault = Some(self.fault(ProcessError::NotStarted(error), true)),
            }
        }
    }

    fn spawn(&self, url: &str) -> io::Result<Process> {
        let log = open_log(&self.log)?;
        let mut command = bot_command(&format!("{} {url}", self.command), self.seed);
        Process::spawn(command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log))
    }

    /// Has the program answer its prompt. Once its process has failed, defaults are played for the rest of the hand.
    pub fn make_move(&mut self, hand: &mut Hand) -> Result<(), Fault> {
        let Some(session) = &mut self.session else {
            self.start_fault.take().map_or(Ok(()), Err)?;
            hand.play_default(self.seat);
            return Ok(());
        };
        let error = match session.make_move(hand, self.config) {
            Ok(moved) => return moved,
            Err(error) => error,
        };
        let never_played = !session.has_played();
        self.session = None;
        Err(self.fault(error, never_played))
    }

    /// Tells a seated program how the hand ended, and gives the fault if it failed after its last move.
    pub fn end_hand(&mut self, hand: &mut Hand) -> Result<(), Fault> {
        if self.session.as_ref().is_some_and(BotSession::is_seated) {
            self.make_move(hand)?;
            self.timeouts = 0;
        }
        Ok(())
    }

    /// Ends the process, which is no fault of the program's.
    pub fn stop(&mut self) {
        self.session = None;
    }

    fn fault(&mut self, error: ProcessError, never_played: bool) -> Fault {
        let (code, timeouts, what) = match error {
            ProcessError::NotStarted(error) => ("crashed", 0, format!("it can't be started: {error}")),
            ProcessError::Ended(status) if never_played && status.code() != Some(NOT_FOUND) => {
                ("crashed", 0, format!("{} before it played", ending(status)))
            }
            ProcessError::Ended(status) => ("crashed", 0, ending(status)),
            ProcessError::NoHello(time) => ("too_late", MAX_TIMEOUTS, format!("it didn't say hello within {time:?}")),
            ProcessError::TimedOut(time) => ("too_late", 1, format!("it didn't answer within {time:?}")),
        };
        self.timeouts += timeouts;
        Fault { code, detail: format!("{what}; see {}", self.log.display()), forfeits: never_played }
    }
}
