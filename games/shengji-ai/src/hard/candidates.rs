//! Which plays are worth searching.

use paizhuo_shengji::{Cards, Duty, Group, Options, Part, Trick};

use super::{thrift::thrifty, world::World};
use crate::{
    knowledge::Knowledge,
    net::instinct::Instinct,
    normal::{
        follow::{self, Plays},
        lead,
    },
};

const MOST_LEADS: usize = 14;
const MOST_FOLLOWS: usize = 10;
/// It adds no points to a trick that its side has this chance of or less. People mind such bets more than they pay.
const LONG_SHOT: f32 = 0.35;
/// The deals on which a throw's chance to stand is counted, one for each bit of a mask.
pub const THROW_DEALS: usize = u32::BITS as usize;
/// The least chance to stand that makes a throw worth a try.
const THROW_CHANCE: f32 = 0.4;

/// The plays that the instinct likes most, each with its worth, best first.
pub fn plays(knowledge: &Knowledge) -> Vec<(Cards, f32)> {
    let Some(trick) = &knowledge.record.trick else {
        let (mut leads, worth) = (Vec::new(), Instinct::of(knowledge.record.rules).weigher(knowledge));
        lead::describe(knowledge, |cards, terms| leads.push((cards, worth(cards, terms))));
        return best(leads, MOST_LEADS);
    };
    let duty = Duty::of(trick, knowledge.record.rules.follow, knowledge.hand);
    let mut plays = Plays::list(trick, &duty).as_slice().to_vec();
    if duty.free > 1 {
        let start = weigh(knowledge, trick, &plays).first().map_or(duty.cheapest(), |&(cards, _)| cards);
        plays.extend(neighbours(start, duty.forced, duty.pool).filter(|&cards| duty.check_held(cards).is_ok()));
        plays.extend(Some(Options::to_follow(&duty)).filter(|all| all.complete).into_iter().flat_map(|all| all.list));
    }
    plays.iter_mut().for_each(|cards| *cards = thrifty(knowledge, trick, &duty, *cards));
    weigh(knowledge, trick, &plays)
}

fn weigh(knowledge: &Knowledge, trick: &Trick, plays: &[Cards]) -> Vec<(Cards, f32)> {
    let (mut weighed, worth) = (Vec::new(), Instinct::of(knowledge.record.rules).weigher(knowledge));
    follow::describe_warily(knowledge, trick, plays, LONG_SHOT, |cards, terms| {
        weighed.push((cards, worth(cards, terms)))
    });
    best(weighed, MOST_FOLLOWS)
}

/// The `count` candidates that are worth most, each once.
pub fn best(mut candidates: Vec<(Cards, f32)>, count: usize) -> Vec<(Cards, f32)> {
    candidates.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut kept: Vec<(Cards, f32)> = Vec::new();
    for candidate in candidates {
        if kept.len() < count && kept.iter().all(|other| other.0 != candidate.0) {
            kept.push(candidate);
        }
    }
    kept
}

/// Each way to exchange one card of `cards`, other than the `forced` ones, for another of `pool`.
pub fn neighbours(cards: Cards, forced: Cards, pool: Cards) -> impl Iterator<Item = Cards> {
    let chosen = cards - forced;
    let exchanges =
        chosen.distinct().iter().flat_map(move |out| (pool - chosen).distinct().iter().map(move |card| (out, card)));
    exchanges.filter(|(out, card)| out != card).map(move |(out, card)| cards - out.into() + card.into())
}

/// Throws that stand in enough of `worlds`, each with that share: a suit's safest parts, and its safest pairs.
pub fn throws(knowledge: &Knowledge, worlds: &[World; THROW_DEALS]) -> Vec<(Cards, f32)> {
    let (order, mut throws) = (knowledge.order, Vec::new());
    for group in Group::ALL {
        // A bit for each world in which nobody beats the part.
        let stands = |part: &Part| {
            let beats = |hand: Cards| order.tops(order.within(hand, group), part.cards.pair_count()) >> part.top > 1;
            let stands = |world: &World| !knowledge.others().into_iter().any(|seat| beats(world.hands[seat]));
            worlds.iter().fold(0_u32, |bits, world| bits << 1 | u32::from(stands(world)))
        };
        let mut parts: Vec<_> =
            order.parts(order.within(knowledge.hand, group)).map(|part| (part.cards, stands(&part))).collect();
        parts.sort_by_key(|&(_, stands)| stands.count_zeros());
        for smallest in [1, 2] {
            let (mut thrown, mut standing) = (Cards::EMPTY, u32::MAX);
            for &(cards, stands) in parts.iter().filter(|(cards, _)| cards.len() >= smallest) {
                (thrown, standing) = (thrown + cards, standing & stands);
                let chance = standing.count_ones() as f32 / worlds.len() as f32;
                if thrown != cards && chance >= THROW_CHANCE {
                    throws.push((thrown, chance));
                }
            }
        }
    }
    throws
}
