//! The search, at every table: it tries its candidates on many deals that agree with all that the seat has seen.

pub mod auction;
mod bury;
mod candidates;
mod constraints;
mod declare;
mod endgame;
pub mod habits;
mod lowest_cards;
pub mod open_deal;
pub mod partial_deal;
mod play;
pub mod prospect;
mod sampler;
mod selection;
mod stakes;
#[cfg(test)]
mod tests;
pub mod trial;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// This generator is the same on every platform, so a seed always gives the same result.
pub type Rng = Xoshiro256PlusPlus;

/// One decision's search. Its methods return `None` when the heuristic must answer instead.
pub struct Search<'a> {
    rng: Rng,
    should_stop: &'a dyn Fn() -> bool,
    pub playouts: usize,
    /// What the cost of each [habit](habits::Habit) is multiplied by. Only a study of the habits changes it from 1.
    pub habit_weight: f32,
}

impl<'a> Search<'a> {
    pub fn new(seed: u64, should_stop: &'a dyn Fn() -> bool) -> Self {
        Search { rng: Rng::seed_from_u64(seed), should_stop, playouts: 0, habit_weight: 1.0 }
    }

    /// What a choice with this habit must gain, in levels.
    fn cost(&self, habit: Option<habits::Habit>) -> f32 {
        habit.map_or(0.0, |habit| self.habit_weight * habit.cost())
    }
}
