//! What each command does. A command changes nothing here: it gives a refusal, or the changes to commit.
//!
//! `Room::evaluate` lists every command with its function.

pub mod chat;
pub mod duplicate;
mod host;
pub mod moves;
mod repeats;
pub mod seats;
pub mod slow_pace;
pub mod take_back;
pub mod turns;
pub mod watching;

use paizhuo_protocol::{Code, Refusal};
use paizhuo_shengji::{Card, Seat};

pub use self::{chat::Nudges, host::Host, repeats::Repeats};
use super::state::{Change, Entry, State};

type Changes = Result<Vec<Change>, Refusal>;

fn refuse(code: Code, message: impl Into<String>) -> Changes {
    Err(Refusal::new(code, message))
}

/// What the room's task is to do about a command.
pub enum CommandOutcome {
    /// Commit the entry, and then acknowledge.
    Commit(Entry),
    /// Acknowledge with this seq. Nothing has changed.
    Ack(u32),
    /// Acknowledge a `check`. A lead has these parts, and any other answer has none.
    Check(Vec<Vec<Card>>),
    /// Acknowledge with the AI's answer for this seat.
    Hint(Seat),
    /// Commit the foul, and then refuse.
    Foul(Entry, Refusal),
}

impl CommandOutcome {
    /// Commits `entry` if it has any change, and otherwise only acknowledges.
    pub(super) fn commit_if_any(entry: Entry, state: &State) -> CommandOutcome {
        if entry.changes.is_empty() { CommandOutcome::Ack(state.seq()) } else { CommandOutcome::Commit(entry) }
    }
}
