//! The last tricks of an open deal, solved exactly by alpha-beta over every legal play.

use paizhuo_shengji::{BySeat, Cards, Duty, Group, Seat, Shape, Trick};

use super::open_deal::OpenDeal;

/// The attackers' total if all four seats play perfectly. If `with_hook`, it includes what a hook is worth.
pub fn solve(deal: &OpenDeal, with_hook: bool) -> i32 {
    if let Some(total) = deal.total(with_hook) {
        return total;
    }
    let mut solver = Solver { deal, hands: deal.hands, with_hook };
    solver.search(deal.to_act, deal.public.trick.as_ref(), deal.public.points, (i32::MIN, i32::MAX))
}

struct Solver<'a> {
    deal: &'a OpenDeal<'a>,
    hands: BySeat<Cards>,
    with_hook: bool,
}

impl Solver<'_> {
    /// A throw that would fail is left out: leading the part that is left of it does as well, and costs no penalty.
    fn search(&mut self, seat: Seat, trick: Option<&Trick>, points: i32, mut window: (i32, i32)) -> i32 {
        let public = &self.deal.public;
        let hand = self.hands[seat];
        let rules = public.rules;
        let order = public.order;
        let attacks = !seat.sides_with(public.banker);
        let others = [1, 2, 3].map(|places| self.hands[seat.after(places)]);
        let mut visit = |cards: Cards| {
            let next = match trick {
                None => Trick::new(order, rules.ruff, seat, cards),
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
            let duty = Duty::of(trick, rules.follow, hand);
            any_choice(duty.forced, duty.pool, duty.free, &mut |cards| duty.check_held(cards).is_ok() && visit(cards));
        } else {
            let stands = |group, cards| {
                !Shape::of(&order, cards).is_throw()
                    || rules.may_throw(group) && order.settle_lead(rules, cards, &others).cards == cards
            };
            Group::ALL.into_iter().any(|group| {
                let suit = order.within(hand, group);
                let mut accept = |cards| stands(group, cards) && visit(cards);
                (1..=suit.len()).rev().any(|size| any_choice(Cards::EMPTY, suit, size, &mut accept))
            });
        }
        if attacks { window.0 } else { window.1 }
    }

    fn after(&mut self, trick: &Trick, points: i32, window: (i32, i32)) -> i32 {
        if let Some(seat) = trick.to_act() {
            return self.search(seat, Some(trick), points, window);
        }
        let OpenDeal { public, kitty, .. } = self.deal;
        let points = points + if public.sides.attacks(trick.winner()) { trick.points() } else { 0 };
        if self.hands[trick.winner()].is_empty() {
            return public.total(trick, points, *kitty, self.with_hook);
        }
        let left = self.hands.as_slice().iter().fold(*kitty, |all, &hand| all + hand);
        if left.points() + public.hook_points(left) == 0 || points >= window.1 {
            return points.max(0);
        }
        self.search(trick.winner(), None, points, window)
    }
}

/// Visits each way to add `count` cards of `pool` to `chosen`, until one is accepted.
fn any_choice(chosen: Cards, mut pool: Cards, count: usize, accept: &mut impl FnMut(Cards) -> bool) -> bool {
    if count == 0 {
        return accept(chosen);
    }
    while let Some(card) = pool.iter().next() {
        if any_choice(chosen + card.into(), pool - card.into(), count - 1, accept) {
            return true;
        }
        pool -= Cards::pair(card);
    }
    false
}
