//! Committing many writes in few statements: each one costs a trip to another thread.

use std::sync::LazyLock;

use sqlx::{AnyConnection, Connection};

use crate::{
    ids::RoomId,
    store::{
        LogRow,
        statement::{Statement, Value, query},
    },
};

const COLUMNS: usize = 6;
/// The most entries in one `INSERT`. SQLite finds each parameter by going through those before it.
const ROWS: usize = 16;

/// The statements that insert 1 to [`ROWS`] entries.
static INSERTS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let row = |row| (1..=COLUMNS).map(|column| format!("${}", row * COLUMNS + column)).collect::<Vec<_>>().join(", ");
    let values = |rows| (0..rows).map(row).collect::<Vec<_>>().join("), (");
    let insert =
        |rows| format!("INSERT INTO room_log (room, seq, at, format, entry, checkpoint) VALUES ({})", values(rows));
    (1..=ROWS).map(insert).collect()
});

pub struct Write {
    entry: Option<(RoomId, [Value; COLUMNS])>,
    statements: Vec<Statement>,
}

impl Write {
    pub fn new(entry: Option<(RoomId, LogRow)>, statements: Vec<Statement>) -> Write {
        let entry = entry.map(|(room, LogRow { seq, at, format, entry, checkpoint })| {
            let values = [
                room.as_str().into(),
                i64::from(seq).into(),
                at.into(),
                format.into(),
                entry.into(),
                checkpoint.into(),
            ];
            (room, values)
        });
        Write { entry, statements }
    }

    pub fn room(&self) -> Option<&RoomId> {
        self.entry.as_ref().map(|(room, _)| room)
    }
}

pub async fn commit<'a>(
    connection: &mut AnyConnection,
    writes: impl Iterator<Item = &'a Write>,
) -> Result<(), sqlx::Error> {
    let (mut rows, mut statements) = (Vec::new(), Vec::new());
    for write in writes {
        rows.extend(&write.entry);
        statements.extend(write.statements.iter().map(Statement::query));
    }
    // Two servers that both write to the same rooms then take their locks in the same order.
    rows.sort_unstable_by_key(|(room, _)| room.as_str());
    let inserts =
        rows.chunks(ROWS).map(|rows| query(&INSERTS[rows.len() - 1], rows.iter().flat_map(|(_, values)| values)));
    let mut queries: Vec<_> = inserts.chain(statements).collect();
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
