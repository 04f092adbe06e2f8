//! What a viewer is sent.

use paizhuo_protocol::{Lineup, Occupant, PlayerId, RoomInfo, Update};
use paizhuo_shengji::{Seat, TakeBack, View};
use tokio::time::Instant;

use super::{
    clock::TurnClock,
    commands::take_back,
    presence::Presence,
    state::{SeatHolder, State, Vantage},
};

fn ms_until(at: Instant, now: Instant) -> u32 {
    u32::try_from((at - now).as_micros().div_ceil(1000)).unwrap_or(u32::MAX)
}

/// The update for a viewer at `vantage`, with the events after `since`. A paused room has no `clock`.
pub fn update(
    state: &State,
    vantage: Vantage,
    since: u32,
    room: Option<RoomInfo>,
    clock: Option<&TurnClock>,
    now: Instant,
) -> Update {
    let (seat, watching) = match vantage {
        Vantage::Seat(seat) => (Some(seat), None),
        Vantage::Behind(seat) => (None, Some(seat)),
        Vantage::Spectator => (None, None),
    };
    let clock_ms = clock.and_then(|clock| clock.shown_deadline(state)).map(|at| ms_until(at, now));
    let mut prompt = seat.and_then(|seat| state.taking_moves()?.prompt(seat, state.dealing()));
    if let Some(prompt) = &mut prompt {
        prompt.ms_left = clock_ms;
    }
    let cards_of = seat.or(watching).filter(|&seat| may_see_cards(state, seat));
    let lobby = || View::lobby(&state.settings().rules, seat);
    let mut view = state.table().map_or_else(lobby, |table| table.view(cards_of));
    view.seat = seat;
    view.watching = watching;
    view.take_back = state.take_backs().open().map(|request| {
        let ms_left = clock.map_or(0, |clock| ms_until(clock.take_back_ends(), now));
        TakeBack::new(request.seat, request.waiting_for.clone(), ms_left)
    });
    view.can_take_back = seat.is_some_and(|seat| take_back::check(state, seat).is_ok());
    let events = state.events_since(since, seat.and(cards_of));
    Update { seq: state.seq(), events, view, room, prompt, clock_ms }
}

/// Whoever takes a seat after a match isn't shown the cards that were held there.
fn may_see_cards(state: &State, seat: Seat) -> bool {
    let is_still_there = |holder: &SeatHolder| state.seat_of(&holder.id) == Some(seat);
    let lineup = state.lineup().filter(|_| state.in_play().is_none());
    lineup.is_none_or(|lineup| lineup.holders.get(seat.index()).is_some_and(is_still_there))
}

pub fn room_info(state: &State, presence: &Presence, paused: bool, deleted: &[PlayerId], now: Instant) -> RoomInfo {
    let roster = state.roster();
    let occupant = |holder: &SeatHolder| {
        let coverable_from = presence.coverable_from(&holder.id).filter(|_| !holder.is_ai());
        Occupant {
            player: holder.id.clone(),
            name: holder.name.clone(),
            kind: holder.kind,
            connected: coverable_from.is_none(),
            auto: holder.is_on_auto(),
            level: holder.level,
            cover_in_ms: coverable_from.map(|from| ms_until(from, now)),
            lost_seat: roster.seat_lost_by(&holder.id),
        }
    };
    let lineup = state.lineup().zip(state.table()).map(|(lineup, table)| Lineup {
        game: lineup.game,
        rules: table.rules().clone(),
        seats: lineup.holders.iter().map(occupant).collect(),
        called_off: lineup.called_off,
    });
    RoomInfo {
        settings: roster.settings().clone(),
        host: roster.host().cloned(),
        absent_host: roster.absent_host().cloned(),
        seats: roster.seats().map(|seat| roster.holder(seat).map(occupant)).collect(),
        spectators: presence.spectators(roster).map(|spectator| occupant(&spectator.into())).collect(),
        paused,
        on_hold: roster.is_on_hold(),
        seat_requests: roster.seat_requests().iter().filter(|id| presence.find(id).is_some()).cloned().collect(),
        turns: roster
            .turns()
            .iter()
            .filter(|turns| turns.agreed || presence.find(&turns.waiting).is_some())
            .cloned()
            .collect(),
        watches: roster
            .watches()
            .all()
            .filter(|watch| watch.agreed || presence.find(&watch.watcher).is_some())
            .cloned()
            .collect(),
        slow_request: roster.slow_request().cloned(),
        match_id: roster.match_id().map(str::to_owned),
        lineup,
        deleted: deleted.to_vec(),
        duplicate: roster.duplicate().map(|duplicate| duplicate.shown().clone()),
        tryout: roster.tryout().map(|tryout| tryout.shown(state.in_play().is_some())),
    }
}
