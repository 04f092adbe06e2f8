//! The records of finished hands, and the coach's reviews of them.

use paizhuo_protocol::{HandRecord, PlayerId, Review, ScoreLine};
use paizhuo_shengji::{Event, Seat};

use super::{Store, StoreError, TableProgress, statement::Statement};
use crate::ids::RoomId;

pub struct FinishedHand {
    pub record: HandRecord,
    pub line: ScoreLine,
    /// By seat, so that a name can be taken out of the record later.
    pub players: Vec<PlayerId>,
    /// A match that began in a database of format 2 has none.
    pub match_id: Option<String>,
    /// In a daily deal or a tournament: its table's hands, up to this one.
    pub duplicate: Option<TableProgress>,
}

/// What the failed throws among `events` added to the attackers' points.
pub fn penalty_in(events: &[Event], bankers: &[Seat]) -> i32 {
    let gain = |event: &Event| match *event {
        Event::ThrowFailed { seat, penalty, .. } if !bankers.contains(&seat) => -penalty,
        Event::ThrowFailed { penalty, .. } => penalty,
        _ => 0,
    };
    events.iter().map(gain).sum()
}

impl FinishedHand {
    pub(super) fn writes(self, room: &RoomId, at: i64) -> Result<Vec<Statement>, StoreError> {
        let date =
            Statement::new("UPDATE matches SET played_at = $2 WHERE id = $1").bind(self.match_id.clone()).bind(at);
        let insert = Statement::new(
            "INSERT INTO hands (id, room, finished_at, record, match_id, line, players)
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
        );
        let insert = insert.bind(self.line.record.as_str()).bind(room.as_str()).bind(at).json(&self.record)?;
        let insert = insert.bind(self.match_id).json(&self.line)?.json(&self.players)?;
        let table = self.duplicate.map(|progress| progress.write(room, at)).transpose()?;
        Ok([insert, date].into_iter().chain(table).collect())
    }
}

impl Store {
    /// The JSON of a finished hand.
    pub async fn hand_record(&self, id: &str) -> Result<Option<String>, StoreError> {
        Ok(sqlx::query_scalar("SELECT record FROM hands WHERE id = $1").bind(id).fetch_optional(&self.pool).await?)
    }

    /// A review by an earlier version has no reasons, and one by a later may have unknown ones. Both count as missing.
    pub async fn review(&self, hand: &str, seat: Seat) -> Result<Option<Review>, StoreError> {
        let query = sqlx::query_scalar("SELECT review FROM reviews WHERE hand = $1 AND seat = $2");
        let json: Option<String> = query.bind(hand).bind(seat.index() as i64).fetch_optional(&self.pool).await?;
        let review = json.and_then(|json| serde_json::from_str::<Review>(&json).ok());
        Ok(review.filter(|review| review.opening_remarks.is_some()))
    }

    pub async fn save_review(&self, hand: &str, seat: Seat, review: &Review) -> Result<(), StoreError> {
        let insert = Statement::new(
            "INSERT INTO reviews (hand, seat, review) VALUES ($1, $2, $3)
             ON CONFLICT (hand, seat) DO UPDATE SET review = $3",
        );
        self.writer.write(vec![insert.bind(hand).bind(seat.index() as i64).json(review)?]).await
    }
}
