//! A declaration as a small value, for trying many deals quickly.

use paizhuo_shengji::{Card, Cards, Declaration, Rank, Rules, Seat, Suit, Trump};

/// One or two copies of a card, shown by a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bid {
    pub seat: Seat,
    pub card: Card,
    pub copies: usize,
}

impl Bid {
    pub fn of(declaration: &Declaration) -> Option<Bid> {
        Some(Bid { seat: declaration.seat, card: *declaration.cards.first()?, copies: declaration.cards.len() })
    }

    /// The declarations that `seat` can make, each with all its copies of the card.
    pub fn options(
        rules: &Rules,
        level: Rank,
        standing: Option<Bid>,
        seat: Seat,
        hand: Cards,
    ) -> impl Iterator<Item = Bid> + use<> {
        let overrides = rules.decks > 1;
        let cards =
            Suit::ALL.map(|suit| Card::new(suit, level)).into_iter().chain([Card::SMALL_JOKER, Card::BIG_JOKER]);
        let held = cards.map(move |card| Bid { seat, card, copies: hand.count(card) });
        held.filter(|bid| bid.copies > usize::from(bid.card.suit().is_none())).filter(move |bid| match standing {
            None => true,
            Some(own) if own.seat == seat => own.card == bid.card && bid.copies > own.copies,
            Some(other) => overrides && bid.strength() > other.strength(),
        })
    }

    pub fn cards(self) -> Cards {
        if self.copies > 1 { Cards::pair(self.card) } else { self.card.into() }
    }

    pub fn trump(self) -> Trump {
        self.card.suit().map_or(Trump::None, Trump::Suit)
    }

    fn strength(self) -> usize {
        self.copies + usize::from(self.card.suit().is_none()) + usize::from(self.card == Card::BIG_JOKER)
    }
}
