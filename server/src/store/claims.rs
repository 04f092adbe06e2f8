//! Which of several servers has a room. This is PostgreSQL's alone: an SQLite file has one server.
//!
//! A claim is an entry at the log's next seq, so the old owner's next entry violates the key and is refused.
//! That alone keeps the log correct. A notification makes the old owner give the room up sooner, and a grace period
//! keeps the room from passing back and forth.

use std::time::Duration;

use sqlx::{Executor, postgres::PgListener};
use tokio::time::{sleep, timeout};

use super::{
    LogRow, Store, StoreError,
    connector::{Connector, with_timeout},
};
use crate::ids::{RoomId, random_short_id};

/// Another server's claim is left alone until it is this old.
const GRACE_MS: i64 = 2000;
const CHANNEL: &str = "paizhuo_claims";
/// A listener that has heard nothing for this long checks that it is still connected.
const CHECK_AFTER: Duration = Duration::from_secs(10);
const RECONNECT_AFTER: Duration = Duration::from_millis(500);

/// It is one statement, so a server that freezes leaves no lock behind. The entry comes before the update, in the
/// order in which an owner takes its locks.
const CLAIM: &str = "
    WITH clock AS (SELECT CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT) AS ms),
    claim AS (
        INSERT INTO room_log (room, seq, at, format, entry)
        SELECT id, (SELECT MAX(seq) + 1 FROM room_log WHERE room = $1), $3, $4, $5 FROM rooms, clock
        WHERE id = $1 AND (claimed_by = $2 OR ($6 = 1 AND ABS(ms - claimed_at) >= $7)) RETURNING seq
    ),
    noted AS (UPDATE rooms SET claimed_by = $2, claimed_at = ms FROM claim, clock WHERE id = $1 RETURNING seq)
    SELECT seq FROM noted, pg_notify($8, $2 || ' ' || $1)";

pub struct ServerIdentity {
    /// It is new at each start.
    id: String,
    /// The database's, for a connection that listens.
    url: String,
}

impl ServerIdentity {
    pub fn new(connector: &Connector) -> ServerIdentity {
        ServerIdentity { id: random_short_id(), url: connector.url.clone() }
    }
}

/// From whom a room may be claimed.
#[derive(Clone, Copy, PartialEq)]
pub enum Claim {
    /// From any server whose claim is older than the grace period.
    Take,
    /// Only from this server itself.
    Renew,
}

impl Store {
    /// Whether other servers may be writing to the database.
    pub fn is_shared(&self) -> bool {
        self.identity.is_some()
    }

    /// Appends `row` at the next seq, whatever its own, and gives that seq; none if the room can't be claimed.
    /// A [`StoreError::Conflict`] means that an entry came between, and is worth another try.
    pub async fn claim(&self, room: &RoomId, row: &LogRow, how: Claim) -> Result<Option<u32>, StoreError> {
        let Some(identity) = &self.identity else { return Ok(None) };
        let query = sqlx::query_scalar(CLAIM).bind(room.as_str()).bind(identity.id.as_str());
        let query = query.bind(row.at).bind(row.format).bind(row.entry.as_str());
        let query = query.bind(i64::from(how == Claim::Take)).bind(GRACE_MS).bind(CHANNEL);
        // `fetch_one` would return at the first row, before the statement has committed.
        let seqs: Vec<i64> = with_timeout(query.fetch_all(&self.pool)).await?;
        Ok(seqs.first().map(|&seq| seq as u32))
    }

    /// Calls `on_claim` with each room that another server claims, and with none when notices may have been missed.
    pub async fn watch_claims(&self, on_claim: impl Fn(Option<&RoomId>)) {
        let Some(identity) = &self.identity else { return };
        loop {
            let Err(error) = identity.listen(&on_claim).await;
            tracing::debug!(%error, "can't listen for other servers' claims");
            sleep(RECONNECT_AFTER).await;
        }
    }
}

impl ServerIdentity {
    async fn listen(&self, on_claim: impl Fn(Option<&RoomId>)) -> Result<std::convert::Infallible, StoreError> {
        let mut listener = with_timeout(PgListener::connect(&self.url)).await?;
        listener.eager_reconnect(false);
        with_timeout(listener.listen(CHANNEL)).await?;
        on_claim(None);
        loop {
            let Ok(heard) = timeout(CHECK_AFTER, listener.try_recv()).await else {
                with_timeout(listener.execute("SELECT 1")).await?;
                continue;
            };
            let notice = heard?.ok_or_else(|| StoreError::Database("the connection was lost".to_owned()))?;
            let by_other = notice.payload().split_once(' ').filter(|(server, _)| *server != self.id);
            if let Some(room) = by_other.and_then(|(_, room)| RoomId::parse(room)) {
                on_claim(Some(&room));
            }
        }
    }
}
