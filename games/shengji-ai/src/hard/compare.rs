//! Measuring, in points, how much better one choice is than another.

use paizhuo_shengji::{Ask, Cards, Event};

use super::{Search, sampler::Sampler, stakes::Stakes, world::stranger_styles};
use crate::{knowledge::Knowledge, net::instinct::Instinct};

const DEALS: usize = 600;

/// A mean over deals, with its standard error.
pub struct Gain {
    pub points: f32,
    pub error: f32,
}

impl Search<'_> {
    /// What `better` gains over `played`. The deals are new, since those that chose `better` would flatter it.
    pub fn gain(
        &mut self,
        knowledge: &Knowledge,
        events: &[Event],
        buried: Option<Cards>,
        ask: Ask,
        [played, better]: [Cards; 2],
    ) -> Option<Gain> {
        let Knowledge { record, seat, hand, .. } = *knowledge;
        let stakes = Stakes::in_points(record.rules, Instinct::of(record.rules));
        let mut sampler = Sampler::new(knowledge, events, buried.is_some(), &mut self.dice)?;
        let mut gains = Vec::with_capacity(DEALS);
        for _ in 0..DEALS {
            let mut deal = sampler.draw(buried, &mut self.dice)?;
            deal.plain = stranger_styles(seat, &mut self.dice);
            let worth = |cards: Cards| {
                let mut world = deal;
                match ask {
                    Ask::Bury => (world.hands[seat], world.kitty) = (hand - cards, cards),
                    _ => world.play(cards),
                }
                stakes.playout(world, seat)
            };
            gains.push(worth(better) - worth(played));
        }
        let points = gains.iter().sum::<f32>() / DEALS as f32;
        let squares: f32 = gains.iter().map(|gain| (gain - points).powi(2)).sum();
        Some(Gain { points, error: squares.sqrt() / DEALS as f32 })
    }
}
