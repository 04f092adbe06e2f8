//! Positions on the board, which every layout uses.

use crate::{Tile, puzzle::SIDE};

/// The distance from a tile to the one beside it.
pub const STEP: i32 = SIDE as i32;
pub const HALF_STEP: i32 = STEP / 2;
/// The greatest `x` and `y` of a tile in a `flock`.
pub const MAX: Spot = (56, 72);

/// A tile's `x` and `y`.
pub type Spot = (i32, i32);

/// A tile that has no kind yet.
pub fn tile((x, y): Spot, layer: i32) -> Tile {
    Tile { x, y, layer, kind: 0, blind: false }
}

/// The matching spot in the other half of a `flock`.
pub fn mirror((x, y): Spot) -> Spot {
    (MAX.0 - x, y)
}

/// Whether `a` and `b` are less than `distance` apart, both across and down.
pub fn within(distance: i32, a: Spot, b: Spot) -> bool {
    (a.0 - b.0).abs() < distance && (a.1 - b.1).abs() < distance
}

/// Whether a tile at this spot would lie wholly on the tiles of `layer`.
pub fn rests_on(layer: &[Spot], (x, y): Spot) -> bool {
    let shared = |&(left, top): &Spot| (STEP - (x - left).abs()).max(0) * (STEP - (y - top).abs()).max(0);
    layer.iter().map(shared).sum::<i32>() == STEP * STEP
}
