//! The `score` question: what the end of a hand does to the match.

use std::num::NonZeroU32;

use paizhuo_protocol::Refusal;
use paizhuo_shengji::{CardList, Ending, Order, PerSeat, Rank, Rules, Seat, Settlement, Sides, Teams, Trump};
use serde::Deserialize;
use serde_json::{Value, json};

use super::question::{bad, cards, seat};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    trump: Trump,
    levels: Vec<Rank>,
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

pub fn answer(rules: &Rules, question: Question) -> Result<Value, Refusal> {
    let ring = rules.ring();
    let banker = seat(rules, "banker", question.banker)?;
    let last_winner = seat(rules, "last_winner", question.last_winner)?;
    let sides = sides(rules, banker, question.bankers)?;
    let bad_levels =
        || bad(format!("levels: give one rank for each of the {} seats; fixed partners have the same", ring.size()));
    let levels = PerSeat::from_list(ring, question.levels)
        .filter(|levels| rules.partners_agree(levels))
        .ok_or_else(bad_levels)?;
    let order = Order::new(question.trump, levels[banker]);
    let lead = cards(rules, "last_lead", &question.last_lead)?.check_lead(&order, rules, &question.last_lead.0);
    let lead = lead.map_err(|illegal| bad(format!("last_lead: {illegal}")))?;
    if let Some(play) = &question.last_play
        && cards(rules, "last_play", play)?.len() != lead.len()
    {
        return Err(bad("last_play: give as many cards as last_lead has"));
    }
    let ending = Ending {
        points: question.points,
        kitty_points: cards(rules, "kitty", &question.kitty)?.points(),
        kitty_won_with: sides.attacks(last_winner).then(|| lead.shape(&order)),
    };
    let total = ending.total(rules);
    let score = Settlement::of(rules, &levels, sides, total);
    Ok(json!({
        "total": total,
        "held": score.held,
        "levels": score.levels,
        "next_banker": score.next_banker,
        "match_over": score.winners(rules, question.hand_no.map_or(1, u32::from)).is_some(),
    }))
}

fn sides(rules: &Rules, banker: Seat, named: Option<Vec<Seat>>) -> Result<Sides, Refusal> {
    let first = rules.sides(banker);
    let Some(mut named) = named else {
        let missing = || bad("bankers: in friends, list the seats of the banker's side at the end");
        return (rules.teams == Teams::Fixed).then_some(first).ok_or_else(missing);
    };
    named.sort_unstable();
    let sides = named.iter().copied().fold(first, Sides::with);
    let is_whole = sides.bankers() == named;
    match rules.teams {
        Teams::Fixed if !is_whole || sides != first => {
            Err(bad(format!("bankers: the fixed team is {}", json!(first.bankers()))))
        }
        Teams::Friends if !is_whole || named.len() > 1 + rules.friends() => {
            Err(bad(format!("bankers: list the banker and at most {} other seat(s), each once", rules.friends())))
        }
        _ => Ok(sides),
    }
}
