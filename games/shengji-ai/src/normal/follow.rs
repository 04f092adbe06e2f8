//! Choosing how to follow a lead.

use paizhuo_shengji::{Cards, Duty, Group, Order, Trick};

use super::{
    appraise::Appraiser,
    manners::{HOPELESS, Manners},
    outlook::Outlook,
    picker::Picker,
    terms::PlayTerms,
};
use crate::{knowledge::Knowledge, weigh::descending};

/// Offers those of `plays` that [`Manners`] allow.
pub fn describe(knowledge: &Knowledge, trick: &Trick, plays: &[Cards], offer: impl FnMut(Cards, &PlayTerms)) {
    describe_warily(knowledge, trick, plays, HOPELESS, offer);
}

/// The same, for a seat that adds no points to a trick of which its side has a chance of `hopeless` or less.
pub fn describe_warily(
    knowledge: &Knowledge,
    trick: &Trick,
    plays: &[Cards],
    hopeless: f32,
    mut offer: impl FnMut(Cards, &PlayTerms),
) {
    let after = |cards| {
        let mut trick = *trick;
        trick.add(cards);
        trick
    };
    let ducks = || plays.iter().copied().filter(|&cards| !trick.is_beaten_by(cards));
    let ducked = ducks().next().map(|cards| Outlook::of(knowledge, &after(cards)));
    let manners = ducked.map(|outlook| Manners::new(knowledge, trick, outlook.ours(), ducks()));
    let appraiser = Appraiser::new(knowledge);
    for &cards in plays {
        let next = after(cards);
        let goes_ahead = next.winner() == knowledge.seat;
        if manners.as_ref().is_none_or(|manners| manners.allow(cards, goes_ahead, hopeless)) {
            let outlook = ducked.filter(|_| !goes_ahead).unwrap_or_else(|| Outlook::of(knowledge, &next));
            offer(cards, &appraiser.terms(&next, &outlook, cards));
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

/// What a point adds to a card's cost when it is hoarded, and when it is fed.
const POINT_COSTS: [f32; 2] = [2.5, -2.5];

/// Plays of several cards that only meet the duty: hoarding points or feeding them, and emptying a short suit.
fn losing(order: &Order, duty: &Duty, add: &mut impl FnMut(Cards)) {
    for point_cost in POINT_COSTS {
        let picker = Picker { order, pool: duty.pool, point_cost };
        if duty.tractor > 0 {
            for top in descending(order.tops(duty.pool, duty.tractor)) {
                add(picker.fill(order.part_at(duty.pool, duty.tractor, top), duty.pairs, duty.free));
            }
            continue;
        }
        add(duty.forced + picker.fill(Cards::EMPTY, duty.pairs, duty.free));
        for suit in Group::ALL[..4].iter().map(|&group| order.within(duty.pool, group)) {
            if (1..=duty.free).contains(&suit.len()) {
                add(duty.forced + picker.fill(suit, duty.pairs, duty.free));
            }
        }
    }
}

/// Plays in the lead's shape, from the led suit or else from trumps, with each top that could go ahead.
fn winning(order: &Order, trick: &Trick, duty: &Duty, add: &mut impl FnMut(Cards)) {
    let (shape, suit) = (trick.shape(), order.within(duty.pool, trick.group()));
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
            let cards = Picker { order, pool, point_cost }.fill(chosen, shape.pairs(), shape.size());
            if trick.is_beaten_by(cards) {
                add(cards);
            }
        }
    }
}
