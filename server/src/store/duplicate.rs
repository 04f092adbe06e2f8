//! Sets of deals, the rooms that play them, and who may see their cards.

use paizhuo_protocol::{Contest, DuplicateHand, PlayerId, Settings};
use paizhuo_shengji::{Deal, Rank, Ring, Seat};
use serde::{Deserialize, Serialize};

use super::{
    FinishedHand, LogRow, MatchProgress, Store, StoreError, now_ms, rooms::creation, statement::Statement, with_timeout,
};
use crate::ids::RoomId;

/// The number of the table at which four AIs play a set.
pub const AI_TABLE: u32 = 0;

/// Deals that many rooms play. This JSON is a storage format.
#[derive(Clone, Serialize, Deserialize)]
pub struct DealSet {
    pub contest: Contest,
    pub settings: Settings,
    /// A round has one.
    pub organiser: Option<PlayerId>,
    pub deals: Vec<FixedDeal>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct FixedDeal {
    pub deal: Deal,
    pub banker: Seat,
    pub level: Rank,
}

/// Who is playing in a person's seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatStatus {
    /// The person has yet to connect, and the deal waits.
    Awaited,
    Playing,
    /// The organiser has put the AI in, and the room has yet to learn of it.
    Ordered,
    /// The AI, until the person comes back.
    Covered,
}

impl SeatStatus {
    const ALL: [SeatStatus; 4] = [SeatStatus::Awaited, SeatStatus::Playing, SeatStatus::Ordered, SeatStatus::Covered];

    fn name(self) -> &'static str {
        ["awaited", "playing", "ordered", "covered"][self as usize]
    }
}

/// A person's place at a table.
pub struct TableSeat {
    pub player: PlayerId,
    pub seat: Seat,
    pub status: SeatStatus,
}

/// A room that is about to be created for a set.
pub struct NewTable {
    pub room: RoomId,
    pub number: u32,
    pub creator: Option<PlayerId>,
    pub first: LogRow,
    pub seats: Vec<TableSeat>,
    pub progress: Option<Box<MatchProgress>>,
    /// Only the AI's table is created with its hands played.
    pub hands: Vec<FinishedHand>,
}

/// A table's hands so far.
pub struct TableProgress {
    pub hands: Vec<DuplicateHand>,
    pub finished: bool,
}

/// A room that plays a set.
pub struct StoredTable {
    pub room: RoomId,
    pub number: u32,
    pub progress: TableProgress,
    /// The AI has the seats that aren't listed.
    pub seats: Vec<TableSeat>,
}

/// What a room must act on.
pub struct Orders {
    pub is_closed: bool,
    /// The seats in which the AI is to play.
    pub cover: Vec<Seat>,
}

/// Something that may show the cards of a set.
#[derive(Clone, Copy)]
pub enum Showing<'a> {
    Room(&'a RoomId),
    Hand(&'a str),
    Match(&'a str),
}

/// The key of a contest's deals.
pub(super) fn set_id(contest: &Contest) -> String {
    match contest {
        Contest::Daily { date } => date.clone(),
        Contest::Round { tournament, round } => format!("{tournament} {round}"),
    }
}

fn seat_at(number: i64) -> Result<Seat, StoreError> {
    Ring::new(4)
        .and_then(|ring| ring.seat(number as usize))
        .ok_or_else(|| StoreError::Unreadable("a table lacks a player's seat".to_owned()))
}

pub(super) fn room_id(stored: &str) -> Result<RoomId, StoreError> {
    RoomId::parse(stored).ok_or_else(|| StoreError::Unreadable("a table has a malformed id".to_owned()))
}

impl DealSet {
    /// It is a conflict if the contest has its deals already.
    pub(super) fn write(&self, closes_at: i64) -> Result<Statement, StoreError> {
        let insert = Statement::new("INSERT INTO deal_sets (id, organiser, closes_at, deals) VALUES ($1, $2, $3, $4)");
        insert
            .bind(set_id(&self.contest))
            .bind(self.organiser.clone().map(|PlayerId(id)| id))
            .bind(closes_at)
            .json(self)
    }
}

impl NewTable {
    /// It is a conflict if one of its people has a seat for `contest` already.
    pub(super) fn writes(self, contest: &Contest) -> Result<Vec<Statement>, StoreError> {
        let NewTable { room, number, creator, first, seats, progress, hands } = self;
        let at = first.at;
        let statement = |sql| Statement::new(sql).bind(room.as_str()).bind(set_id(contest));
        let mut writes = creation(&room, creator, first, seats.iter().map(|seat| seat.player.clone()).collect());
        let table = statement("INSERT INTO duplicate_tables (room, deal_set, number) VALUES ($1, $2, $3)");
        writes.push(table.bind(i64::from(number)));
        writes.extend(seats.into_iter().map(|TableSeat { player, seat, status }| {
            let insert =
                "INSERT INTO duplicate_seats (room, deal_set, player, seat, status) VALUES ($1, $2, $3, $4, $5)";
            statement(insert).bind(player.0).bind(seat.index() as i64).bind(status.name())
        }));
        writes.extend(progress.map_or(Ok(Vec::new()), |progress| progress.writes(&room, at))?);
        for hand in hands {
            writes.extend(hand.writes(&room, at)?);
        }
        Ok(writes)
    }
}

impl TableProgress {
    pub fn score(&self) -> i32 {
        self.hands.iter().map(|hand| hand.score).sum()
    }

    /// A hand that people finish after their round was closed doesn't count, since its cards are open by then.
    pub(super) fn write(&self, room: &RoomId, at: i64) -> Result<Statement, StoreError> {
        let update = Statement::new(
            "UPDATE duplicate_tables SET finished = $2, score = $3, hands = $5,
                 ranked = (SELECT COUNT(*) FROM deal_sets WHERE id = deal_set AND closes_at > $4 AND $2 = 1 AND number > 0)
             WHERE room = $1 AND (number = 0 OR (SELECT closes_at FROM deal_sets WHERE id = deal_set) > 0)",
        );
        update
            .bind(room.as_str())
            .bind(i64::from(self.finished))
            .bind(i64::from(self.score()))
            .bind(at)
            .json(&self.hands)
    }

    pub(super) fn read(hands: &str, finished: i64) -> Result<TableProgress, StoreError> {
        Ok(TableProgress { hands: serde_json::from_str(hands)?, finished: finished == 1 })
    }
}

pub(super) fn write_status(room: &RoomId, (seat, status): (Seat, SeatStatus)) -> Statement {
    let update = Statement::new("UPDATE duplicate_seats SET status = $3 WHERE room = $1 AND seat = $2");
    update.bind(room.as_str()).bind(seat.index() as i64).bind(status.name())
}

impl Store {
    pub async fn deal_set(&self, contest: &Contest) -> Result<Option<DealSet>, StoreError> {
        let query = sqlx::query_scalar("SELECT deals FROM deal_sets WHERE id = $1").bind(set_id(contest));
        let json: Option<String> = query.fetch_optional(&self.pool).await?;
        Ok(json.as_deref().map(serde_json::from_str).transpose()?)
    }

    pub async fn create_table(&self, contest: &Contest, table: NewTable) -> Result<(), StoreError> {
        self.writer.write(table.writes(contest)?).await
    }

    /// What the AI made of the deals, once it has played them.
    pub async fn ai_table(&self, contest: &Contest) -> Result<Option<TableProgress>, StoreError> {
        let query = sqlx::query_scalar("SELECT hands FROM duplicate_tables WHERE deal_set = $1 AND number = 0");
        let hands: Option<String> = query.bind(set_id(contest)).fetch_optional(&self.pool).await?;
        hands.map(|hands| TableProgress::read(&hands, 1)).transpose()
    }

    /// Every table of a round in the order of their numbers, the AI's too.
    pub async fn tables_of(&self, contest: &Contest) -> Result<Vec<StoredTable>, StoreError> {
        let query = sqlx::query_as(
            "SELECT tables.room, number, hands, finished, player, seat, status
             FROM duplicate_tables AS tables LEFT JOIN duplicate_seats AS seats ON seats.room = tables.room
             WHERE tables.deal_set = $1 ORDER BY number, seat",
        );
        type Row = (String, i64, String, i64, Option<String>, Option<i64>, Option<String>);
        let rows: Vec<Row> = query.bind(set_id(contest)).fetch_all(&self.lists).await?;
        let table = |rows: &[Row]| {
            let (room, number, hands, finished, ..) = &rows[0];
            let seats = rows.iter().filter_map(|(.., player, seat, name)| {
                let status = SeatStatus::ALL.into_iter().find(|status| name.as_deref() == Some(status.name()))?;
                let player = PlayerId(player.clone()?);
                Some(seat_at((*seat)?).map(|seat| TableSeat { player, seat, status }))
            });
            Ok(StoredTable {
                room: room_id(room)?,
                number: *number as u32,
                progress: TableProgress::read(hands, *finished)?,
                seats: seats.collect::<Result<_, _>>()?,
            })
        };
        rows.chunk_by(|one, next| one.0 == next.0).map(table).collect()
    }

    /// The key of the set whose cards `showing` has, if it has any.
    pub(super) async fn set_of(&self, showing: Showing<'_>) -> Result<Option<String>, StoreError> {
        let (query, id) = match showing {
            Showing::Room(room) => (
                "SELECT COALESCE(deal_set, tried_set) FROM rooms LEFT JOIN duplicate_tables ON room = id WHERE id = $1",
                room.as_str(),
            ),
            Showing::Hand(id) => (
                "SELECT COALESCE(deal_set, tried_set) FROM rooms LEFT JOIN duplicate_tables ON room = id
                 WHERE id = (SELECT room FROM hands WHERE id = $1)",
                id,
            ),
            Showing::Match(id) => {
                ("SELECT deal_set FROM duplicate_tables WHERE room = (SELECT room FROM matches WHERE id = $1)", id)
            }
        };
        Ok(with_timeout(sqlx::query_scalar(query).bind(id).fetch_optional(&self.pool)).await?.flatten())
    }

    /// Whether `showing` has cards that `viewer` may not see yet. A player may always enter their own room.
    pub async fn is_hidden(&self, showing: Showing<'_>, viewer: Option<&PlayerId>) -> Result<bool, StoreError> {
        let Some(set) = self.set_of(showing).await? else { return Ok(false) };
        let own_room = if let Showing::Room(room) = showing { room.as_str() } else { "" };
        self.is_set_hidden(set, viewer, own_room).await
    }

    /// Whether `viewer` may not see the cards of `contest` yet.
    pub async fn hides_deals(&self, contest: &Contest, viewer: Option<&PlayerId>) -> Result<bool, StoreError> {
        self.is_set_hidden(set_id(contest), viewer, "").await
    }

    /// Until the day or the round is over, a set is open only to those who have finished it, and to an organiser who
    /// has no seat. A round is also over once all its tables have finished.
    async fn is_set_hidden(&self, set: String, viewer: Option<&PlayerId>, own_room: &str) -> Result<bool, StoreError> {
        let query = sqlx::query(
            "SELECT 1 FROM deal_sets
                 LEFT JOIN duplicate_seats AS seat ON seat.deal_set = id AND player = $2
                 LEFT JOIN duplicate_tables AS own ON own.room = seat.room
             WHERE id = $1 AND closes_at > $3
                 AND (organiser IS NULL OR EXISTS (SELECT 1 FROM duplicate_tables WHERE deal_set = $1 AND finished = 0))
                 AND CASE WHEN own.room IS NULL THEN organiser IS NULL OR organiser <> $2
                          ELSE own.finished = 0 AND own.room <> $4 END",
        );
        let query = query.bind(set).bind(viewer.map_or("", |PlayerId(id)| id)).bind(now_ms()).bind(own_room);
        Ok(with_timeout(query.fetch_optional(&self.pool)).await?.is_some())
    }

    pub async fn orders(&self, room: &RoomId) -> Result<Orders, StoreError> {
        let query = sqlx::query_as(
            "SELECT closes_at, seat FROM duplicate_tables AS tables JOIN deal_sets ON id = tables.deal_set
                 LEFT JOIN duplicate_seats AS seats ON seats.room = tables.room AND status = 'ordered'
             WHERE tables.room = $1",
        );
        let rows: Vec<(i64, Option<i64>)> = with_timeout(query.bind(room.as_str()).fetch_all(&self.pool)).await?;
        let cover = rows.iter().filter_map(|(_, seat)| seat.map(seat_at)).collect::<Result<_, _>>()?;
        Ok(Orders { is_closed: rows.first().is_none_or(|(closes_at, _)| *closes_at == 0), cover })
    }

    /// Deletes the days that are over and whose rooms have all gone.
    pub async fn expire_days(&self) -> Result<(), StoreError> {
        let delete = Statement::new(
            "DELETE FROM deal_sets WHERE organiser IS NULL AND closes_at < $1
                 AND NOT EXISTS (SELECT 1 FROM duplicate_tables WHERE deal_set = deal_sets.id)",
        );
        self.writer.write(vec![delete.bind(now_ms())]).await
    }
}
