//! The `score` question: what the end of a hand does to the match.

use std::num::NonZeroU32;

use paizhuo_protocol::Refusal;
use paizhuo_shengji::{
    CardList, CardSet, Ending, PerSeat, Rank, Rules, Seat, Settlement, Sides, SoloScore, Teams, Trump,
};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::question::{bad, cards, level, seat};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    trump: Trump,
    /// In `sandaha`, `bid` takes its place.
    levels: Option<Vec<Rank>>,
    bid: Option<i32>,
    surrendered: Option<bool>,
    banker: Seat,
    /// The banker's side at the end.
    bankers: Option<Vec<Seat>>,
    points: i32,
    kitty: CardList,
    last_winner: Seat,
    last_lead: CardList,
    /// The winner's cards in the last trick.
    last_play: Option<CardList>,
    hand_no: Option<NonZeroU32>,
}

/// A hand of `sandaha` that was given up. Any other field is ignored.
#[derive(Deserialize)]
pub struct Surrender {
    banker: Seat,
    bid: i32,
}

pub fn is_surrender(rules: &Rules, fields: &Map<String, Value>) -> bool {
    rules.teams == Teams::Solo && fields.get("surrendered") == Some(&Value::Bool(true))
}

pub fn surrender(rules: &Rules, question: Surrender) -> Result<Value, Refusal> {
    let banker = seat(rules, "banker", question.banker)?;
    Ok(gains(0, SoloScore::surrendered(rules, banker, bid(rules, Some(question.bid))?)))
}

pub fn answer(rules: &Rules, question: Question) -> Result<Value, Refusal> {
    let banker = seat(rules, "banker", question.banker)?;
    let sides = sides(rules, banker, question.bankers.clone())?;
    if rules.teams == Teams::Solo {
        if question.levels.is_some() {
            return Err(bad("levels: sandaha has none; give bid"));
        }
        let bid = bid(rules, question.bid)?;
        let (total, _) = last_trick(rules, &question, sides, level(rules, None)?)?;
        return Ok(gains(total, SoloScore::of(rules, banker, bid, total)));
    }
    if question.bid.is_some() || question.surrendered.is_some() {
        return Err(bad("bid and surrendered are for sandaha; give levels"));
    }
    let levels = levels(rules, question.levels.clone())?;
    let (total, attackers_play) = last_trick(rules, &question, sides, levels[banker])?;
    let mut score = Settlement::of(rules, &levels, sides, total);
    if let Some(play) = attackers_play {
        score.hook(rules, sides, levels[banker], play);
    }
    Ok(json!({
        "total": total,
        "held": score.held,
        "levels": score.levels,
        "next_banker": score.next_banker,
        "match_over": score.winners(rules, question.hand_no.map_or(1, u32::from)).is_some(),
    }))
}

/// The attackers' total, and the play with which they won the last trick, if they did.
fn last_trick(
    rules: &Rules,
    question: &Question,
    sides: Sides,
    level: Rank,
) -> Result<(i32, Option<CardSet>), Refusal> {
    let order = rules.order(question.trump, level);
    let lead = cards(rules, "last_lead", &question.last_lead)?.check_lead(&order, rules, &question.last_lead.0);
    let lead = lead.map_err(|illegal| bad(format!("last_lead: {illegal}")))?;
    let play = cards(rules, "last_play", question.last_play.as_ref().unwrap_or(&question.last_lead))?;
    if play.len() != lead.len() {
        return Err(bad("last_play: give as many cards as last_lead has"));
    }
    let attackers_play = sides.attacks(seat(rules, "last_winner", question.last_winner)?).then_some(play);
    let ending = Ending {
        points: question.points,
        kitty_points: cards(rules, "kitty", &question.kitty)?.points(),
        kitty_won_with: attackers_play.filter(|&play| rules.gives_kitty(&order, play)).map(|_| lead.shape(&order)),
    };
    Ok((ending.total(rules), attackers_play))
}

fn gains(total: i32, score: SoloScore) -> Value {
    json!({ "total": total, "held": score.outcome.is_held(), "gains": score.gains })
}

fn bid(rules: &Rules, given: Option<i32>) -> Result<i32, Refusal> {
    rules.bids().find(|&bid| Some(bid) == given).ok_or_else(|| bad("bid: give a multiple of 5, from 5 to 80"))
}

fn levels(rules: &Rules, given: Option<Vec<Rank>>) -> Result<PerSeat<Rank>, Refusal> {
    let ring = rules.ring();
    let levels = PerSeat::from_list(ring, given.ok_or_else(|| bad("missing field `levels`"))?);
    levels.filter(|levels| rules.partners_agree(levels)).ok_or_else(|| {
        bad(format!("levels: give one rank for each of the {} seats; fixed partners have the same", ring.size()))
    })
}

fn sides(rules: &Rules, banker: Seat, named: Option<Vec<Seat>>) -> Result<Sides, Refusal> {
    let first = rules.sides(banker);
    let Some(mut named) = named else {
        let missing = || bad("bankers: in friends, list the seats of the banker's side at the end");
        return (rules.teams != Teams::Friends).then_some(first).ok_or_else(missing);
    };
    named.sort_unstable();
    let sides = named.iter().copied().fold(first, Sides::with);
    let is_whole = sides.bankers() == named;
    match rules.teams {
        Teams::Fixed | Teams::Solo if !is_whole || sides != first => {
            Err(bad(format!("bankers: the fixed team is {}", json!(first.bankers()))))
        }
        Teams::Friends if !is_whole || named.len() > 1 + rules.friends() => {
            Err(bad(format!("bankers: list the banker and at most {} other seat(s), each once", rules.friends())))
        }
        _ => Ok(sides),
    }
}
