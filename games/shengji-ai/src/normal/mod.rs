//! The heuristic: it describes each candidate by terms, and takes the one that is worth most.

mod appraise;
mod assets;
pub mod bury;
pub mod declare;
pub mod follow;
pub mod lead;
mod manners;
mod outlook;
mod picker;
pub mod terms;

use paizhuo_shengji::{Cards, Duty, Seat};

use self::{follow::Plays, terms::PlayTerms};
use crate::{knowledge::Knowledge, net::instinct::Instinct, record::Record, weigh::Best};

/// The lead or follow of the `seat` that holds `hand`, with an `instinct` to correct it or without. Only the banker
/// knows what is `buried`. It doesn't allocate.
pub fn play(record: &Record, seat: Seat, hand: Cards, buried: Option<Cards>, instinct: Option<&Instinct>) -> Cards {
    let plays = record.trick.as_ref().map(|trick| Plays::list(trick, &Duty::of(trick, record.rules.follow, hand)));
    match plays.as_ref().map(Plays::as_slice) {
        Some(&[only]) => return only,
        None if hand.len() == 1 => return hand,
        _ => {}
    }
    let (knowledge, mut best) = (Knowledge::new(record, seat, hand, buried), Best::default());
    let learned = instinct.map(|instinct| instinct.weigher(&knowledge));
    let offer = |cards, terms: &PlayTerms| {
        best.offer(cards, learned.as_ref().map_or_else(|| terms.worth_to(&knowledge), |worth| worth(cards, terms)));
    };
    match record.trick.as_ref().zip(plays) {
        Some((trick, plays)) => follow::describe(&knowledge, trick, plays.as_slice(), offer),
        None => lead::describe(&knowledge, offer),
    }
    best.choice().unwrap_or(hand)
}
