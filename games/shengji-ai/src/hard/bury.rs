//! Searching for the cards to bury.

use paizhuo_shengji::{Cards, Event, Seat};

use super::{
    Search,
    candidates::{best, neighbours},
    evaluator::Evaluator,
    sampler::Sampler,
    selection::SearchBudget,
};
use crate::{knowledge::Knowledge, normal::bury, public::PublicState};

const BUDGET: SearchBudget = SearchBudget { playouts: 4000, deals: 256 };
const MOST_CANDIDATES: usize = 48;
/// How many times the best bury so far is compared with those that differ from it in one card.
const REFINEMENTS: usize = 3;
/// A bury's prior, in levels, for each unit of worth that the heuristic gives it.
const HEURISTIC_PRIOR: f32 = 0.002;

impl Search<'_> {
    /// The `hand` includes the kitty.
    pub fn bury(&mut self, public: &PublicState, seat: Seat, hand: Cards, events: &[Event]) -> Option<Cards> {
        if (self.should_stop)() {
            return None;
        }
        let rules = public.rules;
        let order = &public.order;
        let public = public.once_buried()?;
        let knowledge = Knowledge::new(&public, seat, hand, Some(Cards::EMPTY));
        let mut sampler = Sampler::new(&knowledge, events, true, &mut self.rng)?;
        let evaluator = Evaluator::new(rules);
        let weighed = |cards| (cards, bury::worth(&public, hand, cards) * HEURISTIC_PRIOR);
        let mut candidates = Vec::new();
        let mut chosen = None;
        bury::candidates(rules, order, hand, |cards| candidates.push(weighed(cards)));
        for _ in 0..=REFINEMENTS {
            let draw = |rng: &mut _| sampler.draw(Some(Cards::EMPTY), rng);
            let winner =
                self.best_candidate(BUDGET, &best(candidates, MOST_CANDIDATES), draw, |&mut mut deal, cards| {
                    deal.bury(cards);
                    evaluator.playout(deal, seat)
                });
            let Some(winner) = winner.filter(|&winner| chosen != Some(winner)) else { break };
            chosen = Some(winner);
            candidates = best(neighbours(winner, Cards::EMPTY, hand).map(weighed).collect(), MOST_CANDIDATES - 1);
            candidates.push(weighed(winner));
        }
        chosen
    }
}
