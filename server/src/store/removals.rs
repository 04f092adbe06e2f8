//! Removing a room or a player for good, and telling the servers that may have them in memory.

use std::{collections::HashMap, time::Duration};

use paizhuo_protocol::PlayerId;

use super::{Store, StoreError, leaderboard::uncount_player, now_ms, statement::Statement, with_timeout};
use crate::ids::{RoomId, random_hex};

/// A long log goes in steps of this many entries, with a pause for other writers after each.
const STEP: usize = 1000;
const PAUSE: Duration = Duration::from_millis(10);

#[derive(Clone)]
pub enum Removal {
    Room(RoomId),
    Player(PlayerId),
    /// Some of this player's tokens may have stopped working.
    Tokens(PlayerId),
    /// A tournament's organiser has taken a seat from its player in this room, or has closed its round.
    Orders(RoomId),
}

fn record(id: &str, kind: &str) -> Statement {
    let insert = Statement::new(
        "INSERT INTO removals (id, kind, at, created_uptime) VALUES ($1, $2, $3, (SELECT ms FROM uptime))
         ON CONFLICT DO NOTHING",
    );
    insert.bind(id).bind(kind).bind(now_ms())
}

/// It can happen to a player many times, so each row has an id of its own.
pub(super) fn record_token_change(PlayerId(id): &PlayerId) -> Statement {
    record(&format!("{id} {}", random_hex()), "tokens")
}

/// The same holds for a room's orders.
pub(super) fn record_orders(room: &RoomId) -> Statement {
    record(&format!("{} {}", room.as_str(), random_hex()), "orders")
}

impl Store {
    /// Deletes a player with their tokens, puzzle results and list of matches, and takes their name out of the rest.
    pub async fn remove_player(&self, player: &PlayerId) -> Result<(), StoreError> {
        self.remove_tournaments_only_of(player).await?;
        self.close_rounds_of(player).await?;
        self.leave_all_groups(player).await?;
        self.erase_name(player, self.rooms_of(player).await?).await?;
        let deletes = ["DELETE FROM match_players WHERE player = $1", "DELETE FROM players WHERE id = $1"];
        let deletes = deletes.map(|sql| Statement::new(sql).bind(player.0.as_str()));
        self.writer
            .write([record(&player.0, "player")].into_iter().chain(uncount_player(&player.0)).chain(deletes).collect())
            .await?;
        self.writer.truncate_wal().await;
        Ok(())
    }

    /// The rooms that they have created or sat in, and that no other guest who still exists has created or sat in.
    pub async fn rooms_used_only_by(&self, PlayerId(id): &PlayerId) -> Result<Vec<RoomId>, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT room FROM (SELECT room FROM members WHERE player = $1 UNION SELECT id FROM rooms WHERE creator = $1
                 AND NOT EXISTS (SELECT 1 FROM duplicate_tables WHERE room = rooms.id)) AS own
             WHERE NOT EXISTS
                 (SELECT 1 FROM members JOIN players ON id = members.player WHERE room = own.room AND id <> $1)
             AND NOT EXISTS
                 (SELECT 1 FROM rooms JOIN players ON players.id = creator WHERE rooms.id = own.room AND creator <> $1)",
        );
        let ids: Vec<String> = query.bind(id).fetch_all(&self.lists).await?;
        Ok(ids.iter().filter_map(|id| RoomId::parse(id)).collect())
    }

    /// Deletes a room with its log and hands. It is closed from the first step on, even if the others fail.
    pub async fn remove_room(&self, room: &RoomId) -> Result<(), StoreError> {
        let statement = |sql| Statement::new(sql).bind(room.as_str());
        self.writer.write(vec![record(room.as_str(), "room")]).await?;
        let last = i64::from(self.latest_seq(room).await?);
        // The oldest go first, so the latest seq stays taken until the room itself has gone.
        for seq in (0..last).step_by(STEP).skip(1) {
            let entries = statement("DELETE FROM room_log WHERE room = $1 AND seq < $2").bind(seq);
            let hands = statement("DELETE FROM hands WHERE id IN (SELECT id FROM hands WHERE room = $1 LIMIT 20)");
            self.writer.write(vec![entries, hands]).await?;
            tokio::time::sleep(PAUSE).await;
        }
        self.writer.write(vec![statement("DELETE FROM rooms WHERE id = $1")]).await
    }

    /// What was removed after the wall clock read `at`, by the id of each row.
    pub async fn removals_after(&self, at: i64) -> Result<HashMap<String, Removal>, StoreError> {
        let query = sqlx::query_as("SELECT id, kind FROM removals WHERE at > $1").bind(at);
        let read = |(id, kind): (String, String)| {
            let removal = match kind.as_str() {
                "player" => Removal::Player(PlayerId(id.clone())),
                "tokens" => Removal::Tokens(PlayerId(id.split_once(' ')?.0.to_owned())),
                "orders" => Removal::Orders(RoomId::parse(id.split_once(' ')?.0)?),
                _ => Removal::Room(RoomId::parse(&id)?),
            };
            Some((id, removal))
        };
        Ok(with_timeout(query.fetch_all(&self.pool)).await?.into_iter().filter_map(read).collect())
    }

    pub async fn has_player(&self, PlayerId(id): &PlayerId) -> Result<bool, StoreError> {
        let query = sqlx::query("SELECT 1 FROM players WHERE id = $1").bind(id);
        Ok(with_timeout(query.fetch_optional(&self.pool)).await?.is_some())
    }

    /// The removed players who have had a seat in `room`.
    pub async fn removed_members(&self, room: &RoomId) -> Result<Vec<PlayerId>, StoreError> {
        let query = sqlx::query_scalar("SELECT id FROM members JOIN removals ON id = player WHERE room = $1");
        Ok(with_timeout(query.bind(room.as_str()).fetch_all(&self.pool)).await?.into_iter().map(PlayerId).collect())
    }
}
