//! Deciding whether a deal can be cleared without power-ups.

mod beam;
mod dependencies;
mod heuristic;
mod set;
mod shortlist;
mod verdict;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

pub use self::verdict::Verdict;
use self::{
    beam::{Beam, SearchBudget, Stopped},
    dependencies::{
        Dependencies,
        Direction::{self, Backward, Forward},
    },
    heuristic::Heuristic,
};
use crate::{Puzzle, Tile, puzzle::MAX_TILES};

/// The first passes, with their widths. Backward is far stronger on real boards, whose wide tops give a forward
/// search too many choices; forward is for boards that are the other way up.
const FIRST_PASSES: [(Direction, usize); 7] =
    [(Backward, 16), (Forward, 4), (Backward, 128), (Forward, 16), (Backward, 1024), (Forward, 128), (Backward, 8192)];
/// The passes that then repeat, each time with other tie-breaks. A deal that is still undecided is usually
/// unsolvable, and only a pass that drops no state can prove that.
const REPEATED_PASSES: [(Direction, usize); 4] =
    [(Backward, usize::MAX), (Forward, 8192), (Backward, 32_768), (Forward, usize::MAX)];

/// Searches until it knows, or until `go_on`, which is told the number of states visited so far, says no.
///
/// The same puzzle is always searched in the same way, so a limit on states gives the same verdict every time.
pub fn solve(puzzle: &Puzzle, mut go_on: impl FnMut(u64) -> bool) -> Verdict {
    let tiles = puzzle.tiles();
    let budget = &mut SearchBudget { visited: 0, go_on: &mut go_on };
    let ended = match tiles.len() {
        ..=192 => search::<3>(tiles, budget),
        193..=256 => search::<4>(tiles, budget),
        257..=384 => search::<6>(tiles, budget),
        _ => search::<{ MAX_TILES.div_ceil(64) }>(tiles, budget),
    };
    ended.unwrap_or(Verdict::Unknown)
}

fn search<const W: usize>(tiles: &[Tile], budget: &mut SearchBudget) -> Result<Verdict, Stopped> {
    let [backward, forward] = [Backward, Forward].map(|way| Dependencies::<W>::new(tiles, way));
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    for (direction, width) in FIRST_PASSES.into_iter().chain(REPEATED_PASSES.into_iter().cycle()) {
        let dependencies = if direction == Backward { &backward } else { &forward };
        match (Beam { dependencies, heuristic: &Heuristic::new(dependencies, rng), width }).run(budget)? {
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

    /// `solve` stops at its first verdict, so its own tests seldom reach a forward or a narrow pass.
    #[test]
    fn no_pass_contradicts_another() {
        let rng = &mut ChaCha8Rng::seed_from_u64(0);
        let mut proofs = 0;
        for _ in 0..300 {
            let mut kinds: Vec<u32> = (0..42).map(|tile| tile / 3 % 6).collect();
            kinds.shuffle(rng);
            let tile = |(kind, layer)| Tile { x: rng.random_range(0..36), y: 0, layer, kind, blind: false };
            let puzzle = Puzzle::new(kinds.into_iter().zip(0..).map(tile).collect(), (0..42).collect()).unwrap();
            let mut verdicts = Vec::new();
            for (direction, width) in
                [1, 3, usize::MAX].into_iter().flat_map(|wide| [(Backward, wide), (Forward, wide)])
            {
                let dependencies = &Dependencies::<1>::new(puzzle.tiles(), direction);
                let beam = Beam { dependencies, heuristic: &Heuristic::new(dependencies, rng), width };
                match beam.run(&mut SearchBudget { visited: 0, go_on: &mut |_| true }).ok().unwrap() {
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
