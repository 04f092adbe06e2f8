//! Matches as they are remembered: the score sheet, and a player's list.

use paizhuo_shengji::{Game, Outcome, Rank, Seat, Trump};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{ContestKind, Name, OwnRoom};

/// Where a match stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct MatchSummary {
    /// The match's id, which is random.
    pub id: String,
    /// The game.
    pub game: Game,
    /// The day of `played_at`: `YYYY-MM-DD` in the server's time zone.
    pub date: String,
    /// When its latest hand was finished, or else when it began, such as `2026-02-17T12:30:00Z`.
    pub played_at: String,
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
    /// Whether the host called it off, which leaves `winners` empty too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub called_off: bool,
    /// In `sandaha`: each seat's score.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<i32>>", optional)]
    pub scores: Vec<i32>,
    /// If it is a daily deal or a round of a tournament. Only points count then, so it has no winners.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub duplicate: Option<ContestKind>,
    /// The day of a daily deal, as `YYYY-MM-DD`. It may have been played later.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub day: Option<String>,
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
    /// The banker's side at the end.
    #[serde(default)]
    pub bankers: Vec<Seat>,
    /// The attackers' total.
    pub total: i32,
    /// Whether the bankers held.
    pub held: bool,
    /// Each seat's level afterwards.
    pub levels: Vec<Rank>,
    /// Who had each seat when it was finished.
    #[serde(default)]
    pub names: Vec<Name>,
    /// What failed throws added to `total`, or took from it.
    #[serde(default)]
    pub penalty: i32,
    /// The seats whose level dropped under `hook`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Seat>>", optional)]
    pub hooked: Vec<Seat>,
    /// In `sandaha`: the total that the attackers needed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub bid: Option<i32>,
    /// In `sandaha`: how the hand went.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub outcome: Option<Outcome>,
    /// In `sandaha`: what each seat gained.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub gains: Option<Vec<i32>>,
    /// In `sandaha`: each seat's score afterwards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub scores: Option<Vec<i32>>,
    /// In `sandaha`: whether the banker surrendered.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub surrendered: bool,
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
    /// Whether they left that seat before the end. `names` has them in it all the same.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub left: bool,
}

/// The caller's matches, the latest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct OwnMatches {
    /// Up to 30 of those that go on with the caller in a seat.
    pub playing: Vec<OwnMatch>,
    /// Up to 30 of those that are over, or that the caller left.
    pub past: Vec<OwnMatch>,
    /// Whether the next page has more of any of these.
    pub more: bool,
    /// Up to 30 of the rooms that the caller made, and in which they neither play now nor have a match with a finished
    /// hand. Tryouts, daily deals and a tournament's tables are left out.
    #[serde(default)]
    pub rooms: Vec<OwnRoom>,
}
