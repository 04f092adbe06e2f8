//! Searching for whether to declare now, or to wait.

use paizhuo_shengji::{Card, CardSet, Seat, Trump, View};

use super::{
    Rng, Search, habits::Habit, open_deal::OpenDeal, partial_deal::PartialDeal, selection::SearchBudget, stakes::Stakes,
};
use crate::{Situation, declare::Declare, seat_array::Seats};

const BUDGET: SearchBudget = SearchBudget { playouts: 400, deals: 160 };
/// The prior of the heuristic's answer, in levels.
const HEURISTIC_PRIOR: f32 = 0.05;
/// The prior of a pass early in the deal, in levels. It stands for the chance to declare later with a search.
const WAITING_PRIOR: f32 = 0.08;
/// During the deal, a declaration that the heuristic finds this many cards short is not tried.
const LEAST_MARGIN: f32 = -2.5;

/// The cards dealt so far, the rest of the deck, and what each choice of trumps and banker was found to be worth.
pub struct Sample<'a> {
    partial: PartialDeal<'a>,
    rest: Vec<Card>,
    worths: Vec<((Trump, Seat), f32)>,
}

impl Search<'_> {
    /// `Some(None)` is a pass, and `None` means that there was no search.
    pub fn declare(&mut self, situation: &Situation, seat: Seat) -> Option<Option<Declare>> {
        let Situation { rules, view, .. } = *situation;
        let known = PartialDeal::seen(situation)?;
        let declarations = Declare::options(rules, view.level, known.current, seat, known.hands[seat]);
        let heuristic = known.heuristic(seat);
        let preferred = heuristic.choose();
        if preferred.is_some() && known.current.is_some_and(|current| current.seat == seat) {
            return Some(preferred);
        }
        let is_dealt = heuristic.to_come() <= 0.0;
        let with_prior = |declaration: Option<Declare>| {
            let agreement = if declaration == preferred { HEURISTIC_PRIOR } else { 0.0 };
            let own = declaration.map_or(WAITING_PRIOR * heuristic.to_come(), |declaration| {
                -self.cost(Habit::of_declaration(rules, known.current, declaration))
            });
            (declaration, agreement + own)
        };
        let declarations =
            declarations.filter(|declaration| is_dealt || heuristic.margin(declaration.card) > LEAST_MARGIN);
        let candidates: Vec<_> = [None].into_iter().chain(declarations.map(Some)).map(with_prior).collect();
        if let [(only, _)] = candidates[..] {
            return Some(only);
        }
        let stakes = Stakes::new(rules, view, seat)?;
        self.best_candidate(
            BUDGET,
            &candidates,
            |rng| Sample::draw(&known, view, seat, rng),
            |sample, declaration| {
                let (partial, kitty) = sample.finish(view, declaration);
                let outcome = partial.outcome(kitty);
                let found = sample.worths.iter().find(|(other, _)| *other == outcome).map(|&(_, worth)| worth);
                let worth = found.unwrap_or_else(|| stakes.playout(&mut partial.start_play(kitty)));
                sample.worths.push((outcome, worth));
                worth
            },
        )
    }
}

impl<'a> Sample<'a> {
    pub fn draw(known: &PartialDeal<'a>, view: &View, seat: Seat, rng: &mut Rng) -> Option<Sample<'a>> {
        let (partial, rest) = known.sample(&view.counts, rng, |partial| {
            let would_pass = |other: Seat| other == seat || partial.heuristic(other).choose().is_none();
            let opening_margin = |declaration: Declare| {
                PartialDeal { current: None, ..*partial }.heuristic(declaration.seat).margin(declaration.card)
            };
            known.rules.ring().seats().all(would_pass)
                && known
                    .current
                    .is_none_or(|declaration| declaration.seat == seat || opening_margin(declaration) > -1.0)
        })?;
        (rest.len() >= known.rules.kitty_size()).then_some(Sample { partial, rest, worths: Vec::new() })
    }

    /// The whole deal and its kitty, after the viewer has made this `declaration` or passed.
    fn finish(&self, view: &View, declaration: Option<Declare>) -> (PartialDeal<'a>, &[Card]) {
        let mut partial = self.partial;
        declaration.into_iter().for_each(|declaration| partial.declare(declaration));
        let waiting = view.waiting_for.as_ref().filter(|_| declaration.is_none());
        let has_passed = |other| waiting.is_some_and(|seats| Some(other) == view.seat || !seats.contains(&other));
        let kitty = partial.finish(&self.rest, Seats::from_fn(partial.rules.ring(), has_passed));
        (partial, kitty)
    }

    /// The table at the first lead, after the viewer has made this `declaration` or passed. Nobody retakes later.
    pub fn start_play(&self, view: &View, declaration: Option<Declare>) -> Option<OpenDeal<'a>> {
        if !view.retaking {
            let (partial, kitty) = self.finish(view, declaration);
            return Some(partial.start_play(kitty));
        }
        // The cards that are left over stand for the last bury, so the banker buries once more to make a likely one.
        let before = self.partial.start_play(&self.rest);
        let Some(declaration) = declaration else { return Some(before) };
        let partial = PartialDeal { hands: before.hands, shown: Seats::filled(CardSet::EMPTY), ..self.partial };
        let mut deal = partial.open((declaration.trump(), view.banker?), None, before.kitty);
        deal.state.public.burier = declaration.seat;
        deal.take_kitty();
        Some(deal)
    }
}
