//! A prompt from a room or the arena, where only the seat's own cards are known.

use std::sync::Arc;

use paizhuo_protocol::{Command, TableEvent};
use paizhuo_shengji::{Event, Seat, View};
use rand_chacha::ChaCha12Rng;
use serde_json::Value;

use crate::{
    Action, Actions, Error, Setup, State,
    history::History,
    observation::Observation,
    read,
    sample::sample,
    selection::{Selection, order_in},
};

#[derive(Clone)]
pub struct Question {
    setup: Arc<Setup>,
    seat: Seat,
    view: View,
    events: Vec<Event>,
    selection: Selection,
    observation: Observation,
}

impl Question {
    /// Reads the protocol's JSON.
    pub fn new(setup: Setup, view: &Value, events: &Value, prompt: &Value) -> Result<Question, Error> {
        let rules = &setup.rules;
        let view: View = read("view", view)?;
        let seat = view.seat.and_then(|seat| rules.ring().seat(seat.index()));
        let seat = seat.ok_or_else(|| Error::new("view: seat must be one of the table's"))?;
        let events =
            Event::standing(read::<Vec<TableEvent>>("events", events)?.into_iter().filter_map(|event| match event {
                TableEvent::Game(event) => Some(event),
                _ => None,
            }));
        let selection = Selection::new(rules, &view, &read("prompt", prompt)?)?;
        let mut history = History::default();
        events.iter().for_each(|event| history.note(event, &order_in(rules, &view)));
        let observation = Observation::new(rules, seat, &view, &history);
        Ok(Question { setup: setup.into(), seat, view, events, selection, observation })
    }

    pub fn legal(&self) -> Actions {
        self.selection.legal
    }

    pub fn observe(&self, out: &mut Vec<i16>) {
        self.observation.append_to(out, Some(&self.selection));
    }

    pub fn step(&mut self, action: Action) -> Result<(), Error> {
        self.selection.take(action)
    }

    pub fn answer(&self) -> Option<&Command> {
        self.selection.command.as_ref()
    }

    pub fn sample(&self, mut rng: ChaCha12Rng) -> Result<State, Error> {
        let hand = sample(&self.setup.rules, self.seat, &self.view, &self.events, &mut rng)?;
        State::asking(self.setup.clone(), hand, rng, self.seat, Some(self.selection.clone()))
    }
}
