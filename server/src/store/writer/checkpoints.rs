//! Copying SQLite's write-ahead log into the database on a connection of its own, so that no move waits for it.

use std::time::Duration;

use sqlx::AnyConnection;
use tokio::{sync::mpsc, time::sleep};

use crate::store::{StoreError, connector::Connector};

/// A write changes about one page. SQLite does the job itself, on the write path, only if this falls far behind.
const WRITES: usize = 10_000;
/// The log starts afresh only after a pass during which nothing was committed. Each is shorter than the last.
const PASSES: usize = 3;
const EMPTYING_TRIES: usize = 20;
const EMPTYING_PAUSE: Duration = Duration::from_millis(100);

pub struct Checkpoints {
    due: mpsc::Sender<()>,
    writes: usize,
}

impl Checkpoints {
    pub fn spawn(connector: Connector) -> Checkpoints {
        let (due, mut calls) = mpsc::channel(1);
        tokio::spawn(async move {
            while calls.recv().await.is_some() {
                if let Err(error) = checkpoint(&connector).await {
                    tracing::warn!(%error, "can't copy the write-ahead log into the database");
                }
            }
        });
        Checkpoints { due, writes: 0 }
    }

    pub fn count(&mut self, writes: usize) {
        self.writes += writes;
        if self.writes >= WRITES {
            self.writes = 0;
            let _ = self.due.try_send(());
        }
    }
}

/// Cuts the log to nothing. That holds up writes, so it gives way to a long read, and tries again.
pub async fn empty_log(connector: &Connector) -> Result<(), StoreError> {
    let mut connection = checkpoint(connector).await?;
    sqlx::raw_sql("PRAGMA busy_timeout = 20").execute(&mut connection).await?;
    for _ in 0..EMPTYING_TRIES {
        let is_busy: i64 = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut connection).await?;
        if is_busy == 0 {
            return Ok(());
        }
        sleep(EMPTYING_PAUSE).await;
    }
    Err(StoreError::Database("it is busy".to_owned()))
}

async fn checkpoint(connector: &Connector) -> Result<AnyConnection, StoreError> {
    let mut connection = connector.connect().await?;
    for _ in 0..PASSES {
        sqlx::raw_sql("PRAGMA wal_checkpoint(PASSIVE)").execute(&mut connection).await?;
    }
    Ok(connection)
}
