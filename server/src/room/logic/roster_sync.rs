//! What follows from people coming and going: seats are handed back, and the host's role passes on.

use tokio::time::Instant;

use super::{
    Change, Entry, Room,
    roster::{Attendance, Sitter},
};

impl Room {
    /// The changes that presence calls for at `now`, if any.
    pub fn upkeep(&self, now: Instant) -> Option<Entry> {
        let roster = &self.state.roster;
        let people = roster.sitters().filter(|(_, sitter)| !sitter.is_ai());
        let seats = people.filter_map(|(seat, sitter)| {
            let visitor = self.presence.find(&sitter.id);
            let attendance = match (visitor, sitter.attendance) {
                (None, _) if self.deserted => Attendance::Awaited,
                (None, attendance) => attendance,
                (Some(_), Attendance::Auto) if !self.deserted => Attendance::Auto,
                (Some(_), _) => Attendance::Own,
            };
            match visitor.filter(|visitor| (&visitor.name, visitor.kind) != (&sitter.name, sitter.kind)) {
                Some(renamed) => Some(Change::Seated(seat, Some(Box::new(Sitter { attendance, ..renamed.into() })))),
                None => (attendance != sitter.attendance).then_some(Change::Attends(seat, attendance)),
            }
        });
        let changes: Vec<Change> = seats.chain(self.host_change(now)).collect();
        (!changes.is_empty()).then(|| changes.into())
    }

    /// Notes that [`Room::upkeep`] is in the log.
    pub fn kept_up(&mut self) {
        self.deserted = false;
    }

    /// Whether the room is waiting for someone to come back to a match that was left.
    pub(super) fn on_hold(&self) -> bool {
        self.state.roster.sitters().any(|(_, sitter)| sitter.attendance == Attendance::Awaited)
    }
}
