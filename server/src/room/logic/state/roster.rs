//! Who is who in a room.

use std::collections::BTreeSet;

use paizhuo_protocol::{AiLevel, Name, PlayerId, PlayerKind, Settings};
use paizhuo_shengji::{BySeat, Seat};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::Visitor;
use crate::ids::wind;

const MAX_LOST_SEATS: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pub settings: Settings,
    pub host: Option<PlayerId>,
    /// While `host` only stands in: the host who gets the role back on returning.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub absent_host: Option<PlayerId>,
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
    /// The latest players whose seats were given away while they were absent, until they sit again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lost_seats: Vec<(PlayerId, Seat)>,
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
            absent_host: None,
            seats: BySeat::default(),
            admitted,
            removed,
            seat_requests: Vec::new(),
            match_id: None,
            lost_seats: Vec::new(),
        }
    }

    /// Whether `player` is the host, or the one for whom the host stands in.
    pub fn hosts(&self, player: &PlayerId) -> bool {
        self.host.iter().chain(&self.absent_host).any(|host| host == player)
    }

    /// Whether `player` has a seat or hosts.
    pub fn has_place(&self, player: &PlayerId) -> bool {
        self.seat_of(player).is_some() || self.hosts(player)
    }

    /// Makes `player` the host. Whoever had the role for good is remembered until they have it again.
    pub fn pass_host(&mut self, player: &PlayerId) {
        let previous = self.host.replace(player.clone());
        self.absent_host = self.absent_host.take().or(previous).filter(|absent| absent != player);
    }

    pub fn seat(&mut self, seat: Seat, sitter: Option<Sitter>) {
        if let Some(sitter) = &sitter {
            self.seat_requests.retain(|id| *id != sitter.id);
            self.lost_seats.retain(|(id, _)| *id != sitter.id);
        }
        self.seats[seat] = sitter;
    }

    pub fn note_lost_seat(&mut self, player: &PlayerId, seat: Seat) {
        self.lost_seats.insert(0, (player.clone(), seat));
        self.lost_seats.truncate(MAX_LOST_SEATS);
    }

    pub fn remove(&mut self, player: &PlayerId) {
        self.removed.insert(player.clone());
        self.host.take_if(|host| host == player);
        self.absent_host.take_if(|host| host == player);
    }

    /// `auto` that a player chose lasts for one match.
    pub fn end_auto(&mut self) {
        for seat in Seat::all() {
            if let Some(sitter) = self.seats[seat].as_mut().filter(|sitter| sitter.attendance == Attendance::Auto) {
                sitter.attendance = Attendance::Own;
            }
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
