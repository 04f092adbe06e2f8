//! Where the tiles lie, before they have kinds.

use rand::Rng;

use super::{
    flock,
    geometry::{STEP, Spot, tile},
};
use crate::{Level, Tile};

/// The level's tiles, all of kind 0, lowest layer first.
pub fn lay_out(level: Level, rng: &mut impl Rng) -> Vec<Tile> {
    lay_out_for(level, rng.next_u32(), rng)
}

/// The same, with the silhouette that belongs to `day`.
pub fn lay_out_for(level: Level, day: u32, rng: &mut impl Rng) -> Vec<Tile> {
    let mut tiles = match level {
        Level::Warmup => warmup(),
        Level::Pyramid => pyramid(),
        Level::Flock => flock::lay_out(day, rng),
    };
    tiles.sort_by_key(|tile| (tile.layer, tile.y, tile.x));
    tiles
}

fn square(side: i32) -> impl Iterator<Item = Spot> {
    (0..side).flat_map(move |row| (0..side).map(move |column| (column, row)))
}

/// Nine pairs, with half of each lower tile showing.
fn warmup() -> Vec<Tile> {
    let layer = |k| square(3).map(move |(column, row)| tile((12 * column, 16 * row + 4 * (1 - k)), k));
    (0..2).flat_map(layer).collect()
}

/// The layout is by Crossin的编程教室.
fn pyramid() -> Vec<Tile> {
    let layer = |k| square(7 - k).map(move |(column, row)| tile((4 * k + STEP * column, 4 * k + STEP * row), k));
    (0..7).flat_map(layer).chain([12, 20, 28, 36].map(|x| tile((x, 56), 0))).collect()
}
