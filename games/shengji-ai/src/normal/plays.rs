//! Listing the follows that are worth weighing: those that duck, feed points or go ahead.

use paizhuo_shengji::{
    CardSet, Cards, Group, Order,
    play::{Duty, Run, Trick},
};

use super::filler::Filler;
use crate::weigh::descending;

/// What a point adds to a card's cost when the seat keeps its points, and when it feeds them to the trick.
const POINT_COSTS: [f32; 2] = [2.5, -2.5];

/// The distinct plays of [`each`] at a small table. There is room for every single card of a hand.
pub struct Plays {
    list: [Cards; 32],
    len: usize,
}

impl Plays {
    pub fn list(trick: &Trick<2, 4>, duty: &Duty<2>) -> Plays {
        let mut plays = Plays { list: [Cards::EMPTY; 32], len: 0 };
        each(trick, duty, |cards| {
            if plays.len < plays.list.len() && !plays.as_slice().contains(&cards) {
                plays.list[plays.len] = cards;
                plays.len += 1;
            }
        });
        plays
    }

    pub fn as_slice(&self) -> &[Cards] {
        &self.list[..self.len]
    }
}

/// Offers one legal play or more. It may offer a play again.
pub fn each<const COPIES: usize, const SEATS: usize>(
    trick: &Trick<COPIES, SEATS>,
    duty: &Duty<COPIES>,
    mut offer: impl FnMut(CardSet<COPIES>),
) {
    if duty.pool.len() == duty.free {
        offer(duty.forced + duty.pool);
    } else if duty.free == 1 {
        duty.pool.held(1).for_each(|card| offer(duty.forced + card.into()));
    } else {
        let cheapest = duty.cheapest();
        offer(cheapest);
        let mut add = |cards| {
            if cards != cheapest && duty.check_held(cards).is_ok() {
                offer(cards);
            }
        };
        losing(trick, duty, cheapest, &mut add);
        winning(trick.order(), trick, duty, &mut add);
    }
}

/// The cards that were led.
pub fn lead_of<const COPIES: usize, const SEATS: usize>(trick: &Trick<COPIES, SEATS>) -> CardSet<COPIES> {
    trick.plays().next().map(|(_, cards)| cards).unwrap_or_default()
}

/// The cards that are ahead.
pub fn winning_play<const COPIES: usize, const SEATS: usize>(trick: &Trick<COPIES, SEATS>) -> CardSet<COPIES> {
    trick.plays().find(|&(seat, _)| seat == trick.winner()).map(|(_, cards)| cards).unwrap_or_default()
}

/// Plays of several cards that only meet the duty: keeping points or feeding them, and emptying a short suit.
fn losing<const COPIES: usize, const SEATS: usize>(
    trick: &Trick<COPIES, SEATS>,
    duty: &Duty<COPIES>,
    cheapest: CardSet<COPIES>,
    add: &mut impl FnMut(CardSet<COPIES>),
) {
    let order = trick.order();
    for point_cost in POINT_COSTS {
        let filler = Filler { order, pool: duty.pool, point_cost };
        // A filler knows only pairs, so the sets that answer triples and fours come from the cheapest play.
        if lead_of(trick).mask(3) != 0 && duty.forced.is_empty() {
            add(filler.fill(cheapest.pairs(), 0, duty.free));
        }
        if duty.tractor > 0 {
            let run = Run::new(2, duty.tractor);
            for top in descending(duty.pool.tops(order, run)) {
                add(filler.fill(duty.pool.part_at(order, run, top), duty.pairs, duty.free));
            }
            continue;
        }
        add(duty.forced + filler.fill(CardSet::EMPTY, duty.pairs, duty.free));
        for suit in Group::ALL[..4].iter().map(|&group| duty.pool.within(order, group)) {
            if (1..=duty.free).contains(&suit.len()) {
                add(duty.forced + filler.fill(suit, duty.pairs, duty.free));
            }
        }
    }
}

/// Plays in the lead's shape, from the led suit or else from trumps, with each top that could go ahead.
fn winning<const COPIES: usize, const SEATS: usize>(
    order: &Order,
    trick: &Trick<COPIES, SEATS>,
    duty: &Duty<COPIES>,
    add: &mut impl FnMut(CardSet<COPIES>),
) {
    let size = trick.shape().size();
    let suit = duty.pool.within(order, trick.group());
    let pool = if suit.is_empty() { duty.pool.within(order, Group::Trumps) } else { suit };
    let lead = lead_of(trick);
    if !duty.forced.is_empty() || pool.len() < size || pool.pair_count() < lead.pair_count() {
        return;
    }
    let Some(largest) = lead.parts(order).next() else { return };
    for top in descending(pool.tops(order, largest.run)) {
        let mut chosen = pool.part_at(order, largest.run, top);
        for run in (lead - largest.cards).parts(order).map(|part| part.run).take_while(|run| run.size() > 2) {
            let left = pool - chosen;
            let lowest = descending(left.tops(order, run)).last();
            chosen += lowest.map(|top| left.part_at(order, run, top)).unwrap_or_default();
        }
        for point_cost in POINT_COSTS {
            let cards = Filler { order, pool, point_cost }.fill(chosen, lead.pair_count(), size);
            if trick.is_beaten_by(cards) {
                add(cards);
            }
        }
    }
}
