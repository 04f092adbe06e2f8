//! Finding and deleting what has been kept for long enough.

use super::{Store, StoreError, statement::Statement};
use crate::ids::RoomId;

/// The most rows that one write deletes.
const BATCH: usize = 50;

impl Store {
    /// The rooms with no entry since `cutoff`, and those whose removal was interrupted.
    pub async fn expired_rooms(&self, cutoff: i64) -> Result<Vec<RoomId>, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT id FROM rooms WHERE EXISTS (SELECT 1 FROM removals WHERE removals.id = rooms.id) OR (created_at < $1
                 AND (SELECT at FROM room_log WHERE room = rooms.id ORDER BY seq DESC LIMIT 1) < $1)",
        );
        let ids: Vec<String> = query.bind(cutoff).fetch_all(&self.pool).await?;
        Ok(ids.iter().filter_map(|id| RoomId::parse(id)).collect())
    }

    /// The rooms that were played mostly in lockstep, each with its number of entries, the longest idle first.
    pub async fn lockstep_rooms(&self) -> Result<Vec<(RoomId, u64)>, StoreError> {
        let query = sqlx::query_as(
            "SELECT id, seq FROM rooms JOIN room_log ON room = id
                 AND seq = (SELECT MAX(seq) FROM room_log AS latest WHERE latest.room = rooms.id)
             WHERE lockstep_entries > 0 AND 2 * lockstep_entries > seq ORDER BY at",
        );
        let rows: Vec<(String, i64)> = query.fetch_all(&self.pool).await?;
        Ok(rows.iter().filter_map(|(id, entries)| Some((RoomId::parse(id)?, *entries as u64))).collect())
    }

    /// Deletes the guests who were last seen before `cutoff` and have sat in no room that is kept, and counts them.
    pub async fn expire_guests(&self, cutoff: i64) -> Result<usize, StoreError> {
        let find = "SELECT id FROM players WHERE seen_at < $1
                    AND NOT EXISTS (SELECT 1 FROM members WHERE player = players.id)";
        self.delete_found(find, cutoff, "DELETE FROM players WHERE id = $1").await
    }

    /// Deletes the practice puzzles dealt before `cutoff` or before the `latest` ones, and counts them.
    pub async fn expire_practice(&self, cutoff: i64, latest: i64) -> Result<usize, StoreError> {
        let oldest_kept = sqlx::query_scalar(
            "SELECT created_at FROM puzzles WHERE day IS NULL ORDER BY created_at DESC LIMIT 1 OFFSET $1",
        );
        let oldest_kept: Option<i64> = oldest_kept.bind(latest - 1).fetch_optional(&self.pool).await?;
        let find = "SELECT id FROM puzzles WHERE day IS NULL AND created_at < $1";
        self.delete_found(find, cutoff.max(oldest_kept.unwrap_or(0)), "DELETE FROM puzzles WHERE id = $1").await
    }

    /// Forgets the removals made before `cutoff` that no room has still to learn of.
    pub async fn expire_removals(&self, cutoff: i64) -> Result<usize, StoreError> {
        let find =
            "SELECT id FROM removals WHERE at < $1 AND NOT EXISTS (SELECT 1 FROM members WHERE player = removals.id)
                    AND NOT EXISTS (SELECT 1 FROM rooms WHERE rooms.id = removals.id)";
        self.delete_found(find, cutoff, "DELETE FROM removals WHERE id = $1").await
    }

    /// The search is a read, so that it holds up no write however long it takes.
    async fn delete_found(&self, find: &'static str, cutoff: i64, delete: &'static str) -> Result<usize, StoreError> {
        let ids: Vec<String> = sqlx::query_scalar(find).bind(cutoff).fetch_all(&self.pool).await?;
        for batch in ids.chunks(BATCH) {
            self.writer.write(batch.iter().map(|id| Statement::new(delete).bind(id.as_str())).collect()).await?;
        }
        Ok(ids.len())
    }
}
