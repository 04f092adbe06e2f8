//! Who looks over whose shoulder, and who has asked to in this hand. This JSON is a storage format.

use paizhuo_protocol::{PlayerId, Watch};
use paizhuo_shengji::{Fact, Seat};
use serde::{Deserialize, Serialize};

use super::entry::Change;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Watches {
    /// At most one for each spectator.
    list: Vec<Watch>,
    /// Each request since the last deal began.
    asked: Vec<(PlayerId, Seat)>,
}

impl Watches {
    pub(super) fn apply(&mut self, change: &Change) {
        match change {
            Change::WatchAsked(watch) => {
                self.retain(|other| other.watcher != watch.watcher);
                self.list.push((**watch).clone());
                self.asked.push((watch.watcher.clone(), watch.seat));
            }
            Change::WatchAgreed(watcher) => {
                self.list.iter_mut().filter(|watch| watch.watcher == *watcher).for_each(|watch| watch.agreed = true);
            }
            Change::WatchEnded(watcher) | Change::Removed(watcher) => self.retain(|watch| watch.watcher != *watcher),
            Change::Game(Fact::Opened(_)) => self.asked.clear(),
            _ => {}
        }
    }

    pub(super) fn retain(&mut self, keep: impl Fn(&Watch) -> bool) {
        self.list.retain(keep);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.list.is_empty() && self.asked.is_empty()
    }

    pub fn all(&self) -> impl Iterator<Item = &Watch> {
        self.list.iter()
    }

    pub fn of(&self, watcher: &PlayerId) -> Option<&Watch> {
        self.all().find(|watch| watch.watcher == *watcher)
    }

    /// Who has asked `seat` in this hand, once for each time.
    pub fn askers_of(&self, seat: Seat) -> impl Iterator<Item = &PlayerId> {
        self.asked.iter().filter(move |(_, asked)| *asked == seat).map(|(asker, _)| asker)
    }
}
