//! What has happened since the hand began, for those who missed it.

use paizhuo_protocol::TableEvent;
use paizhuo_shengji::{Event, Fact, Viewer};

use super::Change;

/// Nudges and fouls have no natural end, so only this many of each are kept.
const REPEATS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct History {
    changes: Vec<(u32, Change)>,
    /// The seq of the latest event that is no longer here.
    forgotten: u32,
}

impl History {
    pub fn after(forgotten: u32) -> History {
        History { changes: Vec::new(), forgotten }
    }

    /// The seq of the latest event.
    pub fn latest(&self) -> u32 {
        self.changes.last().map_or(self.forgotten, |(seq, _)| *seq)
    }

    pub fn push(&mut self, seq: u32, change: &Change) {
        match change {
            Change::Game(Fact::Opened(_)) => *self = History::after(self.latest()),
            Change::Game(Fact::Foul(..)) => self.make_room(|old| matches!(old, Change::Game(Fact::Foul(..)))),
            Change::Nudged { .. } => self.make_room(|old| matches!(old, Change::Nudged { .. })),
            _ if change.seen_by(Viewer::Spectator).is_none() => return,
            _ => {}
        }
        self.changes.push((seq, change.clone()));
    }

    fn make_room(&mut self, alike: impl Fn(&Change) -> bool) {
        let mut places = (0..self.changes.len()).rev().filter(|&place| alike(&self.changes[place].1));
        if let Some(oldest) = places.nth(REPEATS - 1) {
            self.forgotten = self.forgotten.max(self.changes.remove(oldest).0);
        }
    }

    /// Whether [`History::since`] has every event after `seq`.
    pub fn reaches(&self, seq: u32) -> bool {
        seq >= self.forgotten
    }

    pub fn since(&self, seq: u32, viewer: Viewer) -> impl Iterator<Item = (u32, TableEvent)> {
        let first = self.changes.partition_point(|(at, _)| *at <= seq);
        self.changes[first..].iter().filter_map(move |(at, change)| Some((*at, change.seen_by(viewer)?)))
    }

    /// The hand so far, without the nudges.
    pub fn of_hand(&self, viewer: Viewer) -> Vec<Event> {
        self.changes.iter().filter_map(|(_, change)| change.fact()?.seen_by(viewer)).collect()
    }
}
