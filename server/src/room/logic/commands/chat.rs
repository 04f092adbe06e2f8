//! Chat and nudges.

use std::time::Duration;

use paizhuo_protocol::{ChatText, Code, Phrase, Refusal};
use paizhuo_shengji::Seat;
use tokio::time::Instant;

use super::{Change, Room, Visitor};
use crate::store::Chat;

/// However many ask, a seat is nudged no more often than this.
const NUDGE_EVERY: Duration = Duration::from_secs(10);

impl Room {
    pub(super) fn chat(&self, sender: &Visitor, text: ChatText, phrase: Option<Phrase>) -> Vec<Change> {
        let (name, seat) = (sender.name.clone(), self.state.seat_of(&sender.id));
        vec![Change::Chat(Box::new(Chat { player: Some(sender.id.clone()), name, seat, text, phrase }))]
    }

    /// A nudge may cross the move that it asks for, so one that comes at the wrong time is no error.
    pub(super) fn nudge(&self, sender: &Visitor, seat: Seat, now: Instant) -> Result<Vec<Change>, Refusal> {
        let not_seated = || Refusal::new(Code::NotSeated, "only a seated player can nudge another");
        let by = self.state.seat_of(&sender.id).ok_or_else(not_seated)?;
        let awaited = self.state.in_play().is_some_and(|table| table.awaits(seat, self.state.dealing()));
        let is_due = self.nudged_at[seat].is_none_or(|at| now >= at + NUDGE_EVERY);
        let counts = awaited && is_due && seat != by && !self.plays_for(seat);
        Ok(counts.then_some(Change::Nudged { seat, by }).into_iter().collect())
    }
}
