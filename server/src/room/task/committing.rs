//! Committing an entry, pausing while that fails, and giving the room up when another server has it.

use std::time::Duration;

use paizhuo_protocol::{Code, Refusal, ServerMessage};
use tokio::time::Instant;

use super::Task;
use crate::{
    room::{
        inbox::SocketId,
        log::PROXY_HINT,
        logic::{Change, Entry},
    },
    store::{Claim, StoreError},
};

/// How often a paused room looks whether it can go on.
const RETRY_EVERY: Duration = Duration::from_millis(500);

impl Task {
    /// Commits, applies, replies and broadcasts, in that order. If the commit fails, the room pauses.
    pub(super) async fn commit(&mut self, entry: Entry, reply: Option<(SocketId, ServerMessage)>) -> bool {
        if self.room.is_paused() || self.done {
            return false;
        }
        self.choose_quota(reply.as_ref().map(|(socket, _)| *socket));
        let checkpoint = self.room.checkpoint_for(&entry, Instant::now());
        let permit = if self.room.state().is_lockstep() { self.services.lockstep.acquire().await } else { None };
        let appended = self.log.append(self.room.state(), &entry, checkpoint).await;
        drop(permit);
        if let Err(error) = appended {
            tracing::debug!(%error, "an entry was refused");
            self.on_store_error(&error);
            return false;
        }
        let since = self.room.state().seq();
        self.room.apply(&entry, Instant::now());
        if let Some((socket, reply)) = reply {
            self.sockets.send_with_next(socket, &reply);
        }
        // Any spectator can ask for a seat again and again, so those changes are batched like changes of presence.
        let with_room = match entry.changes[..] {
            [Change::SeatRequests(_) | Change::Turns(_)] => self.sockets.mark_presence_changed(Instant::now()),
            _ => entry.changes_room(),
        };
        self.publish(since, with_room);
        true
    }

    fn choose_quota(&mut self, sender: Option<SocketId>) {
        if let Some(quota) = self.sockets.quota_for(sender) {
            self.log.charge_to(quota);
        }
    }

    /// Gives the room up if another server has written to its log. A paused room checks that when it resumes.
    pub(super) async fn check_ownership(&mut self) {
        if !self.room.is_paused()
            && let Err(error) = self.log.check_ownership(self.room.state()).await
        {
            self.on_store_error(&error);
        }
    }

    pub(super) async fn retry(&mut self) {
        if let Err(error) = self.resume().await {
            self.on_store_error(&error);
        }
    }

    pub(super) fn on_store_error(&mut self, error: &StoreError) {
        self.retry_at = Instant::now() + RETRY_EVERY;
        match error {
            StoreError::Conflict => self.give_up_room(),
            _ if self.room.is_paused() => {}
            _ => {
                if !matches!(error, StoreError::Failing) {
                    tracing::error!(%error, "the room is paused until its log can be written");
                }
                self.room.pause();
                self.broadcast_room();
            }
        }
    }

    /// The log has an entry that this task doesn't. The sockets reconnect, and whoever they reach reads it.
    fn give_up_room(&mut self) {
        if self.room.empty_since().is_none() {
            tracing::warn!("letting go of a room that another server has taken, or that was removed; {PROXY_HINT}");
            metrics::counter!("paizhuo_rooms_lost_total").increment(1);
        }
        self.done = true;
    }

    /// A failed append may have been committed all the same, so the log is read again, and then written to.
    async fn resume(&mut self) -> Result<(), StoreError> {
        self.choose_quota(None);
        self.log.check_writable()?;
        let Some((mut state, _)) = self.log.load(Claim::Renew).await? else {
            self.close();
            return Ok(());
        };
        let probe = Entry::default();
        self.log.append(&state, &probe, state.checkpoint_for(&probe)).await?;
        tracing::debug!("play goes on");
        state.apply(&probe);
        let since = self.room.state().seq();
        self.room.resume(state, Instant::now());
        self.publish(since, true);
        self.sync_roster().await;
        self.catch_up().await
    }

    fn publish(&mut self, since: u32, with_room: bool) {
        if with_room {
            let removed = || Refusal::new(Code::Removed, "the host removed you from this room");
            self.sockets.kick_if(|player| self.room.state().roster().has_removed(player).then(removed));
            self.remove_closed_sockets();
        }
        self.sockets.broadcast(&self.room, since, with_room);
    }
}
