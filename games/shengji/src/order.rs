//! Which cards are trumps, and how cards rank.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use ts_rs::TS;

use crate::{Card, Cards, Rank, Suit, cards::EVERY_SUIT, spelling};

/// The trump suit (主), or none (无主).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, TS)]
#[ts(type = r#""D" | "C" | "H" | "S" | "none""#)]
pub enum Trump {
    /// This suit, with the level cards and the jokers.
    Suit(Suit),
    /// Only the level cards and the jokers.
    None,
}

impl Serialize for Trump {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(match self {
            Trump::Suit(suit) => suit.letter(),
            Trump::None => "none",
        })
    }
}

impl<'de> Deserialize<'de> for Trump {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Trump, D::Error> {
        spelling::trump(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// A suit as it counts in play, where all trumps are one suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Group {
    /// The cards of this printed suit that are not trumps (副牌).
    Plain(Suit),
    /// The trumps.
    Trumps,
}

impl Group {
    /// Every group. The plain group of the trump suit has no cards.
    pub const ALL: [Group; 5] =
        [Group::Plain(Suit::D), Group::Plain(Suit::C), Group::Plain(Suit::H), Group::Plain(Suit::S), Group::Trumps];

    /// The group's place in [`Group::ALL`].
    #[inline]
    pub fn index(self) -> usize {
        match self {
            Group::Plain(suit) => suit as usize,
            Group::Trumps => 4,
        }
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["diamonds", "clubs", "hearts", "spades", "trumps"][self.index()])
    }
}

const SUIT_BITS: u64 = (1 << 13) - 1;

/// The order of cards in one hand.
///
/// Within its group a card has a step: 0 to 11 from two to ace without the level's rank, 12 for the other
/// level cards, 13 for the trump suit's (for all four with no trump suit), and 14 and 15 for the jokers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    trump: Trump,
    level: Rank,
    trumps: u64,
    /// The level cards on step 13.
    high_levels: u64,
}

impl Order {
    /// The order under this trump suit at this level.
    pub fn new(trump: Trump, level: Rank) -> Order {
        let levels = EVERY_SUIT << level.index();
        let (suit, high_levels) = match trump {
            Trump::Suit(suit) => (SUIT_BITS << (13 * suit as u8), 1 << Card::new(suit, level).0),
            Trump::None => (0, levels),
        };
        Order { trump, level, trumps: suit | levels | 3 << 52, high_levels }
    }

    /// The trump suit.
    pub fn trump(&self) -> Trump {
        self.trump
    }

    /// The level that is played.
    pub fn level(&self) -> Rank {
        self.level
    }

    /// The group that `card` follows and leads as.
    #[inline]
    pub fn group(&self, card: Card) -> Group {
        match card.suit() {
            Some(suit) if self.trumps >> card.0 & 1 == 0 => Group::Plain(suit),
            _ => Group::Trumps,
        }
    }

    /// The group of `cards`, if there are any and all are of one group.
    #[inline]
    pub fn group_of(&self, cards: Cards) -> Option<Group> {
        let group = self.group(cards.iter().next()?);
        (self.within(cards, group) == cards).then_some(group)
    }

    /// Those of `cards` that are in `group`.
    #[inline]
    pub fn within(&self, cards: Cards, group: Group) -> Cards {
        cards
            & Cards::doubled(match group {
                Group::Plain(suit) => SUIT_BITS << (13 * suit as u8) & !self.trumps,
                Group::Trumps => self.trumps,
            })
    }

    /// The step of `card` within its group.
    #[inline]
    pub fn step(&self, card: Card) -> u8 {
        match card.rank() {
            None => card.0 - Card::SMALL_JOKER.0 + 14,
            Some(rank) if rank == self.level => 12 + (self.high_levels >> card.0 & 1) as u8,
            Some(rank) => rank.index() - u8::from(rank > self.level),
        }
    }

    /// A bit for each step on which there is one of `cards`, which are all of one group.
    #[inline]
    pub fn steps(&self, cards: Cards) -> u16 {
        let mask = cards.once;
        let ranks = (mask | mask >> 13 | mask >> 26 | mask >> 39) & SUIT_BITS;
        let below = (1 << self.level.index()) - 1;
        let levels = mask & EVERY_SUIT << self.level.index();
        let steps = ranks & below
            | (ranks >> 1) & !below
            | u64::from(levels & !self.high_levels != 0) << 12
            | u64::from(levels & self.high_levels != 0) << 13
            | (mask >> 52) << 14;
        steps as u16
    }

    /// Those of `cards`, which are all of one group, that are on `step`.
    #[inline]
    pub fn on_step(&self, cards: Cards, step: u8) -> Cards {
        cards
            & Cards::doubled(match step {
                0..12 => EVERY_SUIT << (step + u8::from(step >= self.level.index())),
                12 => EVERY_SUIT << self.level.index() & !self.high_levels,
                13 => self.high_levels,
                14 | 15 => 1 << (Card::SMALL_JOKER.0 + step - 14),
                _ => 0,
            })
    }

    /// `cards` as a player holds them: trumps, then suits of alternating colour, each from the top.
    pub fn sorted(&self, cards: Cards) -> Vec<Card> {
        // The place of diamonds, clubs, hearts, spades and trumps.
        let places = match self.trump {
            Trump::Suit(Suit::H) => [2, 3, 4, 1, 0],
            Trump::Suit(Suit::C) => [3, 4, 1, 2, 0],
            _ => [4, 3, 2, 1, 0],
        };
        // Each key is worked out once, and has its card in the low six bits.
        let mut keys = [0_u16; 2 * 54];
        let keys = &mut keys[..cards.len()];
        for (key, card) in keys.iter_mut().zip(cards.iter()) {
            *key =
                places[self.group(card).index()] << 10 | u16::from(15 - self.step(card)) << 6 | u16::from(63 - card.0);
        }
        keys.sort_unstable();
        keys.iter().map(|key| Card(63 - (key & 63) as u8)).collect()
    }

    /// The `count` cards that cost least to give up: plain before trumps, blank before points, low before high.
    pub(crate) fn cheapest(&self, cards: Cards, count: usize) -> Cards {
        let cost = |&card: &Card| (self.group(card) == Group::Trumps, card.points(), self.step(card));
        (0..count).fold(Cards::EMPTY, |taken, _| taken + (cards - taken).iter().min_by_key(cost).into_iter().collect())
    }
}
