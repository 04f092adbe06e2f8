//! Dealing puzzles from a seed. All work is bounded by counts, so a seed gives the same puzzle on any machine.

mod daily;
mod deal;
mod design;
mod flock;
mod funnel;
mod geometry;
mod layout;
mod player;
mod prank;
mod silhouette;
mod view;

use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha12Rng;

pub use self::design::{BadDesign, Design};
use self::{
    deal::Dealt,
    view::{BoardView, KINDS, Overlaps},
};
use crate::{Level, Move, Puzzle, Tile, Verdict, solve};

/// The fewest kinds of a pyramid prank. With fewer, its top tiles offer too many triples to block.
const MIN_PYRAMID_PRANK_KINDS: u32 = 8;
/// How many deals are tried for a prank.
const PRANK_TRIES: usize = 8;
/// The states that the solver may visit to confirm that a flock is unsolvable.
const PROOF_STATES: u64 = 3_000_000;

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
    /// A daily puzzle: solvable, and inside its level's band. `day` chooses the silhouette of a flock, so count it
    /// up by one each day, from any start.
    pub fn daily(level: Level, day: u32, seed: [u8; 32]) -> Issued {
        let rng = &mut stream(level, seed);
        daily::find(level, day, rng).issue(rng)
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
        if level == Level::Pyramid && kinds < MIN_PYRAMID_PRANK_KINDS {
            let range = format!("a pyramid prank takes {MIN_PYRAMID_PRANK_KINDS} to {KINDS} kinds, not {kinds}");
            return Err(CannotIssue(format!("{range}; with fewer, choose flock")));
        }
        let rng = &mut stream(level, seed);
        let proved = |_| {
            let (overlaps, deal) = prank::unsolvable_deal(level, kinds, rng)?;
            let issued = Dealt { tiles: overlaps.tiles, deal, picks: None }.issue(rng);
            // The deal is proved unsolvable already. The solver checks only a flock again, because a pyramid would take
            // it seconds.
            let confirmed = || solve(&issued.puzzle, |states| states < PROOF_STATES) == Verdict::Unsolvable;
            (level == Level::Pyramid || confirmed()).then_some(issued)
        };
        (0..PRANK_TRIES).find_map(proved).ok_or_else(|| CannotIssue("no unsolvable deal was found; try again".into()))
    }

    /// The share of `plays` attempts that the grading player wins, from 0 to 1.
    pub fn grade(&self, plays: u32, seed: [u8; 32]) -> f64 {
        let (wins, _) = self.wins(seed, |played| played < plays);
        f64::from(wins) / f64::from(plays.max(1))
    }

    /// The grading player's wins and attempts. It plays while `go_on`, which is told the attempts so far, says so.
    #[doc(hidden)]
    pub fn wins(&self, seed: [u8; 32], mut go_on: impl FnMut(u32) -> bool) -> (u32, u32) {
        let mut tiles = self.puzzle.tiles().to_vec();
        tiles.sort_by_key(|tile| tile.layer);
        let deal: Vec<u8> = tiles.iter().map(|tile| tile.kind as u8).collect();
        let overlaps = Overlaps::new(tiles);
        let start = BoardView::new(&overlaps, &deal);
        let mut rng = ChaCha12Rng::from_seed(seed);
        let attempts = (0..).take_while(|&played| go_on(played)).map(|_| player::play(start.clone(), &mut rng));
        attempts.fold((0, 0), |(wins, plays), attempt| (wins + u32::from(attempt.won), plays + 1))
    }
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

/// Each level has its own stream, so the same seed gives the levels unrelated deals.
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
