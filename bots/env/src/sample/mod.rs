//! Drawing a deal that agrees with all that one seat has seen. It is given only that seat's view and events.
//!
//! [`Evidence`] reads what the seat knows. [`Placement`] deals the unseen cards at random, and exchanges them until
//! nothing disagrees. The judge then replays the hand on that deal, and must tell the seat the same events.

mod evidence;
mod placement;

use paizhuo_shengji::{Deal, Event, Fact, Phase, Position, Rules, Seat, Trump, View};
use paizhuo_shengji_ai::single_hand::Hand;
use rand::{CryptoRng, SeedableRng, rngs::Xoshiro256PlusPlus};

use self::{evidence::Evidence, placement::Placement};
use crate::Error;

pub fn sample(
    rules: &Rules,
    seat: Seat,
    view: &View,
    events: &[Event],
    rng: &mut impl CryptoRng,
) -> Result<Hand, Error> {
    let mut events = Vec::from_iter(events.iter().filter(|event| !matches!(event, Event::Foul { .. })).cloned());
    let seen = events.clone();
    let evidence = Evidence::read(rules, seat, view, &seen)?;
    let placement = Placement::find(&evidence, &mut Xoshiro256PlusPlus::from_rng(rng))?;

    let mut deal = Deal::shuffled(rules, rng);
    deal.deck = placement.deck(&seen, rng).ok_or_else(disagreement)?;
    if let Some(Trump::Suit(suit)) = view.trump {
        deal.suit = suit;
    }
    let buries = events.iter_mut().filter_map(|event| match event {
        Event::Buried { cards, .. } => Some(cards),
        _ => None,
    });
    buries.zip(placement.buries()).for_each(|(cards, buried)| *cards = Some(buried));

    let mut hand = hand_at(rules, &Position::after(rules, &events, deal).map_err(Error::new)?, usize::MAX);
    end_deal_as_in(view, &mut hand);
    if hand.told(seat).1 == seen && hand.outcome().is_none() { Ok(hand) } else { Err(disagreement()) }
}

/// The hand after the first `count` facts of `position`.
pub fn hand_at(rules: &Rules, position: &Position, count: usize) -> Hand {
    let mut facts = position.facts("0".repeat(32), 0).into_iter().take(count);
    let Some(Fact::Opened(opening)) = facts.next() else { unreachable!("a position begins with its opening") };
    let mut hand = Hand::open(rules.clone(), *opening);
    hand.apply(facts.collect());
    hand
}

/// No event tells that the auction or the closing window has opened, or who has passed in the window.
fn end_deal_as_in(view: &View, hand: &mut Hand) {
    let next = hand.table.advance();
    match (&next[..], &view.waiting_for) {
        ([Fact::AuctionOpened], _) if view.phase == Phase::Bidding => hand.apply(next),
        ([Fact::WindowOpened], Some(waiting)) => {
            let passed = hand.table.rules().ring().seats().filter(|seat| !waiting.contains(seat));
            hand.apply(next.into_iter().chain(passed.map(Fact::Passed)).collect());
        }
        _ => {}
    }
}

fn disagreement() -> Error {
    Error::new("no deal agrees with this view and these events, which must be all of the seat's since hand_started")
}
