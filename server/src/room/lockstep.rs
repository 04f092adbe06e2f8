//! The budget that all `lockstep` rooms share. A room that is over it waits: nothing is refused.

use std::sync::atomic::{AtomicU64, Ordering};

use governor::{DefaultDirectRateLimiter, RateLimiter, clock::Clock};
use tokio::{
    sync::{Notify, Semaphore, SemaphorePermit},
    time::sleep,
};

use crate::limits::{LOCKSTEP, LOCKSTEP_LANES};

/// Whoever waits for a number of entries is woken after each so many.
const TELL_EVERY: u64 = 100;

pub struct Budget {
    on: bool,
    /// However slow the machine, a person's move queues behind no more than these.
    lanes: Semaphore,
    rate: DefaultDirectRateLimiter,
    entries: AtomicU64,
    grown: Notify,
}

impl Budget {
    pub fn new(on: bool) -> Budget {
        let (lanes, rate) = (Semaphore::new(LOCKSTEP_LANES), RateLimiter::direct(LOCKSTEP.quota()));
        Budget { on, lanes, rate, entries: AtomicU64::new(0), grown: Notify::new() }
    }

    /// Waits for the right to commit one entry, which lasts until it is dropped.
    pub async fn turn(&self) -> Option<SemaphorePermit<'_>> {
        if self.entries.fetch_add(1, Ordering::Relaxed).is_multiple_of(TELL_EVERY) {
            self.grown.notify_one();
        }
        if !self.on {
            return None;
        }
        let lane = self.lanes.acquire().await.ok();
        while let Err(later) = self.rate.check() {
            sleep(later.wait_time_from(self.rate.clock().now())).await;
        }
        lane
    }

    /// How many turns there have been.
    pub fn entries(&self) -> u64 {
        self.entries.load(Ordering::Relaxed)
    }

    pub async fn reaches(&self, entries: u64) {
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
    async fn a_room_waits_while_every_lane_is_taken() {
        let budget = Budget::new(true);
        let mut lanes = join_all((0..LOCKSTEP_LANES).map(|_| budget.turn())).await;
        let mut next = Box::pin(budget.turn());
        assert!((&mut next).now_or_never().is_none());
        lanes.pop();
        assert!(next.await.is_some());
    }
}
