//! What makes a room a tryout. It plays one position of a recorded hand, as often as its host likes, and has no match.
//! This JSON is a storage format.

use paizhuo_protocol::{Code, ContestKind, HandRecord, Player, PlayerKind, Refusal, Settings, Tryout};
use paizhuo_shengji::{Event, Position, Seat};
use serde::{Deserialize, Serialize};

use super::{Change, Entry, SeatControl, SeatHolder};
use crate::ids::random_hex;

/// It keeps no name from the record, so deleting one of that hand's players leaves nothing here to erase.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredTryout {
    source: Tryout,
    position: Position,
}

impl StoredTryout {
    /// The tryout of `seat` from just before `event`. A stored `record` has an `id`.
    pub fn new(id: Option<String>, record: &HandRecord, seat: Seat, event: u32) -> Result<StoredTryout, Refusal> {
        let bad = |message| Refusal::new(Code::BadMessage, message);
        record.check()?;
        if seat.index() >= record.rules.ring().size() {
            return Err(bad(format!("this hand's table has no seat {seat}")));
        }
        let position = Position::before(&record.rules, &record.events, event as usize)?;
        let position =
            position.ok_or_else(|| bad(format!("the hand is over before event {event}; name an earlier one")))?;
        let original = record.events.iter().find_map(|event| match event {
            Event::HandScored(result) => Some(result.clone()),
            _ => None,
        });
        Ok(StoredTryout { source: Tryout { record: id, seat, event, original, duplicate: record.duplicate }, position })
    }

    /// The id of the hand that is tried, unless it came from a file.
    pub fn record(&self) -> Option<String> {
        self.source.record.clone()
    }

    /// The kind of contest that the hand is from, if any.
    pub fn duplicate(&self) -> Option<ContestKind> {
        self.source.duplicate
    }

    /// Seats `player` and the AI, and sets the position up.
    pub fn first_entry(&self, settings: &Settings, player: &Player) -> Entry {
        let ring = settings.rules.ring();
        let Player { id, name } = player.clone();
        let own = SeatHolder { id, name, kind: PlayerKind::Human, level: None, control: SeatControl::Own };
        let holder = |seat| match seat == self.source.seat {
            true => own.clone(),
            false => SeatHolder::ai(seat, ring, Some(settings.ai_level)),
        };
        ring.seats().map(|seat| Change::seat(seat, holder(seat))).chain(self.set_up(0)).collect::<Vec<_>>().into()
    }

    /// The changes that set the position up. Each try gets a record of its own.
    pub fn set_up(&self, last_turn: u32) -> Vec<Change> {
        self.position.facts(random_hex(), last_turn).into_iter().map(Change::Game).collect()
    }

    /// What viewers are told.
    pub fn shown(&self, is_in_play: bool) -> Tryout {
        let mut shown = self.source.clone();
        shown.original.take_if(|_| is_in_play);
        shown
    }
}
