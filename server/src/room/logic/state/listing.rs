//! What the list of rooms says of this one.

use paizhuo_protocol::Vacancy;

use super::{Change, Entry, Roster};
use crate::store::Listing;

impl Roster {
    /// None unless the room is listed, and a stranger could enter and sit. No seat is free during a match.
    pub fn listing(&self) -> Option<Listing> {
        let settings = self.settings();
        if !settings.listed || settings.locked {
            return None;
        }
        let vacancy = Vacancy {
            game: settings.game,
            pace: settings.pace,
            seats: self.ring().size() as u32,
            free_seats: self.free_seats().count() as u32,
            players: self.holders().filter(|(_, holder)| !holder.is_ai()).count() as u32,
        };
        (vacancy.free_seats > 0).then(|| Listing {
            host: self.host().cloned(),
            vacancy,
            removed: self.removed().clone(),
        })
    }

    /// The listing after `entry`, if that changes it.
    pub fn listing_after(&self, entry: &Entry) -> Option<Option<Listing>> {
        let configures = entry.changes.iter().any(|change| matches!(change, Change::Configured(_)));
        if !(configures || (self.settings().listed && entry.changes_room())) {
            return None;
        }
        let mut after = self.clone();
        entry.changes.iter().for_each(|change| after.apply(change));
        Some(after.listing()).filter(|listing| *listing != self.listing())
    }
}
