//! Dealing puzzles from a seed. All work is bounded by counts, so a seed gives the same puzzle on any machine.

mod deal;
mod fair;
mod flock;
mod funnel;
mod layout;
mod motif;
mod player;
mod sight;
mod trap;

use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha12Rng;

use self::sight::{KINDS, Overlaps, Sight};
use crate::{Level, Move, Puzzle, Tile, Verdict, solve};

/// The fewest kinds of a pyramid prank. With fewer, its top tiles offer too many triples to block.
const PYRAMID_PRANK: u32 = 8;
/// The obstructions planted before a prank is given up.
const PRANKS: usize = 8;
/// The states that the solver may visit to confirm a flock's.
const PROOF: u64 = 3_000_000;

/// A puzzle that is ready to be played.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Issued {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Picks that clear it; none for a prank.
    pub solution: Option<Vec<Move>>,
}

/// A practice puzzle that can't be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct CannotIssue(String);

impl Issued {
    /// A daily puzzle: solvable, and inside its level's band. Days are numbered from anywhere, and take turns
    /// through the silhouettes.
    pub fn daily(level: Level, day: u32, seed: [u8; 32]) -> Issued {
        let rng = &mut stream(level, seed);
        fair::find(level, day, rng).issue(rng)
    }

    /// A solvable puzzle with this many kinds, or with the level's usual number.
    pub fn practice(level: Level, kinds: Option<u32>, seed: [u8; 32]) -> Result<Issued, CannotIssue> {
        let kinds = checked_kinds(level, kinds)?;
        let rng = &mut stream(level, seed);
        let overlaps = Overlaps::new(layout::lay_out(level, rng));
        let (deal, picks) = deal::solvable(&overlaps, kinds, rng);
        Ok(Dealt { tiles: overlaps.tiles, deal, picks: Some(picks) }.issue(rng))
    }

    /// A puzzle that looks like any other and is proved unsolvable without power-ups.
    pub fn prank(level: Level, kinds: Option<u32>, seed: [u8; 32]) -> Result<Issued, CannotIssue> {
        if level == Level::Warmup {
            return Err(CannotIssue("warmup has too few tiles to hide a prank; choose pyramid or flock".into()));
        }
        let kinds = checked_kinds(level, kinds)?;
        if level == Level::Pyramid && kinds < PYRAMID_PRANK {
            let range = format!("a pyramid prank takes {PYRAMID_PRANK} to {KINDS} kinds, not {kinds}");
            return Err(CannotIssue(format!("{range}; with fewer, choose flock")));
        }
        let rng = &mut stream(level, seed);
        let proved = |_| {
            let (overlaps, deal) = trap::plant(level, kinds, rng)?;
            let issued = Dealt { tiles: overlaps.tiles, deal, picks: None }.issue(rng);
            // The solver comes to a wide search from the top only after seconds, so a pyramid rests on the trap's proof.
            let confirmed = || solve(&issued.puzzle, |states| states < PROOF) == Verdict::Unsolvable;
            (level == Level::Pyramid || confirmed()).then_some(issued)
        };
        (0..PRANKS).find_map(proved).ok_or_else(|| CannotIssue("no unsolvable deal was found; try again".into()))
    }

    /// The share of `plays` attempts that the grading player wins, from 0 to 1.
    pub fn grade(&self, plays: u32, seed: [u8; 32]) -> f64 {
        let tiles = self.puzzle.tiles();
        let deal: Vec<u8> = tiles.iter().map(|tile| tile.kind as u8).collect();
        let overlaps = Overlaps::new(tiles.to_vec());
        let (start, mut rng) = (Sight::new(&overlaps, &deal), ChaCha12Rng::from_seed(seed));
        let wins = (0..plays).filter(|_| player::play(start.clone(), &mut rng).won).count();
        wins as f64 / f64::from(plays.max(1))
    }
}

/// A layout, the kind of each of its tiles, and the picks that clear it.
struct Dealt {
    tiles: Vec<Tile>,
    deal: Vec<u8>,
    picks: Option<Vec<usize>>,
}

impl Dealt {
    fn issue(self, rng: &mut impl Rng) -> Issued {
        let mut shuffle_order: Vec<usize> = (0..self.tiles.len()).collect();
        shuffle_order.shuffle(rng);
        let tiles = self.tiles.into_iter().zip(self.deal).map(|(tile, kind)| Tile { kind: kind.into(), ..tile });
        Issued {
            puzzle: Puzzle::new(tiles.collect(), shuffle_order).expect("kinds are dealt in triples"),
            solution: self.picks.map(|picks| picks.into_iter().map(Move::Pick).collect()),
        }
    }
}

/// Levels that are given one seed still share no random numbers.
fn stream(level: Level, seed: [u8; 32]) -> ChaCha12Rng {
    let mut rng = ChaCha12Rng::from_seed(seed);
    rng.set_stream(1 + level as u64);
    rng
}

fn checked_kinds(level: Level, kinds: Option<u32>) -> Result<u32, CannotIssue> {
    let (fewest, usual, most) = match level {
        Level::Warmup => (2, 3, 6),
        Level::Pyramid => (6, 12, KINDS as u32),
        Level::Flock => (6, 10, KINDS as u32),
    };
    match kinds.unwrap_or(usual) {
        kinds if (fewest..=most).contains(&kinds) => Ok(kinds),
        kinds => Err(CannotIssue(format!("{} takes {fewest} to {most} kinds, not {kinds}", level.as_str()))),
    }
}
