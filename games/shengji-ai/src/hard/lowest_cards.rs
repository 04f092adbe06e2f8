//! Never spending a higher card than a follow needs. The search can hardly tell such plays apart, but people notice.

use paizhuo_shengji::{
    CardSet,
    play::{Duty, Run, Trick},
};

use crate::turn::Turn;

/// `play` with lower cards of the same suits and points, as far as that changes nothing in the trick or the calls, and
/// breaks up nothing in the hand.
pub fn with_lowest_cards(turn: &Turn, trick: &Trick, duty: &Duty, play: CardSet) -> CardSet {
    let Turn { state, seat, hand, .. } = *turn;
    let order = &state.public.order;
    let ahead = trick.is_beaten_by(play);
    if ahead && state.public.rules.ring().after(seat, 1) != trick.leader() {
        return play;
    }
    let lowered = |play: CardSet| {
        play.held(1).find_map(|high| {
            let suit = |cards: CardSet| cards.within(order, order.group(high));
            let links = |play: CardSet| suit(hand - play).tops(order, Run::new(2, 2)).count_ones();
            let kept = suit(hand - play);
            let lower = kept.held(1).filter(|&low| order.step(low) < order.step(high) && low.points() == high.points());
            // A card is replaced by a lower unpaired one, and a set by a lower set as wide.
            let widths = lower.map(|low| (low, kept.count(low)));
            let exchanges = widths.filter(|&(_, width)| width == 1 || width == play.count(high));
            let mut others =
                exchanges.map(|(low, width)| play - CardSet::set_of(high, width) + CardSet::set_of(low, width));
            others.find(|&other| {
                duty.check_held(other).is_ok()
                    && trick.is_beaten_by(other) == ahead
                    && links(other) >= links(play)
                    && state.called(other) == state.called(play)
            })
        })
    };
    std::iter::successors(Some(play), |&play| lowered(play)).last().unwrap_or(play)
}
