//! Ranking a puzzle's results, at a cost that doesn't grow with their number.
//!
//! The leaders come from an index. For a rank, `result_counts` counts the scores in slots of five widths, each 256 times
//! the one before. The scores below any one then fill at most 510 slots of each width.
//! That is twice 255 because division rounds towards zero, and a score may be negative.

use paizhuo_protocol::{Leaderboard, PlayerId, Standing};

use super::{Store, StoreError, players::stored_name, statement::Statement, wire_ms};

const LEADERS: usize = 50;

/// The statement that adds 1 or -1 to the counts for the plays of one player that `$which` selects.
macro_rules! add_to_counts {
    ($change:literal, $which:literal) => {
        concat!(
            "INSERT INTO result_counts (puzzle, width, slot, results) SELECT puzzle, width, counted_score / width, ",
            $change,
            " FROM plays, count_widths WHERE counted_score IS NOT NULL AND ",
            $which,
            " ORDER BY puzzle, width DESC
              ON CONFLICT (puzzle, width, slot) DO UPDATE SET results = result_counts.results + excluded.results"
        )
    };
}

/// The writes that bring the counts up to date with one play. The first locks it against other servers.
pub(super) fn recount(puzzle: &str, player: &str) -> [Statement; 4] {
    [
        "UPDATE plays SET counted_score = counted_score WHERE puzzle = $1 AND player = $2",
        add_to_counts!(-1, "puzzle = $1 AND player = $2"),
        "UPDATE plays SET counted_score = (SELECT score FROM ranked_results WHERE puzzle = $1 AND player = $2)
         WHERE puzzle = $1 AND player = $2",
        add_to_counts!(1, "puzzle = $1 AND player = $2"),
    ]
    .map(|sql| Statement::new(sql).bind(puzzle).bind(player))
}

/// The writes that must come just before a player is deleted. The first locks their plays against other servers.
pub(super) fn uncount_player(player: &str) -> [Statement; 2] {
    ["UPDATE plays SET counted_score = counted_score WHERE player = $1", add_to_counts!(-1, "player = $1")]
        .map(|sql| Statement::new(sql).bind(player))
}

/// A player's id and name, and their result's power-ups, attempts and time.
type Row = (String, String, i64, Option<i64>, i64);

fn standing(rank: usize, (_, name, power_ups, attempts, ms): Row) -> Result<Standing, StoreError> {
    let attempts = attempts.map(|attempts| attempts as u32);
    Ok(Standing { rank: rank as u32, name: stored_name(name)?, power_ups: power_ups as u32, attempts, ms: wire_ms(ms) })
}

/// The board of `rows`, which are in order.
fn board(rows: Vec<Row>, caller: Option<&PlayerId>) -> Result<Leaderboard, StoreError> {
    let total = rows.len() as u32;
    let own = caller.and_then(|PlayerId(id)| (1..).zip(&rows).find(|(_, (player, ..))| player == id));
    let own = own.map(|(rank, row)| standing(rank, row.clone())).transpose()?;
    let entries = (1..=LEADERS).zip(rows).map(|(rank, row)| standing(rank, row)).collect::<Result<_, _>>()?;
    Ok(Leaderboard { entries, own, total, from_first_start: false })
}

impl Store {
    /// The ranked results of everyone.
    pub async fn leaderboard(&self, puzzle: &str, caller: Option<&PlayerId>) -> Result<Leaderboard, StoreError> {
        let query = sqlx::query_as(
            "SELECT player, (SELECT name FROM players WHERE id = player), power_ups, attempts, ms FROM ranked_results
             WHERE puzzle = $1 ORDER BY score, solved_at, player LIMIT $2",
        );
        let mut board = board(query.bind(puzzle).bind(LEADERS as i64).fetch_all(&self.lists).await?, caller)?;
        if board.entries.len() == LEADERS {
            if let (Some(caller), None) = (caller, &board.own) {
                board.own = self.standing_of(puzzle, caller).await?;
            }
            board.total = self.count_results(puzzle).await?;
        }
        Ok(board)
    }

    /// The ranked results of `caller`, and of those who have sat in a room with them.
    pub async fn leaderboard_of_friends(&self, puzzle: &str, caller: &PlayerId) -> Result<Leaderboard, StoreError> {
        // SQLite keeps the order of a cross join, and so starts from the friends.
        let query = sqlx::query_as(
            "SELECT player, (SELECT name FROM players WHERE id = player), power_ups, attempts, ms FROM (
                 SELECT player AS friend FROM members WHERE room IN (SELECT room FROM members WHERE player = $2)
                 UNION SELECT $2
             ) AS friends CROSS JOIN ranked_results WHERE puzzle = $1 AND player = friend ORDER BY score, solved_at, player",
        );
        board(query.bind(puzzle).bind(&caller.0).fetch_all(&self.lists).await?, Some(caller))
    }

    /// The ranked results of a group's members.
    pub async fn leaderboard_of_group(
        &self,
        puzzle: &str,
        group: &str,
        caller: &PlayerId,
    ) -> Result<Leaderboard, StoreError> {
        let query = sqlx::query_as(
            "SELECT player, (SELECT name FROM players WHERE id = player), power_ups, attempts, ms
             FROM (SELECT player AS member FROM group_members WHERE group_id = $2) AS joined CROSS JOIN ranked_results
             WHERE puzzle = $1 AND player = member ORDER BY score, solved_at, player",
        );
        board(query.bind(puzzle).bind(group).fetch_all(&self.lists).await?, Some(caller))
    }

    async fn standing_of(&self, puzzle: &str, PlayerId(id): &PlayerId) -> Result<Option<Standing>, StoreError> {
        let query = sqlx::query_as(
            "SELECT name, power_ups, attempts, ms,
                 (SELECT CAST(COALESCE(SUM((
                      SELECT SUM(results) FROM result_counts WHERE puzzle = $1 AND width = widths.width
                          AND slot > own.score / widths.width / 256 * 256 - 256 AND slot < own.score / widths.width
                          AND slot / 256 = own.score / widths.width / 256
                  )), 0) AS BIGINT) FROM count_widths AS widths)
                 + (SELECT COUNT(CASE WHEN score < own.score THEN 1 END) FROM ranked_results
                    WHERE counted_score IS NULL AND puzzle = $1)
                 + (SELECT COUNT(*) FROM ranked_results WHERE puzzle = $1 AND score = own.score
                        AND (solved_at, player) < (own.solved_at, own.player))
             FROM ranked_results AS own JOIN players ON id = player WHERE puzzle = $1 AND player = $2",
        );
        let row: Option<(String, i64, Option<i64>, i64, i64)> =
            query.bind(puzzle).bind(id).fetch_optional(&self.lists).await?;
        row.map(|(name, used, attempts, ms, ahead)| {
            standing(ahead as usize + 1, (id.clone(), name, used, attempts, ms))
        })
        .transpose()
    }

    async fn count_results(&self, puzzle: &str) -> Result<u32, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT (SELECT CAST(COALESCE(SUM(results), 0) AS BIGINT) FROM result_counts
                     WHERE puzzle = $1 AND width = (SELECT MAX(width) FROM count_widths))
                 + (SELECT COUNT(*) FROM ranked_results WHERE counted_score IS NULL AND puzzle = $1)",
        );
        Ok(query.bind(puzzle).fetch_one(&self.lists).await.map(|total: i64| total as u32)?)
    }

    /// Adds the results that an older version stored to the counts. Until it has, each request reads them all.
    pub async fn count_older_results(&self) -> Result<(), StoreError> {
        let query =
            sqlx::query_as("SELECT puzzle, player FROM ranked_results WHERE counted_score IS NULL ORDER BY puzzle");
        let plays: Vec<(String, String)> = query.fetch_all(&self.lists).await?;
        self.write_for_each(plays, |(puzzle, player)| recount(puzzle, player)).await.map(drop)
    }
}
