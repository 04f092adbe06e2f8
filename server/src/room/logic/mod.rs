//! A room's rules, as a synchronous type that is told the time.

mod agenda;
mod annals;
mod commands;
mod entry;
mod history;
mod hosting;
mod latest;
mod pace;
mod presence;
mod receipts;
mod recent_chat;
mod reseating;
mod roster;
mod seating;
mod shuffler;
mod state;
mod talk;
#[cfg(test)]
mod tests;
mod thoughts;
mod upkeep;
mod viewing;

use std::time::Duration;

pub use agenda::Chore;
pub use commands::Decision;
pub use entry::{Change, Entry};
pub use latest::Latest;
use paizhuo_protocol::{Code, PlayerId, Refusal};
use paizhuo_shengji::{BySeat, Fact, Table};
pub use presence::Visitor;
pub use shuffler::Shuffler;
pub use state::{Checkpoint, State};
pub use thoughts::Question;
use tokio::time::Instant;

use self::{
    presence::Presence,
    receipts::{Receipt, Receipts},
    thoughts::Thoughts,
};
use crate::limits::MAX_SPECTATORS;

/// Once a room has stood empty for this long, it waits for its absent players again.
const DESERTED_AFTER: Duration = Duration::from_secs(10 * 60);

/// How long after a spectator has left their commands can be sent again with no second effect.
const RECEIPTS_KEPT: Duration = Duration::from_secs(10 * 60);
const MAX_DELETED: usize = 16;

pub struct Room {
    /// All that is in the log. The other fields start afresh when the room is loaded.
    state: State,
    presence: Presence,
    thoughts: Thoughts,
    shuffler: Shuffler,
    /// The ids of accepted commands that are harmless to forget, which the log doesn't hold.
    idle_receipts: Receipts,
    /// The latest foul with the turn that it was made in, so that sending it again doesn't count it again.
    last_foul: Option<Receipt>,
    nudged_at: BySeat<Option<Instant>>,
    /// The latest players whose names were erased while the room was open.
    deleted: Vec<PlayerId>,
    /// When the current turn's clock and pauses began.
    turn_began: Instant,
    /// Whether a trick has just been won, and people are still looking at it.
    lull: bool,
    /// Whether the room stood empty for long, and the log doesn't say so yet.
    deserted: bool,
    /// Whether play has stopped because the log can't be written.
    paused: bool,
}

impl Room {
    /// A room with nobody in it, whose last entry was made `idle` ago.
    pub fn new(state: State, idle: Duration, shuffler: Shuffler, now: Instant) -> Room {
        Room {
            state,
            presence: Presence::new(now),
            thoughts: Thoughts::default(),
            shuffler,
            idle_receipts: Receipts::default(),
            last_foul: None,
            nudged_at: BySeat::default(),
            deleted: Vec::new(),
            turn_began: now,
            lull: false,
            deserted: idle >= DESERTED_AFTER,
            paused: false,
        }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// Takes in an entry that has been committed.
    pub fn apply(&mut self, entry: &Entry, now: Instant) {
        let timing = |room: &Room| (room.state.table.as_ref().map(Table::turn), room.turn_clock(), room.on_hold());
        let before = timing(self);
        self.state.apply(entry);
        if let [Change::Nudged { seat, .. }] = entry.changes[..] {
            self.nudged_at[seat] = Some(now);
        }
        if timing(self) != before {
            self.turn_began = now;
            self.lull = entry.facts().any(|fact| matches!(fact, Fact::TrickWon(..)));
        }
    }

    /// Lets a socket of `visitor` in.
    pub fn arrive(&mut self, visitor: &Visitor, now: Instant) -> Result<(), Refusal> {
        let roster = &self.state.roster;
        let belongs = self.is_in(&visitor.id);
        if roster.removed.contains(&visitor.id) {
            return Err(Refusal::new(Code::Removed, "the host removed you from this room"));
        }
        if !belongs && roster.settings.locked && !roster.admitted.contains(&visitor.id) {
            return Err(Refusal::new(Code::RoomLocked, "this room is locked; ask its host to unlock it"));
        }
        if !belongs && self.spectators().count() >= MAX_SPECTATORS {
            return Err(Refusal::new(Code::RoomFull, format!("this room already has {MAX_SPECTATORS} spectators")));
        }
        if let Some(since) = self.presence.empty_since() {
            self.deserted |= now - since >= DESERTED_AFTER;
            self.turn_began = now;
        }
        self.presence.arrive(visitor);
        Ok(())
    }

    /// Notes that a socket of `player` has closed.
    pub fn depart(&mut self, player: &PlayerId, now: Instant) {
        let Room { state: State { roster, receipts, .. }, presence, idle_receipts, .. } = self;
        presence.depart(player, now, |player| roster.has_place(player));
        for receipts in [receipts, idle_receipts] {
            receipts.0.forget_oldest(|player| roster.has_place(player) || presence.find(player).is_some());
        }
    }

    /// Whether `player` is connected, or has a place to come back to.
    pub fn is_in(&self, player: &PlayerId) -> bool {
        self.state.roster.has_place(player) || self.presence.find(player).is_some()
    }

    /// The checkpoint to store with `entry`, if it needs one. The ids of spectators who left a while ago end here.
    pub fn checkpoint_for(&mut self, entry: &Entry, now: Instant) -> Option<Checkpoint> {
        if !self.state.needs_checkpoint(entry) {
            return None;
        }
        let Room { state: State { roster, receipts, .. }, presence, .. } = self;
        let is_recent = |player: &PlayerId| presence.away_since(player).is_none_or(|since| now < since + RECEIPTS_KEPT);
        receipts.0.retain(|player| roster.has_place(player) || is_recent(player));
        self.state.checkpoint_for(entry)
    }

    /// Stops showing the name of a player who has been deleted, and says whether it was on show.
    pub fn erase_name(&mut self, player: &PlayerId) -> bool {
        let was_shown = self.state.erase_name(player);
        if was_shown {
            self.deleted.insert(0, player.clone());
            self.deleted.truncate(MAX_DELETED);
        }
        was_shown
    }

    /// Since when nobody has been connected.
    pub fn empty_since(&self) -> Option<Instant> {
        self.presence.empty_since()
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn pause(&mut self) {
        self.paused = true;
    }

    /// Goes on from the log as it was read again. The time that passed counts against nobody.
    pub fn resume(&mut self, state: State, now: Instant) {
        (self.state, self.paused, self.turn_began) = (state, false, now);
    }

    fn spectators(&self) -> impl Iterator<Item = &Visitor> {
        self.presence.visitors().filter(|visitor| self.state.roster.seat_of(&visitor.id).is_none())
    }
}
