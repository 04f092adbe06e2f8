//! Players' attempts at tile puzzles, as far as they have been reported.

use paizhuo_protocol::PlayerId;

use super::{ClockReading, PuzzleStart, Store, StoreError, plays::insert_play, statement::Statement};
use crate::limits::{KEPT_ATTEMPTS, MAX_ATTEMPTS};

#[derive(Clone, Copy)]
pub struct AttemptKey<'a> {
    pub puzzle: &'a str,
    pub player: &'a PlayerId,
    pub id: &'a str,
}

pub struct ReportedMoves {
    pub count: usize,
    pub digest: String,
    /// The time that they count for.
    pub ms: u32,
    /// When the last of them was reported.
    pub time: ClockReading,
}

impl AttemptKey<'_> {
    fn statement(self, sql: &'static str) -> Statement {
        Statement::new(sql).bind(self.puzzle).bind(self.player.0.as_str()).bind(self.id)
    }

    fn statement_with(self, sql: &'static str, moves: &ReportedMoves) -> Statement {
        let ReportedMoves { count, digest, ms, time } = moves;
        let statement = self.statement(sql).bind(*count as i64).bind(digest.as_str()).bind(i64::from(*ms));
        statement.bind(time.at).bind(time.process.as_str()).bind(time.process_began_at)
    }
}

impl Store {
    pub async fn attempt(&self, key: AttemptKey<'_>) -> Result<Option<ReportedMoves>, StoreError> {
        let query = sqlx::query_as(
            "SELECT moves, digest, ms, reported_at, process, process_began_at FROM attempts
             WHERE puzzle = $1 AND player = $2 AND id = $3",
        );
        let row: Option<(i64, String, i64, i64, String, i64)> =
            query.bind(key.puzzle).bind(&key.player.0).bind(key.id).fetch_optional(&self.pool).await?;
        Ok(row.map(|(count, digest, ms, at, process, process_began_at)| ReportedMoves {
            count: count as usize,
            digest,
            ms: ms as u32,
            time: ClockReading { at, process, process_began_at },
        }))
    }

    /// Stores and counts an attempt in place of the `replaced` one of its id, unless another request came first.
    pub async fn begin_attempt(
        &self,
        key: AttemptKey<'_>,
        start: &PuzzleStart,
        moves: &ReportedMoves,
        replaced: Option<&ReportedMoves>,
    ) -> Result<(), StoreError> {
        // This locks the play against other servers.
        let lock = Statement::new("UPDATE plays SET attempts_begun = attempts_begun WHERE puzzle = $1 AND player = $2");
        let replace =
            key.statement("DELETE FROM attempts WHERE puzzle = $1 AND player = $2 AND id = $3 AND digest = $4");
        let count = key.statement(
            "UPDATE plays SET attempts_begun = attempts_begun + 1 WHERE puzzle = $1 AND player = $2 AND attempts_begun < $4
                 AND NOT EXISTS (SELECT 1 FROM attempts WHERE puzzle = $1 AND player = $2 AND id = $3)",
        );
        let insert = key.statement_with(
            "INSERT INTO attempts (puzzle, player, id, moves, digest, ms, reported_at, process, process_began_at, number)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, (SELECT COALESCE(MAX(number), 0) + 1 FROM attempts WHERE player = $2))
             ON CONFLICT DO NOTHING",
            moves,
        );
        let forget_oldest = Statement::new(
            "DELETE FROM attempts WHERE player = $1 AND number <= (SELECT MAX(number) FROM attempts WHERE player = $1) - $2",
        );
        let writes = vec![
            insert_play(key.puzzle, key.player, start),
            lock.bind(key.puzzle).bind(key.player.0.as_str()),
            replace.bind(replaced.map(|moves| moves.digest.clone())),
            count.bind(MAX_ATTEMPTS),
            insert,
            forget_oldest.bind(key.player.0.as_str()).bind(KEPT_ATTEMPTS),
        ];
        self.writer.write(writes).await
    }

    /// Takes an attempt from the moves `before` to `moves`, unless another request came first.
    pub async fn extend_attempt(
        &self,
        key: AttemptKey<'_>,
        before: &ReportedMoves,
        moves: &ReportedMoves,
    ) -> Result<(), StoreError> {
        let update = key.statement_with(
            "UPDATE attempts SET moves = $4, digest = $5, ms = $6, reported_at = $7, process = $8, process_began_at = $9
             WHERE puzzle = $1 AND player = $2 AND id = $3 AND digest = $10",
            moves,
        );
        self.writer.write(vec![update.bind(before.digest.as_str())]).await
    }

    /// Whether this puzzle's day had results before attempts were counted.
    pub async fn is_timed_from_first_start(&self, puzzle: &str) -> Result<bool, StoreError> {
        let query = sqlx::query("SELECT 1 FROM puzzles WHERE id = $1 AND from_first_start = 1");
        Ok(query.bind(puzzle).fetch_optional(&self.pool).await?.is_some())
    }
}
