//! The organiser's orders: starting a round, putting the AI in for someone, and closing a round.

use std::net::IpAddr;

use paizhuo_protocol::{CloseRound, Code, PlayerId, Refusal};
use paizhuo_shengji::Seat;

use super::{entries::draw_partners, pairing};
use crate::{
    app::App,
    ids::RoomId,
    room::Entrant,
    store::{
        DealSet, Entry, HAND_BYTES, NewRound, NewTable, SeatStatus, Side, StoredRound, StoredTable, StoredTournament,
        TableSeat, TournamentChange,
    },
};

/// Refuses anyone but the organiser.
pub(super) fn check_organiser(tournament: &StoredTournament, caller: &PlayerId) -> Result<(), Refusal> {
    let refusal = || Refusal::new(Code::NotOrganiser, "only the guest who made this tournament can do that");
    if tournament.organiser.as_ref() == Some(caller) { Ok(()) } else { Err(refusal()) }
}

pub(super) fn check_round_left(tournament: &StoredTournament) -> Result<(), Refusal> {
    let refusal = || Refusal::new(Code::NoRoundLeft, "this tournament has no round left to start");
    if tournament.round() < tournament.rounds && tournament.organiser.is_some() { Ok(()) } else { Err(refusal()) }
}

pub(super) fn started_round(tournament: &StoredTournament, round: u32) -> Result<&StoredRound, Refusal> {
    let unknown = || Refusal::new(Code::NotFound, format!("round {round} hasn't started; rounds count from 1"));
    round.checked_sub(1).and_then(|earlier| tournament.started.get(earlier as usize)).ok_or_else(unknown)
}

fn has_gone(seat: &TableSeat) -> bool {
    matches!(seat.status, SeatStatus::Ordered | SeatStatus::Covered)
}

/// The place of `player` in the latest round.
pub(super) fn seat_of<'a>(
    tournament: &'a StoredTournament,
    player: &PlayerId,
) -> Option<(&'a StoredTable, &'a TableSeat)> {
    tournament.tables.iter().find_map(|table| Some((table, table.seats.iter().find(|seat| seat.player == *player)?)))
}

fn is_deserted(table: &StoredTable) -> bool {
    table.seats.iter().all(has_gone)
}

/// Has the AI play at the tables whose people have all gone. No socket loads those, so every reader does.
pub(super) fn wake_deserted(app: &App, address: IpAddr, tournament: &StoredTournament) {
    for table in tournament.tables_in_play().filter(|table| is_deserted(table)) {
        app.rooms.wake(table.room.clone(), app.limits.storage.quota_of(address));
    }
}

/// The organiser needn't wait for a table whose people have all gone. Some table must have finished, though, or a
/// second tap would start a second round.
pub(super) fn check_startable(tournament: &StoredTournament) -> Result<(), Refusal> {
    check_round_left(tournament)?;
    let has_finished_table = tournament.people_tables().any(|table| table.progress.finished);
    if tournament.tables_in_play().any(|table| !(has_finished_table && is_deserted(table))) {
        let message = format!("round {} is still in play; wait for its tables, or close it", tournament.round());
        return Err(Refusal::new(Code::RoundInPlay, message));
    }
    if tournament.entries.iter().all(|entry| entry.withdrawn) {
        return Err(Refusal::new(Code::NoEntrants, "nobody has entered for the next round"));
    }
    Ok(())
}

pub fn start(
    app: &App,
    address: IpAddr,
    tournament: &StoredTournament,
    caller: &PlayerId,
) -> Result<TournamentChange, Refusal> {
    check_organiser(tournament, caller)?;
    check_startable(tournament)?;
    app.limits.rooms.spend(address)?;
    app.rooms.check_duplicate_capacity()?;
    let mut entries = tournament.entries.clone();
    let earlier: Vec<_> = tournament.started.iter().map(|round| &round.seating).collect();
    let seating = pairing::seating(draw_partners(&mut entries), &earlier);
    // The even seats bank first, and in every other round their second player does.
    let StoredTournament { settings, hands, .. } = tournament;
    let bankers = (0..*hands as usize).map(|hand| settings.rules.ring().after(Seat::FIRST, hand + 2 * earlier.len()));
    let contest = tournament.contest(tournament.round() + 1);
    let set = DealSet::shuffled(contest, settings.clone(), Some(caller.clone()), bankers, app.rooms.shuffler());
    let table = |(number, sides)| {
        NewTable::for_people(&set, number, &people_at(tournament, &entries, sides), Some(caller.clone()))
    };
    let tables: Vec<_> = (1..).zip(&seating).map(table).collect::<Result<_, _>>()?;
    let ai_bytes = set.deals.len() * HAND_BYTES;
    app.limits.storage.quota_of(address).spend(tables.iter().map(NewTable::bytes).sum::<usize>() + ai_bytes)?;
    Ok(TournamentChange {
        entries: Some(entries),
        close: tournament.rooms_in_play(),
        start: Some(NewRound { set, seating, tables }),
        ..TournamentChange::default()
    })
}

fn people_at(tournament: &StoredTournament, entries: &[Entry], sides: &[Side; 2]) -> Vec<Entrant> {
    let person = |seat: Seat| {
        let number = sides[seat.index() % 2].get(seat.index() / 2)?;
        let player = entries.iter().find(|entry| entry.number == *number)?.player.clone();
        let has_gone = seat_of(tournament, &player.id).is_some_and(|(_, seat)| has_gone(seat));
        Some(Entrant { player, seat, has_gone })
    };
    tournament.settings.rules.ring().seats().filter_map(person).collect()
}

/// The seat in which `player` has hands left to play, unless the AI has it already.
pub(super) fn seat_to_cover(tournament: &StoredTournament, player: &PlayerId) -> Option<(RoomId, Seat)> {
    let (table, seat) = seat_of(tournament, player)?;
    let is_in_play = tournament.tables_in_play().any(|other| other.number == table.number);
    (is_in_play && !has_gone(seat)).then(|| (table.room.clone(), seat.seat))
}

/// Their table may have finished just now, so it is no error if nothing is left to play.
pub fn cover(tournament: &StoredTournament, caller: &PlayerId, player: &PlayerId) -> Result<TournamentChange, Refusal> {
    check_organiser(tournament, caller)?;
    if player == caller {
        return Err(Refusal::new(Code::FixedSeats, "the organiser can put the AI in only for someone else"));
    }
    if seat_of(tournament, player).is_none() {
        return Err(Refusal::new(Code::NotSeated, "that player has no seat in the latest round"));
    }
    Ok(TournamentChange { cover: seat_to_cover(tournament, player), ..TournamentChange::default() })
}

pub fn close(
    tournament: &StoredTournament,
    caller: &PlayerId,
    wanted: &CloseRound,
) -> Result<TournamentChange, Refusal> {
    check_organiser(tournament, caller)?;
    started_round(tournament, wanted.round)?;
    let rounds = (wanted.last == Some(true)).then_some(wanted.round);
    if wanted.round == tournament.round() {
        Ok(TournamentChange { close: tournament.rooms_in_play(), rounds, ..TournamentChange::default() })
    } else if rounds.is_some() {
        Err(Refusal::new(Code::BadMessage, format!("round {} has started, so that isn't the last", tournament.round())))
    } else {
        Ok(TournamentChange::default())
    }
}
