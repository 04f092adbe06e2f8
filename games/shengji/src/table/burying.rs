//! The stage before play: whoever took the kitty buries as many cards (扣底).

use super::Table;
use crate::{Card, CardSet, Fact, Illegal, Seat, play::Options};

impl Table {
    pub(super) fn bury(&self, seat: Seat, cards: &[Card]) -> Result<Vec<Fact>, Illegal> {
        let buried = self.held[seat].pick(cards).map_err(Illegal::NotInHand)?;
        if buried.len() != self.rules.kitty_size() {
            return Err(Illegal::WrongCount(self.rules.kitty_size()));
        }
        Ok(vec![Fact::Buried(seat, buried.sorted(&self.order()))])
    }

    pub(super) fn bury_options(&self, seat: Seat) -> Options {
        Options::to_bury(&self.order(), self.held[seat], self.rules.kitty_size())
    }

    pub(super) fn default_bury(&self, seat: Seat) -> CardSet {
        self.held[seat].cheapest(&self.order(), self.rules.kitty_size())
    }
}
