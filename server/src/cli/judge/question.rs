//! What all questions have in common.

use paizhuo_protocol::{Code, Refusal};
use paizhuo_shengji::{CardList, CardSet, Game, PerSeat, Rank, Rules, Seat, StartLevel, Switches, Teams};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Map, Value};

/// The fields that any question may have. `name` and `expect` are ignored, so that a test case can be asked as it is.
const COMMON: [&str; 5] = ["ask", "game", "rules", "name", "expect"];

#[derive(Deserialize)]
struct Common {
    ask: Value,
    game: Game,
    rules: Option<Switches>,
}

pub fn bad(message: impl Into<String>) -> Refusal {
    Refusal::new(Code::BadMessage, message)
}

/// Splits a line into what it asks, its rules, and the fields of that kind of question.
pub fn open(line: &str) -> Result<(Value, Rules, Map<String, Value>), Refusal> {
    let fields: Map<String, Value> = serde_json::from_str(line)
        .map_err(|error| bad(format!("a question is one JSON object on one line, in UTF-8: {error}")))?;
    let (common, own) = fields.into_iter().partition(|(name, _)| COMMON.contains(&name.as_str()));
    let Common { ask, game, rules } = read(common)?;
    Ok((ask, Rules::of(game).with(&rules.unwrap_or_default())?, own))
}

/// Reads `fields` so that an error names the one at fault.
pub fn read<T: DeserializeOwned>(fields: Map<String, Value>) -> Result<T, Refusal> {
    serde_path_to_error::deserialize(Value::Object(fields)).map_err(|error| bad(error.to_string()))
}

/// The level of the hand. It can be left out in `sandaha`, where it never changes.
pub fn level(rules: &Rules, given: Option<Rank>) -> Result<Rank, Refusal> {
    match (rules.teams, &rules.start_level) {
        (Teams::Solo, &StartLevel::All(only)) if given.is_none_or(|level| level == only) => Ok(only),
        (Teams::Solo, _) => Err(bad("level: sandaha is always played at 7")),
        _ => given.ok_or_else(|| bad("missing field `level`")),
    }
}

/// The cards of `field`, which can't have more copies of one than the pack has.
pub fn cards(rules: &Rules, field: &str, list: &CardList) -> Result<CardSet, Refusal> {
    let pack: CardSet = rules.pack();
    list.0.iter().try_fold(CardSet::EMPTY, |cards, &card| match pack.count(card) {
        copies if cards.count(card) < copies => Ok(cards + card.into()),
        0 => Err(bad(format!("{field}: this game's pack has no {card}"))),
        copies => Err(bad(format!("{field}: too many of {card}, since this game has {copies} of each card"))),
    })
}

/// Each seat's hand. Those left off the end are empty, and different seats may hold the same card.
pub fn hands(rules: &Rules, lists: &[CardList]) -> Result<PerSeat<CardSet>, Refusal> {
    let ring = rules.ring();
    let mut hands = PerSeat::new(ring);
    for (index, list) in lists.iter().enumerate() {
        let too_many = || bad(format!("hands: there are {0} seats, so {0} hands at most", ring.size()));
        let seat = ring.seat(index).ok_or_else(too_many)?;
        hands[seat] = cards(rules, &format!("hands[{seat}]"), list)?;
    }
    Ok(hands)
}

/// The seat of `field`, which this game's table must have.
pub fn seat(rules: &Rules, field: &str, seat: Seat) -> Result<Seat, Refusal> {
    let last = rules.ring().size() - 1;
    rules
        .ring()
        .seat(seat.index())
        .ok_or_else(|| bad(format!("{field}: there is no seat {seat}: this table has 0 to {last}")))
}
