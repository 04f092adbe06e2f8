//! Which states a beam keeps. Nothing here bears on whether a verdict is right.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::course::{Course, State};

/// One sweep's taste.
pub struct Score {
    /// A random number for each tile, for hashing sets.
    pub keys: Vec<u32>,
    /// What it is worth to have moved each tile.
    pub worths: Vec<i32>,
}

impl Score {
    pub fn new<const W: usize>(course: &Course<W>, rng: &mut ChaCha8Rng) -> Score {
        let tiles = || 0..course.len();
        let waiting = |tile| course.before.iter().filter(|before| before.has(tile)).count() as i32;
        let worths = tiles().map(|tile| 4 * waiting(tile) + rng.random_range(0..8)).collect();
        Score { keys: tiles().map(|_| rng.random()).collect(), worths }
    }

    pub fn outlook<const W: usize>(&self, state: &State<W>) -> i32 {
        50 * state.open.len() as i32 - 100 * state.dock
    }
}
