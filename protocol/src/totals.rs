//! What the daily puzzles' ranked plays add up to.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Name;

/// How many people played one day's puzzles on that day.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Turnout {
    /// Easiest first.
    pub puzzles: Vec<PuzzleTurnout>,
}

/// How many people played a daily puzzle on its day.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct PuzzleTurnout {
    /// The puzzle's id.
    pub id: String,
    /// How many began it.
    pub tried: u32,
    /// How many of those won.
    pub passed: u32,
}

/// The winners of a day or a week: most wins first, then fewest power-ups, then fewest attempts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Totals {
    /// The first day that counts.
    pub from: String,
    /// The last day that counts.
    pub to: String,
    /// The best 50, or all of a group's winners. The caller's follows, if it isn't among them.
    pub entries: Vec<PlayerTotal>,
    /// How many winners there are in all.
    pub total: u32,
}

/// One player's wins, added up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct PlayerTotal {
    /// From 1. Equals share a rank.
    pub rank: u32,
    /// The player's name.
    pub name: Name,
    /// How many daily puzzles they won with a ranked result.
    pub wins: u32,
    /// The power-ups that those wins used.
    pub power_ups: u32,
    /// The attempts that those wins took.
    pub attempts: u32,
    /// Whether this is the caller.
    pub own: bool,
}
