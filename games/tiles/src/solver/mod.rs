//! Deciding whether a deal can be cleared without power-ups.

mod beam;
mod course;
mod score;
mod set;
mod shortlist;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use self::{
    beam::{Beam, Budget, Stopped},
    course::{
        Course,
        Direction::{self, Backward, Forward},
    },
    score::Score,
};
use crate::{Move, Puzzle, Tile, puzzle::MAX_TILES};

/// The first sweeps, with their widths. Backward is far stronger on real boards, whose wide tops give a forward
/// search too many choices; forward is for boards that are the other way up.
const OPENING: [(Direction, usize); 7] =
    [(Backward, 16), (Forward, 4), (Backward, 128), (Forward, 16), (Backward, 1024), (Forward, 128), (Backward, 8192)];
/// The sweeps that then repeat, each time with other tie-breaks. A deal that has lasted so long is usually unsolvable,
/// and a proof needs all the width there is.
const ROUND: [(Direction, usize); 4] =
    [(Backward, usize::MAX), (Forward, 8192), (Backward, 32_768), (Forward, usize::MAX)];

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
        ..=192 => search::<3>(tiles, budget),
        193..=256 => search::<4>(tiles, budget),
        257..=384 => search::<6>(tiles, budget),
        _ => search::<{ MAX_TILES.div_ceil(64) }>(tiles, budget),
    };
    ended.unwrap_or(Verdict::Unknown)
}

fn search<const W: usize>(tiles: &[Tile], budget: &mut Budget) -> Result<Verdict, Stopped> {
    let [backward, forward] = [Backward, Forward].map(|way| Course::<W>::new(tiles, way));
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    for (direction, width) in OPENING.into_iter().chain(ROUND.into_iter().cycle()) {
        let course = if direction == Backward { &backward } else { &forward };
        match (Beam { course, score: &Score::new(course, rng), width }).sweep(budget)? {
            Verdict::Unknown => {}
            verdict => return Ok(verdict),
        }
    }
    Err(Stopped)
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, seq::SliceRandom};

    use super::*;
    use crate::verify;

    /// `solve` stops at its first verdict, so its own tests seldom hear from a forward or a narrow sweep.
    #[test]
    fn no_sweep_contradicts_another() {
        let (rng, mut proofs) = (&mut ChaCha8Rng::seed_from_u64(0), 0);
        for _ in 0..300 {
            let mut kinds: Vec<u32> = (0..42).map(|tile| tile / 3 % 6).collect();
            kinds.shuffle(rng);
            let tile = |(kind, layer)| Tile { x: rng.random_range(0..36), y: 0, layer, kind, blind: false };
            let puzzle = Puzzle::new(kinds.into_iter().zip(0..).map(tile).collect(), (0..42).collect()).unwrap();
            let mut verdicts = Vec::new();
            for (direction, width) in
                [1, 3, usize::MAX].into_iter().flat_map(|wide| [(Backward, wide), (Forward, wide)])
            {
                let course = &Course::<1>::new(puzzle.tiles(), direction);
                let beam = Beam { course, score: &Score::new(course, rng), width };
                match beam.sweep(&mut Budget { visited: 0, go_on: &mut |_| true }).ok().unwrap() {
                    Verdict::Solved(moves) => verdicts.push(verify(&puzzle, &moves).map(|_| true).unwrap()),
                    Verdict::Unsolvable => verdicts.push(false),
                    Verdict::Unknown => assert!(width < usize::MAX),
                }
            }
            assert!(verdicts.iter().all(|&solvable| solvable == verdicts[0]), "{puzzle:?}");
            proofs += usize::from(!verdicts[0]);
        }
        assert!((30..270).contains(&proofs), "{proofs} of 300 are unsolvable, which tests one verdict too little");
    }
}
