//! A dealt board.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The most tiles in a puzzle.
pub const MAX_TILES: usize = 1000;
/// The side of a tile, in the units of `x` and `y`.
pub(crate) const SIDE: u32 = 8;
/// With this many tiles in the dock after clearing, the player is stuck.
pub(crate) const DOCK: usize = 7;

/// A tile, 8 units square. Its number is its place in the puzzle's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Tile {
    /// Its left edge.
    pub x: i32,
    /// Its top edge.
    pub y: i32,
    /// Higher layers lie on lower ones.
    pub layer: i32,
    /// Its picture. Three of a kind clear.
    pub kind: u32,
    /// Whether it shows its back while it is covered.
    pub blind: bool,
}

impl Tile {
    /// Whether this tile lies on `other`.
    pub fn covers(&self, other: &Tile) -> bool {
        self.layer > other.layer && self.x.abs_diff(other.x) < SIDE && self.y.abs_diff(other.y) < SIDE
    }
}

/// Tiles in which every kind occurs a multiple of three times.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(try_from = "Unchecked")]
pub struct Puzzle {
    /// The tiles.
    tiles: Vec<Tile>,
    /// Every tile's number once, in the order from which `shuffle` takes kinds.
    shuffle_order: Vec<usize>,
    /// Whether every power-up is refused.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    no_power_ups: bool,
}

#[derive(Deserialize, JsonSchema)]
struct Unchecked {
    tiles: Vec<Tile>,
    shuffle_order: Vec<usize>,
    #[serde(default)]
    no_power_ups: bool,
}

/// Tiles that make no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadPuzzle {
    /// No tiles, or too many.
    #[error("a puzzle has 3 to {MAX_TILES} tiles, and this one has {0}")]
    Size(usize),
    /// A kind that could never all be cleared, with its count.
    #[error("kind {0} occurs {1} times, which is not a multiple of three")]
    Kind(u32, usize),
    /// An order that misses or repeats a tile.
    #[error("shuffle_order must list every tile's number once")]
    ShuffleOrder,
}

impl Puzzle {
    /// Checks a puzzle.
    pub fn new(tiles: Vec<Tile>, shuffle_order: Vec<usize>) -> Result<Puzzle, BadPuzzle> {
        if !(1..=MAX_TILES).contains(&tiles.len()) {
            return Err(BadPuzzle::Size(tiles.len()));
        }
        let mut counts = BTreeMap::<u32, usize>::new();
        tiles.iter().for_each(|tile| *counts.entry(tile.kind).or_default() += 1);
        if let Some((kind, count)) = counts.into_iter().find(|(_, count)| count % 3 != 0) {
            return Err(BadPuzzle::Kind(kind, count));
        }
        let mut sorted = shuffle_order.clone();
        sorted.sort_unstable();
        if sorted.into_iter().eq(0..tiles.len()) {
            Ok(Puzzle { tiles, shuffle_order, no_power_ups: false })
        } else {
            Err(BadPuzzle::ShuffleOrder)
        }
    }

    /// The same tiles, to be cleared by picks alone.
    #[doc(hidden)]
    #[must_use]
    pub fn without_power_ups(self) -> Puzzle {
        Puzzle { no_power_ups: true, ..self }
    }

    /// The tiles, by number.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub(crate) fn shuffle_order(&self) -> &[usize] {
        &self.shuffle_order
    }

    pub(crate) fn has_power_ups(&self) -> bool {
        !self.no_power_ups
    }
}

impl TryFrom<Unchecked> for Puzzle {
    type Error = BadPuzzle;

    fn try_from(Unchecked { tiles, shuffle_order, no_power_ups }: Unchecked) -> Result<Puzzle, BadPuzzle> {
        Ok(Puzzle { no_power_ups, ..Puzzle::new(tiles, shuffle_order)? })
    }
}
