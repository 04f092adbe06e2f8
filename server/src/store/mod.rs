//! The database. No other module has SQL.
//!
//! The SQL is what SQLite and PostgreSQL have in common: `$1`, `TEXT`, `BIGINT` and `BYTEA`.

mod attempts;
pub mod backup;
mod chat;
mod claims;
mod connector;
mod daily;
mod duplicate;
mod erasure;
mod file;
mod groups;
mod hands;
mod leaderboard;
mod listings;
mod location;
mod lock;
mod matches;
mod opening;
mod player_record;
mod players;
mod plays;
mod postgres_url;
mod puzzles;
mod recovery;
mod removals;
mod retention;
mod rooms;
mod schema;
mod size;
mod statement;
#[cfg(test)]
mod tests;
mod totals;
mod tournaments;
pub mod transfer;
mod writer;

use std::sync::Arc;

pub use attempts::{AttemptKey, ReportedMoves};
pub use chat::Chat;
pub use claims::Claim;
pub use connector::{Durability, with_timeout};
pub use duplicate::{
    AI_TABLE, DealSet, FixedDeal, NewTable, Orders, SeatStatus, Showing, StoredTable, TableProgress, TableSeat,
};
pub use erasure::{deleted_name, erase};
pub use groups::StoredGroup;
pub use hands::{FinishedHand, penalty_in};
pub use listings::{Listing, RENEW_LISTING_EVERY};
pub use matches::MatchProgress;
use paizhuo_protocol::{Code, Refusal};
pub use plays::{ClockReading, PuzzlePlay, PuzzleStart, UNKNOWN_TIME_MS, Win, wire_ms};
pub use removals::Removal;
pub use rooms::Append;
pub use size::{HAND_BYTES, ROW_BYTES};
use sqlx::{AnyPool, error::ErrorKind};
pub use totals::Total;
pub use tournaments::{Entry, NewRound, Score, Seating, Side, StoredRound, StoredTournament, TournamentChange};
pub use writer::LogRow;

use self::{claims::ServerIdentity, lock::Lock, writer::Writer};

#[derive(Clone)]
pub struct Store {
    /// For reads of a few rows by their key, which is all that `hello` and loading a room need.
    pool: AnyPool,
    /// For lists and searches, so that the quick reads never wait behind them.
    lists: AnyPool,
    /// For `ping` alone, so that a server that is only busy isn't taken for dead.
    health: AnyPool,
    writer: Writer,
    /// Who this server is, if others may share the database.
    identity: Option<Arc<ServerIdentity>>,
    /// Keeps a second server off the file.
    _lock: Option<Arc<Lock>>,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Database(String),
    #[error("it holds data that this version can't read: {0}")]
    Unreadable(String),
    /// A key was taken, or what a row refers to has gone.
    #[error("another writer came first")]
    Conflict,
    /// The cause was logged when the failure began.
    #[error("the database can't be written")]
    Failing,
    #[error("the server is stopping")]
    Closed,
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        match error.as_database_error().map(|error| (error.kind(), error.message())) {
            Some((ErrorKind::UniqueViolation | ErrorKind::ForeignKeyViolation, _)) => StoreError::Conflict,
            Some((_, cause)) => StoreError::Database(cause.to_owned()),
            None => StoreError::Database(postgres_url::with_advice(error.to_string())),
        }
    }
}

impl From<serde_json::Error> for StoreError {
    /// The parser's own message may quote hidden cards, so only the place is kept.
    fn from(error: serde_json::Error) -> StoreError {
        StoreError::Unreadable(format!("bad JSON at column {}", error.column()))
    }
}

impl From<StoreError> for Refusal {
    /// The host reads the cause in the log, and the client is told only to try again.
    fn from(error: StoreError) -> Refusal {
        if !matches!(error, StoreError::Failing) {
            tracing::error!(%error, "the database failed");
        }
        unavailable()
    }
}

/// What a client is told while the database fails.
pub fn unavailable() -> Refusal {
    Refusal::new(Code::Unavailable, "the server can't use its database; nothing is lost, so send this again shortly")
}

/// Why a database can't be used, in one line for the host.
#[derive(Debug, thiserror::Error)]
#[error("can't use the database {place}: {why}")]
pub struct OpenError {
    place: String,
    why: String,
}

impl Store {
    /// Fails at once while writes are failing.
    pub fn check_writable(&self) -> Result<(), StoreError> {
        self.writer.check()
    }

    /// Whether the database answers, and took its last write.
    pub async fn ping(&self) -> Result<(), StoreError> {
        self.check_writable()?;
        with_timeout(sqlx::query("SELECT version FROM schema_version").fetch_one(&self.health)).await.map(drop)
    }

    /// Once every connection is closed, SQLite leaves the whole database in its one file.
    pub async fn close(&self) {
        self.pool.close().await;
        self.lists.close().await;
        self.health.close().await;
        self.writer.close().await;
    }
}

/// The wall clock, in milliseconds since 1970.
pub fn now_ms() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}
