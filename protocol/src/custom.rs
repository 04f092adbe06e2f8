//! The bodies of the routes for custom tile puzzles.

use paizhuo_tiles::{BadDesign, Tile};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::{Code, Refusal};

/// What a custom puzzle may be, and how long it is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct CustomLimits {
    /// The most tiles.
    pub tiles: usize,
    /// The most kinds.
    pub kinds: u32,
    /// The greatest width and height, in the units of `x` and `y`.
    pub extent: u32,
    /// The solver's time for one request.
    pub solver_ms: u32,
    /// The days for which a puzzle is kept, or 0 for no limit.
    pub keep_days: u32,
    /// A puzzle goes sooner if there are this many newer custom ones.
    pub keep_newest: u32,
}

/// A puzzle to publish.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct NewCustom {
    /// Its tiles. Numbers may be in quotes, and `blind` may be left out.
    #[serde(default)]
    #[schemars(with = "Vec<Tile>", !default)]
    pub tiles: Value,
}

/// A board to solve and grade, without publishing it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct NewCheck {
    /// The board.
    #[serde(flatten)]
    pub board: NewCustom,
    /// How many kinds to deal, in place of the tiles' own.
    pub kinds: Option<u32>,
}

/// A board that the solver has won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct CheckedBoard {
    /// The tiles, in the order sent, with their kinds.
    pub tiles: Vec<Tile>,
    /// How many attempts the grading player made. It sees what a person sees, and uses no power-ups.
    pub plays: u32,
    /// How many of them it won.
    pub wins: u32,
}

/// The board in a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct OpenedMap {
    /// The tiles.
    pub tiles: Vec<Tile>,
    /// How many kinds are to be dealt, if the map leaves that to chance. Every tile then has kind 0.
    pub kinds: Option<u32>,
}

impl From<BadDesign> for Refusal {
    fn from(cause: BadDesign) -> Refusal {
        let code = match cause {
            BadDesign::Invalid(_) => Code::BadPuzzle,
            BadDesign::Unsolvable => Code::Unsolvable,
            BadDesign::Undecided => Code::Undecided,
        };
        Refusal::new(code, cause.to_string())
    }
}
