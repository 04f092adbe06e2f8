//! Timing a puzzle, whatever is done to the wall clock meanwhile.

use std::time::Instant;

use crate::{
    ids::random_short_id,
    store::{ClockReading, UNKNOWN_TIME_MS, now_ms, wire_ms},
};

pub struct Stopwatch {
    process: String,
    began: Instant,
    /// Whether other processes may be taking starts at the same time.
    is_one_of_several: bool,
}

impl Stopwatch {
    pub fn new(is_one_of_several: bool) -> Stopwatch {
        Stopwatch { process: random_short_id(), began: Instant::now(), is_one_of_several }
    }

    pub fn read(&self) -> ClockReading {
        let at = now_ms();
        ClockReading {
            at,
            process: self.process.clone(),
            process_began_at: at - self.began.elapsed().as_millis() as i64,
        }
    }

    /// Within one process this is the monotonic clock's time. Between two there is only the wall clock's.
    pub fn ms_between(&self, start: &ClockReading, now: &ClockReading) -> u32 {
        let by_wall_clock = now.at - start.at;
        wire_ms(if start.process == now.process {
            by_wall_clock - (now.process_began_at - start.process_began_at)
        } else if !self.is_one_of_several && start.at > now.process_began_at {
            // The start came before this process began, so the clock has been set back.
            UNKNOWN_TIME_MS
        } else {
            by_wall_clock
        })
    }
}
