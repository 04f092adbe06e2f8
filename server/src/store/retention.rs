//! Finding and deleting what has been kept for long enough. Each `cutoff` is an uptime, and never a date.

use super::{Store, StoreError, leaderboard::uncount_player, statement::Statement};
use crate::ids::RoomId;

/// The most rows that one write changes.
const BATCH: usize = 50;

impl Store {
    /// For how many milliseconds any server has been running on this database.
    pub async fn uptime(&self) -> Result<i64, StoreError> {
        Ok(sqlx::query_scalar("SELECT ms FROM uptime").fetch_one(&self.pool).await?)
    }

    /// It takes a total and not a step, so that servers which run at the same time count that time once.
    pub async fn raise_uptime(&self, ms: i64) -> Result<(), StoreError> {
        self.writer.write(vec![Statement::new("UPDATE uptime SET ms = $1 WHERE ms < $1").bind(ms)]).await
    }

    /// Stamps the uptime on the rooms whose log has grown since the last call. A move thus needn't update that row.
    pub async fn stamp_used_rooms(&self) -> Result<(), StoreError> {
        let query = sqlx::query_as(
            "SELECT id, seq FROM
                 (SELECT id, swept_seq, (SELECT MAX(seq) FROM room_log WHERE room = rooms.id) AS seq FROM rooms) AS latest
             WHERE seq <> swept_seq ORDER BY id",
        );
        let stamp = |(id, seq): &(String, i64)| {
            let update = "UPDATE rooms SET swept_seq = $2, used_uptime = (SELECT ms FROM uptime) WHERE id = $1";
            [Statement::new(update).bind(id.as_str()).bind(*seq)]
        };
        self.write_for_each(query.fetch_all(&self.lists).await?, stamp).await.map(drop)
    }

    /// The rooms with no entry since `cutoff`, and those whose removal was interrupted.
    pub async fn expired_rooms(&self, cutoff: i64) -> Result<Vec<RoomId>, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT id FROM rooms WHERE EXISTS (SELECT 1 FROM removals WHERE removals.id = rooms.id)
                 OR (used_uptime < $1 AND swept_seq = (SELECT MAX(seq) FROM room_log WHERE room = rooms.id))",
        );
        let ids: Vec<String> = query.bind(cutoff).fetch_all(&self.lists).await?;
        Ok(ids.iter().filter_map(|id| RoomId::parse(id)).collect())
    }

    /// The rooms that were played mostly in lockstep, each with its number of entries, the longest idle first.
    pub async fn lockstep_rooms(&self) -> Result<Vec<(RoomId, u64)>, StoreError> {
        let query = sqlx::query_as(
            "SELECT id, seq FROM rooms JOIN room_log ON room = id
                 AND seq = (SELECT MAX(seq) FROM room_log AS latest WHERE latest.room = rooms.id)
             WHERE lockstep_entries > 0 AND 2 * lockstep_entries > seq
             ORDER BY CASE WHEN seq = swept_seq THEN used_uptime END NULLS LAST, at",
        );
        let rows: Vec<(String, i64)> = query.fetch_all(&self.lists).await?;
        Ok(rows.iter().filter_map(|(id, entries)| Some((RoomId::parse(id)?, *entries as u64))).collect())
    }

    /// Deletes the guests who were last seen before `cutoff` and have sat in no room that is kept, and counts them.
    pub async fn expire_guests(&self, cutoff: i64) -> Result<usize, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT id FROM players WHERE seen_uptime < $1 AND NOT EXISTS (SELECT 1 FROM members WHERE player = players.id)",
        );
        let delete = |id: &String| {
            uncount_player(id)
                .into_iter()
                .chain([Statement::new("DELETE FROM players WHERE id = $1").bind(id.as_str())])
        };
        self.write_for_each(query.bind(cutoff).fetch_all(&self.lists).await?, delete).await
    }

    /// Deletes the undated puzzles whose ids have `prefix`, if made before `cutoff` or the `latest` such, and counts them.
    pub async fn expire_puzzles(&self, prefix: &str, cutoff: i64, latest: u32) -> Result<usize, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT id FROM puzzles WHERE day IS NULL AND id LIKE $3 AND (created_uptime < $1 OR created_at <
                 (SELECT created_at FROM puzzles WHERE day IS NULL AND id LIKE $3 ORDER BY created_at DESC LIMIT 1 OFFSET $2))",
        );
        let ids =
            query.bind(cutoff).bind(i64::from(latest) - 1).bind(format!("{prefix}%")).fetch_all(&self.lists).await?;
        self.remove_puzzles(ids).await
    }

    pub async fn remove_puzzles(&self, ids: Vec<String>) -> Result<usize, StoreError> {
        self.delete_each(ids, "DELETE FROM puzzles WHERE id = $1").await
    }

    /// Forgets the removals made before `cutoff` unless a room may still need to learn of them.
    pub async fn expire_removals(&self, cutoff: i64) -> Result<usize, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT id FROM removals WHERE created_uptime < $1
                 AND NOT EXISTS (SELECT 1 FROM members WHERE player = removals.id)
                 AND NOT EXISTS (SELECT 1 FROM rooms WHERE rooms.id = removals.id)",
        );
        self.delete_each(query.bind(cutoff).fetch_all(&self.lists).await?, "DELETE FROM removals WHERE id = $1").await
    }

    async fn delete_each(&self, ids: Vec<String>, delete: &'static str) -> Result<usize, StoreError> {
        self.write_for_each(ids, |id| [Statement::new(delete).bind(id.as_str())]).await
    }

    /// Changes `rows` in small batches, and counts them. Callers find the rows by a read, which holds up no write.
    pub(super) async fn write_for_each<Row, Writes: IntoIterator<Item = Statement>>(
        &self,
        rows: Vec<Row>,
        writes: impl Fn(&Row) -> Writes,
    ) -> Result<usize, StoreError> {
        for batch in rows.chunks(BATCH) {
            let statements = batch.iter().flat_map(&writes).collect();
            self.writer.write(statements).await?;
        }
        Ok(rows.len())
    }
}
