//! When to commit. A commit costs far more than an entry in it, so a busy server lets entries gather for a moment.
//! The wait grows with the number of rooms in play, and not with their speed: a lone bot never waits.

use std::{collections::HashSet, time::Duration};

use tokio::time::Instant;

use crate::ids::RoomId;

/// With fewer rooms in play, two writes would seldom meet.
const MIN_ROOMS: usize = 100;
const WAIT_PER_ROOM: Duration = Duration::from_micros(3);
const SHORTEST_WAIT: Duration = Duration::from_millis(3);
const LONGEST_WAIT: Duration = Duration::from_millis(12);
/// So many writes are worth a commit at once.
const ENOUGH_WRITES: usize = 32;
const COUNT_PERIOD: Duration = Duration::from_secs(1);

pub struct CommitPacer {
    last_commit: Instant,
    period_began: Instant,
    /// The rooms that have written in this period.
    rooms: HashSet<RoomId>,
    /// How many rooms wrote in the period before this one.
    active_rooms: usize,
}

impl CommitPacer {
    pub fn new(now: Instant) -> CommitPacer {
        CommitPacer { last_commit: now, period_began: now, rooms: HashSet::new(), active_rooms: 0 }
    }

    /// When to commit the `waiting` writes, if not now.
    pub fn next_commit(&self, waiting: usize, now: Instant) -> Option<Instant> {
        let wait = (WAIT_PER_ROOM * self.active_rooms as u32).clamp(SHORTEST_WAIT, LONGEST_WAIT);
        Some(self.last_commit + wait)
            .filter(|&at| waiting < ENOUGH_WRITES && self.active_rooms >= MIN_ROOMS && at > now)
    }

    pub fn commit<'a>(&mut self, rooms: impl Iterator<Item = &'a RoomId>, now: Instant) {
        self.last_commit = now;
        if now >= self.period_began + COUNT_PERIOD {
            self.active_rooms = self.rooms.len();
            self.period_began = now;
            self.rooms.clear();
        }
        self.rooms.extend(rooms.cloned());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The wait after a second in which `rooms` made 5,000 moves between them.
    fn wait(rooms: usize, waiting: usize) -> Option<Duration> {
        let rooms: Vec<_> = (0..rooms).map(|_| RoomId::random()).collect();
        let began = Instant::now();
        let now = began + COUNT_PERIOD;
        let mut pacer = CommitPacer::new(began);
        pacer.commit(rooms.iter().cycle().take(5000), began);
        pacer.commit(rooms.iter().take(1), now);
        pacer.next_commit(waiting, now).map(|at| at - now)
    }

    #[test]
    fn only_a_busy_server_waits_and_only_for_a_small_group() {
        assert_eq!([wait(1, 1), wait(99, 1), wait(4000, ENOUGH_WRITES)], [None; 3]);
        assert_eq!([wait(100, 1), wait(4000, 1)], [Some(SHORTEST_WAIT), Some(LONGEST_WAIT)]);
    }
}
