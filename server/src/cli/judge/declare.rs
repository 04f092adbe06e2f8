//! The `declare` question: which of a deal's declarations stands.

use paizhuo_protocol::Refusal;
use paizhuo_shengji::{CardList, Declaration, Rank, Rules, Seat, Teams};
use serde::Deserialize;
use serde_json::{Value, json};

use super::question::{self, hands};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    level: Rank,
    hands: Vec<CardList>,
    declarations: Vec<Shown>,
}

/// A declaration, or with no cards a pass.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a seat and its cards")]
struct Shown {
    seat: Seat,
    cards: CardList,
}

pub fn answer(rules: &Rules, question: Question) -> Result<Value, Refusal> {
    if rules.teams == Teams::Solo {
        return Err(question::bad("ask: nobody declares in sandaha, where the lowest bidder names trumps"));
    }
    let hands = hands(rules, &question.hands)?;
    let mut current = None;
    for Shown { seat, cards } in question.declarations.into_iter().filter(|shown| !shown.cards.0.is_empty()) {
        let seat = question::seat(rules, "declarations", seat)?;
        match Declaration::show(rules, question.level, current.as_ref(), seat, hands[seat], &cards.0) {
            Ok(declaration) => current = Some(declaration),
            Err(illegal) => return Ok(json!({ "illegal": { "seat": seat, "code": illegal.code() } })),
        }
    }
    Ok(match current {
        Some(shown) => json!({ "trump": shown.trump(), "declarer": shown.seat, "cards": shown.cards }),
        None => json!({ "trump": null, "declarer": null, "cards": [] }),
    })
}
