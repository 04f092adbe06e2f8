//! A spectator who looks over a player's shoulder, and so sees that seat's cards.

use paizhuo_protocol::{Code, PlayerId, PlayerKind, Watch};
use paizhuo_shengji::Seat;

use super::{Changes, refuse};
use crate::room::logic::{
    presence::Presence,
    state::{Change, State},
};

/// How many may watch one seat, counting those who have only asked.
const MAX_WATCHERS: usize = 3;
/// How often a seat can be asked in one hand, by one spectator and by all of them.
const MAX_ASKS_BY_ONE: usize = 2;
const MAX_ASKS: usize = 6;

fn end(watch: &Watch) -> Change {
    Change::WatchEnded(watch.watcher.clone())
}

/// The spectator `player` asks the person in `seat`. That replaces what they had asked or agreed with anyone else.
///
/// What they have seen is checked only here. They can't see another seat's cards without ending this request.
pub fn ask(state: &State, presence: &Presence, player: &PlayerId, seat: Seat) -> Changes {
    let roster = state.roster();
    let watches = roster.watches();
    if roster.seat_of(player).is_some() {
        return refuse(Code::BadMessage, "only a spectator can ask to watch a player's cards");
    }
    let Some(holder) = roster.holder(seat).filter(|holder| holder.kind == PlayerKind::Human) else {
        return refuse(Code::NotFound, format!("no person has seat {seat}; bots and the AI can't be watched"));
    };
    if watches.of(player).is_some_and(|watch| watch.seat == seat) {
        return Ok(Vec::new());
    }
    if state.knows_other_cards(player, seat) {
        return refuse(Code::SeenCards, "you have seen another seat's cards; wait until this hand is over");
    }
    let own_asks = watches.askers_of(seat).filter(|&asker| asker == player).count();
    if own_asks >= MAX_ASKS_BY_ONE || watches.askers_of(seat).count() >= MAX_ASKS {
        return refuse(Code::AskedEnough, format!("seat {seat} has been asked often enough; wait for the next hand"));
    }
    let others: Vec<&Watch> = watches.all().filter(|watch| watch.seat == seat).collect();
    let mut changes = Vec::new();
    if others.len() >= MAX_WATCHERS {
        let Some(absent) = others.iter().find(|watch| presence.find(&watch.watcher).is_none()) else {
            return refuse(Code::SeatTaken, format!("{MAX_WATCHERS} others watch seat {seat}, or have asked to"));
        };
        changes.push(end(absent));
    }
    let asked = Watch { watcher: player.clone(), seated: holder.id.clone(), seat, agreed: false };
    changes.push(Change::WatchAsked(Box::new(asked)));
    Ok(changes)
}

/// Ends all that `player` has asked, been asked or agreed.
pub fn stop(state: &State, player: &PlayerId) -> Vec<Change> {
    let watches = state.roster().watches().all();
    watches.filter(|watch| watch.watcher == *player || watch.seated == *player).map(end).collect()
}

pub fn answer(state: &State, player: &PlayerId, asker: &PlayerId, agree: bool) -> Changes {
    match state.roster().watches().of(asker).filter(|watch| watch.seated == *player) {
        Some(watch) if !agree => Ok(vec![end(watch)]),
        Some(watch) if !watch.agreed => Ok(vec![Change::WatchAgreed(asker.clone())]),
        None if agree => refuse(Code::NotFound, "that player isn't asking to watch your cards"),
        // They may have withdrawn the request just now.
        _ => Ok(Vec::new()),
    }
}
