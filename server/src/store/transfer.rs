//! Moving everything from SQLite to PostgreSQL.

use anyhow::{Context, bail, ensure};
use futures_util::{StreamExt, TryStreamExt};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row, any::AnyRow};

use super::{
    Durability, StoreError, connector::Connector, location::Location, opening::connect_and_upgrade, schema,
    writer::flush_new_entries,
};

/// The rows in one `INSERT`.
const BATCH: usize = 500;
/// Reading a large file may leave the target waiting for longer than a server ever should.
const NO_IDLE_TIMEOUT: &str = "SET LOCAL idle_in_transaction_session_timeout = 0";

/// How far a table has come.
pub struct Progress<'a> {
    pub table: &'a str,
    pub done: u64,
    pub rows: u64,
}

/// Copies in one transaction, so a failure leaves the target empty. The source keeps its data.
pub async fn copy(from: &str, to: &str, mut report: impl FnMut(Progress)) -> anyhow::Result<()> {
    let file = Location::parse(from)?.file("--from takes an SQLite file")?;
    let place = Location::parse(to)?;
    let Location::Postgres(url) = &place else {
        bail!(place.error("--to takes postgres://USER:PASSWORD@HOST/DATABASE"))
    };
    file.check_exists()?;
    let _lock = file.lock()?;
    let connector = Connector::sqlite(&file, Durability::PowerCut);
    let format = async { schema::format(&mut connector.connect().await?).await };
    ensure!(format.await.map_err(|error| file.error(error))? > 0, file.error("it is empty"));

    let mut target = Connector::postgres(url).connect().await.map_err(|error| place.error(error))?;
    let mut transaction = target.begin().await?;
    let found = schema::migrate_within(&mut transaction).await.map_err(|error| place.error(error))?;
    ensure!(
        found == 0,
        place.error("it isn't empty; create a new database, and start no server on it until this is done")
    );
    sqlx::raw_sql(NO_IDLE_TIMEOUT).execute(&mut *transaction).await?;

    let mut source = connect_and_upgrade(&file, &connector).await.map_err(|error| file.error(format!("{error:#}")))?;
    // Servers that share a database keep every entry in the log itself.
    for statement in flush_new_entries() {
        statement.query().execute(&mut source).await?;
    }
    for table in schema::tables(&mut source).await?.iter().filter(|table| *table != "schema_version") {
        let copied = copy_table(&mut source, &mut transaction, table, &mut report).await;
        copied.with_context(|| format!("can't copy the table {table}"))?;
    }
    sqlx::raw_sql("ANALYZE").execute(&mut *transaction).await?;
    transaction.commit().await?;
    Ok(source.close().await?)
}

/// The tables and their columns are read from the databases, so none that a later format adds can be forgotten.
async fn copy_table(
    source: &mut AnyConnection,
    target: &mut AnyConnection,
    table: &str,
    report: &mut impl FnMut(Progress),
) -> anyhow::Result<()> {
    let columns = sqlx::query_as(
        "SELECT CAST(column_name AS TEXT), CAST(data_type AS TEXT) FROM information_schema.columns
         WHERE table_schema = current_schema() AND table_name = $1 ORDER BY ordinal_position",
    );
    let (names, types): (Vec<String>, Vec<String>) =
        columns.bind(table).fetch_all(&mut *target).await?.into_iter().unzip();
    ensure!(!names.is_empty(), "it is none of Paizhuo's");
    // The schema gives `uptime` its first row.
    sqlx::query(AssertSqlSafe(format!("DELETE FROM {table}"))).execute(&mut *target).await?;
    let count = || sqlx::query_scalar::<_, i64>(AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}")));
    let rows = count().fetch_one(&mut *source).await? as u64;
    let names = names.join(", ");
    let mut done = 0;
    report(Progress { table, done, rows });
    let mut batches =
        sqlx::query(AssertSqlSafe(format!("SELECT {names} FROM {table}"))).fetch(source).try_chunks(BATCH);
    while let Some(batch) = batches.next().await {
        let batch = batch.map_err(|failure| failure.1)?;
        insert(target, &format!("{table} ({names})"), &types, &batch).await?;
        done += batch.len() as u64;
        report(Progress { table, done, rows });
    }
    let arrived = count().fetch_one(target).await? as u64;
    ensure!(arrived == rows, "{arrived} of its {rows} rows arrived");
    Ok(())
}

async fn insert(target: &mut AnyConnection, into: &str, types: &[String], batch: &[AnyRow]) -> Result<(), StoreError> {
    let width = types.len();
    let places = |row| (1..=width).map(|column| format!("${}", row * width + column)).collect::<Vec<_>>().join(", ");
    let values = (0..batch.len()).map(places).collect::<Vec<_>>().join("), (");
    let mut query = sqlx::query(AssertSqlSafe(format!("INSERT INTO {into} VALUES ({values})")));
    for row in batch {
        for (column, kind) in types.iter().enumerate() {
            query = match kind.as_str() {
                "bigint" => query.bind(row.try_get::<Option<i64>, _>(column)?),
                "bytea" => query.bind(row.try_get::<Option<Vec<u8>>, _>(column)?),
                _ => query.bind(row.try_get::<Option<String>, _>(column)?),
            };
        }
    }
    query.execute(target).await?;
    Ok(())
}
