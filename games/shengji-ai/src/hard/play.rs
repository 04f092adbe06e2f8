//! Searching for a lead or a follow.

use paizhuo_shengji::{Cards, Event};

use super::{
    Dice, Search,
    candidates::{THROW_DEALS, plays, throws},
    race::Course,
    sampler::Sampler,
    stakes::Stakes,
    world::stranger_styles,
};
use crate::{knowledge::Knowledge, net::instinct::Instinct, normal::lead};

const COURSE: Course = Course { playouts: 3000, deals: 800 };
/// The head start in levels for each point that the instinct makes a play worth.
const INSTINCT: f32 = 0.005;
/// What a failed throw costs in levels by showing its cards, which the value network doesn't see.
const SHOWING: f32 = 0.03;

impl Search<'_> {
    /// Where it can't search, the instinct answers.
    pub fn play(&mut self, knowledge: &Knowledge, events: &[Event], buried: Option<Cards>) -> Option<Cards> {
        let mut candidates = plays(knowledge);
        let &(liked, _) = candidates.first()?;
        candidates.iter_mut().for_each(|(_, worth)| *worth *= INSTINCT);
        Some(self.compare(knowledge, events, buried, candidates).unwrap_or(liked))
    }

    fn compare(
        &mut self,
        knowledge: &Knowledge,
        events: &[Event],
        buried: Option<Cards>,
        mut candidates: Vec<(Cards, f32)>,
    ) -> Option<Cards> {
        let Knowledge { record, seat, hand, .. } = *knowledge;
        let may_throw = record.trick.is_none() && record.rules.throws && hand.len() > 1;
        if !(candidates.len() > 1 || may_throw) || (self.hurry)() {
            return None;
        }
        let mut sampler = Sampler::new(knowledge, events, buried.is_some(), &mut self.dice)?;
        if may_throw {
            let worlds: Option<Vec<_>> = (0..THROW_DEALS).map(|_| sampler.draw(buried, &mut self.dice)).collect();
            let (terms, worth) = (lead::describer(knowledge), Instinct::of(record.rules).weigher(knowledge));
            for (cards, chance) in throws(knowledge, worlds?.as_array()?) {
                if candidates.iter().all(|&(other, _)| other != cards) {
                    // The instinct takes every throw to be sure.
                    let if_sure = (INSTINCT * worth(cards, &terms(cards))).min(candidates[0].1);
                    candidates.push((cards, if_sure - SHOWING * (1.0 - chance)));
                }
            }
        }
        let draw = |dice: &mut Dice| {
            let mut world = sampler.draw(buried, dice)?;
            world.plain = stranger_styles(seat, dice);
            Some(world)
        };
        let stakes = Stakes::new(record.rules);
        self.race(COURSE, &candidates, draw, |&mut mut world, cards| {
            world.play(cards);
            stakes.playout(world, seat)
        })
    }
}
