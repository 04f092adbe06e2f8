//! Issuing tile puzzles.

mod calendar;
mod id;
mod results;
mod stats;
mod stopwatch;
mod workshop;

use std::{
    net::{IpAddr, Ipv4Addr},
    time::Duration,
};

pub use calendar::{Calendar, parse_day};
pub use id::PuzzleId;
use jiff::{Timestamp, ToSpan, civil::Date};
use paizhuo_protocol::{Code, DealtPuzzle, NewPractice, Refusal, Solution};
use paizhuo_tiles::{Issued, Level};
use sha2::{Digest, Sha256};
use tokio::time::sleep;

use self::{stopwatch::Stopwatch, workshop::Workshop};
use crate::{
    background,
    limits::{KeyedGuard, KeyedMutex, Limits, address_key},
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
    /// Those at one address who want the same puzzle take one place in a queue between them.
    asking: KeyedMutex<(IpAddr, String)>,
    stopwatch: Stopwatch,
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
            stopwatch: Stopwatch::new(store.is_shared()),
            store,
            calendar,
            secret,
            own: Workshop::new(),
            visitors: Workshop::new(),
            asking: KeyedMutex::new(),
        })
    }

    /// Keeps today's and tomorrow's puzzles dealt, so that nobody waits at midnight. It never returns.
    pub async fn prepare(&self) {
        sleep(FIRST_PREPARATION).await;
        loop {
            let today = self.calendar.today();
            for day in [today, today.saturating_add(1.day())] {
                for &level in Level::ALL {
                    if let Err(refusal) = self.issue(day, level, None).await {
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

    /// The puzzle that `typed` names. A day of the archive is dealt when it is first asked for.
    pub async fn find(&self, typed: &str, address: IpAddr, limits: &Limits) -> Result<Found, Refusal> {
        let unknown = || not_found("there is no such puzzle; take an id from GET /api/v1/puzzles/daily");
        let id = PuzzleId::parse(typed).ok_or_else(unknown)?;
        let today = self.calendar.today();
        let stored = if id.day() <= Some(today) { self.stored(&id).await? } else { None };
        match (stored, id) {
            (Some(found), _) => Ok(found),
            (None, PuzzleId::Practice(_)) => Err(unknown()),
            (None, PuzzleId::Daily(day, level)) if day == today => self.issue(day, level, None).await,
            (None, PuzzleId::Daily(day, level)) => {
                self.open_day(Some(day))?;
                self.issue(day, level, Some((address, limits))).await
            }
        }
    }

    pub async fn practice(&self, wanted: NewPractice, address: IpAddr, limits: &Limits) -> Result<PuzzleId, Refusal> {
        let NewPractice { layout, kinds, prank, no_power_ups } = wanted;
        let deal = move || {
            let deal = if prank == Some(true) { Issued::prank } else { Issued::practice };
            let issued = deal(layout, kinds, rand::random());
            let mut issued = issued.map_err(|why| Refusal::new(Code::BadMessage, why.to_string()))?;
            // A prank's proof covers only picks.
            if prank == Some(true) || no_power_ups == Some(true) {
                issued.puzzle = issued.puzzle.without_power_ups();
            }
            Ok(issued)
        };
        let turn = self.visitors.turn(address).await?;
        limits.puzzles.spend(address)?;
        let id = PuzzleId::random();
        self.deal_and_keep(turn, &id, layout, deal).await?;
        Ok(id)
    }

    /// Deals a daily puzzle once for all who wait for it. A `visitor` pays only if it is dealt in their turn.
    async fn issue(&self, day: Date, level: Level, visitor: Option<(IpAddr, &Limits)>) -> Result<Found, Refusal> {
        let id = PuzzleId::Daily(day, level);
        let (workshop, address) = match visitor {
            Some((address, _)) => (&self.visitors, address),
            None => (&self.own, Ipv4Addr::UNSPECIFIED.into()),
        };
        let _asking = self.asking.lock((address_key(address), id.to_string())).await;
        if let Some(found) = self.stored(&id).await? {
            return Ok(found);
        }
        let turn = workshop.turn(address).await?;
        if let Some(found) = self.stored(&id).await? {
            return Ok(found);
        }
        if let Some((_, limits)) = visitor {
            limits.puzzles.spend(address)?;
        }
        let number = (day.duration_since(Date::MIN).as_hours() / 24) as u32;
        let seed = Sha256::new().chain_update(&self.secret).chain_update(id.to_string()).finalize().into();
        self.deal_and_keep(turn, &id, level, move || Ok(Issued::daily(level, number, seed))).await?;
        // Another server may have stored its deal first, and that one stands.
        self.stored(&id).await?.ok_or_else(unavailable)
    }

    /// It keeps the turn and goes on to the end even if the caller hangs up, since others may be waiting for this deal.
    async fn deal_and_keep(
        &self,
        turn: [KeyedGuard; 2],
        id: &PuzzleId,
        level: Level,
        deal: impl FnOnce() -> Result<Issued, Refusal> + Send + 'static,
    ) -> Result<(), Refusal> {
        let failed = || Refusal::new(Code::Unavailable, "dealing the puzzle failed; the server's log may say why");
        let store = self.store.clone();
        let date = id.day().map(|day| day.to_string());
        let id = id.to_string();
        let work = tokio::spawn(async move {
            let _turn = turn;
            let Issued { puzzle, solution, .. } = background::run("puzzles", deal).await.ok_or_else(failed)??;
            metrics::counter!("paizhuo_puzzles_total").increment(1);
            Ok(store.keep_puzzle(&DealtPuzzle { id, level, date, puzzle }, &Solution { moves: solution }).await?)
        });
        work.await.map_err(|_| failed())?
    }

    async fn stored(&self, id: &PuzzleId) -> Result<Option<Found>, StoreError> {
        let stored = self.store.puzzle(&id.to_string()).await?;
        Ok(stored.map(|(dealt, solution)| Found { id: id.clone(), dealt, solution }))
    }
}
