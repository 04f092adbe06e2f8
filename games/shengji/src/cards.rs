//! Several cards: as a multiset for the rules, and as a list for input.

use std::{
    fmt,
    ops::{Add, AddAssign, BitAnd, Sub, SubAssign},
    str::FromStr,
};

use serde::{Deserialize, Deserializer, Serialize, de};
use ts_rs::TS;

use crate::{Card, ParseCardError, spelling};

/// The twos of all four suits. Shifting it by a rank's index gives that rank.
pub(crate) const EVERY_SUIT: u64 = 1 | 1 << 13 | 1 << 26 | 1 << 39;

/// A multiset of cards from up to two decks. It is `Copy`, and none of its operations allocates.
///
/// `+` and `-` saturate, and `&` keeps the copies that both sides have.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cards {
    /// A bit for each card that is here at least once.
    pub(crate) once: u64,
    /// A bit for each card that is here twice; always within `once`.
    pub(crate) twice: u64,
}

impl Cards {
    /// No cards.
    pub const EMPTY: Cards = Cards { once: 0, twice: 0 };

    /// Every card of one deck or of two.
    pub fn pack(decks: u8) -> Cards {
        let all = (1 << 54) - 1;
        Cards { once: all, twice: if decks > 1 { all } else { 0 } }
    }

    /// Both copies of `card`.
    #[inline]
    pub fn pair(card: Card) -> Cards {
        Cards::doubled(1 << card.0)
    }

    #[inline]
    pub(crate) fn doubled(mask: u64) -> Cards {
        Cards { once: mask, twice: mask }
    }

    /// The number of cards, counting both copies of a pair.
    #[inline]
    pub fn len(self) -> usize {
        (self.once.count_ones() + self.twice.count_ones()) as usize
    }

    /// Whether there are no cards.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.once == 0
    }

    /// How many copies of `card` are here.
    #[inline]
    pub fn count(self, card: Card) -> usize {
        ((self.once >> card.0 & 1) + (self.twice >> card.0 & 1)) as usize
    }

    /// Whether every card of `other` is here, copies counted.
    #[inline]
    pub fn contains(self, other: Cards) -> bool {
        other.once & !self.once == 0 && other.twice & !self.twice == 0
    }

    /// Both copies of every pair.
    #[inline]
    pub fn pairs(self) -> Cards {
        Cards::doubled(self.twice)
    }

    /// The number of pairs.
    #[inline]
    pub fn pair_count(self) -> usize {
        self.twice.count_ones() as usize
    }

    /// One copy of each card.
    #[inline]
    pub fn distinct(self) -> Cards {
        Cards { once: self.once, twice: 0 }
    }

    /// The points of all the cards.
    #[inline]
    pub fn points(self) -> i32 {
        let count = |mask: u64| ((self.once & mask).count_ones() + (self.twice & mask).count_ones()) as i32;
        5 * count(EVERY_SUIT << 3) + 10 * count(EVERY_SUIT << 8 | EVERY_SUIT << 11)
    }

    /// Every copy of every card, by printed suit and then rank.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Card> + Clone {
        std::iter::from_fn(move || {
            let card = (!self.is_empty()).then(|| Card(self.once.trailing_zeros() as u8))?;
            self -= card.into();
            Some(card)
        })
    }

    /// `cards` as a multiset if all of them are here, or else the first that is not.
    pub(crate) fn pick(self, cards: &[Card]) -> Result<Cards, Card> {
        cards.iter().try_fold(Cards::EMPTY, |picked, &card| {
            if picked.count(card) < self.count(card) { Ok(picked + card.into()) } else { Err(card) }
        })
    }
}

impl From<Card> for Cards {
    #[inline]
    fn from(card: Card) -> Cards {
        Cards { once: 1 << card.0, twice: 0 }
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Cards {
        cards.into_iter().fold(Cards::EMPTY, |all, card| all + card.into())
    }
}

impl From<&[Card]> for Cards {
    fn from(cards: &[Card]) -> Cards {
        cards.iter().copied().collect()
    }
}

impl Add for Cards {
    type Output = Cards;

    #[inline]
    fn add(self, other: Cards) -> Cards {
        Cards { once: self.once | other.once, twice: self.twice | other.twice | (self.once & other.once) }
    }
}

impl Sub for Cards {
    type Output = Cards;

    #[inline]
    fn sub(self, other: Cards) -> Cards {
        Cards { once: (self.once & !other.once) | (self.twice & !other.twice), twice: self.twice & !other.once }
    }
}

impl BitAnd for Cards {
    type Output = Cards;

    #[inline]
    fn bitand(self, other: Cards) -> Cards {
        Cards { once: self.once & other.once, twice: self.twice & other.twice }
    }
}

impl AddAssign for Cards {
    #[inline]
    fn add_assign(&mut self, other: Cards) {
        *self = *self + other;
    }
}

impl SubAssign for Cards {
    #[inline]
    fn sub_assign(&mut self, other: Cards) {
        *self = *self - other;
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

/// Cards as people write them: a list, or one string such as `"S3 s10, jk"`.
///
/// Unlike a single [`Card`], it also reads `♠3`, `3S`, `Ｓ３`, `黑桃3` and `大王`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(type = "Array<string> | string")]
pub struct CardList(pub Vec<Card>);

impl FromStr for CardList {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<CardList, ParseCardError> {
        let names = text.split(|letter: char| letter.is_whitespace() || ",;，、；".contains(letter));
        names.filter(|name| !name.is_empty()).map(spelling::card).collect::<Result<_, _>>().map(CardList)
    }
}

/// One item of a list. It is read by itself, so that an error has its place.
struct TypedCard(Card);

impl<'de> Deserialize<'de> for TypedCard {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<TypedCard, D::Error> {
        spelling::card(&String::deserialize(deserializer)?).map(TypedCard).map_err(de::Error::custom)
    }
}

impl<'de> Deserialize<'de> for CardList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<CardList, D::Error> {
        struct ListOrText;

        impl<'de> de::Visitor<'de> for ListOrText {
            type Value = CardList;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(r#"cards, as a list like ["S3", "jk"] or a string like "S3 jk""#)
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<CardList, E> {
                text.parse().map_err(E::custom)
            }

            fn visit_unit<E: de::Error>(self) -> Result<CardList, E> {
                Ok(CardList::default())
            }

            fn visit_seq<A: de::SeqAccess<'de>>(self, list: A) -> Result<CardList, A::Error> {
                let cards = Vec::deserialize(de::value::SeqAccessDeserializer::new(list))?;
                Ok(CardList(cards.into_iter().map(|TypedCard(card)| card).collect()))
            }
        }

        deserializer.deserialize_any(ListOrText)
    }
}
