//! Whoever has a seat. This JSON is a storage format.

use paizhuo_protocol::{AiLevel, Name, PlayerId, PlayerKind};
use paizhuo_shengji::{Ring, Seat};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::ids::seat_name;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatHolder {
    /// `store/erasure.rs` finds a name by the id just before it, so these two fields keep their order.
    pub id: PlayerId,
    pub name: Name,
    pub kind: PlayerKind,
    /// Only the AI has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<AiLevel>,
    #[serde(rename = "attendance")]
    pub control: SeatControl,
}

/// Who makes the moves of a person's or a bot's seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeatControl {
    /// They do, or the AI when their clock runs out.
    Own,
    /// The AI, because they asked (托管).
    Auto,
    /// The AI, because another player asked, until they return.
    Covered,
    /// They do, and no clock runs and no card is dealt until they return.
    Awaited,
}

impl SeatHolder {
    /// A new AI, named after `seat`.
    pub fn ai(seat: Seat, ring: Ring, level: Option<AiLevel>) -> SeatHolder {
        let name = Name::new(&format!("AI {}", seat_name(seat.index(), ring.size()))).expect("these names are valid");
        SeatHolder {
            id: PlayerId(Uuid::new_v4().to_string()),
            name,
            kind: PlayerKind::Ai,
            level,
            control: SeatControl::Own,
        }
    }

    pub fn is_ai(&self) -> bool {
        self.kind == PlayerKind::Ai
    }

    /// Whether the AI is playing for a person or a bot.
    pub fn is_on_auto(&self) -> bool {
        matches!(self.control, SeatControl::Auto | SeatControl::Covered)
    }
}
