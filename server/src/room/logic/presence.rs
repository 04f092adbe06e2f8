//! Who is connected. None of this is stored: after a restart, everyone is away until they return.

use std::time::Duration;

use paizhuo_protocol::{Code, Name, PlayerId, PlayerKind, Refusal};
use paizhuo_shengji::Seat;
use tokio::time::Instant;

use super::{
    RecentByPlayer,
    state::{Roster, SeatControl, SeatHolder},
};
use crate::limits::MAX_SPECTATORS;

/// A room that stood empty for this long is abandoned: its match waits until the absent players are back.
const ABANDONED_AFTER: Duration = Duration::from_secs(10 * 60);
/// How long a player must be away before the table may let the AI play for them, or the host give their seat away.
const COVER_AFTER: Duration = Duration::from_secs(20);

/// A connected player or spectator, as their latest `hello` described them.
#[derive(Clone, Debug)]
pub struct Participant {
    pub id: PlayerId,
    pub name: Name,
    pub kind: PlayerKind,
}

impl From<&Participant> for SeatHolder {
    fn from(Participant { id, name, kind }: &Participant) -> SeatHolder {
        SeatHolder { id: id.clone(), name: name.clone(), kind: *kind, level: None, control: SeatControl::Own }
    }
}

pub struct Presence {
    /// In order of arrival, each with their number of sockets.
    connected: Vec<(Participant, usize)>,
    left_at: RecentByPlayer<Option<Instant>>,
    loaded_at: Instant,
    last_departure: Instant,
    /// Whether the room was abandoned, and the log doesn't say so yet.
    abandoned: bool,
}

impl Presence {
    /// Nobody is connected, and the room's last entry was made `idle` ago.
    pub fn new(idle: Duration, now: Instant) -> Presence {
        Presence {
            connected: Vec::new(),
            left_at: RecentByPlayer::default(),
            loaded_at: now,
            last_departure: now,
            abandoned: idle >= ABANDONED_AFTER,
        }
    }

    /// Counts a new socket of `participant`, unless the room turns them away.
    pub fn join(&mut self, roster: &Roster, participant: &Participant, now: Instant) -> Result<(), Refusal> {
        self.check_may_enter(roster, &participant.id)?;
        self.abandoned |= self.empty_since().is_some_and(|since| now - since >= ABANDONED_AFTER);
        match self.connected.iter_mut().find(|(known, _)| known.id == participant.id) {
            Some((known, sockets)) => {
                *known = participant.clone();
                *sockets += 1;
            }
            None => self.connected.push((participant.clone(), 1)),
        }
        Ok(())
    }

    fn check_may_enter(&self, roster: &Roster, player: &PlayerId) -> Result<(), Refusal> {
        let is_newcomer = !self.belongs(roster, player);
        if roster.has_removed(player) {
            Err(Refusal::new(Code::Removed, "the host removed you from this room"))
        } else if is_newcomer && roster.locks_out(player) {
            Err(Refusal::new(Code::RoomLocked, "this room is locked; ask its host to unlock it"))
        } else if is_newcomer && self.spectators(roster).count() >= MAX_SPECTATORS {
            Err(Refusal::new(Code::RoomFull, format!("this room already has {MAX_SPECTATORS} spectators")))
        } else {
            Ok(())
        }
    }

    /// Counts a closed socket of `player`. However many spectators leave, a seated player's or host's time is kept.
    pub fn leave(&mut self, roster: &Roster, player: &PlayerId, now: Instant) {
        self.connected.retain_mut(|(participant, sockets)| {
            *sockets -= usize::from(participant.id == *player);
            *sockets > 0
        });
        self.last_departure = now;
        *self.left_at.touch(player) = Some(now);
        self.left_at.trim(|player| roster.is_member(player));
    }

    pub fn participants(&self) -> impl Iterator<Item = &Participant> {
        self.connected.iter().map(|(participant, _)| participant)
    }

    pub fn spectators(&self, roster: &Roster) -> impl Iterator<Item = &Participant> {
        self.participants().filter(|participant| roster.seat_of(&participant.id).is_none())
    }

    pub fn find(&self, player: &PlayerId) -> Option<&Participant> {
        self.participants().find(|participant| participant.id == *player)
    }

    /// Whether `player` is connected, plays or is the host.
    pub fn belongs(&self, roster: &Roster, player: &PlayerId) -> bool {
        roster.is_member(player) || self.find(player).is_some()
    }

    /// Whether `player` is here, or was lately.
    pub fn knows(&self, player: &PlayerId) -> bool {
        self.find(player).is_some() || self.left_at.get(player).is_some()
    }

    /// Since when `player` has had no socket. The time that the server was down doesn't count.
    pub fn away_since(&self, player: &PlayerId) -> Option<Instant> {
        self.find(player).is_none().then(|| self.left_at.get(player).copied().flatten().unwrap_or(self.loaded_at))
    }

    /// If `player` is away: from when others may put their seat on `auto`, or give it away.
    pub fn coverable_from(&self, player: &PlayerId) -> Option<Instant> {
        self.away_since(player).map(|since| since + COVER_AFTER)
    }

    /// Refuses unless `player`, who has `seat`, has been away for long enough to be covered.
    pub fn check_coverable(&self, player: &PlayerId, seat: Seat, now: Instant) -> Result<(), Refusal> {
        if self.coverable_from(player).is_some_and(|from| now >= from) {
            return Ok(());
        }
        Err(Refusal::new(Code::NotAway, format!("seat {seat} must have been away for {} s", COVER_AFTER.as_secs())))
    }

    pub fn empty_since(&self) -> Option<Instant> {
        self.connected.is_empty().then_some(self.last_departure)
    }

    pub fn was_abandoned(&self) -> bool {
        self.abandoned
    }

    pub fn clear_abandoned(&mut self) {
        self.abandoned = false;
    }
}
