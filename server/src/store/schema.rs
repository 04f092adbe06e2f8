//! The tables, and how an older database is brought up to date.

use sqlx::{AnyConnection, Connection};

use super::StoreError;

/// Step N takes a database from format N to N + 1. A released step never changes. A new one only adds, because
/// servers of the old version go on using the database while they are replaced one by one.
const STEPS: [&str; 7] = [
    include_str!("schema/1.sql"),
    include_str!("schema/2.sql"),
    include_str!("schema/3.sql"),
    include_str!("schema/4.sql"),
    concat!(
        include_str!("schema/5/duplicate.sql"),
        include_str!("schema/5/tournaments.sql"),
        include_str!("schema/5/finding.sql"),
    ),
    concat!(include_str!("schema/6/attempts.sql"), include_str!("schema/6/groups.sql")),
    include_str!("schema/7.sql"),
];

/// The format that this version writes.
pub const FORMAT: usize = STEPS.len();

/// Servers that start together take turns, however long the first needs. The number is "paizhuo" in ASCII.
const LOCK_SCHEMA: &str = "SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 60000;
                          SELECT 1 FROM pg_advisory_xact_lock(31632303044719983)";

fn is_postgres(connection: &AnyConnection) -> bool {
    connection.backend_name() == "PostgreSQL"
}

/// In SQLite they come in the order in which they were made, so each follows those that it refers to.
pub async fn tables(connection: &mut AnyConnection) -> Result<Vec<String>, StoreError> {
    let list = match is_postgres(connection) {
        true => "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()",
        false => "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid",
    };
    Ok(sqlx::query_scalar(list).fetch_all(connection).await?)
}

/// The database's format, which is 0 for an empty one. One that this version can't use is an error.
pub async fn format(connection: &mut AnyConnection) -> Result<usize, StoreError> {
    let tables = tables(connection).await?;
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

/// Takes a database to [`FORMAT`], wholly or not at all.
pub async fn migrate(connection: &mut AnyConnection) -> Result<(), StoreError> {
    let mut transaction = connection.begin().await?;
    migrate_within(&mut transaction).await?;
    transaction.commit().await?;
    if !is_postgres(connection) {
        // The file keeps this setting.
        sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(connection).await?;
    }
    Ok(())
}

/// The same within a transaction of the caller's. It gives the format that it found.
pub async fn migrate_within(transaction: &mut AnyConnection) -> Result<usize, StoreError> {
    if is_postgres(transaction) {
        sqlx::raw_sql(LOCK_SCHEMA).execute(&mut *transaction).await?;
    }
    let found = format(transaction).await?;
    if found == 0 {
        let first = "CREATE TABLE schema_version (version BIGINT NOT NULL); INSERT INTO schema_version VALUES (0)";
        sqlx::raw_sql(first).execute(&mut *transaction).await?;
    }
    for step in &STEPS[found..] {
        sqlx::raw_sql(*step).execute(&mut *transaction).await?;
    }
    // This writes even when nothing changed, so that a read-only database is refused at the start.
    let note = sqlx::query("UPDATE schema_version SET version = $1, probes = probes + 1");
    note.bind(FORMAT as i64).execute(transaction).await?;
    Ok(found)
}
