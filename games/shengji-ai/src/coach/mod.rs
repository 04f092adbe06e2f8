//! Comparing a player's choice with the AI's, and saying why the AI chooses as it does.

mod reasons;

use std::collections::HashSet;

use paizhuo_shengji::{Ask, Card, CardSet, Decision, Loser, Reason, Rules};

use self::reasons::{Findings, reason};
use crate::{
    Level, Situation, Thought,
    hard::{Search, prospect::Playout, trial::Gain},
    think,
};

/// The least gain worth advice, with one deck and with more. Less is within the error of the value network.
const LEAST_POINTS: [f32; 2] = [3.0, 4.0];
/// The same for a bid or a surrender, in the seat's score.
const LEAST_SCORE: f32 = 1.0;
/// The gain must also be at least this many standard errors.
const LEAST_ERRORS: f32 = 3.0;
/// The deals on which two choices are compared. There are fewer for a declaration or a bid, where each costs more.
const DEALS: usize = 600;
const OPENING_DEALS: usize = 250;
/// The deals behind a hint's reason.
const HINT_DEALS: usize = 100;

/// A choice that is clearly better than the one that was made.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The cards that [`Level::Hard`] chooses.
    pub cards: Vec<Card>,
    /// What it gains the seat's side, on average over deals that agree with all that the seat had seen.
    pub points: f32,
    /// The whole answer of [`Level::Hard`], with its bid, trumps or copies.
    #[doc(hidden)]
    pub choice: Thought,
    /// Why it is better.
    #[doc(hidden)]
    pub reason: Reason,
    /// Who loses the `points` by the choice that was made.
    #[doc(hidden)]
    pub loser: Loser,
}

/// Advice on `decision`, or none if it was as good as the AI's to within noise. The same decision gets the same advice.
pub fn advise(rules: &Rules, decision: &Decision) -> Option<Advice> {
    let Decision { view, events, prompt, .. } = decision;
    let situation = &Situation { rules, view, events, prompt };
    let seat = view.seat?;
    let choice = think(Level::Hard, situation, 0, &|| false);
    let made = Thought {
        cards: decision.cards.clone(),
        nth: decision.nth.clone(),
        points: decision.points,
        trump: decision.trump,
        surrender: prompt.ask == Ask::NameTrump && decision.trump.is_none(),
        playouts: 0,
    };
    if is_same(&choice, &made) {
        return None;
    }
    // The deals are new, since those that led to the AI's choice are biased towards it.
    let deals = if matches!(prompt.ask, Ask::Declare | Ask::Bid) { OPENING_DEALS } else { DEALS };
    let [better, worse] = Search::new(1, &|| false).try_answers(situation, [&choice, &made], deals, Playout::Points)?;
    let attacks = better.iter().chain(&worse).filter(|found| found.sides.attacks(seat)).count();
    let loser = match attacks {
        _ if prompt.ask == Ask::Bid || choice.surrender || made.surrender => Loser::OwnScore,
        0 => Loser::Bankers,
        _ if attacks == 2 * deals => Loser::Attackers,
        _ => Loser::OwnSide,
    };
    let (gain, least) = match loser {
        Loser::OwnScore => (Gain::of(&better, &worse, |found| found.worth), LEAST_SCORE),
        _ => (Gain::of(&better, &worse, |found| found.margin), LEAST_POINTS[usize::from(rules.decks > 1)]),
    };
    if gain.mean < least.max(LEAST_ERRORS * gain.error) {
        return None;
    }
    let other = Findings { answer: &made, tries: &worse, seat };
    let reason = reason(situation, Findings { answer: &choice, tries: &better, seat }, Some(other))?;
    Some(Advice { cards: choice.cards.clone(), points: gain.mean, choice, reason, loser })
}

/// Why `thought` is a good answer, for a hint. None if `should_stop` cut that short, or there is nothing to say.
pub fn explain(situation: &Situation, thought: &Thought, should_stop: &dyn Fn() -> bool) -> Option<Reason> {
    situation.without_take_backs(|situation| {
        let seat = situation.view.seat?;
        // The other answers are explained by the seat's own cards.
        let deals = if matches!(situation.prompt.ask, Ask::Call | Ask::Play) { HINT_DEALS } else { 0 };
        let [tries] = Search::new(1, should_stop).try_answers(situation, [thought], deals, Playout::Points)?;
        reason(situation, Findings { answer: thought, tries: &tries, seat }, None)
    })
}

fn is_same(one: &Thought, other: &Thought) -> bool {
    let calls = |thought: &Thought| thought.cards.iter().copied().zip(thought.nth.clone()).collect::<HashSet<_>>();
    let named = |thought: &Thought| thought.trump.filter(|_| !thought.surrender);
    <CardSet>::from(one.cards.as_slice()) == other.cards.as_slice().into()
        && (calls(one), one.points, named(one)) == (calls(other), other.points, named(other))
}
