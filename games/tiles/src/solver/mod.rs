//! Deciding whether a deal can be cleared without power-ups.

mod beam;
mod course;
mod score;
mod set;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use self::{
    beam::{Beam, Budget, Stopped},
    course::{Course, Direction},
    score::Score,
};
use crate::{MAX_TILES, Move, Puzzle, Tile};

/// The widest beam, which bounds memory.
const MAX_WIDTH: usize = 1 << 15;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These picks clear it.
    Solved(Vec<Move>),
    /// It is proved that no picks do.
    Unsolvable,
    /// The search was stopped first.
    Unknown,
}

/// Searches until it knows, or until `go_on`, which is told the number of states visited so far, says no.
///
/// The same puzzle is always searched in the same way, so a limit on states gives the same verdict every time.
pub fn solve(puzzle: &Puzzle, mut go_on: impl FnMut(u64) -> bool) -> Verdict {
    let (tiles, budget) = (puzzle.tiles(), &mut Budget { visited: 0, go_on: &mut go_on });
    let ended = match tiles.len() {
        ..=256 => search::<4>(tiles, budget),
        257..=384 => search::<6>(tiles, budget),
        _ => search::<{ MAX_TILES.div_ceil(64) }>(tiles, budget),
    };
    ended.unwrap_or(Verdict::Unknown)
}

fn search<const W: usize>(tiles: &[Tile], budget: &mut Budget) -> Result<Verdict, Stopped> {
    let [backward, forward] = [Direction::Backward, Direction::Forward].map(|way| Course::<W>::new(tiles, way));
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let mut width = 8;
    loop {
        for (course, width) in [(&backward, width), (&forward, width / 8)] {
            match (Beam { course, score: &Score::new(course, rng), width }).sweep(budget)? {
                Verdict::Unknown => {}
                verdict => return Ok(verdict),
            }
        }
        width = MAX_WIDTH.min(2 * width);
    }
}
