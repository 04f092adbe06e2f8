//! Which plays are worth searching.

use paizhuo_shengji::{Cards, Duty, Group, Options, Part, Trick};

use super::{lowest_cards::with_lowest_cards, open_deal::OpenDeal};
use crate::{
    knowledge::Knowledge,
    net::policy::PolicyNet,
    normal::{follow, lead, plays::Plays},
};

const MOST_LEADS: usize = 14;
const MOST_FOLLOWS: usize = 10;
/// The search adds points to a trick only if its side's chance to win it is above this. A longer bet gains little, and
/// annoys a human partner.
const FEED_THRESHOLD: f32 = 0.35;
/// A throw's chance to stand is estimated on this many deals, so that each has one bit of a `u32`.
pub const THROW_DEALS: usize = u32::BITS as usize;
/// The least chance to stand that makes a throw worth a try.
const LEAST_THROW_CHANCE: f32 = 0.4;

/// The plays that the policy network rates highest, each with its worth, best first.
pub fn plays(knowledge: &Knowledge) -> Vec<(Cards, f32)> {
    let Some(trick) = &knowledge.public.trick else {
        let mut leads = Vec::new();
        let worth = PolicyNet::of(knowledge.public.rules).scorer(knowledge);
        lead::candidates(knowledge, |cards, features| leads.push((cards, worth(cards, features))));
        return best(leads, MOST_LEADS);
    };
    let duty = Duty::of(trick, knowledge.public.rules.follow, knowledge.hand);
    let mut plays = Plays::list(trick, &duty).as_slice().to_vec();
    if duty.free > 1 {
        let start = weigh(knowledge, trick, &plays).first().map_or(duty.cheapest(), |&(cards, _)| cards);
        plays.extend(neighbours(start, duty.forced, duty.pool).filter(|&cards| duty.check_held(cards).is_ok()));
        plays.extend(Some(Options::to_follow(&duty)).filter(|all| all.complete).into_iter().flat_map(|all| all.list));
    }
    plays.iter_mut().for_each(|cards| *cards = with_lowest_cards(knowledge, trick, &duty, *cards));
    weigh(knowledge, trick, &plays)
}

fn weigh(knowledge: &Knowledge, trick: &Trick, plays: &[Cards]) -> Vec<(Cards, f32)> {
    let mut weighed = Vec::new();
    let worth = PolicyNet::of(knowledge.public.rules).scorer(knowledge);
    follow::candidates_with_threshold(knowledge, trick, plays, FEED_THRESHOLD, |cards, features| {
        weighed.push((cards, worth(cards, features)))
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

/// The throws that stand in enough of `deals`, each with its chance. They are built from a suit's safest parts, with
/// singles and without.
pub fn throws(knowledge: &Knowledge, deals: &[OpenDeal; THROW_DEALS]) -> Vec<(Cards, f32)> {
    let order = knowledge.order;
    let mut throws = Vec::new();
    for group in Group::ALL.into_iter().filter(|&group| knowledge.public.rules.may_throw(group)) {
        // A bit for each deal in which nobody beats the part.
        let stands = |part: &Part| {
            let beats = |hand: Cards| order.tops(order.within(hand, group), part.cards.pair_count()) >> part.top > 1;
            let stands = |deal: &OpenDeal| !knowledge.others().into_iter().any(|seat| beats(deal.hands[seat]));
            deals.iter().fold(0_u32, |bits, deal| bits << 1 | u32::from(stands(deal)))
        };
        let mut parts: Vec<_> =
            order.parts(order.within(knowledge.hand, group)).map(|part| (part.cards, stands(&part))).collect();
        parts.sort_by_key(|&(_, stands)| stands.count_zeros());
        for smallest in [1, 2] {
            let mut thrown = Cards::EMPTY;
            let mut all_stand = u32::MAX;
            for &(cards, stands) in parts.iter().filter(|(cards, _)| cards.len() >= smallest) {
                thrown += cards;
                all_stand &= stands;
                let chance = all_stand.count_ones() as f32 / deals.len() as f32;
                if thrown != cards && chance >= LEAST_THROW_CHANCE {
                    throws.push((thrown, chance));
                }
            }
        }
    }
    throws
}
