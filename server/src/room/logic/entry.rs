//! What a room's log is made of. This JSON is a storage format: it only gains variants and optional fields.

use paizhuo_protocol::{ChatText, Name, Phrase, PlayerId, RoomEvent, Settings, TableEvent};
use paizhuo_shengji::{Fact, Seat, Viewer};
use serde::{Deserialize, Serialize};

use super::{
    receipts::Receipt,
    roster::{Attendance, Sitter},
};

/// Changes that are committed together, under one seq.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub changes: Vec<Change>,
    /// The command that made them, if it had an id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub receipt: Option<(PlayerId, Receipt)>,
    /// Whether it only says that a server has taken the room.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub claim: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Game(Fact),
    Seated(Seat, Option<Box<Sitter>>),
    Attends(Seat, Attendance),
    Host(PlayerId),
    Configured(Box<Settings>),
    /// The players who may still enter once the room is locked.
    Admitted(Vec<PlayerId>),
    Removed(PlayerId),
    Chat(Box<Chat>),
    Nudged {
        seat: Seat,
        by: Seat,
    },
    SeatRequests(Vec<PlayerId>),
    /// The match that the next opening begins has this id.
    MatchBegan(String),
}

/// It is boxed in a [`Change`], of which a room keeps hundreds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chat {
    pub name: Name,
    pub seat: Option<Seat>,
    pub text: ChatText,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub phrase: Option<Phrase>,
}

impl From<Vec<Change>> for Entry {
    fn from(changes: Vec<Change>) -> Entry {
        Entry { changes, ..Entry::default() }
    }
}

impl From<Vec<Fact>> for Entry {
    fn from(facts: Vec<Fact>) -> Entry {
        facts.into_iter().map(Change::Game).collect::<Vec<_>>().into()
    }
}

impl Entry {
    pub fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.changes.iter().filter_map(Change::fact)
    }

    /// Whether viewers need the room described again.
    pub fn changes_room(&self) -> bool {
        self.changes.iter().any(|change| !matches!(change, Change::Game(_) | Change::Chat(_) | Change::Nudged { .. }))
    }
}

impl Change {
    pub fn fact(&self) -> Option<&Fact> {
        match self {
            Change::Game(fact) => Some(fact),
            _ => None,
        }
    }

    /// What `viewer` is told of this, if anything.
    pub fn seen_by(&self, viewer: Viewer) -> Option<TableEvent> {
        match self {
            Change::Game(fact) => fact.seen_by(viewer).map(TableEvent::Game),
            Change::Chat(chat) => {
                let Chat { name, seat, text, phrase } = Chat::clone(chat);
                Some(TableEvent::Room(RoomEvent::Chat { name, seat, text, phrase }))
            }
            &Change::Nudged { seat, by } => Some(TableEvent::Room(RoomEvent::Nudged { seat, by })),
            _ => None,
        }
    }
}
