//! Making an entry count, pausing while that can't be done, and letting go when the room is another server's.

use std::time::Duration;

use paizhuo_protocol::{Code, Refusal, ServerMessage};
use tokio::time::Instant;

use super::Task;
use crate::{
    room::{
        journal::PROXY_HINT,
        link::SocketId,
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
        self.choose_payer(reply.as_ref().map(|(socket, _)| *socket));
        let checkpoint = self.room.checkpoint_for(&entry, Instant::now());
        let lane = if self.room.state().is_lockstep() { self.setup.lockstep.turn().await } else { None };
        let appended = self.journal.append(self.room.state(), &entry, checkpoint).await;
        drop(lane);
        if let Err(error) = appended {
            tracing::debug!(%error, "an entry was refused");
            self.stumble(&error);
            return false;
        }
        let since = self.room.state().seq();
        self.room.apply(&entry, Instant::now());
        if let Some((socket, reply)) = reply {
            self.audience.hold(socket, &reply);
        }
        // Any spectator can ask for a seat again and again, so that is gathered up like coming and going.
        let with_room = match entry.changes[..] {
            [Change::SeatRequests(_)] => self.audience.note_presence(Instant::now()),
            _ => entry.changes_room(),
        };
        self.publish(since, with_room);
        true
    }

    fn choose_payer(&mut self, sender: Option<SocketId>) {
        if let Some(share) = self.audience.payer(sender) {
            self.journal.charge_to(share);
        }
    }

    /// A paused room finds this out when it tries to go on.
    pub(super) async fn check_owned(&mut self) {
        if !self.room.is_paused()
            && let Err(error) = self.journal.check_owned(self.room.state()).await
        {
            self.stumble(&error);
        }
    }

    pub(super) async fn retry(&mut self) {
        if let Err(error) = self.resume().await {
            self.stumble(&error);
        }
    }

    fn stumble(&mut self, error: &StoreError) {
        self.retry_at = Instant::now() + RETRY_EVERY;
        match error {
            StoreError::Conflict => self.let_go(),
            _ if self.room.is_paused() => {}
            _ => {
                if !matches!(error, StoreError::Failing) {
                    tracing::error!(%error, "the room is paused until its log can be written");
                }
                self.room.pause();
                self.announce_room();
            }
        }
    }

    /// The log has an entry that this task doesn't. The sockets reconnect, and whoever they reach reads it.
    fn let_go(&mut self) {
        if self.room.empty_since().is_none() {
            tracing::warn!("letting go of a room that another server has taken, or that was removed; {PROXY_HINT}");
            metrics::counter!("paizhuo_rooms_lost_total").increment(1);
        }
        self.done = true;
    }

    /// A failed append may have been committed all the same, so the log is read again, and then written to.
    async fn resume(&mut self) -> Result<(), StoreError> {
        self.choose_payer(None);
        self.journal.check_writable()?;
        let Some((mut state, _)) = self.journal.load(Claim::Renew).await? else {
            self.close();
            return Ok(());
        };
        let probe = Entry::default();
        self.journal.append(&state, &probe, state.checkpoint_for(&probe)).await?;
        tracing::debug!("play goes on");
        state.apply(&probe);
        let since = self.room.state().seq();
        self.room.resume(state, Instant::now());
        self.publish(since, true);
        self.keep_up().await;
        self.expel_removed().await
    }

    fn publish(&mut self, since: u32, with_room: bool) {
        if with_room {
            let removed = || Refusal::new(Code::Removed, "the host removed you from this room");
            self.audience.dismiss(|player| self.room.state().has_removed(player).then(removed));
            self.sweep();
        }
        self.audience.broadcast(&self.room, since, with_room);
    }
}
