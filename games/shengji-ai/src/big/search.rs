//! Searching at a big table: the best few plays are tried on the same sampled deals.

use std::collections::HashSet;

use paizhuo_shengji::{CardSet, Group, play::Part};

use super::{
    candidates,
    chances::Spread,
    features::Weights,
    outlook::Outlook,
    playout::{band, playout},
    sampler::Sampler,
};
use crate::{
    hard::{Search, selection::SearchBudget},
    solo::Bands,
};

/// The playouts of one search for a play, times the seats.
const WORK: usize = 3200;
const MOST_DEALS: usize = 120;
const MOST_PLAYS: usize = 6;
/// A play whose features put it more than this many points behind the best is not tried.
const MARGIN: f32 = 7.0;
/// The features' opinion of a play counts as much as the playouts' when the search has this many, and more with fewer.
const PRIOR_PLAYOUTS: f32 = 450.0;
/// A throw is tried for each of these: of the parts that a seat has less than this chance to beat.
const THROW_RISKS: [f32; 3] = [0.03, 0.1, 0.25];
/// Such a throw starts this many points behind the best play, because it shows its cards if it fails.
const THROW_COST: f32 = 2.0;

/// None if the search was stopped too soon, or no deal agrees with the events.
pub fn play(search: &mut Search, outlook: &Outlook) -> Option<CardSet> {
    let Outlook { state, seat, .. } = *outlook;
    let sampler = Sampler::new(outlook)?;
    // Playouts are longer until the friends are found.
    let cost = state.public.rules.ring().size() * if state.calls.is_empty() { 1 } else { 2 };
    // The banker of `sandaha` decides for a whole side.
    let effort = if state.banks_alone(seat) { 2 } else { 1 };
    let budget = SearchBudget { playouts: effort * WORK / cost, deals: effort * MOST_DEALS };
    let prior = PRIOR_PLAYOUTS / budget.playouts as f32 / band(state.public.rules);
    let plays: Vec<_> = shortlist(outlook).into_iter().map(|(cards, worth)| (cards, prior * worth)).collect();
    let bands = state.bid.map(|bid| Bands::of(state.public.rules, bid));
    search.best_candidate(
        budget,
        &plays,
        |rng| sampler.draw(rng),
        |layout, cards| playout(state.clone(), bands.as_ref(), *layout, seat, cards),
    )
}

/// The best plays by their features, and throws that may fail, with what each is worth.
fn shortlist(outlook: &Outlook) -> Vec<(CardSet, f32)> {
    let mut all = Vec::new();
    candidates::each(outlook, |describer, cards| all.push((cards, describer.worth(cards, Weights::Fitted))));
    let all = ranked(all);
    let best = all.first().map_or(0.0, |&(_, worth)| worth);
    let mut list: Vec<_> = all.iter().copied().take(MOST_PLAYS).filter(|&(_, worth)| worth >= best - MARGIN).collect();
    // Features judge coming out poorly, so the playouts always get to try both that and staying hidden.
    if outlook.state.public.sides.attacks(outlook.seat) {
        let best_that = |comes_out| all.iter().find(|play| outlook.state.plays_call(outlook.seat, play.0) == comes_out);
        list.extend([true, false].into_iter().filter_map(best_that).map(|&(cards, _)| (cards, best)));
    }
    if outlook.state.public.trick.is_none() {
        list.extend(
            Group::ALL
                .into_iter()
                .flat_map(|group| risky_throws(outlook, group))
                .map(|cards| (cards, best - THROW_COST)),
        );
    }
    ranked(list)
}

fn risky_throws(outlook: &Outlook, group: Group) -> impl Iterator<Item = CardSet> {
    let spread = Spread::of(outlook, group);
    THROW_RISKS.into_iter().filter_map(move |risk| {
        let is_likely = |part: &Part| spread.holds(outlook, part.run, Some(part.top)) < risk;
        candidates::throw(outlook, outlook.hand.within(outlook.order, group), is_likely)
    })
}

/// Each candidate once, with those first that are worth most.
fn ranked(mut candidates: Vec<(CardSet, f32)>) -> Vec<(CardSet, f32)> {
    let mut seen = HashSet::new();
    candidates.sort_by(|a, b| b.1.total_cmp(&a.1));
    candidates.retain(|&(cards, _)| seen.insert(cards));
    candidates
}
