//! How large the database is, and how much a room adds to it.

use super::{Append, NewTable, Store, StoreError, with_timeout};

/// A small row with its places in indexes.
pub const ROW_BYTES: usize = 200;
pub const HAND_BYTES: usize = 16 * 1024;
const PROGRESS_BYTES: usize = 2048;

impl Append {
    /// A generous estimate of what it adds to the database.
    pub fn bytes(&self) -> usize {
        let log = self.row.entry.len() + self.row.checkpoint.as_ref().map_or(0, String::len);
        let chat = self.chat.as_ref().map_or(0, |(line, _)| ROW_BYTES + line.text.as_str().len());
        let hand = self.hand.as_ref().map_or(0, |_| HAND_BYTES);
        let progress = self.progress.as_ref().map_or(0, |_| PROGRESS_BYTES);
        ROW_BYTES * (1 + self.seated.len() + usize::from(self.listing.is_some())) + log + chat + hand + progress
    }
}

impl NewTable {
    /// The same estimate for a room of people.
    pub fn bytes(&self) -> usize {
        let log = self.first.entry.len() + self.first.checkpoint.as_ref().map_or(0, String::len);
        ROW_BYTES * (3 + 2 * self.seats.len()) + log + PROGRESS_BYTES
    }
}

impl Store {
    /// Its bytes, apart from the write-ahead log. SQLite's free pages don't count, since they are used first.
    pub async fn size(&self) -> Result<u64, StoreError> {
        let query = if self.is_shared() {
            "SELECT pg_database_size(current_database())"
        } else {
            "SELECT (page_count - freelist_count) * page_size
             FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        };
        with_timeout(sqlx::query_scalar(query).fetch_one(&self.pool)).await.map(|bytes: i64| bytes as u64)
    }
}
