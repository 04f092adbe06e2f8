//! Taking back plays (悔牌). Whether the other players agree is the caller's business.

use super::{Stage, Table};
use crate::{Fact, Illegal, Seat, play::Trick};

impl Table {
    /// What follows if `seat` takes back its latest play and all later ones.
    #[doc(hidden)]
    pub fn take_back(&self, seat: Seat) -> Result<Vec<Fact>, Illegal> {
        let none = Illegal::NoTakeBack("you have no play to take back: it is too late once the next trick is led");
        if self.stage != Stage::Playing {
            return Err(Illegal::NoTakeBack("a play can be taken back only while the hand is being played"));
        }
        let shown = self.current.as_ref().or(self.previous.as_ref().map(|(shown, _)| shown)).ok_or(none)?;
        let place = shown.trick.plays().position(|(player, _)| player == seat).filter(|_| !shown.closed).ok_or(none)?;
        if place < shown.kept {
            return Err(Illegal::NoTakeBack("a play that failed as a throw or showed a friend can't be taken back"));
        }
        Ok(vec![Fact::TakenBack(seat, shown.plays().split_off(place))])
    }

    /// Returns the last `count` plays to their hands.
    pub(super) fn apply_take_back(&mut self, count: usize) {
        if self.current.is_none()
            && let Some((shown, winner)) = std::mem::replace(&mut self.previous, self.earlier.take())
        {
            self.captured[winner] -= shown.trick.points();
            self.current = Some(shown);
        }
        let Some(mut shown) = self.current.take() else { return };
        let plays: Vec<_> = shown.trick.plays().collect();
        let (standing, returned) = plays.split_at(plays.len().saturating_sub(count));
        for &(seat, cards) in returned.iter().rev() {
            self.held[seat] += cards;
            self.uncount_for_calls(seat, cards);
        }
        self.next = shown.trick.leader();
        self.turn += 1;
        if let [(leader, lead), followers @ ..] = standing {
            shown.trick = Trick::led(self.rules.ring(), self.order(), self.rules.ruff, *leader, *lead);
            followers.iter().for_each(|&(_, cards)| shown.trick.add(cards));
            self.current = Some(shown);
        }
    }
}
