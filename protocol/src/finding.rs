//! Finding people: the rooms that strangers may join, a player's own rooms, and their record with each partner.

use paizhuo_shengji::Game;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{MatchSummary, Name, Pace, RoomLink};

/// What a room offers a newcomer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Vacancy {
    /// The game.
    pub game: Game,
    /// How quickly the room deals and the AI plays.
    pub pace: Pace,
    /// How many seats the table has.
    pub seats: u32,
    /// How many of them are free, which is at least one.
    pub free_seats: u32,
    /// How many of them people and bots have. The AI has the rest.
    pub players: u32,
}

/// A room that its host has listed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct ListedRoom {
    /// Where it is.
    #[serde(flatten)]
    pub link: RoomLink,
    /// What it offers.
    #[serde(flatten)]
    pub vacancy: Vacancy,
    /// The name of its host, if it has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub host_name: Option<Name>,
}

/// The listed rooms in which a seat is free.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct ListedRooms {
    /// Up to 50. Those with players come first, and among them those with the fewest free seats.
    pub rooms: Vec<ListedRoom>,
}

/// A room that the caller made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct OwnRoom {
    /// The room's id.
    pub id: String,
    /// When it was made, such as `2026-02-17T12:30:00Z`.
    pub created_at: String,
    /// Its latest match, once one has started.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub latest: Option<MatchSummary>,
}

/// A count of hands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct HandTally {
    /// How many the caller played.
    pub played: u32,
    /// How many of them the caller's side won.
    pub won: u32,
}

/// The hands with one person or bot on the caller's side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct PartnerTally {
    /// Their present name.
    pub name: Name,
    /// The hands.
    #[serde(flatten)]
    pub hands: HandTally,
}

/// How the caller's latest hands went, in all games together.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct PlayerRecord {
    /// How many hands are counted, which is at most 1,000.
    pub hands: u32,
    /// Whether there are earlier hands, which aren't counted.
    pub more: bool,
    /// The hands in which the caller was the banker.
    pub banker: HandTally,
    /// Those in which they were the banker's partner or friend.
    pub with_banker: HandTally,
    /// Those in which they were an attacker.
    pub attacker: HandTally,
    /// Up to 50 partners, those with the most hands first.
    pub partners: Vec<PartnerTally>,
    /// The hands with the AI on their side.
    pub with_ai: HandTally,
}
