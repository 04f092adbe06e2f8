//! The bodies of HTTP requests and responses.

use paizhuo_shengji::{Event, Game, Rules, Switches};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    AiLevel, Code, Configure, ContestKind, Name, Pace, PlayerId, Refusal, Settings, room::check_switches_are_in_rules,
};

/// The body of every refusal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct ErrorBody {
    /// The refusal.
    pub error: Refusal,
}

/// A name for a new guest, or a new name for a known one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(expecting = "an object with a name")]
pub struct NewName {
    /// The name as it was typed.
    pub name: String,
}

/// A guest with their secret.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Guest {
    /// Their public id.
    pub id: PlayerId,
    /// Their name.
    pub name: Name,
    /// Whoever has this is the guest.
    pub token: String,
}

/// A room to create.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(expecting = "an object with a game: classic, forty or tractor")]
#[ts(optional_fields)]
pub struct NewRoom {
    /// The game.
    pub game: Game,
    /// Changes to its preset.
    pub rules: Option<Switches>,
    /// How quickly the room deals and the AI plays; `normal` if left out.
    pub pace: Option<Pace>,
    /// The time for each answer; no clock if 0 or left out.
    #[schemars(range(max = crate::room::MAX_TURN_SECONDS))]
    pub turn_seconds: Option<u32>,
    /// Whether there are hints; on if left out.
    pub hints: Option<bool>,
    /// How well the AI plays; `hard` if left out.
    pub ai_level: Option<AiLevel>,
    /// Whether a player may ask to take back a play; off if left out.
    pub take_backs: Option<bool>,
    /// Whether the room is on the server's list while a newcomer could take a seat; off if left out.
    pub listed: Option<bool>,
    /// The server's passphrase, if it has one.
    pub passphrase: Option<String>,
}

impl NewRoom {
    /// Reads a request's body.
    pub fn from_json(body: &serde_json::Value) -> Result<NewRoom, Refusal> {
        let bad = |message| Refusal::new(Code::BadMessage, message);
        check_switches_are_in_rules(body).map_err(bad)?;
        body.get("game").ok_or_else(|| bad("name a game: classic, forty or tractor".to_owned()))?;
        serde_path_to_error::deserialize(body).map_err(|error| bad(format!("can't read the body: {error}")))
    }

    /// The settings that this asks for.
    pub fn settings(self) -> Result<Settings, Refusal> {
        let NewRoom { game, rules, pace, turn_seconds, hints, ai_level, take_backs, listed, passphrase: _ } = self;
        Settings::of(game).with(&Configure {
            rules,
            pace,
            turn_seconds,
            hints,
            ai_level,
            take_backs,
            listed,
            ..Configure::default()
        })
    }
}

/// Where a room is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct RoomLink {
    /// The room's id, in lower case.
    pub id: String,
    /// The page to send to friends.
    pub url: String,
}

/// What a page needs to know of its server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct ServerInfo {
    /// The server's version.
    pub version: String,
    /// The origin that invitations must use, if the server was given one.
    pub public_url: Option<String>,
    /// The origin at which the local network reaches the server. Only the server's own machine is told.
    pub lan_url: Option<String>,
    /// Whether the server runs in a container, where it can't find that origin out.
    pub container: bool,
}

/// A finished hand with every card showing. It names no room and holds no chat, so it is safe to share.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct HandRecord {
    /// The version of this format.
    pub format: u32,
    /// The game.
    pub game: Game,
    /// Every switch.
    pub rules: Rules,
    /// Who had each seat when the hand ended.
    pub names: Vec<Name>,
    /// The hand from `hand_started` on.
    pub events: Vec<Event>,
    /// If it is from a daily deal or a round of a tournament. Only points count then, and no level rises.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub duplicate: Option<ContestKind>,
    /// The day of a daily deal, as `YYYY-MM-DD`. It may have been played later.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub day: Option<String>,
}

impl HandRecord {
    /// The format that this version writes.
    pub const FORMAT: u32 = 1;

    /// Refuses a newer format, and rules that no room could have. The events are for the judge.
    pub fn check(&self) -> Result<(), Refusal> {
        let bad = |why: String| Refusal::new(Code::BadRecord, why);
        if self.format > HandRecord::FORMAT {
            let known = HandRecord::FORMAT;
            return Err(bad(format!("this record's format is newer than {known}, which this server reads")));
        }
        let switches = serde_json::to_value(&self.rules).and_then(serde_json::from_value);
        let switches: Switches = switches.map_err(|error| bad(error.to_string()))?;
        Rules::of(self.game).with(&switches).map(drop).map_err(|why| bad(why.to_string()))
    }
}
