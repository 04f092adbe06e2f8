//! What has happened since the hand began: for those who missed it, and to rebuild the table from.

use paizhuo_protocol::TableEvent;
use paizhuo_shengji::{Event, Fact, PerSeat, Ring, Rules, Table, Viewer};
use serde::{Deserialize, Serialize};

use super::entry::Change;

/// A hand can have any number of nudges and fouls, so only this many of each are kept.
const MAX_ALIKE: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct History {
    changes: Vec<(u32, Change)>,
    /// The seq of the latest event that is no longer here.
    forgotten: u32,
    /// The fouls that are no longer here. They still count.
    forgotten_fouls: PerSeat<u32>,
}

impl History {
    /// An empty history that follows the event with the seq `forgotten`.
    pub fn after(forgotten: u32, ring: Ring) -> History {
        History { changes: Vec::new(), forgotten, forgotten_fouls: PerSeat::new(ring) }
    }

    /// The seq of the latest event.
    pub fn latest(&self) -> u32 {
        let latest = self.changes.iter().rfind(|(_, change)| change.seen_by(Viewer::Spectator).is_some());
        latest.map_or(self.forgotten, |(seq, _)| *seq)
    }

    pub fn push(&mut self, seq: u32, change: &Change) {
        match change {
            Change::Game(Fact::Foul(..)) => self.drop_oldest(|old| matches!(old, Change::Game(Fact::Foul(..)))),
            Change::Nudged { .. } => self.drop_oldest(|old| matches!(old, Change::Nudged { .. })),
            // A new card cancels the pass before it, so the table can be rebuilt without that pass.
            Change::Game(Fact::Dealt(..)) => {
                drop(self.changes.pop_if(|(_, last)| matches!(last, Change::Game(Fact::Passed(_)))))
            }
            Change::Game(_) | Change::TakeBackDeclined { .. } => {}
            _ => return,
        }
        self.changes.push((seq, change.clone()));
    }

    /// Forgets the oldest change of a kind, if there are [`MAX_ALIKE`] already.
    fn drop_oldest(&mut self, is_alike: impl Fn(&Change) -> bool) {
        let mut alike = (0..self.changes.len()).rev().filter(|&index| is_alike(&self.changes[index].1));
        let Some(oldest) = alike.nth(MAX_ALIKE - 1) else { return };
        let (seq, change) = self.changes.remove(oldest);
        self.forgotten = self.forgotten.max(seq);
        if let Change::Game(Fact::Foul(seat, _)) = change {
            self.forgotten_fouls[seat] += 1;
        }
    }

    /// The table that these facts lead to.
    pub fn table(&self, rules: Rules) -> Option<Table> {
        let mut facts = self.changes.iter().filter_map(|(_, change)| change.fact());
        let Fact::Opened(opening) = facts.next()? else { return None };
        let mut table = Table::open(rules, (**opening).clone());
        facts.for_each(|fact| table.apply(fact));
        for (seat, &count) in self.forgotten_fouls.iter() {
            (0..count).for_each(|_| table.apply(&Fact::Foul(seat, String::new())));
        }
        Some(table)
    }

    /// Whether [`History::since`] has every event after `seq`.
    pub fn reaches(&self, seq: u32) -> bool {
        seq >= self.forgotten
    }

    pub fn since(&self, seq: u32, viewer: Viewer) -> impl Iterator<Item = (u32, TableEvent)> {
        let first = self.changes.partition_point(|(at, _)| *at <= seq);
        self.changes[first..].iter().filter_map(move |(at, change)| Some((*at, change.seen_by(viewer)?)))
    }

    /// The hand so far, without the room's own events and the plays that were taken back.
    pub fn of_hand(&self, viewer: Viewer) -> Vec<Event> {
        Event::standing(self.changes.iter().filter_map(|(_, change)| change.fact()?.seen_by(viewer)))
    }
}
