//! A deal before the first lead, which can be finished with the heuristic declaring for every seat.

use paizhuo_shengji::{Card, CardSet, Event, NoDeclaration, Rank, Rules, Seat, Suit, Trump};
use rand::seq::SliceRandom;

use super::{Rng, open_deal::OpenDeal};
use crate::{
    Situation, declare::Declare, normal::declare::DeclareHeuristic, public::latest_hand, seat_array::Seats,
    state::State,
};

/// How many shuffles are tried to find a deal in which the heuristic would have chosen as the other seats did.
const TRIES: usize = 8;

#[derive(Clone, Copy)]
pub struct PartialDeal<'a> {
    pub rules: &'a Rules,
    pub level: Rank,
    /// `None` in a hand whose declarer will be the banker.
    pub banker: Option<Seat>,
    pub first: Seat,
    pub current: Option<Declare>,
    pub hands: Seats<CardSet>,
    /// The cards that each seat has declared with.
    pub shown: Seats<CardSet>,
}

impl<'a> PartialDeal<'a> {
    pub fn new(rules: &'a Rules, level: Rank, banker: Option<Seat>, first: Seat) -> Self {
        let empty = Seats::filled(CardSet::EMPTY);
        PartialDeal { rules, level, banker, first, current: None, hands: empty, shown: empty }
    }

    /// The deal as far as a seat has seen it, in which the others hold only what they have shown.
    pub fn seen(&Situation { rules, view, events, .. }: &Situation<'a>) -> Option<Self> {
        let events = latest_hand(events);
        let &Event::HandStarted { first, banker, .. } = events.first()? else { return None };
        let mut partial = PartialDeal::new(rules, view.level, view.banker.or(banker), first);
        for event in events {
            if let Event::Declared { seat, cards, .. } = event {
                partial.declare(Declare::with(*seat, cards)?);
            }
        }
        partial.current = view.declaration.as_ref().and_then(Declare::of);
        partial.hands = partial.shown;
        partial.hands[view.seat?] = view.hand.as_slice().into();
        Some(partial)
    }

    /// Fills each hand up to its number in `counts`, if it can so that the deal `agrees` with what the others chose.
    /// Gives the rest of the deck too.
    pub fn sample(&self, counts: &[u8], rng: &mut Rng, agrees: impl Fn(&Self) -> bool) -> Option<(Self, Vec<Card>)> {
        let seats = self.rules.ring().seats();
        let unseen = seats.clone().fold(self.rules.pack(), |unseen: CardSet, seat| unseen - self.hands[seat]);
        let mut deck: Vec<_> = unseen.iter().collect();
        let mut partial = *self;
        let mut dealt = 0;
        for _ in 0..TRIES {
            deck.shuffle(rng);
            partial = *self;
            dealt = 0;
            for seat in seats.clone() {
                let missing = usize::from(*counts.get(seat.index())?).checked_sub(self.hands[seat].len())?;
                partial.hands[seat] += deck.get(dealt..dealt + missing)?.into();
                dealt += missing;
            }
            if agrees(&partial) {
                break;
            }
        }
        Some((partial, deck.split_off(dealt)))
    }

    pub fn heuristic(&self, seat: Seat) -> DeclareHeuristic<'a, 4> {
        DeclareHeuristic::new(self.rules, self.level, self.current, seat, self.hands[seat])
    }

    pub fn declare(&mut self, declaration: Declare) {
        self.current = Some(declaration);
        let shown = &mut self.shown[declaration.seat];
        *shown += declaration.cards() - *shown;
    }

    /// Deals `rest`, which ends with the kitty, and runs the closing window. A seat that has `passed` in it is asked
    /// again only after a new declaration. Gives the kitty.
    pub fn finish<'b>(&mut self, rest: &'b [Card], mut passed: Seats<bool>) -> &'b [Card] {
        let ring = self.rules.ring();
        let dealt: usize = ring.seats().map(|seat| self.hands[seat].len()).sum();
        let (cards, kitty) = rest.split_at(rest.len().saturating_sub(self.rules.kitty_size()));
        for (place, &card) in cards.iter().enumerate() {
            let seat = ring.after(self.first, dealt + place);
            self.hands[seat] += card.into();
            self.heuristic(seat).choose().into_iter().for_each(|declaration| self.declare(declaration));
        }
        while let Some(seat) = ring.seats_from(self.first).find(|&seat| !passed[seat]) {
            passed[seat] = true;
            if let Some(declaration) = self.heuristic(seat).choose() {
                self.declare(declaration);
                passed = Seats::filled(false);
            }
        }
        kitty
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

    /// The table before the banker takes the `kitty`.
    pub fn open(&self, (trump, banker): (Trump, Seat), bid: Option<i32>, kitty: CardSet) -> OpenDeal<'a> {
        let mut state = State::new(self.rules, self.rules.order(trump, self.level), banker, bid);
        self.rules.ring().seats().for_each(|seat| state.public.show_in_deal(seat, self.shown[seat]));
        OpenDeal::new(state, self.hands, kitty, banker)
    }

    /// The table at the first lead, after the heuristic's bury.
    pub fn start_play(&self, kitty: &[Card]) -> OpenDeal<'a> {
        let mut deal = self.open(self.outcome(kitty), None, kitty.into());
        deal.take_kitty();
        deal
    }
}
