//! Comparing a player's bury or play with the AI's choice.

use paizhuo_shengji::{Ask, Card, Cards, Decision, Rules};

use crate::{Level, Situation, choose, hard::Search, knowledge::Knowledge, public::PublicState};

/// The least gain worth advice, with one deck and with two. Less is within the error of the value network.
const LEAST_POINTS: [f32; 2] = [3.0, 4.0];
/// The gain must also be at least this many standard errors.
const LEAST_ERRORS: f32 = 3.0;

/// A choice that is clearly better than the one that was made.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// What [`Level::Hard`] chooses.
    pub cards: Vec<Card>,
    /// What it gains the seat's side, on average over deals that agree with all that the seat had seen.
    pub points: f32,
}

/// Advice on `decision`, or none if it was as good as the AI's to within noise. The same decision gets the same advice.
///
/// There is never any at a table that isn't [small](Rules::is_small_table).
pub fn advise(rules: &Rules, decision: &Decision) -> Option<Advice> {
    if !rules.is_small_table() {
        return None;
    }
    let Decision { view, events, prompt, .. } = decision;
    let cards = choose(Level::Hard, &Situation { rules, view, events, prompt }, 0);
    let choices = [&decision.cards, &cards].map(|cards| Cards::from(cards.as_slice()));
    if choices[0] == choices[1] {
        return None;
    }
    let public = PublicState::read(rules, rules.order(view.trump?, view.level), view, events)?;
    let (public, buried) = match prompt.ask {
        Ask::Bury => (public.once_buried()?, Some(Cards::EMPTY)),
        _ => (public, view.kitty.as_deref().map(Cards::from)),
    };
    let knowledge = Knowledge::new(&public, view.seat?, view.hand.as_slice().into(), buried);
    let gain = Search::new(1, &|| false).gain(&knowledge, events, buried, prompt.ask, choices)?;
    let least = LEAST_POINTS[usize::from(rules.decks > 1)].max(LEAST_ERRORS * gain.error);
    (gain.points >= least).then_some(Advice { cards, points: gain.points })
}
