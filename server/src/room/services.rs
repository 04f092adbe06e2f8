//! What every room of a server shares.

use std::{
    num::NonZero,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

use super::{ai_pool::AiPool, lockstep::LockstepLimit, logic::Shuffler};

/// An empty room stays in memory for this long, since phones come and go.
const UNLOAD_AFTER: Duration = Duration::from_secs(120);
/// Or for this long, once over half of `max_rooms` are loaded.
const UNLOAD_SOON: Duration = Duration::from_secs(1);

pub struct RoomServices {
    pub(super) ai: AiPool,
    /// The AI of `lockstep` rooms queues apart, so that people's AI never waits for it.
    pub(super) lockstep_ai: AiPool,
    /// The AI of a daily deal or a tournament is never hurried, so it queues apart too.
    pub(super) duplicate_ai: AiPool,
    pub(super) lockstep: LockstepLimit,
    pub(super) shuffler: Shuffler,
    pub(super) rate_limits: bool,
    pub(super) max_rooms: usize,
    /// For tests: the line of chat at which a room panics.
    pub(super) panic_on: Option<String>,
    over_half_full: AtomicBool,
}

impl RoomServices {
    pub fn new(shuffler: Shuffler, rate_limits: bool, max_rooms: usize, panic_on: Option<String>) -> RoomServices {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let spare_cores = if rate_limits { cores.div_ceil(2) } else { cores };
        RoomServices {
            ai: AiPool::new(cores, shuffler.is_fixed()),
            lockstep_ai: AiPool::new(spare_cores, shuffler.is_fixed()),
            duplicate_ai: AiPool::new(spare_cores, true),
            lockstep: LockstepLimit::new(rate_limits),
            shuffler,
            rate_limits,
            max_rooms,
            panic_on,
            over_half_full: AtomicBool::new(false),
        }
    }

    /// Records how many rooms are in memory.
    pub(super) fn count_rooms(&self, rooms: usize) {
        self.over_half_full.store(rooms > self.max_rooms / 2, Ordering::Relaxed);
        metrics::gauge!("paizhuo_open", "kind" => "rooms").set(rooms as f64);
    }

    /// How long an empty room stays loaded. Empty rooms never take more than half of `max_rooms` for long.
    pub(super) fn unload_after(&self) -> Duration {
        if self.over_half_full.load(Ordering::Relaxed) { UNLOAD_SOON } else { UNLOAD_AFTER }
    }
}
