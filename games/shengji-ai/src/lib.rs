//! Computer players for Shengji. They see only what their seat sees.
//!
//! [`choose`] keeps no state: it reads the hand's events into a record of what the table has seen, adds the
//! seat's own cards, and takes the candidate that is worth most.

mod appraise;
mod assets;
mod bury;
mod declare;
mod follow;
mod knowledge;
mod lead;
mod manners;
mod outlook;
mod picker;
mod record;
mod terms;
mod weigh;

use paizhuo_shengji::{Ask, Card, Cards, Event, Order, Prompt, Rules, View};

use crate::{knowledge::Knowledge, record::Record};

/// How well the AI plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Counts cards, and weighs each play's chance of the trick against the cards that it spends.
    Normal,
}

/// All that a seat knows when it is asked.
#[derive(Clone, Copy, Debug)]
pub struct Situation<'a> {
    /// The rules of the match.
    pub rules: &'a Rules,
    /// The seat's view.
    pub view: &'a View,
    /// What the seat has been told since the hand started.
    pub events: &'a [Event],
    /// What it is asked.
    pub prompt: &'a Prompt,
}

/// A legal answer to the prompt. The same situation and `seed` give the same answer.
///
/// Legality rests on the view and the prompt alone, so missing events only make the answer weaker.
pub fn choose(level: Level, situation: &Situation, _seed: u64) -> Vec<Card> {
    let answer = match level {
        Level::Normal => normal(situation),
    };
    answer.unwrap_or_else(|| situation.prompt.default.clone())
}

fn normal(&Situation { rules, view, events, prompt }: &Situation) -> Option<Vec<Card>> {
    let seat = view.seat?;
    let hand = Cards::from(view.hand.as_slice());
    if prompt.ask == Ask::Declare {
        return declare::choose(rules, view, seat, hand, &prompt.options).cloned();
    }
    let order = Order::new(view.trump?, view.level);
    let cards = match prompt.ask {
        Ask::Bury => bury::choose(rules, &order, hand)?,
        Ask::Play => {
            let record = Record::read(rules, order, view, events)?;
            let buried = view.kitty.as_deref().map(Cards::from);
            play(&Knowledge::new(&record, seat, hand, buried))?
        }
        _ => return None,
    };
    Some(order.sorted(cards))
}

/// The heuristic's lead or follow. It doesn't allocate.
fn play(knowledge: &Knowledge) -> Option<Cards> {
    match &knowledge.record.trick {
        None => lead::choose(knowledge),
        Some(trick) => follow::choose(knowledge, trick),
    }
}
