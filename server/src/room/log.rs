//! Writing a room's entries to the store, and rebuilding the room from them.

use std::time::Duration;

use futures_util::TryStreamExt;
use metrics::counter;
use paizhuo_protocol::{Player, PlayerId, Settings};
use tokio::time::{Instant, sleep};

use super::logic::{Change, Checkpoint, Entry, Records, State, StoredTryout};
use crate::{
    ids::RoomId,
    limits::StorageQuota,
    store::{Append, Claim, LogRow, ROW_BYTES, Store, StoreError, now_ms, with_timeout},
};

/// The latest format of the JSON in entries and checkpoints.
const FORMAT: i64 = 7;

/// Entries made in lockstep are added to the room's count so many at a time.
const COUNT_EVERY: u32 = 64;

/// The advice that is logged when two servers want one room.
pub const PROXY_HINT: &str = "if this keeps happening, the proxy isn't sending all of a room's sockets to one server";

/// How long a server tries to claim a room that others want too. A page gives a socket 8 s.
const CLAIM_TIME: Duration = Duration::from_secs(6);
/// The range of the milliseconds between its tries, which is wide so that rivals win in turn.
const CLAIM_PAUSE_MS: std::ops::Range<u64> = 50..250;

pub struct RoomLog {
    pub store: Store,
    pub room: RoomId,
    /// The entries made in lockstep that the room's count in the store doesn't have yet.
    uncounted: u32,
    quota: Option<StorageQuota>,
}

pub(super) fn row(seq: u32, entry: &Entry, checkpoint: Option<Checkpoint>) -> Result<LogRow, StoreError> {
    let format = checkpoint.as_ref().map_or(1, Checkpoint::format).max(entry.format());
    let checkpoint = checkpoint.as_ref().map(serde_json::to_string).transpose()?;
    Ok(LogRow { seq, at: now_ms(), format, entry: serde_json::to_string(entry)?, checkpoint })
}

impl RoomLog {
    pub fn new(store: Store, room: RoomId) -> RoomLog {
        RoomLog { store, room, uncounted: 0, quota: None }
    }

    /// Charges what is written from now on to `quota`.
    pub fn charge_to(&mut self, quota: &StorageQuota) {
        self.quota = Some(quota.clone());
    }

    /// Once the quota is spent, the room pauses as it does on a full disk.
    fn charge(&self, bytes: usize) -> Result<(), StoreError> {
        self.quota.iter().try_for_each(|quota| quota.spend(bytes)).map_err(|_| StoreError::Failing)
    }

    pub fn check_writable(&self) -> Result<(), StoreError> {
        self.charge(0).and(self.store.check_writable())
    }

    pub async fn create(&self, settings: Settings, host: Option<PlayerId>) -> Result<(), StoreError> {
        let checkpoint = Checkpoint::first(settings, host.clone());
        let listing = checkpoint.roster().listing();
        let first = row(1, &Entry::default(), Some(checkpoint))?;
        self.store.create_room(&self.room, host, first, listing).await
    }

    /// Creates a room that is in play already, with `host` in the tryout's seat.
    pub async fn create_tryout(
        &self,
        settings: Settings,
        host: Player,
        tryout: StoredTryout,
    ) -> Result<(), StoreError> {
        let (entry, record) = (tryout.first_entry(&settings, &host), tryout.record());
        let first = row(1, &entry, Some(Checkpoint::first(settings, Some(host.id.clone())).with_tryout(tryout)))?;
        self.charge(first.entry.len() + first.checkpoint.as_ref().map_or(0, String::len))?;
        self.store.create_tryout(&self.room, host.id, first, record.as_deref()).await
    }

    /// Commits the entry that follows `state`.
    pub async fn append(
        &mut self,
        state: &State,
        entry: &Entry,
        checkpoint: Option<Checkpoint>,
    ) -> Result<(), StoreError> {
        let seq = state.seq() + 1;
        let replaces_from = checkpoint.is_some().then(|| state.checkpoint_seq());
        let (row, chat) = match &entry.changes[..] {
            // The log keeps only the receipt, so that chat takes bounded room and a name on it can be erased.
            [Change::Chat(line)] => {
                let receipt = Entry { receipt: entry.receipt.clone(), ..Entry::default() };
                (row(seq, &receipt, checkpoint)?, Some((line.clone(), state.chat().forgotten())))
            }
            _ => (row(seq, entry, checkpoint)?, None),
        };
        let Records { hand, progress, statuses } = Records::of(state, entry);
        let seated = entry.changes.iter().filter_map(|change| match change {
            Change::Seated(_, Some(holder)) if !holder.is_ai() => Some(holder.id.clone()),
            _ => None,
        });
        // A duplicate room is short, and deleting it early would give its player a second attempt.
        self.uncounted += u32::from(state.is_lockstep() && state.roster().duplicate().is_none());
        let lockstep_entries = (self.uncounted >= COUNT_EVERY).then(|| std::mem::take(&mut self.uncounted));
        let hands = u64::from(hand.is_some());
        let listing = state.roster().listing_after(entry);
        let append = Append {
            row,
            replaces_from,
            chat,
            hand,
            progress,
            seated: seated.collect(),
            statuses,
            listing,
            lockstep_entries,
        };
        self.charge(append.bytes())?;
        self.store.append(&self.room, append).await?;
        counter!("paizhuo_entries_total").increment(1);
        counter!("paizhuo_hands_total").increment(hands);
        Ok(())
    }

    /// Makes the room this server's, and reads it; none if it has been removed.
    /// It is a conflict if other servers keep it.
    pub async fn load(&self, how: Claim) -> Result<Option<(State, Duration)>, StoreError> {
        if !self.store.is_shared() {
            return self.read().await;
        }
        self.charge(ROW_BYTES)?;
        let deadline = Instant::now() + CLAIM_TIME;
        let mut warned = false;
        while Instant::now() < deadline {
            let claim = row(0, &Entry { claim: true, ..Entry::default() }, None)?;
            match self.store.claim(&self.room, &claim, how).await {
                Ok(Some(seq)) => match with_timeout(self.read()).await? {
                    // A later claim is in the log already.
                    Some((state, _)) if state.seq() != seq => {}
                    loaded => return Ok(loaded),
                },
                Ok(None) if !self.store.has_room(&self.room).await? => return Ok(None),
                Ok(None) if how == Claim::Renew => break,
                Ok(None) => {
                    if !std::mem::replace(&mut warned, true) {
                        tracing::warn!("waiting for a room that another server has just claimed; {PROXY_HINT}");
                    }
                    sleep(Duration::from_millis(rand::random_range(CLAIM_PAUSE_MS))).await;
                }
                Err(StoreError::Conflict) => {}
                Err(error) => return Err(error),
            }
        }
        Err(StoreError::Conflict)
    }

    /// It is a conflict if another server has written since `state`.
    pub async fn check_ownership(&self, state: &State) -> Result<(), StoreError> {
        let is_lost = self.store.is_shared() && self.store.latest_seq(&self.room).await? != state.seq();
        if is_lost { Err(StoreError::Conflict) } else { Ok(()) }
    }

    /// The room as its log has it, and the time since anything but a claim happened.
    async fn read(&self) -> Result<Option<(State, Duration)>, StoreError> {
        let unreadable = |why: &str| StoreError::Unreadable(format!("a room's log {why}"));
        let mut rows = self.store.log_tail(&self.room);
        let mut loaded = None;
        let mut last_at = 0;
        while let Some(row) = rows.try_next().await? {
            if row.format > FORMAT {
                // This is no `Unreadable`: during an upgrade, the client may reach a newer server by trying again.
                return Err(StoreError::Database("a room's log was written by a newer version".to_owned()));
            }
            if let Some(checkpoint) = &row.checkpoint {
                loaded = Some(State::restore(row.seq.saturating_sub(1), serde_json::from_str(checkpoint)?));
            }
            let entry: Entry = serde_json::from_str(&row.entry)?;
            let state = loaded.as_mut().filter(|state| state.seq() + 1 == row.seq);
            state.ok_or_else(|| unreadable("has a gap"))?.apply(&entry);
            last_at = if entry.claim { last_at } else { row.at };
        }
        drop(rows);
        let Some(mut state) = loaded else { return Ok(None) };
        for (seq, line) in self.store.chat_until(&self.room, state.seq()).await? {
            state.chat_mut().push(seq, line);
        }
        Ok(Some((state, Duration::from_millis((now_ms() - last_at).try_into().unwrap_or(0)))))
    }
}
