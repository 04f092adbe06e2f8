//! Players' starts and solutions of tile puzzles.

use paizhuo_protocol::{PlayerId, PuzzleResult};

use super::{Store, StoreError, leaderboard::recount, statement::Statement};

/// What a time counts as when the clock has made it impossible to tell. The view `results` has it too.
pub const UNKNOWN_TIME_MS: i64 = 24 * 60 * 60 * 1000;

/// The time, as one server process saw it.
#[derive(Clone, PartialEq)]
pub struct ClockReading {
    /// By the wall clock.
    pub at: i64,
    pub process: String,
    /// `at`, less the time for which the process had run. It moves when the wall clock is set.
    pub process_began_at: i64,
}

/// A player's first start on a puzzle.
pub struct PuzzleStart {
    pub time: ClockReading,
    pub ranked: bool,
}

pub struct PuzzlePlay {
    pub puzzle: String,
    pub start: PuzzleStart,
    pub result: Option<PuzzleResult>,
}

type PlayRow = (String, i64, String, i64, i64, Option<i64>, Option<i64>);

/// A time as the wire has it, within 32 bits.
pub fn wire_ms(ms: i64) -> u32 {
    (if ms < 0 { UNKNOWN_TIME_MS } else { ms.min(i32::MAX.into()) }) as u32
}

fn play((puzzle, at, process, process_began_at, ranked, power_ups, solved_at): PlayRow) -> PuzzlePlay {
    let ranked = ranked != 0;
    let result =
        |(used, solved_at): (i64, i64)| PuzzleResult { power_ups: used as u32, ms: wire_ms(solved_at - at), ranked };
    let start = PuzzleStart { time: ClockReading { at, process, process_began_at }, ranked };
    PuzzlePlay { puzzle, start, result: power_ups.zip(solved_at).map(result) }
}

impl Store {
    /// Records a start unless there has been one, and then a solution of `(power_ups, ms)` unless one was as good.
    pub async fn record_play(
        &self,
        puzzle: &str,
        player: &PlayerId,
        start: &PuzzleStart,
        solution: Option<(u32, u32)>,
    ) -> Result<PuzzlePlay, StoreError> {
        let statement = |sql| Statement::new(sql).bind(puzzle).bind(player.0.as_str());
        let started = statement(
            "INSERT INTO plays (puzzle, player, started_at, process, process_began_at, ranked)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
        )
        .bind(start.time.at)
        .bind(start.time.process.as_str())
        .bind(start.time.process_began_at)
        .bind(i64::from(start.ranked));
        let mut writes = vec![started];
        if let Some((power_ups, ms)) = solution {
            let solved = statement(
                "UPDATE plays SET power_ups = $3, solved_at = started_at + $4
                 WHERE puzzle = $1 AND player = $2 AND (power_ups IS NULL OR power_ups > $3)",
            );
            writes.push(solved.bind(i64::from(power_ups)).bind(i64::from(ms)));
            writes.extend(recount(puzzle, &player.0));
        }
        self.writer.write(writes).await?;
        self.play(puzzle, player).await?.ok_or_else(|| StoreError::Unreadable("a play has gone".to_owned()))
    }

    pub async fn play(&self, puzzle: &str, player: &PlayerId) -> Result<Option<PuzzlePlay>, StoreError> {
        let query = sqlx::query_as(
            "SELECT puzzle, started_at, process, process_began_at, ranked, power_ups, solved_at
             FROM plays WHERE puzzle = $1 AND player = $2",
        );
        Ok(query.bind(puzzle).bind(player.0.as_str()).fetch_optional(&self.pool).await?.map(play))
    }

    /// A player's plays of daily puzzles, oldest day first.
    pub async fn daily_plays(&self, player: &PlayerId) -> Result<Vec<PuzzlePlay>, StoreError> {
        let query = sqlx::query_as(
            "SELECT puzzle, started_at, process, process_began_at, ranked, power_ups, solved_at
             FROM plays JOIN puzzles ON puzzles.id = puzzle WHERE player = $1 AND day IS NOT NULL ORDER BY day, level",
        );
        Ok(query.bind(player.0.as_str()).fetch_all(&self.lists).await?.into_iter().map(play).collect())
    }
}
