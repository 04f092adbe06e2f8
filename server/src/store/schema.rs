//! The tables, and how an older database is brought up to date.

use sqlx::{AnyConnection, Connection};

use super::StoreError;

/// Step N takes a database from version N to N + 1. A released step never changes.
const STEPS: [&str; 1] = [include_str!("schema/1.sql")];

pub async fn migrate(connection: &mut AnyConnection) -> Result<(), StoreError> {
    let mut transaction = connection.begin().await?;
    sqlx::query("CREATE TABLE IF NOT EXISTS schema_version (version BIGINT NOT NULL)")
        .execute(&mut *transaction)
        .await?;
    let stored = sqlx::query_scalar("SELECT version FROM schema_version").fetch_optional(&mut *transaction).await?;
    let version: i64 = stored.unwrap_or(0);
    let Some(steps) = usize::try_from(version).ok().and_then(|done| STEPS.get(done..)) else {
        let known = STEPS.len();
        return Err(StoreError::Unreadable(format!("its format is {version}, newer than {known}; upgrade Paizhuo")));
    };
    for step in steps {
        sqlx::raw_sql(*step).execute(&mut *transaction).await?;
    }
    // This writes even when nothing changed, so that a read-only database is refused at the start.
    sqlx::query("DELETE FROM schema_version").execute(&mut *transaction).await?;
    sqlx::query("INSERT INTO schema_version VALUES ($1)").bind(STEPS.len() as i64).execute(&mut *transaction).await?;
    transaction.commit().await?;
    // The file keeps this setting. It comes last, so that a database that is refused stays untouched.
    sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(connection).await?;
    Ok(())
}
