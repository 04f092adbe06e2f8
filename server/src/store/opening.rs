//! Opening a database, for a server or for a command beside it.

use std::sync::Arc;

use anyhow::{Context, ensure};
use sqlx::{AnyConnection, Connection};

use super::{
    Durability, OpenError, Store, StoreError, backup, claims::ServerIdentity, connector::Connector, file::SqliteFile,
    location::Location, lock::Lock, schema, writer::Writer,
};

const SQLITE_READERS: u32 = 4;
/// Claims go through these too, and each waits for the disk.
const POSTGRES_READERS: u32 = 8;
const LIST_READERS: u32 = 3;

/// More than one, because a connection that was cut off stays in the pool until the system gives up on it.
const HEALTH_READERS: u32 = 3;

fn connector(location: &Location, durability: Durability) -> Connector {
    match location {
        Location::Sqlite(file) => Connector::sqlite(file, durability),
        Location::Postgres(url) => Connector::postgres(url),
    }
}

/// A connection to a file that is up to date. The caller has its lock.
pub(super) async fn connect_and_upgrade(file: &SqliteFile, connector: &Connector) -> anyhow::Result<AnyConnection> {
    let mut connection = connector.connect().await?;
    let format = schema::format(&mut connection).await?;
    let mut copy = None;
    if (1..schema::FORMAT).contains(&format) {
        let made = backup::before_migrating(&mut connection, file, format).await;
        let copy = copy.insert(made.context("it must be copied before it is upgraded")?);
        tracing::info!(copy = %copy.display(), from = format, to = schema::FORMAT, "upgrading the database");
    }
    if let Err(error) = schema::migrate(&mut connection).await {
        // Nothing has changed, and a server that keeps restarting must not fill the disk with copies.
        if schema::format(&mut connection).await.is_ok_and(|now| now == format) {
            copy.into_iter().for_each(|copy| drop(std::fs::remove_file(copy)));
        }
        return Err(error.into());
    }
    Ok(connection)
}

/// The same, but a file that is up to date and can only be read is no failure: the inner error says why.
async fn try_connect_to_write(
    file: &SqliteFile,
    connector: &Connector,
) -> anyhow::Result<Result<AnyConnection, StoreError>> {
    let cause = match connect_and_upgrade(file, connector).await {
        Ok(connection) => return Ok(Ok(connection)),
        Err(cause) => cause,
    };
    let format = async {
        let mut connection = connector.connect_to_read().await?;
        let format = schema::format(&mut connection).await;
        connection.close().await?;
        format
    };
    match format.await {
        Ok(schema::FORMAT) => Ok(Err(StoreError::Database(format!("{cause:#}")))),
        _ => Err(cause),
    }
}

impl Store {
    /// Opens the database at `url` for a server, creating it or bringing it up to date.
    pub async fn open(url: &str, durability: Durability) -> Result<Store, OpenError> {
        let location = Location::parse(url)?;
        let lock = match &location {
            Location::Sqlite(file) => Some(file.check_writable().and_then(|()| file.lock())?),
            // PostgreSQL would keep commits in its own memory, so that its crash took back moves that rooms have applied.
            Location::Postgres(_) if matches!(durability, Durability::Crash) => {
                return Err(location.error("--no-sync is only for SQLite"));
            }
            Location::Postgres(_) => None,
        };
        let connector = connector(&location, durability);
        let opening = async {
            let connection = match &location {
                Location::Sqlite(file) => try_connect_to_write(file, &connector).await?,
                Location::Postgres(_) => {
                    let mut connection = connector.connect().await?;
                    Ok(schema::migrate(&mut connection).await.map(|()| connection)?)
                }
            };
            anyhow::Ok(Store::new(connector, connection, lock)?)
        };
        opening.await.map_err(|error| location.error(format!("{error:#}")))
    }

    /// Opens a database that a server has made, and may be running on.
    pub async fn open_existing(url: &str) -> Result<Store, OpenError> {
        let location = Location::parse(url)?;
        if let Location::Sqlite(file) = &location {
            file.check_exists()?;
        }
        let connector = connector(&location, Durability::PowerCut);
        let opening = async {
            let mut connection = connector.connect().await?;
            let is_current = schema::format(&mut connection).await? == schema::FORMAT;
            ensure!(is_current, "it isn't up to date; start this version's server on it first");
            Ok(Store::new(connector, Ok(connection), None)?)
        };
        opening.await.map_err(|error| location.error(error))
    }

    fn new(
        connector: Connector,
        connection: Result<AnyConnection, StoreError>,
        lock: Option<Lock>,
    ) -> Result<Store, StoreError> {
        Ok(Store {
            pool: connector.pool(if connector.shared { POSTGRES_READERS } else { SQLITE_READERS })?,
            lists: connector.pool(LIST_READERS)?,
            health: connector.pool(HEALTH_READERS)?,
            identity: connector.shared.then(|| Arc::new(ServerIdentity::new(&connector))),
            writer: Writer::spawn(connector, connection),
            _lock: lock.map(Arc::new),
        })
    }
}
