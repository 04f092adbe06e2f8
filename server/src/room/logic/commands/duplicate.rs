//! The commands that work otherwise in a room of a daily deal or a tournament, and its organiser's orders.

use paizhuo_protocol::{Code, Command, Pace, PlayerId, Settings};
use paizhuo_shengji::Seat;

use super::{Changes, host::call_off, refuse};
use crate::{
    room::logic::{
        presence::Presence,
        state::{Change, SeatControl, State},
    },
    store::Orders,
};

/// None if `command` does here what it does in any room.
pub fn overrule(state: &State, presence: &Presence, player: &PlayerId, command: &Command) -> Option<Changes> {
    let duplicate = state.roster().duplicate()?;
    let own = state.seat_of(player);
    Some(match *command {
        Command::Auto { on: true, seat: Some(seat) } if duplicate.is_organiser(player) && own != Some(seat) => {
            Ok(cover(state, presence, seat).into_iter().collect())
        }
        // Someone for whom the AI was put in takes their seat back.
        Command::Auto { on: false, seat } if own.is_some() && seat.is_none_or(|seat| own == Some(seat)) => return None,
        Command::Auto { .. }
        | Command::Stand
        | Command::SwapSeats { .. }
        | Command::RequestSeat { .. }
        | Command::TakeTurns { .. } => {
            refuse(Code::FixedSeats, "in a daily deal or a tournament, you play your own seat to the end")
        }
        // There is no host to ask.
        Command::RequestSlowPace if own.is_some() && state.settings().pace != Pace::Slow => {
            Ok(vec![Change::Configured(Box::new(Settings { pace: Pace::Slow, ..state.settings().clone() }))])
        }
        _ => return None,
    })
}

/// What the room must do about `orders`.
pub fn obey(state: &State, presence: &Presence, orders: &Orders) -> Vec<Change> {
    if orders.is_closed {
        return call_off(state);
    }
    orders.cover.iter().filter_map(|&seat| cover(state, presence, seat)).collect()
}

/// An absent player gets the seat back by returning. One whose phone is still connected has to ask for it.
fn cover(state: &State, presence: &Presence, seat: Seat) -> Option<Change> {
    let holder = state.roster().holder(seat).filter(|holder| !holder.is_ai() && state.in_play().is_some())?;
    let control = if presence.find(&holder.id).is_some() { SeatControl::Auto } else { SeatControl::Covered };
    Some(Change::Control(seat, control))
}
