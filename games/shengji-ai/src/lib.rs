//! Computer players for Shengji. They see only what their seat sees.
//!
//! [`choose`] keeps no state: it works out the public state from the hand's events, adds the seat's own cards, and
//! takes the candidate that is worth most. [`Level::Hard`] tries each candidate on sampled deals, with three small
//! networks whose weights are compiled in. [`advise`] compares another player's choice with that of [`Level::Hard`].

mod bands;
mod big;
mod coach;
mod declare;
mod easy;
mod features;
mod hard;
mod knowledge;
mod last_trick;
mod net;
mod normal;
mod public;
mod seat_array;
#[doc(hidden)]
#[allow(missing_docs, reason = "it is no part of the API")]
pub mod single_hand;
mod solo;
mod state;
#[cfg(feature = "train")]
#[doc(hidden)]
pub mod train;
mod turn;
mod weigh;

use paizhuo_shengji::{Answer, Ask, Card, CardSet, Event, Prompt, Rules, Seat, Trump, View};

#[doc(hidden)]
pub use crate::coach::explain;
pub use crate::coach::{Advice, advise};
use crate::{declare::Declare, hard::Search, normal::declare::DeclareHeuristic, state::State};

/// How well the AI plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Plays like a beginner, by the trick in front of it.
    Easy,
    /// Counts cards, and weighs each play's chance of the trick against the cards that it spends.
    Normal,
    /// Tries its candidates on many deals that agree with all that it has seen.
    Hard,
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

impl Situation<'_> {
    /// Gives `read` the situation as if the plays that were taken back had never been made.
    fn without_take_backs<T>(&self, read: impl FnOnce(&Situation) -> T) -> T {
        let has_take_backs = self.events.iter().any(|event| matches!(event, Event::TakenBack { .. }));
        let standing = has_take_backs.then(|| Event::standing(self.events.iter().cloned()));
        read(&Situation { events: standing.as_deref().unwrap_or(self.events), ..*self })
    }
}

/// An answer, and the work that went into it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Thought {
    /// A legal answer to the prompt.
    pub cards: Vec<Card>,
    /// For a call: which copy of each card. If it is empty, a card's first mention is its first copy, and so on.
    pub nth: Vec<u8>,
    /// How many times a candidate was tried on a deal.
    pub playouts: usize,
    /// For a bid: the total, or none to pass.
    pub points: Option<i32>,
    /// For naming trumps: the suit, or none for the prompt's default. A surrender overrides it.
    pub trump: Option<Trump>,
    /// For naming trumps: whether to give the hand up instead.
    pub surrender: bool,
}

impl Thought {
    /// What the judge is given, if the prompt was of the kind `ask`.
    pub fn answer(&self, ask: Ask) -> Answer<'_> {
        match ask {
            Ask::Bid => Answer::Bid(self.points),
            Ask::NameTrump if self.surrender => Answer::Surrender,
            Ask::NameTrump => Answer::NameTrump(self.trump),
            Ask::Call => Answer::Call(&self.cards, &self.nth),
            _ => Answer::Cards(ask, &self.cards),
        }
    }
}

/// A legal answer to the prompt. The same situation and `seed` give the same answer.
///
/// These are the answer's cards alone. For a bid or the naming of trumps there are none, which stands for the prompt's
/// default, so a player of `sandaha` needs [`think`].
///
/// Legality depends on the view and the prompt alone, so missing events only make the answer weaker.
pub fn choose(level: Level, situation: &Situation, seed: u64) -> Vec<Card> {
    think(level, situation, seed, &|| false).cards
}

/// Like [`choose`], but a search calls `should_stop` before each deal, and stops once that is true. If it has tried
/// too few deals by then, it gives the answer that it would give without a search.
pub fn think(level: Level, situation: &Situation, seed: u64, should_stop: &dyn Fn() -> bool) -> Thought {
    let mut search = Search::new(seed, should_stop);
    let thought = situation.without_take_backs(|situation| decide(level, situation, &mut search));
    let thought = thought.unwrap_or_else(|| Thought { cards: situation.prompt.default.clone(), ..Thought::default() });
    Thought { playouts: search.playouts, ..thought }
}

/// None stands for the prompt's default.
fn decide(level: Level, situation: &Situation, search: &mut Search) -> Option<Thought> {
    let Situation { rules, view, prompt, .. } = *situation;
    let seat = view.seat?;
    let hand = view.hand.as_slice().into();
    let mut thought = Thought::default();
    match prompt.ask {
        Ask::Declare if view.retaking => thought.cards = retake(level, situation, seat)?,
        Ask::Declare => thought.cards = declare(level, situation, seat, search)?,
        Ask::Bury | Ask::Play => thought.cards = bury_or_play(level, situation, search)?,
        Ask::Call if level != Level::Easy => {
            let buried = view.kitty.as_deref().map(CardSet::from);
            let calls = big::call::choose(rules, rules.order(view.trump?, view.level), hand, buried)?;
            (thought.cards, thought.nth) = calls.into_iter().map(|call| (call.card, call.nth)).unzip();
        }
        Ask::Bid => thought.points = solo::bid(level, rules, view.level, hand, &prompt.bids),
        Ask::NameTrump if level != Level::Easy => {
            let plan = solo::plan(rules, view.level, hand)?;
            thought.surrender = solo::should_surrender(rules, &plan, view.bid?.points);
            let searched = (level == Level::Hard && !thought.surrender).then(|| search.name_trump(situation, seat));
            thought.trump = searched.flatten().or(Some(plan.order.trump()));
        }
        _ => return None,
    }
    Some(thought)
}

fn declare(level: Level, situation: &Situation, seat: Seat, search: &mut Search) -> Option<Vec<Card>> {
    let Situation { rules, view, prompt, .. } = *situation;
    let hand: CardSet = view.hand.as_slice().into();
    let current = view.declaration.as_ref().and_then(Declare::of);
    let first = Declare::options(rules, view.level, current, seat, hand).next()?;
    let heuristic = || DeclareHeuristic::new(rules, view.level, current, seat, hand).choose();
    let declaration = match level {
        Level::Easy => Some(first)
            .filter(|declaration| current.is_none_or(|own| own.seat == seat) && declaration.card.suit().is_some()),
        Level::Hard if rules.is_small_table() => search.declare(situation, seat).unwrap_or_else(heuristic),
        Level::Normal | Level::Hard => heuristic(),
    }?;
    prompt.options.iter().find(|cards| <CardSet>::from(cards.as_slice()) == declaration.cards()).cloned()
}

fn retake(level: Level, situation: &Situation, seat: Seat) -> Option<Vec<Card>> {
    let Situation { rules, view, prompt, .. } = *situation;
    let current = view.declaration.as_ref().and_then(Declare::of);
    let mut options = prompt.options.iter().filter_map(|cards| Declare::with(seat, cards));
    let declaration = match level {
        Level::Easy => options.find(|declaration| declaration.card.suit().is_some()),
        _ => DeclareHeuristic::<4>::new(rules, view.level, current, seat, view.hand[..].into()).retake(options),
    }?;
    Some(vec![declaration.card; declaration.copies])
}

fn bury_or_play(level: Level, situation: &Situation, search: &mut Search) -> Option<Vec<Card>> {
    let Situation { rules, view, events, prompt } = *situation;
    let state = State::read(rules, view, events)?;
    let turn = state.turn(view)?;
    let cards = match (level, prompt.ask) {
        (Level::Easy, Ask::Bury) => None,
        (Level::Easy, _) => turn.easy_play(),
        (Level::Normal, Ask::Bury) => turn.normal_bury(),
        (Level::Normal, _) => turn.normal_play(),
        (Level::Hard, Ask::Bury) => search.bury(turn, situation).or_else(|| turn.normal_bury()),
        (Level::Hard, _) => search.play(turn, situation).or_else(|| turn.normal_play()),
    }?;
    // The judge refuses a follow that is too much work to compare with the lead, unless it is the default.
    state.public.trick.is_none_or(|trick| trick.check_work(cards).is_ok()).then(|| cards.sorted(&state.public.order))
}
