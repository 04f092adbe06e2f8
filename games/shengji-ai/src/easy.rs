//! A beginner's play: it looks at the trick and its own hand, and remembers nothing.

use paizhuo_shengji::{Cards, Duty, Group, Order, Rules, Seat, Trick};

use crate::{
    normal::follow::Plays,
    weigh::{ACE, Best, flag},
};

/// Leads its plain aces, then its pairs and tractors, and then low cards.
pub fn lead(order: &Order, hand: Cards) -> Option<Cards> {
    let mut best = Best::default();
    for group in Group::ALL {
        for part in order.parts(order.within(hand, group)) {
            let top = f32::from(part.top);
            let plain = flag(group != Group::Trumps);
            let worth = match part.cards.len() {
                _ if part.top == ACE && group != Group::Trumps => 100.0,
                1 => 20.0 * plain - top - 2.0 * part.cards.points() as f32,
                size => 30.0 + 20.0 * plain + top + size as f32,
            };
            best.offer(part.cards, worth);
        }
    }
    best.choice()
}

/// Takes an opponent's trick as cheaply as it can if there are points in it, and feeds its partner only when last.
pub fn follow(rules: &Rules, trick: &Trick, seat: Seat, hand: Cards) -> Option<Cards> {
    let order = trick.order();
    let ours = trick.winner().sides_with(seat);
    let last = seat.after(1) == trick.leader();
    let mut best = Best::default();
    for &cards in Plays::list(trick, &Duty::of(trick, rules.follow, hand)).as_slice() {
        let trumps = order.within(cards, Group::Trumps).len() as f32;
        let cost = 30.0 * trumps + cards.iter().map(|card| f32::from(order.step(card))).sum::<f32>();
        let wanted = !ours && (trick.points() > 0 || trumps == 0.0);
        let takes = wanted && trick.is_beaten_by(cards);
        let points = cards.points() as f32 * if last && (ours || takes) { 1.5 } else { -2.5 };
        best.offer(cards, 1000.0 * flag(takes) + points - cost);
    }
    best.choice()
}
