//! Who is connected. None of this is stored: after a restart, everyone is away until they return.

use paizhuo_protocol::{Name, PlayerId, PlayerKind};
use tokio::time::Instant;

use super::Latest;

/// A connected player, as they introduced themselves last.
#[derive(Clone, Debug)]
pub struct Visitor {
    pub id: PlayerId,
    pub name: Name,
    pub kind: PlayerKind,
}

pub struct Presence {
    /// In order of arrival, each with their number of sockets.
    connected: Vec<(Visitor, usize)>,
    left: Latest<Option<Instant>>,
    loaded: Instant,
    last_departure: Instant,
}

impl Presence {
    pub fn new(now: Instant) -> Presence {
        Presence { connected: Vec::new(), left: Latest::default(), loaded: now, last_departure: now }
    }

    pub fn arrive(&mut self, visitor: &Visitor) {
        match self.connected.iter_mut().find(|(known, _)| known.id == visitor.id) {
            Some((known, sockets)) => (*known, *sockets) = (visitor.clone(), *sockets + 1),
            None => self.connected.push((visitor.clone(), 1)),
        }
    }

    /// When others leave, it never forgets the departure of anyone who `has_place`.
    pub fn depart(&mut self, player: &PlayerId, now: Instant, has_place: impl Fn(&PlayerId) -> bool) {
        self.connected.retain_mut(|(visitor, sockets)| {
            *sockets -= usize::from(visitor.id == *player);
            *sockets > 0
        });
        self.last_departure = now;
        *self.left.touch(player) = Some(now);
        self.left.forget_oldest(has_place);
    }

    pub fn visitors(&self) -> impl Iterator<Item = &Visitor> {
        self.connected.iter().map(|(visitor, _)| visitor)
    }

    pub fn find(&self, player: &PlayerId) -> Option<&Visitor> {
        self.visitors().find(|visitor| visitor.id == *player)
    }

    /// Whether `player` is here, or was lately.
    pub fn knows(&self, player: &PlayerId) -> bool {
        self.find(player).is_some() || self.left.get(player).is_some()
    }

    /// Since when `player` has had no socket. The time that the server was down doesn't count.
    pub fn away_since(&self, player: &PlayerId) -> Option<Instant> {
        self.find(player).is_none().then(|| self.left.get(player).copied().flatten().unwrap_or(self.loaded))
    }

    pub fn empty_since(&self) -> Option<Instant> {
        self.connected.is_empty().then_some(self.last_departure)
    }
}
