//! The inside of `paizhuo arena`, which measures players against each other. Each deal is played more than once,
//! with the players in other seats, so that luck cancels out.
//!
//! Only the `paizhuo` binary uses this crate, and any version may change its API.

#![doc(hidden)]

mod botzone;
mod config;
mod entrant;
mod external;
mod fault;
mod listener;
mod pair;
mod play;
mod process;
mod report;
mod round_robin;
mod tally;

pub use self::{
    botzone::{BotzoneBot, Launch, Replaced},
    config::Config,
    entrant::{Entrant, ai_level, entrants},
    listener::{ARENA_TOKEN, BotListener},
    report::{Format, Report},
    round_robin::{planned_hands, round_robin},
};
