//! Guests.

use paizhuo_protocol::{Name, Player, PlayerId};
use uuid::Uuid;

use super::{Store, StoreError, now_ms, statement::Statement};
use crate::ids::Token;

/// The time at which a player was last seen is written at most this often.
const SEEN_PRECISION_MS: i64 = 12 * 60 * 60 * 1000;

impl Store {
    pub async fn create_player(&self, name: Name) -> Result<(Player, Token), StoreError> {
        let player = Player { id: PlayerId(Uuid::new_v4().to_string()), name };
        let token = Token::random();
        let insert = Statement::new(
            "INSERT INTO players (id, token_hash, name, created_at, seen_at, seen_uptime)
             VALUES ($1, $2, $3, $4, $4, (SELECT ms FROM uptime))",
        )
        .bind(player.id.0.as_str())
        .bind(token.hash())
        .bind(player.name.as_str())
        .bind(now_ms());
        self.writer.write(vec![insert]).await?;
        Ok((player, token))
    }

    /// The owner of `token`, who now counts as seen.
    pub async fn player(&self, token: &Token) -> Result<Option<Player>, StoreError> {
        let row: Option<(String, String, i64, i64)> = sqlx::query_as(
            "SELECT id, name, seen_at, (SELECT ms FROM uptime) - seen_uptime FROM players WHERE id IN
                 (SELECT id FROM players WHERE token_hash = $1 UNION ALL SELECT player FROM devices WHERE token_hash = $1)",
        )
        .bind(token.hash())
        .fetch_optional(&self.pool)
        .await?;
        let Some((id, name, seen_at, unseen_ms)) = row else { return Ok(None) };
        if unseen_ms.max((now_ms() - seen_at).abs()) > SEEN_PRECISION_MS {
            let seen =
                Statement::new("UPDATE players SET seen_at = $1, seen_uptime = (SELECT ms FROM uptime) WHERE id = $2");
            let seen = seen.bind(now_ms()).bind(id.as_str());
            // A database that can only be read still knows who this is.
            let _ = self.writer.write(vec![seen]).await;
        }
        Ok(Some(Player { id: PlayerId(id), name: stored_name(name)? }))
    }

    /// The players with this id or name, each with when they were last seen, the latest first.
    pub async fn players_called(&self, typed: &str) -> Result<Vec<(Player, i64)>, StoreError> {
        let query = sqlx::query_as(
            "SELECT id, name, seen_at FROM players WHERE id = LOWER($1) OR LOWER(name) = LOWER($1) ORDER BY seen_at DESC",
        );
        let rows: Vec<(String, String, i64)> = query.bind(typed).fetch_all(&self.pool).await?;
        rows.into_iter().map(|(id, name, at)| Ok((Player { id: PlayerId(id), name: stored_name(name)? }, at))).collect()
    }

    pub async fn rename_player(&self, player: &Player) -> Result<(), StoreError> {
        let update = Statement::new("UPDATE players SET name = $1 WHERE id = $2");
        self.writer.write(vec![update.bind(player.name.as_str()).bind(player.id.0.as_str())]).await
    }
}

/// A name was checked when it was typed, and stays valid if the checks grow stricter.
pub(super) fn stored_name(name: String) -> Result<Name, StoreError> {
    Ok(serde_json::from_value(name.into())?)
}
