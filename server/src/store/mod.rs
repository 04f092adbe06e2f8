//! The database. No other module has SQL.
//!
//! The SQL is what SQLite and PostgreSQL have in common: `$1`, `TEXT`, `BIGINT` and `BYTEA`.

pub mod backup;
mod connector;
mod location;
mod players;
mod plays;
mod puzzles;
mod removals;
mod retention;
mod rooms;
mod schema;
mod statement;
mod writer;

use std::{fs::File, sync::Arc};

use anyhow::{Context, ensure};
pub use connector::Durability;
use paizhuo_protocol::{Code, Refusal};
pub use plays::{Play, Start, wire_ms};
pub use removals::Removal;
pub use rooms::{Append, LogRow};
use sqlx::{AnyConnection, AnyPool};

use self::{connector::Connector, location::Location, writer::Writer};

#[derive(Clone)]
pub struct Store {
    pool: AnyPool,
    writer: Writer,
    /// Keeps a second server off the file.
    _lock: Option<Arc<File>>,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Database(String),
    #[error("it holds data that this version can't read: {0}")]
    Unreadable(String),
    /// The cause was logged when the failure began.
    #[error("the database can't be written")]
    Failing,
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
    /// Opens the database at `url` for a server, creating it or bringing it up to date.
    pub async fn open(url: &str, durability: Durability) -> Result<Store, OpenError> {
        let location = Location::parse(url)?;
        location.check_writable()?;
        let (lock, connector) = (location.lock()?, Connector::new(&location, durability));
        let opening = async {
            let mut connection = connector.connect().await.map_err(StoreError::from)?;
            let format = schema::format(&mut connection).await?;
            if (1..schema::FORMAT).contains(&format) {
                let copy = backup::before_migrating(&mut connection, &location, format).await;
                let copy = copy.context("it must be copied before it is upgraded")?;
                tracing::info!(copy = %copy.display(), from = format, to = schema::FORMAT, "upgrading the database");
            }
            schema::migrate(&mut connection, format).await?;
            anyhow::Ok(Store::over(connector, connection, Some(lock)).await?)
        };
        opening.await.map_err(|error| location.refuse(format!("{error:#}")))
    }

    /// Opens a database that a server has made, and may be running on.
    pub async fn visit(url: &str) -> Result<Store, OpenError> {
        let location = Location::parse(url)?;
        location.check_exists()?;
        let connector = Connector::new(&location, Durability::PowerCut);
        let opening = async {
            let mut connection = connector.connect().await.map_err(StoreError::from)?;
            let is_current = schema::format(&mut connection).await? == schema::FORMAT;
            ensure!(is_current, "it isn't up to date; start this version's server on it first");
            Ok(Store::over(connector, connection, None).await?)
        };
        opening.await.map_err(|error| location.refuse(error))
    }

    async fn over(connector: Connector, connection: AnyConnection, lock: Option<File>) -> Result<Store, StoreError> {
        let pool = connector.pool().await?;
        Ok(Store { pool, writer: Writer::spawn(connector, connection), _lock: lock.map(Arc::new) })
    }

    /// Fails at once while writes are failing.
    pub fn check_writable(&self) -> Result<(), StoreError> {
        self.writer.check()
    }

    /// Whether the database answers, and took its last write.
    pub async fn ping(&self) -> Result<(), StoreError> {
        self.check_writable()?;
        sqlx::query("SELECT version FROM schema_version").fetch_one(&self.pool).await?;
        Ok(())
    }

    /// Once every connection is closed, SQLite leaves the whole database in its one file.
    pub async fn close(&self) {
        self.pool.close().await;
        self.writer.close().await;
    }
}

/// The wall clock, in milliseconds since 1970.
pub fn now_ms() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}
