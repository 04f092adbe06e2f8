//! Choosing the cards to call (叫朋友).

use paizhuo_shengji::{Call, CardSet, Group, Order, OwnCall, Rules};

use crate::weigh::{Best, features, flag};

features! {
    /// A call of a plain card.
    CallFeatures {
        /// The card's step.
        step: [4.0],
        /// The earlier copies that the banker holds. Once it has led them, fewer seats can answer.
        held: [1.0],
        /// The earlier copies that other seats must play first.
        waits: [-5.0],
        /// The banker has a lower card of the suit, to lead to its friend.
        reachable: [2.0],
        /// The lower cards of the suit that it holds.
        length: [-0.2],
    }
}

/// A card and its copy for each friend. The banker can always play its own copies before a called one.
/// It doesn't know what is `buried` if another seat has retaken the kitty.
pub fn choose(rules: &Rules, order: Order, hand: CardSet, buried: Option<CardSet>) -> Option<Vec<Call>> {
    let others = rules.pack() - hand - buried.unwrap_or_default();
    let mut calls: Vec<Call> = Vec::new();
    for _ in 0..rules.friends() {
        let mut best = Best::default();
        for card in (others - others.within(&order, Group::Trumps)).held(1) {
            let waits = calls.iter().filter(|call| call.card == card).count();
            let held = if rules.own_call == OwnCall::Spent { hand.count(card) } else { 0 };
            let suit = hand.within(&order, order.group(card));
            let lower = suit.iter().filter(|&own| order.step(own) < order.step(card)).count();
            let features = CallFeatures {
                step: order.step(card).into(),
                held: held as f32,
                waits: waits as f32,
                reachable: flag(lower > 0),
                length: lower as f32,
            };
            if waits < others.count(card) {
                best.offer(Call::open(card, (held + waits + 1) as u8), features.worth(0));
            }
        }
        calls.push(best.choice()?);
    }
    Some(calls)
}
