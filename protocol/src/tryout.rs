//! A tryout: a room that plays one recorded hand on from some moment, against the AI.

use paizhuo_shengji::{HandResult, Seat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{AiLevel, ContestKind, HandRecord, Pace};

/// Asks for a tryout of a hand that the server has.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(optional_fields)]
pub struct NewTryout {
    /// The caller's seat. The AI gets all others.
    pub seat: Seat,
    /// Play begins just before this place in the record's `events`, from 0.
    pub event: u32,
    /// How quickly the room deals and the AI plays; `normal` if left out.
    pub pace: Option<Pace>,
    /// How well the AI plays; `hard` if left out.
    pub ai_level: Option<AiLevel>,
    /// The server's passphrase, if it has one.
    pub passphrase: Option<String>,
}

/// Asks for a tryout of a hand that was saved in a file.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct NewFileTryout {
    /// The seat, the moment and the settings.
    #[serde(flatten)]
    pub tryout: NewTryout,
    /// The hand. The judge goes through it first.
    pub record: HandRecord,
}

/// Where a tryout comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(optional_fields)]
pub struct Tryout {
    /// The id of the original hand's record, unless that came from a file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub record: Option<String>,
    /// The seat that was asked for.
    pub seat: Seat,
    /// Play begins just before this place in that record's `events`.
    pub event: u32,
    /// How the original hand ended. It shows a kitty, so it is left out while the tryout is in play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub original: Option<HandResult>,
    /// If that hand is from a daily deal or a tournament, where only points count.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub duplicate: Option<ContestKind>,
}
