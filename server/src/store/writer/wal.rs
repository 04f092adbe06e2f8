//! Emptying SQLite's write-ahead log. In ordinary play SQLite keeps it short by itself, and reuses it.

use std::time::Duration;

use tokio::time::sleep;

use crate::store::{StoreError, connector::Connector};

const PAUSE: Duration = Duration::from_millis(100);

/// Copies the log into the database and cuts it to nothing. That holds up writes, so it gives way to a long read.
pub async fn truncate(connector: &Connector, tries: usize) -> Result<(), StoreError> {
    if connector.shared {
        return Ok(());
    }
    let mut connection = connector.connect().await?;
    sqlx::raw_sql("PRAGMA busy_timeout = 20").execute(&mut connection).await?;
    for _ in 0..tries {
        let is_busy: i64 = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut connection).await?;
        if is_busy == 0 {
            return Ok(());
        }
        sleep(PAUSE).await;
    }
    Err(StoreError::Database("it is busy".to_owned()))
}
