//! Matches as they are remembered: the score sheet, and a player's list.

use paizhuo_shengji::{Game, Rank, Seat, Trump};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Name;

/// Where a match stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct MatchSummary {
    /// The match's id, which is random.
    pub id: String,
    /// The game.
    pub game: Game,
    /// The day on which it last changed: `YYYY-MM-DD` in the server's time zone.
    pub date: String,
    /// Who has each seat, or had it at the end.
    pub names: Vec<Name>,
    /// How many hands are finished.
    pub hands_played: u32,
    /// Each seat's level.
    pub levels: Vec<Rank>,
    /// The seats that won, once it is over; empty for a draw.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub winners: Option<Vec<Seat>>,
}

/// A match hand by hand. It names no room and no player's id, so it is safe to share.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct ScoreSheet {
    /// Where it stands.
    #[serde(flatten)]
    pub summary: MatchSummary,
    /// Its finished hands in order, or the latest 1,000 of them.
    pub hands: Vec<ScoreLine>,
}

/// A finished hand on a score sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct ScoreLine {
    /// The id of its record.
    pub record: String,
    /// Its number, from 1.
    pub hand_no: u32,
    /// The level that it was played at.
    pub level: Rank,
    /// The trump suit.
    pub trump: Option<Trump>,
    /// The banker.
    pub banker: Option<Seat>,
    /// The attackers' total.
    pub total: i32,
    /// Whether the bankers held.
    pub held: bool,
    /// Each seat's level afterwards.
    pub levels: Vec<Rank>,
}

/// A match in which the caller has had a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct OwnMatch {
    /// Where it stands.
    #[serde(flatten)]
    pub summary: MatchSummary,
    /// The seat that they had last.
    pub seat: Seat,
    /// The id of its room.
    pub room: String,
}

/// The caller's matches, the latest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct OwnMatches {
    /// Up to 30 of those that go on with the caller in a seat.
    pub playing: Vec<OwnMatch>,
    /// Up to 30 of those that are over, or that the caller left.
    pub past: Vec<OwnMatch>,
    /// Whether the next page has more of either.
    pub more: bool,
}
