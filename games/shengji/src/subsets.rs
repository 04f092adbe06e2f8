//! Counting and numbering the ways to choose cards, without listing them all.

use crate::{Card, Cards};

/// The ways to choose `size` cards from a pool. Each is some whole pairs, and singles of other cards.
pub(crate) struct Subsets {
    pool: Cards,
    size: usize,
    /// Each allowed choice of pairs, with the number of subsets up to and including its own.
    pairings: Vec<(Cards, u64)>,
}

impl Subsets {
    /// The subsets whose pairs are `allowed`.
    pub fn new(pool: Cards, size: usize, allowed: impl Fn(Cards) -> bool) -> Subsets {
        let mut subsets = Subsets { pool, size, pairings: Vec::new() };
        subsets.visit(Cards::EMPTY, pool.twice, &allowed);
        subsets
    }

    fn visit(&mut self, pairs: Cards, mut others: u64, allowed: &impl Fn(Cards) -> bool) {
        let singles = self.size - pairs.len();
        let ways = choose((self.pool - pairs).distinct().len(), singles);
        if ways > 0 && allowed(pairs) {
            self.pairings.push((pairs, self.count() + ways));
        }
        while singles >= 2 && others != 0 {
            let card = Card(others.trailing_zeros() as u8);
            others &= others - 1;
            self.visit(pairs + Cards::pair(card), others, allowed);
        }
    }

    pub fn count(&self) -> u64 {
        self.pairings.last().map_or(0, |&(_, count)| count)
    }

    /// All the subsets if there are at most `limit`, or else `limit` of them, evenly spread.
    pub fn spread(&self, limit: usize) -> impl Iterator<Item = Cards> {
        let taken = self.count().min(limit as u64);
        (0..taken).map(move |index| self.nth((2 * index + 1) * self.count() / (2 * taken)))
    }

    fn nth(&self, index: u64) -> Cards {
        let (mut chosen, end) = self.pairings[self.pairings.partition_point(|&(_, end)| end <= index)];
        let mut rank = end - 1 - index;
        let candidates = (self.pool - chosen).distinct();
        for (passed, card) in candidates.iter().enumerate() {
            let Some(more) = (self.size - chosen.len()).checked_sub(1) else { break };
            let with_card = choose(candidates.len() - passed - 1, more);
            if rank < with_card {
                chosen += card.into();
            } else {
                rank -= with_card;
            }
        }
        chosen
    }
}

/// The binomial coefficient, for up to 54 different cards.
fn choose(from: usize, count: usize) -> u64 {
    static PASCAL: [[u64; 55]; 55] = {
        let mut rows = [[0; 55]; 55];
        let mut n = 0;
        while n < 55 {
            rows[n][0] = 1;
            let mut k = 1;
            while k <= n {
                rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
                k += 1;
            }
            n += 1;
        }
        rows
    };
    PASCAL[from].get(count).copied().unwrap_or(0)
}
