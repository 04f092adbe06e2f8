//! The choices in a hand's record, as a policy would have met them.

use paizhuo_protocol::HandRecord;
use paizhuo_shengji::{Card, CardSet, Fact, Phase, Position, Seat, Teams};
use paizhuo_shengji_ai::single_hand::Hand;
use serde_json::Value;

use crate::{
    Action, Error,
    history::History,
    read,
    sample::hand_at,
    selection::Selection,
    state::{observe, selection_at},
};

/// Each list but `rewards` has a row for each choice.
#[derive(Default)]
pub struct Examples {
    pub observations: Vec<i16>,
    pub masks: Vec<i8>,
    pub actions: Vec<i64>,
    pub seats: Vec<i64>,
    /// By seat.
    pub rewards: Vec<i32>,
    history: History,
}

impl Examples {
    /// Every move is judged again. A hand that was forfeited has no examples, because its rewards aren't for its play.
    pub fn of(record: &Value) -> Result<Examples, Error> {
        let record: HandRecord = read("record", record)?;
        record.check().map_err(|refusal| Error(refusal.message))?;
        let rules = &record.rules;
        let mut examples = Examples { rewards: vec![0; rules.ring().size()], ..Examples::default() };
        let Some(last) = Position::last(rules, &record.events).map_err(Error::new)? else { return Ok(examples) };
        let whole = hand_at(rules, &last, usize::MAX);
        let Some((_, won)) = whole.outcome() else { return Ok(examples) };
        examples.rewards = won.as_slice().to_vec();
        let mut hand = hand_at(rules, &last, 1);
        for pair in whole.facts.windows(2) {
            examples.add_moves(&hand, &pair[0], &pair[1])?;
            hand.apply(vec![pair[1].clone()]);
        }
        Ok(examples)
    }

    /// Adds the choices that led from the fact `before` to `fact`. A record leaves out the passes of a deal, so they
    /// are put back where the environment asks: at each card, and in the closing window.
    fn add_moves(&mut self, hand: &Hand, before: &Fact, fact: &Fact) -> Result<(), Error> {
        let is_declaring = |seat| matches!(fact, Fact::Declared(declaration) if declaration.seat == seat);
        let rules = hand.table.rules();
        let passed: Vec<Seat> = match *before {
            Fact::Dealt(seat, _) if !is_declaring(seat) && rules.teams != Teams::Solo => vec![seat],
            Fact::WindowOpened => rules.ring().seats().collect(),
            _ => Vec::new(),
        };
        passed.into_iter().try_for_each(|seat| self.add(hand, seat, |_| Action::Done))?;
        match *fact {
            Fact::Declared(ref shown) => self.add(hand, shown.seat, next_of(&shown.cards)),
            Fact::Played(..) if matches!(before, Fact::ThrowFailed { .. }) => Ok(()),
            Fact::Buried(seat, ref cards)
            | Fact::Played(seat, ref cards)
            | Fact::ThrowFailed { seat, ref cards, .. } => self.add(hand, seat, next_of(cards)),
            Fact::RetakePassed(seat) => self.add(hand, seat, |_| Action::Done),
            Fact::Bid(seat, points) => self.add(hand, seat, |_| points.map_or(Action::Done, Action::Bid)),
            Fact::TrumpSet { trump, banker, .. } if hand.table.phase() == Phase::Naming => {
                self.add(hand, banker, |_| Action::Trump(trump))
            }
            Fact::Surrendered(seat) => self.add(hand, seat, |_| Action::Surrender),
            Fact::Called(seat, ref calls) => self.add(hand, seat, |selection| {
                let call = calls[selection.calls.len()];
                if selection.chosen.is_empty() { Action::Card(call.card) } else { Action::Copy(call.nth) }
            }),
            _ => Ok(()),
        }
    }

    /// Adds each choice of one move, in which `choose` gives the next action.
    fn add(&mut self, hand: &Hand, seat: Seat, choose: impl Fn(&Selection) -> Action) -> Result<(), Error> {
        let mut selection = selection_at(hand, seat)?;
        let mut observation = None;
        while selection.command.is_none() {
            let action = choose(&selection);
            observation
                .get_or_insert_with(|| observe(hand, &mut self.history, seat))
                .append_to(&mut self.observations, Some(&selection));
            self.masks.extend(selection.legal.mask());
            self.actions.extend(action.number().map(|number| number as i64));
            self.seats.push(seat.index() as i64);
            selection.take(action)?;
        }
        Ok(())
    }
}

/// Chooses `cards` in their order, which is from the top, and then ends the move.
fn next_of(cards: &[Card]) -> impl Fn(&Selection) -> Action {
    |selection| {
        let left = CardSet::from(&*cards) - selection.chosen;
        cards.iter().copied().find(|&card| left.count(card) > 0).map_or(Action::Done, Action::Card)
    }
}
