//! Guessing who will end the hand on whose side.

use paizhuo_shengji::{CardSet, Seat};

use crate::{seat_array::Seats, state::State, weigh::flag};

/// The chance that a call which the seat can't answer itself finds a friend, rather than being spent or buried.
const CALL_FINDS: f32 = 0.85;

/// One seat's guess.
#[derive(Clone, Copy)]
pub struct Allies {
    /// The chance that the seat ends on the banker's side.
    pub banks: f32,
    /// The chance that each seat ends on its side.
    pub chances: Seats<f32>,
}

impl Allies {
    /// The guess of the `seat` that holds `hand`. If it `comes_out`, it is about to play a called copy.
    pub fn guess(state: &State, seat: Seat, hand: CardSet, unseen: CardSet, comes_out: bool) -> Allies {
        let public = &state.public;
        let mut stays = flag(public.sides.attacks(seat) && !comes_out);
        let mut open = 0.0;
        for call in state.calls() {
            let held = hand.count(call.card);
            let others = unseen.count(call.card);
            // The earlier copies are taken to be the banker's, which is why it would call a later one.
            let rivals = others.saturating_sub(state.copies_before(call));
            if held + others > state.copies_before(call) {
                stays *= 1.0 - (held as f32 / (held + rivals).max(1) as f32).sqrt();
                open += flag(others > 0);
            }
        }
        let called = state.called(unseen);
        let may_join =
            |other| other != seat && public.sides.attacks(other) && !(called & public.limit[other]).is_empty();
        let leaning = |other| if open > 0.0 && may_join(other) { state.signs.leanings[other] } else { 0.0 };
        let total = public.rules.ring().seats().map(leaning).sum::<f32>().max(f32::EPSILON);
        // If this seat is yet to join, it takes one of the open calls.
        let open_if_banks = (open - flag(public.sides.attacks(seat))).max(0.0);
        let mut chances = Seats::filled(1.0);
        for other in public.rules.ring().seats_from(seat).skip(1) {
            let banks = |calls: f32| match public.sides.attacks(other) {
                true => CALL_FINDS * (calls * leaning(other) / total).min(1.0),
                false => 1.0,
            };
            chances[other] = (1.0 - stays) * banks(open_if_banks) + stays * (1.0 - banks(open));
        }
        Allies { banks: 1.0 - stays, chances }
    }
}
