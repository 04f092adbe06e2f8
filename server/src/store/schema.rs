//! The tables, and how an older database is brought up to date.

use sqlx::{AnyConnection, Connection};

use super::StoreError;

/// Step N takes a database from format N to N + 1. A released step never changes.
const STEPS: [&str; 2] = [include_str!("schema/1.sql"), include_str!("schema/2.sql")];

/// The format that this version writes.
pub const FORMAT: usize = STEPS.len();

/// The database's format, which is 0 for an empty one. One that this version can't use is an error.
pub async fn format(connection: &mut AnyConnection) -> Result<usize, StoreError> {
    let tables: Vec<String> =
        sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'").fetch_all(&mut *connection).await?;
    if tables.is_empty() {
        return Ok(0);
    }
    if !["schema_version", "room_log"].iter().all(|ours| tables.iter().any(|table| table == ours)) {
        return Err(StoreError::Unreadable("its tables are another program's".to_owned()));
    }
    let stored: i64 = sqlx::query_scalar("SELECT version FROM schema_version").fetch_one(connection).await?;
    let newer = || StoreError::Unreadable(format!("its format is {stored}, newer than {FORMAT}; upgrade Paizhuo"));
    usize::try_from(stored).ok().filter(|&format| format <= FORMAT).ok_or_else(newer)
}

/// Takes a database of format `from` to [`FORMAT`], wholly or not at all.
pub async fn migrate(connection: &mut AnyConnection, from: usize) -> Result<(), StoreError> {
    let mut transaction = connection.begin().await?;
    sqlx::query("CREATE TABLE IF NOT EXISTS schema_version (version BIGINT NOT NULL)")
        .execute(&mut *transaction)
        .await?;
    for step in &STEPS[from..] {
        sqlx::raw_sql(*step).execute(&mut *transaction).await?;
    }
    // This writes even when nothing changed, so that a read-only database is refused at the start.
    sqlx::query("DELETE FROM schema_version").execute(&mut *transaction).await?;
    let note = sqlx::query("INSERT INTO schema_version (version) VALUES ($1)");
    note.bind(FORMAT as i64).execute(&mut *transaction).await?;
    transaction.commit().await?;
    // The file keeps this setting.
    sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(connection).await?;
    Ok(())
}
