//! What a room's log is made of. This JSON is a storage format: it only gains variants and optional fields.

use paizhuo_protocol::{Pace, PlayerId, RoomEvent, Settings, TableEvent, Turns, Watch};
use paizhuo_shengji::{Fact, Follow, Hook, Kitty, Rules, Seat, ThrowSuits, Viewer};
use serde::{Deserialize, Serialize};

use super::{
    receipts::Receipt,
    seat_holder::{SeatControl, SeatHolder},
    take_backs::TakeBackRequest,
};
use crate::store::Chat;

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
    Seated(Seat, Option<Box<SeatHolder>>),
    #[serde(rename = "attends")]
    Control(Seat, SeatControl),
    /// The host's role passed without a command: to the first to join, to a stand-in, or back to the absent host.
    Host(PlayerId),
    /// The host handed the role to this player.
    HostGiven(PlayerId),
    /// The host gave this player's seat away while they were absent.
    SeatLost(PlayerId, Seat),
    Configured(Box<Settings>),
    /// The players who may still enter once the room is locked.
    Admitted(Vec<PlayerId>),
    Removed(PlayerId),
    /// It is stored beside the log. Only databases of formats 1 to 3 have it in their entries.
    Chat(Box<Chat>),
    Nudged {
        seat: Seat,
        by: Seat,
    },
    SeatRequests(Vec<PlayerId>),
    /// The match that the next opening begins has this id.
    MatchBegan(String),
    /// The host called the match off. The fact that it is over follows.
    MatchCalledOff,
    /// All who now take turns in a seat, or ask to.
    Turns(Vec<Turns>),
    TakeBackAsked(Box<TakeBackRequest>),
    /// This seat agreed, and others have yet to. The last to agree makes the fact instead.
    TakeBackAgreed(Seat),
    TakeBackDeclined {
        seat: Seat,
        by: Option<Seat>,
    },
    WatchAsked(Box<Watch>),
    /// This spectator may now see the cards that they asked to see.
    WatchAgreed(PlayerId),
    /// This spectator no longer watches a seat, or asks to.
    WatchEnded(PlayerId),
    /// Who now asks the host for the slow pace.
    SlowRequest(Option<PlayerId>),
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

    pub fn opens_hand(&self) -> bool {
        self.facts().any(|fact| matches!(fact, Fact::Opened(_)))
    }

    /// Whether viewers need the room described again.
    pub fn changes_room(&self) -> bool {
        self.changes.iter().any(|change| match change {
            Change::Game(fact) => matches!(fact, Fact::Scored(_)),
            Change::Chat(_) | Change::Nudged { .. } => false,
            Change::TakeBackAsked(_) | Change::TakeBackAgreed(_) | Change::TakeBackDeclined { .. } => false,
            _ => true,
        })
    }

    /// The oldest format of the log's JSON that has everything in this entry. An older server refuses the room.
    pub fn format(&self) -> i64 {
        let format = |change: &Change| match change {
            Change::Configured(settings) => format_of_settings(settings),
            Change::WatchAsked(_) | Change::WatchAgreed(_) | Change::WatchEnded(_) | Change::SlowRequest(_) => 5,
            Change::Turns(_) => 3,
            Change::HostGiven(_) | Change::SeatLost(..) | Change::MatchCalledOff => 2,
            _ => 1,
        };
        self.changes.iter().map(format).max().unwrap_or(1)
    }
}

/// The oldest format that has all of `settings`. The entries that they make possible follow them, and need no mark.
pub fn format_of_settings(settings: &Settings) -> i64 {
    match settings {
        Settings { pace: Pace::Slow, .. } => 5,
        Settings { take_backs: true, .. } => 4,
        _ => format_of_rules(&settings.rules),
    }
}

pub fn format_of_rules(rules: &Rules) -> i64 {
    let has_later_value = rules.follow == Follow::WholeTractors || rules.kitty == Kitty::Ruffed;
    if rules.twos || rules.retake || rules.hook != Hook::None || rules.throw_suits != ThrowSuits::Any || has_later_value
    {
        4
    } else if rules.is_small_table() {
        1
    } else {
        3
    }
}

impl Change {
    /// Puts `holder` in `seat`.
    pub fn seat(seat: Seat, holder: SeatHolder) -> Change {
        Change::Seated(seat, Some(Box::new(holder)))
    }

    pub fn fact(&self) -> Option<&Fact> {
        match self {
            Change::Game(fact) => Some(fact),
            _ => None,
        }
    }

    /// What `viewer` is told of this as part of the hand, if anything.
    pub fn seen_by(&self, viewer: Viewer) -> Option<TableEvent> {
        match self {
            Change::Game(fact) => fact.seen_by(viewer).map(TableEvent::Game),
            &Change::Nudged { seat, by } => Some(TableEvent::Room(RoomEvent::Nudged { seat, by })),
            &Change::TakeBackDeclined { seat, by } => Some(TableEvent::Room(RoomEvent::TakeBackDeclined { seat, by })),
            _ => None,
        }
    }
}
