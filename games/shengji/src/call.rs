//! Calling friends (叫朋友): what a call is, and which calls are legal.

use std::cmp::Reverse;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Calls, Card, CardSet, Group, Illegal, Order, Rules, Seat};

/// A card and which copy of it, such as the first ace of spades. Whoever plays that copy joins the banker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct Call {
    /// The card.
    pub card: Card,
    /// Which copy, from 1, counted in the order played.
    pub nth: u8,
    /// The seat that played that copy, once one has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub by: Option<Seat>,
}

impl Call {
    /// A call whose copy has yet to be played.
    #[doc(hidden)]
    pub fn open(card: Card, nth: u8) -> Call {
        Call { card, nth, by: None }
    }

    /// Judges a call of each of `cards`. If `nth` is empty, a card's first mention is its first copy, and so on.
    pub(crate) fn all(rules: &Rules, order: &Order, cards: &[Card], nth: &[u8]) -> Result<Vec<Call>, Illegal> {
        let require = |holds: bool, reason| if holds { Ok(()) } else { Err(Illegal::BadCall(reason)) };
        if cards.len() != rules.friends() {
            return Err(Illegal::WrongCallCount(rules.friends()));
        }
        require(nth.is_empty() || nth.len() == cards.len(), "nth has one number for each card, or is left out")?;
        let mut calls: Vec<Call> = Vec::new();
        for (place, &card) in cards.iter().enumerate() {
            let mention = 1 + calls.iter().filter(|earlier| earlier.card == card).count() as u8;
            let call = Call::open(card, nth.get(place).copied().unwrap_or(mention));
            require(may_call(rules, order, card), "call a card that is not a trump")?;
            require((1..=rules.decks).contains(&call.nth), "call a copy that the pack has: from 1 to the decks")?;
            require(!calls.contains(&call), "call a different card or copy for each friend")?;
            calls.push(call);
        }
        Ok(calls)
    }

    /// Every card that may be called, with those first whose first copy is likeliest to find a friend soon:
    /// high plain cards that the banker doesn't hold, in the suits that it is short of.
    pub(crate) fn candidates(rules: &Rules, order: &Order, hand: CardSet, kitty: CardSet) -> Vec<Card> {
        let mut cards: Vec<Card> = <CardSet>::pack(1).iter().filter(|&card| may_call(rules, order, card)).collect();
        cards.sort_by_cached_key(|&card| {
            let group = order.group(card);
            let is_own = hand.count(card) > 0 || kitty.count(card) == usize::from(rules.decks);
            (is_own, group == Group::Trumps, Reverse(order.step(card)), hand.within(order, group).len())
        });
        cards
    }

    /// Whether `play` has the called copy, when the cards `counted` were played before it.
    #[doc(hidden)]
    #[inline]
    pub fn is_in(&self, counted: CardSet, play: CardSet) -> bool {
        let before = counted.count(self.card);
        (before + 1..=before + play.count(self.card)).contains(&usize::from(self.nth))
    }
}

fn may_call(rules: &Rules, order: &Order, card: Card) -> bool {
    rules.calls == Calls::Any || order.group(card) != Group::Trumps
}
