//! The limit that all `lockstep` rooms share. A room that is over it waits: nothing is refused.

use std::sync::atomic::{AtomicU64, Ordering};

use governor::{DefaultDirectRateLimiter, RateLimiter, clock::Clock};
use tokio::{
    sync::{Notify, Semaphore, SemaphorePermit},
    time::sleep,
};

use crate::limits::{LOCKSTEP, LOCKSTEP_COMMITS};

/// [`LockstepLimit::wait_for_entries`] looks at the count once in so many entries.
const NOTIFY_EVERY: u64 = 100;

pub struct LockstepLimit {
    on: bool,
    /// However slow the machine, a person's move waits behind at most this many commits.
    commits: Semaphore,
    rate: DefaultDirectRateLimiter,
    entries: AtomicU64,
    grown: Notify,
}

impl LockstepLimit {
    pub fn new(on: bool) -> LockstepLimit {
        let commits = Semaphore::new(LOCKSTEP_COMMITS);
        let rate = RateLimiter::direct(LOCKSTEP.quota());
        LockstepLimit { on, commits, rate, entries: AtomicU64::new(0), grown: Notify::new() }
    }

    /// Waits for the right to commit one entry, which lasts until it is dropped.
    pub async fn acquire(&self) -> Option<SemaphorePermit<'_>> {
        if self.entries.fetch_add(1, Ordering::Relaxed).is_multiple_of(NOTIFY_EVERY) {
            self.grown.notify_one();
        }
        if !self.on {
            return None;
        }
        let permit = self.commits.acquire().await.ok();
        while let Err(later) = self.rate.check() {
            sleep(later.wait_time_from(self.rate.clock().now())).await;
        }
        permit
    }

    /// How many entries have been asked for since the server started.
    pub fn entries(&self) -> u64 {
        self.entries.load(Ordering::Relaxed)
    }

    pub async fn wait_for_entries(&self, entries: u64) {
        while self.entries() < entries {
            self.grown.notified().await;
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::{FutureExt, future::join_all};

    use super::*;

    #[tokio::test]
    async fn a_room_waits_while_the_most_commits_are_under_way() {
        let limit = LockstepLimit::new(true);
        let mut commits = join_all((0..LOCKSTEP_COMMITS).map(|_| limit.acquire())).await;
        let mut next = Box::pin(limit.acquire());
        assert!((&mut next).now_or_never().is_none());
        commits.pop();
        assert!(next.await.is_some());
    }
}
