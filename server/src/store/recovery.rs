//! Recovery codes, and the further tokens that they are exchanged for.

use paizhuo_protocol::{Player, PlayerId};

use super::{Store, StoreError, now_ms, removals::record_token_change, statement::Statement};
use crate::{
    ids::{RecoverySecret, Token},
    limits::MAX_DEVICES,
};

impl Store {
    pub async fn has_recovery_code(&self, PlayerId(id): &PlayerId) -> Result<bool, StoreError> {
        let query = sqlx::query("SELECT id FROM players WHERE id = $1 AND recovery_hash IS NOT NULL");
        Ok(query.bind(id).fetch_optional(&self.pool).await?.is_some())
    }

    /// Replaces the player's code. With `only_token`, their other tokens stop working in the same step.
    pub async fn set_recovery_code(
        &self,
        player: &PlayerId,
        secret: &RecoverySecret,
        only_token: Option<&Token>,
    ) -> Result<(), StoreError> {
        let statement = |sql| Statement::new(sql).bind(player.0.as_str());
        let mut writes = vec![statement("UPDATE players SET recovery_hash = $2 WHERE id = $1").bind(secret.hash())];
        if let Some(token) = only_token {
            writes.push(statement("UPDATE players SET token_hash = $2 WHERE id = $1").bind(token.hash()));
            writes.push(statement("DELETE FROM devices WHERE player = $1"));
            writes.push(record_token_change(player));
        }
        self.writer.write(writes).await
    }

    /// The owner of `secret`, with a further token.
    pub async fn recover_player(&self, secret: &RecoverySecret) -> Result<Option<(Player, Token)>, StoreError> {
        let token = Token::random();
        let query = sqlx::query_scalar("SELECT id FROM players WHERE recovery_hash = $1").bind(secret.hash());
        let Some(id): Option<String> = query.fetch_optional(&self.pool).await? else { return Ok(None) };
        // This locks the player's row, so that signing the other devices out comes wholly before or wholly after.
        let seen = Statement::new("UPDATE players SET seen_at = $2 WHERE id = $1").bind(id.as_str()).bind(now_ms());
        let make_room = Statement::new(
            "DELETE FROM devices WHERE player = $1 AND token_hash NOT IN
                 (SELECT token_hash FROM devices WHERE player = $1 ORDER BY created_at DESC LIMIT $2)",
        );
        // It names the code again, which may just have been replaced. The newest token sorts last even if the clock is behind.
        let insert = Statement::new(
            "INSERT INTO devices (token_hash, player, created_at)
             SELECT $1, id, COALESCE((SELECT MAX(created_at) + 1 FROM devices WHERE player = players.id AND created_at >= $2), $2)
             FROM players WHERE recovery_hash = $3",
        );
        let insert = insert.bind(token.hash()).bind(now_ms()).bind(secret.hash());
        let make_room = make_room.bind(id.as_str()).bind(MAX_DEVICES - 1);
        self.writer.write(vec![seen, make_room, record_token_change(&PlayerId(id)), insert]).await?;
        Ok(self.player(&token).await?.map(|player| (player, token)))
    }
}
