//! The search: it tries its candidates on many deals that agree with all that the seat has seen.

mod bury;
mod candidates;
mod compare;
mod constraints;
mod declare;
mod endgame;
pub mod evaluator;
mod lowest_cards;
pub mod open_deal;
pub mod partial_deal;
mod play;
pub mod sampler;
pub mod selection;
#[cfg(test)]
mod tests;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// This generator is the same on every platform, so a seed always gives the same result.
pub type Rng = Xoshiro256PlusPlus;

/// One decision's search. Its methods return `None` when the heuristic must answer instead.
pub struct Search<'a> {
    rng: Rng,
    should_stop: &'a dyn Fn() -> bool,
    pub playouts: usize,
}

impl<'a> Search<'a> {
    pub fn new(seed: u64, should_stop: &'a dyn Fn() -> bool) -> Self {
        Search { rng: Rng::seed_from_u64(seed), should_stop, playouts: 0 }
    }
}
