//! A room's settings, and who is who in it. This JSON is a storage format.

use std::collections::BTreeSet;

use paizhuo_protocol::{AiLevel, Pace, PlayerId, PlayerKind, Settings, Turns};
use paizhuo_shengji::{Fact, PerSeat, Ring, Seat};
use serde::{Deserialize, Serialize};

use super::{
    duplicate::StoredDuplicate,
    entry::{Change, format_of_settings},
    seat_holder::{SeatControl, SeatHolder},
    tryout::StoredTryout,
    watches::Watches,
};
use crate::store::erase;

const MAX_LOST_SEATS: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    settings: Settings,
    host: Option<PlayerId>,
    /// While `host` only stands in: the host who gets the role back on returning.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    absent_host: Option<PlayerId>,
    /// It always has the size that the rules give.
    seats: PerSeat<Option<SeatHolder>>,
    /// Who may enter while the room is locked.
    admitted: BTreeSet<PlayerId>,
    removed: BTreeSet<PlayerId>,
    /// The spectators who have asked for a seat, in order.
    #[serde(default)]
    seat_requests: Vec<PlayerId>,
    /// The id of the match in play, or of the last.
    #[serde(default)]
    match_id: Option<String>,
    /// The latest players whose seats were given away while they were absent, until they sit again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lost_seats: Vec<(PlayerId, Seat)>,
    /// The seated people and bots, in the order in which they sat down.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    arrivals: Vec<PlayerId>,
    /// At most one for each seated person.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    turns: Vec<Turns>,
    #[serde(default, skip_serializing_if = "Watches::is_empty")]
    watches: Watches,
    /// The seated player who is asking for the slow pace.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    slow_request: Option<PlayerId>,
    /// How often it has been asked for since the last deal began.
    #[serde(default)]
    slow_asks: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tryout: Option<Box<StoredTryout>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    duplicate: Option<Box<StoredDuplicate>>,
}

impl Roster {
    pub(super) fn new(settings: Settings, host: Option<PlayerId>) -> Roster {
        Roster {
            seats: PerSeat::new(settings.rules.ring()),
            settings,
            host,
            absent_host: None,
            admitted: BTreeSet::new(),
            removed: BTreeSet::new(),
            seat_requests: Vec::new(),
            match_id: None,
            lost_seats: Vec::new(),
            arrivals: Vec::new(),
            turns: Vec::new(),
            watches: Watches::default(),
            slow_request: None,
            slow_asks: 0,
            tryout: None,
            duplicate: None,
        }
    }

    pub(super) fn with_tryout(self, tryout: StoredTryout) -> Roster {
        Roster { tryout: Some(Box::new(tryout)), ..self }
    }

    pub(super) fn with_duplicate(self, duplicate: StoredDuplicate) -> Roster {
        Roster { duplicate: Some(Box::new(duplicate)), ..self }
    }

    pub(super) fn apply(&mut self, change: &Change) {
        self.watches.apply(change);
        match change {
            Change::Seated(seat, holder) => {
                if let Some(holder) = holder {
                    self.seat_requests.retain(|id| *id != holder.id);
                    self.lost_seats.retain(|(id, _)| *id != holder.id);
                }
                self.seats[*seat] = holder.as_deref().cloned();
            }
            Change::Control(seat, control) => self.seats[*seat].iter_mut().for_each(|holder| holder.control = *control),
            Change::SeatLost(player, seat) => {
                self.lost_seats.insert(0, (player.clone(), *seat));
                self.lost_seats.truncate(MAX_LOST_SEATS);
            }
            Change::Host(player) => {
                // The first host to be replaced is remembered, through any number of stand-ins, until they are back.
                let previous = self.host.replace(player.clone());
                self.absent_host = self.absent_host.take().or(previous).filter(|absent| absent != player);
            }
            Change::HostGiven(player) => self.host = Some(player.clone()),
            Change::Removed(player) => {
                self.removed.insert(player.clone());
                self.host.take_if(|host| host == player);
                self.absent_host.take_if(|host| host == player);
            }
            Change::Configured(settings) => {
                self.settings = (**settings).clone();
                // Whoever has a seat that the new game lacks becomes a spectator.
                self.seats = PerSeat::from_fn(self.ring(), |seat| self.holder(seat).cloned());
                self.lost_seats.retain(|(_, seat)| seat.index() < settings.rules.ring().size());
            }
            Change::Admitted(players) => self.admitted = players.iter().cloned().collect(),
            Change::SeatRequests(players) => self.seat_requests = players.clone(),
            Change::Turns(turns) => self.turns = turns.clone(),
            Change::SlowRequest(player) => {
                self.slow_request = player.clone();
                self.slow_asks += u8::from(player.is_some());
            }
            Change::Game(Fact::Opened(_)) => self.slow_asks = 0,
            Change::Game(Fact::Scored(result)) => self.duplicate.iter_mut().for_each(|table| table.add_result(result)),
            Change::MatchBegan(id) => self.match_id = Some(id.clone()),
            Change::Game(Fact::MatchOver(_)) => self.end_auto(),
            Change::Game(_) | Change::MatchCalledOff | Change::Chat(_) | Change::Nudged { .. } => {}
            Change::TakeBackAsked(_) | Change::TakeBackAgreed(_) | Change::TakeBackDeclined { .. } => {}
            Change::WatchAsked(_) | Change::WatchAgreed(_) | Change::WatchEnded(_) => {}
        }
    }

    /// Updates what follows from who is seated. It is for the end of an entry, since a swap unseats someone on the way.
    pub(super) fn settle(&mut self) {
        let players = self.holders().filter(|(_, holder)| !holder.is_ai());
        let mut seated: Vec<PlayerId> = players.map(|(_, holder)| holder.id.clone()).collect();
        seated.sort_by_key(|player| self.arrival(player));
        let is_spectator = |player| !seated.contains(player) && !self.removed.contains(player);
        self.turns = self
            .turns
            .iter()
            .filter(|turns| seated.contains(&turns.seated) && is_spectator(&turns.waiting))
            .cloned()
            .collect();
        let people = self.holders().filter(|(_, holder)| holder.kind == PlayerKind::Human);
        let people: Vec<_> = people.map(|(seat, holder)| (seat, holder.id.clone())).collect();
        self.watches
            .retain(|watch| people.contains(&(watch.seat, watch.seated.clone())) && !seated.contains(&watch.watcher));
        self.slow_request.take_if(|player| self.settings.pace == Pace::Slow || !seated.contains(player));
        self.arrivals = seated;
    }

    /// The oldest format of the log's JSON that has all of this.
    pub(super) fn format(&self) -> i64 {
        let of_turns = if self.turns.is_empty() { 1 } else { 3 };
        let of_requests = if self.watches.is_empty() && self.slow_request.is_none() { 1 } else { 5 };
        let of_tryout = if self.tryout.is_none() { 1 } else { 6 };
        let of_duplicate = if self.duplicate.is_none() { 1 } else { 7 };
        format_of_settings(&self.settings).max(of_turns).max(of_requests).max(of_tryout).max(of_duplicate)
    }

    /// How many of the seated players sat down before `player`.
    pub fn arrival(&self, player: &PlayerId) -> usize {
        self.arrivals.iter().take_while(|&earlier| earlier != player).count()
    }

    pub fn tryout(&self) -> Option<&StoredTryout> {
        self.tryout.as_deref()
    }

    pub fn duplicate(&self) -> Option<&StoredDuplicate> {
        self.duplicate.as_deref()
    }

    pub fn turns(&self) -> &[Turns] {
        &self.turns
    }

    pub fn watches(&self) -> &Watches {
        &self.watches
    }

    pub fn slow_request(&self) -> Option<&PlayerId> {
        self.slow_request.as_ref()
    }

    pub fn slow_asks(&self) -> u8 {
        self.slow_asks
    }

    /// `auto` that a player chose lasts for one match.
    fn end_auto(&mut self) {
        for seat in self.seats() {
            if let Some(holder) = self.seats[seat].as_mut().filter(|holder| holder.control == SeatControl::Auto) {
                holder.control = SeatControl::Own;
            }
        }
    }

    /// Takes the name of `player` off their seat, and says whether it was there.
    pub(super) fn erase_name(&mut self, player: &PlayerId) -> bool {
        let holder = self.seat_of(player).and_then(|seat| self.seats[seat].as_mut());
        holder.is_some_and(|holder| erase(&mut holder.name))
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn match_id(&self) -> Option<&str> {
        self.match_id.as_deref()
    }

    pub fn host(&self) -> Option<&PlayerId> {
        self.host.as_ref()
    }

    pub fn absent_host(&self) -> Option<&PlayerId> {
        self.absent_host.as_ref()
    }

    /// Whether `player` is the host, or the one for whom the host stands in.
    pub fn is_either_host(&self, player: &PlayerId) -> bool {
        self.host() == Some(player) || self.absent_host() == Some(player)
    }

    /// Whether `player` has a seat, or has agreed to take turns in one.
    pub fn plays(&self, player: &PlayerId) -> bool {
        self.seat_of(player).is_some() || self.turns.iter().any(|turns| turns.agreed && turns.waiting == *player)
    }

    /// Whether `player` has a place in the room even while they are away.
    pub fn is_member(&self, player: &PlayerId) -> bool {
        self.plays(player) || self.is_either_host(player)
    }

    pub(super) fn removed(&self) -> &BTreeSet<PlayerId> {
        &self.removed
    }

    pub fn has_removed(&self, player: &PlayerId) -> bool {
        self.removed.contains(player)
    }

    /// Whether the room is locked, and `player` wasn't in it when it was locked.
    pub fn locks_out(&self, player: &PlayerId) -> bool {
        self.settings.locked && !self.admitted.contains(player)
    }

    pub fn ring(&self) -> Ring {
        self.settings.rules.ring()
    }

    /// Every seat of the table, from 0.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        self.ring().seats()
    }

    pub fn free_seats(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.holder(seat).is_none())
    }

    pub fn holder(&self, seat: Seat) -> Option<&SeatHolder> {
        self.seats.as_slice().get(seat.index())?.as_ref()
    }

    pub fn holders(&self) -> impl Iterator<Item = (Seat, &SeatHolder)> {
        self.seats.iter().filter_map(|(seat, holder)| Some((seat, holder.as_ref()?)))
    }

    pub fn seat_of(&self, player: &PlayerId) -> Option<Seat> {
        self.holders().find(|(_, holder)| holder.id == *player).map(|(seat, _)| seat)
    }

    pub fn seat_requests(&self) -> &[PlayerId] {
        &self.seat_requests
    }

    pub fn seat_lost_by(&self, player: &PlayerId) -> Option<Seat> {
        self.lost_seats.iter().find(|(id, _)| id == player).map(|(_, seat)| *seat)
    }

    /// Whether the room is waiting for someone to come back to an abandoned match.
    pub fn is_on_hold(&self) -> bool {
        self.holders().any(|(_, holder)| holder.control == SeatControl::Awaited)
    }

    /// Whether the server moves for `seat` without waiting for a player.
    pub fn is_automatic(&self, seat: Seat) -> bool {
        self.holder(seat).is_some_and(|holder| holder.is_ai() || holder.is_on_auto())
    }

    /// Whether the server's moves for `seat` may be the AI's. Without hints, a player's seat gets only defaults,
    /// unless an organiser has put the AI in.
    pub fn may_use_ai(&self, seat: Seat) -> bool {
        let is_put_in = self.duplicate.is_some() && self.is_automatic(seat);
        self.settings.hints || is_put_in || self.holder(seat).is_some_and(SeatHolder::is_ai)
    }

    /// Whether the AI is making every move of `seat`.
    pub fn ai_plays(&self, seat: Seat) -> bool {
        self.is_automatic(seat) && self.may_use_ai(seat)
    }

    /// An AI to put in `seat`, at `level` or else the room's.
    pub fn new_ai(&self, seat: Seat, level: Option<AiLevel>) -> SeatHolder {
        SeatHolder::ai(seat, self.ring(), level.or(Some(self.settings.ai_level)))
    }
}
