//! Committing many writes in few statements: each one costs a trip to another thread.

use std::sync::LazyLock;

use sqlx::{AnyConnection, Connection};

use crate::{
    ids::RoomId,
    store::statement::{Statement, Value, query},
};

/// The most entries in one `INSERT`. SQLite finds each parameter by going through those before it.
const ROWS: usize = 16;

/// The statements that insert 1 to [`ROWS`] rows into a table.
fn inserts(table: &str, columns: &[&str]) -> Vec<String> {
    let width = columns.len();
    let row = |row| (1..=width).map(|column| format!("${}", row * width + column)).collect::<Vec<_>>().join(", ");
    let values = |rows| (0..rows).map(row).collect::<Vec<_>>().join("), (");
    (1..=ROWS).map(|rows| format!("INSERT INTO {table} ({}) VALUES ({})", columns.join(", "), values(rows))).collect()
}

const COLUMNS: [&str; 6] = ["room", "seq", "at", "format", "entry", "checkpoint"];
static INTO_LOG: LazyLock<Vec<String>> = LazyLock::new(|| inserts("room_log", &COLUMNS));
static INTO_NEW_ENTRIES: LazyLock<Vec<String>> = LazyLock::new(|| inserts("new_entries", &COLUMNS[..5]));

/// Moves `new_entries` to the log, each room's side by side. Those that a checkpoint has replaced are dropped.
pub fn flush_new_entries() -> Vec<Statement> {
    let copy =
        "INSERT INTO room_log (room, seq, at, format, entry) SELECT room, seq, at, format, entry FROM new_entries
                WHERE seq > (SELECT MAX(seq) FROM room_log WHERE room = new_entries.room AND checkpoint IS NOT NULL)
                ORDER BY room, seq ON CONFLICT DO NOTHING";
    [copy, "DELETE FROM new_entries"].map(Statement::new).into()
}

/// One entry of a room's log.
pub struct LogRow {
    pub seq: u32,
    pub at: i64,
    pub format: i64,
    pub entry: String,
    pub checkpoint: Option<String>,
}

struct Row {
    room: RoomId,
    values: Vec<Value>,
}

pub struct Write {
    entry: Option<Row>,
    statements: Vec<Statement>,
}

impl Write {
    pub fn new(statements: Vec<Statement>) -> Write {
        Write { entry: None, statements }
    }

    /// The log's key stops a second writer, so only a `sole_writer` may leave an entry in `new_entries`.
    pub fn entry(room: &RoomId, row: LogRow, statements: Vec<Statement>, sole_writer: bool) -> Write {
        let LogRow { seq, at, format, entry, checkpoint } = row;
        let mut values = vec![room.as_str().into(), i64::from(seq).into(), at.into(), format.into(), entry.into()];
        if !(sole_writer && checkpoint.is_none() && statements.is_empty()) {
            values.push(checkpoint.into());
        }
        Write { entry: Some(Row { room: room.clone(), values }), statements }
    }

    pub fn room(&self) -> Option<&RoomId> {
        self.entry.as_ref().map(|row| &row.room)
    }

    /// Whether it leaves a row in `new_entries`.
    pub fn needs_flush(&self) -> bool {
        self.entry.as_ref().is_some_and(|row| row.values.len() < COLUMNS.len())
    }
}

pub async fn commit<'a>(
    connection: &mut AnyConnection,
    writes: impl Iterator<Item = &'a Write>,
) -> Result<(), sqlx::Error> {
    let mut tables = [(&INTO_LOG, Vec::new()), (&INTO_NEW_ENTRIES, Vec::new())];
    let mut statements = Vec::new();
    for write in writes {
        tables[usize::from(write.needs_flush())].1.extend(&write.entry);
        statements.extend(write.statements.iter().map(Statement::query));
    }
    let mut queries = Vec::new();
    for (inserts, mut rows) in tables {
        // Two servers that both write to the same rooms then take their locks in the same order.
        rows.sort_unstable_by_key(|row| row.room.as_str());
        let insert = |rows: &[&'a Row]| query(&inserts[rows.len() - 1], rows.iter().flat_map(|row| &row.values));
        queries.extend(rows.chunks(ROWS).map(insert));
    }
    queries.extend(statements);
    // A lone statement is a transaction by itself.
    if queries.len() == 1 {
        return queries.remove(0).execute(connection).await.map(drop);
    }
    let mut transaction = connection.begin().await?;
    for query in queries {
        query.execute(&mut *transaction).await?;
    }
    transaction.commit().await
}
