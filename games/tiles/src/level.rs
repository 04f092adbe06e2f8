//! The three layouts.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One of a day's puzzles, and the layout that it is dealt on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PuzzleLevel")]
#[schemars(rename = "PuzzleLevel")]
#[non_exhaustive]
pub enum Level {
    /// 18 tiles that anyone clears.
    Warmup,
    /// 144 tiles in seven layers.
    Pyramid,
    /// A new shape each day, which most attempts lose.
    Flock,
}

impl Level {
    /// A day's levels, easiest first.
    pub const ALL: &[Level] = &[Level::Warmup, Level::Pyramid, Level::Flock];

    /// Its name on the wire.
    pub fn as_str(self) -> &'static str {
        match self {
            Level::Warmup => "warmup",
            Level::Pyramid => "pyramid",
            Level::Flock => "flock",
        }
    }
}
