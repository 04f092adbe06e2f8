//! Issuing tile puzzles.

mod attempts;
mod calendar;
mod custom;
mod id;
mod queue;
mod results;
mod stats;
mod stopwatch;

use std::{
    net::{IpAddr, Ipv4Addr},
    time::Duration,
};

pub use attempts::check_attempt_id;
pub use calendar::{Calendar, parse_day};
pub use id::PuzzleId;
use jiff::{Timestamp, ToSpan, civil::Date};
use paizhuo_protocol::{Code, DealtPuzzle, NewPractice, Refusal, Solution};
use paizhuo_tiles::{Issued, Level};
use sha2::{Digest, Sha256};
pub use stats::streaks;
use tokio::time::sleep;

use self::{queue::DealingQueue, stopwatch::Stopwatch};
use crate::{
    background,
    limits::{KeyedGuard, KeyedMutex, Limits, address_key},
    store::{Store, StoreError, unavailable, wire_ms},
};

/// A new server waits this long before it deals puzzles in advance, to leave the CPU to players who are reconnecting.
const FIRST_PREPARATION: Duration = Duration::from_secs(20);
const PREPARE_EVERY: Duration = Duration::from_secs(3600);

pub struct Puzzles {
    store: Store,
    pub calendar: Calendar,
    secret: Vec<u8>,
    /// For today and tomorrow, which never wait behind a visitor's request.
    daily_queue: DealingQueue,
    /// For practice and the archive.
    visitor_queue: DealingQueue,
    /// For the editor, whose boards can keep the solver busy for seconds.
    custom_queue: DealingQueue,
    keep_days: u32,
    /// Requests from one address for the same puzzle wait here, so that together they take one place in a queue.
    requests: KeyedMutex<(IpAddr, String)>,
    stopwatch: Stopwatch,
}

/// A puzzle that may be played.
pub struct StoredPuzzle {
    id: PuzzleId,
    pub dealt: DealtPuzzle,
    solution: Solution,
}

fn not_found(message: impl Into<String>) -> Refusal {
    Refusal::new(Code::NotFound, message)
}

fn dealing_failed() -> Refusal {
    Refusal::new(Code::Unavailable, "dealing the puzzle failed; the server's log may say why")
}

/// The database keeps the zone, so that every server that opens it has the same days. Only `given` changes it.
async fn open_calendar(store: &Store, given: Option<Calendar>) -> Result<Calendar, StoreError> {
    let name = match given {
        Some(given) => store.replace_time_zone(given.zone_name()).await?,
        None => store.time_zone_or(Calendar::of_this_machine().zone_name()).await?,
    };
    tracing::info!(zone = name, "the daily puzzles change at midnight");
    Calendar::from_zone_name(&name)
        .ok_or_else(|| StoreError::Unreadable(format!("the time zone {name}; give --timezone")))
}

impl Puzzles {
    /// `given` is the calendar that the host asked for, if any.
    pub async fn open(store: Store, given: Option<Calendar>, keep_days: u32) -> Result<Puzzles, StoreError> {
        let calendar = open_calendar(&store, given).await?;
        let secret = store.puzzle_secret().await?;
        Ok(Puzzles {
            stopwatch: Stopwatch::new(store.is_shared()),
            store,
            calendar,
            secret,
            daily_queue: DealingQueue::new(),
            visitor_queue: DealingQueue::new(),
            custom_queue: DealingQueue::new(),
            keep_days,
            requests: KeyedMutex::new(),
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
        let today = self.calendar.day_at(now);
        let earliest = self.calendar.earliest();
        match day.unwrap_or(today) {
            day if day > today => {
                Err(not_found(format!("the puzzles and deals of {day} aren't out yet; today is {today}")))
            }
            day if day < earliest => Err(not_found(format!("the archive goes back a year, to {earliest}"))),
            day => Ok((day, wire_ms(self.calendar.ms_to_next(now)))),
        }
    }

    /// The puzzle that `typed` names. A day of the archive is dealt when it is first asked for.
    pub async fn find(&self, typed: &str, address: IpAddr, limits: &Limits) -> Result<StoredPuzzle, Refusal> {
        let unknown = || not_found("there is no such puzzle; take an id from GET /api/v1/puzzles/daily");
        let id = PuzzleId::parse(typed).ok_or_else(unknown)?;
        let today = self.calendar.today();
        let stored = if id.day() <= Some(today) { self.stored(&id).await? } else { None };
        match (stored, id) {
            (Some(found), _) => Ok(found),
            (None, PuzzleId::Practice(_) | PuzzleId::Custom(_)) => Err(unknown()),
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
            // A prank is proved unsolvable only without power-ups.
            if prank == Some(true) || no_power_ups == Some(true) {
                issued.puzzle = issued.puzzle.without_power_ups();
            }
            Ok(issued)
        };
        let turn = self.visitor_queue.turn(address).await?;
        limits.puzzles.spend(address)?;
        let id = PuzzleId::random();
        self.deal_and_store(turn, &id, layout, deal).await?;
        Ok(id)
    }

    /// Deals a daily puzzle once for all who wait for it. It counts against the limit of a `visitor` only if their
    /// request is the one that deals it.
    async fn issue(
        &self,
        day: Date,
        level: Level,
        visitor: Option<(IpAddr, &Limits)>,
    ) -> Result<StoredPuzzle, Refusal> {
        let id = PuzzleId::Daily(day, level);
        let (queue, address) = match visitor {
            Some((address, _)) => (&self.visitor_queue, address),
            None => (&self.daily_queue, Ipv4Addr::UNSPECIFIED.into()),
        };
        let _request = self.requests.lock((address_key(address), id.to_string())).await;
        if let Some(found) = self.stored(&id).await? {
            return Ok(found);
        }
        let turn = queue.turn(address).await?;
        if let Some(found) = self.stored(&id).await? {
            return Ok(found);
        }
        if let Some((_, limits)) = visitor {
            limits.puzzles.spend(address)?;
        }
        let number = (day.duration_since(Date::MIN).as_hours() / 24) as u32;
        let seed = Sha256::new().chain_update(&self.secret).chain_update(id.to_string()).finalize().into();
        self.deal_and_store(turn, &id, level, move || Ok(Issued::daily(level, number, seed))).await?;
        // Another server may have stored its deal first, and that one stands.
        self.stored(&id).await?.ok_or_else(unavailable)
    }

    /// This holds the turn and finishes even if the caller disconnects, because others may be waiting for the deal.
    async fn deal_and_store(
        &self,
        turn: [KeyedGuard; 2],
        id: &PuzzleId,
        level: Level,
        deal: impl FnOnce() -> Result<Issued, Refusal> + Send + 'static,
    ) -> Result<(), Refusal> {
        let store = self.store.clone();
        let date = id.day().map(|day| day.to_string());
        let id = id.to_string();
        let work = tokio::spawn(async move {
            let _turn = turn;
            let Issued { puzzle, solution, .. } =
                background::run("puzzles", deal).await.ok_or_else(dealing_failed)??;
            metrics::counter!("paizhuo_puzzles_total").increment(1);
            Ok(store.save_puzzle(&DealtPuzzle { id, level, date, puzzle }, &Solution { moves: solution }).await?)
        });
        work.await.map_err(|_| dealing_failed())?
    }

    async fn stored(&self, id: &PuzzleId) -> Result<Option<StoredPuzzle>, StoreError> {
        let stored = self.store.puzzle(&id.to_string()).await?;
        Ok(stored.map(|(dealt, solution)| StoredPuzzle { id: id.clone(), dealt, solution }))
    }
}
