//! Tournaments: pairs who play the same deals at several tables, round after round. Each route is under `/api/v1`.

use std::ops::RangeInclusive;

use paizhuo_shengji::{Game, Rank, Rules, Seat, Switches, Teams};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Code, Configure, Name, Pace, PlayerId, Refusal, Settings, room::check_switches_are_in_rules, text};

const MAX_NAME_CHARS: usize = 60;
const MAX_ROUNDS: u32 = 20;
const MAX_HANDS: u32 = 16;

/// The body of `POST /tournaments`, which makes the caller the organiser.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(optional_fields)]
pub struct NewTournament {
    /// 1 to 60 characters.
    pub name: String,
    /// A game of four seats in fixed teams: `classic`, `forty` or `tractor`.
    pub game: Game,
    /// Changes to its preset. Each deal fixes its banker and level, so `first_banker`, `start_level` and `max_hands`
    /// are ignored, and `redeal` becomes `turn_kitty`.
    pub rules: Option<Switches>,
    /// How many rounds there are: 1 to 20.
    #[schemars(range(min = 1, max = MAX_ROUNDS))]
    pub rounds: u32,
    /// How many hands a round has: 1 to 16.
    #[schemars(range(min = 1, max = MAX_HANDS))]
    pub hands: u32,
    /// How quickly the tables deal and the AI plays; `normal` if left out.
    pub pace: Option<Pace>,
    /// The server's passphrase, if it has one.
    pub passphrase: Option<String>,
}

impl NewTournament {
    /// Reads a request's body, tidies the name and checks the numbers.
    pub fn from_json(body: &serde_json::Value) -> Result<NewTournament, Refusal> {
        let bad = |message| Refusal::new(Code::BadMessage, message);
        check_switches_are_in_rules(body).map_err(bad)?;
        let wanted: NewTournament =
            serde_path_to_error::deserialize(body).map_err(|error| bad(format!("can't read the body: {error}")))?;
        let check = |field, number, range: RangeInclusive<u32>| {
            let message = format!("{field} is from {} to {}", range.start(), range.end());
            if range.contains(number) { Ok(()) } else { Err(bad(message)) }
        };
        check("rounds", &wanted.rounds, 1..=MAX_ROUNDS)?;
        check("hands", &wanted.hands, 1..=MAX_HANDS)?;
        let name = text::one_line(&wanted.name, "a tournament's name", MAX_NAME_CHARS);
        Ok(NewTournament { name: name.map_err(|message| Refusal::new(Code::BadName, message))?, ..wanted })
    }

    /// The settings that this asks for.
    pub fn settings(&self) -> Result<Settings, Refusal> {
        let change = Configure { rules: self.rules.clone(), pace: self.pace, ..Configure::default() };
        let settings = Settings::of(self.game).with(&change)?;
        if settings.rules.ring().size() == 4 && settings.rules.teams == Teams::Fixed {
            return Ok(settings);
        }
        Err(Refusal::new(Code::BadRules, "a tournament has four seats in fixed teams: classic, forty or tractor"))
    }
}

/// The answer to `POST /tournaments`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct TournamentLink {
    /// The tournament's id, in lower case.
    pub id: String,
    /// The page at which people enter.
    pub url: String,
}

/// The body of `POST /tournaments/{id}/entries`, which enters the caller from the next round on. Someone who has
/// withdrawn enters again by it, and someone who has entered takes a partner.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(optional_fields)]
pub struct NewEntry {
    /// The partner's code, in any case or spacing, or a link that has it after `pair=`.
    pub pair: Option<String>,
}

/// The answer to `POST /tournaments/{id}/entries`.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct PairCode {
    /// Six capitals and digits, with which a partner enters.
    pub pair: String,
}

/// The body of `POST /tournaments/{id}/cover`, by which the organiser puts the AI in for someone else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct NewCover {
    /// Who has gone. The AI plays for them until they come back, in later rounds too.
    pub player: PlayerId,
}

/// The body of `POST /tournaments/{id}/close`, by which the organiser ends a round. Unfinished hands don't count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(optional_fields)]
pub struct CloseRound {
    /// The round's number. Nothing happens to one that is over.
    pub round: u32,
    /// Whether to end the tournament with it, which must be the latest round.
    pub last: Option<bool>,
}

/// How far a tournament has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TournamentState {
    /// No round has started.
    Entering,
    /// A round is in play.
    Playing,
    /// A round is over, and another is to come.
    Between,
    /// The last round is over, or no round is in play and the organiser has deleted their data.
    Finished,
}

/// The answer to `GET /tournaments/{id}`, and to `POST /tournaments/{id}/rounds`, which starts the next round.
#[derive(Clone, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Tournament {
    /// Its id, in lower case.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The game that `rules` started from.
    pub game: Game,
    /// Every switch.
    pub rules: Rules,
    /// How quickly the tables deal and the AI plays.
    pub pace: Pace,
    /// How many rounds it has.
    pub rounds: u32,
    /// How many hands a round has.
    pub hands: u32,
    /// How far it has come.
    pub state: TournamentState,
    /// The latest round that has started; 0 before the first.
    pub round: u32,
    /// How many tables of people that round has.
    pub tables: u32,
    /// Those tables, in order.
    pub progress: Vec<TournamentTable>,
    /// Every pair and single, the best first. Only rounds that are over count, so this tells nothing of a deal in play.
    pub standings: Vec<TournamentStanding>,
    /// Whether the AI has yet to play the deals of a round that counts, so that the standings may change.
    pub provisional: bool,
    /// Who has entered, in lists of two partners or of one single, in the order of entry.
    pub entrants: Vec<Vec<TournamentEntrant>>,
    /// Whether there is a round left to enter for.
    pub can_enter: bool,
    /// Whether the organiser may start the next round. A table where the AI plays for everyone doesn't hold it up.
    pub can_start: bool,
    /// Whether the caller is the organiser.
    pub organiser: bool,
    /// The caller's entry, if they have one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub own: Option<OwnEntry>,
    /// The id of the caller's room in the latest round, if they have a seat in it. It stays once the room has finished.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub room: Option<String>,
}

/// Someone who has entered. `DELETE /tournaments/{id}/entries` withdraws the caller from the rounds to come. With
/// `?player=ID`, the organiser drops that person, and the AI takes their seat in the round in play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct TournamentEntrant {
    /// Their id.
    pub player: PlayerId,
    /// Their name.
    pub name: Name,
    /// Whether they play no further round. Someone who leaves before having a seat isn't listed at all.
    pub withdrawn: bool,
}

/// What only an entrant is told.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct OwnEntry {
    /// The code with which a partner enters.
    pub pair: String,
    /// Whether someone may still enter with that code. They take the place of a partner who was drawn or has withdrawn.
    pub pair_open: bool,
    /// Their partner for the next round, chosen or drawn, if they have one yet.
    pub partner: Option<Name>,
    /// Whether they play no further round.
    pub withdrawn: bool,
    /// The number of their table in the latest round, if they have a seat in it.
    pub table: Option<u32>,
}

/// How far one table has come. It has no points.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct TournamentTable {
    /// Its number, from 1.
    pub table: u32,
    /// The person in each seat, or null for the AI. Seats 0 and 2 are partners.
    pub seats: Vec<Option<TournamentSeat>>,
    /// How many hands it has finished.
    pub hands_done: u32,
    /// Whether that is all of them.
    pub finished: bool,
    /// The id of its room, for a caller who may watch it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub room: Option<String>,
}

/// A person at a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct TournamentSeat {
    /// Their id.
    pub player: PlayerId,
    /// Their name.
    pub name: Name,
    /// Who is playing the seat.
    pub status: TournamentSeatStatus,
}

/// Who is playing a person's seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TournamentSeatStatus {
    /// They have yet to connect, and the deal waits.
    Awaited,
    /// They have come to the table, though they may have left since.
    Playing,
    /// The AI, until they come back.
    Covered,
}

/// A place in the standings. `GET /tournaments/{id}/standings.csv` has the same for a spreadsheet, and needs no token.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct TournamentStanding {
    /// From 1. Equal percentages share a rank, and those with no deal yet come last.
    pub rank: u32,
    /// The two partners, or one single.
    pub names: Vec<Name>,
    /// Their mean share of a deal's matchpoints, from 0 to 100 with two decimals. It is 0 while `deals` is.
    pub percent: f64,
    /// How many deals count for them: those that either has played, with any partner.
    pub deals: u32,
    /// Whether the caller is one of them.
    pub own: bool,
}

/// The answer to `GET /tournaments/{id}/deals?round=N`. Until the round is over, it is `too_early` for all but those who
/// have finished it and an organiser who isn't playing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct RoundDeals {
    /// The round's number.
    pub round: u32,
    /// Whether a table or the AI has yet to play, so that the matchpoints may change.
    pub provisional: bool,
    /// Its deals, in order.
    pub deals: Vec<RoundDeal>,
}

/// What every table made of one deal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct RoundDeal {
    /// The banker's seat at every table.
    pub banker: Seat,
    /// The level at every table.
    pub level: Rank,
    /// The tables that have finished it, in the order of their numbers.
    pub results: Vec<DealResult>,
}

/// What one table made of a deal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct DealResult {
    /// The table's number; 0 for the table of four AIs.
    pub table: u32,
    /// The id of the hand's record.
    pub record: String,
    /// The attackers' total.
    pub total: i32,
    /// The pair that banked.
    pub bankers: DealSide,
    /// The pair that attacked.
    pub attackers: DealSide,
}

/// How one pair did on a deal, against those who held the same cards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct DealSide {
    /// Its people. The AI had the other seats.
    pub names: Vec<Name>,
    /// 1 for each pair that did worse, and a half for each that did the same.
    pub matchpoints: f64,
    /// Their share of the most that there were to win, from 0 to 100. With nobody to compare with, it is 50.
    pub percent: f64,
    /// Whether the caller is one of them.
    pub own: bool,
}

/// The answer to `GET /players/me/tournaments`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct OwnTournaments {
    /// The latest 100 that the caller made or entered, the latest first.
    pub tournaments: Vec<OwnTournament>,
}

/// A tournament that the caller made or entered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct OwnTournament {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The day on which it was made, as `YYYY-MM-DD` in the server's time zone.
    pub date: String,
    /// How far it has come.
    pub state: TournamentState,
    /// The latest round that has started; 0 before the first.
    pub round: u32,
    /// How many rounds it has.
    pub rounds: u32,
    /// Whether the caller is the organiser.
    pub organiser: bool,
}
