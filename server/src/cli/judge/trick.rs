//! The `trick` question: what stands of the lead, whether each play is legal, and who is ahead.

use paizhuo_protocol::Refusal;
use paizhuo_shengji::{BySeat, CardList, Cards, Duty, Illegal, Order, Rank, Rules, Seat, Trick, Trump};
use serde::Deserialize;
use serde_json::{Value, json};

use super::question::{bad, hands};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    trump: Trump,
    level: Rank,
    hands: Vec<CardList>,
    plays: Vec<CardList>,
}

pub fn answer(rules: &Rules, question: Question) -> Result<Value, Refusal> {
    if !(1..=Seat::all().count()).contains(&question.plays.len()) {
        return Err(bad("plays: a trick has 1 to 4 plays, from seat 0 on"));
    }
    let order = Order::new(question.trump, question.level);
    let verdict = play(rules, order, hands(rules, &question.hands)?, &question.plays);
    Ok(verdict.unwrap_or_else(|(seat, illegal)| json!({ "illegal": { "seat": seat, "code": illegal.code() } })))
}

fn play(rules: &Rules, order: Order, hands: BySeat<Cards>, plays: &[CardList]) -> Result<Value, (Seat, Illegal)> {
    let leader = Seat::EAST;
    let lead = order.check_lead(rules, hands[leader], &plays[0].0).map_err(|illegal| (leader, illegal))?;
    let led = order.settle_lead(rules, lead, &hands.as_slice()[1..]);
    let mut trick = Trick::new(order, rules.ruff, leader, led.cards);
    for (seat, cards) in Seat::all().zip(plays).skip(1) {
        let duty = Duty::of(&trick, rules.follow, hands[seat]);
        trick.add(duty.check(hands[seat], &cards.0).map_err(|illegal| (seat, illegal))?);
    }
    let lead = order.sorted(led.cards);
    Ok(json!({ "lead": lead, "penalty": led.penalty, "winner": trick.winner(), "points": trick.points() }))
}
