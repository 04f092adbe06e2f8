//! A deal in progress, which can be finished with the heuristic declaring for every seat.

use paizhuo_shengji::{BySeat, Card, Cards, NoDeclaration, Order, Rank, Rules, Seat, Suit, Trump};

use super::open_deal::OpenDeal;
use crate::{
    declare::Declare,
    normal::{bury, declare::DeclareHeuristic},
    public::PublicState,
};

#[derive(Clone, Copy)]
pub struct PartialDeal<'a> {
    pub rules: &'a Rules,
    pub level: Rank,
    /// `None` in a hand whose declarer will be the banker.
    pub banker: Option<Seat>,
    pub first: Seat,
    pub current: Option<Declare>,
    pub hands: BySeat<Cards>,
    /// The cards that each seat has declared with.
    pub shown: BySeat<Cards>,
}

impl<'a> PartialDeal<'a> {
    pub fn heuristic(&self, seat: Seat) -> DeclareHeuristic<'a> {
        DeclareHeuristic::new(self.rules, self.level, self.current, seat, self.hands[seat])
    }

    pub fn declare(&mut self, declaration: Declare) {
        self.current = Some(declaration);
        self.shown[declaration.seat] =
            self.shown[declaration.seat] + (declaration.cards() - self.shown[declaration.seat]);
    }

    /// Deals `rest`, which ends with the kitty, and runs the closing window. A seat that has `passed` in it is asked
    /// again only after a new declaration.
    pub fn finish(&mut self, rest: &[Card], mut passed: BySeat<bool>) {
        let dealt: usize = self.hands.as_slice().iter().map(|hand| hand.len()).sum();
        for (place, &card) in rest[..rest.len() - self.rules.kitty_size()].iter().enumerate() {
            let seat = self.first.after(dealt + place);
            self.hands[seat] += card.into();
            self.heuristic(seat).choose().into_iter().for_each(|declaration| self.declare(declaration));
        }
        while let Some(seat) = (0..4).map(|places| self.first.after(places)).find(|&seat| !passed[seat]) {
            passed[seat] = true;
            if let Some(declaration) = self.heuristic(seat).choose() {
                self.declare(declaration);
                passed = BySeat::default();
            }
        }
    }

    /// The trumps and the banker, given the `kitty`. If nobody declared, its first suit serves as a random one.
    pub fn outcome(&self, kitty: &[Card]) -> (Trump, Seat) {
        let undeclared = match self.rules.no_declaration {
            NoDeclaration::NoTrump => Trump::None,
            _ => Trump::Suit(kitty.iter().find_map(|card| card.suit()).unwrap_or(Suit::S)),
        };
        let declarer = self.current.map(|declaration| declaration.seat);
        (self.current.map_or(undeclared, Declare::trump), self.banker.or(declarer).unwrap_or(self.first))
    }

    /// The table at the first lead, after the heuristic's bury.
    pub fn start_play(&self, kitty: &[Card]) -> OpenDeal<'a> {
        let (trump, banker) = self.outcome(kitty);
        let mut public = PublicState::new(self.rules, Order::new(trump, self.level), banker);
        self.shown.iter().for_each(|(seat, &cards)| public.show_in_deal(seat, cards));
        let mut hands = self.hands;
        hands[banker] += kitty.into();
        let buried = bury::choose(&public, hands[banker]).unwrap_or(kitty.into());
        hands[banker] -= buried;
        OpenDeal::new(public, hands, buried, banker)
    }
}
