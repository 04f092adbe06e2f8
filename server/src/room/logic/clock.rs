//! When the current turn began, and the pauses and deadlines that count from then.

use std::time::Duration;

use paizhuo_protocol::{Pace, Settings};
use paizhuo_shengji::{Dealing, Fact, Waiting};
use tokio::time::Instant;

use super::{
    commands::take_back,
    state::{Entry, State},
};

/// How long the others have to agree to a take-back, at any pace.
const TIME_TO_AGREE: Duration = Duration::from_secs(10);

/// How long each pause lasts at a room's pace.
pub struct Pauses {
    /// Between two dealt cards.
    pub card: Duration,
    /// The closing window after the deal.
    pub window: Duration,
    /// Before the AI answers.
    pub answer: Duration,
    /// Added to that after a trick, and before a hand that nobody declared in is dealt again.
    pub trick: Duration,
    /// After a hand, when there is no player to say `ready`.
    pub score: Duration,
    /// At least this long from a play that may be taken back to the AI's next lead, which ends that chance.
    pub take_back: Duration,
}

impl Pauses {
    pub fn of(settings: &Settings) -> Pauses {
        let [card, window, answer, trick, score, take_back] = match settings.pace {
            Pace::Lockstep => [0; 6],
            Pace::Brisk => [40, 3000, 250, 750, 3000, 2500],
            Pace::Slow if settings.rules.decks == 1 => [300, 12000, 1500, 2500, 12000, 8000],
            Pace::Slow if settings.rules.decks > 2 => [140, 12000, 1500, 2500, 12000, 8000],
            Pace::Slow => [200, 12000, 1500, 2500, 12000, 8000],
            _ if settings.rules.decks == 1 => [150, 6000, 700, 700, 7000, 4000],
            _ if settings.rules.decks > 2 => [70, 6000, 700, 700, 7000, 4000],
            _ => [100, 6000, 700, 700, 7000, 4000],
        }
        .map(Duration::from_millis);
        Pauses { card, window, answer, trick, score, take_back }
    }
}

pub struct TurnClock {
    began: Instant,
    /// If so, the AI waits longer, because people are still looking at the trick.
    trick_just_won: bool,
    /// The AI leads no sooner, so that a player has the time to ask for a take-back.
    earliest_lead: Instant,
    /// Whether no turn has passed since the hand was set up, or since somebody came to the empty room.
    is_first_sight: bool,
}

impl TurnClock {
    pub fn new(now: Instant) -> TurnClock {
        TurnClock { began: now, trick_just_won: false, earliest_lead: now, is_first_sight: true }
    }

    /// What the clock depends on. An entry that changes any of it calls for [`TurnClock::begin_turn`].
    pub fn basis(state: &State) -> (Option<u32>, u32, bool, bool) {
        let turn = state.table().map(|table| table.turn());
        (turn, state.settings().turn_seconds, state.roster().is_on_hold(), state.take_backs().open().is_some())
    }

    /// `state` is the room after `entry`.
    pub fn begin_turn(&mut self, state: &State, entry: &Entry, now: Instant) {
        self.began = now;
        self.is_first_sight = entry.facts().any(|fact| matches!(fact, Fact::Opened(_)));
        self.trick_just_won = entry.facts().any(|fact| matches!(fact, Fact::TrickWon(..)));
        if entry.facts().any(|fact| matches!(*fact, Fact::Played(seat, _) if take_back::check(state, seat).is_ok())) {
            self.earliest_lead = now + Pauses::of(state.settings()).take_back;
        }
    }

    /// Gives the same turn its whole time again.
    pub fn restart(&mut self, now: Instant) {
        self.began = now;
        self.is_first_sight = true;
    }

    pub fn began(&self) -> Instant {
        self.began
    }

    /// When a running deal goes on.
    pub fn deal_goes_on_at(&self, state: &State) -> Instant {
        self.deal_waits_until(state).unwrap_or(self.began)
    }

    /// A tryout that opens in mid-deal, where a player could declare, gives them until this time to.
    pub fn deal_waits_until(&self, state: &State) -> Option<Instant> {
        let (roster, table) = (state.roster(), state.table()?);
        let could_declare = |seat| {
            !roster.is_automatic(seat)
                && table.prompt(seat, Dealing::Timed).is_some_and(|asked| asked.options.len() > 1)
        };
        let waits = self.is_first_sight
            && roster.tryout().is_some()
            && !roster.is_on_hold()
            && state.deal_is_running()
            && matches!(table.advance()[..], [Fact::Dealt(..)])
            && roster.seats().any(could_declare);
        waits.then(|| self.began + 2 * Pauses::of(state.settings()).window)
    }

    /// When the server moves for a seat that it plays.
    pub fn automatic_move_at(&self, state: &State) -> Instant {
        let pauses = Pauses::of(state.settings());
        let at = self.began + pauses.answer;
        if self.trick_just_won { self.earliest_lead.max(at + pauses.trick) } else { at }
    }

    /// When silence ends the open request to take a play back.
    pub fn take_back_ends(&self) -> Instant {
        self.began + TIME_TO_AGREE
    }

    /// When the server moves for a player who hasn't, if the room has a clock. The closing window has its own.
    pub fn turn_ends(&self, state: &State) -> Option<Instant> {
        let seconds = state.settings().turn_seconds;
        let runs = seconds > 0 && !state.roster().is_on_hold() && self.window_ends(state).is_none();
        runs.then(|| self.began + Duration::from_secs(seconds.into()))
    }

    /// When the closing window after the deal ends, if it is open and timed.
    pub fn window_ends(&self, state: &State) -> Option<Instant> {
        let is_open = state.table()?.waiting() == Waiting::Window;
        let is_timed = is_open && state.dealing() == Dealing::Timed && !state.roster().is_on_hold();
        is_timed.then(|| self.began + Pauses::of(state.settings()).window)
    }

    /// When the clock that everyone can see runs out, if one is running.
    pub fn shown_deadline(&self, state: &State) -> Option<Instant> {
        state.taking_moves()?;
        let roster = state.roster();
        let awaits_player = || roster.seats().any(|seat| state.awaits(seat) && !roster.is_automatic(seat));
        let to_declare = self.window_ends(state).or_else(|| self.deal_waits_until(state));
        to_declare.or_else(|| self.turn_ends(state).filter(|_| awaits_player()))
    }
}
