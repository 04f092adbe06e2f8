//! Rooms and their logs.

use futures_util::{StreamExt, stream::BoxStream};
use paizhuo_protocol::PlayerId;
use paizhuo_shengji::Seat;

use super::{
    Chat, FinishedHand, Listing, LogRow, MatchProgress, SeatStatus, Showing, Store, StoreError,
    connector::with_timeout, duplicate::write_status, listings::write_listing, now_ms, statement::Statement,
};
use crate::ids::RoomId;

/// An entry with all that must be committed together with it.
pub struct Append {
    pub row: LogRow,
    /// If the row has a checkpoint: the seq of the one before. From there on, the entries are no longer needed.
    pub replaces_from: Option<u32>,
    /// Its line of chat, which is stored beside the log, with the seq of the oldest line to keep.
    pub chat: Option<(Box<Chat>, u32)>,
    /// The hand that it finishes.
    pub hand: Option<Box<FinishedHand>>,
    /// How far the match has come, if it changes that.
    pub progress: Option<Box<MatchProgress>>,
    /// The people and bots that it seats.
    pub seated: Vec<PlayerId>,
    /// In a daily deal or a tournament: the seats in which it changes who plays.
    pub statuses: Vec<(Seat, SeatStatus)>,
    /// What the list of rooms now says, if it changes that.
    pub listing: Option<Option<Listing>>,
    /// The entries made in lockstep that are to be added to the room's count.
    pub lockstep_entries: Option<u32>,
}

fn insert(room: &RoomId, row: LogRow) -> Statement {
    Statement::new("INSERT INTO room_log (room, seq, at, format, entry, checkpoint) VALUES ($1, $2, $3, $4, $5, $6)")
        .bind(room.as_str())
        .bind(i64::from(row.seq))
        .bind(row.at)
        .bind(row.format)
        .bind(row.entry)
        .bind(row.checkpoint)
}

fn add_member(room: &RoomId, PlayerId(player): PlayerId) -> Statement {
    let insert = Statement::new("INSERT INTO members (room, player) VALUES ($1, $2) ON CONFLICT DO NOTHING");
    insert.bind(room.as_str()).bind(player)
}

/// The writes that create a room. `seated` has the people whom the `first` entry seats.
pub(super) fn creation(
    room: &RoomId,
    creator: Option<PlayerId>,
    first: LogRow,
    seated: Vec<PlayerId>,
) -> Vec<Statement> {
    let create = Statement::new("INSERT INTO rooms (id, created_at, creator) VALUES ($1, $2, $3)");
    let create = create.bind(room.as_str()).bind(now_ms()).bind(creator.map(|PlayerId(id)| id));
    let members = seated.into_iter().map(|player| add_member(room, player));
    [create, insert(room, first)].into_iter().chain(members).collect()
}

impl Store {
    pub async fn create_room(
        &self,
        room: &RoomId,
        creator: Option<PlayerId>,
        first: LogRow,
        listing: Option<Listing>,
    ) -> Result<(), StoreError> {
        let mut writes = creation(room, creator, first, Vec::new());
        if listing.is_some() {
            writes.push(write_listing(room, listing)?);
        }
        self.writer.write(writes).await
    }

    /// `record` is the id of the hand that is tried, unless that came from a file.
    pub async fn create_tryout(
        &self,
        room: &RoomId,
        host: PlayerId,
        first: LogRow,
        record: Option<&str>,
    ) -> Result<(), StoreError> {
        let mut writes = creation(room, Some(host.clone()), first, vec![host]);
        if let Some(record) = record
            && let Some(set) = self.set_of(Showing::Hand(record)).await?
        {
            writes.push(Statement::new("UPDATE rooms SET tried_set = $2 WHERE id = $1").bind(room.as_str()).bind(set));
        }
        self.writer.write(writes).await
    }

    /// Whether `player` has had a seat in any room that is kept.
    pub async fn has_had_seat(&self, PlayerId(player): &PlayerId) -> Result<bool, StoreError> {
        let query = sqlx::query("SELECT 1 FROM members WHERE player = $1 LIMIT 1").bind(player);
        Ok(query.fetch_optional(&self.pool).await?.is_some())
    }

    pub async fn has_room(&self, room: &RoomId) -> Result<bool, StoreError> {
        let query =
            sqlx::query("SELECT id FROM rooms WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM removals WHERE id = $1)");
        Ok(with_timeout(query.bind(room.as_str()).fetch_optional(&self.pool)).await?.is_some())
    }

    /// Among several servers, it fails if the room already has an entry with this seq.
    pub async fn append(&self, room: &RoomId, append: Append) -> Result<(), StoreError> {
        let Append { row, replaces_from, chat, hand, progress, seated, statuses, listing, lockstep_entries } = append;
        let at = row.at;
        let chat = chat.map_or(Ok(Vec::new()), |(line, keep_from)| line.writes(room, row.seq, keep_from))?;
        // A claim stays, because it is what stops the room's earlier server.
        let prune = replaces_from.map(|first| {
            let delete = Statement::new(
                r#"DELETE FROM room_log WHERE room = $1 AND seq >= $2 AND seq < $3 AND entry NOT LIKE '%"claim":true%'"#,
            );
            delete.bind(room.as_str()).bind(i64::from(first)).bind(i64::from(row.seq))
        });
        let hand = hand.map_or(Ok(Vec::new()), |hand| hand.writes(room, at))?;
        let progress = progress.map_or(Ok(Vec::new()), |progress| progress.writes(room, at))?;
        let members = seated.into_iter().map(|player| add_member(room, player));
        let members = members.chain(statuses.into_iter().map(|status| write_status(room, status)));
        let members = members.chain(listing.map(|listing| write_listing(room, listing)).transpose()?);
        let count = lockstep_entries.map(|entries| {
            let update = Statement::new("UPDATE rooms SET lockstep_entries = lockstep_entries + $2 WHERE id = $1");
            update.bind(room.as_str()).bind(i64::from(entries))
        });
        self.writer
            .append(room, row, members.chain(prune).chain(chat).chain(hand).chain(progress).chain(count).collect())
            .await
    }

    /// A room's log from its latest checkpoint on; empty if there is no such room.
    /// A write that timed out and was tried again may be in `new_entries` twice, and is given once.
    pub fn log_tail<'a>(&'a self, room: &'a RoomId) -> BoxStream<'a, Result<LogRow, StoreError>> {
        let query = sqlx::query_as(
            "WITH first AS (SELECT MAX(seq) AS seq FROM room_log WHERE room = $1 AND checkpoint IS NOT NULL)
             SELECT seq, at, format, entry, checkpoint FROM room_log WHERE room = $1 AND seq >= (SELECT seq FROM first)
             UNION
             SELECT seq, at, format, entry, NULL FROM new_entries WHERE room = $1 AND seq > (SELECT seq FROM first)
             ORDER BY seq",
        );
        Box::pin(query.bind(room.as_str()).fetch(&self.pool).map(|row| {
            let (seq, at, format, entry, checkpoint): (i64, _, _, _, _) = row?;
            Ok(LogRow { seq: seq as u32, at, format, entry, checkpoint })
        }))
    }

    /// The seq of a room's last entry in `room_log`; 0 if there is no such room.
    pub async fn latest_seq(&self, room: &RoomId) -> Result<u32, StoreError> {
        let query = sqlx::query_scalar("SELECT COALESCE(MAX(seq), 0) FROM room_log WHERE room = $1");
        with_timeout(query.bind(room.as_str()).fetch_one(&self.pool)).await.map(|seq: i64| seq as u32)
    }
}
