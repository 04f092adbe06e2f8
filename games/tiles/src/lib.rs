//! The 羊了个羊 tile puzzle: pick uncovered tiles into a dock of seven, where three of a kind clear.
//!
//! ```
//! use paizhuo_tiles::{Issued, Level, verify};
//!
//! let issued = Issued::daily(Level::Pyramid, 0, [7; 32]);
//! let power_ups = verify(&issued.puzzle, &issued.solution.unwrap())?;
//! assert_eq!(power_ups, 0);
//! # Ok::<(), paizhuo_tiles::BadMove>(())
//! ```
//!
//! There is no clock and no hidden randomness here: a seed is an input, and so is when to give up.

mod board;
mod issue;
mod level;
mod map;
mod moves;
mod puzzle;
mod solver;

pub use board::{BadMove, Illegal, verify};
#[doc(hidden)]
pub use issue::{BadDesign, Design};
pub use issue::{CannotIssue, Issued};
pub use level::Level;
pub use map::{BadMap, Map};
pub use moves::{Move, PowerUp};
pub use puzzle::{BadPuzzle, Puzzle, Tile};
pub use solver::{Verdict, solve};
