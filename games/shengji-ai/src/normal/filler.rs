//! Filling out a play or a bury with the cards that are missed least.

use paizhuo_shengji::{Card, CardSet, Group, Order};

use crate::weigh::flag;

/// Completes a choice with the cards of `pool` that cost least.
pub struct Filler<'a, const COPIES: usize> {
    pub order: &'a Order,
    pub pool: CardSet<COPIES>,
    /// What each of a card's points adds to its cost, where a step adds 1.
    pub point_cost: f32,
}

impl<const COPIES: usize> Filler<'_, COPIES> {
    /// Adds to `chosen` until it has `pairs` pairs and `size` cards, as far as the pool allows.
    pub fn fill(&self, mut chosen: CardSet<COPIES>, pairs: usize, size: usize) -> CardSet<COPIES> {
        for _ in chosen.pair_count()..pairs {
            let left = (self.pool - chosen).pairs();
            chosen += self.cheapest(left).map(|card| CardSet::set_of(card, 2)).unwrap_or_default();
        }
        for _ in chosen.len()..size {
            chosen += self.cheapest(self.pool - chosen).map(CardSet::from).unwrap_or_default();
        }
        chosen
    }

    fn cheapest(&self, left: CardSet<COPIES>) -> Option<Card> {
        let cost = |card: Card| {
            let step = self.order.step(card);
            let trump = 30.0 * flag(self.order.group(card) == Group::Trumps);
            let good_card = 12.0 * flag(step >= 11) + 9.0 * flag(left.count(card) >= 2);
            f32::from(step) + trump + good_card + self.point_cost * card.points() as f32
        };
        left.held(1).map(|card| (card, cost(card))).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(card, _)| card)
    }
}
