//! The coach's review of a hand.

use paizhuo_shengji::{Card, Seat};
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
    /// How many of the seat's decisions have been weighed.
    pub weighed: u32,
    /// How many buries and plays the seat made.
    pub decisions: u32,
    /// Once it is finished: the few decisions that cost most, in the order of play. It may be empty.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub remarks: Option<Vec<Remark>>,
}

/// A decision that the coach would have made otherwise, knowing only what the seat knew.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Remark {
    /// The place in the record's `events`, from 0, of the `buried`, `played` or `throw_failed`.
    pub event: u32,
    /// What the seat chose; for a throw that failed, the whole attempt.
    pub chosen: Vec<Card>,
    /// What the coach would have chosen.
    pub better: Vec<Card>,
    /// About how many points that gains the seat's side, on average over the deals that it couldn't tell apart.
    pub points: u32,
}
