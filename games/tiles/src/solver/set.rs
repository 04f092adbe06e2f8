//! Sets of tile numbers, without allocation.

use std::{
    array, iter,
    ops::{BitAnd, BitOr, Sub},
};

/// A set of numbers below `64 * W`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Set<const W: usize>([u64; W]);

impl<const W: usize> Set<W> {
    pub const EMPTY: Self = Set([0; W]);

    /// Built word by word, so that sets stay in registers.
    fn only(tile: usize) -> Self {
        Set(array::from_fn(|at| u64::from(at == tile / 64) << (tile % 64)))
    }

    pub fn with(self, tile: usize) -> Self {
        self | Self::only(tile)
    }

    pub fn without(self, tile: usize) -> Self {
        self - Self::only(tile)
    }

    pub fn has(&self, tile: usize) -> bool {
        self.0[tile / 64] >> (tile % 64) & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        let mut at = 0;
        iter::from_fn(move || {
            while *self.0.get(at)? == 0 {
                at += 1;
            }
            let bit = self.0[at].trailing_zeros() as usize;
            self.0[at] &= self.0[at] - 1;
            Some(64 * at + bit)
        })
    }
}

impl<const W: usize> FromIterator<usize> for Set<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(tiles: I) -> Self {
        tiles.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl<const W: usize> BitOr for Set<W> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Set(array::from_fn(|at| self.0[at] | other.0[at]))
    }
}

impl<const W: usize> BitAnd for Set<W> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Set(array::from_fn(|at| self.0[at] & other.0[at]))
    }
}

impl<const W: usize> Sub for Set<W> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Set(array::from_fn(|at| self.0[at] & !other.0[at]))
    }
}
