//! Each room's recent chat.

use paizhuo_protocol::{ChatText, Name, Phrase, PlayerId};
use paizhuo_shengji::Seat;
use serde::{Deserialize, Serialize};

use super::{Store, StoreError, players::stored_name, statement::Statement};
use crate::ids::RoomId;

/// A line of chat. The logs of formats 1 to 3 hold this JSON, with no `player`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chat {
    pub player: Option<PlayerId>,
    pub name: Name,
    pub seat: Option<Seat>,
    pub text: ChatText,
    pub phrase: Option<Phrase>,
}

impl Chat {
    /// Stores it under `seq`, and deletes the lines before `keep_from`.
    pub(super) fn writes(self, room: &RoomId, seq: u32, keep_from: u32) -> Result<Vec<Statement>, StoreError> {
        let statement = |sql| Statement::new(sql).bind(room.as_str());
        let insert = statement("INSERT INTO chat (room, seq, player, name, said) VALUES ($1, $2, $3, $4, $5)")
            .bind(i64::from(seq))
            .bind(self.player.map(|PlayerId(id)| id))
            .bind(self.name.as_str())
            .json(&(self.seat, self.text, self.phrase))?;
        let trim = statement("DELETE FROM chat WHERE room = $1 AND seq < $2").bind(i64::from(keep_from));
        Ok(vec![insert, trim])
    }
}

impl Store {
    /// The lines up to the seq `last`, each with its own, the oldest first.
    pub async fn chat_until(&self, room: &RoomId, last: u32) -> Result<Vec<(u32, Chat)>, StoreError> {
        let query =
            sqlx::query_as("SELECT seq, player, name, said FROM chat WHERE room = $1 AND seq <= $2 ORDER BY seq");
        let rows = query.bind(room.as_str()).bind(i64::from(last)).fetch_all(&self.pool).await?;
        let read = |(seq, player, name, said): (i64, String, String, String)| {
            let (seat, text, phrase) = serde_json::from_str(&said)?;
            Ok((seq as u32, Chat { player: Some(PlayerId(player)), name: stored_name(name)?, seat, text, phrase }))
        };
        rows.into_iter().map(read).collect()
    }
}
