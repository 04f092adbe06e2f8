//! What the server sends on a room's socket.

use paizhuo_shengji::{Card, Event, Prompt, Reason, Seat, Trump, View};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{ChatText, Name, Phrase, Player, PlayerId, Refusal, RoomInfo};

/// The close code that means "reconnect".
pub const CLOSE_RECONNECT: u16 = 1012;
/// The close code that means "don't reconnect". An `error` that says why comes first.
pub const CLOSE_FINAL: u16 = 4001;

/// A message from the server.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is described with its variant")]
pub enum ServerMessage {
    /// The answer to `hello`. `resumed` says whether the update that follows has every event after `since`.
    Welcome { player: Player, token: String, resumed: bool },
    /// The room has changed.
    Update(Box<Update>),
    /// The command is accepted and saved, and an update with at least `seq` reaches every viewer.
    /// A `hint` gets `cards`, and for a call `nth` too. For a bid it gets `points`, unless the advice is to pass. For
    /// naming trumps it gets `trump` or `surrender`. It may get a `reason` too.
    /// A `check` of a lead gets its `parts`, largest first.
    Ack {
        id: Option<String>,
        seq: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        cards: Option<Vec<Card>>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        nth: Option<Vec<u8>>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        parts: Option<Vec<Vec<Card>>>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        points: Option<i32>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        trump: Option<Trump>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        surrender: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        reason: Option<Reason>,
    },
    /// The command is refused.
    Error {
        id: Option<String>,
        #[serde(flatten)]
        refusal: Refusal,
    },
}

/// What one viewer is told after a change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Update {
    /// The room's counter. It never goes back, may skip, and repeats when only presence has changed.
    pub seq: u32,
    /// What happened since the last update.
    pub events: Vec<TableEvent>,
    /// All that the viewer may know now.
    pub view: View,
    /// The room, in the first update and whenever it changes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub room: Option<RoomInfo>,
    /// What the viewer's seat is being asked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub prompt: Option<Prompt>,
    /// The time left on the running clock, whoever it runs for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub clock_ms: Option<u32>,
}

/// Something that happened in the match or around it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(untagged)]
pub enum TableEvent {
    /// In the match.
    Game(Event),
    /// Around it.
    Room(RoomEvent),
}

/// Something that happened in the room and is no part of a hand's record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is described with its variant")]
pub enum RoomEvent {
    /// The player called `name`, in `seat` or watching, said `text`, which may be a quick `phrase`.
    Chat {
        /// Their id. A spectator's line from an older server has none.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        player: Option<PlayerId>,
        name: Name,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        seat: Option<Seat>,
        text: ChatText,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        phrase: Option<Phrase>,
    },
    /// The player in seat `by` reminded the one in `seat` that the table is waiting.
    Nudged { seat: Seat, by: Seat },
    /// The take-back that `seat` asked for is off. The player in seat `by` declined it, or else its time ran out.
    TakeBackDeclined {
        seat: Seat,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        by: Option<Seat>,
    },
}
