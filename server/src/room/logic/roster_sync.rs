//! Keeping the roster in line with who is connected.
//!
//! A player who returns gets their seat back from the AI. While the host is away, someone stands in.

use std::time::Duration;

use paizhuo_protocol::PlayerKind;
use paizhuo_shengji::Seat;
use tokio::time::Instant;

use super::{
    presence::{Participant, Presence},
    state::{Change, Entry, SeatControl, SeatHolder, State},
};

const STAND_IN_AFTER: Duration = Duration::from_secs(60);

pub struct RosterSync<'a> {
    state: &'a State,
    presence: &'a Presence,
}

impl<'a> RosterSync<'a> {
    pub fn new(state: &'a State, presence: &'a Presence) -> RosterSync<'a> {
        RosterSync { state, presence }
    }

    /// The changes that are due at `now`, if any.
    pub fn entry(&self, now: Instant) -> Option<Entry> {
        let players = self.state.roster().holders().filter(|(_, holder)| !holder.is_ai());
        let seats = players.filter_map(|(seat, holder)| self.seat_change(seat, holder));
        let changes: Vec<Change> = seats.chain(self.host_change(now)).collect();
        (!changes.is_empty()).then(|| changes.into())
    }

    fn seat_change(&self, seat: Seat, holder: &SeatHolder) -> Option<Change> {
        let connected = self.presence.find(&holder.id);
        // In a tournament only the organiser decides whom a table waits for.
        let was_abandoned = self.presence.was_abandoned() && self.state.roster().duplicate().is_none();
        let control = match (connected, holder.control) {
            (None, _) if was_abandoned => SeatControl::Awaited,
            (None, control) => control,
            (Some(_), SeatControl::Auto) if !was_abandoned => SeatControl::Auto,
            (Some(_), _) => SeatControl::Own,
        };
        match connected.filter(|connected| connected.name != holder.name || connected.kind != holder.kind) {
            Some(renamed) => Some(Change::seat(seat, SeatHolder { control, ..renamed.into() })),
            None => (control != holder.control).then_some(Change::Control(seat, control)),
        }
    }

    fn host_change(&self, now: Instant) -> Option<Change> {
        let roster = self.state.roster();
        let returned = roster.absent_host().and_then(|host| self.presence.find(host));
        let is_vacant = (roster.host().is_none() && roster.duplicate().is_none())
            || self.host_passes_at().is_some_and(|at| now >= at);
        returned.or(self.stand_in().filter(|_| is_vacant)).map(|next| Change::Host(next.id.clone()))
    }

    /// When a stand-in takes over, if the host is away and someone can.
    pub fn host_passes_at(&self) -> Option<Instant> {
        let away_since = self.presence.away_since(self.state.roster().host()?)?;
        self.stand_in().map(|_| away_since + STAND_IN_AFTER)
    }

    /// Who would stand in: a person before a bot, and then a seated player before a spectator.
    /// A spectator never takes over an abandoned match, since they may be a stranger with the link.
    fn stand_in(&self) -> Option<&Participant> {
        let is_spectator = |participant: &Participant| !self.state.roster().plays(&participant.id);
        let is_abandoned = self.presence.was_abandoned() || self.state.roster().is_on_hold();
        let needs_seat = is_abandoned && self.state.in_play().is_some();
        let candidates = self.presence.participants().filter(|participant| !(needs_seat && is_spectator(participant)));
        candidates.min_by_key(|participant| (participant.kind != PlayerKind::Human, is_spectator(participant)))
    }
}
