//! Duplicate play (复式): rooms that all play the same deals, for the daily deal or for a round of a tournament.

use paizhuo_shengji::{Rank, Seat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Name, Pace};

/// What a set of deals is played for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Contest {
    /// The daily deal.
    Daily {
        /// Its day, as `YYYY-MM-DD`.
        date: String,
    },
    /// A round of a tournament.
    Round {
        /// The tournament's id.
        tournament: String,
        /// The round's number, from 1.
        round: u32,
    },
}

/// The same, without what would lead a stranger to a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ContestKind {
    /// The daily deal.
    Daily,
    /// A round of a tournament.
    Round,
}

/// A room that plays the same deals as others. It has no host, and only points count in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Duplicate {
    /// What it is played for.
    #[serde(flatten)]
    pub contest: Contest,
    /// The table's number in its round, from 1.
    pub table: u32,
    /// How many hands it plays.
    pub hands: u32,
    /// Its finished hands, in order.
    pub results: Vec<DuplicateHand>,
}

/// What one table made of one deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct DuplicateHand {
    /// The id of its record.
    pub record: String,
    /// The banker, which the deal fixes.
    pub banker: Seat,
    /// The level, which the deal fixes too.
    pub level: Rank,
    /// The attackers' total.
    pub total: i32,
    /// That total if the even seats attacked, and its negative if they banked.
    pub score: i32,
}

/// Asks for the caller's room for a day's deals.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(optional_fields)]
pub struct NewDailyAttempt {
    /// How quickly the room deals and the AI plays; `normal` if left out. Only the first call sets it.
    pub pace: Option<Pace>,
    /// A day of the past year, as `YYYY-MM-DD`; today if left out. An earlier day is unranked.
    pub date: Option<String>,
    /// The server's passphrase, if it has one and the caller has never had a seat.
    pub passphrase: Option<String>,
}

/// Where a day's deals stand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct DailyDeal {
    /// The day, as `YYYY-MM-DD` in the server's time zone.
    pub date: String,
    /// Today, in the same form.
    pub today: String,
    /// The time until today ends, and the next day's deals open.
    pub next_in_ms: u32,
    /// The best 100 of those who finished on that day, the best first.
    pub entries: Vec<DailyEntry>,
    /// The caller's own entry, if they have one.
    pub own: Option<DailyEntry>,
    /// How many finished on that day.
    pub total: u32,
    /// The caller's attempt, ranked or not, if they have begun it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub attempt: Option<DailyAttempt>,
    /// What the AI made in the player's seat. It is there once the AI has played, for a caller who may see the deals.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub ai: Option<DailyResult>,
    /// On how many days in a row, up to today or yesterday, the caller began that day's deals and then finished them.
    pub streak: u32,
    /// Their longest such run.
    pub best_streak: u32,
}

/// The hands that were played in one room of the daily deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct DailyResult {
    /// The attackers' total when the player attacked, less theirs when the player banked.
    pub score: i32,
    /// The finished hands. Another player's are listed only for a caller who may see the deals.
    pub hands: Vec<DuplicateHand>,
}

/// A place in a day's ranking.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct DailyEntry {
    /// From 1. Equal scores share a rank.
    pub rank: u32,
    /// The player's name.
    pub name: Name,
    /// Their score and hands.
    #[serde(flatten)]
    pub result: DailyResult,
}

/// A player's one attempt at a day's deals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct DailyAttempt {
    /// The id of its room.
    pub room: String,
    /// Whether both hands are finished.
    pub finished: bool,
    /// The score and the hands so far.
    #[serde(flatten)]
    pub result: DailyResult,
}
