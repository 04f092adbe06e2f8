//! What every room of a server shares.

use std::{
    num::NonZero,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

use super::{lockstep::Budget, logic::Shuffler, thinker::Thinker};

/// An empty room stays in memory for this long, since phones come and go.
const UNLOAD_AFTER: Duration = Duration::from_secs(120);
/// Or for this long, when places are running out.
const UNLOAD_SOON: Duration = Duration::from_secs(1);

pub struct Setup {
    pub(super) thinker: Thinker,
    /// The AI of `lockstep` rooms queues apart, so that people's AI never waits for it.
    pub(super) lockstep_thinker: Thinker,
    pub(super) lockstep: Budget,
    pub(super) shuffler: Shuffler,
    pub(super) rate_limits: bool,
    pub(super) max_rooms: usize,
    /// For tests: the line of chat at which a room panics.
    pub(super) panic_on: Option<String>,
    crowded: AtomicBool,
}

impl Setup {
    pub fn new(shuffler: Shuffler, rate_limits: bool, max_rooms: usize, panic_on: Option<String>) -> Setup {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let lockstep_cores = if rate_limits { cores.div_ceil(2) } else { cores };
        Setup {
            thinker: Thinker::new(cores, shuffler.is_fixed()),
            lockstep_thinker: Thinker::new(lockstep_cores, shuffler.is_fixed()),
            lockstep: Budget::new(rate_limits),
            shuffler,
            rate_limits,
            max_rooms,
            panic_on,
            crowded: AtomicBool::new(false),
        }
    }

    /// Notes how many rooms are in memory.
    pub(super) fn count_rooms(&self, rooms: usize) {
        self.crowded.store(rooms > self.max_rooms / 2, Ordering::Relaxed);
        metrics::gauge!("paizhuo_open", "kind" => "rooms").set(rooms as f64);
    }

    /// Empty rooms thus never hold more than half of the places for long.
    pub(super) fn unload_after(&self) -> Duration {
        if self.crowded.load(Ordering::Relaxed) { UNLOAD_SOON } else { UNLOAD_AFTER }
    }
}
