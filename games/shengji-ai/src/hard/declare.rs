//! Searching for whether to declare now, or to wait.

use paizhuo_shengji::{BySeat, Card, Cards, Event, Rules, Seat, Trump, View};
use rand::seq::SliceRandom;

use super::{Rng, Search, evaluator::Evaluator, partial_deal::PartialDeal, selection::SearchBudget};
use crate::{declare::Declare, public::latest_hand, weigh::flag};

const BUDGET: SearchBudget = SearchBudget { playouts: 400, deals: 160 };
/// The prior of the heuristic's answer, in levels.
const HEURISTIC_PRIOR: f32 = 0.05;
/// The prior of a pass early in the deal, in levels. It stands for the chance to declare later with a search.
const WAITING_PRIOR: f32 = 0.08;
/// During the deal, a declaration that the heuristic finds this many cards short is not tried.
const LEAST_MARGIN: f32 = -2.5;
/// How many shuffles are tried to find a deal in which the heuristic would have declared as the other seats did.
const TRIES: usize = 8;

/// The cards dealt so far, the rest of the deck, and what each choice of trumps and banker was found to be worth.
struct Sample<'a> {
    partial: PartialDeal<'a>,
    rest: Vec<Card>,
    worths: Vec<((Trump, Seat), f32)>,
}

impl Search<'_> {
    /// `Some(None)` is a pass, and `None` means that there was no search.
    pub fn declare(&mut self, rules: &Rules, view: &View, seat: Seat, events: &[Event]) -> Option<Option<Declare>> {
        let known = seen_so_far(rules, view, seat, events)?;
        let declarations = Declare::options(rules, view.level, known.current, seat, known.hands[seat]);
        let heuristic = known.heuristic(seat);
        let preferred = heuristic.choose();
        if preferred.is_some() && known.current.is_some_and(|current| current.seat == seat) {
            return Some(preferred);
        }
        let waiting = if view.waiting_for.is_some() { 0.0 } else { WAITING_PRIOR * heuristic.to_come() };
        let with_prior = |declaration: Option<Declare>| {
            let agreement = if declaration == preferred { HEURISTIC_PRIOR } else { 0.0 };
            (declaration, agreement + declaration.map_or(waiting, |_| 0.0))
        };
        let declarations = declarations
            .filter(|declaration| heuristic.margin(declaration.card) > LEAST_MARGIN || view.waiting_for.is_some());
        let candidates: Vec<_> = [None].into_iter().chain(declarations.map(Some)).map(with_prior).collect();
        let passed = BySeat::from_fn(|other| {
            view.waiting_for.as_ref().is_some_and(|seats| other == seat || !seats.contains(&other))
        });
        let evaluator = Evaluator::new(rules);
        self.best_candidate(
            BUDGET,
            &candidates,
            |rng| sample(known, view, seat, rng),
            |sample, declaration| {
                let mut partial = sample.partial;
                declaration.into_iter().for_each(|declaration| partial.declare(declaration));
                partial.finish(&sample.rest, if declaration.is_some() { BySeat::default() } else { passed });
                let kitty = &sample.rest[sample.rest.len() - rules.kitty_size()..];
                let outcome = partial.outcome(kitty);
                let found = sample.worths.iter().find(|(other, _)| *other == outcome).map(|&(_, worth)| worth);
                let worth = found.unwrap_or_else(|| evaluator.playout(partial.start_play(kitty), seat));
                sample.worths.push((outcome, worth));
                let wins_bank = known.banker.is_none() && outcome.1.sides_with(seat);
                worth + flag(wins_bank) * evaluator.bankers_offset()
            },
        )
    }
}

/// The deal as far as `seat` has seen it, in which the others hold only what they have shown.
fn seen_so_far<'a>(rules: &'a Rules, view: &View, seat: Seat, events: &[Event]) -> Option<PartialDeal<'a>> {
    let events = latest_hand(events);
    let empty = BySeat::default();
    let &Event::HandStarted { first, banker, .. } = events.first()? else { return None };
    let mut partial =
        PartialDeal { rules, level: view.level, banker, first, current: None, hands: empty, shown: empty };
    for event in events {
        if let Event::Declared { seat, cards, .. } = event {
            partial.declare(Declare { seat: *seat, card: *cards.first()?, copies: cards.len() });
        }
    }
    partial.current = view.declaration.as_ref().and_then(Declare::of);
    partial.hands = partial.shown;
    partial.hands[seat] = view.hand.as_slice().into();
    Some(partial)
}

fn sample<'a>(known: PartialDeal<'a>, view: &View, seat: Seat, rng: &mut Rng) -> Option<Sample<'a>> {
    let unseen = known.hands.as_slice().iter().fold(Cards::pack(known.rules.decks), |unseen, &hand| unseen - hand);
    let mut deck: Vec<_> = unseen.iter().collect();
    let mut partial = known;
    let mut rest = 0;
    for _ in 0..TRIES {
        deck.shuffle(rng);
        partial = known;
        rest = 0;
        for other in Seat::all() {
            let missing = usize::from(*view.counts.get(other.index())?).checked_sub(known.hands[other].len())?;
            partial.hands[other] += deck.get(rest..rest + missing)?.into();
            rest += missing;
        }
        let would_pass = |other: Seat| other == seat || partial.heuristic(other).choose().is_none();
        let opening_margin = |declaration: Declare| {
            PartialDeal { current: None, ..partial }.heuristic(declaration.seat).margin(declaration.card)
        };
        if Seat::all().all(would_pass)
            && known.current.is_none_or(|declaration| declaration.seat == seat || opening_margin(declaration) > -1.0)
        {
            break;
        }
    }
    let rest = deck.split_off(rest);
    (rest.len() >= known.rules.kitty_size()).then_some(Sample { partial, rest, worths: Vec::new() })
}
