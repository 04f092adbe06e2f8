//! One card, its suit and its rank, and how each is written.

use std::{fmt, str::FromStr};

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use ts_rs::TS;

/// A printed suit (花色).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS, JsonSchema)]
pub enum Suit {
    /// Diamonds (方块).
    D,
    /// Clubs (梅花).
    C,
    /// Hearts (红桃).
    H,
    /// Spades (黑桃).
    S,
}

impl Suit {
    /// The four suits, in the order that breaks ties.
    pub const ALL: [Suit; 4] = [Suit::D, Suit::C, Suit::H, Suit::S];

    pub(crate) fn from_letter(letter: char) -> Option<Suit> {
        "DCHS".find(letter.to_ascii_uppercase()).map(|index| Suit::ALL[index])
    }

    pub(crate) fn letter(self) -> &'static str {
        ["D", "C", "H", "S"][self as usize]
    }
}

/// A rank from two to ace; the ten is written `0`. A team's level (级) is a rank too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, TS)]
#[ts(type = r#""2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "0" | "J" | "Q" | "K" | "A""#)]
pub struct Rank(u8);

const RANK_LETTERS: &str = "234567890JQKA";

impl Rank {
    /// The lowest rank.
    pub const TWO: Rank = Rank(0);
    pub(crate) const THREE: Rank = Rank(1);
    pub(crate) const FOUR: Rank = Rank(2);
    pub(crate) const FIVE: Rank = Rank(3);
    pub(crate) const SIX: Rank = Rank(4);
    pub(crate) const SEVEN: Rank = Rank(5);
    pub(crate) const JACK: Rank = Rank(9);
    pub(crate) const QUEEN: Rank = Rank(10);
    /// The king.
    pub const KING: Rank = Rank(11);
    /// The highest rank.
    pub const ACE: Rank = Rank(12);

    /// Every rank, from two to ace.
    pub fn all() -> impl DoubleEndedIterator<Item = Rank> {
        (0..13).map(Rank)
    }

    /// 0 for the two, up to 12 for the ace.
    pub const fn index(self) -> u8 {
        self.0
    }

    /// A bit for each of this rank's four cards, at the card's index.
    #[inline]
    pub(crate) const fn mask(self) -> u64 {
        EVERY_SUIT << self.0
    }

    pub(crate) fn next(self) -> Rank {
        Rank(self.0 + 1).min(Rank::ACE)
    }

    fn letter(self) -> &'static str {
        &RANK_LETTERS[usize::from(self.0)..][..1]
    }
}

/// A card: its suit and rank (`S3`, `H0`), `jk` for the small joker or `JK` for the big one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, TS)]
#[ts(type = "string")]
pub struct Card(pub(crate) u8);

/// The twos of all four suits, with a bit for each card's index. Shifting it by a rank's index gives that rank.
pub(super) const EVERY_SUIT: u64 = 1 | 1 << 13 | 1 << 26 | 1 << 39;

/// The fives, and the tens and kings, with what each scores.
pub(super) const POINTS: [(u64, i32); 2] = [(EVERY_SUIT << 3, 5), (EVERY_SUIT << 8 | EVERY_SUIT << 11, 10)];

impl Card {
    /// The small joker (小王).
    pub const SMALL_JOKER: Card = Card(52);
    /// The big joker (大王).
    pub const BIG_JOKER: Card = Card(53);

    /// The card of this suit and rank.
    pub const fn new(suit: Suit, rank: Rank) -> Card {
        Card(suit as u8 * 13 + rank.0)
    }

    /// A number below 54 that no other card has.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The printed suit; a joker has none.
    #[inline]
    pub fn suit(self) -> Option<Suit> {
        Suit::ALL.get(self.index() / 13).copied()
    }

    /// The rank; a joker has none.
    #[inline]
    pub fn rank(self) -> Option<Rank> {
        (self.0 < 52).then_some(Rank(self.0 % 13))
    }

    /// 5 for a five, 10 for a ten or a king, else 0.
    #[inline]
    pub fn points(self) -> i32 {
        POINTS.iter().map(|&(mask, points)| points * (mask >> self.0 & 1) as i32).sum()
    }
}

/// Text that is not a card, a rank or a trump suit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not {expected}")]
pub struct ParseCardError {
    text: String,
    expected: &'static str,
}

impl ParseCardError {
    pub(crate) fn new(text: &str, expected: &'static str) -> Self {
        Self { text: text.chars().take(16).collect(), expected }
    }

    /// The same error about the text as it was typed.
    pub(crate) fn quoting(self, typed: &str) -> Self {
        Self::new(typed, self.expected)
    }
}

impl FromStr for Rank {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Rank, ParseCardError> {
        let index = match text.trim().as_bytes() {
            b"10" | b"T" | b"t" => RANK_LETTERS.find('0'),
            [letter] => RANK_LETTERS.find(char::from(letter.to_ascii_uppercase())),
            _ => None,
        };
        let expected = "a rank; the ranks are 2 3 4 5 6 7 8 9 0 J Q K A, where 0 is the ten";
        index.map(|index| Rank(index as u8)).ok_or_else(|| ParseCardError::new(text, expected))
    }
}

impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Card, ParseCardError> {
        let card = match text.trim() {
            "jk" => Some(Card::SMALL_JOKER),
            "JK" => Some(Card::BIG_JOKER),
            name => {
                let mut letters = name.chars();
                let suit = letters.next().and_then(Suit::from_letter);
                suit.zip(letters.as_str().parse().ok()).map(|(suit, rank)| Card::new(suit, rank))
            }
        };
        let expected = "a card; write a suit (D C H S) and a rank (2-9, 0, J, Q, K, A) as in S3, or jk or JK";
        card.ok_or_else(|| ParseCardError::new(text, expected))
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.letter())
    }
}

impl Card {
    fn name(self) -> &'static str {
        const NAMES: &str = "D2D3D4D5D6D7D8D9D0DJDQDKDAC2C3C4C5C6C7C8C9C0CJCQCKCA\
                             H2H3H4H5H6H7H8H9H0HJHQHKHAS2S3S4S5S6S7S8S9S0SJSQSKSAjkJK";
        &NAMES[2 * self.index()..][..2]
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Rank {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Rank {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.letter())
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Card, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
