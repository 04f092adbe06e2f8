//! The stage after burying, in Finding Friends alone: the banker calls cards, and whoever plays one joins that side.

use super::Table;
use crate::{Call, Card, CardSet, Fact, Illegal, OwnCall, Seat};

impl Table {
    pub(super) fn call(&self, seat: Seat, cards: &[Card], nth: &[u8]) -> Result<Vec<Fact>, Illegal> {
        Ok(vec![Fact::Called(seat, Call::all(&self.rules, &self.order(), cards, nth)?)])
    }

    /// Calls of first copies. Each card that may be called begins one of them, the more sensible ones earlier.
    pub(super) fn call_options(&self, seat: Seat) -> Vec<Vec<Card>> {
        // After a retake, the kitty may be another seat's secret.
        let kitty = if self.kitty_taker == Some(seat) { self.kitty } else { CardSet::EMPTY };
        let cards = Call::candidates(&self.rules, &self.order(), self.held[seat], kitty);
        let from = |first| cards.iter().copied().cycle().skip(first).take(self.rules.friends()).collect();
        (0..cards.len()).map(from).collect()
    }

    /// Whether the copies that `seat` plays now are counted toward the calls.
    pub(super) fn counts_for_calls(&self, seat: Seat) -> bool {
        !self.calls.is_empty() && (self.rules.own_call == OwnCall::Spent || self.attacks(seat))
    }

    /// Undoes what the latest counted `play` did to the calls. It showed no friend.
    pub(super) fn uncount_for_calls(&mut self, seat: Seat, play: CardSet) {
        if self.counts_for_calls(seat) {
            self.counted -= play;
            self.calls.iter_mut().filter(|call| call.is_in(self.counted, play)).for_each(|call| call.by = None);
        }
    }

    /// What `play` does to the calls and the sides. It has not been applied yet.
    pub(super) fn calls_played(&self, seat: Seat, play: CardSet) -> Vec<Fact> {
        let is_played = |call: &&Call| self.counts_for_calls(seat) && call.is_in(self.counted, play);
        let played =
            self.calls.iter().filter(is_played).map(|&Call { card, nth, .. }| Fact::CallPlayed(seat, card, nth));
        let mut facts: Vec<Fact> = played.collect();
        if !facts.is_empty() && self.attacks(seat) {
            facts.push(Fact::FriendFound(seat));
        }
        facts
    }
}
