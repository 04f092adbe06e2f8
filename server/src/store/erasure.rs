//! Taking a player's name out of the records and score sheets that stay for the others.

use paizhuo_protocol::{Name, PlayerId};
use paizhuo_shengji::Seat;

use super::{Store, StoreError, statement::Statement};
use crate::ids::{RoomId, wind};

/// The most rows in one write.
const BATCH: usize = 50;

/// A table with the players' ids by seat, and JSON that has their `names`.
struct Place {
    find: &'static str,
    read: &'static str,
    /// It does nothing to a row that has changed since it was read.
    rewrite: &'static str,
}

const PLACES: [Place; 2] = [
    Place {
        find: "SELECT id FROM hands WHERE room = $1 AND players LIKE $2",
        read: "SELECT players, record FROM hands WHERE id = $1",
        rewrite: "UPDATE hands SET players = $2, record = $3 WHERE id = $1 AND players = $4 AND record = $5",
    },
    Place {
        find: "SELECT id FROM matches WHERE room = $1 AND players LIKE $2",
        read: "SELECT players, standing FROM matches WHERE id = $1",
        rewrite: "UPDATE matches SET players = $2, standing = $3 WHERE id = $1 AND players = $4 AND standing = $5",
    },
];

#[derive(serde::Deserialize)]
struct Named {
    names: Vec<Name>,
}

impl Store {
    pub(super) async fn erase_name_everywhere(&self, player: &PlayerId) -> Result<(), StoreError> {
        let query = sqlx::query_scalar("SELECT room FROM members WHERE player = $1").bind(&player.0);
        let rooms: Vec<String> = query.fetch_all(&self.pool).await?;
        for room in rooms.iter().filter_map(|room| RoomId::parse(room)) {
            self.erase_name(player, &room).await?;
        }
        Ok(())
    }

    /// Their seat's wind takes the name's place, and their id is blanked.
    pub async fn erase_name(&self, player: &PlayerId, room: &RoomId) -> Result<(), StoreError> {
        let pattern = format!("%{}%", serde_json::to_string(player)?);
        for place in &PLACES {
            loop {
                let query = sqlx::query_scalar(place.find).bind(room.as_str()).bind(&pattern);
                let ids: Vec<String> = query.fetch_all(&self.pool).await?;
                if ids.is_empty() {
                    break;
                }
                for batch in ids.chunks(BATCH) {
                    self.erase_from(place, batch, player).await?;
                }
            }
        }
        Ok(())
    }

    async fn erase_from(&self, place: &Place, ids: &[String], player: &PlayerId) -> Result<(), StoreError> {
        let mut writes = Vec::new();
        for id in ids {
            let row: Option<(String, String)> = sqlx::query_as(place.read).bind(id).fetch_optional(&self.pool).await?;
            let Some((players, json)) = row else { continue };
            let blanked = players.replace(&serde_json::to_string(player)?, r#""""#);
            let erased = renamed(&json, player, &serde_json::from_str::<Vec<PlayerId>>(&players)?)?;
            let rewrite = Statement::new(place.rewrite).bind(id.as_str());
            writes.push(rewrite.bind(blanked).bind(erased).bind(players).bind(json));
        }
        self.writer.write(writes).await
    }
}

/// Only the list of names is rewritten, so that fields of a later version stay.
fn renamed(json: &str, player: &PlayerId, players: &[PlayerId]) -> Result<String, StoreError> {
    let Named { names } = serde_json::from_str(json)?;
    let seats = Seat::all().zip(players).zip(&names);
    let kept: Vec<&str> =
        seats.map(|((seat, id), name)| if id == player { wind(seat) } else { name.as_str() }).collect();
    Ok(json.replacen(&serde_json::to_string(&names)?, &serde_json::to_string(&kept)?, 1))
}
