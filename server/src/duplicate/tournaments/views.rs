//! What a caller is shown of a tournament, and of a round's deals.

use std::net::IpAddr;

use paizhuo_protocol::{
    DealResult, DealSide, OwnEntry, PlayerId, Refusal, RoundDeal, RoundDeals, Tournament, TournamentEntrant,
    TournamentSeat, TournamentSeatStatus, TournamentTable,
};

use super::{
    entries::{holders, pairs},
    matchpoints::{self, Outcome},
    rounds::{check_round_left, check_startable, seat_of, started_round, wake_deserted},
    standings::{self, Standings, has_ai_played},
};
use crate::{
    app::App,
    duplicate::too_early,
    store::{Entry, FixedDeal, SeatStatus, Seating, StoreError, StoredTable, StoredTournament, deleted_name},
};

async fn is_hidden(
    app: &App,
    tournament: &StoredTournament,
    round: u32,
    viewer: Option<&PlayerId>,
) -> Result<bool, StoreError> {
    Ok(tournament.is_in_play(round) && app.store.hides_deals(&tournament.contest(round), viewer).await?)
}

fn entry_of<'a>(tournament: &'a StoredTournament, player: &PlayerId) -> Option<&'a Entry> {
    tournament.entries.iter().find(|entry| entry.player.id == *player)
}

pub async fn overview(
    app: &App,
    address: IpAddr,
    tournament: &StoredTournament,
    viewer: Option<&PlayerId>,
) -> Result<Tournament, StoreError> {
    wake_deserted(app, address, tournament);
    let Standings { rows, provisional } = standings::of(app, tournament, viewer).await?;
    let may_watch = !is_hidden(app, tournament, tournament.round(), viewer).await?;
    let own_table = viewer.and_then(|viewer| seat_of(tournament, viewer)).map(|(table, _)| table);
    let entrant = |entry: &Entry| TournamentEntrant {
        player: entry.player.id.clone(),
        name: entry.player.name.clone(),
        withdrawn: entry.withdrawn,
    };
    Ok(Tournament {
        id: tournament.id.clone(),
        name: tournament.name.clone(),
        game: tournament.settings.game,
        rules: tournament.settings.rules.clone(),
        pace: tournament.settings.pace,
        rounds: tournament.rounds,
        hands: tournament.hands,
        state: tournament.state(),
        round: tournament.round(),
        tables: tournament.started.last().map_or(0, |round| round.seating.len() as u32),
        progress: tournament.people_tables().map(|table| progress(tournament, table, may_watch)).collect(),
        standings: rows,
        provisional,
        entrants: pairs(&tournament.entries).into_iter().map(|pair| pair.into_iter().map(entrant).collect()).collect(),
        can_enter: check_round_left(tournament).is_ok(),
        can_start: check_startable(tournament).is_ok(),
        organiser: viewer.is_some() && viewer == tournament.organiser.as_ref(),
        own: viewer.and_then(|viewer| own_entry(tournament, viewer, own_table)),
        room: own_table.map(|table| table.room.as_str().to_owned()),
    })
}

fn own_entry(tournament: &StoredTournament, viewer: &PlayerId, table: Option<&StoredTable>) -> Option<OwnEntry> {
    let own = entry_of(tournament, viewer)?;
    let is_partner = |other: &&Entry| other.pair == own.pair && other.number != own.number && !other.withdrawn;
    Some(OwnEntry {
        pair: own.code.clone(),
        pair_open: !own.withdrawn
            && holders(&tournament.entries, &own.code).len() == 1
            && check_round_left(tournament).is_ok(),
        partner: tournament.entries.iter().find(is_partner).map(|partner| partner.player.name.clone()),
        withdrawn: own.withdrawn,
        table: table.map(|table| table.number),
    })
}

fn progress(tournament: &StoredTournament, table: &StoredTable, may_watch: bool) -> TournamentTable {
    let person = |seat| {
        let place = table.seats.iter().find(|place| place.seat == seat)?;
        let status = match place.status {
            SeatStatus::Awaited => TournamentSeatStatus::Awaited,
            SeatStatus::Playing => TournamentSeatStatus::Playing,
            SeatStatus::Ordered | SeatStatus::Covered => TournamentSeatStatus::Covered,
        };
        let name = entry_of(tournament, &place.player)?.player.name.clone();
        Some(TournamentSeat { player: place.player.clone(), name, status })
    };
    TournamentTable {
        table: table.number,
        seats: tournament.settings.rules.ring().seats().map(person).collect(),
        hands_done: table.progress.hands.len() as u32,
        finished: table.progress.finished,
        room: may_watch.then(|| table.room.as_str().to_owned()),
    }
}

pub async fn deals(
    app: &App,
    tournament: &StoredTournament,
    round: u32,
    viewer: Option<&PlayerId>,
) -> Result<RoundDeals, Refusal> {
    let started = started_round(tournament, round)?;
    if is_hidden(app, tournament, round, viewer).await? {
        return Err(too_early());
    }
    let contest = tournament.contest(round);
    let tables = app.store.tables_of(&contest).await?;
    let deal = |(index, FixedDeal { banker, level, .. })| {
        let outcomes = matchpoints::of_deal(&tables, index);
        let results = outcomes.iter().map(|outcome| result(tournament, &started.seating, outcome, viewer)).collect();
        RoundDeal { banker, level, results }
    };
    let deals = app.store.deal_set(&contest).await?.into_iter().flat_map(|set| set.deals).enumerate().map(deal);
    let is_final =
        started.scores.is_some() || (has_ai_played(app, tournament, round, &tables) && !tournament.is_in_play(round));
    Ok(RoundDeals { round, provisional: !is_final, deals: deals.collect() })
}

fn result(
    tournament: &StoredTournament,
    seating: &Seating,
    outcome: &Outcome,
    viewer: Option<&PlayerId>,
) -> DealResult {
    let Outcome { table, hand, matchpoints, percent } = *outcome;
    let sides = (table as usize).checked_sub(1).and_then(|index| seating.get(index));
    let side = |parity: usize| {
        let entry = |number: &u32| tournament.entries.iter().find(|entry| entry.number == *number);
        let people: Vec<_> = sides.iter().flat_map(|sides| &sides[parity]).map(entry).collect();
        DealSide {
            names: people
                .iter()
                .map(|entry| entry.map_or_else(deleted_name, |entry| entry.player.name.clone()))
                .collect(),
            matchpoints: matchpoints[parity],
            percent: matchpoints::rounded(percent[parity]),
            own: people.iter().flatten().any(|entry| Some(&entry.player.id) == viewer),
        }
    };
    let bankers = hand.banker.index() % 2;
    DealResult {
        table,
        record: hand.record.clone(),
        total: hand.total,
        bankers: side(bankers),
        attackers: side(1 - bankers),
    }
}
