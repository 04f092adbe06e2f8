//! Opening connections, all set up alike.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use sqlx::{AnyConnection, AnyPool, Connection, any::AnyPoolOptions};
use tokio::sync::Mutex;
use url::Url;

use super::{StoreError, file::SqliteFile};

/// How long the database has to answer. One that is frozen or cut off gives no error by itself.
const TIMEOUT: Duration = Duration::from_secs(5);

/// The write-ahead log starts afresh at 2 MiB, and is cut back if a long read or write took it past 4.
/// `secure_delete` overwrites what is deleted, so that a deleted player's name doesn't stay in the file.
const SQLITE: &str = "PRAGMA busy_timeout = 1500; PRAGMA foreign_keys = ON; PRAGMA wal_autocheckpoint = 500;
                      PRAGMA journal_size_limit = 4194304; PRAGMA secure_delete = ON";
/// The read takes the lock, which the connection then keeps until it is closed.
const LOCK_FILE: &str = "PRAGMA locking_mode = EXCLUSIVE; SELECT version FROM schema_version";
/// A server that freezes in a transaction would otherwise keep the next seq of its rooms from their next owner.
const POSTGRES: &str = "SET idle_in_transaction_session_timeout = 1500; SET lock_timeout = 2000";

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
    pub url: String,
    /// Whether it is PostgreSQL, which several servers may share.
    pub shared: bool,
    setup: [&'static str; 2],
    /// Whether readers must have the file to themselves. SQLite's connections share it through a file of 32 KiB, which
    /// a full disk has no room for.
    exclusive_readers: Arc<AtomicBool>,
    /// Held while a reader locks the file. Two that tried at once would each block the other until both gave up.
    locking: Arc<Mutex<()>>,
}

/// Fails if `work` takes longer than the database may.
pub async fn with_timeout<T, E: Into<StoreError>>(work: impl Future<Output = Result<T, E>>) -> Result<T, StoreError> {
    let silent = |_| StoreError::Database(format!("it didn't answer in {} s", TIMEOUT.as_secs()));
    tokio::time::timeout(TIMEOUT, work).await.map_err(silent)?.map_err(Into::into)
}

async fn set_up(connection: &mut AnyConnection, setup: [&'static str; 2]) -> Result<(), sqlx::Error> {
    for statements in setup {
        sqlx::raw_sql(statements).execute(&mut *connection).await?;
    }
    Ok(())
}

impl Connector {
    pub fn sqlite(file: &SqliteFile, durability: Durability) -> Connector {
        let syncing = match durability {
            // On macOS a plain sync stops at the drive's cache.
            Durability::PowerCut => "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON",
            Durability::Crash => "PRAGMA synchronous = NORMAL; PRAGMA checkpoint_fullfsync = ON",
        };
        Connector::new(file.url(), false, [SQLITE, syncing])
    }

    pub fn postgres(url: &Url) -> Connector {
        // The host may have asked for more, such as waiting for a standby.
        let syncing =
            "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";
        Connector::new(url.to_string(), true, [POSTGRES, syncing])
    }

    fn new(url: String, shared: bool, setup: [&'static str; 2]) -> Connector {
        sqlx::any::install_default_drivers();
        Connector { url, shared, setup, exclusive_readers: Arc::default(), locking: Arc::default() }
    }

    /// One outside the pool, which would retry a failure and hide its cause.
    pub async fn connect(&self) -> Result<AnyConnection, StoreError> {
        with_timeout(async {
            let mut connection = AnyConnection::connect(&self.url).await?;
            set_up(&mut connection, self.setup).await?;
            self.exclusive_readers.store(false, Ordering::Relaxed);
            Ok::<_, sqlx::Error>(connection)
        })
        .await
    }

    /// A connection to read an SQLite file with, even if the disk is full. Later pools then do as it does.
    pub async fn connect_to_read(&self) -> Result<AnyConnection, StoreError> {
        if let Ok(connection) = self.connect().await {
            return Ok(connection);
        }
        self.exclusive_readers.store(true, Ordering::Relaxed);
        let mut connection = AnyConnection::connect(&self.url).await?;
        set_up(&mut connection, [SQLITE, LOCK_FILE]).await?;
        Ok(connection)
    }

    /// Connections that are opened as they are needed.
    pub fn pool(&self, size: u32) -> Result<AnyPool, StoreError> {
        let options = AnyPoolOptions::new().max_connections(size).acquire_timeout(TIMEOUT);
        // A restart of PostgreSQL leaves dead connections behind.
        let options = options.test_before_acquire(self.shared);
        // An outage is logged once, and not by everyone who waits.
        let options = options.acquire_slow_threshold(2 * TIMEOUT);
        let was_exclusive = self.exclusive_readers.load(Ordering::Relaxed);
        let connector = self.clone();
        let options = options.after_connect(move |connection, _| Box::pin(connector.clone().set_up_reader(connection)));
        // A connection that has locked the file is closed after use, which lets the next one in.
        let options = options.after_release(move |connection, _| {
            let mode = sqlx::query_scalar::<_, String>("PRAGMA locking_mode");
            Box::pin(async move { Ok(!was_exclusive || mode.fetch_one(connection).await? == "normal") })
        });
        Ok(options.connect_lazy(&self.url)?)
    }

    async fn set_up_reader(self, connection: &mut AnyConnection) -> Result<(), sqlx::Error> {
        if !self.exclusive_readers.load(Ordering::Relaxed) {
            return set_up(connection, self.setup).await;
        }
        let _locking = self.locking.lock().await;
        set_up(connection, [SQLITE, LOCK_FILE]).await
    }
}
