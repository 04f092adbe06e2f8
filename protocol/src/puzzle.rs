//! The bodies of the tile puzzle's routes. A date is `YYYY-MM-DD` in the server's time zone.

use paizhuo_tiles::{BadMove, Level, Move, Puzzle};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::{Name, Refusal};

/// The most that one move adds to the time of an attempt at a puzzle.
pub const MOVE_ALLOWANCE_MS: u32 = 5000;

/// One day's puzzles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Daily {
    /// The day.
    pub date: String,
    /// The time until the next day's puzzles are issued.
    pub next_in_ms: u32,
    /// Easiest first.
    pub puzzles: Vec<DailyPuzzle>,
}

/// A puzzle in a day's list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct DailyPuzzle {
    /// Its id.
    pub id: String,
    /// Its level.
    pub level: Level,
    /// The caller's best, if they have solved it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub result: Option<PuzzleResult>,
}

/// A puzzle to play. Nothing in it tells a prank from any other deal without power-ups.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct DealtPuzzle {
    /// Its id.
    pub id: String,
    /// Its level or, in practice, its layout.
    pub level: Level,
    /// Its day; a practice puzzle has none.
    pub date: Option<String>,
    /// The board.
    #[serde(flatten)]
    pub puzzle: Puzzle,
}

/// A practice puzzle to deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(optional_fields)]
pub struct NewPractice {
    /// The layout.
    pub layout: Level,
    /// How many kinds of tile; the layout's usual number if left out.
    pub kinds: Option<u32>,
    /// Whether the deal is to be unsolvable. A prank has no power-ups.
    pub prank: Option<bool>,
    /// Whether a deal that is no prank is to have no power-ups either.
    pub no_power_ups: Option<bool>,
}

/// Where a puzzle is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct PuzzleLink {
    /// Its id.
    pub id: String,
    /// The page to send to a friend.
    pub url: String,
}

/// A player's clock on a puzzle, which the first `start` began.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct PuzzleClock {
    /// Whether it began on the puzzle's own day, so that a solution counts for the leaderboard and the streak.
    pub ranked: bool,
    /// How long it has run.
    pub ms: u32,
    /// The caller's best, if they have solved it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub result: Option<PuzzleResult>,
}

/// Where a player stands on a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct PuzzleProgress {
    /// Whether a win would count for the leaderboard and the streak.
    pub ranked: bool,
    /// Whether a win would be timed from their first start, as on the days before attempts were counted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub from_first_start: bool,
    /// Whether the day has been over for so long that a win would rank without its attempts.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub late: bool,
    /// How many attempts they have begun.
    pub attempts: u32,
    /// The time of the attempt just reported. With `from_first_start`, the time since that start, if there was one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub ms: Option<u32>,
    /// Their best, if they have solved it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub result: Option<PuzzleResult>,
}

/// An attempt in progress, or one that was lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct AttemptReport {
    /// An id that the client chose for it: 1 to 64 ASCII characters, with no space.
    pub attempt: String,
    /// All of its moves so far.
    #[serde(deserialize_with = "moves")]
    pub moves: Vec<Move>,
}

/// Moves to verify.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Attempt {
    /// The id under which its moves were reported. Without one, the win is timed from the first start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub attempt: Option<String>,
    /// Tiles' numbers and power-ups' names.
    #[serde(deserialize_with = "moves")]
    pub moves: Vec<Move>,
}

/// Whatever is no move reads as a tile that no puzzle has, so that it is refused in its place like any other.
fn moves<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Move>, D::Error> {
    let read = |sent: Value| {
        let word = sent.as_str().map_or_else(|| sent.to_string(), |word| word.trim().to_lowercase());
        let number = word.strip_suffix(".0").unwrap_or(&word).parse().ok().map(Move::Pick);
        number.or_else(|| Move::deserialize(Value::from(word)).ok()).unwrap_or(Move::Pick(usize::MAX))
    };
    Ok(Vec::deserialize(deserializer)?.into_iter().map(read).collect())
}

/// Moves that clear the puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Solved {
    /// Always true.
    pub solved: bool,
    /// How many power-ups these moves use.
    pub power_ups: u32,
    /// The caller's best on this puzzle, which may be an earlier solution.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub result: Option<PuzzleResult>,
}

/// The body of a refused solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Unsolved {
    /// The first bad move.
    pub error: MoveRefusal,
}

/// A refusal that names a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct MoveRefusal {
    /// The rule that it breaks.
    #[serde(flatten)]
    pub refusal: Refusal,
    /// Its place in the list, from 0.
    #[serde(rename = "move")]
    pub index: usize,
}

impl From<BadMove> for Unsolved {
    fn from(bad: BadMove) -> Unsolved {
        let refusal = Refusal { code: bad.why.code().to_owned(), message: bad.to_string() };
        Unsolved { error: MoveRefusal { refusal, index: bad.index } }
    }
}

/// A player's best solution: the first with their fewest power-ups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct PuzzleResult {
    /// How many power-ups it used.
    pub power_ups: u32,
    /// How many attempts they had begun by then, if those were counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub attempts: Option<u32>,
    /// The winning attempt's time. If it named no attempt, or its day is timed so, the time since their first start.
    pub ms: u32,
    /// Whether it counts for the leaderboard and the streak.
    pub ranked: bool,
}

/// The ranked results of a puzzle: fewest power-ups first, then fewest attempts, and then the shortest time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Leaderboard {
    /// The best 50.
    pub entries: Vec<Standing>,
    /// The caller's, wherever it ranks.
    pub own: Option<Standing>,
    /// How many there are in all.
    pub total: u32,
    /// Whether its day had results before attempts were counted, so that every time runs from a first start.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub from_first_start: bool,
}

/// A place on a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Standing {
    /// From 1.
    pub rank: u32,
    /// The player's name.
    pub name: Name,
    /// How many power-ups they used.
    pub power_ups: u32,
    /// How many attempts they took. A result without this follows those that have it and as many power-ups.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub attempts: Option<u32>,
    /// Their time.
    pub ms: u32,
}

/// The server's own way through a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Solution {
    /// Picks with no power-up; none for a prank, which is proved unsolvable.
    pub moves: Option<Vec<Move>>,
}

/// A player's record on the daily puzzles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct PuzzleStats {
    /// The days in a row, up to today or yesterday, with a ranked solution of any level.
    pub streak: u32,
    /// The longest such run.
    pub best_streak: u32,
    /// Their ranked play at each level.
    pub levels: Vec<LevelStats>,
    /// The ids of the puzzles in the archive, and of today, that they have solved, ranked or not.
    pub solved: Vec<String>,
}

/// A player's ranked play at one level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct LevelStats {
    /// The level.
    pub level: Level,
    /// How many they started.
    pub played: u32,
    /// How many they solved.
    pub solved: u32,
    /// How many of those with no power-up.
    pub clean: u32,
    /// Their shortest time.
    pub best_ms: Option<u32>,
}
