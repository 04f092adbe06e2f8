//! Opening connections, all set up alike.

use std::time::Duration;

use sqlx::{AnyConnection, AnyPool, Connection, any::AnyPoolOptions};

use super::location::Location;

const READERS: u32 = 4;
const PATIENCE: Duration = Duration::from_secs(5);

const SETUP: &str = "PRAGMA busy_timeout = 1500; PRAGMA foreign_keys = ON; PRAGMA wal_autocheckpoint = 16000;
                     PRAGMA journal_size_limit = 80000000";

/// What a commit survives.
#[derive(Clone, Copy)]
pub enum Durability {
    /// Each one is synced to the disk.
    PowerCut,
    /// The system is left to write it. A power cut may take the last few, and breaks nothing else.
    Crash,
}

#[derive(Clone)]
pub struct Connector {
    url: String,
    durability: Durability,
}

impl Connector {
    pub fn new(location: &Location, durability: Durability) -> Connector {
        sqlx::any::install_default_drivers();
        Connector { url: location.url(), durability }
    }

    /// One outside the pool, which would retry a failure and hide its cause.
    pub async fn connect(&self) -> Result<AnyConnection, sqlx::Error> {
        let mut connection = AnyConnection::connect(&self.url).await?;
        sqlx::raw_sql(SETUP).execute(&mut connection).await?;
        let syncing = match self.durability {
            // On macOS a plain sync stops at the drive's cache.
            Durability::PowerCut => "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON",
            Durability::Crash => "PRAGMA synchronous = NORMAL; PRAGMA checkpoint_fullfsync = ON",
        };
        sqlx::raw_sql(syncing).execute(&mut connection).await?;
        Ok(connection)
    }

    /// The connections that read.
    pub async fn pool(&self) -> Result<AnyPool, sqlx::Error> {
        let options = AnyPoolOptions::new().max_connections(READERS).acquire_timeout(PATIENCE);
        let options = options.test_before_acquire(false).after_connect(|connection, _| {
            Box::pin(async move { sqlx::raw_sql(SETUP).execute(connection).await.map(drop) })
        });
        options.connect(&self.url).await
    }
}
