//! The list of rooms that strangers may join.
//!
//! Who is connected isn't stored, and a server may die at any time. So a room stays on the list only by renewing its row.

use std::{collections::BTreeSet, time::Duration};

use paizhuo_protocol::{Name, PlayerId, Vacancy};
use serde::Serialize;

use super::{Store, StoreError, duplicate::room_id, now_ms, players::stored_name, statement::Statement};
use crate::ids::RoomId;

/// The most rooms on the list.
const LISTED: i64 = 50;
/// How often a listed room that has someone in it says so.
pub const RENEW_LISTING_EVERY: Duration = Duration::from_secs(60);
/// A row counts for this long, which outlasts a restart and a host's visit to a chat app.
const LASTS_MS: i64 = 3 * RENEW_LISTING_EVERY.as_millis() as i64;

/// What the list says of a room. This JSON is a storage format, in the column `vacancy`.
#[derive(PartialEq, Serialize)]
pub struct Listing {
    /// It has a column of its own.
    #[serde(skip)]
    pub host: Option<PlayerId>,
    #[serde(flatten)]
    pub vacancy: Vacancy,
    /// Those whom the room turns away.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub removed: BTreeSet<PlayerId>,
}

/// Puts `room` on the list, or with none takes it off.
pub(super) fn write_listing(room: &RoomId, listing: Option<Listing>) -> Result<Statement, StoreError> {
    let Some(listing) = listing else {
        return Ok(Statement::new("DELETE FROM listings WHERE room = $1").bind(room.as_str()));
    };
    let upsert = Statement::new(
        "INSERT INTO listings (room, host, place, seen_at, vacancy) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (room) DO UPDATE SET host = $2, place = $3, seen_at = $4, vacancy = $5",
    );
    // Rooms without players are cheap to make, and must not push the others off the list.
    let place = if listing.vacancy.players == 0 { u32::MAX } else { listing.vacancy.free_seats };
    let host = listing.host.clone().map(|PlayerId(id)| id);
    upsert.bind(room.as_str()).bind(host).bind(i64::from(place)).bind(now_ms()).json(&listing)
}

impl Store {
    /// It never adds a row, so a server that has lost the room can't undo what its new server wrote.
    pub async fn renew_listing(&self, room: &RoomId) -> Result<(), StoreError> {
        let update = Statement::new("UPDATE listings SET seen_at = $2 WHERE room = $1");
        self.writer.write(vec![update.bind(room.as_str()).bind(now_ms())]).await
    }

    /// Each room that `viewer` may enter, with the name of its host.
    /// A row from the far future was written under a wrong clock.
    pub async fn listed_rooms(
        &self,
        viewer: Option<&PlayerId>,
    ) -> Result<Vec<(RoomId, Vacancy, Option<Name>)>, StoreError> {
        let query = sqlx::query_as(
            "SELECT room, vacancy, name FROM listings LEFT JOIN players ON id = host
             WHERE listings.seen_at BETWEEN $1 AND $2 AND ($4 = '' OR vacancy NOT LIKE '%' || $4 || '%')
             ORDER BY place, room LIMIT $3",
        );
        let query = query.bind(now_ms() - LASTS_MS).bind(now_ms() + LASTS_MS).bind(LISTED);
        let query = query.bind(viewer.map_or("", |PlayerId(id)| id));
        let read = |(room, vacancy, name): (String, String, Option<String>)| {
            Ok((room_id(&room)?, serde_json::from_str(&vacancy)?, name.map(stored_name).transpose()?))
        };
        query.fetch_all(&self.lists).await?.into_iter().map(read).collect()
    }

    /// Whether `player` has had a seat, or has made something that takes a server's passphrase.
    pub async fn is_admitted(&self, player: &PlayerId) -> Result<bool, StoreError> {
        let query = sqlx::query(
            "SELECT 1 FROM rooms WHERE creator = $1 UNION ALL SELECT 1 FROM tournaments WHERE organiser = $1 LIMIT 1",
        );
        Ok(self.has_had_seat(player).await? || query.bind(&player.0).fetch_optional(&self.pool).await?.is_some())
    }
}
