//! Writing a room's entries to the store, and rebuilding the room from them.

use std::time::Duration;

use paizhuo_protocol::{PlayerId, Settings};

use super::logic::{Change, Checkpoint, Entry, State};
use crate::{
    ids::RoomId,
    store::{Append, LogRow, Store, StoreError, now_ms},
};

/// The version of the JSON in entries and checkpoints.
const FORMAT: i64 = 1;

pub struct Journal {
    pub store: Store,
    pub room: RoomId,
}

fn row(seq: u32, entry: &Entry, checkpoint: Option<Checkpoint>) -> Result<LogRow, StoreError> {
    let checkpoint = checkpoint.as_ref().map(serde_json::to_string).transpose()?;
    Ok(LogRow { seq, at: now_ms(), format: FORMAT, entry: serde_json::to_string(entry)?, checkpoint })
}

impl Journal {
    pub async fn create(&self, settings: Settings, host: Option<PlayerId>) -> Result<(), StoreError> {
        self.store.create_room(&self.room, row(1, &Entry::default(), Some(Checkpoint::first(settings, host)))?).await
    }

    /// Commits the entry that follows `state`.
    pub async fn append(&self, state: &State, entry: &Entry) -> Result<(), StoreError> {
        let row = row(state.seq() + 1, entry, state.checkpoint_for(entry))?;
        let record = state.record_for(entry).map(|(id, record)| serde_json::to_string(&record).map(|json| (id, json)));
        let seated = entry.changes.iter().filter_map(|change| match change {
            Change::Seated(_, Some(sitter)) if !sitter.is_ai() => Some(sitter.id.clone()),
            _ => None,
        });
        self.store.append(&self.room, Append { row, record: record.transpose()?, seated: seated.collect() }).await
    }

    /// The room as its log has it, and the time since its last entry.
    pub async fn load(&self) -> Result<(State, Duration), StoreError> {
        let rows = self.store.log_tail(&self.room).await?;
        let unreadable = |why: &str| StoreError::Unreadable(format!("a room's log {why}"));
        if rows.iter().any(|row| row.format > FORMAT) {
            return Err(unreadable("was written by a newer version"));
        }
        let Some(LogRow { seq, checkpoint: Some(checkpoint), .. }) = rows.first() else {
            return Err(unreadable("has no checkpoint"));
        };
        let mut state = State::restore(seq.saturating_sub(1), serde_json::from_str(checkpoint)?);
        for row in &rows {
            state.apply(&serde_json::from_str(&row.entry)?);
            if state.seq() != row.seq {
                return Err(unreadable("has a gap"));
            }
        }
        let idle_ms = rows.last().map_or(0, |row| now_ms() - row.at);
        Ok((state, Duration::from_millis(idle_ms.try_into().unwrap_or(0))))
    }
}
