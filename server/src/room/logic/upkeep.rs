//! What follows from people coming and going: seats are handed back, and the host's role passes on.

use std::time::Duration;

use paizhuo_protocol::PlayerKind;
use tokio::time::Instant;

use super::{
    Change, Entry, Room, Visitor,
    roster::{Attendance, Sitter},
};

const HOST_PASSES_AFTER: Duration = Duration::from_secs(60);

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
        let host_is_gone = roster.host.is_none() || self.host_passes_at().is_some_and(|at| now >= at);
        let heir = self.heir().filter(|_| host_is_gone);
        let changes: Vec<Change> = seats.chain(heir.map(|visitor| Change::Host(visitor.id.clone()))).collect();
        (!changes.is_empty()).then(|| changes.into())
    }

    /// Notes that [`Room::upkeep`] is in the log.
    pub fn kept_up(&mut self) {
        self.deserted = false;
    }

    pub(super) fn host_passes_at(&self) -> Option<Instant> {
        let away_since = self.presence.away_since(self.state.roster.host.as_ref()?)?;
        self.heir().map(|_| away_since + HOST_PASSES_AFTER)
    }

    /// Who would be the next host. A stranger who looks at a match that was left can't take it over.
    fn heir(&self) -> Option<&Visitor> {
        let watches = |visitor: &Visitor| self.state.seat_of(&visitor.id).is_none();
        let is_left = self.state.in_play().is_some() && (self.deserted || self.on_hold());
        let heirs = self.presence.visitors().filter(|visitor| !(is_left && watches(visitor)));
        heirs.min_by_key(|visitor| (visitor.kind != PlayerKind::Human, watches(visitor)))
    }

    /// Whether the room is waiting for someone to come back to a match that was left.
    pub(super) fn on_hold(&self) -> bool {
        self.state.roster.sitters().any(|(_, sitter)| sitter.attendance == Attendance::Awaited)
    }
}
