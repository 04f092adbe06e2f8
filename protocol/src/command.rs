//! What a client sends on a room's socket.

use paizhuo_shengji::{CardList, Seat, Trump};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::value::MapDeserializer};
use serde_json::Value;
use ts_rs::TS;

use crate::{AiLevel, Code, Configure, Phrase, PlayerId, Refusal, room::check_switches_are_in_rules};

/// The most bytes in a command's `id`.
pub const MAX_ID_BYTES: usize = 64;

/// The first message on a socket.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(optional_fields)]
pub struct Hello {
    /// The secret of a known player.
    pub token: Option<String>,
    /// Without a token, the name of a new guest.
    pub name: Option<String>,
    /// Whether a program is playing.
    pub bot: Option<bool>,
    /// The last `seq` seen, to be told what happened since.
    pub since: Option<u32>,
}

impl std::fmt::Debug for Hello {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Hello").field("bot", &self.bot).field("since", &self.since).finish_non_exhaustive()
    }
}

/// A command. An answer to a prompt may name the prompt's `turn`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is described with its variant")]
pub enum Command {
    /// Opens the conversation.
    Hello(Hello),
    /// Takes `seat`, or the first free one, when no match is in play.
    Sit {
        #[ts(optional)]
        seat: Option<Seat>,
    },
    /// Leaves the seat; in a match, to the AI.
    Stand,
    /// Shows `cards` to name trumps, or passes with none.
    Declare {
        #[serde(default)]
        cards: CardList,
        #[ts(optional)]
        turn: Option<u32>,
    },
    /// Bids `points`, the total that the attackers will need, or passes without them.
    Bid {
        #[ts(optional)]
        points: Option<i32>,
        #[ts(optional)]
        turn: Option<u32>,
    },
    /// Names the trump suit; without `trump`, the prompt's.
    NameTrump {
        #[ts(optional)]
        trump: Option<Trump>,
        #[ts(optional)]
        turn: Option<u32>,
    },
    /// Gives the hand up, in place of naming trumps.
    Surrender {
        #[ts(optional)]
        turn: Option<u32>,
    },
    /// Puts `cards` in the kitty.
    Bury {
        cards: CardList,
        #[ts(optional)]
        turn: Option<u32>,
    },
    /// Calls a card for each friend. `nth` says which copy of each, from 1. Without it, a card's first mention is its
    /// first copy, and so on.
    Call {
        cards: CardList,
        #[ts(optional)]
        nth: Option<Vec<u8>>,
        #[ts(optional)]
        turn: Option<u32>,
    },
    /// Leads or follows with `cards`.
    Play {
        cards: CardList,
        #[ts(optional)]
        turn: Option<u32>,
    },
    /// Agrees to go on to the next hand.
    Ready {
        #[ts(optional)]
        turn: Option<u32>,
    },
    /// Answers the prompt with its default. `fault` says why a bot has no answer of its own: the arena counts
    /// that as a foul, and a room ignores it.
    Default {
        #[ts(optional)]
        fault: Option<String>,
        #[ts(optional)]
        turn: Option<u32>,
    },
    /// Asks whether `cards` would be a legal answer. It is never a foul.
    Check { cards: CardList },
    /// Asks what the AI would answer.
    Hint,
    /// Asks to take back the sender's latest play, and all later ones.
    TakeBack,
    /// Agrees to the take-back that another player has asked for, or declines.
    AnswerTakeBack { agree: bool },
    /// Lets the AI play the sender's seat, or `seat` if its player is away.
    Auto {
        on: bool,
        #[ts(optional)]
        seat: Option<Seat>,
    },
    /// Says `text` to the room.
    Chat { text: String },
    /// Says a quick `phrase` to the room.
    Say { phrase: Phrase },
    /// Reminds the player in `seat` that the table is waiting. It does nothing if it isn't, or if they were nudged
    /// in the last 10 s.
    Nudge { seat: Seat },
    /// A spectator asks the host for a seat, or stops asking.
    RequestSeat { on: bool },
    /// A spectator asks the person in `seat` to take turns with them, a hand each. Without `seat`, the sender
    /// withdraws the request or stops taking turns, and whoever has the seat keeps it.
    TakeTurns {
        #[ts(optional)]
        seat: Option<Seat>,
    },
    /// A seated person agrees to take turns with `player`, who has asked, or declines.
    AnswerTurns { player: PlayerId, agree: bool },
    /// A spectator asks to see the cards of the person in `seat`. Without `seat`, a spectator stops watching or asking,
    /// and a seated person stops everyone who watches them.
    Watch {
        #[ts(optional)]
        seat: Option<Seat>,
    },
    /// A seated person lets `player`, who has asked, see their cards. Otherwise they decline, or stop showing them.
    AnswerWatch { player: PlayerId, agree: bool },
    /// A seated player asks the host for the slow pace.
    RequestSlowPace,
    /// Exchanges whoever has two seats, when no match is in play. Anyone but the host may only exchange their own
    /// with the AI's or a free one.
    SwapSeats { seats: [Seat; 2] },
    /// Asks for an `ack`.
    Ping,
    /// The host starts a match, with the AI in any empty seat.
    Start,
    /// The host puts the AI in `seat`, or in the first free one, at `level` or else the room's.
    AddAi {
        #[ts(optional)]
        seat: Option<Seat>,
        #[ts(optional)]
        level: Option<AiLevel>,
    },
    /// The host draws new seats for everyone, when no match is in play.
    ShuffleSeats,
    /// The host changes settings.
    Configure(Configure),
    /// The host puts `player` in `seat`, which is free, the AI's, or that of someone who has been away for 20 s.
    Give { seat: Seat, player: PlayerId },
    /// The host hands the role to `player`, who is connected, for good. A stand-in hands on only the standing in.
    GiveHost { player: PlayerId },
    /// The host calls off the match in play, which nobody wins. It does nothing if there is none.
    EndMatch,
    /// The host turns down the request of `player` for a seat.
    DeclineSeat { player: PlayerId },
    /// The host turns down the request for the slow pace.
    DeclineSlowPace,
    /// The host sends `player` away for good, or takes the AI out of a seat.
    Remove { player: PlayerId },
}

/// A command with the `id` that its answer will carry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
pub struct Request {
    /// Any string of up to 64 bytes. A command that is sent again under the same id has no second effect.
    #[ts(optional)]
    #[schemars(length(max = MAX_ID_BYTES))]
    pub id: Option<String>,
    /// The command.
    #[serde(flatten)]
    pub command: Command,
}

/// A frame that is not a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadRequest {
    /// The frame's `id`, if that much could be read.
    pub id: Option<String>,
    /// What is wrong with it.
    pub refusal: Refusal,
}

impl BadRequest {
    /// A frame that isn't text.
    pub fn binary_frame() -> BadRequest {
        BadRequest { id: None, refusal: Refusal::new(Code::BadMessage, "send JSON in a text frame, not a binary one") }
    }
}

impl Request {
    /// Reads one text frame.
    pub fn parse(frame: &str) -> Result<Request, BadRequest> {
        let bad = |id, message: String| BadRequest { id, refusal: Refusal::new(Code::BadMessage, message) };
        let value: Value =
            serde_json::from_str(frame).map_err(|error| bad(None, format!("this is not JSON: {error}")))?;
        let id = match value.get("id") {
            None | Some(Value::Null) => None,
            Some(Value::String(id)) if id.len() <= MAX_ID_BYTES => Some(id.clone()),
            Some(_) => return Err(bad(None, format!("id is a string of at most {MAX_ID_BYTES} bytes"))),
        };
        let Some(kind) = value.get("type").and_then(Value::as_str) else {
            return Err(bad(id, r#"send a JSON object with a type, such as {"type": "ping"}"#.to_owned()));
        };
        if kind == "configure" {
            check_switches_are_in_rules(&value).map_err(|message| bad(id.clone(), message))?;
        }
        match Command::deserialize(&value) {
            Ok(command) => Ok(Request { id, command }),
            Err(error) => {
                let field = field_at_fault(&value, &error).map(|field| format!("{field}: ")).unwrap_or_default();
                Err(bad(id, format!("can't read {kind:?}: {field}{error}")))
            }
        }
    }
}

/// Serde keeps no path inside a tagged enum, so this looks for the field without which `error` doesn't come.
fn field_at_fault<'a>(command: &'a Value, error: &serde_json::Error) -> Option<&'a String> {
    const MOST_TRIED: usize = 10;
    let fields = command.as_object().filter(|_| !error.to_string().starts_with("missing field"))?;
    fields.keys().filter(|name| *name != "type").take(MOST_TRIED).find(|&name| {
        let others = fields.iter().filter(|(other, _)| *other != name).map(|(key, value)| (key.as_str(), value));
        Command::deserialize(MapDeserializer::new(others))
            .err()
            .is_none_or(|left| left.to_string() != error.to_string())
    })
}
