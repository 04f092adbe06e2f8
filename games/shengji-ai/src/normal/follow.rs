//! Choosing how to follow a lead.

use paizhuo_shengji::{Cards, Trick};

use super::{
    extractor::FeatureExtractor,
    trick_chances::TrickChances,
    vetoes::{FEED_THRESHOLD, Vetoes},
};
use crate::{features::PlayFeatures, knowledge::Knowledge};

/// Offers each of `plays` that [`Vetoes`] allows, with its features.
pub fn candidates(knowledge: &Knowledge, trick: &Trick, plays: &[Cards], offer: impl FnMut(Cards, &PlayFeatures)) {
    candidates_with_threshold(knowledge, trick, plays, FEED_THRESHOLD, offer);
}

/// The same, for a seat that adds points to a trick only if its side's chance to win it is above `feed_threshold`.
pub fn candidates_with_threshold(
    knowledge: &Knowledge,
    trick: &Trick,
    plays: &[Cards],
    feed_threshold: f32,
    mut offer: impl FnMut(Cards, &PlayFeatures),
) {
    let after = |cards| {
        let mut trick = *trick;
        trick.add(cards);
        trick
    };
    let ducks = || plays.iter().copied().filter(|&cards| !trick.is_beaten_by(cards));
    let ducked = ducks().next().map(|cards| TrickChances::of(knowledge, &after(cards)));
    let vetoes = ducked.map(|chances| Vetoes::new(knowledge, trick, chances.ours(), ducks()));
    let extractor = FeatureExtractor::new(knowledge);
    for &cards in plays {
        let next = after(cards);
        let goes_ahead = next.winner() == knowledge.seat;
        if vetoes.as_ref().is_none_or(|vetoes| vetoes.allow(cards, goes_ahead, feed_threshold)) {
            let chances = ducked.filter(|_| !goes_ahead).unwrap_or_else(|| TrickChances::of(knowledge, &next));
            offer(cards, &extractor.extract(&next, &chances, cards));
        }
    }
}
