//! Taking a player's name out of the records and score sheets that stay for the others.

use paizhuo_protocol::{Name, PlayerId};
use paizhuo_shengji::Seat;

use super::{Store, StoreError, statement::Statement};
use crate::ids::wind;

/// The most rows in one write.
const BATCH: i64 = 50;

/// How to find the rows that list a player, each with the JSON that has `names`, and how to write one back.
/// Both queries give the list of players by seat, in which the player's id is then blanked.
const PLACES: [(&str, &str); 2] = [
    (
        "SELECT id, players, record FROM hands
         WHERE room IN (SELECT room FROM members WHERE player = $1) AND players LIKE $2 LIMIT $3",
        "UPDATE hands SET players = $2, record = $3 WHERE id = $1",
    ),
    (
        "SELECT id, players, standing FROM matches
         WHERE room IN (SELECT room FROM members WHERE player = $1) AND players LIKE $2 LIMIT $3",
        "UPDATE matches SET players = $2, standing = $3 WHERE id = $1",
    ),
];

#[derive(serde::Deserialize)]
struct Named {
    names: Vec<Name>,
}

impl Store {
    /// Their seat's wind takes the name's place.
    pub(super) async fn erase_name(&self, player: &PlayerId) -> Result<(), StoreError> {
        let listed = serde_json::to_string(player)?;
        for (find, update) in PLACES {
            loop {
                let query = sqlx::query_as(find).bind(&player.0).bind(format!("%{listed}%")).bind(BATCH);
                let rows: Vec<(String, String, String)> = query.fetch_all(&self.pool).await?;
                if rows.is_empty() {
                    break;
                }
                let erased = |(id, players, json): (String, String, String)| {
                    let json = renamed(&json, player, &serde_json::from_str::<Vec<PlayerId>>(&players)?)?;
                    Ok(Statement::new(update).bind(id).bind(players.replace(&listed, r#""""#)).bind(json))
                };
                self.writer.write(rows.into_iter().map(erased).collect::<Result<_, StoreError>>()?).await?;
            }
        }
        Ok(())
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
