//! The database. No other module has SQL.
//!
//! The SQL is what SQLite and PostgreSQL have in common: `$1`, `TEXT`, `BIGINT` and `BYTEA`.

mod location;
mod players;
mod plays;
mod puzzles;
mod rooms;
mod schema;
mod writer;

use std::time::Duration;

use paizhuo_protocol::{Code, Refusal};
pub use plays::{Play, Start, wire_ms};
pub use rooms::{Append, LogRow};
use sqlx::{AnyConnection, AnyPool, Connection, any::AnyPoolOptions};

use self::{location::Location, writer::Writer};

const CONNECTIONS: u32 = 4;
const PATIENCE: Duration = Duration::from_secs(5);

/// `FULL` syncs each commit to the disk, so that a move survives a power cut and not only a crash.
const SQLITE_SETUP: &str = "PRAGMA busy_timeout = 2000; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON";

#[derive(Clone)]
pub struct Store {
    pool: AnyPool,
    writer: Writer,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Database(String),
    #[error("it holds data that this version can't read: {0}")]
    Unreadable(String),
    #[error("the server is stopping")]
    Closed,
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        let cause = error.as_database_error().map(|error| error.message().to_owned());
        StoreError::Database(cause.unwrap_or_else(|| error.to_string()))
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
        tracing::error!(%error, "the database failed");
        unavailable()
    }
}

/// What a client is told while the database fails.
pub fn unavailable() -> Refusal {
    Refusal::new(Code::Unavailable, "the server can't reach its database; nothing is lost, so send this again shortly")
}

/// Why a database can't be used, in one line for the host.
#[derive(Debug, thiserror::Error)]
#[error("can't use the database {place}: {why}")]
pub struct OpenError {
    place: String,
    why: String,
}

impl Store {
    /// Opens the database at `url`, creating it or bringing it up to date.
    pub async fn open(url: &str) -> Result<Store, OpenError> {
        let location = Location::parse(url)?;
        location.check_writable()?;
        Store::connect(&location).await.map_err(|error| location.refuse(error))
    }

    async fn connect(location: &Location) -> Result<Store, StoreError> {
        sqlx::any::install_default_drivers();
        // Outside the pool, which would retry a failure and hide its cause.
        let mut first = AnyConnection::connect(&location.url()).await?;
        schema::migrate(&mut first).await?;
        first.close().await?;
        let pool = AnyPoolOptions::new()
            .max_connections(CONNECTIONS)
            .acquire_timeout(PATIENCE)
            .test_before_acquire(false)
            .after_connect(|connection, _| {
                Box::pin(async move { sqlx::raw_sql(SQLITE_SETUP).execute(connection).await.map(drop) })
            })
            .connect(&location.url())
            .await?;
        Ok(Store { writer: Writer::spawn(pool.clone()), pool })
    }

    /// Whether the database answers.
    pub async fn ping(&self) -> Result<(), StoreError> {
        sqlx::query("SELECT version FROM schema_version").fetch_one(&self.pool).await?;
        Ok(())
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}

/// The wall clock, in milliseconds since 1970.
pub fn now_ms() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}
