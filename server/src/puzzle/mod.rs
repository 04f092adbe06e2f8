//! Issuing tile puzzles.

mod calendar;
mod id;
mod results;
mod stats;
mod workshop;

use std::time::Duration;

pub use calendar::{Calendar, parse_day};
pub use id::PuzzleId;
use jiff::{Timestamp, ToSpan, civil::Date};
use paizhuo_protocol::{Code, DealtPuzzle, NewPractice, Refusal, Solution};
use paizhuo_tiles::{Issued, Level};
use sha2::{Digest, Sha256};
use tokio::time::sleep;

use self::workshop::Workshop;
use crate::{
    limits::WAITING_PUZZLES,
    store::{Store, StoreError, unavailable, wire_ms},
};

/// After a start, the players who are reconnecting come first. Until then, a puzzle is dealt when it is asked for.
const FIRST_PREPARATION: Duration = Duration::from_secs(20);
const PREPARE_EVERY: Duration = Duration::from_secs(3600);

pub struct Puzzles {
    store: Store,
    pub calendar: Calendar,
    secret: Vec<u8>,
    /// For today and tomorrow, which never wait behind a visitor's request.
    own: Workshop,
    /// For practice and the archive.
    visitors: Workshop,
}

/// A puzzle that may be played.
pub struct Found {
    id: PuzzleId,
    pub dealt: DealtPuzzle,
    solution: Solution,
}

fn not_found(message: impl Into<String>) -> Refusal {
    Refusal::new(Code::NotFound, message)
}

impl Puzzles {
    /// `given` is the calendar that the host asked for, if any.
    pub async fn open(store: Store, given: Option<Calendar>) -> Result<Puzzles, StoreError> {
        let calendar = Calendar::open(&store, given).await?;
        let secret = store.puzzle_secret().await?;
        Ok(Puzzles {
            store,
            calendar,
            secret,
            own: Workshop::new(u16::MAX.into()),
            visitors: Workshop::new(WAITING_PUZZLES),
        })
    }

    /// Keeps today's and tomorrow's puzzles dealt, so that nobody waits at midnight. It never returns.
    pub async fn prepare(&self) {
        sleep(FIRST_PREPARATION).await;
        loop {
            let today = self.calendar.today();
            for day in [today, today.saturating_add(1.day())] {
                for &level in Level::ALL {
                    if let Err(refusal) = self.issue(day, level, &self.own).await {
                        tracing::warn!(%day, %refusal, "can't prepare a puzzle; it is dealt when someone asks");
                    }
                }
            }
            sleep(PREPARE_EVERY).await;
        }
    }

    /// `day`, or else today, if its puzzles are out, with the time until the next ones are.
    pub fn open_day(&self, day: Option<Date>) -> Result<(Date, u32), Refusal> {
        let now = Timestamp::now();
        let (today, earliest) = (self.calendar.day_at(now), self.calendar.earliest());
        match day.unwrap_or(today) {
            day if day > today => Err(not_found(format!("the puzzles of {day} aren't out yet; today is {today}"))),
            day if day < earliest => Err(not_found(format!("the archive goes back a year, to {earliest}"))),
            day => Ok((day, wire_ms(self.calendar.ms_to_next(now)))),
        }
    }

    /// The puzzle that `typed` names. A day of the archive is dealt when it is first asked for, if `may_deal`.
    pub async fn find(&self, typed: &str, may_deal: impl FnOnce() -> Result<(), Refusal>) -> Result<Found, Refusal> {
        let unknown = || not_found("there is no such puzzle; take an id from GET /api/v1/puzzles/daily");
        let id = PuzzleId::parse(typed).ok_or_else(unknown)?;
        let today = self.calendar.today();
        let stored = if id.day() <= Some(today) { self.stored(&id).await? } else { None };
        match (stored, id) {
            (Some(found), _) => Ok(found),
            (None, PuzzleId::Practice(_)) => Err(unknown()),
            (None, PuzzleId::Daily(day, level)) if day == today => self.issue(day, level, &self.own).await,
            (None, PuzzleId::Daily(day, level)) => {
                self.open_day(Some(day))?;
                may_deal()?;
                self.issue(day, level, &self.visitors).await
            }
        }
    }

    pub async fn practice(&self, wanted: NewPractice) -> Result<PuzzleId, Refusal> {
        let NewPractice { layout, kinds, prank, no_power_ups } = wanted;
        let deal = if prank == Some(true) { Issued::prank } else { Issued::practice };
        let issued = self.visitors.turn().await?.run(move || deal(layout, kinds, rand::random())).await?;
        let mut issued = issued.map_err(|why| Refusal::new(Code::BadMessage, why.to_string()))?;
        // A prank's proof covers only picks.
        if prank == Some(true) || no_power_ups == Some(true) {
            issued.puzzle = issued.puzzle.without_power_ups();
        }
        let id = PuzzleId::random();
        self.keep(&id, layout, issued).await?;
        Ok(id)
    }

    async fn issue(&self, day: Date, level: Level, workshop: &Workshop) -> Result<Found, Refusal> {
        let (id, turn) = (PuzzleId::Daily(day, level), workshop.turn().await?);
        if let Some(found) = self.stored(&id).await? {
            return Ok(found);
        }
        let number = (day.duration_since(Date::MIN).as_hours() / 24) as u32;
        let seed = Sha256::new().chain_update(&self.secret).chain_update(id.to_string()).finalize().into();
        self.keep(&id, level, turn.run(move || Issued::daily(level, number, seed)).await?).await?;
        // Another server may have stored its deal first, and that one stands.
        self.stored(&id).await?.ok_or_else(unavailable)
    }

    async fn keep(&self, id: &PuzzleId, level: Level, issued: Issued) -> Result<(), StoreError> {
        let date = id.day().map(|day| day.to_string());
        let dealt = DealtPuzzle { id: id.to_string(), level, date, puzzle: issued.puzzle };
        self.store.keep_puzzle(&dealt, &Solution { moves: issued.solution }).await
    }

    async fn stored(&self, id: &PuzzleId) -> Result<Option<Found>, StoreError> {
        let stored = self.store.puzzle(&id.to_string()).await?;
        Ok(stored.map(|(dealt, solution)| Found { id: id.clone(), dealt, solution }))
    }
}
