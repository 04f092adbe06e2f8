//! What a room does by itself, and when. It never ticks: it sleeps until its next action is due.

use std::time::Duration;

use paizhuo_shengji::{Answer, Ask, Dealing, Fact, Phase, Seat, Table, Waiting};
use tokio::time::Instant;

use super::{
    ai_answers::AiAnswers,
    clock::{Pauses, TurnClock},
    commands::moves::with_sequel,
    shuffler::Shuffler,
    state::State,
};

/// How long the AI thinks about a retake would tell whether its seat could make one. So the move never comes sooner
/// than this after the question, even in lockstep, and is a pass if the answer hasn't come by the time that it is due.
const TIME_FOR_RETAKE: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DueAction {
    /// Commit what `Room::roster_sync` gives.
    SyncRoster,
    /// Send the AI what `Room::ask_ai` gives.
    AskAi(Seat),
    /// Commit what `Room::take_step` gives.
    Step(Step),
    /// Commit what `Room::close_take_back` gives.
    CloseTakeBack,
}

/// A step of the match that no player's command makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Move for a seat that is the AI's, on `auto` or out of time.
    Move(Seat),
    /// Make the declaration that the AI has planned.
    Declare(Seat),
    /// Deal a card, or close the window.
    Deal,
    /// Begin the next hand.
    Shuffle,
}

type Due = Option<(Instant, DueAction)>;

pub struct Schedule<'a> {
    state: &'a State,
    clock: &'a TurnClock,
    ai: &'a AiAnswers,
}

impl<'a> Schedule<'a> {
    pub fn new(state: &'a State, clock: &'a TurnClock, ai: &'a AiAnswers) -> Schedule<'a> {
        Schedule { state, clock, ai }
    }

    /// The earliest action and its time. The roster is next out of date at `sync_at`.
    pub fn next(&self, sync_at: Option<Instant>) -> Due {
        let sync = sync_at.map(|at| (at, DueAction::SyncRoster));
        let Some(table) = self.state.taking_moves() else {
            return sync.into_iter().chain(self.take_back()).min_by_key(|(at, _)| *at);
        };
        if self.state.deal_waits_for_ai() {
            return self.in_duplicate_deal(table);
        }
        let seats = self.state.roster().seats().flat_map(|seat| [self.declaration(seat), self.for_seat(table, seat)]);
        seats.chain([sync, self.for_dealer(table)]).flatten().min_by_key(|(at, _)| *at)
    }

    /// The deal of a duplicate room has one thing happen at a time, so that neither the pace nor the server's load
    /// changes who declares. The AI answers each card before the next, and in the closing window it comes after the people.
    fn in_duplicate_deal(&self, table: &Table) -> Due {
        let Schedule { state, clock, ai } = self;
        let roster = state.roster();
        if let Some(person) = roster.seats().find(|&seat| !roster.is_automatic(seat) && state.awaits(seat)) {
            return Some((clock.window_ends(state)?, DueAction::Step(Step::Move(person))));
        }
        let is_asked = |&seat: &Seat| roster.is_automatic(seat) && table.awaits(seat, Dealing::Lockstep);
        let Some(seat) = roster.ring().seats_from(table.view(None).banker?).find(is_asked) else {
            return self.for_dealer(table);
        };
        match ai.asked_at(state, seat) {
            None => Some((clock.began(), DueAction::AskAi(seat))),
            Some(_) => ai.answer(state, seat).map(|_| (clock.began(), DueAction::Step(Step::Move(seat)))),
        }
    }

    fn take_back(&self) -> Due {
        let is_agreed = self.state.take_backs().open()?.waiting_for.is_empty();
        let at = if is_agreed { self.clock.began() } else { self.clock.take_back_ends() };
        Some((at, DueAction::CloseTakeBack))
    }

    fn declaration(&self, seat: Seat) -> Due {
        Some((self.ai.declares_at(seat)?, DueAction::Step(Step::Declare(seat))))
    }

    /// Asking the AI about `seat`'s prompt, and then moving for the seat.
    fn for_seat(&self, table: &Table, seat: Seat) -> Due {
        let Schedule { state, clock, ai } = self;
        let roster = state.roster();
        let ask = table.asks(seat, state.dealing())?;
        if state.deal_is_running() {
            let has_new_card = table.receiver() == Some(seat) && ai.asked_at(state, seat).is_none();
            return (has_new_card && roster.ai_plays(seat))
                .then(|| (clock.deal_goes_on_at(state), DueAction::AskAi(seat)));
        }
        let is_automatic = roster.is_automatic(seat);
        let move_at = match is_automatic {
            true if ask == Ask::Ready => clock.began(),
            true => clock.automatic_move_at(state),
            false => clock.turn_ends(state)?,
        };
        let step = DueAction::Step(Step::Move(seat));
        if ask == Ask::Ready || !roster.may_use_ai(seat) {
            return Some((move_at, step));
        }
        let is_retake = ask == Ask::Declare && table.phase() == Phase::Burying;
        let may_be_hurried = roster.duplicate().is_none();
        match ai.asked_at(state, seat) {
            None => Some((if is_automatic { clock.began() } else { move_at }, DueAction::AskAi(seat))),
            Some(asked_at) if is_retake && (may_be_hurried || ai.answer(state, seat).is_some()) => {
                Some((move_at.max(asked_at + TIME_FOR_RETAKE), step))
            }
            Some(_) => ai.answer(state, seat).map(|_| (move_at, step)),
        }
    }

    /// Dealing a card, closing the window or beginning the next hand.
    fn for_dealer(&self, table: &Table) -> Due {
        let roster = self.state.roster();
        let pauses = Pauses::of(roster.settings());
        let awaits_seat = roster.seats().any(|seat| self.state.awaits(seat));
        let (pause, step) = match table.waiting() {
            _ if roster.is_on_hold() => return None,
            _ if awaits_seat => return Some((self.clock.window_ends(self.state)?, DueAction::Step(Step::Deal))),
            Waiting::Card => (pauses.card, Step::Deal),
            Waiting::Window => (Duration::ZERO, Step::Deal),
            Waiting::Shuffle if table.phase() == Phase::Dealing => (pauses.answer + pauses.trick, Step::Shuffle),
            Waiting::Shuffle if roster.seats().all(|seat| roster.is_automatic(seat)) => (pauses.score, Step::Shuffle),
            Waiting::Shuffle => (Duration::ZERO, Step::Shuffle),
            _ => return None,
        };
        Some((self.clock.deal_goes_on_at(self.state) + pause, DueAction::Step(step)))
    }
}

impl Step {
    /// What follows from this step. A planned declaration is used up, even if it has become illegal.
    pub(super) fn facts(self, state: &State, ai: &mut AiAnswers, shuffler: &Shuffler) -> Option<Vec<Fact>> {
        let table = state.table()?;
        let dealing = if state.deal_waits_for_ai() { Dealing::Lockstep } else { state.dealing() };
        match self {
            Step::Deal => Some(table.advance()),
            Step::Shuffle => {
                let opening = match state.roster().duplicate() {
                    Some(duplicate) => duplicate.next_opening()?,
                    None => table.next_opening(shuffler.deal(&state.settings().rules)),
                };
                Some(vec![Fact::Opened(Box::new(opening))])
            }
            Step::Declare(seat) => {
                let planned = ai.take_declaration(seat).filter(|_| state.roster().ai_plays(seat))?;
                table.judge(seat, Answer::Cards(Ask::Declare, &planned.cards), Some(planned.turn), dealing).ok()
            }
            Step::Move(seat) => {
                let chosen = ai.answer(state, seat).filter(|_| state.roster().may_use_ai(seat));
                let answer = chosen.map(|chosen| chosen.thought.answer(chosen.ask));
                let judged = table.judge(seat, answer.unwrap_or(Answer::Default), None, dealing).or_else(|illegal| {
                    tracing::error!(code = illegal.code(), "the AI's answer was refused, so the default is played");
                    table.judge(seat, Answer::Default, None, dealing)
                });
                Some(with_sequel(state, table, judged.ok()?))
            }
        }
    }
}
