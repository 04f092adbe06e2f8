//! Writing a room's entries to the store, and rebuilding the room from them.

use std::time::Duration;

use futures_util::TryStreamExt;
use metrics::counter;
use paizhuo_protocol::{PlayerId, Settings};

use super::logic::{Change, Checkpoint, Entry, State};
use crate::{
    ids::RoomId,
    store::{Append, LogRow, Store, StoreError, now_ms},
};

/// The version of the JSON in entries and checkpoints.
const FORMAT: i64 = 1;

/// Entries made in lockstep are added to the room's count so many at a time.
const COUNT_EVERY: u32 = 64;

pub struct Journal {
    pub store: Store,
    pub room: RoomId,
    uncounted: u32,
}

fn row(seq: u32, entry: &Entry, checkpoint: Option<Checkpoint>) -> Result<LogRow, StoreError> {
    let checkpoint = checkpoint.as_ref().map(serde_json::to_string).transpose()?;
    Ok(LogRow { seq, at: now_ms(), format: FORMAT, entry: serde_json::to_string(entry)?, checkpoint })
}

impl Journal {
    pub fn new(store: Store, room: RoomId) -> Journal {
        Journal { store, room, uncounted: 0 }
    }

    pub async fn create(&self, settings: Settings, host: Option<PlayerId>) -> Result<(), StoreError> {
        self.store.create_room(&self.room, row(1, &Entry::default(), Some(Checkpoint::first(settings, host)))?).await
    }

    /// Commits the entry that follows `state`.
    pub async fn append(&mut self, state: &State, entry: &Entry) -> Result<(), StoreError> {
        let row = row(state.seq() + 1, entry, state.checkpoint_for(entry))?;
        let record = state.record_for(entry).map(|(id, record)| serde_json::to_string(&record).map(|json| (id, json)));
        let seated = entry.changes.iter().filter_map(|change| match change {
            Change::Seated(_, Some(sitter)) if !sitter.is_ai() => Some(sitter.id.clone()),
            _ => None,
        });
        self.uncounted += u32::from(state.is_lockstep());
        let lockstep_entries = (self.uncounted >= COUNT_EVERY).then(|| std::mem::take(&mut self.uncounted));
        let (record, seated) = (record.transpose()?, seated.collect());
        let hands = u64::from(record.is_some());
        self.store.append(&self.room, Append { row, record, seated, lockstep_entries }).await?;
        counter!("paizhuo_entries_total").increment(1);
        counter!("paizhuo_hands_total").increment(hands);
        Ok(())
    }

    /// The room as its log has it, and the time since its last entry; none if the room has been removed.
    pub async fn load(&self) -> Result<Option<(State, Duration)>, StoreError> {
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
        Ok(loaded.map(|state| (state, idle)))
    }
}
