//! Rooms. One task owns each, and a command goes one way through it:
//!
//! repeated id? → judge → commit to the log → apply → acknowledge → send each viewer their update.
//!
//! [`logic`] decides and has no sockets, database or clock of its own. [`task`] does what it decides.

mod allowance;
mod audience;
mod journal;
mod link;
mod lockstep;
mod logic;
mod registry;
mod setup;
mod task;
mod thinker;

pub use link::{Arrival, Link, encode};
pub use logic::{Shuffler, Visitor};
pub use registry::Rooms;
pub use setup::Setup;
