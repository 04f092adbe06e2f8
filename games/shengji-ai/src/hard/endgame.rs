//! The last tricks of an open deal, solved exactly by alpha-beta over every legal play.

use paizhuo_shengji::{
    CardSet, Group, Seat,
    play::{Duty, Trick},
};

use super::open_deal::OpenDeal;
use crate::seat_array::{MAX_SEATS, Seats};

/// The attackers' total if all seats play perfectly. If `with_hook`, it includes what a hook is worth.
pub fn solve(deal: &OpenDeal, with_hook: bool) -> i32 {
    if let Some(total) = deal.total(with_hook) {
        return total;
    }
    let mut solver = Solver { deal, hands: deal.hands, with_hook };
    solver.search(deal.to_act, deal.state.public.trick.as_ref(), deal.state.public.points, (i32::MIN, i32::MAX))
}

struct Solver<'a> {
    deal: &'a OpenDeal<'a>,
    hands: Seats<CardSet>,
    with_hook: bool,
}

impl Solver<'_> {
    /// A throw that would fail is left out: leading the part that is left of it does as well, and costs no penalty.
    fn search(&mut self, seat: Seat, trick: Option<&Trick>, points: i32, mut window: (i32, i32)) -> i32 {
        let public = &self.deal.state.public;
        let hand = self.hands[seat];
        let rules = public.rules;
        let order = public.order;
        let attacks = public.sides.attacks(seat);
        let mut others = [CardSet::EMPTY; MAX_SEATS];
        if trick.is_none() {
            others
                .iter_mut()
                .zip(rules.ring().seats_from(seat).skip(1))
                .for_each(|(hand, other)| *hand = self.hands[other]);
        }
        let mut visit = |cards: CardSet| {
            let next = match trick {
                None => Trick::led(rules.ring(), order, rules.ruff, seat, cards),
                Some(&(mut trick)) => {
                    trick.add(cards);
                    trick
                }
            };
            self.hands[seat] = hand - cards;
            let total = self.after(&next, points, window);
            self.hands[seat] = hand;
            window = if attacks { (window.0.max(total), window.1) } else { (window.0, window.1.min(total)) };
            window.0 >= window.1
        };
        if let Some(trick) = trick {
            let duty = Duty::under(rules, trick, hand);
            any_choice(duty.forced, duty.pool, duty.free, &mut |cards| duty.check_held(cards).is_ok() && visit(cards));
        } else {
            let stands = |group, cards: CardSet| {
                !cards.shape(&order).is_throw()
                    || rules.may_throw(group) && cards.settle_lead(&order, rules, &others).cards == cards
            };
            Group::ALL.into_iter().any(|group| {
                let suit = hand.within(&order, group);
                let mut accept = |cards| stands(group, cards) && visit(cards);
                (1..=suit.len()).rev().any(|size| any_choice(CardSet::EMPTY, suit, size, &mut accept))
            });
        }
        if attacks { window.0 } else { window.1 }
    }

    fn after(&mut self, trick: &Trick, points: i32, window: (i32, i32)) -> i32 {
        if let Some(seat) = trick.to_act() {
            return self.search(seat, Some(trick), points, window);
        }
        let OpenDeal { state, kitty, .. } = self.deal;
        let public = &state.public;
        let points = points + if public.sides.attacks(trick.winner()) { trick.points() } else { 0 };
        if self.hands[trick.winner()].is_empty() {
            return public.total(trick, points, *kitty, self.with_hook);
        }
        let left = public.rules.ring().seats().fold(*kitty, |all, seat| all + self.hands[seat]);
        if left.points() + public.hook_points(left) == 0 || points >= window.1 {
            return points.max(0);
        }
        self.search(trick.winner(), None, points, window)
    }
}

/// Visits each way to add `count` cards of `pool` to `chosen`, until one is accepted.
fn any_choice(chosen: CardSet, mut pool: CardSet, count: usize, accept: &mut impl FnMut(CardSet) -> bool) -> bool {
    if count == 0 {
        return accept(chosen);
    }
    while let Some(card) = pool.iter().next() {
        if any_choice(chosen + card.into(), pool - card.into(), count - 1, accept) {
            return true;
        }
        pool -= CardSet::set_of(card, pool.count(card));
    }
    false
}
