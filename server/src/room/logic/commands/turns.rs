//! Two people who take turns in one seat, a hand each.

use paizhuo_protocol::{Code, PlayerId, PlayerKind, Turns};
use paizhuo_shengji::Seat;

use super::{Changes, refuse};
use crate::room::logic::{
    presence::Presence,
    state::{Change, State},
};

/// The change to `list`, unless that is the list already.
fn change_to(state: &State, list: Vec<Turns>) -> Vec<Change> {
    if list == state.roster().turns() { Vec::new() } else { vec![Change::Turns(list)] }
}

/// The spectator `player` asks the person in `seat`. That replaces what they had asked or agreed with anyone else.
pub fn ask(state: &State, presence: &Presence, player: &PlayerId, seat: Seat) -> Changes {
    let roster = state.roster();
    if roster.seat_of(player).is_some() {
        return refuse(Code::BadMessage, "only a spectator can ask to take turns");
    }
    let Some(holder) = roster.holder(seat).filter(|holder| holder.kind == PlayerKind::Human) else {
        return refuse(Code::NotFound, format!("no person has seat {seat}; `request_seat` asks for the AI's"));
    };
    // Someone who has left gives way, so a seat never has more than one partner or request.
    match roster.turns().iter().find(|turns| turns.seated == holder.id) {
        Some(turns) if turns.waiting == *player => return Ok(Vec::new()),
        Some(turns) if turns.agreed || presence.find(&turns.waiting).is_some() => {
            return refuse(Code::SeatTaken, format!("someone else takes turns in seat {seat}, or has asked to"));
        }
        _ => {}
    }
    let others = roster.turns().iter().filter(|turns| turns.waiting != *player && turns.seated != holder.id);
    let asked = Turns { seated: holder.id.clone(), waiting: player.clone(), agreed: false };
    Ok(change_to(state, others.cloned().chain([asked]).collect()))
}

/// Ends what `player` has asked, been asked or agreed.
pub fn stop(state: &State, player: &PlayerId) -> Vec<Change> {
    let others = state.roster().turns().iter().filter(|turns| turns.seated != *player && turns.waiting != *player);
    change_to(state, others.cloned().collect())
}

pub fn answer(state: &State, player: &PlayerId, asker: &PlayerId, agree: bool) -> Changes {
    let mut list = state.roster().turns().to_vec();
    match list.iter_mut().find(|turns| turns.seated == *player && turns.waiting == *asker) {
        Some(turns) if agree => turns.agreed = true,
        Some(_) => return Ok(stop(state, player)),
        None if agree => return refuse(Code::NotFound, "that player isn't asking to take turns with you"),
        // They may have withdrawn the request just now.
        None => {}
    }
    Ok(change_to(state, list))
}

/// Gives the seat that `player` is leaving to their partner, if there is one who is here and may see its cards.
pub fn hand_over(state: &State, presence: &Presence, player: &PlayerId) -> Option<Vec<Change>> {
    let seat = state.seat_of(player)?;
    let turns = state.roster().turns().iter().find(|turns| turns.agreed && turns.seated == *player)?;
    let partner = presence.find(&turns.waiting).filter(|partner| !state.knows_other_cards(&partner.id, seat))?;
    Some(vec![Change::seat(seat, partner.into())])
}

/// What goes before a new hand: whoever finished the last one gives the seat to their partner, if the partner is here.
pub fn rotate(state: &State, presence: &Presence) -> Vec<Change> {
    let finished = state.lineup().filter(|_| state.table().is_some_and(|table| table.view(None).result.is_some()));
    let has_played =
        |player: &PlayerId| finished.is_some_and(|last| last.holders.iter().any(|holder| holder.id == *player));
    let mut list = state.roster().turns().to_vec();
    let mut changes = Vec::new();
    for turns in list.iter_mut().filter(|turns| turns.agreed && has_played(&turns.seated)) {
        if let Some((seat, partner)) = state.seat_of(&turns.seated).zip(presence.find(&turns.waiting)) {
            changes.push(Change::seat(seat, partner.into()));
            std::mem::swap(&mut turns.seated, &mut turns.waiting);
        }
    }
    changes.extend(change_to(state, list));
    changes
}
