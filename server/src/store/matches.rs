//! How far each match has come, and who has played in it.

use jiff::{Timestamp, civil::Date};
use paizhuo_protocol::{
    ContestKind, HandRecord, MatchSummary, Name, OwnMatch, OwnMatches, OwnRoom, Player, PlayerId, ScoreLine, ScoreSheet,
};
use paizhuo_shengji::{Game, Rank, Ring, Rules, Seat};
use serde::{Deserialize, Serialize};

use super::{Store, StoreError, penalty_in, statement::Statement};
use crate::ids::RoomId;

/// The matches of each kind on a page of a player's list.
const PAGE: usize = 30;
/// The most hands on a score sheet.
const LINES: i64 = 1000;

/// What the column `matches.standing` holds. This JSON is a storage format.
#[derive(Serialize, Deserialize)]
pub struct MatchProgress {
    pub id: String,
    pub game: Game,
    pub names: Vec<Name>,
    /// By seat. It has a column of its own.
    #[serde(skip)]
    pub players: Vec<PlayerId>,
    /// Those who take turns in a seat, and aren't in it now.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waiting: Vec<PlayerId>,
    pub hands_played: u32,
    pub levels: Vec<Rank>,
    /// [`call_off_match`] rewrites this field and the next as one piece of text, so they keep their order.
    pub winners: Option<Vec<Seat>>,
    #[serde(default)]
    pub called_off: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scores: Vec<i32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub duplicate: Option<ContestKind>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<String>,
}

impl MatchProgress {
    /// `at` dates a match that is new. After that, only a finished hand moves its date.
    pub(super) fn writes(&self, room: &RoomId, at: i64) -> Result<Vec<Statement>, StoreError> {
        let statement = |sql| Statement::new(sql).bind(self.id.as_str());
        let upsert = statement(
            "INSERT INTO matches (id, room, played_at, standing, players) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (id) DO UPDATE SET standing = $4, players = $5",
        );
        let mut writes = vec![
            upsert.bind(room.as_str()).bind(at).json(self)?.json(&self.players)?,
            statement("UPDATE match_players SET playing = 0 WHERE match_id = $1"),
        ];
        // The AI is no guest, and so gets no row.
        writes.extend((0..).zip(&self.players).map(|(seat, PlayerId(id)): (i64, _)| {
            let player = statement(
                "INSERT INTO match_players (match_id, player, seat, playing)
                 SELECT $1, id, $3, $4 FROM players WHERE id = $2
                 ON CONFLICT (match_id, player) DO UPDATE SET seat = $3, playing = $4",
            );
            player.bind(id.as_str()).bind(seat).bind(i64::from(self.winners.is_none()))
        }));
        // A partner who has yet to play has no row either.
        writes.extend(self.waiting.iter().map(|PlayerId(id)| {
            let player = statement("UPDATE match_players SET playing = $3 WHERE match_id = $1 AND player = $2");
            player.bind(id.as_str()).bind(i64::from(self.winners.is_none()))
        }));
        Ok(writes)
    }
}

/// Calls off the match of a room that may not be loaded, and so would say that itself only when it is next opened.
pub(super) fn call_off_match(room: &RoomId) -> [Statement; 2] {
    let updates = [
        r#"UPDATE matches SET standing = REPLACE(standing, '"winners":null,"called_off":false', '"winners":[],"called_off":true')
           WHERE room = $1"#,
        "UPDATE match_players SET playing = 0 WHERE match_id IN (SELECT id FROM matches WHERE room = $1)",
    ];
    updates.map(|sql| Statement::new(sql).bind(room.as_str()))
}

fn moment(ms: i64) -> Timestamp {
    Timestamp::from_second(ms / 1000).unwrap_or_default()
}

fn summary(progress: MatchProgress, played_at: i64, day_at: impl Fn(Timestamp) -> Date) -> MatchSummary {
    let MatchProgress { id, game, names, hands_played, levels, winners, called_off, scores, duplicate, day, .. } =
        progress;
    let at = moment(played_at);
    let date = day_at(at).to_string();
    MatchSummary {
        id,
        game,
        date,
        played_at: at.to_string(),
        names,
        hands_played,
        levels,
        winners,
        called_off,
        scores,
        duplicate,
        day,
    }
}

/// A line from a database of format 3 comes with its record, which has what the line lacks.
pub(super) fn score_line((line, record): (String, Option<String>)) -> Result<ScoreLine, StoreError> {
    let mut line: ScoreLine = serde_json::from_str(&line)?;
    if line.bankers.is_empty() {
        // Lines without it are all from tables of two fixed pairs, as Tractor has by default.
        line.bankers = line.banker.map(|banker| Rules::of(Game::Tractor).sides(banker).bankers()).unwrap_or_default();
    }
    let Some(record) = record else { return Ok(line) };
    let HandRecord { names, events, .. } = serde_json::from_str(&record)?;
    Ok(ScoreLine { names, penalty: penalty_in(&events, &line.bankers), ..line })
}

impl Store {
    pub async fn score_sheet(
        &self,
        id: &str,
        day_at: impl Fn(Timestamp) -> Date,
    ) -> Result<Option<ScoreSheet>, StoreError> {
        let query = sqlx::query_as("SELECT standing, played_at FROM matches WHERE id = $1").bind(id);
        let Some((progress, at)): Option<(String, i64)> = query.fetch_optional(&self.pool).await? else {
            return Ok(None);
        };
        let query = sqlx::query_as(
            r#"SELECT line, CASE WHEN line NOT LIKE '%"names":%' THEN record END FROM hands
               WHERE match_id = $1 ORDER BY finished_at DESC LIMIT $2"#,
        );
        let lines = query.bind(id).bind(LINES).fetch_all(&self.lists).await?;
        let mut hands = lines.into_iter().map(score_line).collect::<Result<Vec<_>, _>>()?;
        hands.sort_by_key(|line| line.hand_no);
        Ok(Some(ScoreSheet { summary: summary(serde_json::from_str(&progress)?, at, &day_at), hands }))
    }

    /// With `skip_unplayed`, a match with no finished hand is listed only while it is in play: with other people, or
    /// as the player's latest.
    pub async fn matches_of(
        &self,
        player: &Player,
        page: u16,
        skip_unplayed: bool,
        day_at: impl Fn(Timestamp) -> Date,
    ) -> Result<OwnMatches, StoreError> {
        let mut lists = [Vec::new(), Vec::new()];
        let mut more = false;
        for (playing, list) in (0_i64..).zip(&mut lists) {
            let query = sqlx::query_as(
                "SELECT standing, players, played_at, room, seat FROM match_players JOIN matches ON id = match_id
                 WHERE player = $1 AND playing = $2 AND ($5 = 0
                     OR EXISTS (SELECT 1 FROM hands WHERE hands.match_id = matches.id)
                     OR (playing = 1 AND EXISTS (SELECT 1 FROM match_players AS other
                                                 WHERE other.match_id = matches.id AND other.player <> $1 AND other.playing = 1))
                     OR id = (SELECT id FROM match_players JOIN matches ON id = match_id
                              WHERE player = $1 AND playing = 1 ORDER BY played_at DESC, id LIMIT 1))
                 ORDER BY played_at DESC, id LIMIT $3 OFFSET $4",
            );
            let query =
                query.bind(&player.id.0).bind(playing).bind(PAGE as i64 + 1).bind(i64::from(page) * PAGE as i64);
            let rows: Vec<(String, String, i64, String, i64)> =
                query.bind(i64::from(skip_unplayed)).fetch_all(&self.lists).await?;
            more |= rows.len() > PAGE;
            for (progress, players, at, room, seat) in rows.into_iter().take(PAGE) {
                let progress: MatchProgress = serde_json::from_str(&progress)?;
                let takes_turns = progress.waiting.contains(&player.id);
                let mut summary = summary(progress, at, &day_at);
                let seat = Ring::new(summary.names.len()).and_then(|ring| ring.seat(seat as usize));
                let seat = seat.ok_or_else(|| StoreError::Unreadable("a match lacks a player's seat".to_owned()))?;
                let is_out = serde_json::from_str::<Vec<PlayerId>>(&players)?.get(seat.index()) != Some(&player.id);
                if is_out {
                    summary.names[seat.index()].clone_from(&player.name);
                }
                list.push(OwnMatch { summary, seat, room, left: is_out && !takes_turns });
            }
        }
        let [past, playing] = lists;
        let mut rooms = self.rooms_made_by(&player.id, page, day_at).await?;
        more |= rooms.len() > PAGE;
        rooms.truncate(PAGE);
        Ok(OwnMatches { playing, past, more, rooms })
    }

    /// A page and one more of the rooms that `player` made, without those that one of their matches leads to.
    /// Only its checkpoints say that a room is a tryout. Text that users typed can't, since its quotes are escaped.
    async fn rooms_made_by(
        &self,
        PlayerId(player): &PlayerId,
        page: u16,
        day_at: impl Fn(Timestamp) -> Date,
    ) -> Result<Vec<OwnRoom>, StoreError> {
        let query = sqlx::query_as(
            r#"SELECT rooms.id, created_at, standing, played_at FROM rooms LEFT JOIN matches AS latest
                   ON latest.id = (SELECT id FROM matches WHERE room = rooms.id ORDER BY played_at DESC, id LIMIT 1)
               WHERE creator = $1
                   AND NOT EXISTS (SELECT 1 FROM duplicate_tables WHERE room = rooms.id)
                   AND NOT EXISTS (SELECT 1 FROM matches JOIN match_players ON match_id = id AND player = $1
                                   WHERE room = rooms.id
                                       AND (playing = 1 OR EXISTS (SELECT 1 FROM hands WHERE match_id = matches.id)))
                   AND NOT EXISTS (SELECT 1 FROM room_log WHERE room = rooms.id AND checkpoint IS NOT NULL
                                   AND checkpoint LIKE '%"tryout":{%')
               ORDER BY created_at DESC, rooms.id LIMIT $2 OFFSET $3"#,
        );
        let query = query.bind(player).bind(PAGE as i64 + 1).bind(i64::from(page) * PAGE as i64);
        let read = |(id, created_at, progress, at): (String, i64, Option<String>, Option<i64>)| {
            let progress: Option<MatchProgress> = progress.as_deref().map(serde_json::from_str).transpose()?;
            let latest = progress.zip(at).map(|(progress, at)| summary(progress, at, &day_at));
            Ok(OwnRoom { id, created_at: moment(created_at).to_string(), latest })
        };
        query.fetch_all(&self.lists).await?.into_iter().map(read).collect()
    }
}
