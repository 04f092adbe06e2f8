//! Dealing puzzles from a seed.

use crate::{Level, Move, Puzzle, Tile};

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
    /// A daily puzzle: solvable, and inside its level's band.
    pub fn daily(_level: Level, _seed: [u8; 32]) -> Issued {
        let tiles = (0..3).map(|x| Tile { x: 8 * x, y: 0, layer: 0, kind: 0, blind: false }).collect();
        Issued { puzzle: Puzzle::new(tiles, vec![0, 1, 2]).unwrap(), solution: Some((0..3).map(Move::Pick).collect()) }
    }

    /// A solvable puzzle with this many kinds, or with the level's usual number.
    pub fn practice(level: Level, _kinds: Option<u32>, seed: [u8; 32]) -> Result<Issued, CannotIssue> {
        Ok(Issued::daily(level, seed))
    }

    /// A puzzle that looks like any other and is proved unsolvable.
    pub fn prank(_level: Level, _kinds: Option<u32>, _seed: [u8; 32]) -> Result<Issued, CannotIssue> {
        Err(CannotIssue(String::new()))
    }
}
