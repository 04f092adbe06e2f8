//! Which states a beam keeps. Nothing here bears on whether a verdict is right.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::course::{Course, State};

/// For each moved tile, times the root of the number of tiles that it held up. Tiles that hold up little are thus
/// saved for when the dock needs them.
const PROGRESS: f64 = 60.0;
/// The most that chance adds to a tile's worth.
const NOISE: i32 = 8;
/// For each open tile.
const OPEN: i32 = 50;
/// For each open tile that would lower the dock, besides.
const RELIEF: i32 = 40;
/// For each tile in the dock.
const DOCKED: i32 = -60;

/// One sweep's numbers for each tile.
pub struct Score {
    /// Random, for hashing sets.
    pub keys: Vec<u32>,
    /// What it is worth to have moved the tile.
    pub worths: Vec<i32>,
}

impl Score {
    pub fn new<const W: usize>(course: &Course<W>, rng: &mut ChaCha8Rng) -> Score {
        let progress = course.behind.iter().map(|behind| (PROGRESS * f64::from(behind.len()).sqrt()) as i32);
        let worths = progress.map(|worth| worth + rng.random_range(0..NOISE)).collect();
        Score { keys: (0..course.len()).map(|_| rng.random()).collect(), worths }
    }
}

/// What a state's next moves are worth.
pub fn outlook<const W: usize>(course: &Course<W>, state: &State<W>) -> i32 {
    OPEN * state.open.len() as i32 + RELIEF * course.relief(state).len() as i32 + DOCKED * state.dock
}
