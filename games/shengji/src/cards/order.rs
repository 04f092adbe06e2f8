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
///
/// Twos that are always trumps take steps 12 and 13 in the same way, and push the level cards and the jokers up by two.
/// With no trump suit they are on step 14, next to the level cards. In a pack without sixes, fives take their step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    trump: Trump,
    level: Rank,
    trumps: u64,
    /// The level cards on the higher of their two steps.
    high_levels: u64,
    /// Whether twos are trumps without being the level.
    twos: bool,
    no_sixes: bool,
}

impl Order {
    /// The order under this trump suit at this level, with the whole pack and without `twos`.
    /// [`Rules::order`](crate::Rules::order) gives the order under any rules.
    pub fn new(trump: Trump, level: Rank) -> Order {
        Order::under(trump, level, false, false)
    }

    #[inline]
    pub(crate) fn under(trump: Trump, level: Rank, twos: bool, no_sixes: bool) -> Order {
        let (suit, high_levels) = match trump {
            Trump::Suit(suit) => (SUIT_BITS << (13 * suit as u8), 1 << Card::new(suit, level).0),
            Trump::None => (0, level.mask()),
        };
        let trumps = suit | level.mask() | 3 << 52 | if twos { Rank::TWO.mask() } else { 0 };
        Order { trump, level, trumps, high_levels, twos: twos && level != Rank::TWO, no_sixes }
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
            None => self.level_step() + 2 + card.0 - Card::SMALL_JOKER.0,
            Some(rank) if rank == self.level => self.level_step() + (self.high_levels >> card.0 & 1) as u8,
            Some(Rank::TWO) if self.twos => self.twos_step() + (self.high_twos() >> card.0 & 1) as u8,
            Some(rank) => rank.index() - u8::from(rank > self.level) + u8::from(self.no_sixes && rank == Rank::FIVE),
        }
    }

    /// The lower step of the level cards. The jokers are two and three above it.
    #[inline]
    fn level_step(&self) -> u8 {
        12 + 2 * u8::from(self.twos)
    }

    /// The lower step of twos that are always trumps.
    #[inline]
    fn twos_step(&self) -> u8 {
        12 + u8::from(self.trump == Trump::None)
    }

    /// The twos on the step above that.
    #[inline]
    fn high_twos(&self) -> u64 {
        self.high_levels >> self.level.index()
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
        let mut ranks = (mask | mask >> 13 | mask >> 26 | mask >> 39) & SUIT_BITS;
        let low_and_high = |cards: u64, high: u64| u64::from(cards & !high != 0) | u64::from(cards & high != 0) << 1;
        let mut steps = low_and_high(mask & order.level.mask(), order.high_levels) | (mask >> 52) << 2;
        steps <<= order.level_step();
        if order.twos {
            steps |= low_and_high(mask & Rank::TWO.mask(), order.high_twos()) << order.twos_step();
            ranks &= !Rank::TWO.mask();
        }
        if order.no_sixes {
            let five = ranks & Rank::FIVE.mask();
            ranks = ranks & !five | five << 1;
        }
        let below = (1 << order.level.index()) - 1;
        (steps | ranks & below | (ranks >> 1) & !below) as Steps
    }

    /// Those of these cards, all of one group, that are on `step`.
    #[inline]
    #[doc(hidden)]
    pub fn on_step(self, order: &Order, step: u8) -> Self {
        let candidates = match step.checked_sub(order.level_step()) {
            None if step >= 12 => 0,
            None => EVERY_SUIT << (step + u8::from(step >= order.level.index())),
            Some(0) => order.level.mask() & !order.high_levels,
            Some(1) => order.high_levels,
            Some(joker @ (2 | 3)) => 1 << (Card::SMALL_JOKER.0 + joker - 2),
            Some(_) => 0,
        };
        if !order.twos && !order.no_sixes {
            return self.only(candidates);
        }
        // Twos and fives may have left their usual steps.
        let near = self.only(candidates | Rank::TWO.mask() | Rank::FIVE.mask()).held(1);
        self.only(near.filter(|&card| order.step(card) == step).fold(0, |mask, card| mask | 1 << card.0))
    }

    /// These cards as a player holds them: trumps, then suits of alternating colour, each from the top.
    #[doc(hidden)]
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
    #[doc(hidden)]
    pub fn cheapest(self, order: &Order, count: usize) -> Self {
        let cost = |&card: &Card| (order.group(card) == Group::Trumps, card.points(), order.step(card));
        let next = |taken: Self| (self - taken).held(1).min_by_key(cost).map_or(Self::EMPTY, Self::from);
        (0..count).fold(Self::EMPTY, |taken, _| taken + next(taken))
    }
}
