//! What a solution is made of.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A help that can be used once in an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PowerUp {
    /// 撤回: directly after a pick that cleared nothing, puts that tile back.
    Undo,
    /// 移出: moves the dock's three leftmost tiles onto the holding columns.
    MoveOut,
    /// 洗牌: deals the kinds of the tiles on the board again.
    Shuffle,
    /// 复活: a `move_out` for a player who is stuck.
    Revive,
}

/// A tile's number or a power-up's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(untagged)]
#[ts(rename = "TileMove")]
#[schemars(rename = "TileMove")]
pub enum Move {
    /// Takes this tile into the dock.
    Pick(usize),
    /// Uses a power-up.
    PowerUp(PowerUp),
}
