//! The bodies of the routes of the tile puzzle's groups.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Name, PlayerId};

/// A group to make.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(optional_fields)]
pub struct NewGroup {
    /// 1 to 32 characters.
    pub name: String,
    /// The server's passphrase, if it has one.
    pub passphrase: Option<String>,
}

/// A change to a group. What is left out stays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(optional_fields)]
pub struct GroupChange {
    /// 1 to 32 characters.
    pub name: Option<String>,
    /// Whether it is to admit nobody new.
    pub closed: Option<bool>,
}

/// People who compare their results at the daily puzzles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Group {
    /// Its page is `/g/ID`. Whoever knows the id can join.
    pub id: String,
    /// Its name.
    pub name: Name,
    /// Whether it admits nobody new.
    pub closed: bool,
    /// How many members it has.
    pub size: u32,
    /// In the order of joining; the first is the owner. Only a member is told.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub members: Option<Vec<GroupMember>>,
}

/// Someone in a group.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct GroupMember {
    /// Their id.
    pub player: PlayerId,
    /// Their name.
    pub name: Name,
    /// How many of today's puzzles they have won.
    pub wins: u32,
}

/// The groups that the caller is in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct OwnGroups {
    /// By name.
    pub groups: Vec<Group>,
}
