//! Measuring, in points, how much better one choice is than another.

use paizhuo_shengji::{Ask, Cards, Event};

use super::{Search, evaluator::Evaluator, open_deal::random_opponents, sampler::Sampler};
use crate::{knowledge::Knowledge, net::policy::PolicyNet};

const DEALS: usize = 600;

/// A mean over deals, with its standard error.
pub struct Gain {
    pub points: f32,
    pub error: f32,
}

impl Search<'_> {
    /// What `better` gains over `played`. It samples new deals, since those that chose `better` are biased towards it.
    pub fn gain(
        &mut self,
        knowledge: &Knowledge,
        events: &[Event],
        buried: Option<Cards>,
        ask: Ask,
        [played, better]: [Cards; 2],
    ) -> Option<Gain> {
        let Knowledge { public, seat, .. } = *knowledge;
        let evaluator = Evaluator::in_points(public.rules, PolicyNet::of(public.rules));
        let mut sampler = Sampler::new(knowledge, events, buried.is_some(), &mut self.rng)?;
        let mut gains = Vec::with_capacity(DEALS);
        for _ in 0..DEALS {
            let mut sampled = sampler.draw(buried, &mut self.rng)?;
            sampled.heuristic_only = random_opponents(seat, &mut self.rng);
            let worth = |cards: Cards| {
                let mut deal = sampled;
                match ask {
                    Ask::Bury => deal.bury(cards),
                    _ => deal.play(cards),
                }
                evaluator.playout(deal, seat)
            };
            gains.push(worth(better) - worth(played));
        }
        let points = gains.iter().sum::<f32>() / DEALS as f32;
        let squares: f32 = gains.iter().map(|gain| (gain - points).powi(2)).sum();
        Some(Gain { points, error: squares.sqrt() / DEALS as f32 })
    }
}
