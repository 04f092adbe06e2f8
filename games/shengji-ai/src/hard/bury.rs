//! Searching for the cards to bury.

use paizhuo_shengji::{Cards, Event, Seat};

use super::{
    Search,
    candidates::{best, neighbours},
    race::Course,
    sampler::Sampler,
    stakes::Stakes,
};
use crate::{knowledge::Knowledge, normal::bury, record::Record};

const COURSE: Course = Course { playouts: 4000, deals: 256 };
const MOST_CANDIDATES: usize = 48;
/// How often the best bury so far meets those that differ from it in one card.
const REFINEMENTS: usize = 3;
/// The head start in levels for each unit that the heuristic makes a bury worth.
const HEURISTIC: f32 = 0.002;

impl Search<'_> {
    /// The banker's `hand` includes the kitty.
    pub fn bury(&mut self, record: &Record, seat: Seat, hand: Cards, events: &[Event]) -> Option<Cards> {
        if (self.hurry)() {
            return None;
        }
        let (rules, order) = (record.rules, &record.order);
        let record = record.once_buried()?;
        let knowledge = Knowledge::new(&record, seat, hand, Some(Cards::EMPTY));
        let mut sampler = Sampler::new(&knowledge, events, true, &mut self.dice)?;
        let (stakes, mut candidates, mut chosen) = (Stakes::new(rules), Vec::new(), None);
        bury::candidates(rules, order, hand, |cards, worth| candidates.push((cards, worth * HEURISTIC)));
        for _ in 0..=REFINEMENTS {
            let draw = |dice: &mut _| sampler.draw(Some(Cards::EMPTY), dice);
            let winner = self.race(COURSE, &best(candidates, MOST_CANDIDATES), draw, |&mut mut world, cards| {
                (world.hands[seat], world.kitty) = (hand - cards, cards);
                stakes.playout(world, seat)
            });
            let Some(winner) = winner.filter(|&winner| chosen != Some(winner)) else { break };
            chosen = Some(winner);
            let weighed = |cards| (cards, bury::worth(rules, order, hand, cards) * HEURISTIC);
            candidates = best(neighbours(winner, Cards::EMPTY, hand).map(weighed).collect(), MOST_CANDIDATES - 1);
            candidates.push(weighed(winner));
        }
        chosen
    }
}
