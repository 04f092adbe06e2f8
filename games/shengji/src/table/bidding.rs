//! The stages after the deal in `sandaha`: the auction, and then the banker names trumps or surrenders.

use super::{Stage, Table, scoring::HandEnd};
use crate::{
    AuctionTurn, Bid, Fact, Group, Illegal, Seat, Suit, Trump,
    sandaha::{HIGHEST_BID, LOWEST_BID},
};

impl Table {
    /// Every number that may be bid now, from the highest down.
    pub(super) fn legal_bids(&self) -> Vec<i32> {
        self.rules.bids().filter(|&points| self.bid.is_none_or(|lowest| points < lowest.points)).collect()
    }

    pub(super) fn bid(&self, seat: Seat, points: Option<i32>) -> Result<Vec<Fact>, Illegal> {
        let legal = self.legal_bids();
        if points.is_some_and(|points| !legal.contains(&points)) {
            return Err(Illegal::BadBid(legal.first().copied().unwrap_or(LOWEST_BID)));
        }
        let mut facts = vec![Fact::Bid(seat, points)];
        if let Some(Bid { seat, points }) = self.after(&facts).winning_bid() {
            facts.extend([Fact::BidWon(seat, points), Fact::KittyTaken(seat, self.hands_and_kitty().1.to_vec())]);
        }
        Ok(facts)
    }

    pub(super) fn apply_bid(&mut self, seat: Seat, points: Option<i32>) {
        self.auction.push(AuctionTurn { seat, points });
        self.bid = points.map(|points| Bid { seat, points }).or(self.bid);
        let next = self.bidders_after(seat).next();
        self.next = next.unwrap_or(seat);
        self.begin_turn(Stage::Bidding);
    }

    /// The other seats that haven't passed, in the order in which they speak.
    fn bidders_after(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        let seats = self.rules.ring().seats_from(seat).skip(1);
        seats.filter(|&seat| !self.auction.contains(&AuctionTurn { seat, points: None }))
    }

    /// The banker's bid, if the auction is over.
    fn winning_bid(&self) -> Option<Bid> {
        match self.bid {
            Some(bid) => (bid.points == LOWEST_BID || self.bidders_after(bid.seat).next().is_none()).then_some(bid),
            None => (self.auction.len() == self.rules.ring().size())
                .then(|| Bid { seat: self.opening.dealt_first(), points: HIGHEST_BID }),
        }
    }

    /// The suit that gives `seat` the most trumps, and among equals the most pairs of them.
    pub(super) fn default_trump(&self, seat: Seat) -> Trump {
        let length = |&trump: &Trump| {
            let trumps = self.held[seat].within(&self.rules.order(trump, self.opening.level()), Group::Trumps);
            (trumps.len(), trumps.pair_count())
        };
        Suit::ALL.map(Trump::Suit).into_iter().max_by_key(length).unwrap_or(Trump::None)
    }

    pub(super) fn name_trump(&self, banker: Seat, trump: Option<Trump>) -> Vec<Fact> {
        let trump = trump.unwrap_or_else(|| self.default_trump(banker));
        vec![Fact::TrumpSet { trump, level: self.opening.level(), banker, turned: Vec::new() }]
    }

    pub(super) fn surrender(&self, banker: Seat) -> Vec<Fact> {
        [Fact::Surrendered(banker)].into_iter().chain(self.score(HandEnd::Surrender)).collect()
    }
}
