//! Every type that a Paizhuo server sends or accepts, over HTTP and over a room's WebSocket.
//!
//! ```
//! use paizhuo_protocol::{Command, Request};
//!
//! let request = Request::parse(r#"{"type": "play", "cards": "s10, jk", "id": "a1"}"#).unwrap();
//! assert_eq!(request.id.as_deref(), Some("a1"));
//! assert!(matches!(request.command, Command::Play { .. }));
//! ```
//!
//! The promise is the JSON: it only ever gains fields, values and message types. The web client's
//! TypeScript types are generated from these by [`typescript`], JSON Schema by [`socket_schema`] and OpenAPI by
//! [`openapi`].

mod command;
mod history;
mod http;
mod message;
mod openapi;
mod puzzle;
mod recovery;
mod refusal;
mod review;
mod room;
mod routes;
mod schema;
mod text;
mod typescript;

pub use command::{BadRequest, Command, Hello, Request};
pub use history::{MatchSummary, OwnMatch, OwnMatches, ScoreLine, ScoreSheet};
pub use http::{ErrorBody, Guest, HandRecord, NewName, NewRoom, RoomLink, ServerInfo};
pub use message::{CLOSE_FINAL, CLOSE_RECONNECT, RoomEvent, ServerMessage, TableEvent, Update};
pub use openapi::openapi;
pub use puzzle::{
    Attempt, Daily, DailyPuzzle, DealtPuzzle, Leaderboard, LevelStats, MoveRefusal, NewPractice, PuzzleClock,
    PuzzleLink, PuzzleResult, PuzzleStats, Solution, Solved, Standing, Unsolved,
};
pub use recovery::{NewRecoveryCode, RecoveryCode, RecoveryStatus};
pub use refusal::{Code, Refusal};
pub use review::{NewFileReview, NewReview, Remark, Review};
pub use room::{AiLevel, Configure, Occupant, Pace, Player, PlayerId, PlayerKind, RoomInfo, Settings};
pub use schema::socket_schema;
pub use text::{ChatText, MAX_NAME_CHARS, Name, Phrase};
pub use typescript::typescript;
