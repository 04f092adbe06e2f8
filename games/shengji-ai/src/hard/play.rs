//! Searching for a lead or a follow.

use paizhuo_shengji::{Cards, Event};

use super::{
    Rng, Search,
    candidates::{THROW_DEALS, plays, throws},
    evaluator::Evaluator,
    open_deal::random_opponents,
    sampler::Sampler,
    selection::SearchBudget,
};
use crate::{knowledge::Knowledge, net::policy::PolicyNet, normal::lead};

const BUDGET: SearchBudget = SearchBudget { playouts: 3000, deals: 800 };
/// A play's prior, in levels, for each point of worth that the policy network gives it.
const POLICY_PRIOR: f32 = 0.005;
/// What a failed throw costs in levels by showing its cards, which the value network doesn't see.
const FAILED_THROW_COST: f32 = 0.03;

impl Search<'_> {
    /// Without a search, the answer is the policy network's first choice.
    pub fn play(&mut self, knowledge: &Knowledge, events: &[Event], buried: Option<Cards>) -> Option<Cards> {
        let mut candidates = plays(knowledge);
        let &(preferred, _) = candidates.first()?;
        candidates.iter_mut().for_each(|(_, worth)| *worth *= POLICY_PRIOR);
        Some(self.compare(knowledge, events, buried, candidates).unwrap_or(preferred))
    }

    fn compare(
        &mut self,
        knowledge: &Knowledge,
        events: &[Event],
        buried: Option<Cards>,
        mut candidates: Vec<(Cards, f32)>,
    ) -> Option<Cards> {
        let Knowledge { public, seat, hand, .. } = *knowledge;
        let may_throw = public.trick.is_none() && public.rules.throws && hand.len() > 1;
        if !(candidates.len() > 1 || may_throw) || (self.should_stop)() {
            return None;
        }
        let mut sampler = Sampler::new(knowledge, events, buried.is_some(), &mut self.rng)?;
        if may_throw {
            let deals: Option<Vec<_>> = (0..THROW_DEALS).map(|_| sampler.draw(buried, &mut self.rng)).collect();
            let features = lead::feature_extractor(knowledge);
            let worth = PolicyNet::of(public.rules).scorer(knowledge);
            for (cards, chance) in throws(knowledge, deals?.as_array()?) {
                if candidates.iter().all(|&(other, _)| other != cards) {
                    // The policy network assumes that every throw stands.
                    let if_sure = (POLICY_PRIOR * worth(cards, &features(cards))).min(candidates[0].1);
                    candidates.push((cards, if_sure - FAILED_THROW_COST * (1.0 - chance)));
                }
            }
        }
        let draw = |rng: &mut Rng| {
            let mut deal = sampler.draw(buried, rng)?;
            deal.heuristic_only = random_opponents(seat, rng);
            Some(deal)
        };
        let evaluator = Evaluator::new(public.rules);
        self.best_candidate(BUDGET, &candidates, draw, |&mut mut deal, cards| {
            deal.play(cards);
            evaluator.playout(deal, seat)
        })
    }
}
