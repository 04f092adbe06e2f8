//! What a Paizhuo server sends and accepts, over HTTP and over a room's WebSocket.
//!
//! ```
//! let schema = paizhuo_protocol::socket_schema();
//! assert!(schema["$defs"]["ServerMessage"].is_object());
//! ```
//!
//! The promise is the JSON, which only ever gains fields, values and message types: [`socket_schema`], [`openapi`]
//! and [`typescript`] describe it. The Rust types behind them gain those fields too, so they are for the server
//! alone, and are no part of this crate's API.

mod command;
mod custom;
mod duplicate;
mod finding;
mod group;
mod history;
mod http;
mod message;
mod moves;
mod openapi;
mod puzzle;
mod recovery;
mod refusal;
mod review;
mod room;
mod schema;
mod text;
mod totals;
mod tournament;
mod tryout;
mod typescript;

#[doc(hidden)]
pub use self::{
    command::{BadRequest, Command, Hello, Request},
    custom::{CheckedBoard, CustomLimits, NewCheck, NewCustom, OpenedMap},
    duplicate::{
        Contest, ContestKind, DailyAttempt, DailyDeal, DailyEntry, DailyResult, Duplicate, DuplicateHand,
        NewDailyAttempt,
    },
    finding::{HandTally, ListedRoom, ListedRooms, OwnRoom, PartnerTally, PlayerRecord, Vacancy},
    group::{Group, GroupChange, GroupMember, NewGroup, OwnGroups},
    history::{MatchSummary, OwnMatch, OwnMatches, ScoreLine, ScoreSheet},
    http::{ErrorBody, Guest, HandRecord, NewName, NewRoom, RoomLink, ServerInfo},
    message::{CLOSE_FINAL, CLOSE_RECONNECT, RoomEvent, ServerMessage, TableEvent, Update},
    moves::{Move, Verdict},
    puzzle::{
        Attempt, AttemptReport, Daily, DailyPuzzle, DealtPuzzle, Leaderboard, LevelStats, MOVE_ALLOWANCE_MS,
        MoveRefusal, NewPractice, PuzzleClock, PuzzleLink, PuzzleProgress, PuzzleResult, PuzzleStats, Solution, Solved,
        Standing, Unsolved,
    },
    recovery::{NewRecoveryCode, RecoveryCode, RecoveryStatus},
    refusal::{Code, Refusal},
    review::{Choice, NewFileReview, NewReview, OpeningRemark, Remark, Review},
    room::{
        AiLevel, Configure, Lineup, Occupant, Pace, Player, PlayerId, PlayerKind, RoomInfo, Settings, Turns, Watch,
    },
    schema::{COMPATIBILITY_NOTE, Definitions},
    text::{ChatText, MAX_NAME_CHARS, Name, Phrase},
    totals::{PlayerTotal, PuzzleTurnout, Totals, Turnout},
    tournament::{
        CloseRound, DealResult, DealSide, NewCover, NewEntry, NewTournament, OwnEntry, OwnTournament, OwnTournaments,
        PairCode, RoundDeal, RoundDeals, Tournament, TournamentEntrant, TournamentLink, TournamentSeat,
        TournamentSeatStatus, TournamentStanding, TournamentState, TournamentTable,
    },
    tryout::{NewFileTryout, NewTryout, Tryout},
};
pub use self::{openapi::openapi, schema::socket_schema, typescript::typescript};
