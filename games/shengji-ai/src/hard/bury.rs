//! Searching for the cards to bury.

use paizhuo_shengji::CardSet;

use super::{
    Search,
    candidates::{best, neighbours},
    habits::Habit,
    sampler::Sampler,
    selection::SearchBudget,
    stakes::Stakes,
};
use crate::{Situation, normal::bury, solo::strength::Holding, turn::Turn};

const BUDGET: SearchBudget = SearchBudget { playouts: 4000, deals: 256 };
const MOST_CANDIDATES: usize = 48;
/// How many times the best bury so far is compared with those that differ from it in one card.
const REFINEMENTS: usize = 3;
/// A bury's prior, in levels, for each unit of worth that the heuristic gives it.
const HEURISTIC_PRIOR: f32 = 0.002;
/// The same among friends, where playouts are fewer and less certain, and in `sandaha`, where the units are points.
const STRONG_PRIOR: f32 = 0.01;

impl Search<'_> {
    /// The hand of `turn` includes the kitty.
    pub fn bury(&mut self, turn: Turn, situation: &Situation) -> Option<CardSet> {
        if (self.should_stop)() {
            return None;
        }
        let Situation { rules, view, .. } = *situation;
        let state = &turn.state.once_buried()?;
        let turn = Turn { state, buried: Some(CardSet::EMPTY), ..turn };
        let hand = turn.hand;
        let order = state.public.order;
        let mut sampler = Sampler::new(turn, situation, &mut self.rng)?;
        let stakes = Stakes::new(rules, view, turn.seat)?;
        let has_friends = rules.friends() > 0;
        let prior = |buried| match state.bid {
            Some(_) => -STRONG_PRIOR * Holding { order, hand: hand - buried, buried }.estimate(rules).total,
            None => bury::worth(&state.public, hand, buried) * if has_friends { STRONG_PRIOR } else { HEURISTIC_PRIOR },
        };
        let mut buries = Vec::new();
        let mut chosen = None;
        bury::candidates(rules, &order, hand, |cards| buries.push(cards));
        let (most, rounds) = if has_friends { (MOST_CANDIDATES / 4, 1) } else { (MOST_CANDIDATES, 1 + REFINEMENTS) };
        for _ in 0..rounds {
            let weighed = |cards| (cards, prior(cards) - self.cost(Habit::of_bury(&turn, cards)));
            let mut candidates = best(buries.into_iter().map(weighed).collect(), most);
            candidates.extend(chosen.map(weighed));
            let budget = BUDGET.at(rules, has_friends);
            let winner = self.best_candidate(
                budget,
                &candidates,
                |rng| sampler.draw(rng),
                |&mut mut deal, cards| {
                    deal.bury(cards);
                    stakes.playout(&mut deal)
                },
            );
            let Some(winner) = winner.filter(|&winner| chosen != Some(winner)) else { break };
            chosen = Some(winner);
            buries = neighbours(winner, CardSet::EMPTY, hand).collect();
        }
        chosen
    }
}
