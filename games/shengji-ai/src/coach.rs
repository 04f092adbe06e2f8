//! A second opinion on a bury or a play.

use paizhuo_shengji::{Ask, Card, Cards, Decision, Order, Rules};

use crate::{Level, Situation, choose, hard::Search, knowledge::Knowledge, record::Record};

/// A gain of fewer points, with one deck and with two, is within the error of the network that judges positions.
const LEAST_POINTS: [f32; 2] = [3.0, 4.0];
/// Nor is a gain of fewer standard errors believed.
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

/// Advice on `decision`, or none if it was as good as the AI's to within noise. It always gives the same.
pub fn advise(rules: &Rules, decision: &Decision) -> Option<Advice> {
    let Decision { view, events, prompt, .. } = decision;
    let cards = choose(Level::Hard, &Situation { rules, view, events, prompt }, 0);
    let choices = [&decision.cards, &cards].map(|cards| Cards::from(cards.as_slice()));
    if choices[0] == choices[1] {
        return None;
    }
    let record = Record::read(rules, Order::new(view.trump?, view.level), view, events)?;
    let (record, buried) = match prompt.ask {
        Ask::Bury => (record.once_buried()?, Some(Cards::EMPTY)),
        _ => (record, view.kitty.as_deref().map(Cards::from)),
    };
    let knowledge = Knowledge::new(&record, view.seat?, view.hand.as_slice().into(), buried);
    let gain = Search::new(1, &|| false).gain(&knowledge, events, buried, prompt.ask, choices)?;
    let least = LEAST_POINTS[usize::from(rules.decks > 1)].max(LEAST_ERRORS * gain.error);
    (gain.points >= least).then_some(Advice { cards, points: gain.points })
}
