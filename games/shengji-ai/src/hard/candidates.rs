//! Which plays are worth searching.

use paizhuo_shengji::{
    CardSet, Group,
    play::{Duty, Options, Part},
};

use super::{habits::signals, lowest_cards::with_lowest_cards, open_deal::OpenDeal};
use crate::{net::policy, normal::plays, turn::Turn};

const MOST_LEADS: usize = 14;
const MOST_FOLLOWS: usize = 10;
/// A throw's chance to stand is estimated on this many deals, so that each has one bit of a `u32`.
pub const THROW_DEALS: usize = u32::BITS as usize;
/// The least chance to stand that makes a throw worth a try.
const LEAST_THROW_CHANCE: f32 = 0.4;

/// The plays that the policy network rates highest, each with its worth, best first.
pub fn plays(turn: &Turn) -> Vec<(CardSet, f32)> {
    let public = &turn.state.public;
    let Some(trick) = &public.trick else { return best(rated(turn, None), MOST_LEADS) };
    let duty = Duty::under(public.rules, trick, turn.hand);
    let mut plays = Vec::new();
    plays::each(trick, &duty, |cards| plays.push(cards));
    if duty.free > 1 {
        let start = best(rated(turn, Some(&plays)), 1).first().map_or(duty.cheapest(), |&(cards, _)| cards);
        plays.extend(neighbours(start, duty.forced, duty.pool).filter(|&cards| duty.check_held(cards).is_ok()));
        plays.extend(Some(Options::to_follow(&duty)).filter(|all| all.complete).into_iter().flat_map(|all| all.list));
    }
    let signals = signals(turn);
    for cards in plays.iter_mut().filter(|cards| !signals.contains(**cards)) {
        *cards = with_lowest_cards(turn, trick, &duty, *cards);
    }
    best(rated(turn, Some(&plays)), MOST_FOLLOWS)
}

/// `normal`'s candidates, or those that are `listed`, each with its worth to the policy network.
pub fn rated(turn: &Turn, listed: Option<&[CardSet]>) -> Vec<(CardSet, f32)> {
    let mut rated = Vec::new();
    policy::rate(turn, listed, |play, worth| rated.push((play.cards, worth)));
    rated
}

/// The `count` candidates that are worth most, each once.
pub fn best(mut candidates: Vec<(CardSet, f32)>, count: usize) -> Vec<(CardSet, f32)> {
    candidates.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut kept: Vec<(CardSet, f32)> = Vec::new();
    for candidate in candidates {
        if kept.len() < count && kept.iter().all(|other| other.0 != candidate.0) {
            kept.push(candidate);
        }
    }
    kept
}

/// Each way to exchange one card of `cards`, other than the `forced` ones, for another of `pool`.
pub fn neighbours(cards: CardSet, forced: CardSet, pool: CardSet) -> impl Iterator<Item = CardSet> {
    let chosen = cards - forced;
    let exchanges = chosen.held(1).flat_map(move |out| (pool - chosen).held(1).map(move |card| (out, card)));
    exchanges.filter(|(out, card)| out != card).map(move |(out, card)| cards - out.into() + card.into())
}

/// The throws that stand in enough of `deals`, each with its chance. They are built from a suit's safest parts, with
/// singles and without.
pub fn throws(turn: &Turn, deals: &[OpenDeal]) -> Vec<(CardSet, f32)> {
    let public = &turn.state.public;
    let order = &public.order;
    let mut throws = Vec::new();
    for group in Group::ALL.into_iter().filter(|&group| public.rules.may_throw(group)) {
        // A bit for each deal in which nobody beats the part.
        let stands = |part: &Part| {
            let beats = |hand: CardSet| hand.within(order, group).tops(order, part.run) >> part.top > 1;
            let stands = |deal: &OpenDeal| !turn.others().any(|seat| beats(deal.hands[seat]));
            deals.iter().fold(0_u32, |bits, deal| bits << 1 | u32::from(stands(deal)))
        };
        let mut parts: Vec<_> =
            turn.hand.within(order, group).parts(order).map(|part| (part.cards, stands(&part))).collect();
        parts.sort_by_key(|&(_, stands)| stands.count_zeros());
        for smallest in [1, 2] {
            let mut thrown = CardSet::EMPTY;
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
