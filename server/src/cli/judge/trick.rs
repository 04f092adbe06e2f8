//! The `trick` question: what stands of the lead, whether each play is legal, and who is ahead.

use paizhuo_protocol::Refusal;
use paizhuo_shengji::{
    CardList, CardSet, Illegal, Order, PerSeat, Rank, Rules, Seat, Trump,
    play::{Duty, Trick},
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::question::{bad, hands, level};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    trump: Trump,
    level: Option<Rank>,
    hands: Vec<CardList>,
    plays: Vec<CardList>,
}

pub fn answer(rules: &Rules, question: Question) -> Result<Value, Refusal> {
    let seats = rules.ring().size();
    if !(1..=seats).contains(&question.plays.len()) {
        return Err(bad(format!("plays: a trick has 1 to {seats} plays, from seat 0 on")));
    }
    let order = rules.order(question.trump, level(rules, question.level)?);
    let verdict = play(rules, order, hands(rules, &question.hands)?, &question.plays);
    Ok(verdict.unwrap_or_else(|(seat, illegal)| json!({ "illegal": { "seat": seat, "code": illegal.code() } })))
}

fn play(rules: &Rules, order: Order, hands: PerSeat<CardSet>, plays: &[CardList]) -> Result<Value, (Seat, Illegal)> {
    let leader = Seat::FIRST;
    let lead = hands[leader].check_lead(&order, rules, &plays[0].0).map_err(|illegal| (leader, illegal))?;
    let led = lead.settle_lead(&order, rules, &hands.as_slice()[1..]);
    let mut trick: Trick = Trick::led(rules.ring(), order, rules.ruff, leader, led.cards);
    for (seat, cards) in rules.ring().seats().zip(plays).skip(1) {
        let duty = Duty::under(rules, &trick, hands[seat]);
        let play = duty.check(hands[seat], &cards.0).map_err(|illegal| (seat, illegal))?;
        trick.check_work(play).map_err(|illegal| (seat, illegal))?;
        trick.add(play);
    }
    let lead = led.cards.sorted(&order);
    Ok(json!({ "lead": lead, "penalty": led.penalty, "winner": trick.winner(), "points": trick.points() }))
}
