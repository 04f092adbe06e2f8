//! Choosing the cards to call (叫朋友).

use paizhuo_shengji::{Card, CardSet, Group, OwnCall, Rules, View};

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
pub fn choose(rules: &Rules, view: &View) -> Option<Vec<(Card, u8)>> {
    let order = rules.order(view.trump?, view.level);
    let hand: CardSet = view.hand.as_slice().into();
    // The banker doesn't know the kitty if another seat has retaken it.
    let others = rules.pack() - hand - view.kitty.as_deref().unwrap_or_default().into();
    let mut calls: Vec<(Card, u8)> = Vec::new();
    for _ in 0..rules.friends() {
        let mut best = Best::default();
        for card in (others - others.within(&order, Group::Trumps)).held(1) {
            let waits = calls.iter().filter(|&&(called, _)| called == card).count();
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
                best.offer((card, (held + waits + 1) as u8), features.worth(0));
            }
        }
        calls.push(best.choice()?);
    }
    Some(calls)
}
