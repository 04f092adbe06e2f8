//! The last tricks of an open deal, solved exactly by alpha-beta over every legal play.

use paizhuo_shengji::{BySeat, Cards, Duty, Ending, Group, Seat, Shape, Trick};

use super::world::World;

/// The attackers' total if all four seats play perfectly.
pub fn solve(world: &World) -> i32 {
    if world.hand().is_empty() {
        return world.ending().total(world.record.rules);
    }
    let mut solver = Solver { world, hands: world.hands };
    solver.search(world.to_act, world.record.trick.as_ref(), world.record.points, (i32::MIN, i32::MAX))
}

struct Solver<'a> {
    world: &'a World<'a>,
    hands: BySeat<Cards>,
}

impl Solver<'_> {
    /// A throw that would fail is left out: leading the part that is left of it does as well, and costs no penalty.
    fn search(&mut self, seat: Seat, trick: Option<&Trick>, points: i32, mut window: (i32, i32)) -> i32 {
        let (record, hand) = (&self.world.record, self.hands[seat]);
        let (rules, order, attacks) = (record.rules, record.order, !seat.sides_with(record.banker));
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
            let stands = |cards| {
                !Shape::of(&order, cards).is_throw()
                    || rules.throws && order.settle_lead(rules, cards, &others).cards == cards
            };
            Group::ALL.map(|group| order.within(hand, group)).into_iter().any(|suit| {
                let sizes = 1..=suit.len();
                sizes.rev().any(|size| any_choice(Cards::EMPTY, suit, size, &mut |cards| stands(cards) && visit(cards)))
            });
        }
        if attacks { window.0 } else { window.1 }
    }

    fn after(&mut self, trick: &Trick, points: i32, window: (i32, i32)) -> i32 {
        if let Some(seat) = trick.to_act() {
            return self.search(seat, Some(trick), points, window);
        }
        let World { record, kitty, .. } = self.world;
        let taken = (!trick.winner().sides_with(record.banker)).then(|| *trick.shape());
        let points = points + taken.map_or(0, |_| trick.points());
        if self.hands[trick.winner()].is_empty() {
            return Ending { points, kitty_points: kitty.points(), kitty_won_with: taken }.total(record.rules);
        }
        let at_stake = self.hands.as_slice().iter().fold(*kitty, |all, &hand| all + hand).points();
        if at_stake == 0 || points >= window.1 {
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
