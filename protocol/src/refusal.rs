//! How the server says no.

use paizhuo_shengji::{BadRecord, BadRules, Illegal};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Declares [`Code`] with each variant's name on the wire.
macro_rules! codes {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// Why the server refused, apart from the codes of the rules.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
        #[non_exhaustive]
        pub enum Code { $($(#[$doc])* #[serde(rename = $name)] $variant,)* }

        impl Code {
            /// The code as it is on the wire.
            pub fn as_str(self) -> &'static str {
                match self { $(Code::$variant => $name,)* }
            }
        }
    };
}

codes! {
    /// The message or body is malformed, or names an unknown command, game, switch or value.
    BadMessage = "bad_message",
    /// The name is empty or too long.
    BadName = "bad_name",
    /// The switches can't be played together.
    BadRules = "bad_rules",
    /// The token is missing, or unknown to this server.
    BadToken = "bad_token",
    /// Creating a room needs the server's passphrase, which is missing or wrong.
    BadPassphrase = "bad_passphrase",
    /// No guest has this recovery code.
    BadRecoveryCode = "bad_recovery_code",
    /// The record is not that of a hand that the judge would allow.
    BadRecord = "bad_record",
    /// The coach can't review this game. Only earlier versions send it.
    NoCoach = "no_coach",
    /// The message or body is over the size limit.
    TooLarge = "too_large",
    /// There is no such room, record, player or route.
    NotFound = "not_found",
    /// The id was used for a different command.
    IdReused = "id_reused",
    /// Only the host may do that.
    NotHost = "not_host",
    /// Only a seated player may do that.
    NotSeated = "not_seated",
    /// The seat has someone in it, or no seat is free.
    SeatTaken = "seat_taken",
    /// That can't be done during a match.
    MatchInPlay = "match_in_play",
    /// The seat's player hasn't been away for long enough.
    NotAway = "not_away",
    /// The player has seen another seat's cards in this hand.
    SeenCards = "seen_cards",
    /// The same request has been made too often in this hand.
    AskedEnough = "asked_enough",
    /// In a daily deal or a tournament, nobody changes seats or has the AI play for them.
    FixedSeats = "fixed_seats",
    /// Only the tournament's organiser may do that.
    NotOrganiser = "not_organiser",
    /// Nobody in the tournament has this pair code.
    BadPairCode = "bad_pair_code",
    /// Two people have entered with this pair code already.
    PairFull = "pair_full",
    /// The tournament has as many entrants as it takes.
    TournamentFull = "tournament_full",
    /// The tournament has no round left to start.
    NoRoundLeft = "no_round_left",
    /// A round needs at least one entrant.
    NoEntrants = "no_entrants",
    /// The next round can't start until the one in play has finished or been closed.
    RoundInPlay = "round_in_play",
    /// Only the group's members may see that.
    NotMember = "not_member",
    /// Only the group's owner may do that.
    NotOwner = "not_owner",
    /// The group admits nobody new.
    GroupClosed = "group_closed",
    /// The group has as many members as it takes.
    GroupFull = "group_full",
    /// The player is in as many groups as one may be.
    TooManyGroups = "too_many_groups",
    /// The room has no hints.
    HintsOff = "hints_off",
    /// The room admits nobody new.
    RoomLocked = "room_locked",
    /// The room has as many connections as it takes.
    RoomFull = "room_full",
    /// The server can't read what it stored of this room.
    RoomBroken = "room_broken",
    /// The server has as many rooms or sockets open as it takes.
    ServerFull = "server_full",
    /// The room's host or the server's owner removed this player.
    Removed = "removed",
    /// That would give away a daily puzzle, or deals that others have yet to play.
    TooEarly = "too_early",
    /// A custom puzzle's tiles can't be read, or break a rule or a limit.
    BadPuzzle = "bad_puzzle",
    /// The solver has proved that a custom puzzle can't be won.
    Unsolvable = "unsolvable",
    /// The solver didn't win a custom puzzle in its time.
    Undecided = "undecided",
    /// Too many requests came too quickly.
    RateLimited = "rate_limited",
    /// The database can't be reached. Sending the same request again later is safe.
    Unavailable = "unavailable",
}

/// A refusal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema, thiserror::Error)]
#[error("{code}: {message}")]
pub struct Refusal {
    /// A stable name for the cause.
    pub code: String,
    /// What was wrong and what would be right, in English.
    pub message: String,
}

/// A message may quote what the client sent, so it is cut to a length that a person would read.
const MAX_MESSAGE_CHARS: usize = 600;

impl Refusal {
    /// A refusal with this code and message.
    pub fn new(code: Code, message: impl Into<String>) -> Refusal {
        let mut message = message.into();
        let letters: Vec<usize> = message.char_indices().map(|(place, _)| place).collect();
        if letters.len() > MAX_MESSAGE_CHARS {
            // Parsers name the valid values last, so the middle goes.
            message.replace_range(letters[100]..letters[letters.len() + 101 - MAX_MESSAGE_CHARS], "…");
        }
        Refusal { code: code.as_str().to_owned(), message }
    }

    /// Whether it has this code.
    pub fn is(&self, code: Code) -> bool {
        self.code == code.as_str()
    }
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Refusal {
        Refusal { code: illegal.code().to_owned(), message: illegal.to_string() }
    }
}

impl From<BadRecord> for Refusal {
    fn from(error: BadRecord) -> Refusal {
        Refusal::new(Code::BadRecord, error.to_string())
    }
}

impl From<BadRules> for Refusal {
    fn from(error: BadRules) -> Refusal {
        Refusal::new(Code::BadRules, error.to_string())
    }
}
