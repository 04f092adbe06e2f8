//! Searching for whether to declare now, or to wait.

use paizhuo_shengji::{BySeat, Card, Cards, Event, Rules, Seat, Trump, View};
use rand::seq::SliceRandom;

use super::{Dice, Search, auction::Auction, race::Course, stakes::Stakes};
use crate::{bid::Bid, record::latest_hand, weigh::flag};

const COURSE: Course = Course { playouts: 400, deals: 160 };
/// The head start in levels of the heuristic's answer.
const HEURISTIC: f32 = 0.05;
/// What it is worth in levels to wait, as the search can't see that it will be asked again.
const WAITING: f32 = 0.08;
/// During the deal, a declaration that the heuristic finds this many cards short is not tried.
const HOPELESS: f32 = -2.5;
/// The shuffles tried for a deal in which the others have had reason to do as they did.
const TRIES: usize = 8;

/// The cards dealt so far, the rest of the deck, and what each outcome of the auction was found to be worth.
struct Guess<'a> {
    auction: Auction<'a>,
    rest: Vec<Card>,
    worths: Vec<((Trump, Seat), f32)>,
}

impl Search<'_> {
    /// The inner none is a pass.
    pub fn declare(&mut self, rules: &Rules, view: &View, seat: Seat, events: &[Event]) -> Option<Option<Bid>> {
        let known = auction(rules, view, seat, events)?;
        let bids = Bid::options(rules, view.level, known.standing, seat, known.hands[seat]);
        let (liked, bidder) = (known.bidder(seat).choose(), known.bidder(seat));
        if liked.is_some() && known.standing.is_some_and(|standing| standing.seat == seat) {
            return Some(liked);
        }
        let waiting = if view.waiting_for.is_some() { 0.0 } else { WAITING * bidder.to_come() };
        let head_start =
            |bid: Option<Bid>| (bid, if bid == liked { HEURISTIC } else { 0.0 } + bid.map_or(waiting, |_| 0.0));
        let bids = bids.filter(|bid| bidder.margin(bid.card) > HOPELESS || view.waiting_for.is_some());
        let candidates: Vec<_> = [None].into_iter().chain(bids.map(Some)).map(head_start).collect();
        let passed = BySeat::from_fn(|other| {
            view.waiting_for.as_ref().is_some_and(|seats| other == seat || !seats.contains(&other))
        });
        let stakes = Stakes::new(rules);
        self.race(
            COURSE,
            &candidates,
            |dice| guess(known, view, seat, dice),
            |guess, bid| {
                let mut auction = guess.auction;
                bid.into_iter().for_each(|bid| auction.declare(bid));
                auction.finish(&guess.rest, if bid.is_some() { BySeat::default() } else { passed });
                let kitty = &guess.rest[guess.rest.len() - rules.kitty_size()..];
                let outcome = auction.outcome(kitty);
                let found = guess.worths.iter().find(|(other, _)| *other == outcome).map(|&(_, worth)| worth);
                let worth = found.unwrap_or_else(|| stakes.playout(auction.world(kitty), seat));
                guess.worths.push((outcome, worth));
                let wins_bank = known.banker.is_none() && outcome.1.sides_with(seat);
                worth + flag(wins_bank) * stakes.bankers_head_start()
            },
        )
    }
}

/// The auction as far as `seat` has seen it, in which the others hold only what they have shown.
fn auction<'a>(rules: &'a Rules, view: &View, seat: Seat, events: &[Event]) -> Option<Auction<'a>> {
    let (events, empty) = (latest_hand(events), BySeat::default());
    let &Event::HandStarted { first, banker, .. } = events.first()? else { return None };
    let mut auction = Auction { rules, level: view.level, banker, first, standing: None, hands: empty, shown: empty };
    for event in events {
        if let Event::Declared { seat, cards, .. } = event {
            auction.declare(Bid { seat: *seat, card: *cards.first()?, copies: cards.len() });
        }
    }
    auction.standing = view.declaration.as_ref().and_then(Bid::of);
    auction.hands = auction.shown;
    auction.hands[seat] = view.hand.as_slice().into();
    Some(auction)
}

fn guess<'a>(known: Auction<'a>, view: &View, seat: Seat, dice: &mut Dice) -> Option<Guess<'a>> {
    let unseen = known.hands.as_slice().iter().fold(Cards::pack(known.rules.decks), |unseen, &hand| unseen - hand);
    let (mut deck, mut auction, mut rest): (Vec<_>, _, _) = (unseen.iter().collect(), known, 0);
    for _ in 0..TRIES {
        deck.shuffle(dice);
        (auction, rest) = (known, 0);
        for other in Seat::all() {
            let missing = usize::from(*view.counts.get(other.index())?).checked_sub(known.hands[other].len())?;
            auction.hands[other] += deck.get(rest..rest + missing)?.into();
            rest += missing;
        }
        let silent = |other: Seat| other == seat || auction.bidder(other).choose().is_none();
        let opener = |bid: Bid| Auction { standing: None, ..auction }.bidder(bid.seat).margin(bid.card);
        if Seat::all().all(silent) && known.standing.is_none_or(|bid| bid.seat == seat || opener(bid) > -1.0) {
            break;
        }
    }
    let rest = deck.split_off(rest);
    (rest.len() >= known.rules.kitty_size()).then_some(Guess { auction, rest, worths: Vec::new() })
}
