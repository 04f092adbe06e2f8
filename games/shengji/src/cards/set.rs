//! A multiset of cards, as bits.

use std::{
    array, fmt,
    ops::{Add, AddAssign, BitAnd, Sub, SubAssign},
};

use super::{Card, card::POINTS};

/// The most decks that a game can have.
pub(crate) const MAX_COPIES: usize = 4;

/// A multiset with up to `COPIES` of each card. It is `Copy`, and none of its operations allocates.
///
/// `+` and `-` saturate, and `&` keeps the copies that both sides have. The default of four copies fits any game.
/// A search that knows there are fewer decks runs faster with fewer.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CardSet<const COPIES: usize = MAX_COPIES>(
    /// Mask number k has a bit for each card that is here more than k times.
    [u64; COPIES],
);

impl<const COPIES: usize> CardSet<COPIES> {
    /// No cards.
    pub const EMPTY: Self = CardSet([0; COPIES]);

    /// Every card of so many decks.
    pub fn pack(decks: u8) -> Self {
        Self::repeated((1 << 54) - 1, decks.max(1).into())
    }

    /// `width` copies of `card`.
    #[inline]
    #[doc(hidden)]
    pub fn set_of(card: Card, width: usize) -> Self {
        Self::repeated(1 << card.0, width)
    }

    #[inline]
    fn repeated(mask: u64, times: usize) -> Self {
        CardSet(array::from_fn(|k| if k < times { mask } else { 0 }))
    }

    /// A bit for each card that is here at least `times` times, from 1 up.
    #[inline]
    #[doc(hidden)]
    pub fn mask(self, times: usize) -> u64 {
        self.0.get(times - 1).copied().unwrap_or(0)
    }

    /// Every copy of the cards whose bit is in `mask`.
    #[inline]
    #[doc(hidden)]
    pub fn only(self, mask: u64) -> Self {
        CardSet(array::from_fn(|k| self.0[k] & mask))
    }

    /// The same cards in a multiset of another capacity. Copies beyond it are dropped.
    #[inline]
    #[doc(hidden)]
    pub fn resized<const OTHER: usize>(self) -> CardSet<OTHER> {
        CardSet(array::from_fn(|k| self.mask(k + 1)))
    }

    /// The number of cards, counting every copy.
    #[inline]
    pub fn len(self) -> usize {
        // Counting bits is not free, and the later masks are mostly empty.
        self.0.iter().take_while(|&&mask| mask != 0).map(|mask| mask.count_ones() as usize).sum()
    }

    /// Whether there are no cards.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.mask(1) == 0
    }

    /// How many copies of `card` are here.
    #[inline]
    pub fn count(self, card: Card) -> usize {
        self.0.iter().map(|mask| (mask >> card.0 & 1) as usize).sum()
    }

    /// Whether every card of `other` is here, copies counted.
    #[inline]
    pub fn contains(self, other: Self) -> bool {
        self & other == other
    }

    /// One copy of each card.
    #[inline]
    pub fn distinct(self) -> Self {
        Self::repeated(self.mask(1), 1)
    }

    /// Every copy of the cards that are here twice or more.
    #[inline]
    pub fn pairs(self) -> Self {
        self.only(self.mask(2))
    }

    /// The number of cards that are here twice or more. With two decks, that is the number of pairs.
    #[inline]
    pub fn pair_count(self) -> usize {
        self.mask(2).count_ones() as usize
    }

    /// The points of all the cards.
    #[inline]
    pub fn points(self) -> i32 {
        POINTS.iter().map(|&(mask, points)| points * self.only(mask).len() as i32).sum()
    }

    /// Every copy of every card, by printed suit and then rank.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Card> + Clone {
        std::iter::from_fn(move || {
            let card = (!self.is_empty()).then(|| Card(self.mask(1).trailing_zeros() as u8))?;
            self -= card.into();
            Some(card)
        })
    }

    /// Each card that is here at least `times` times, once, in the same order.
    #[inline]
    #[doc(hidden)]
    pub fn held(self, times: usize) -> impl Iterator<Item = Card> + Clone {
        CardSet([self.mask(times)]).iter()
    }

    /// `cards` as a multiset if all of them are here, or else the first that is not.
    pub(crate) fn pick(self, cards: &[Card]) -> Result<Self, Card> {
        cards.iter().try_fold(Self::EMPTY, |picked, &card| {
            if picked.count(card) < self.count(card) { Ok(picked + card.into()) } else { Err(card) }
        })
    }
}

impl<const COPIES: usize> Default for CardSet<COPIES> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const COPIES: usize> From<Card> for CardSet<COPIES> {
    #[inline]
    fn from(card: Card) -> Self {
        Self::set_of(card, 1)
    }
}

impl<const COPIES: usize> FromIterator<Card> for CardSet<COPIES> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut all = Self::EMPTY;
        for card in cards {
            // The card's bit goes into the first mask that lacks it.
            let mut bit = 1 << card.0;
            for mask in &mut all.0 {
                (*mask, bit) = (*mask | bit, *mask & bit);
            }
        }
        all
    }
}

impl<const COPIES: usize> From<&[Card]> for CardSet<COPIES> {
    #[inline]
    fn from(cards: &[Card]) -> Self {
        cards.iter().copied().collect()
    }
}

impl<const COPIES: usize> Add for CardSet<COPIES> {
    type Output = Self;

    /// A sum has more than k copies if one side has, or if the two sides together make up k + 1.
    #[inline]
    fn add(self, other: Self) -> Self {
        CardSet(array::from_fn(|k| (0..k).fold(self.0[k] | other.0[k], |sum, j| sum | self.0[j] & other.0[k - 1 - j])))
    }
}

impl<const COPIES: usize> Sub for CardSet<COPIES> {
    type Output = Self;

    /// More than k copies are left if, for some j, there were more than k + j and at most j are taken.
    #[inline]
    fn sub(self, other: Self) -> Self {
        CardSet(array::from_fn(|k| (0..COPIES - k).fold(0, |left, j| left | self.0[k + j] & !other.0[j])))
    }
}

impl<const COPIES: usize> BitAnd for CardSet<COPIES> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        CardSet(array::from_fn(|k| self.0[k] & other.0[k]))
    }
}

impl<const COPIES: usize> AddAssign for CardSet<COPIES> {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<const COPIES: usize> SubAssign for CardSet<COPIES> {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<const COPIES: usize> fmt::Debug for CardSet<COPIES> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
