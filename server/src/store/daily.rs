//! The daily deal's attempts and ranking.

use std::collections::BTreeSet;

use jiff::civil::Date;
use paizhuo_protocol::{Contest, DailyAttempt, DailyEntry, DailyResult, Name, PlayerId};

use super::{
    DealSet, Store, StoreError,
    duplicate::{TableProgress, set_id},
};

/// The most entries in a day's ranking.
const ENTRIES: i64 = 100;

impl From<TableProgress> for DailyResult {
    fn from(progress: TableProgress) -> DailyResult {
        DailyResult { score: progress.score(), hands: progress.hands }
    }
}

impl Store {
    /// Keeps `set` unless its day has deals already, and gives those that count.
    pub async fn keep_days_deals(&self, set: DealSet, ends_at: i64) -> Result<DealSet, StoreError> {
        match self.writer.write(vec![set.write(ends_at)?]).await {
            Err(StoreError::Conflict) => self.deal_set(&set.contest).await?.ok_or(StoreError::Conflict),
            written => written.map(|()| set),
        }
    }

    /// The player's attempt, and whether it is ranked.
    pub async fn daily_attempt(
        &self,
        day: &Contest,
        PlayerId(player): &PlayerId,
    ) -> Result<Option<(DailyAttempt, bool)>, StoreError> {
        let query = sqlx::query_as(
            "SELECT seats.room, hands, finished, ranked
             FROM duplicate_seats AS seats JOIN duplicate_tables AS tables ON tables.room = seats.room
             WHERE player = $1 AND seats.deal_set = $2",
        );
        let row = query.bind(player).bind(set_id(day)).fetch_optional(&self.pool).await?;
        let Some((room, hands, finished, ranked)): Option<(String, String, i64, i64)> = row else { return Ok(None) };
        let progress = TableProgress::read(&hands, finished)?;
        Ok(Some((DailyAttempt { room, finished: progress.finished, result: progress.into() }, ranked == 1)))
    }

    /// The best entries, with their hands.
    pub async fn daily_entries(&self, day: &Contest) -> Result<Vec<DailyEntry>, StoreError> {
        let query = sqlx::query_as(
            "SELECT name, hands FROM duplicate_tables AS tables
                 JOIN duplicate_seats AS seats ON seats.room = tables.room JOIN players ON id = player
             WHERE tables.deal_set = $1 AND ranked = 1 ORDER BY score DESC, name, id LIMIT $2",
        );
        let rows: Vec<(String, String)> = query.bind(set_id(day)).bind(ENTRIES).fetch_all(&self.lists).await?;
        let mut entries: Vec<DailyEntry> = Vec::new();
        for (place, (name, hands)) in (1..).zip(rows) {
            let name = Name::new(&name).map_err(|_| StoreError::Unreadable("a player has no name".to_owned()))?;
            let result = DailyResult::from(TableProgress::read(&hands, 1)?);
            let equal = entries.last().filter(|last| last.result.score == result.score);
            entries.push(DailyEntry { rank: equal.map_or(place, |last| last.rank), name, result });
        }
        Ok(entries)
    }

    /// How many entries have a score above `score`.
    pub async fn daily_entries_above(&self, day: &Contest, score: i32) -> Result<u32, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT COUNT(*) FROM duplicate_tables AS tables JOIN duplicate_seats AS seats ON seats.room = tables.room
             WHERE tables.deal_set = $1 AND ranked = 1 AND score > $2",
        );
        let count: i64 = query.bind(set_id(day)).bind(i64::from(score)).fetch_one(&self.lists).await?;
        Ok(count as u32)
    }

    /// The days whose deals the player began on that day, and has finished.
    pub async fn days_played(&self, PlayerId(player): &PlayerId) -> Result<BTreeSet<Date>, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT seats.deal_set FROM duplicate_seats AS seats JOIN duplicate_tables AS tables ON tables.room = seats.room
                 JOIN deal_sets ON deal_sets.id = seats.deal_set JOIN rooms ON rooms.id = seats.room
             WHERE player = $1 AND organiser IS NULL AND finished = 1 AND created_at < closes_at",
        );
        let days: Vec<String> = query.bind(player).fetch_all(&self.lists).await?;
        Ok(days.iter().filter_map(|day| day.parse().ok()).collect())
    }
}
