//! Tournaments, their entries and their rounds.

use jiff::{Timestamp, civil::Date};
use paizhuo_protocol::{Contest, NewTournament, OwnTournament, Player, PlayerId, Settings, TournamentState};
use paizhuo_shengji::Seat;
use serde::{Deserialize, Serialize};

use super::{
    AI_TABLE, DealSet, NewTable, SeatStatus, Store, StoreError, StoredTable,
    duplicate::{room_id, set_id, write_status},
    matches::call_off_match,
    now_ms,
    players::stored_name,
    removals::record_orders,
    statement::Statement,
};
use crate::ids::RoomId;

/// The most tournaments in a player's list.
const LISTED: i64 = 100;

/// A tournament as one change sees it.
pub struct StoredTournament {
    pub id: String,
    pub name: String,
    pub organiser: Option<PlayerId>,
    pub settings: Settings,
    pub rounds: u32,
    pub hands: u32,
    /// The seq of its next change.
    pub next_seq: u32,
    /// In the order of their numbers.
    pub entries: Vec<Entry>,
    /// The rounds that have started.
    pub started: Vec<StoredRound>,
    /// The tables of the latest of those, the AI's too.
    pub tables: Vec<StoredTable>,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Entry {
    pub player: Player,
    /// The seq of the change that entered them, so it is never used again.
    pub number: u32,
    /// Two people who chose each other share it.
    pub code: String,
    /// Two partners share it, whether they chose each other or were drawn.
    pub pair: u32,
    pub withdrawn: bool,
}

/// The numbers of the entries who play together. The AI takes the place of those who are missing.
pub type Side = Vec<u32>;

/// For each table, the side in the even seats and then the one in the odd seats. This JSON is a storage format.
pub type Seating = Vec<[Side; 2]>;

/// What a side made of some deals. This JSON is a storage format.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Score {
    /// The sum of its percentages on them.
    pub sum: f64,
    pub deals: u32,
}

pub struct StoredRound {
    pub seating: Seating,
    pub is_closed: bool,
    /// In the order of `seating`, once they can't change.
    pub scores: Option<Vec<[Score; 2]>>,
}

pub struct NewRound {
    pub set: DealSet,
    pub seating: Seating,
    pub tables: Vec<NewTable>,
}

/// What is committed together. Every server learns of its orders for rooms within a second or two.
#[derive(Default)]
pub struct TournamentChange {
    /// All the entries as they are to be.
    pub entries: Option<Vec<Entry>>,
    /// A seat in which the AI is to play.
    pub cover: Option<(RoomId, Seat)>,
    /// The unfinished rooms of the latest round, if it is to be closed. Their hands in play don't count.
    pub close: Vec<RoomId>,
    /// A new number of rounds.
    pub rounds: Option<u32>,
    pub start: Option<NewRound>,
}

impl TournamentChange {
    /// The rooms that must act on it.
    pub fn ordered_rooms(&self) -> Vec<RoomId> {
        self.cover.iter().map(|(room, _)| room).chain(&self.close).cloned().collect()
    }
}

fn state(round: u32, rounds: u32, has_organiser: bool, is_in_play: bool) -> TournamentState {
    match round {
        _ if is_in_play => TournamentState::Playing,
        _ if round == rounds || !has_organiser => TournamentState::Finished,
        0 => TournamentState::Entering,
        _ => TournamentState::Between,
    }
}

impl StoredTournament {
    /// The number of the latest round that has started.
    pub fn round(&self) -> u32 {
        self.started.len() as u32
    }

    pub fn contest(&self, round: u32) -> Contest {
        Contest::Round { tournament: self.id.clone(), round }
    }

    /// The latest round's tables, without the AI's.
    pub fn people_tables(&self) -> impl Iterator<Item = &StoredTable> {
        self.tables.iter().filter(|table| table.number != AI_TABLE)
    }

    /// The tables that keep the latest round from being over.
    pub fn tables_in_play(&self) -> impl Iterator<Item = &StoredTable> {
        let is_open = self.started.last().is_some_and(|round| !round.is_closed);
        self.people_tables().filter(move |table| is_open && !table.progress.finished)
    }

    pub fn rooms_in_play(&self) -> Vec<RoomId> {
        self.tables_in_play().map(|table| table.room.clone()).collect()
    }

    pub fn is_in_play(&self, round: u32) -> bool {
        round == self.round() && self.tables_in_play().next().is_some()
    }

    pub fn state(&self) -> TournamentState {
        state(self.round(), self.rounds, self.organiser.is_some(), self.is_in_play(self.round()))
    }

    /// The writes that turn its entries into `after`.
    fn entry_writes(&self, after: &[Entry]) -> Vec<Statement> {
        let statement =
            |sql, entry: &Entry| Statement::new(sql).bind(self.id.as_str()).bind(entry.player.id.0.as_str());
        let delete = |entry| statement("DELETE FROM tournament_entries WHERE tournament = $1 AND player = $2", entry);
        let write = |entry| {
            let insert = statement(
                "INSERT INTO tournament_entries (tournament, player, number, code, pair, withdrawn)
                 VALUES ($1, $2, $3, $4, $5, $6)
                 ON CONFLICT (tournament, player) DO UPDATE SET code = $4, pair = $5, withdrawn = $6",
                entry,
            );
            let Entry { number, code, pair, withdrawn, .. } = entry;
            insert.bind(i64::from(*number)).bind(code.as_str()).bind(i64::from(*pair)).bind(i64::from(*withdrawn))
        };
        let gone = self.entries.iter().filter(|old| after.iter().all(|entry| entry.number != old.number));
        gone.map(delete).chain(after.iter().filter(|entry| !self.entries.contains(entry)).map(write)).collect()
    }

    fn round_writes(&self, NewRound { set, seating, tables }: NewRound) -> Result<Vec<Statement>, StoreError> {
        let insert = "INSERT INTO tournament_rounds (deal_set, tournament, round, seating) VALUES ($1, $2, $3, $4)";
        let insert = Statement::new(insert).bind(set_id(&set.contest)).bind(self.id.as_str());
        let mut writes = vec![set.write(i64::MAX)?, insert.bind(i64::from(self.round() + 1)).json(&seating)?];
        for table in tables {
            writes.extend(table.writes(&set.contest)?);
        }
        Ok(writes)
    }
}

impl Store {
    pub async fn create_tournament(
        &self,
        id: &str,
        organiser: &PlayerId,
        NewTournament { name, rounds, hands, .. }: &NewTournament,
        settings: &Settings,
    ) -> Result<(), StoreError> {
        let insert = Statement::new(
            "INSERT INTO tournaments (id, name, organiser, settings, rounds, hands, created_at, used_uptime)
             VALUES ($1, $2, $3, $4, $5, $6, $7, (SELECT ms FROM uptime))",
        );
        let insert = insert.bind(id).bind(name.as_str()).bind(organiser.0.as_str()).json(settings)?;
        self.writer.write(vec![insert.bind(i64::from(*rounds)).bind(i64::from(*hands)).bind(now_ms())]).await
    }

    /// The seq is read first, so a change that is decided on a mix of two states is a conflict. Entries are read after
    /// the rounds, so everyone who is seated is there unless they have been deleted.
    pub async fn tournament(&self, id: &str) -> Result<Option<StoredTournament>, StoreError> {
        let query = sqlx::query_as(
            "SELECT name, organiser, settings, rounds, hands,
                 (SELECT COALESCE(MAX(seq), 0) + 1 FROM tournament_changes WHERE tournament = $1)
             FROM tournaments WHERE id = $1",
        );
        type Row = (String, Option<String>, String, i64, i64, i64);
        let row: Option<Row> = query.bind(id).fetch_optional(&self.pool).await?;
        let Some((name, organiser, settings, rounds, hands, next_seq)) = row else { return Ok(None) };
        let mut tournament = StoredTournament {
            id: id.to_owned(),
            name,
            organiser: organiser.map(PlayerId),
            settings: serde_json::from_str(&settings)?,
            rounds: rounds as u32,
            hands: hands as u32,
            next_seq: next_seq as u32,
            started: self.rounds_of(id).await?,
            entries: self.entries_of(id).await?,
            tables: Vec::new(),
        };
        tournament.tables = self.tables_of(&tournament.contest(tournament.round())).await?;
        Ok(Some(tournament))
    }

    async fn rounds_of(&self, tournament: &str) -> Result<Vec<StoredRound>, StoreError> {
        let query = sqlx::query_as(
            "SELECT seating, closes_at, scores FROM tournament_rounds JOIN deal_sets ON id = deal_set
             WHERE tournament = $1 ORDER BY round",
        );
        let read = |(seating, closes_at, scores): (String, i64, Option<String>)| {
            let scores = scores.as_deref().map(serde_json::from_str).transpose()?;
            Ok(StoredRound { seating: serde_json::from_str(&seating)?, is_closed: closes_at == 0, scores })
        };
        query.bind(tournament).fetch_all(&self.lists).await?.into_iter().map(read).collect()
    }

    async fn entries_of(&self, tournament: &str) -> Result<Vec<Entry>, StoreError> {
        let query = sqlx::query_as(
            "SELECT id, name, number, code, pair, withdrawn FROM tournament_entries JOIN players ON id = player
             WHERE tournament = $1 ORDER BY number",
        );
        let read = |(id, name, number, code, pair, withdrawn): (String, String, i64, String, i64, i64)| {
            let player = Player { id: PlayerId(id), name: stored_name(name)? };
            Ok(Entry { player, number: number as u32, code, pair: pair as u32, withdrawn: withdrawn == 1 })
        };
        query.bind(tournament).fetch_all(&self.lists).await?.into_iter().map(read).collect()
    }

    /// It is a conflict if the tournament has changed since `before` was read.
    pub async fn change_tournament(
        &self,
        before: &StoredTournament,
        change: TournamentChange,
    ) -> Result<(), StoreError> {
        let mut writes: Vec<_> = change.ordered_rooms().iter().map(record_orders).collect();
        let TournamentChange { entries, cover, close, rounds, start } = change;
        writes.extend(entries.iter().flat_map(|entries| before.entry_writes(entries)));
        writes.extend(cover.map(|(room, seat)| write_status(&room, (seat, SeatStatus::Ordered))));
        if !close.is_empty() {
            let latest = set_id(&before.contest(before.round()));
            writes.push(Statement::new("UPDATE deal_sets SET closes_at = 0 WHERE id = $1").bind(latest));
            writes.extend(close.iter().flat_map(call_off_match));
        }
        writes.extend(start.map_or(Ok(Vec::new()), |round| before.round_writes(round))?);
        let rounds = rounds.unwrap_or(before.rounds);
        if writes.is_empty() && rounds == before.rounds {
            return Ok(());
        }
        let statement = |sql, number: u32| Statement::new(sql).bind(before.id.as_str()).bind(i64::from(number));
        let first = [
            statement("INSERT INTO tournament_changes (tournament, seq) VALUES ($1, $2)", before.next_seq),
            statement(
                "UPDATE tournaments SET rounds = $2, used_uptime = (SELECT ms FROM uptime) WHERE id = $1",
                rounds,
            ),
        ];
        self.writer.write(first.into_iter().chain(writes).collect()).await
    }

    pub async fn keep_scores(&self, round: &Contest, scores: &[[Score; 2]]) -> Result<(), StoreError> {
        let update = Statement::new("UPDATE tournament_rounds SET scores = $2 WHERE deal_set = $1 AND scores IS NULL");
        self.writer.write(vec![update.bind(set_id(round)).json(&scores)?]).await
    }

    /// The latest tournaments that the player made or entered.
    pub async fn tournaments_of(
        &self,
        PlayerId(player): &PlayerId,
        day_at: impl Fn(Timestamp) -> Date,
    ) -> Result<Vec<OwnTournament>, StoreError> {
        let query = sqlx::query_as(
            "SELECT id, name, organiser, created_at, rounds,
                 (SELECT COUNT(*) FROM tournament_rounds WHERE tournament = tournaments.id),
                 (SELECT COUNT(*) FROM tournament_rounds JOIN duplicate_tables USING (deal_set)
                      JOIN deal_sets ON deal_sets.id = deal_set
                  WHERE tournament = tournaments.id AND closes_at > 0 AND finished = 0)
             FROM tournaments WHERE id IN (SELECT id FROM tournaments WHERE organiser = $1
                 UNION SELECT tournament FROM tournament_entries WHERE player = $1)
             ORDER BY created_at DESC, id LIMIT $2",
        );
        type Row = (String, String, Option<String>, i64, i64, i64, i64);
        let read = |(id, name, organiser, created_at, rounds, round, in_play): Row| OwnTournament {
            id,
            name,
            date: day_at(Timestamp::from_millisecond(created_at).unwrap_or_default()).to_string(),
            state: state(round as u32, rounds as u32, organiser.is_some(), in_play > 0),
            round: round as u32,
            rounds: rounds as u32,
            organiser: organiser.as_ref() == Some(player),
        };
        Ok(query.bind(player).bind(LISTED).fetch_all(&self.lists).await?.into_iter().map(read).collect())
    }

    /// Closes the rounds that this organiser has in play. With nobody to put the AI in, they might never end.
    pub(super) async fn close_rounds_of(&self, PlayerId(organiser): &PlayerId) -> Result<(), StoreError> {
        let query = sqlx::query_scalar("SELECT id FROM tournaments WHERE organiser = $1").bind(organiser);
        for id in query.fetch_all(&self.lists).await? as Vec<String> {
            while let Some(tournament) = self.tournament(&id).await? {
                let change = TournamentChange { close: tournament.rooms_in_play(), ..TournamentChange::default() };
                match self.change_tournament(&tournament, change).await {
                    Err(StoreError::Conflict) => continue,
                    Err(error) => return Err(error),
                    Ok(()) => break,
                }
            }
        }
        Ok(())
    }

    /// Deletes the tournaments in which nobody but this player has a part.
    pub(super) async fn remove_tournaments_only_of(&self, PlayerId(player): &PlayerId) -> Result<(), StoreError> {
        let query = sqlx::query_scalar(
            "SELECT id FROM tournaments
             WHERE (organiser = $1
                     OR (organiser IS NULL AND id IN (SELECT tournament FROM tournament_entries WHERE player = $1)))
                 AND NOT EXISTS (SELECT 1 FROM tournament_entries WHERE tournament = id AND player <> $1)",
        );
        self.remove_tournaments(query.bind(player).fetch_all(&self.lists).await?).await
    }

    /// Deletes the tournaments that haven't changed since `cutoff`, and whose rooms have all gone.
    pub async fn expire_tournaments(&self, cutoff: i64) -> Result<(), StoreError> {
        let query = sqlx::query_scalar(
            "SELECT id FROM tournaments WHERE used_uptime < $1 AND NOT EXISTS
                 (SELECT 1 FROM tournament_rounds JOIN duplicate_tables USING (deal_set) WHERE tournament = id)",
        );
        self.remove_tournaments(query.bind(cutoff).fetch_all(&self.lists).await?).await
    }

    async fn remove_tournaments(&self, ids: Vec<String>) -> Result<(), StoreError> {
        for id in ids {
            let query = sqlx::query_scalar(
                "SELECT room FROM tournament_rounds JOIN duplicate_tables USING (deal_set) WHERE tournament = $1",
            );
            let rooms: Vec<String> = query.bind(&id).fetch_all(&self.lists).await?;
            for room in rooms {
                self.remove_room(&room_id(&room)?).await?;
            }
            let deletes = [
                "DELETE FROM deal_sets WHERE id IN (SELECT deal_set FROM tournament_rounds WHERE tournament = $1)",
                "DELETE FROM tournaments WHERE id = $1",
            ];
            self.writer.write(deletes.map(|sql| Statement::new(sql).bind(id.as_str())).into()).await?;
        }
        Ok(())
    }
}
