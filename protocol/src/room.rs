//! A room: its settings and the people in it.

use paizhuo_shengji::{Game, Rules, Seat, Switches};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de};
use ts_rs::TS;

use crate::{Code, Duplicate, Name, Refusal, Tryout};

pub(crate) const MAX_TURN_SECONDS: u32 = 3600;

/// A player's public id. Knowing it gives no power: only the token does.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS, JsonSchema)]
pub struct PlayerId(pub String);

/// A player, as everyone knows them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Player {
    /// Their id.
    pub id: PlayerId,
    /// Their name.
    pub name: Name,
}

/// How quickly a room deals and its AI plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pace {
    /// Like people around a table.
    #[default]
    Normal,
    /// Shorter pauses.
    Brisk,
    /// For bots: no pauses, and the deal waits for an answer after each card.
    Lockstep,
    /// A slower deal, longer to declare, and longer to look at each trick.
    Slow,
}

/// How well the built-in AI plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum AiLevel {
    /// Plays like a beginner.
    Easy,
    /// Counts cards and plays by rules of thumb.
    Normal,
    /// Tries its plays on many likely deals.
    #[default]
    Hard,
}

/// What plays a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PlayerKind {
    /// A person.
    Human,
    /// An outside program.
    Bot,
    /// The built-in AI.
    Ai,
}

/// Someone in a seat, or watching.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Occupant {
    /// Their id. An AI has one too, which the host can `remove`.
    pub player: PlayerId,
    /// Their name.
    pub name: Name,
    /// A person, a bot or the AI.
    pub kind: PlayerKind,
    /// Whether they have a socket open. The AI always has.
    pub connected: bool,
    /// Whether the AI is playing for them (托管).
    pub auto: bool,
    /// How well it plays, for the AI.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub level: Option<AiLevel>,
    /// While they are away: the time until another player may switch `auto` on for them, or the host give their
    /// seat away.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub cover_in_ms: Option<u32>,
    /// For a spectator: the seat that the host gave away while they were absent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub lost_seat: Option<Seat>,
}

/// Who played the hand or the match that has just finished, and by which rules. Later changes of seats and settings
/// leave it as it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Lineup {
    /// The game.
    pub game: Game,
    /// Every switch.
    pub rules: Rules,
    /// Who had each seat.
    pub seats: Vec<Occupant>,
    /// Whether the host called the match off.
    pub called_off: bool,
}

/// A spectator who takes turns with a seated person, or has asked to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Turns {
    /// Who has the seat now.
    pub seated: PlayerId,
    /// Who gets it for the next hand, if they are connected when that is dealt. The two then change places here.
    pub waiting: PlayerId,
    /// Whether the seated person has agreed. Until then it is only a request.
    pub agreed: bool,
}

/// A spectator who looks over a seated person's shoulder, or has asked to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Watch {
    /// The spectator.
    pub watcher: PlayerId,
    /// Whose cards they see.
    pub seated: PlayerId,
    /// That person's seat.
    pub seat: Seat,
    /// Whether the seated person has agreed. Until then it is only a request, and shows no card.
    pub agreed: bool,
}

/// All that the host has chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Settings {
    /// The game that `rules` started from.
    pub game: Game,
    /// Every switch.
    pub rules: Rules,
    /// How quickly the room deals and the AI plays.
    pub pace: Pace,
    /// The time for each answer; 0 for no clock.
    pub turn_seconds: u32,
    /// Whether `hint` is answered, and `auto` plays more than defaults.
    pub hints: bool,
    /// How well the AI plays in a seat that it is given, unless `add_ai` names a level.
    pub ai_level: AiLevel,
    /// Whether newcomers are turned away.
    pub locked: bool,
    /// Whether a player may ask to take back a play (悔牌).
    #[serde(default)]
    pub take_backs: bool,
    /// Whether the room is on the server's list while a newcomer could take a seat.
    #[serde(default)]
    pub listed: bool,
}

impl Settings {
    /// The settings of a new room of `game`.
    pub fn of(game: Game) -> Settings {
        let (rules, pace, ai_level) = (Rules::of(game), Pace::default(), AiLevel::default());
        Settings {
            game,
            rules,
            pace,
            turn_seconds: 0,
            hints: true,
            ai_level,
            locked: false,
            take_backs: false,
            listed: false,
        }
    }

    /// These settings after `change`.
    pub fn with(&self, change: &Configure) -> Result<Settings, Refusal> {
        let base = change.game.map_or_else(|| self.rules.clone(), Rules::of);
        let turn_seconds = change.turn_seconds.unwrap_or(self.turn_seconds);
        if turn_seconds > MAX_TURN_SECONDS {
            let message = format!("turn_seconds is at most {MAX_TURN_SECONDS}, or 0 for no clock");
            return Err(Refusal::new(Code::BadMessage, message));
        }
        Ok(Settings {
            game: change.game.unwrap_or(self.game),
            rules: base.with(&change.rules.clone().unwrap_or_default())?,
            pace: change.pace.unwrap_or(self.pace),
            turn_seconds,
            hints: change.hints.unwrap_or(self.hints),
            ai_level: change.ai_level.unwrap_or(self.ai_level),
            locked: change.locked.unwrap_or(self.locked),
            take_backs: change.take_backs.unwrap_or(self.take_backs),
            listed: change.listed.unwrap_or(self.listed),
        })
    }
}

/// Settings to change. Those left out stay as they are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(optional_fields)]
pub struct Configure {
    /// Naming a game puts every switch back to its preset, before `rules` applies.
    pub game: Option<Game>,
    /// The switches to change.
    #[serde(default, deserialize_with = "switches")]
    #[ts(as = "Option<Switches>", optional)]
    pub rules: Option<Switches>,
    /// How quickly the room deals and the AI plays.
    pub pace: Option<Pace>,
    /// The time for each answer; 0 for no clock.
    #[schemars(range(max = MAX_TURN_SECONDS))]
    pub turn_seconds: Option<u32>,
    /// Whether `hint` is answered, and `auto` plays more than defaults.
    pub hints: Option<bool>,
    /// How well the AI plays, in the seats that it has too.
    pub ai_level: Option<AiLevel>,
    /// Whether newcomers are turned away.
    pub locked: Option<bool>,
    /// Whether a player may ask to take back a play (悔牌).
    pub take_backs: Option<bool>,
    /// Whether the room is on the server's list while a newcomer could take a seat.
    pub listed: Option<bool>,
}

/// Refuses a switch beside the settings, where it would be ignored like any unknown field.
pub(crate) fn check_switches_are_in_rules(settings: &serde_json::Value) -> Result<(), String> {
    let switches = serde_json::to_value(Rules::of(Game::Classic)).unwrap_or_default();
    let mut names = switches.as_object().into_iter().flat_map(|switches| switches.keys());
    match names.find(|name| settings.get(name).is_some()) {
        Some(name) => Err(format!(r#"{name} is a switch, so put it in rules: {{"rules": {{"{name}": …}}}}"#)),
        None => Ok(()),
    }
}

/// Reads switches so that an error names the one at fault, which a tagged enum would lose.
fn switches<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Switches>, D::Error> {
    serde_path_to_error::deserialize(deserializer).map_err(|error| de::Error::custom(format!("in rules, {error}")))
}

/// A room as everyone in it sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct RoomInfo {
    /// What the host has chosen.
    #[serde(flatten)]
    pub settings: Settings,
    /// The host.
    pub host: Option<PlayerId>,
    /// While `host` only stands in: the host who gets the role back on returning.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub absent_host: Option<PlayerId>,
    /// Who has each seat.
    pub seats: Vec<Option<Occupant>>,
    /// Who is connected without a seat.
    pub spectators: Vec<Occupant>,
    /// Whether play has stopped because moves can't be saved. It goes on by itself when they can.
    pub paused: bool,
    /// Whether the room was left for long, so that no card is dealt and no clock runs until each absent
    /// player is back or on `auto`.
    pub on_hold: bool,
    /// The spectators who are asking the host for a seat.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<PlayerId>>", optional)]
    pub seat_requests: Vec<PlayerId>,
    /// Who takes turns in a seat, or has asked to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Turns>>", optional)]
    pub turns: Vec<Turns>,
    /// Who looks over a player's shoulder, or has asked to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Watch>>", optional)]
    pub watches: Vec<Watch>,
    /// The seated player who is asking the host for the slow pace.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub slow_request: Option<PlayerId>,
    /// The id of the match in play, or of the one that finished last, under which its score sheet is served.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub match_id: Option<String>,
    /// While the phase is `scored` or `finished`: who played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub lineup: Option<Lineup>,
    /// The players who have just deleted their data. A client takes their names off the chat that it holds.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<PlayerId>>", optional)]
    pub deleted: Vec<PlayerId>,
    /// If the room plays a recorded hand on from some moment: which, and how that hand ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub tryout: Option<Tryout>,
    /// If the room plays a daily deal or a round of a tournament: which, and its results so far.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub duplicate: Option<Duplicate>,
}
