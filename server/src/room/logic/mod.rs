//! A room's rules. Nothing here has a socket, a database or a timer: each call is told the time.
//!
//! [`Room`] holds the parts and passes each one what it needs. Only [`state`] survives a restart.
//!
//! | part | what it owns |
//! |---|---|
//! | [`state`] | all that is stored: the entries of the log, and the roster and table that they rebuild |
//! | [`commands`] | what each command does, and the memory of commands that were sent before |
//! | [`presence`] | who is connected, and since when the others have been away |
//! | [`roster_sync`] | the changes to seats and to the host that follow from presence |
//! | [`clock`] | when the turn began, and the deadlines that follow |
//! | [`ai_answers`] | what the AI has been asked, and what it has answered |
//! | [`schedule`] | what the room does next by itself, and when |
//! | [`updates`] | what a viewer is sent |

mod ai_answers;
mod clock;
mod commands;
mod presence;
mod recent_by_player;
mod roster_sync;
mod schedule;
mod shuffler;
mod state;
#[cfg(test)]
mod tests;
mod updates;

use std::time::Duration;

use paizhuo_protocol::{ChatText, Code, Command, PlayerId, Refusal, Request, RoomInfo, Update};
use paizhuo_shengji::Seat;
use tokio::time::Instant;

use self::{
    ai_answers::AiAnswers,
    clock::TurnClock,
    commands::{Host, Nudges, Repeats, chat, duplicate, moves, seats, slow_pace, take_back, turns, watching},
    presence::Presence,
    roster_sync::RosterSync,
    schedule::{Schedule, Step},
    state::Receipt,
};
pub use self::{
    ai_answers::{AiAnswer, AiQuestion},
    commands::CommandOutcome,
    presence::Participant,
    recent_by_player::RecentByPlayer,
    schedule::DueAction,
    shuffler::Shuffler,
    state::{
        Change, Checkpoint, Entry, Records, SeatControl, SeatHolder, State, StoredDuplicate, StoredTryout, Vantage,
    },
};
use crate::store::Orders;

/// For this long after a spectator has left, their commands can be sent again with no second effect.
const RECEIPTS_KEPT: Duration = Duration::from_secs(10 * 60);
const MAX_DELETED: usize = 16;

pub struct Room {
    state: State,
    presence: Presence,
    clock: TurnClock,
    ai: AiAnswers,
    repeats: Repeats,
    nudges: Nudges,
    shuffler: Shuffler,
    /// The latest players whose names were erased while the room was loaded.
    deleted: Vec<PlayerId>,
    /// Whether play has stopped because the log can't be written.
    paused: bool,
}

impl Room {
    /// A room with nobody in it, whose last entry was made `idle` ago.
    pub fn new(state: State, idle: Duration, shuffler: Shuffler, now: Instant) -> Room {
        Room {
            state,
            presence: Presence::new(idle, now),
            clock: TurnClock::new(now),
            ai: AiAnswers::default(),
            repeats: Repeats::default(),
            nudges: Nudges::default(),
            shuffler,
            deleted: Vec::new(),
            paused: false,
        }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    // Commands and entries.

    /// What to do about `request`. The stored state changes only later, when an entry is applied.
    pub fn decide(&mut self, player: &PlayerId, request: &Request, now: Instant) -> Result<CommandOutcome, Refusal> {
        let sender = self.presence.find(player).ok_or_else(|| Refusal::new(Code::BadMessage, "say hello first"))?;
        let command = &request.command;
        let Some(receipt) = Receipt::of(request) else {
            return self.evaluate(sender, command, now);
        };
        match self.repeats.acknowledged_at(&self.state, player, receipt)? {
            None => {
                let outcome = self.evaluate(sender, command, now)?;
                self.repeats.remember(&self.state, player, command, receipt, outcome)
            }
            // These two acks carry cards, which a receipt doesn't keep.
            Some(seq) if matches!(command, Command::Check { .. } | Command::Hint) => {
                Ok(self.evaluate(sender, command, now).unwrap_or(CommandOutcome::Ack(seq)))
            }
            Some(seq) => Ok(CommandOutcome::Ack(seq)),
        }
    }

    /// What `command` does when it is sent for the first time.
    fn evaluate(&self, sender: &Participant, command: &Command, now: Instant) -> Result<CommandOutcome, Refusal> {
        let Room { state, presence, .. } = self;
        let player = &sender.id;
        if let Some(sent) = command.as_move() {
            return moves::make(state, &self.clock, player, sent);
        }
        seats::check_named(state, command)?;
        if let Some(changes) = duplicate::overrule(state, presence, player, command) {
            return Ok(CommandOutcome::commit_if_any(changes?.into(), state));
        }
        let host = || Host::new(state, presence, player);
        let changes = match command {
            Command::Check { cards } => return moves::check(state, player, &cards.0),
            Command::Hint => return moves::hint(state, player),
            Command::Ping => Vec::new(),
            Command::Chat { text } => chat::say(state, sender, ChatText::new(text)?, None),
            Command::Say { phrase } => chat::say(state, sender, phrase.text(), Some(*phrase)),
            Command::Nudge { seat } => self.nudges.nudge(state, player, *seat, now)?,
            Command::Sit { seat } => seats::sit(state, sender, *seat)?,
            Command::Stand => turns::hand_over(state, presence, player).unwrap_or_else(|| seats::vacate(state, player)),
            Command::Auto { on, seat } => seats::auto(state, presence, player, *on, *seat, now)?,
            Command::RequestSeat { on } => seats::request(state, presence, player, *on),
            Command::TakeTurns { seat: Some(seat) } => turns::ask(state, presence, player, *seat)?,
            Command::TakeTurns { seat: None } => turns::stop(state, player),
            Command::AnswerTurns { player: asker, agree } => turns::answer(state, player, asker, *agree)?,
            Command::Watch { seat: Some(seat) } => watching::ask(state, presence, player, *seat)?,
            Command::Watch { seat: None } => watching::stop(state, player),
            Command::AnswerWatch { player: asker, agree } => watching::answer(state, player, asker, *agree)?,
            Command::RequestSlowPace => slow_pace::ask(state, player)?,
            Command::SwapSeats { seats: pair } => seats::swap(state, player, *pair)?,
            Command::TakeBack => take_back::ask(state, presence, player)?,
            Command::AnswerTakeBack { agree } => take_back::answer(state, player, *agree)?,
            Command::Start => host()?.start(&self.shuffler)?,
            Command::EndMatch => host()?.end_match(),
            Command::Configure(change) => host()?.configure(change)?,
            Command::AddAi { seat, level } => host()?.add_ai(*seat, *level)?,
            Command::ShuffleSeats => host()?.shuffle_seats()?,
            Command::Give { seat, player } => host()?.give_seat(*seat, player, now)?,
            Command::DeclineSeat { player } => host()?.decline_seat(player)?,
            Command::DeclineSlowPace => host()?.decline_slow_pace(),
            Command::GiveHost { player } => host()?.give_host(player)?,
            Command::Remove { player } => host()?.remove(player)?,
            _ => return Err(Refusal::new(Code::BadMessage, "you have said hello already")),
        };
        Ok(CommandOutcome::commit_if_any(changes.into(), state))
    }

    /// The checkpoint to store with `entry`, if it needs one. It drops the receipts of spectators who left long ago.
    pub fn checkpoint_for(&mut self, entry: &Entry, now: Instant) -> Option<Checkpoint> {
        if self.state.needs_checkpoint(entry) {
            let away_since = |player: &PlayerId| self.presence.away_since(player);
            self.state.retain_receipts(|player| away_since(player).is_none_or(|since| now < since + RECEIPTS_KEPT));
        }
        self.state.checkpoint_for(entry)
    }

    /// Takes in an entry that has been committed.
    pub fn apply(&mut self, entry: &Entry, now: Instant) {
        let before = TurnClock::basis(&self.state);
        self.state.apply(entry);
        if TurnClock::basis(&self.state) != before {
            self.clock.begin_turn(&self.state, entry, now);
        }
        self.nudges.record(entry, now);
    }

    // Coming and going.

    /// Lets a socket of `participant` in.
    pub fn join(&mut self, participant: &Participant, now: Instant) -> Result<(), Refusal> {
        let was_empty = self.empty_since().is_some();
        self.presence.join(self.state.roster(), participant, now)?;
        if was_empty {
            self.clock.restart(now);
        }
        Ok(())
    }

    /// Takes in that a socket of `player` has closed.
    pub fn leave(&mut self, player: &PlayerId, now: Instant) {
        self.presence.leave(self.state.roster(), player, now);
        self.state.trim_receipts(|player| self.presence.find(player).is_some());
        self.repeats.trim(|player| self.presence.belongs(self.state.roster(), player));
    }

    /// Whether `player` is connected, plays or is the host.
    pub fn belongs(&self, player: &PlayerId) -> bool {
        self.presence.belongs(self.state.roster(), player)
    }

    /// Since when nobody has been connected.
    pub fn empty_since(&self) -> Option<Instant> {
        self.presence.empty_since()
    }

    /// Since when the room has stood still because it is empty. A tournament's table plays on if the AI has every seat,
    /// since its round waits for it.
    pub fn idle_since(&self) -> Option<Instant> {
        let roster = self.state.roster();
        let is_all_ai = roster.duplicate().is_some() && roster.seats().all(|seat| roster.is_automatic(seat));
        let plays_on = is_all_ai && self.state.in_play().is_some() && !self.paused;
        self.empty_since().filter(|_| !plays_on)
    }

    /// The entry that brings the roster in line with who is connected, if it isn't.
    pub fn roster_sync(&self, now: Instant) -> Option<Entry> {
        RosterSync::new(&self.state, &self.presence).entry(now)
    }

    /// Takes in that the log has all that [`Room::roster_sync`] asked for.
    pub fn mark_roster_synced(&mut self) {
        self.presence.clear_abandoned();
    }

    /// The entry that sends away a player who has been deleted, if they belong here or watch a seat.
    pub fn expel(&self, player: &PlayerId) -> Option<Entry> {
        let watches = self.state.roster().watches().of(player).is_some();
        (self.belongs(player) || watches).then(|| seats::expel(&self.state, player).into())
    }

    /// The entry that carries out an organiser's `orders`, unless nothing is left to do.
    pub fn obey(&self, orders: &Orders) -> Option<Entry> {
        Some(duplicate::obey(&self.state, &self.presence, orders))
            .filter(|changes| !changes.is_empty())
            .map(Entry::from)
    }

    /// Stops showing the name of a player who has been deleted, and says whether it was on show.
    pub fn erase_name(&mut self, player: &PlayerId) -> bool {
        let was_shown = self.state.erase_name(player);
        if was_shown {
            self.deleted.insert(0, player.clone());
            self.deleted.truncate(MAX_DELETED);
        }
        was_shown
    }

    // What the room does by itself.

    /// The room's next action and its time. A room that is idle or paused has none.
    pub fn next_action(&self) -> Option<(Instant, DueAction)> {
        if self.paused || self.idle_since().is_some() {
            return None;
        }
        let host_passes_at = RosterSync::new(&self.state, &self.presence).host_passes_at();
        Schedule::new(&self.state, &self.clock, &self.ai).next(host_passes_at)
    }

    /// The entry that makes `step`, unless it turns out to change nothing.
    pub fn take_step(&mut self, step: Step) -> Option<Entry> {
        let facts = step.facts(&self.state, &mut self.ai, &self.shuffler).filter(|facts| !facts.is_empty())?;
        let mut changes = if step == Step::Shuffle { turns::rotate(&self.state, &self.presence) } else { Vec::new() };
        changes.extend(facts.into_iter().map(Change::Game));
        Some(changes.into())
    }

    /// The entry that ends the request to take a play back, once time is up or nobody is left to answer.
    pub fn close_take_back(&self) -> Entry {
        take_back::close(&self.state).into()
    }

    /// The question for the AI about `seat`'s prompt, unless it has been asked already.
    pub fn ask_ai(&mut self, seat: Seat, now: Instant) -> Option<AiQuestion> {
        self.ai.ask(&self.state, seat, now)
    }

    pub fn receive_ai_answer(&mut self, answer: &AiAnswer, now: Instant) {
        self.ai.receive(&self.state, answer, now);
    }

    /// The AI's answer for `seat` in the current turn, if it has come.
    pub fn ai_answer(&self, seat: Seat) -> Option<&AiAnswer> {
        self.ai.answer(&self.state, seat)
    }

    // Pausing.

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn pause(&mut self) {
        self.paused = true;
    }

    /// Goes on from the log as it was read again. The time that passed counts against nobody.
    pub fn resume(&mut self, state: State, now: Instant) {
        self.state = state;
        self.paused = false;
        self.clock.restart(now);
    }

    // What viewers are sent.

    /// The update for a viewer at `vantage`, with the events after `since`.
    pub fn update(&self, vantage: Vantage, since: u32, room: Option<RoomInfo>, now: Instant) -> Update {
        updates::update(&self.state, vantage, since, room, (!self.paused).then_some(&self.clock), now)
    }

    pub fn info(&self, now: Instant) -> RoomInfo {
        updates::room_info(&self.state, &self.presence, self.paused, &self.deleted, now)
    }
}
