//! Taking a deleted player's name out of what stays for the others: records, score sheets, chat and rooms' logs.
//!
//! Only the name's own text is rewritten, so that fields of a later version stay.

use std::collections::HashSet;

use futures_util::TryStreamExt;
use paizhuo_protocol::{Name, PlayerId};

use super::{Store, StoreError, statement::Statement};
use crate::ids::{RoomId, seat_name};

/// The most rows in one write.
const BATCH: usize = 50;

/// What comes before the speaker's name in a log of formats 1 to 3, whose chat has no ids.
const OLD_CHAT: &str = r#"{"chat":{"name":"#;

/// What a deleted player is called in a room. Clients know these words, and show them in the reader's language.
pub fn deleted_name() -> Name {
    Name::new("Deleted player").expect("this name is valid")
}

/// Replaces a deleted player's `name` in memory, and says whether it was still there.
pub fn erase(name: &mut Name) -> bool {
    std::mem::replace(name, deleted_name()) != *name
}

/// A table with the players' ids by seat, and a column of JSON that has their `names`.
struct NamedTable {
    find: &'static str,
    read: &'static str,
    /// It does nothing to a row that has changed since it was read.
    rewrite: &'static str,
}

const NAMED_TABLES: [NamedTable; 2] = [
    NamedTable {
        find: "SELECT id FROM hands WHERE room = $1 AND (players LIKE $2 OR players IS NULL)",
        read: "SELECT players, record FROM hands WHERE id = $1",
        rewrite: "UPDATE hands SET players = $2, record = REPLACE(record, $3, $4), line = REPLACE(line, $3, $4)
                  WHERE id = $1 AND COALESCE(players, '') = $5 AND record = $6",
    },
    NamedTable {
        find: "SELECT id FROM matches WHERE room = $1 AND players LIKE $2",
        read: "SELECT players, standing FROM matches WHERE id = $1",
        rewrite: "UPDATE matches SET players = $2, standing = REPLACE(standing, $3, $4)
                  WHERE id = $1 AND players = $5 AND standing = $6",
    },
];

#[derive(serde::Deserialize)]
struct Named {
    names: Vec<Name>,
}

/// The names that follow `prefix` in `json`. Text that users typed can't pass for one, since its quotes are escaped.
fn names_after<'a>(json: &'a str, prefix: &'a str) -> impl Iterator<Item = String> {
    let name = |rest| serde_json::Deserializer::from_str(rest).into_iter().next()?.ok();
    json.split(prefix).skip(1).filter_map(name).filter(|name| name != deleted_name().as_str())
}

impl Store {
    pub(super) async fn rooms_of(&self, player: &PlayerId) -> Result<Vec<RoomId>, StoreError> {
        let query = sqlx::query_scalar("SELECT room FROM members WHERE player = $1").bind(&player.0);
        let rooms: Vec<String> = query.fetch_all(&self.lists).await?;
        Ok(rooms.iter().filter_map(|room| RoomId::parse(room)).collect())
    }

    /// Erases the name from all chat, and from all else that `rooms` keep. After a failure, a second call finishes.
    pub async fn erase_name(&self, player: &PlayerId, rooms: Vec<RoomId>) -> Result<(), StoreError> {
        let chat = Statement::new("UPDATE chat SET name = $2 WHERE player = $1");
        self.writer.write(vec![chat.bind(player.0.as_str()).bind(deleted_name().as_str())]).await?;
        for room in &rooms {
            let (names, mut rewrites) = self.search_log(player, room).await?;
            for table in &NAMED_TABLES {
                while self.erase_from(table, room, player, &names).await? {}
            }
            // A second call learns their old names from the log's seatings, so those are rewritten last.
            while !rewrites.is_empty() {
                self.writer.write(rewrites.split_off(rewrites.len().saturating_sub(BATCH))).await?;
            }
        }
        self.writer.truncate_wal().await;
        Ok(())
    }

    /// The names under which `player` has sat in `room`, and the writes that take them out of its log.
    async fn search_log(
        &self,
        player: &PlayerId,
        room: &RoomId,
    ) -> Result<(HashSet<String>, Vec<Statement>), StoreError> {
        let holder = format!(r#""id":{},"name":"#, serde_json::to_string(player)?);
        let query = sqlx::query_as(
            r#"SELECT seq, entry || COALESCE(checkpoint, '') FROM room_log
               WHERE room = $1 AND (checkpoint IS NOT NULL OR entry LIKE '%"name":%') ORDER BY seq"#,
        );
        let mut rows = query.bind(room.as_str()).fetch(&self.lists);
        let mut seatings = Vec::new();
        let mut lines = Vec::new();
        while let Some((seq, json)) = rows.try_next().await? as Option<(i64, String)> {
            seatings.extend(names_after(&json, &holder).map(|name| (seq, holder.as_str(), name)));
            lines.extend(names_after(&json, OLD_CHAT).map(|name| (seq, OLD_CHAT, name)));
        }
        let names: HashSet<String> = seatings.iter().map(|(_, _, name)| name.clone()).collect();
        lines.retain(|(_, _, name)| names.contains(name));
        let erased = serde_json::to_string(&deleted_name())?;
        let rewrite = |(seq, prefix, name): (i64, &str, String)| {
            let update = Statement::new(
                "UPDATE room_log SET entry = REPLACE(entry, $3, $4), checkpoint = REPLACE(checkpoint, $3, $4)
                 WHERE room = $1 AND seq = $2",
            );
            let named = format!("{prefix}{}", serde_json::Value::from(name));
            update.bind(room.as_str()).bind(seq).bind(named).bind(format!("{prefix}{erased}"))
        };
        Ok((names, seatings.into_iter().chain(lines).map(rewrite).collect()))
    }

    /// Replaces their name with their seat's, blanks their id, and says whether any row had either.
    async fn erase_from(
        &self,
        table: &NamedTable,
        room: &RoomId,
        player: &PlayerId,
        own_names: &HashSet<String>,
    ) -> Result<bool, StoreError> {
        let quoted = serde_json::to_string(player)?;
        let query = sqlx::query_scalar(table.find).bind(room.as_str()).bind(format!("%{quoted}%"));
        let ids: Vec<String> = query.fetch_all(&self.lists).await?;
        let mut found = false;
        for batch in ids.chunks(BATCH) {
            let mut writes = Vec::new();
            for id in batch {
                let row = sqlx::query_as(table.read).bind(id).fetch_optional(&self.pool).await?;
                let Some((players, json)): Option<(Option<String>, String)> = row else { continue };
                let Named { names } = serde_json::from_str(&json)?;
                let by_seat: Option<Vec<PlayerId>> = players.as_deref().map(serde_json::from_str).transpose()?;
                // A hand from a database of format 1 or 2 has no ids.
                let is_theirs = |seat: usize, name: &str| match &by_seat {
                    Some(by_seat) => by_seat.get(seat) == Some(player),
                    None => own_names.contains(name),
                };
                let keep =
                    |(seat, name)| if is_theirs(seat, name) { seat_name(seat, names.len()) } else { name.into() };
                let kept: Vec<String> = names.iter().map(Name::as_str).enumerate().map(keep).collect();
                let [named, erased] = [serde_json::to_string(&names)?, serde_json::to_string(&kept)?]
                    .map(|names| format!(r#""names":{names}"#));
                let blanked = players.as_ref().map(|players| players.replace(&quoted, r#""""#));
                if (&blanked, &erased) != (&players, &named) {
                    let rewrite =
                        Statement::new(table.rewrite).bind(id.as_str()).bind(blanked).bind(named).bind(erased);
                    writes.push(rewrite.bind(players.unwrap_or_default()).bind(json));
                }
            }
            if !writes.is_empty() {
                found = true;
                self.writer.write(writes).await?;
            }
        }
        Ok(found)
    }
}
