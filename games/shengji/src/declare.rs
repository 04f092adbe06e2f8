//! Declaring trumps (亮主), and what happens when nobody does.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Card, CardSet, Illegal, Rank, Rules, Seat, Suit, Trump};

/// Cards shown to name the trump suit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct Declaration {
    /// The seat that showed them.
    pub seat: Seat,
    /// Identical cards: one or more level cards, or two or more jokers.
    pub cards: Vec<Card>,
}

impl Declaration {
    /// Judges `cards` shown from `hand` against the `standing` declaration, and gives the new one.
    ///
    /// A seat that adds copies to its own declaration may name those alone, or all of them.
    #[doc(hidden)]
    pub fn show(
        rules: &Rules,
        level: Rank,
        standing: Option<&Declaration>,
        seat: Seat,
        hand: CardSet,
        cards: &[Card],
    ) -> Result<Declaration, Illegal> {
        let bad = Illegal::BadDeclaration;
        hand.pick(cards).map_err(|_| bad("declare only cards that you have been dealt"))?;
        let is_adding = |card| standing.is_some_and(|own| own.seat == seat && own.cards.contains(&card));
        let may_name = |card: Card| {
            card.rank().map_or(cards.len() > 1 || is_adding(card) && rules.decks > 2, |rank| rank == level)
        };
        let card = match *cards {
            [card, ref rest @ ..] if may_name(card) && rest.iter().all(|&other| other == card) => card,
            _ if rules.decks == 1 => return Err(bad("declare one card of the level's rank")),
            _ => return Err(bad("declare identical cards: one or more of the level's rank, or two or more jokers")),
        };
        let shown = Declaration { seat, cards: cards.to_vec() };
        match standing {
            None => Ok(shown),
            Some(_) if rules.decks == 1 => Err(Illegal::Outbid),
            Some(own) if own.seat == seat => {
                let copies = if cards.len() > own.cards.len() { cards.len() } else { own.cards.len() + cards.len() };
                if own.cards.first() == Some(&card) && copies <= hand.count(card) {
                    Ok(Declaration { seat, cards: vec![card; copies] })
                } else {
                    Err(bad("your declaration stands: you may only add copies of its card"))
                }
            }
            Some(other) if shown.strength() > other.strength() => Ok(shown),
            Some(_) => Err(Illegal::Outbid),
        }
    }

    /// Judges `cards` shown from `hand` to take the kitty from whoever buried (炒地皮).
    pub(crate) fn retake(
        &self,
        level: Rank,
        seat: Seat,
        hand: CardSet,
        cards: &[Card],
    ) -> Result<Declaration, Illegal> {
        let bad = Illegal::BadDeclaration;
        hand.pick(cards).map_err(|_| bad("declare only cards that you hold"))?;
        let is_set = cards.len() > 1 && cards.iter().all(|&card| card == cards[0]);
        if !is_set || cards[0].rank().is_some_and(|rank| rank != level) {
            return Err(bad("retake with two or more identical cards: of the level's rank, or jokers"));
        }
        // Cards compare by suit as D, C, H, S, and then come the jokers.
        let is_stronger = (cards.len(), cards) > (self.cards.len(), &self.cards);
        is_stronger.then(|| Declaration { seat, cards: cards.to_vec() }).ok_or(Illegal::Outbid)
    }

    /// Every retake that `seat` could make against the `standing` declaration.
    #[doc(hidden)]
    pub(crate) fn retakes(level: Rank, standing: &Declaration, seat: Seat, hand: CardSet) -> Vec<Vec<Card>> {
        naming_sets(level, hand).filter(|cards| standing.retake(level, seat, hand, cards).is_ok()).collect()
    }

    /// Every declaration that `seat` could make now.
    pub(crate) fn possible(
        rules: &Rules,
        level: Rank,
        standing: Option<&Declaration>,
        seat: Seat,
        hand: CardSet,
    ) -> Vec<Vec<Card>> {
        let mut options = Vec::new();
        for cards in naming_sets(level, hand) {
            let shown = Declaration::show(rules, level, standing, seat, hand, &cards).ok();
            options.extend(shown.map(|shown| shown.cards).filter(|cards| !options.contains(cards)));
        }
        options
    }

    /// The trump suit that it names.
    pub fn trump(&self) -> Trump {
        self.cards.first().and_then(|card| card.suit()).map_or(Trump::None, Trump::Suit)
    }

    /// More cards are stronger. At the same number, small jokers beat level cards, and big jokers beat those.
    fn strength(&self) -> (usize, Option<Card>) {
        (self.cards.len(), self.cards.first().copied().filter(|card| card.rank().is_none()))
    }
}

/// Each number of copies of each level card and joker in `hand`.
fn naming_sets(level: Rank, hand: CardSet) -> impl Iterator<Item = Vec<Card>> {
    let levels = Suit::ALL.map(|suit| Card::new(suit, level));
    let cards = levels.into_iter().chain([Card::SMALL_JOKER, Card::BIG_JOKER]);
    cards.flat_map(move |card| (1..=hand.count(card)).map(move |copies| vec![card; copies]))
}

/// Turns the kitty (翻底) until a level card names the suit. With none, the first of the highest rank does.
/// Gives the suit and the cards that were shown.
pub(crate) fn turn_kitty(kitty: &[Card], level: Rank) -> (Trump, Vec<Card>) {
    let level_card = kitty.iter().position(|card| card.rank() == Some(level));
    let (naming, shown) = match level_card {
        Some(place) => (kitty.get(place), &kitty[..=place]),
        None => (kitty.iter().rev().max_by_key(|card| card.rank()), kitty),
    };
    (naming.and_then(|card| card.suit()).map_or(Trump::None, Trump::Suit), shown.to_vec())
}
