//! Rooms. One task owns each, and a command goes one way through it:
//!
//! repeated id? → judge → commit to the log → apply → acknowledge → send each viewer their update.
//!
//! | module | its job |
//! |---|---|
//! | [`registry`] | lists the rooms in memory, and starts a room's task when someone joins |
//! | [`inbox`] | defines what the task can be sent |
//! | [`task`] | does what [`logic`] decides, through the room's [`log`] and [`sockets`] |
//! | [`logic`] | decides; it has no socket, database or timer |
//! | [`duplicate`] | makes the rooms of a daily deal or a tournament |
//! | [`player_limits`] | limits each player's commands |
//! | [`services`] | holds what all rooms share, such as the [`ai_pool`] and the [`lockstep`] limit |

mod ai_pool;
mod duplicate;
mod inbox;
mod lockstep;
mod log;
mod logic;
mod player_limits;
mod registry;
mod services;
mod sockets;
mod task;

pub use duplicate::Entrant;
pub use inbox::{Client, RoomHandle};
pub use logic::{Participant, Shuffler, StoredTryout};
pub use registry::Rooms;
pub use services::RoomServices;
