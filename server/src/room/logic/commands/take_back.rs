//! Asking to take a play back (悔牌), and answering. Play waits while a request is open.

use paizhuo_protocol::{Code, PlayerId};
use paizhuo_shengji::{Fact, Illegal, Seat};

use super::{Changes, refuse};
use crate::room::logic::{
    presence::Presence,
    state::{Change, State, TakeBackRequest},
};

/// Refuses unless `seat` may ask now.
pub fn check(state: &State, seat: Seat) -> Result<(), Illegal> {
    match state.take_backs().obstacle(state.roster(), seat) {
        Some(cause) => Err(Illegal::NoTakeBack(cause)),
        None => facts(state, seat).map(drop),
    }
}

fn facts(state: &State, seat: Seat) -> Result<Vec<Fact>, Illegal> {
    state.in_play().ok_or(Illegal::NoTakeBack("no match is in play"))?.take_back(seat)
}

/// Everyone else who is connected and makes their own moves is asked. If there is nobody, it is done at once.
pub fn ask(state: &State, presence: &Presence, player: &PlayerId) -> Changes {
    let Some(seat) = state.seat_of(player) else {
        return refuse(Code::NotSeated, "only a seated player can take a play back");
    };
    if state.take_backs().open().is_some_and(|request| request.seat == seat) {
        return Ok(Vec::new());
    }
    check(state, seat)?;
    let roster = state.roster();
    let connected = presence.participants().filter_map(|participant| roster.seat_of(&participant.id));
    let mut waiting_for: Vec<Seat> = connected.filter(|&other| other != seat && !roster.is_automatic(other)).collect();
    waiting_for.sort();
    let then = if waiting_for.is_empty() { grant(state, seat) } else { vec![Change::Game(Fact::Interrupted)] };
    let asked = Change::TakeBackAsked(Box::new(TakeBackRequest { player: player.clone(), seat, waiting_for }));
    Ok([asked].into_iter().chain(then).collect())
}

/// The request may have ended while the answer was on its way, so one that nobody waits for is no error.
pub fn answer(state: &State, player: &PlayerId, agree: bool) -> Changes {
    let Some(voter) = state.seat_of(player) else {
        return refuse(Code::NotSeated, "only a seated player has a say in a take-back");
    };
    Ok(match state.take_backs().open().filter(|request| request.waiting_for.contains(&voter)) {
        None => Vec::new(),
        Some(request) if !agree => vec![Change::TakeBackDeclined { seat: request.seat, by: Some(voter) }],
        Some(request) if request.waiting_for == [voter] => grant(state, request.seat),
        Some(_) => vec![Change::TakeBackAgreed(voter)],
    })
}

/// Ends the open request with no further answer. Silence is a no.
pub fn close(state: &State) -> Vec<Change> {
    match state.take_backs().open() {
        None => Vec::new(),
        Some(request) if request.waiting_for.is_empty() => grant(state, request.seat),
        Some(request) => vec![Change::TakeBackDeclined { seat: request.seat, by: None }],
    }
}

/// The judge allowed the request, but a later version of it, after a restart, may not.
fn grant(state: &State, seat: Seat) -> Vec<Change> {
    match facts(state, seat) {
        Ok(facts) => facts.into_iter().map(Change::Game).collect(),
        Err(_) => vec![Change::TakeBackDeclined { seat, by: None }],
    }
}
