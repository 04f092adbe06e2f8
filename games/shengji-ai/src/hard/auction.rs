//! The auction of `sandaha` on a sampled deal, and the search for the trumps to name.

use paizhuo_shengji::{AuctionTurn, CardSet, Seat, Trump, View};

use super::{Rng, Search, open_deal::OpenDeal, partial_deal::PartialDeal, selection::SearchBudget, stakes::Stakes};
use crate::{
    Level, Situation,
    seat_array::Seats,
    solo::{self, strength::Holding},
};

const BUDGET: SearchBudget = SearchBudget { playouts: 1500, deals: 600 };
/// The prior of a trump, in stakes, for each point that the heuristic expects it to save.
const HEURISTIC_PRIOR: f32 = 0.01;

impl Search<'_> {
    /// It tries each trump with the heuristic's bury.
    pub fn name_trump(&mut self, situation: &Situation, seat: Seat) -> Option<Trump> {
        let Situation { rules, view, .. } = *situation;
        let known = PartialDeal::seen(situation)?;
        let stakes = Stakes::new(rules, view, seat)?;
        let plans = solo::plans(rules, view.level, known.hands[seat]);
        let candidates: Vec<_> = plans.map(|plan| (plan, -HEURISTIC_PRIOR * plan.estimate(rules).total)).collect();
        let draw = |rng: &mut _| known.sample(&view.counts, rng, |_| true);
        let best = self.best_candidate(BUDGET, &candidates, draw, |(partial, _), plan| {
            stakes.playout(&mut with_plan(partial, seat, view.bid.map(|bid| bid.points), &plan))
        });
        best.map(|plan| plan.order.trump())
    }
}

/// The table at the first lead. The hand of the `banker` has the kitty in it.
pub fn with_plan<'a>(partial: &PartialDeal<'a>, banker: Seat, bid: Option<i32>, plan: &Holding) -> OpenDeal<'a> {
    let mut deal = partial.open((plan.order.trump(), banker), bid, CardSet::EMPTY);
    deal.bury(plan.buried);
    deal
}

/// An auction in progress.
#[derive(Clone, Copy)]
pub struct Auction {
    lowest: Option<(Seat, i32)>,
    passed: Seats<bool>,
}

impl Auction {
    /// The auction after these `turns`.
    pub fn after(turns: &[AuctionTurn]) -> Auction {
        let auction = Auction { lowest: None, passed: Seats::filled(false) };
        turns.iter().fold(auction, |auction, turn| auction.with(turn.seat, turn.points))
    }

    /// The auction once `seat` has bid these `points`, or passed.
    pub fn with(mut self, seat: Seat, points: Option<i32>) -> Auction {
        self.passed[seat] = points.is_none();
        self.lowest = points.map(|points| (seat, points)).or(self.lowest);
        self
    }

    fn heuristic(&self, partial: &PartialDeal, seat: Seat) -> Option<i32> {
        let bids: Vec<_> =
            partial.rules.bids().filter(|&bid| self.lowest.is_none_or(|lowest| bid < lowest.1)).collect();
        solo::bid(Level::Normal, partial.rules, partial.level, partial.hands[seat], &bids)
    }

    /// A deal and its kitty, if it can in which the heuristic would have bid or passed as the other seats did.
    pub fn sample<'a>(known: &PartialDeal<'a>, view: &View, rng: &mut Rng) -> Option<(PartialDeal<'a>, CardSet)> {
        let (partial, kitty) = known.sample(&view.counts, rng, |partial| {
            view.auction.iter().enumerate().filter(|(_, turn)| Some(turn.seat) != view.seat).all(|(place, turn)| {
                Auction::after(&view.auction[..place]).heuristic(partial, turn.seat).is_some() == turn.points.is_some()
            })
        })?;
        Some((partial, kitty.as_slice().into()))
    }

    /// The heuristic speaks for every seat, from `next` on. Gives the banker and its bid.
    pub fn finish(mut self, partial: &PartialDeal, mut next: Seat) -> Option<(Seat, i32)> {
        let ring = partial.rules.ring();
        let may_speak =
            |auction: &Auction, seat| !auction.passed[seat] && auction.lowest.is_none_or(|bid| bid.0 != seat);
        while let Some(seat) = ring.seats_from(next).find(|&seat| may_speak(&self, seat)) {
            self = self.with(seat, self.heuristic(partial, seat));
            next = ring.after(seat, 1);
        }
        self.lowest.or(Some((partial.first, partial.rules.bids().next()?)))
    }
}

/// The table at the first lead, once the `banker` has taken the `kitty`, named its best suit and buried.
pub fn start_play<'a>(partial: &PartialDeal<'a>, (banker, bid): (Seat, i32), kitty: CardSet) -> Option<OpenDeal<'a>> {
    let trump = solo::dealt(partial.rules, partial.level, partial.hands[banker] + kitty)?.order.trump();
    let mut deal = partial.open((trump, banker), Some(bid), kitty);
    deal.take_kitty();
    Some(deal)
}
