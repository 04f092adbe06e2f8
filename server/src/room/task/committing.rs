//! Making an entry count, and pausing while that can't be done.

use std::time::Duration;

use paizhuo_protocol::{Code, Refusal, ServerMessage};
use tokio::time::Instant;

use super::Task;
use crate::{
    room::{link::SocketId, logic::Entry},
    store::StoreError,
};

/// How often a paused room looks whether it can go on.
const RETRY_EVERY: Duration = Duration::from_millis(500);

impl Task {
    /// Commits, applies, replies and broadcasts, in that order. If the commit fails, the room pauses.
    pub(super) async fn commit(&mut self, entry: Entry, reply: Option<(SocketId, ServerMessage)>) -> bool {
        if self.room.is_paused() {
            return false;
        }
        let lane = if self.room.state().is_lockstep() { self.setup.lockstep.turn().await } else { None };
        let appended = self.journal.append(self.room.state(), &entry).await;
        drop(lane);
        if let Err(error) = appended {
            self.pause(&error);
            return false;
        }
        let since = self.room.state().seq();
        self.room.apply(&entry, Instant::now());
        if let Some((socket, reply)) = reply {
            self.audience.send(socket, &reply);
        }
        self.publish(since, entry.changes_room());
        true
    }

    fn pause(&mut self, error: &StoreError) {
        if !matches!(error, StoreError::Failing) {
            tracing::error!(%error, "the room is paused until its log can be written");
        }
        self.room.pause();
        self.retry_at = Instant::now() + RETRY_EVERY;
        self.announce_room();
    }

    pub(super) async fn retry(&mut self) {
        if self.resume().await.is_err() {
            self.retry_at = Instant::now() + RETRY_EVERY;
        }
    }

    /// A failed append may have been committed all the same, so the log is read again, and then written to.
    async fn resume(&mut self) -> Result<(), StoreError> {
        self.journal.store.check_writable()?;
        let Some((mut state, _)) = self.journal.load().await? else {
            self.close();
            return Ok(());
        };
        let probe = Entry::default();
        self.journal.append(&state, &probe).await?;
        tracing::debug!("play goes on");
        state.apply(&probe);
        let since = self.room.state().seq();
        self.room.resume(state, Instant::now());
        self.publish(since, true);
        self.keep_up().await;
        Ok(())
    }

    fn publish(&mut self, since: u32, with_room: bool) {
        if with_room {
            let removed = || Refusal::new(Code::Removed, "the host removed you from this room");
            self.audience.dismiss(|player| self.room.state().has_removed(player).then(removed));
            self.audience.sweep().iter().for_each(|player| self.room.depart(player, Instant::now()));
        }
        self.audience.broadcast(&self.room, since, with_room);
    }
}
