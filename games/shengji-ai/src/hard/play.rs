//! Searching for a lead or a follow.

use paizhuo_shengji::CardSet;

use super::{
    Search,
    candidates::{THROW_DEALS, best, plays, rated, throws},
    habits::Habit,
    sampler::Sampler,
    selection::SearchBudget,
    stakes::Stakes,
};
use crate::{Situation, turn::Turn};

const BUDGET: SearchBudget = SearchBudget { playouts: 3000, deals: 800 };
/// About what a point is worth.
const LEVELS_A_POINT: f32 = 0.03;
/// A play's prior, in levels, for each point of worth that the policy network gives it.
const POLICY_PRIOR: f32 = 0.005;
/// The same while friends are still to be found. Playouts are then longer, fewer and less certain.
const OPEN_POLICY_PRIOR: f32 = 0.015;
/// What a failed throw costs in levels by showing its cards, which the value network doesn't see.
const FAILED_THROW_COST: f32 = 0.03;

impl Search<'_> {
    /// Without a search, the answer is the policy network's first choice.
    pub fn play(&mut self, turn: Turn, situation: &Situation) -> Option<CardSet> {
        if let Some(only) = turn.only_play() {
            return Some(only);
        }
        let prior = if turn.state.has_calls() { OPEN_POLICY_PRIOR } else { POLICY_PRIOR };
        let plays = plays(&turn);
        let weighed = |weight: f32| {
            let with_cost =
                |&(cards, worth)| (cards, weight * worth - self.cost(Habit::of_play(&turn, situation.view, cards)));
            best(plays.iter().map(with_cost).collect(), plays.len())
        };
        let preferred = weighed(LEVELS_A_POINT).first()?.0;
        let candidates = weighed(prior);
        Some(self.compare(turn, situation, candidates, prior).unwrap_or(preferred))
    }

    fn compare(
        &mut self,
        turn: Turn,
        situation: &Situation,
        mut candidates: Vec<(CardSet, f32)>,
        prior: f32,
    ) -> Option<CardSet> {
        let Situation { rules, view, .. } = *situation;
        let may_throw = turn.state.public.trick.is_none() && rules.throws;
        if !(candidates.len() > 1 || may_throw) || (self.should_stop)() {
            return None;
        }
        let mut sampler = Sampler::new(turn, situation, &mut self.rng)?;
        if may_throw {
            let deals: Option<Vec<_>> = (0..THROW_DEALS).map(|_| sampler.draw(&mut self.rng)).collect();
            for (cards, chance) in throws(&turn, &deals?) {
                if candidates.iter().all(|&(other, _)| other != cards) {
                    // The policy network assumes that every throw stands.
                    let if_sure = (prior * rated(&turn, Some(&[cards])).first()?.1).min(candidates[0].1);
                    let cost = FAILED_THROW_COST * (1.0 - chance) + self.cost(Habit::of_play(&turn, view, cards));
                    candidates.push((cards, if_sure - cost));
                }
            }
        }
        let stakes = Stakes::new(rules, view, turn.seat)?;
        let budget = BUDGET.at(rules, turn.state.has_calls());
        self.best_candidate(
            budget,
            &candidates,
            |rng| sampler.draw(rng),
            |&mut mut deal, cards| {
                deal.play(cards);
                stakes.playout(&mut deal)
            },
        )
    }
}
