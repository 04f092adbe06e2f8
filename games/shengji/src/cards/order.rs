//! Which cards are trumps, and how cards rank.

use std::fmt;

use serde::{Serialize, Serializer};
use ts_rs::TS;

use super::{Card, CardSet, MAX_COPIES, Rank, Suit, card::EVERY_SUIT};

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

/// A bit for each of some steps.
pub(crate) type Steps = u32;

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

    /// The step of `card` within its group.
    #[inline]
    pub fn step(&self, card: Card) -> u8 {
        match card.rank() {
            None => card.0 - Card::SMALL_JOKER.0 + 14,
            Some(rank) if rank == self.level => 12 + (self.high_levels >> card.0 & 1) as u8,
            Some(rank) => rank.index() - u8::from(rank > self.level),
        }
    }
}

impl<const COPIES: usize> CardSet<COPIES> {
    /// The group of these cards, if there are any and all are of one group.
    #[inline]
    #[doc(hidden)]
    pub fn group(self, order: &Order) -> Option<Group> {
        let group = order.group(self.iter().next()?);
        self.are_all_in(order, group).then_some(group)
    }

    #[inline]
    pub(crate) fn are_all_in(self, order: &Order, group: Group) -> bool {
        self.within(order, group).mask(1) == self.mask(1)
    }

    /// Those of these cards that are in `group`.
    #[inline]
    #[doc(hidden)]
    pub fn within(self, order: &Order, group: Group) -> Self {
        self.only(match group {
            Group::Plain(suit) => SUIT_BITS << (13 * suit as u8) & !order.trumps,
            Group::Trumps => order.trumps,
        })
    }

    /// The steps on which these cards, all of one group, have a card at least `times` times.
    #[inline]
    #[doc(hidden)]
    pub fn steps(self, order: &Order, times: usize) -> Steps {
        let mask = self.mask(times);
        let ranks = (mask | mask >> 13 | mask >> 26 | mask >> 39) & SUIT_BITS;
        let below = (1 << order.level.index()) - 1;
        let levels = mask & EVERY_SUIT << order.level.index();
        let steps = ranks & below
            | (ranks >> 1) & !below
            | u64::from(levels & !order.high_levels != 0) << 12
            | u64::from(levels & order.high_levels != 0) << 13
            | (mask >> 52) << 14;
        steps as Steps
    }

    /// Those of these cards, all of one group, that are on `step`.
    #[inline]
    #[doc(hidden)]
    pub fn on_step(self, order: &Order, step: u8) -> Self {
        self.only(match step {
            0..12 => EVERY_SUIT << (step + u8::from(step >= order.level.index())),
            12 => EVERY_SUIT << order.level.index() & !order.high_levels,
            13 => order.high_levels,
            14 | 15 => 1 << (Card::SMALL_JOKER.0 + step - 14),
            _ => 0,
        })
    }

    /// These cards as a player holds them: trumps, then suits of alternating colour, each from the top.
    pub fn sorted(self, order: &Order) -> Vec<Card> {
        if self.len() <= 1 {
            return self.iter().collect();
        }
        // The place of diamonds, clubs, hearts, spades and trumps.
        let places = match order.trump {
            Trump::Suit(Suit::H) => [2, 3, 4, 1, 0],
            Trump::Suit(Suit::C) => [3, 4, 1, 2, 0],
            _ => [4, 3, 2, 1, 0],
        };
        // Each key is worked out once, and has its card in the low six bits.
        let mut keys = [0_u16; MAX_COPIES * 54];
        let mut count = 0;
        for times in 1..=COPIES {
            for card in self.held(times) {
                let place = places[order.group(card).index()];
                keys[count] = place << 11 | u16::from(31 - order.step(card)) << 6 | u16::from(63 - card.0);
                count += 1;
            }
        }
        let keys = &mut keys[..count];
        keys.sort_unstable();
        keys.iter().map(|key| Card(63 - (key & 63) as u8)).collect()
    }

    /// The `count` of these that cost least to give up: plain before trumps, blank before points, low before high.
    pub(crate) fn cheapest(self, order: &Order, count: usize) -> Self {
        let cost = |&card: &Card| (order.group(card) == Group::Trumps, card.points(), order.step(card));
        let next = |taken: Self| (self - taken).held(1).min_by_key(cost).map_or(Self::EMPTY, Self::from);
        (0..count).fold(Self::EMPTY, |taken, _| taken + next(taken))
    }
}
