//! Puzzles' ids.

use std::fmt;

use jiff::civil::Date;
use paizhuo_tiles::Level;

use super::calendar::parse_day;
use crate::ids::{parse_short_id, random_short_id};

#[derive(Clone, PartialEq)]
pub enum PuzzleId {
    /// Such as `2026-03-01-flock`.
    Daily(Date, Level),
    /// `p-` and random letters.
    Practice(String),
    /// `c-` and random letters.
    Custom(String),
}

impl PuzzleId {
    pub fn random() -> PuzzleId {
        PuzzleId::Practice(random_short_id())
    }

    pub fn random_custom() -> PuzzleId {
        PuzzleId::Custom(random_short_id())
    }

    pub fn parse(typed: &str) -> Option<PuzzleId> {
        let typed = typed.trim().to_ascii_lowercase();
        if let Some(word) = typed.strip_prefix("p-") {
            return parse_short_id(word).map(PuzzleId::Practice);
        }
        if let Some(word) = typed.strip_prefix("c-") {
            return parse_short_id(word).map(PuzzleId::Custom);
        }
        let (day, level) = typed.rsplit_once('-')?;
        Some(PuzzleId::Daily(parse_day(day)?, *Level::ALL.iter().find(|known| known.as_str() == level)?))
    }

    pub fn day(&self) -> Option<Date> {
        match self {
            PuzzleId::Daily(day, _) => Some(*day),
            PuzzleId::Practice(_) | PuzzleId::Custom(_) => None,
        }
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            PuzzleId::Daily(day, level) => write!(f, "{day}-{}", level.as_str()),
            PuzzleId::Practice(word) => write!(f, "p-{word}"),
            PuzzleId::Custom(word) => write!(f, "c-{word}"),
        }
    }
}
