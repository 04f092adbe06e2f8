//! The rest of a deal, with the heuristic declaring for every seat.

use paizhuo_shengji::{BySeat, Card, Cards, NoDeclaration, Order, Rank, Rules, Seat, Suit, Trump};

use super::world::World;
use crate::{
    bid::Bid,
    normal::{bury, declare::Bidder},
    record::Record,
};

#[derive(Clone, Copy)]
pub struct Auction<'a> {
    pub rules: &'a Rules,
    pub level: Rank,
    /// None while the bank goes to the declarer.
    pub banker: Option<Seat>,
    pub first: Seat,
    pub standing: Option<Bid>,
    pub hands: BySeat<Cards>,
    /// The cards that each seat has declared with.
    pub shown: BySeat<Cards>,
}

impl<'a> Auction<'a> {
    pub fn bidder(&self, seat: Seat) -> Bidder<'a> {
        Bidder::new(self.rules, self.level, self.standing, seat, self.hands[seat])
    }

    pub fn declare(&mut self, bid: Bid) {
        self.standing = Some(bid);
        self.shown[bid.seat] = self.shown[bid.seat] + (bid.cards() - self.shown[bid.seat]);
    }

    /// Deals `rest`, which ends with the kitty, and holds the closing window. Seats that have `passed` in it speak
    /// again only after a new declaration.
    pub fn finish(&mut self, rest: &[Card], mut passed: BySeat<bool>) {
        let dealt: usize = self.hands.as_slice().iter().map(|hand| hand.len()).sum();
        for (place, &card) in rest[..rest.len() - self.rules.kitty_size()].iter().enumerate() {
            let seat = self.first.after(dealt + place);
            self.hands[seat] += card.into();
            self.bidder(seat).choose().into_iter().for_each(|bid| self.declare(bid));
        }
        while let Some(seat) = (0..4).map(|places| self.first.after(places)).find(|&seat| !passed[seat]) {
            passed[seat] = true;
            if let Some(bid) = self.bidder(seat).choose() {
                self.declare(bid);
                passed = BySeat::default();
            }
        }
    }

    /// The trumps and the banker, given the `kitty`. Where nobody declared, its first suit stands in for chance.
    pub fn outcome(&self, kitty: &[Card]) -> (Trump, Seat) {
        let undeclared = match self.rules.no_declaration {
            NoDeclaration::NoTrump => Trump::None,
            _ => Trump::Suit(kitty.iter().find_map(|card| card.suit()).unwrap_or(Suit::S)),
        };
        let declarer = self.standing.map(|bid| bid.seat);
        (self.standing.map_or(undeclared, Bid::trump), self.banker.or(declarer).unwrap_or(self.first))
    }

    /// The table at the first lead, after the heuristic's bury.
    pub fn world(&self, kitty: &[Card]) -> World<'a> {
        let (trump, banker) = self.outcome(kitty);
        let mut record = Record::new(self.rules, Order::new(trump, self.level), banker);
        self.shown.iter().for_each(|(seat, &cards)| record.show_in_deal(seat, cards));
        let mut hands = self.hands;
        hands[banker] += kitty.into();
        let buried = bury::choose(self.rules, &record.order, hands[banker]).unwrap_or(kitty.into());
        hands[banker] -= buried;
        World::new(record, hands, buried, banker)
    }
}
