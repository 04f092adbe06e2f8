//! Never spending a higher card than a follow needs. The search can hardly tell such plays apart, but people notice.

use paizhuo_shengji::{Cards, Duty, Trick};

use crate::knowledge::Knowledge;

/// `play` with lower cards of the same suits and points, as far as that changes nothing in the trick and breaks up
/// nothing in the hand.
pub fn with_lowest_cards(knowledge: &Knowledge, trick: &Trick, duty: &Duty, play: Cards) -> Cards {
    let Knowledge { order, seat, hand, .. } = *knowledge;
    let ahead = trick.is_beaten_by(play);
    if ahead && seat.after(1) != trick.leader() {
        return play;
    }
    let lowered = |play: Cards| {
        play.distinct().iter().find_map(|high| {
            let suit = |cards| order.within(cards, order.group(high));
            let links = |play: Cards| order.tops(suit(hand - play), 2).count_ones();
            let lower = suit(hand - play)
                .distinct()
                .iter()
                .filter(|&low| order.step(low) < order.step(high) && low.points() == high.points());
            // A card is replaced by a lower unpaired one, and a pair by a lower pair.
            let exchanges = lower.filter_map(|low| match (hand - play).count(low) {
                1 => Some(play - high.into() + low.into()),
                _ => (play.count(high) == 2).then(|| play - Cards::pair(high) + Cards::pair(low)),
            });
            exchanges.into_iter().find(|&other| {
                duty.check_held(other).is_ok() && trick.is_beaten_by(other) == ahead && links(other) >= links(play)
            })
        })
    };
    std::iter::successors(Some(play), |&play| lowered(play)).last().unwrap_or(play)
}
