//! Who is who in a room.

use std::collections::BTreeSet;

use paizhuo_protocol::{AiLevel, Name, PlayerId, PlayerKind, Settings};
use paizhuo_shengji::{BySeat, Seat};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::Visitor;
use crate::ids::wind;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pub settings: Settings,
    pub host: Option<PlayerId>,
    pub seats: BySeat<Option<Sitter>>,
    /// Who may enter while the room is locked.
    pub admitted: BTreeSet<PlayerId>,
    pub removed: BTreeSet<PlayerId>,
    /// The spectators who have asked for a seat, in order.
    #[serde(default)]
    pub seat_requests: Vec<PlayerId>,
    /// The id of the match in play, or of the last.
    #[serde(default)]
    pub match_id: Option<String>,
}

/// Whoever has a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sitter {
    pub id: PlayerId,
    pub name: Name,
    pub kind: PlayerKind,
    /// Only the AI has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<AiLevel>,
    pub attendance: Attendance,
}

/// Who makes the moves of a person's or a bot's seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attendance {
    /// They do, or the AI when their clock runs out.
    Own,
    /// The AI, because they asked (托管).
    Auto,
    /// The AI, because the table asked, until they return.
    Covered,
    /// They do, and no clock runs and no card is dealt until they return.
    Awaited,
}

impl Roster {
    pub fn new(settings: Settings, host: Option<PlayerId>) -> Roster {
        let (admitted, removed) = (BTreeSet::new(), BTreeSet::new());
        Roster {
            settings,
            host,
            seats: BySeat::default(),
            admitted,
            removed,
            seat_requests: Vec::new(),
            match_id: None,
        }
    }

    pub fn sitters(&self) -> impl Iterator<Item = (Seat, &Sitter)> {
        self.seats.iter().filter_map(|(seat, sitter)| Some((seat, sitter.as_ref()?)))
    }

    pub fn seat_of(&self, player: &PlayerId) -> Option<Seat> {
        self.sitters().find(|(_, sitter)| sitter.id == *player).map(|(seat, _)| seat)
    }

    pub fn free_seats(&self) -> impl Iterator<Item = Seat> {
        Seat::all().filter(|&seat| self.seats[seat].is_none())
    }
}

impl Sitter {
    pub fn ai(seat: Seat, level: AiLevel) -> Sitter {
        let name = format!("AI {}", wind(seat));
        Sitter {
            id: PlayerId(Uuid::new_v4().to_string()),
            name: Name::new(&name).expect("these names are valid"),
            kind: PlayerKind::Ai,
            level: Some(level),
            attendance: Attendance::Own,
        }
    }

    pub fn is_ai(&self) -> bool {
        self.kind == PlayerKind::Ai
    }

    /// Whether the AI is playing for a person or a bot.
    pub fn is_on_auto(&self) -> bool {
        matches!(self.attendance, Attendance::Auto | Attendance::Covered)
    }
}

impl From<&Visitor> for Sitter {
    fn from(Visitor { id, name, kind }: &Visitor) -> Sitter {
        Sitter { id: id.clone(), name: name.clone(), kind: *kind, level: None, attendance: Attendance::Own }
    }
}
