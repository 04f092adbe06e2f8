//! The solver's answer.

use crate::Move;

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
