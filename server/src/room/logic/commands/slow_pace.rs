//! Asking the host for the slow pace.

use paizhuo_protocol::{Code, Pace, PlayerId};

use super::{Changes, refuse};
use crate::room::logic::state::{Change, State};

/// How often the host can be asked in one hand.
const MAX_ASKS: u8 = 3;

pub fn ask(state: &State, player: &PlayerId) -> Changes {
    let roster = state.roster();
    if roster.seat_of(player).is_none() {
        refuse(Code::NotSeated, "only a seated player can ask for the slow pace")
    } else if roster.settings().pace == Pace::Slow || roster.slow_request().is_some() {
        Ok(Vec::new())
    } else if roster.slow_asks() >= MAX_ASKS {
        refuse(Code::AskedEnough, "the host has been asked often enough; wait for the next hand")
    } else {
        Ok(vec![Change::SlowRequest(Some(player.clone()))])
    }
}
