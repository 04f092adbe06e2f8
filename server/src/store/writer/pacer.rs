//! When to commit. A commit costs far more than an entry in it, so a busy server lets entries gather for a moment.
//! The wait grows with the number of rooms in play, and not with their speed: a lone bot never waits.

use std::{collections::HashSet, time::Duration};

use tokio::time::Instant;

use crate::ids::RoomId;

/// With fewer rooms in play, two writes would seldom meet.
const CROWD: usize = 100;
const WAIT_A_ROOM: Duration = Duration::from_micros(3);
const SHORTEST_WAIT: Duration = Duration::from_millis(3);
const LONGEST_WAIT: Duration = Duration::from_millis(12);
/// So many writes are worth a commit at once.
const PLENTY: usize = 32;
const CENSUS: Duration = Duration::from_secs(1);

pub struct Rhythm {
    last_commit: Instant,
    census_began: Instant,
    rooms: HashSet<RoomId>,
    /// How many rooms wrote during the census before this one.
    crowd: usize,
}

impl Rhythm {
    pub fn new(now: Instant) -> Rhythm {
        Rhythm { last_commit: now, census_began: now, rooms: HashSet::new(), crowd: 0 }
    }

    /// When to commit the `waiting` writes, if not now.
    pub fn next_commit(&self, waiting: usize, now: Instant) -> Option<Instant> {
        let wait = (WAIT_A_ROOM * self.crowd as u32).clamp(SHORTEST_WAIT, LONGEST_WAIT);
        Some(self.last_commit + wait).filter(|&at| waiting < PLENTY && self.crowd >= CROWD && at > now)
    }

    pub fn commit<'a>(&mut self, rooms: impl Iterator<Item = &'a RoomId>, now: Instant) {
        self.last_commit = now;
        if now >= self.census_began + CENSUS {
            (self.crowd, self.census_began) = (self.rooms.len(), now);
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
        let (began, rooms): (_, Vec<_>) = (Instant::now(), (0..rooms).map(|_| RoomId::random()).collect());
        let (mut rhythm, now) = (Rhythm::new(began), began + CENSUS);
        rhythm.commit(rooms.iter().cycle().take(5000), began);
        rhythm.commit(rooms.iter().take(1), now);
        rhythm.next_commit(waiting, now).map(|at| at - now)
    }

    #[test]
    fn only_a_crowd_waits_and_only_for_a_small_group() {
        assert_eq!([wait(1, 1), wait(99, 1), wait(4000, PLENTY)], [None; 3]);
        assert_eq!([wait(100, 1), wait(4000, 1)], [Some(SHORTEST_WAIT), Some(LONGEST_WAIT)]);
    }
}
