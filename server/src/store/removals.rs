//! Removing a room or a player for good.

use std::time::Duration;

use paizhuo_protocol::PlayerId;

use super::{Store, StoreError, now_ms, patiently, statement::Statement};
use crate::ids::RoomId;

/// A long log goes in steps of this many entries, with a pause for other writers after each.
const STEP: usize = 1000;
const PAUSE: Duration = Duration::from_millis(10);

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Removal {
    Room(RoomId),
    Player(PlayerId),
}

fn note(id: &str, kind: &str) -> Statement {
    let insert = Statement::new("INSERT INTO removals (id, kind, at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
    insert.bind(id).bind(kind).bind(now_ms())
}

impl Store {
    /// Deletes a player with their tokens, puzzle results and list of matches, and takes their name out of records.
    pub async fn remove_player(&self, player: &PlayerId) -> Result<(), StoreError> {
        self.erase_name_everywhere(player).await?;
        let deletes = ["DELETE FROM match_players WHERE player = $1", "DELETE FROM players WHERE id = $1"];
        let deletes = deletes.map(|sql| Statement::new(sql).bind(player.0.as_str()));
        self.writer.write([note(&player.0, "player")].into_iter().chain(deletes).collect()).await
    }

    /// The rooms in which they have had a seat, and that no other guest who still exists has created or sat in.
    pub async fn rooms_of_only(&self, PlayerId(id): &PlayerId) -> Result<Vec<RoomId>, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT room FROM members AS own WHERE player = $1 AND NOT EXISTS
                 (SELECT 1 FROM members JOIN players ON id = members.player WHERE room = own.room AND id <> $1)
             AND NOT EXISTS
                 (SELECT 1 FROM rooms JOIN players ON players.id = creator WHERE rooms.id = own.room AND creator <> $1)",
        );
        let ids: Vec<String> = query.bind(id).fetch_all(&self.pool).await?;
        Ok(ids.iter().filter_map(|id| RoomId::parse(id)).collect())
    }

    /// Deletes a room with its log and hands. It is closed from the first step on, even if the others fail.
    pub async fn remove_room(&self, room: &RoomId) -> Result<(), StoreError> {
        let its = |sql| Statement::new(sql).bind(room.as_str());
        self.writer.write(vec![note(room.as_str(), "room")]).await?;
        let last = i64::from(self.latest_seq(room).await?);
        // The oldest go first, so the latest seq stays taken until the room itself has gone.
        for seq in (0..last).step_by(STEP).skip(1) {
            let entries = its("DELETE FROM room_log WHERE room = $1 AND seq < $2").bind(seq);
            let hands = its("DELETE FROM hands WHERE id IN (SELECT id FROM hands WHERE room = $1 LIMIT 20)");
            self.writer.write(vec![entries, hands]).await?;
            tokio::time::sleep(PAUSE).await;
        }
        self.writer.write(vec![its("DELETE FROM rooms WHERE id = $1")]).await
    }

    /// What was removed after the wall clock read `at`.
    pub async fn removals_after(&self, at: i64) -> Result<Vec<Removal>, StoreError> {
        let query = sqlx::query_as("SELECT id, kind FROM removals WHERE at > $1").bind(at);
        let read = |(id, kind): (String, String)| match kind.as_str() {
            "player" => Some(Removal::Player(PlayerId(id))),
            _ => RoomId::parse(&id).map(Removal::Room),
        };
        Ok(patiently(query.fetch_all(&self.pool)).await?.into_iter().filter_map(read).collect())
    }

    /// The removed players who have had a seat in `room`.
    pub async fn removed_members(&self, room: &RoomId) -> Result<Vec<PlayerId>, StoreError> {
        let query = sqlx::query_scalar("SELECT id FROM members JOIN removals ON id = player WHERE room = $1");
        Ok(patiently(query.bind(room.as_str()).fetch_all(&self.pool)).await?.into_iter().map(PlayerId).collect())
    }
}
