//! What a room does by itself, and when. It never ticks: it sleeps until its next chore.

use std::time::Duration;

use paizhuo_shengji::{Answer, Ask, Dealing, Fact, Phase, Seat, Table, Waiting};
use tokio::time::Instant;

use super::{Entry, Room, pace::Pauses};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chore {
    /// Commit [`Room::upkeep`].
    Upkeep,
    /// Put [`Room::ask`] to the AI.
    Think(Seat),
    /// Commit [`Room::take`].
    Step(Step),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Answer for a seat that is the AI's, on `auto` or late.
    Answer(Seat),
    /// Make the declaration that the AI means to.
    Declare(Seat),
    /// Deal a card, or close the window.
    Deal,
    /// Begin the next hand.
    Shuffle,
}

impl Room {
    /// The next chore and its time. A room that is empty or paused has none.
    pub fn agenda(&self) -> Option<(Instant, Chore)> {
        if self.paused || self.empty_since().is_some() {
            return None;
        }
        let upkeep = self.host_passes_at().map(|at| (at, Chore::Upkeep));
        let Some(table) = self.state.in_play() else { return upkeep };
        let seats = Seat::all().flat_map(|seat| [self.intended(seat), self.owed(table, seat)]);
        seats.chain([upkeep, self.dealers(table)]).flatten().min_by_key(|(at, _)| *at)
    }

    fn intended(&self, seat: Seat) -> Option<(Instant, Chore)> {
        Some((self.thoughts.intents[seat].as_ref()?.at, Chore::Step(Step::Declare(seat))))
    }

    fn owed(&self, table: &Table, seat: Seat) -> Option<(Instant, Chore)> {
        let (ask, thought) = (table.asks(seat, self.state.dealing())?, self.thought(seat));
        if self.deal_is_running() {
            let has_news = table.receiver() == Some(seat) && thought.is_none();
            return (has_news && self.thinks_for(seat)).then_some((self.turn_began, Chore::Think(seat)));
        }
        let pauses = Pauses::of(&self.state.roster.settings);
        let (think_at, answer_at) = match self.plays_for(seat) {
            true if ask == Ask::Ready => (self.turn_began, self.turn_began),
            true => (self.turn_began, self.turn_began + pauses.answer + pauses.trick * u32::from(self.lull)),
            false => self.turn_ends(table).map(|at| (at, at))?,
        };
        match thought {
            _ if ask == Ask::Ready || !self.may_think(seat) => Some((answer_at, Chore::Step(Step::Answer(seat)))),
            None => Some((think_at, Chore::Think(seat))),
            Some(thought) => thought.cards.as_ref().map(|_| (answer_at, Chore::Step(Step::Answer(seat)))),
        }
    }

    fn dealers(&self, table: &Table) -> Option<(Instant, Chore)> {
        let pauses = Pauses::of(&self.state.roster.settings);
        let awaited = Seat::all().any(|seat| table.awaits(seat, self.state.dealing()));
        let (pause, step) = match table.waiting() {
            _ if self.on_hold() => return None,
            Waiting::Window if awaited => return self.window_ends(table).map(|at| (at, Chore::Step(Step::Deal))),
            _ if awaited => return None,
            Waiting::Card => (pauses.card, Step::Deal),
            Waiting::Window => (Duration::ZERO, Step::Deal),
            Waiting::Shuffle if table.phase() == Phase::Dealing => (pauses.answer + pauses.trick, Step::Shuffle),
            Waiting::Shuffle if self.someone_says_ready() => (Duration::ZERO, Step::Shuffle),
            Waiting::Shuffle => (pauses.score, Step::Shuffle),
            _ => return None,
        };
        Some((self.turn_began + pause, Chore::Step(step)))
    }

    fn someone_says_ready(&self) -> bool {
        !Seat::all().all(|seat| self.plays_for(seat))
    }

    /// The time for each answer, if there is a clock.
    pub(super) fn turn_clock(&self) -> Option<Duration> {
        let seconds = self.state.roster.settings.turn_seconds;
        (seconds > 0).then(|| Duration::from_secs(seconds.into()))
    }

    /// When the AI answers for a player who hasn't. The closing window has a timer of its own.
    fn turn_ends(&self, table: &Table) -> Option<Instant> {
        let runs = !self.on_hold() && self.window_ends(table).is_none();
        Some(self.turn_began + self.turn_clock().filter(|_| runs)?)
    }

    fn window_ends(&self, table: &Table) -> Option<Instant> {
        let timed = table.waiting() == Waiting::Window && self.state.dealing() == Dealing::Timed && !self.on_hold();
        timed.then(|| self.turn_began + Pauses::of(&self.state.roster.settings).window)
    }

    /// When the clock that everyone can see runs out, if one is running.
    pub(super) fn clock_ends(&self) -> Option<Instant> {
        let table = self.state.in_play().filter(|_| !self.paused)?;
        let timed = |seat| table.awaits(seat, self.state.dealing()) && !self.plays_for(seat);
        self.window_ends(table).or_else(|| self.turn_ends(table).filter(|_| Seat::all().any(timed)))
    }

    /// In lockstep the next card follows an answer at once, so the two share one commit and one update.
    pub(super) fn and_next_card(&self, table: &Table, mut facts: Vec<Fact>) -> Vec<Fact> {
        if !facts.is_empty() && self.state.is_lockstep() && table.waiting() == Waiting::Card && !self.on_hold() {
            let mut answered = table.clone();
            facts.iter().for_each(|fact| answered.apply(fact));
            if !Seat::all().any(|seat| answered.awaits(seat, Dealing::Lockstep)) {
                facts.extend(answered.advance());
            }
        }
        facts
    }

    /// The entry that makes `step`, unless it turns out to change nothing.
    pub fn take(&mut self, step: Step) -> Option<Entry> {
        let (table, dealing) = (self.state.table.as_ref()?, self.state.dealing());
        let facts = match step {
            Step::Deal => table.advance(),
            Step::Shuffle => vec![Fact::Opened(Box::new(table.next_opening(self.shuffle())))],
            Step::Declare(seat) => {
                let intent = self.thoughts.intents[seat].take().filter(|_| self.thinks_for(seat))?;
                table.judge(seat, Answer::Cards(Ask::Declare, &intent.cards), Some(intent.turn), dealing).ok()?
            }
            Step::Answer(seat) => {
                let cards = self.hint_for(seat).1.filter(|_| self.may_think(seat));
                let answer = table.asks(seat, dealing).zip(cards).map(|(ask, cards)| Answer::Cards(ask, cards));
                let judged = table.judge(seat, answer.unwrap_or(Answer::Default), None, dealing).or_else(|illegal| {
                    tracing::error!(code = illegal.code(), "the AI's answer was refused, so the default is played");
                    table.judge(seat, Answer::Default, None, dealing)
                });
                self.and_next_card(table, judged.ok()?)
            }
        };
        (!facts.is_empty()).then(|| facts.into())
    }
}
