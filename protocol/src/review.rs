//! The coach's review of a hand.

use paizhuo_shengji::{Ask, Card, Loser, Reason, Seat, Trump};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::HandRecord;

/// Asks for a review of a hand that the server has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct NewReview {
    /// Whose decisions to review.
    pub seat: Seat,
}

/// Asks for a review of a hand that was saved in a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct NewFileReview {
    /// Whose decisions to review.
    pub seat: Seat,
    /// The hand. The judge goes through it first.
    pub record: HandRecord,
}

/// A review, or how far it has come. Send the same request again to follow it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Review {
    /// How many reviews come before it in the queue.
    pub ahead: u32,
    /// How many of the seat's buries and plays have been weighed.
    pub weighed: u32,
    /// How many buries and plays the seat made.
    pub decisions: u32,
    /// Once it is finished: the few buries and plays that cost most, in the order of play. It may be empty.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub remarks: Option<Vec<Remark>>,
    /// Once it is finished: the same for declarations, retakes, bids, the naming of trumps and calls.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub opening_remarks: Option<Vec<OpeningRemark>>,
}

/// A bury or a play that the coach would have made otherwise, knowing only what the seat knew.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Remark {
    /// The place in the record's `events`, from 0, of the `buried`, `played` or `throw_failed`.
    pub event: u32,
    /// What the seat chose; for a throw that failed, the whole attempt.
    pub chosen: Vec<Card>,
    /// What the coach would have chosen.
    pub better: Vec<Card>,
    /// About how many points that gains the seat's side, on average over the deals that it couldn't tell apart.
    /// With the `loser` `own_score`, it counts the seat's score instead.
    pub points: u32,
    /// Why the coach's choice is better.
    pub reason: Reason,
    /// Who loses the `points`.
    pub loser: Loser,
}

/// Any other decision that the coach would have made otherwise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct OpeningRemark {
    /// The place in the record's `events` of the `declared`, `passed`, `bid`, `trump_set`, `surrendered` or `called`.
    /// A seat that could have declared when the deal ended has passed at its `trump_set`.
    pub event: u32,
    /// What the seat was asked: `declare`, `bid`, `name_trump` or `call`.
    pub ask: Ask,
    /// What it answered.
    pub chosen: Choice,
    /// What the coach would have answered.
    pub better: Choice,
    /// About how much that gains, as in a `Remark`.
    pub points: u32,
    /// Why the coach's answer is better.
    pub reason: Reason,
    /// Who loses the `points`.
    pub loser: Loser,
}

/// An answer to a prompt before play. With no cards and nothing else it is a pass, or to `name_trump` a surrender.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Choice {
    /// The cards that are declared or called.
    pub cards: Vec<Card>,
    /// For a call: which copy of each card. Without it, a card's first mention is its first copy, and so on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<u8>>", optional)]
    pub nth: Vec<u8>,
    /// The bid.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub points: Option<i32>,
    /// The trumps that are named.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub trump: Option<Trump>,
}
