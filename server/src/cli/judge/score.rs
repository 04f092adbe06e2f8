//! The `score` question: what the end of a hand does to the match.

use std::num::NonZeroU32;

use paizhuo_protocol::Refusal;
use paizhuo_shengji::{BySeat, CardList, Ending, Order, Rank, Rules, Score, Seat, Shape, Trump};
use serde::Deserialize;
use serde_json::{Value, json};

use super::question::{bad, cards};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    trump: Trump,
    levels: Vec<Rank>,
    banker: Seat,
    points: i32,
    kitty: CardList,
    last_winner: Seat,
    last_lead: CardList,
    hand_no: Option<NonZeroU32>,
}

pub fn answer(rules: &Rules, question: Question) -> Result<Value, Refusal> {
    let Question { banker, points, .. } = question;
    let levels = match question.levels[..] {
        [east, north, west, south] if (east, north) == (west, south) => {
            BySeat::from_fn(|seat| question.levels[seat.index()])
        }
        _ => return Err(bad("levels: give one rank for each of the 4 seats, the same for partners")),
    };
    let order = Order::new(question.trump, levels[banker]);
    let lead = order.check_lead(rules, cards(rules, "last_lead", &question.last_lead)?, &question.last_lead.0);
    let lead = lead.map_err(|illegal| bad(format!("last_lead: {illegal}")))?;
    let ending = Ending {
        points,
        kitty_points: cards(rules, "kitty", &question.kitty)?.points(),
        kitty_won_with: (!question.last_winner.sides_with(banker)).then(|| Shape::of(&order, lead)),
    };
    let total = ending.total(rules);
    let score = Score::of(rules, levels, banker, total);
    Ok(json!({
        "total": total,
        "held": score.held,
        "levels": score.levels,
        "next_banker": score.next_banker,
        "match_over": score.winners(rules, question.hand_no.map_or(1, u32::from)).is_some(),
    }))
}
