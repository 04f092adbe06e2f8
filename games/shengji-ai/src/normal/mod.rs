//! The heuristic: it describes each candidate by features, and takes the one that is worth most.

pub mod bury;
pub mod declare;
mod extractor;
mod filler;
pub mod follow;
mod hand_strength;
pub mod lead;
pub mod plays;
mod trick_chances;
mod vetoes;

use paizhuo_shengji::{Cards, Duty, Seat};

use self::plays::Plays;
use crate::{features::PlayFeatures, knowledge::Knowledge, public::PublicState, weigh::Best};

/// The lead or follow of the `seat` that holds `hand`, at a small table. Only the burier knows what is `buried`.
/// This doesn't allocate, since playouts call it.
pub fn play(public: &PublicState, seat: Seat, hand: Cards, buried: Option<Cards>) -> Cards {
    let plays = public.trick.as_ref().map(|trick| Plays::list(trick, &Duty::of(trick, public.rules.follow, hand)));
    match plays.as_ref().map(Plays::as_slice) {
        Some(&[only]) => return only,
        None if hand.len() == 1 => return hand,
        _ => {}
    }
    let knowledge = Knowledge::new(public, seat, hand, buried);
    let mut best = Best::default();
    let offer = |cards, features: &PlayFeatures| best.offer(cards, features.worth_to(&knowledge));
    match public.trick.as_ref().zip(plays) {
        Some((trick, plays)) => follow::candidates(&knowledge, trick, plays.as_slice(), offer),
        None => lead::candidates(&knowledge, offer),
    }
    best.choice().unwrap_or(hand)
}
