//! Players' starts and solutions of tile puzzles.

use paizhuo_protocol::{Leaderboard, PlayerId, PuzzleResult, Standing};

use super::{Store, StoreError, players::stored_name, statement::Statement};

const LEADERS: i64 = 50;

/// A player's first start on a puzzle.
#[derive(Clone, Copy)]
pub struct Start {
    pub at: i64,
    pub ranked: bool,
}

pub struct Play {
    pub puzzle: String,
    pub start: Start,
    pub result: Option<PuzzleResult>,
}

type PlayRow = (String, i64, i64, Option<i64>, Option<i64>);

/// A time as the wire has it: never negative, even if the clock was set back, and within 32 bits.
pub fn wire_ms(ms: i64) -> u32 {
    ms.clamp(0, i32::MAX.into()) as u32
}

fn play((puzzle, at, ranked, power_ups, solved_at): PlayRow) -> Play {
    let ranked = ranked != 0;
    let result =
        |(used, solved_at): (i64, i64)| PuzzleResult { power_ups: used as u32, ms: wire_ms(solved_at - at), ranked };
    Play { puzzle, start: Start { at, ranked }, result: power_ups.zip(solved_at).map(result) }
}

impl Store {
    /// Notes a start unless there has been one, and then a solution of `(power_ups, at)` unless one was as good.
    pub async fn note_play(
        &self,
        puzzle: &str,
        player: &PlayerId,
        start: Start,
        solution: Option<(u32, i64)>,
    ) -> Result<Play, StoreError> {
        let theirs = |sql| Statement::new(sql).bind(puzzle).bind(player.0.as_str());
        let started = theirs(
            "INSERT INTO plays (puzzle, player, started_at, ranked) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        )
        .bind(start.at)
        .bind(i64::from(start.ranked));
        let solved = solution.map(|(power_ups, at)| {
            theirs(
                "UPDATE plays SET power_ups = $3, solved_at = $4
                 WHERE puzzle = $1 AND player = $2 AND (power_ups IS NULL OR power_ups > $3)",
            )
            .bind(i64::from(power_ups))
            .bind(at)
        });
        self.writer.write([started].into_iter().chain(solved).collect()).await?;
        self.play(puzzle, player).await?.ok_or_else(|| StoreError::Unreadable("a play has gone".to_owned()))
    }

    pub async fn play(&self, puzzle: &str, player: &PlayerId) -> Result<Option<Play>, StoreError> {
        let query = sqlx::query_as(
            "SELECT puzzle, started_at, ranked, power_ups, solved_at FROM plays WHERE puzzle = $1 AND player = $2",
        );
        Ok(query.bind(puzzle).bind(player.0.as_str()).fetch_optional(&self.pool).await?.map(play))
    }

    /// A player's plays of daily puzzles, oldest day first.
    pub async fn daily_plays(&self, player: &PlayerId) -> Result<Vec<Play>, StoreError> {
        let query = sqlx::query_as(
            "SELECT puzzle, started_at, ranked, power_ups, solved_at FROM plays JOIN puzzles ON puzzles.id = puzzle
             WHERE player = $1 AND day IS NOT NULL ORDER BY day, level",
        );
        Ok(query.bind(player.0.as_str()).fetch_all(&self.pool).await?.into_iter().map(play).collect())
    }

    /// The ranked results of everyone, or with `friends` of `caller` and those who have sat in a room with them.
    pub async fn leaderboard(
        &self,
        puzzle: &str,
        caller: Option<&PlayerId>,
        friends: bool,
    ) -> Result<Leaderboard, StoreError> {
        let caller = caller.map_or("", |caller| caller.0.as_str());
        let rows: Vec<(i64, i64, String, String, i64, i64)> = sqlx::query_as(
            "SELECT place, total, player, name, power_ups, ms FROM (
                 SELECT player, power_ups, solved_at - started_at AS ms, COUNT(*) OVER () AS total,
                        ROW_NUMBER() OVER (ORDER BY power_ups, solved_at - started_at, solved_at, player) AS place
                 FROM plays WHERE puzzle = $1 AND ranked = 1 AND power_ups IS NOT NULL AND ($3 = 0 OR player = $2
                     OR player IN (SELECT player FROM members WHERE room IN (SELECT room FROM members WHERE player = $2)))
             ) AS standings JOIN players ON players.id = player WHERE place <= $4 OR player = $2 ORDER BY place",
        )
        .bind(puzzle)
        .bind(caller)
        .bind(i64::from(friends))
        .bind(LEADERS)
        .fetch_all(&self.pool)
        .await?;
        let mut board = Leaderboard { entries: Vec::new(), own: None, total: 0 };
        for (place, total, player, name, power_ups, ms) in rows {
            let standing =
                Standing { rank: place as u32, name: stored_name(name)?, power_ups: power_ups as u32, ms: wire_ms(ms) };
            board.total = total as u32;
            if player == caller {
                board.own = Some(standing.clone());
            }
            if place <= LEADERS {
                board.entries.push(standing);
            }
        }
        Ok(board)
    }
}
