//! A beginner's play: it looks at the trick and its own hand, and remembers nothing.

use paizhuo_shengji::{
    CardSet, Group, Order, Rules, Seat, Sides,
    play::{Duty, Trick},
};

use crate::{
    normal::plays,
    weigh::{ACE, Best, flag},
};

/// Leads its plain aces, then its pairs and tractors, and then low cards.
pub fn lead<const COPIES: usize>(order: &Order, hand: CardSet<COPIES>) -> Option<CardSet<COPIES>> {
    let mut best = Best::default();
    for group in Group::ALL {
        for part in hand.within(order, group).parts(order) {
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
/// It takes every seat that hasn't joined the banker for an attacker.
pub fn follow<const COPIES: usize, const SEATS: usize>(
    rules: &Rules,
    sides: Sides,
    trick: &Trick<COPIES, SEATS>,
    seat: Seat,
    hand: CardSet<COPIES>,
) -> Option<CardSet<COPIES>> {
    let order = trick.order();
    let ours = sides.attacks(trick.winner()) == sides.attacks(seat);
    let last = rules.ring().after(seat, 1) == trick.leader();
    let mut best = Best::default();
    plays::each(trick, &Duty::under(rules, trick, hand), |cards| {
        let trumps = cards.within(order, Group::Trumps).len() as f32;
        let cost = 30.0 * trumps + cards.iter().map(|card| f32::from(order.step(card))).sum::<f32>();
        let wanted = !ours && (trick.points() > 0 || trumps == 0.0);
        let takes = wanted && trick.is_beaten_by(cards);
        let points = cards.points() as f32 * if last && (ours || takes) { 1.5 } else { -2.5 };
        best.offer(cards, 1000.0 * flag(takes) + points - cost);
    });
    best.choice()
}
