//! Sets of tile numbers, for the layouts of the three levels.

use std::ops::{BitAnd, BitOr, Sub};

const WORDS: usize = 5;

/// Tile numbers below 320.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Set([u64; WORDS]);

impl Set {
    pub fn insert(&mut self, tile: usize) {
        self.0[tile / 64] |= 1 << (tile % 64);
    }

    pub fn remove(&mut self, tile: usize) {
        self.0[tile / 64] &= !(1 << (tile % 64));
    }

    pub fn contains(&self, tile: usize) -> bool {
        self.0[tile / 64] >> (tile % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Highest number first, which in a layout is from the top layer down.
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        let mut word = WORDS - 1;
        std::iter::from_fn(move || {
            while self.0[word] == 0 {
                word = word.checked_sub(1)?;
            }
            let bit = self.0[word].ilog2() as usize;
            self.0[word] ^= 1 << bit;
            Some(64 * word + bit)
        })
    }

    fn merge(self, other: Set, words: impl Fn(u64, u64) -> u64) -> Set {
        Set(std::array::from_fn(|word| words(self.0[word], other.0[word])))
    }
}

impl BitOr for Set {
    type Output = Set;

    fn bitor(self, other: Set) -> Set {
        self.merge(other, |a, b| a | b)
    }
}

impl BitAnd for Set {
    type Output = Set;

    fn bitand(self, other: Set) -> Set {
        self.merge(other, |a, b| a & b)
    }
}

impl Sub for Set {
    type Output = Set;

    fn sub(self, other: Set) -> Set {
        self.merge(other, |a, b| a & !b)
    }
}

impl FromIterator<usize> for Set {
    fn from_iter<I: IntoIterator<Item = usize>>(tiles: I) -> Set {
        let mut set = Set::default();
        tiles.into_iter().for_each(|tile| set.insert(tile));
        set
    }
}
