//! The search: it tries its candidates on many deals that agree with all that the seat has seen.

pub mod auction;
mod bury;
mod candidates;
mod clues;
mod compare;
mod declare;
mod endgame;
mod play;
mod race;
pub mod sampler;
pub mod stakes;
#[cfg(test)]
mod tests;
mod thrift;
pub mod world;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// The same on every platform, so that a seed repeats its result.
type Dice = Xoshiro256PlusPlus;

/// One decision's search. Its methods give none where the heuristic must answer instead.
pub struct Search<'a> {
    dice: Dice,
    hurry: &'a dyn Fn() -> bool,
    pub playouts: usize,
}

impl<'a> Search<'a> {
    pub fn new(seed: u64, hurry: &'a dyn Fn() -> bool) -> Self {
        Search { dice: Dice::seed_from_u64(seed), hurry, playouts: 0 }
    }
}
