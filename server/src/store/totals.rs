//! Adding up the ranked plays of daily puzzles.

use std::{cmp::Reverse, collections::HashMap, ops::Range};

use paizhuo_protocol::{Name, PlayerId, PuzzleTurnout};
use sqlx::AssertSqlSafe;

use super::{Store, StoreError, players::stored_name};

/// A player's wins, added up. The least is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Total {
    pub wins: Reverse<u32>,
    pub power_ups: u32,
    pub attempts: u32,
}

/// A win that was stored without its attempts counts as one.
const SUMS: &str = "COUNT(*), CAST(SUM(power_ups) AS BIGINT), CAST(SUM(COALESCE(attempts, 1)) AS BIGINT)";

fn total(wins: i64, power_ups: i64, attempts: i64) -> Total {
    let attempts = attempts.try_into().unwrap_or(u32::MAX);
    Total { wins: Reverse(wins as u32), power_ups: power_ups as u32, attempts }
}

/// Such as `$1, $2, $3` for `0..3`.
fn placeholders(arguments: Range<usize>) -> String {
    arguments.map(|index| format!("${}", index + 1)).collect::<Vec<_>>().join(", ")
}

impl Store {
    /// It reads every play of the puzzle.
    pub async fn turnout(&self, id: String) -> Result<PuzzleTurnout, StoreError> {
        let query = sqlx::query_as("SELECT COUNT(*), COUNT(power_ups) FROM plays WHERE puzzle = $1 AND ranked = 1");
        let (tried, passed): (i64, i64) = query.bind(&id).fetch_one(&self.lists).await?;
        Ok(PuzzleTurnout { id, tried: tried as u32, passed: passed as u32 })
    }

    /// Everyone who has won any of `puzzles`. It reads all their wins.
    pub async fn all_totals(&self, puzzles: &[String]) -> Result<Vec<(Total, String)>, StoreError> {
        let query = sqlx::query_as(AssertSqlSafe(format!(
            "SELECT player, {SUMS} FROM plays
             WHERE puzzle IN ({}) AND ranked = 1 AND power_ups IS NOT NULL GROUP BY player",
            placeholders(0..puzzles.len())
        )));
        let rows: Vec<(String, i64, i64, i64)> =
            puzzles.iter().fold(query, |query, id| query.bind(id)).fetch_all(&self.lists).await?;
        Ok(rows.into_iter().map(|(id, wins, power_ups, attempts)| (total(wins, power_ups, attempts), id)).collect())
    }

    /// Those of `players` who have won any of `puzzles`. It reads each play by its key.
    pub async fn totals_of(
        &self,
        players: &[PlayerId],
        puzzles: &[String],
    ) -> Result<HashMap<String, (Total, Name)>, StoreError> {
        if players.is_empty() {
            return Ok(HashMap::new());
        }
        // Each `+ 0` or `|| ''` hides an index that would have all of a puzzle's wins or a player's plays read.
        let query = sqlx::query_as(AssertSqlSafe(format!(
            "SELECT MIN(player), MIN(name), {SUMS} FROM plays CROSS JOIN players
             WHERE puzzle IN ({}) AND player IN ({}) AND ranked + 0 = 1 AND power_ups IS NOT NULL AND id = player
             GROUP BY player || ''",
            placeholders(0..puzzles.len()),
            placeholders(puzzles.len()..puzzles.len() + players.len()),
        )));
        let arguments = puzzles.iter().chain(players.iter().map(|PlayerId(id)| id));
        let rows: Vec<(String, String, i64, i64, i64)> =
            arguments.fold(query, |query, id| query.bind(id)).fetch_all(&self.lists).await?;
        let read =
            |(id, name, wins, power_ups, attempts)| Ok((id, (total(wins, power_ups, attempts), stored_name(name)?)));
        rows.into_iter().map(read).collect()
    }
}
