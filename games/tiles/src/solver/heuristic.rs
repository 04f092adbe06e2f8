//! Scoring states, to choose which a beam keeps. The scores affect only speed, and never whether a verdict is right.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::dependencies::{Dependencies, State};

/// For each moved tile, times the square root of the number of tiles that it blocked. Tiles that block few are thus
/// saved for when the dock needs them.
const PROGRESS: f64 = 60.0;
/// The most that chance adds to a tile's value.
const NOISE: i32 = 8;
/// For each open tile.
const OPEN: i32 = 50;
/// For each open tile that would lower the dock, besides.
const REDUCER: i32 = 40;
/// For each tile in the dock.
const DOCKED: i32 = -60;

/// One pass's numbers for each tile.
pub struct Heuristic {
    /// Random, for hashing sets.
    pub keys: Vec<u32>,
    /// What moving the tile adds to the score.
    pub values: Vec<i32>,
}

impl Heuristic {
    pub fn new<const W: usize>(dependencies: &Dependencies<W>, rng: &mut ChaCha8Rng) -> Heuristic {
        let progress =
            dependencies.dependents.iter().map(|dependents| (PROGRESS * f64::from(dependents.len()).sqrt()) as i32);
        let values = progress.map(|value| value + rng.random_range(0..NOISE)).collect();
        Heuristic { keys: (0..dependencies.len()).map(|_| rng.random()).collect(), values }
    }
}

/// The part of a state's score that comes from its open tiles and its dock.
pub fn position_value<const W: usize>(dependencies: &Dependencies<W>, state: &State<W>) -> i32 {
    OPEN * state.open.len() as i32 + REDUCER * dependencies.dock_reducers(state).len() as i32 + DOCKED * state.dock
}
