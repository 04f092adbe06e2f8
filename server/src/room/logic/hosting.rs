//! Who the host is. While the host is away someone stands in, until the host returns.

use std::time::Duration;

use paizhuo_protocol::{Code, PlayerId, PlayerKind, Refusal};
use tokio::time::Instant;

use super::{
    Change, Room, Visitor,
    seating::{Changes, refuse},
};

const STAND_IN_AFTER: Duration = Duration::from_secs(60);

impl Room {
    pub(super) fn as_host(&self, sender: &Visitor) -> Result<&Room, Refusal> {
        let is_host = self.state.roster.host.as_ref() == Some(&sender.id);
        is_host.then_some(self).ok_or_else(|| Refusal::new(Code::NotHost, "only the room's host can do that"))
    }

    pub(super) fn give_host(&self, player: &PlayerId) -> Changes {
        match self.presence.find(player) {
            None => refuse(Code::NotFound, "the role goes only to a person or a bot who is connected to this room"),
            Some(_) if self.state.roster.hosts(player) => Ok(Vec::new()),
            Some(_) => Ok(vec![Change::HostGiven(player.clone())]),
        }
    }

    /// The change of host that presence calls for at `now`, if any.
    pub(super) fn host_change(&self, now: Instant) -> Option<Change> {
        let roster = &self.state.roster;
        let returned = roster.absent_host.as_ref().and_then(|host| self.presence.find(host));
        let is_vacant = roster.host.is_none() || self.host_passes_at().is_some_and(|at| now >= at);
        returned.or(self.stand_in().filter(|_| is_vacant)).map(|visitor| Change::Host(visitor.id.clone()))
    }

    pub(super) fn host_passes_at(&self) -> Option<Instant> {
        let away_since = self.presence.away_since(self.state.roster.host.as_ref()?)?;
        self.stand_in().map(|_| away_since + STAND_IN_AFTER)
    }

    /// Who would stand in. A stranger who looks at a match that was left can't take it over.
    fn stand_in(&self) -> Option<&Visitor> {
        let watches = |visitor: &Visitor| self.state.seat_of(&visitor.id).is_none();
        let is_left = self.state.in_play().is_some() && (self.deserted || self.on_hold());
        let candidates = self.presence.visitors().filter(|visitor| !(is_left && watches(visitor)));
        candidates.min_by_key(|visitor| (visitor.kind != PlayerKind::Human, watches(visitor)))
    }
}
