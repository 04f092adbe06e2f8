//! Writing a room's entries to the store, and rebuilding the room from them.

use std::time::Duration;

use futures_util::TryStreamExt;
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
        let unreadable = |why: &str| StoreError::Unreadable(format!("a room's log {why}"));
        let (mut rows, mut loaded, mut last_at) = (self.store.log_tail(&self.room), None, 0);
        while let Some(row) = rows.try_next().await? {
            if row.format > FORMAT {
                return Err(unreadable("was written by a newer version"));
            }
            if let Some(checkpoint) = &row.checkpoint {
                loaded = Some(State::restore(row.seq.saturating_sub(1), serde_json::from_str(checkpoint)?));
            }
            let state = loaded.as_mut().filter(|state| state.seq() + 1 == row.seq);
            state.ok_or_else(|| unreadable("has a gap"))?.apply(&serde_json::from_str(&row.entry)?);
            last_at = row.at;
        }
        let idle = Duration::from_millis((now_ms() - last_at).try_into().unwrap_or(0));
        Ok((loaded.ok_or_else(|| unreadable("is empty"))?, idle))
    }
}
