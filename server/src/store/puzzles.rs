//! Tile puzzles, and the secret and the time zone that the daily ones come from.

use paizhuo_protocol::{DealtPuzzle, Solution};
use rand::RngExt;

use super::{Store, StoreError, now_ms, statement::Statement};

impl Store {
    /// The secret that daily puzzles are dealt from. The first server to ask makes it, and later ones get the same.
    pub async fn puzzle_secret(&self) -> Result<Vec<u8>, StoreError> {
        let insert = Statement::new("INSERT INTO secrets (name, value) VALUES ('puzzles', $1) ON CONFLICT DO NOTHING");
        self.secret_after("puzzles", insert.bind(rand::rng().random::<[u8; 32]>().to_vec())).await
    }

    /// The name of the stored time zone. A database with none takes `machine`, unless it has days: those began in UTC.
    pub async fn time_zone_or(&self, machine: String) -> Result<String, StoreError> {
        let insert = Statement::new(
            "INSERT INTO secrets (name, value)
             VALUES ('time_zone', CASE WHEN EXISTS (SELECT 1 FROM puzzles WHERE day IS NOT NULL) THEN $1 ELSE $2 END)
             ON CONFLICT DO NOTHING",
        );
        self.time_zone_after(insert.bind(b"UTC".to_vec()).bind(machine.into_bytes())).await
    }

    /// Stores the name of a time zone, and gives it back.
    pub async fn replace_time_zone(&self, name: String) -> Result<String, StoreError> {
        let insert = Statement::new(
            "INSERT INTO secrets (name, value) VALUES ('time_zone', $1) ON CONFLICT (name) DO UPDATE SET value = $1",
        );
        self.time_zone_after(insert.bind(name.clone().into_bytes())).await.map(|_| name)
    }

    async fn time_zone_after(&self, write: Statement) -> Result<String, StoreError> {
        Ok(String::from_utf8_lossy(&self.secret_after("time_zone", write).await?).into_owned())
    }

    /// Tries `write`, and reads the secret. On a full disk the write fails, and the stored value is enough.
    async fn secret_after(&self, name: &str, write: Statement) -> Result<Vec<u8>, StoreError> {
        let written = self.writer.write(vec![write]).await;
        let query = sqlx::query_scalar("SELECT value FROM secrets WHERE name = $1").bind(name);
        query.fetch_optional(&self.pool).await?.ok_or_else(|| written.err().unwrap_or(StoreError::Conflict))
    }

    /// Stores a puzzle, unless one has its id already. The newest practice puzzle sorts last even if the clock is behind.
    pub async fn save_puzzle(&self, dealt: &DealtPuzzle, solution: &Solution) -> Result<(), StoreError> {
        let insert = Statement::new(
            "INSERT INTO puzzles (id, level, day, board, solution, created_uptime, created_at)
             VALUES ($1, $2, $3, $5, $6, (SELECT ms FROM uptime),
                     COALESCE((SELECT MAX(created_at) + 1 FROM puzzles WHERE day IS NULL AND created_at >= $4), $4))
             ON CONFLICT DO NOTHING",
        )
        .bind(dealt.id.as_str())
        .bind(dealt.level.as_str())
        .bind(dealt.date.clone())
        .bind(now_ms())
        .bind(serde_json::to_string(&dealt.puzzle)?)
        .bind(solution.moves.as_ref().map(serde_json::to_string).transpose()?);
        self.writer.write(vec![insert]).await
    }

    pub async fn puzzle(&self, id: &str) -> Result<Option<(DealtPuzzle, Solution)>, StoreError> {
        let query = sqlx::query_as("SELECT level, day, board, solution FROM puzzles WHERE id = $1").bind(id);
        let row: Option<(String, Option<String>, String, Option<String>)> = query.fetch_optional(&self.pool).await?;
        let Some((level, date, board, moves)) = row else { return Ok(None) };
        let level = serde_json::from_value(level.into())?;
        let puzzle = serde_json::from_str(&board)?;
        let moves = moves.as_deref().map(serde_json::from_str).transpose()?;
        Ok(Some((DealtPuzzle { id: id.to_owned(), level, date, puzzle }, Solution { moves })))
    }
}
