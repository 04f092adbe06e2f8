//! What the AI is asked, and what it has answered. It is asked once a turn, for a hint and for a move alike.

use paizhuo_protocol::AiLevel;
use paizhuo_shengji::{Ask, Card, Event, Prompt, Rules, Seat, View, Viewer};
use paizhuo_shengji_ai::{Situation, Thought};
use tokio::time::Instant;

use super::{clock::Pauses, state::State};

/// All that the AI gets. None of it is hidden from the seat's own player.
pub struct AiQuestion {
    pub seat: Seat,
    pub level: AiLevel,
    pub rules: Rules,
    pub view: View,
    pub events: Vec<Event>,
    pub prompt: Prompt,
}

impl AiQuestion {
    /// The question about `seat`'s prompt, if it has one.
    pub fn about(state: &State, seat: Seat) -> Option<AiQuestion> {
        let table = state.table()?;
        Some(AiQuestion {
            seat,
            prompt: table.prompt(seat, state.dealing())?,
            level: state.roster().holder(seat).and_then(|holder| holder.level).unwrap_or_default(),
            rules: table.rules().clone(),
            view: table.view(Some(seat)),
            events: state.hand_events(Viewer::Seat(seat)),
        })
    }

    pub fn situation(&self) -> Situation<'_> {
        Situation { rules: &self.rules, view: &self.view, events: &self.events, prompt: &self.prompt }
    }
}

/// The AI's answer to the prompt that `seat` had in `turn`.
#[derive(Clone)]
pub struct AiAnswer {
    pub seat: Seat,
    pub turn: u32,
    pub ask: Ask,
    pub thought: Thought,
}

/// A declaration that the AI will make `at` a later time, while cards keep arriving.
pub struct PlannedDeclaration {
    seat: Seat,
    at: Instant,
    pub turn: u32,
    pub cards: Vec<Card>,
}

struct Asked {
    seat: Seat,
    turn: u32,
    at: Instant,
    /// None until the answer comes.
    answer: Option<AiAnswer>,
}

#[derive(Default)]
pub struct AiAnswers {
    /// The latest question about each seat.
    asked: Vec<Asked>,
    /// At most one for each seat.
    declarations: Vec<PlannedDeclaration>,
}

impl AiAnswers {
    fn in_this_turn(&self, state: &State, seat: Seat) -> Option<&Asked> {
        self.asked.iter().find(|asked| asked.seat == seat && asked.turn == state.turn())
    }

    /// When the AI was asked about `seat` in the current turn, if it has been.
    pub fn asked_at(&self, state: &State, seat: Seat) -> Option<Instant> {
        self.in_this_turn(state, seat).map(|asked| asked.at)
    }

    /// Its answer for `seat` in the current turn, if that has come.
    pub fn answer(&self, state: &State, seat: Seat) -> Option<&AiAnswer> {
        self.in_this_turn(state, seat)?.answer.as_ref()
    }

    /// The question about `seat`'s prompt, unless it has been asked already.
    pub fn ask(&mut self, state: &State, seat: Seat, now: Instant) -> Option<AiQuestion> {
        if self.in_this_turn(state, seat).is_some() {
            return None;
        }
        let question = AiQuestion::about(state, seat)?;
        self.asked.retain(|asked| asked.seat != seat);
        self.asked.push(Asked { seat, turn: question.prompt.turn, at: now, answer: None });
        Some(question)
    }

    pub fn receive(&mut self, state: &State, answer: &AiAnswer, now: Instant) {
        let &AiAnswer { seat, turn, ask, thought: Thought { ref cards, .. } } = answer;
        if let Some(asked) = self.asked.iter_mut().find(|asked| asked.seat == seat && asked.turn == turn) {
            asked.answer = Some(answer.clone());
        }
        let declares = ask == Ask::Declare && !cards.is_empty() && self.declares_at(seat).is_none();
        if declares && state.deal_is_running() && state.roster().ai_plays(seat) && state.roster().duplicate().is_none()
        {
            // A person needs a moment to reach for the button, so the AI takes one too.
            let at = now + Pauses::of(state.settings()).answer;
            self.declarations.push(PlannedDeclaration { seat, at, turn, cards: cards.clone() });
        }
    }

    /// When the AI will declare for `seat`, if it means to.
    pub fn declares_at(&self, seat: Seat) -> Option<Instant> {
        self.declarations.iter().find(|planned| planned.seat == seat).map(|planned| planned.at)
    }

    pub fn take_declaration(&mut self, seat: Seat) -> Option<PlannedDeclaration> {
        self.declarations.extract_if(.., |planned| planned.seat == seat).next()
    }
}
