use std::path::Path;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};

/// Runs `statements` on an SQLite file, and gives the first column of their rows, which must be text.
pub fn sql(file: &Path, statements: &str) -> Vec<String> {
    sql_at(&format!("sqlite://{}", file.display()), statements)
}

/// The same, on either kind of database.
pub fn sql_at(url: &str, statements: &str) -> Vec<String> {
    sqlx::any::install_default_drivers();
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let mut connection = AnyConnection::connect(url).await.unwrap();
        let rows = sqlx::query_scalar(AssertSqlSafe(statements)).fetch_all(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        rows
    })
}

/// Runs `body` while a connection to an SQLite file that has run `statement` stays open.
pub fn while_holding(file: &Path, statement: &'static str, body: impl FnOnce()) {
    sqlx::any::install_default_drivers();
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let mut connection = AnyConnection::connect(&format!("sqlite://{}", file.display())).await.unwrap();
        sqlx::raw_sql(statement).execute(&mut connection).await.unwrap();
        body();
        connection.close().await.unwrap();
    })
}

/// The steps by which SQLite would run `query`.
pub fn query_plan(file: &Path, query: &str) -> Vec<String> {
    sqlx::any::install_default_drivers();
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let mut connection = AnyConnection::connect(&format!("sqlite://{}", file.display())).await.unwrap();
        let explain = sqlx::raw_sql(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {query}")));
        let rows = explain.fetch_all(&mut connection).await.unwrap_or_else(|error| panic!("{query}: {error}"));
        rows.iter().map(|row| row.get("detail")).collect()
    })
}
