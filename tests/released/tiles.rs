//! The tile puzzle.

use std::{error::Error, fmt::Debug, hash::Hash};

use paizhuo_tiles::{
    BadMap, BadMove, BadPuzzle, CannotIssue, Illegal, Issued, Level, Map, Move, PowerUp, Puzzle, Tile, Verdict, solve,
    verify,
};

use crate::{Data, Wire};

implements!(Tile, Move, PowerUp: Wire + Copy);
built_from!(Tile { x: i32, y: i32, layer: i32, kind: u32, blind: bool });
const _: fn(&Tile, &Tile) -> bool = Tile::covers;
const _: fn(Move) = |(Move::Pick(_) | Move::PowerUp(_))| ();
const _: fn(usize) -> Move = Move::Pick;
const _: fn(PowerUp) -> Move = Move::PowerUp;
const _: &[PowerUp] = &[PowerUp::Undo, PowerUp::MoveOut, PowerUp::Shuffle, PowerUp::Revive];

implements!(Puzzle: Wire);
const _: fn(Vec<Tile>, Vec<usize>) -> Result<Puzzle, BadPuzzle> = Puzzle::new;
const _: fn(&Puzzle) -> &[Tile] = Puzzle::tiles;

implements!(BadPuzzle, BadMove, Illegal: Data + Copy + Error);
const _: fn(usize, u32) -> [BadPuzzle; 3] =
    |count, kind| [BadPuzzle::Size(count), BadPuzzle::Kind(kind, count), BadPuzzle::ShuffleOrder];
built_from!(BadMove { index: usize, why: Illegal });
const _: &[Illegal] = &[Illegal::DockFull, Illegal::NoSuchTile, Illegal::TileGone, Illegal::TileCovered];
const _: &[Illegal] = &[Illegal::PowerUpUnavailable, Illegal::Unfinished];
const _: fn(Illegal) -> &'static str = Illegal::code;
const _: fn(&Puzzle, &[Move]) -> Result<usize, BadMove> = verify;

implements!(Level: Wire + Copy + Hash);
const _: [&[Level]; 2] = [Level::ALL, &[Level::Warmup, Level::Pyramid, Level::Flock]];
const _: fn(Level) -> &'static str = Level::as_str;

implements!(Issued: Clone + Debug + PartialEq);
implements!(CannotIssue: Data + Error);
has_fields!(Issued { puzzle: Puzzle, solution: Option<Vec<Move>> });
const _: fn(Level, u32, [u8; 32]) -> Issued = Issued::daily;
const _: [fn(Level, Option<u32>, [u8; 32]) -> Result<Issued, CannotIssue>; 2] = [Issued::practice, Issued::prank];
const _: fn(&Issued, u32, [u8; 32]) -> f64 = Issued::grade;

implements!(Map, Verdict: Data);
implements!(BadMap: Data + Error + From<BadPuzzle>);
const _: usize = Map::MAX_BYTES;
const _: fn(&[u8]) -> Result<Map, BadMap> = Map::read;
const _: fn(&Map) -> bool = Map::is_dealt;
const _: fn(&Map, u64) -> Puzzle = Map::deal;

const _: fn(Verdict) = |(Verdict::Solved(_) | Verdict::Unsolvable | Verdict::Unknown)| ();
const _: fn(Vec<Move>) -> Verdict = Verdict::Solved;
fn _solve(puzzle: &Puzzle, go_on: impl FnMut(u64) -> bool) -> Verdict {
    solve(puzzle, go_on)
}
