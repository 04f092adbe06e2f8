//! Players' starts and solutions of tile puzzles.

use paizhuo_protocol::{PlayerId, PuzzleResult};

use super::{Store, StoreError, leaderboard::recount, statement::Statement};

/// What a time counts as when the clock has made it impossible to tell. The view `ranked_results` has it too.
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
    pub attempts_begun: u32,
    pub result: Option<PuzzleResult>,
}

/// A verified solution.
pub struct Win {
    pub power_ups: u32,
    pub ms: u32,
    /// Whether it ranks by the attempts begun so far. If not, it follows those that do and have as many power-ups.
    pub counts_attempts: bool,
}

type PlayRow = (String, i64, String, i64, i64, Option<i64>, Option<i64>, i64, Option<i64>);

/// A time as the wire has it, within 32 bits.
pub fn wire_ms(ms: i64) -> u32 {
    (if ms < 0 { UNKNOWN_TIME_MS } else { ms.min(i32::MAX.into()) }) as u32
}

fn play(row: PlayRow) -> PuzzlePlay {
    let (puzzle, at, process, process_began_at, ranked, power_ups, solved_at, begun, attempts) = row;
    let ranked = ranked != 0;
    let result = |(used, solved_at): (i64, i64)| PuzzleResult {
        power_ups: used as u32,
        attempts: attempts.map(|attempts| attempts as u32),
        ms: wire_ms(solved_at - at),
        ranked,
    };
    let start = PuzzleStart { time: ClockReading { at, process, process_began_at }, ranked };
    PuzzlePlay { puzzle, start, attempts_begun: begun as u32, result: power_ups.zip(solved_at).map(result) }
}

/// The write that records a start, unless there has been one.
pub(super) fn insert_play(puzzle: &str, player: &PlayerId, start: &PuzzleStart) -> Statement {
    Statement::new(
        "INSERT INTO plays (puzzle, player, started_at, process, process_began_at, ranked)
         VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
    )
    .bind(puzzle)
    .bind(player.0.as_str())
    .bind(start.time.at)
    .bind(start.time.process.as_str())
    .bind(start.time.process_began_at)
    .bind(i64::from(start.ranked))
}

impl Store {
    /// Records a start, unless there has been one.
    pub async fn record_start(
        &self,
        puzzle: &str,
        player: &PlayerId,
        start: &PuzzleStart,
    ) -> Result<PuzzlePlay, StoreError> {
        self.writer.write(vec![insert_play(puzzle, player, start)]).await?;
        self.started_play(puzzle, player).await
    }

    /// Records a win of a started puzzle, unless an earlier one used as few power-ups.
    pub async fn record_win(&self, puzzle: &str, player: &PlayerId, win: Win) -> Result<PuzzlePlay, StoreError> {
        let solved = Statement::new(
            "UPDATE plays SET power_ups = $3, solved_at = started_at + $4, attempts = CASE WHEN $5 = 1 THEN attempts_begun END
             WHERE puzzle = $1 AND player = $2 AND (power_ups IS NULL OR power_ups > $3)",
        )
        .bind(puzzle)
        .bind(player.0.as_str())
        .bind(i64::from(win.power_ups))
        .bind(i64::from(win.ms))
        .bind(i64::from(win.counts_attempts));
        self.writer.write([solved].into_iter().chain(recount(puzzle, &player.0)).collect()).await?;
        self.started_play(puzzle, player).await
    }

    pub async fn started_play(&self, puzzle: &str, player: &PlayerId) -> Result<PuzzlePlay, StoreError> {
        self.play(puzzle, player).await?.ok_or_else(|| StoreError::Unreadable("a play has gone".to_owned()))
    }

    pub async fn play(&self, puzzle: &str, player: &PlayerId) -> Result<Option<PuzzlePlay>, StoreError> {
        let query = sqlx::query_as(
            "SELECT puzzle, started_at, process, process_began_at, ranked, power_ups, solved_at, attempts_begun, attempts
             FROM plays WHERE puzzle = $1 AND player = $2",
        );
        Ok(query.bind(puzzle).bind(player.0.as_str()).fetch_optional(&self.pool).await?.map(play))
    }

    /// A player's plays of daily puzzles, oldest day first.
    pub async fn daily_plays(&self, player: &PlayerId) -> Result<Vec<PuzzlePlay>, StoreError> {
        let query = sqlx::query_as(
            "SELECT puzzle, started_at, process, process_began_at, ranked, power_ups, solved_at, attempts_begun, attempts
             FROM plays JOIN puzzles ON puzzles.id = puzzle WHERE player = $1 AND day IS NOT NULL ORDER BY day, level",
        );
        Ok(query.bind(player.0.as_str()).fetch_all(&self.lists).await?.into_iter().map(play).collect())
    }
}
