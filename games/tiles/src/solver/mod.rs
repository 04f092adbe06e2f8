//! Deciding whether a deal can be cleared without power-ups.

use crate::{Move, Puzzle};

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These picks clear it.
    Solved(Vec<Move>),
    /// It is proved that no picks do.
    Unsolvable,
    /// The search was stopped first.
    Unknown,
}

/// Searches until it knows, or until `go_on`, which is told the number of states visited so far, says no.
pub fn solve(_puzzle: &Puzzle, _go_on: impl FnMut(u64) -> bool) -> Verdict {
    Verdict::Unknown
}
