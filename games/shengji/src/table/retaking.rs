//! The stage after each bury under `retake` (炒地皮): the other seats may take the kitty with a stronger declaration.
//!
//! Every seat is asked, whether or not it could, so that being asked says nothing about its cards.

use super::{Stage, Table};
use crate::{Card, Declaration, Fact, Illegal, Seat};

impl Table {
    /// Asks the seat after `seat`. If there is no retake, or the round is back at whoever buried, the banker goes on.
    pub(super) fn offer_kitty_after(&mut self, seat: Seat) {
        let next = self.rules.ring().next(seat);
        if self.rules.retake && self.declaration.is_some() && self.kitty_taker != Some(next) {
            self.next = next;
            self.begin_turn(Stage::Retaking);
        } else {
            self.next = self.banker.unwrap_or(seat);
            self.begin_turn(if self.rules.friends() > 0 { Stage::Calling } else { Stage::Playing });
        }
    }

    /// Every retake that `seat` could make now, and then the pass.
    pub(super) fn retake_options(&self, seat: Seat) -> Vec<Vec<Card>> {
        let retakes = |standing| Declaration::retakes(self.opening.level(), standing, seat, self.held[seat]);
        self.declaration.iter().flat_map(retakes).chain([Vec::new()]).collect()
    }

    pub(super) fn retake(&self, seat: Seat, cards: &[Card]) -> Result<Vec<Fact>, Illegal> {
        let (Some(standing), Some(banker), [_, ..]) = (&self.declaration, self.banker, cards) else {
            return Ok(vec![Fact::RetakePassed(seat)]);
        };
        let level = self.opening.level();
        let shown = standing.retake(level, seat, self.held[seat], cards)?;
        let trump = shown.trump();
        Ok(vec![
            Fact::Declared(shown),
            Fact::TrumpSet { trump, level, banker, turned: Vec::new() },
            Fact::KittyTaken(seat, self.kitty.sorted(&self.rules.order(trump, level))),
        ])
    }
}
