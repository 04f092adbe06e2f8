//! A declaration (亮主) that is `Copy`, so that a search can try many deals without allocating.

use paizhuo_shengji::{Card, CardSet, Declaration, Rank, Rules, Seat, Suit, Trump};

/// One or more copies of a card, shown by a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Declare {
    pub seat: Seat,
    pub card: Card,
    pub copies: usize,
}

impl Declare {
    pub fn of(declaration: &Declaration) -> Option<Declare> {
        Declare::with(declaration.seat, &declaration.cards)
    }

    /// The declaration that `seat` makes by showing `cards`. None is a pass.
    pub fn with(seat: Seat, cards: &[Card]) -> Option<Declare> {
        Some(Declare { seat, card: *cards.first()?, copies: cards.len() })
    }

    /// The declarations that `seat` can make, each with all its copies of the card.
    pub fn options<const COPIES: usize>(
        rules: &Rules,
        level: Rank,
        current: Option<Declare>,
        seat: Seat,
        hand: CardSet<COPIES>,
    ) -> impl Iterator<Item = Declare> + use<COPIES> {
        let overrides = rules.decks > 1;
        let cards =
            Suit::ALL.map(|suit| Card::new(suit, level)).into_iter().chain([Card::SMALL_JOKER, Card::BIG_JOKER]);
        let held = cards.map(move |card| Declare { seat, card, copies: hand.count(card) });
        // A joker declares only as a pair or more.
        held.filter(|new| new.copies > usize::from(new.card.suit().is_none())).filter(move |new| match current {
            None => true,
            Some(own) if own.seat == seat => own.card == new.card && new.copies > own.copies,
            Some(other) => overrides && new.strength() > other.strength(),
        })
    }

    pub fn cards<const COPIES: usize>(self) -> CardSet<COPIES> {
        CardSet::set_of(self.card, self.copies)
    }

    pub fn trump(self) -> Trump {
        self.card.suit().map_or(Trump::None, Trump::Suit)
    }

    fn strength(self) -> (usize, bool, bool) {
        (self.copies, self.card.suit().is_none(), self.card == Card::BIG_JOKER)
    }
}
