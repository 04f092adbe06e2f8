//! What the AI is asked, and what it has answered. A hint and a move on `auto` share one thought a turn.

use paizhuo_protocol::AiLevel;
use paizhuo_shengji::{Ask, BySeat, Card, Dealing, Event, Prompt, Rules, Seat, View, Viewer, Waiting};
use tokio::time::Instant;

use super::{Room, pace::Pauses};

/// All that the AI gets: nothing that the seat's own socket isn't sent.
pub struct Question {
    pub seat: Seat,
    pub level: AiLevel,
    pub rules: Rules,
    pub view: View,
    pub events: Vec<Event>,
    pub prompt: Prompt,
}

pub struct Thought {
    pub turn: u32,
    /// None while the AI is thinking.
    pub cards: Option<Vec<Card>>,
}

/// A declaration that the AI means to make while cards keep arriving.
pub struct Intent {
    pub at: Instant,
    pub turn: u32,
    pub cards: Vec<Card>,
}

#[derive(Default)]
pub struct Thoughts {
    pub latest: BySeat<Option<Thought>>,
    pub intents: BySeat<Option<Intent>>,
}

impl Room {
    /// The number of the current turn, and the AI's answer for `seat` in it if there is one yet.
    pub fn hint_for(&self, seat: Seat) -> (u32, Option<&[Card]>) {
        let turn = self.state.table.as_ref().map_or(0, |table| table.turn());
        (turn, self.thought(seat).and_then(|thought| thought.cards.as_deref()))
    }

    pub(super) fn thought(&self, seat: Seat) -> Option<&Thought> {
        let turn = self.state.table.as_ref()?.turn();
        self.thoughts.latest[seat].as_ref().filter(|thought| thought.turn == turn)
    }

    /// The question for the AI about `seat`'s prompt, unless it has been asked already.
    pub fn ask(&mut self, seat: Seat) -> Option<Question> {
        let table = self.state.table.as_ref().filter(|_| self.thought(seat).is_none())?;
        let prompt = table.prompt(seat, self.state.dealing())?;
        self.thoughts.latest[seat] = Some(Thought { turn: prompt.turn, cards: None });
        Some(Question {
            seat,
            level: self.state.roster.seats[seat].as_ref().and_then(|sitter| sitter.level).unwrap_or_default(),
            rules: table.rules().clone(),
            view: table.view(Some(seat)),
            events: self.state.history.of_hand(Viewer::Seat(seat)),
            prompt,
        })
    }

    /// Takes the AI's answer to the `ask` of `turn`.
    pub fn answered(&mut self, seat: Seat, turn: u32, ask: Ask, cards: &[Card], now: Instant) {
        if let Some(thought) = self.thoughts.latest[seat].as_mut().filter(|thought| thought.turn == turn) {
            thought.cards = Some(cards.to_vec());
        }
        if ask == Ask::Declare && !cards.is_empty() && self.deal_is_running() && self.thinks_for(seat) {
            // A person needs a moment to reach for the button, so the AI takes one too.
            let at = now + Pauses::of(&self.state.roster.settings).answer;
            self.thoughts.intents[seat].get_or_insert_with(|| Intent { at, turn, cards: cards.to_vec() });
        }
    }

    /// Whether cards are being dealt without waiting for answers.
    pub(super) fn deal_is_running(&self) -> bool {
        let waiting = self.state.table.as_ref().map(|table| table.waiting());
        waiting == Some(Waiting::Card) && self.state.dealing() == Dealing::Timed
    }

    /// Whether the server answers for `seat` without waiting for its player.
    pub(super) fn plays_for(&self, seat: Seat) -> bool {
        self.state.roster.seats[seat].as_ref().is_some_and(|sitter| sitter.is_ai() || sitter.is_on_auto())
    }

    /// Whether an answer made for `seat` is the AI's, and not the default.
    pub(super) fn may_think(&self, seat: Seat) -> bool {
        let roster = &self.state.roster;
        roster.settings.hints || roster.seats[seat].as_ref().is_some_and(|sitter| sitter.is_ai())
    }

    pub(super) fn thinks_for(&self, seat: Seat) -> bool {
        self.plays_for(seat) && self.may_think(seat)
    }
}
