//! Choosing how to follow a lead.

use paizhuo_shengji::{Cards, Duty, Group, Order, Trick};

use super::{
    extractor::FeatureExtractor,
    filler::Filler,
    trick_chances::TrickChances,
    vetoes::{FEED_THRESHOLD, Vetoes},
};
use crate::{features::PlayFeatures, knowledge::Knowledge, weigh::descending};

/// Offers each of `plays` that [`Vetoes`] allows, with its features.
pub fn candidates(knowledge: &Knowledge, trick: &Trick, plays: &[Cards], offer: impl FnMut(Cards, &PlayFeatures)) {
    candidates_with_threshold(knowledge, trick, plays, FEED_THRESHOLD, offer);
}

/// The same, for a seat that adds points to a trick only if its side's chance to win it is above `feed_threshold`.
pub fn candidates_with_threshold(
    knowledge: &Knowledge,
    trick: &Trick,
    plays: &[Cards],
    feed_threshold: f32,
    mut offer: impl FnMut(Cards, &PlayFeatures),
) {
    let after = |cards| {
        let mut trick = *trick;
        trick.add(cards);
        trick
    };
    let ducks = || plays.iter().copied().filter(|&cards| !trick.is_beaten_by(cards));
    let ducked = ducks().next().map(|cards| TrickChances::of(knowledge, &after(cards)));
    let vetoes = ducked.map(|chances| Vetoes::new(knowledge, trick, chances.ours(), ducks()));
    let extractor = FeatureExtractor::new(knowledge);
    for &cards in plays {
        let next = after(cards);
        let goes_ahead = next.winner() == knowledge.seat;
        if vetoes.as_ref().is_none_or(|vetoes| vetoes.allow(cards, goes_ahead, feed_threshold)) {
            let chances = ducked.filter(|_| !goes_ahead).unwrap_or_else(|| TrickChances::of(knowledge, &next));
            offer(cards, &extractor.extract(&next, &chances, cards));
        }
    }
}

/// Distinct legal plays that duck, feed points or go ahead. There is room for every single card of a hand.
pub struct Plays {
    list: [Cards; 32],
    len: usize,
}

impl Plays {
    pub fn list(trick: &Trick, duty: &Duty) -> Plays {
        let mut plays = Plays { list: [Cards::EMPTY; 32], len: 0 };
        let mut add = |cards: Cards| {
            if plays.len < plays.list.len()
                && !plays.list[..plays.len].contains(&cards)
                && duty.check_held(cards).is_ok()
            {
                plays.list[plays.len] = cards;
                plays.len += 1;
            }
        };
        if duty.pool.len() == duty.free {
            add(duty.forced + duty.pool);
        } else if duty.free == 1 {
            duty.pool.distinct().iter().for_each(|card| add(duty.forced + card.into()));
        } else {
            add(duty.cheapest());
            losing(trick.order(), duty, &mut add);
            winning(trick.order(), trick, duty, &mut add);
        }
        plays
    }

    pub fn as_slice(&self) -> &[Cards] {
        &self.list[..self.len]
    }
}

/// What a point adds to a card's cost when the seat keeps its points, and when it feeds them to the trick.
const POINT_COSTS: [f32; 2] = [2.5, -2.5];

/// Plays of several cards that only meet the duty: keeping points or feeding them, and emptying a short suit.
fn losing(order: &Order, duty: &Duty, add: &mut impl FnMut(Cards)) {
    for point_cost in POINT_COSTS {
        let filler = Filler { order, pool: duty.pool, point_cost };
        if duty.tractor > 0 {
            for top in descending(order.tops(duty.pool, duty.tractor)) {
                add(filler.fill(order.part_at(duty.pool, duty.tractor, top), duty.pairs, duty.free));
            }
            continue;
        }
        add(duty.forced + filler.fill(Cards::EMPTY, duty.pairs, duty.free));
        for suit in Group::ALL[..4].iter().map(|&group| order.within(duty.pool, group)) {
            if (1..=duty.free).contains(&suit.len()) {
                add(duty.forced + filler.fill(suit, duty.pairs, duty.free));
            }
        }
    }
}

/// Plays in the lead's shape, from the led suit or else from trumps, with each top that could go ahead.
fn winning(order: &Order, trick: &Trick, duty: &Duty, add: &mut impl FnMut(Cards)) {
    let shape = trick.shape();
    let suit = order.within(duty.pool, trick.group());
    let pool = if suit.is_empty() { order.within(duty.pool, Group::Trumps) } else { suit };
    if !duty.forced.is_empty() || pool.len() < shape.size() || pool.pair_count() < shape.pairs() {
        return;
    }
    let lead = trick.plays().next().map(|(_, cards)| cards).unwrap_or_default();
    for top in descending(order.tops(pool, shape.largest())) {
        let mut chosen = order.part_at(pool, shape.largest(), top);
        for pairs in order.parts(lead).skip(1).map(|part| part.cards.pair_count()).take_while(|&pairs| pairs > 1) {
            let lowest = descending(order.tops(pool - chosen, pairs)).last();
            chosen += lowest.map(|top| order.part_at(pool - chosen, pairs, top)).unwrap_or_default();
        }
        for point_cost in POINT_COSTS {
            let cards = Filler { order, pool, point_cost }.fill(chosen, shape.pairs(), shape.size());
            if trick.is_beaten_by(cards) {
                add(cards);
            }
        }
    }
}
