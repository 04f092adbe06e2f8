//! Trying a play on a sampled deal.

use paizhuo_shengji::{CardSet, Rules, Seat};

use super::{candidates, features::Weights, outlook::Outlook, sampler::Layout, state::State, value};
use crate::solo::Bands;

/// The tricks of a playout.
const TRICKS: usize = 2;
/// With this many cards in the hand or fewer, a playout goes to the end.
const PLAYED_TO_END: usize = 4;
/// The same in `sandaha`, where the kitty is rich and the forecast can't tell how it will be multiplied.
const SOLO_PLAYED_TO_END: usize = 8;
/// What a level's margin of points is worth, where winning the hand at all is worth 1.
const MARGIN_WORTH: f32 = 0.5;
/// What being on the banker's side is worth in itself: bankers rise after a narrow win, and attackers don't.
const BANKERS_BONUS: f32 = 0.2;
/// In `sandaha`, the scale of a forecast's error for each point that is left to play for.
const ERROR_PER_POINT: f32 = 0.1;
/// In `sandaha`, what a point is worth in itself, so that a hand that is already decided is still played well.
const POINT_WORTH: f32 = 0.005;

/// Plays `cards` for `seat`, and then a few tricks with each seat seeing only its own cards. It goes on while a friend
/// may yet come out. Gives what the hand is then worth to `seat`, in levels, or by the `bands` of `sandaha`.
pub fn playout(mut state: State, bands: Option<&Bands>, mut layout: Layout, seat: Seat, mut cards: CardSet) -> f32 {
    let rules = state.public.rules;
    if state.public.trick.is_none() {
        let others: Vec<_> = rules.ring().seats_from(seat).skip(1).map(|other| layout.hands[other]).collect();
        let led = cards.settle_lead(&state.public.order, rules, &others);
        state.public.points += if state.public.sides.attacks(seat) { -led.penalty } else { led.penalty };
        cards = led.cards;
    }
    let played_to_end = if bands.is_some() { SOLO_PLAYED_TO_END } else { PLAYED_TO_END };
    let mut tricks = if layout.hands[seat].len() <= played_to_end { usize::MAX } else { TRICKS };
    let mut to_act = seat;
    let total = loop {
        layout.hands[to_act] -= cards;
        let finished = state.play(to_act, cards);
        let public = &state.public;
        to_act = finished.as_ref().map_or(rules.ring().after(to_act, 1), |trick| trick.winner());
        if let Some(trick) = &finished {
            if layout.hands[to_act].is_empty() {
                break public.total(trick, public.points, layout.kitty, true) as f32;
            }
            tricks = tricks.saturating_sub(1);
            let may_join = |other| public.sides.attacks(other) && !state.called(layout.hands[other]).is_empty();
            if tricks == 0 && !rules.ring().seats().any(may_join) {
                break public.points as f32 + value::forecast(&state, &layout, to_act);
            }
        }
        let hand = layout.hands[to_act];
        let outlook = Outlook::new(&state, to_act, hand, (to_act == public.burier).then_some(layout.kitty));
        let weights = if to_act == seat || bands.is_some() { Weights::Fitted } else { Weights::RulesOfThumb };
        cards = candidates::best(&outlook, weights).unwrap_or(hand);
    };
    let left = (state.public.unplayed - layout.kitty).points() as f32;
    let worth = match bands {
        Some(bands) => bands.attackers_gain(total, 1.0 + ERROR_PER_POINT * left) + POINT_WORTH * total,
        None => attackers_worth(rules, total, left),
    };
    if state.public.sides.attacks(seat) { worth } else { -worth }
}

/// The points that make one level, and about one stake in `sandaha`.
pub fn band(rules: &Rules) -> f32 {
    20.0 * f32::from(rules.decks)
}

/// What a likely `total` is worth in levels. Who wins is the less sure, the more points are `left` to play for.
fn attackers_worth(rules: &Rules, total: f32, left: f32) -> f32 {
    // Totals are multiples of five, and the attackers win with the threshold itself.
    let margin = total - rules.threshold() as f32 + 2.5;
    MARGIN_WORTH * margin / band(rules) + margin / (margin.abs() + 0.15 * left + 4.0) - BANKERS_BONUS
}
