//! Counting and numbering the ways to choose cards, without listing them all.

use crate::{Card, CardSet};

/// The most choices of sets that are looked at. A hand from two decks has at most 4,096; one from four has millions.
const MAX_VISITS: usize = 1 << 14;

/// The ways to choose `size` cards from a pool. Each is some sets, and singles of other cards.
pub(super) struct Subsets<const COPIES: usize> {
    pool: CardSet<COPIES>,
    size: usize,
    /// Each allowed choice of sets, with the number of subsets up to and including its own.
    choices: Vec<(CardSet<COPIES>, u64)>,
    visits: usize,
}

impl<const COPIES: usize> Subsets<COPIES> {
    /// The subsets whose sets are `allowed`.
    pub fn new(pool: CardSet<COPIES>, size: usize, allowed: impl Fn(CardSet<COPIES>) -> bool) -> Self {
        let mut subsets = Subsets { pool, size, choices: Vec::new(), visits: 0 };
        subsets.visit(CardSet::EMPTY, pool.mask(2), &allowed);
        subsets
    }

    /// Notes the choice of `sets`, and then each that adds sets of the cards in the mask `others`.
    fn visit(&mut self, sets: CardSet<COPIES>, mut others: u64, allowed: &impl Fn(CardSet<COPIES>) -> bool) {
        self.visits += 1;
        let singles = self.size - sets.len();
        let ways = choose(self.singles_beside(sets).len(), singles);
        if ways > 0 && allowed(sets) {
            self.choices.push((sets, self.count() + ways));
        }
        while singles >= 2 && others != 0 && self.visits < MAX_VISITS {
            let card = Card(others.trailing_zeros() as u8);
            others &= others - 1;
            for width in 2..=self.pool.count(card).min(singles) {
                self.visit(sets + CardSet::set_of(card, width), others, allowed);
            }
        }
    }

    fn singles_beside(&self, sets: CardSet<COPIES>) -> CardSet<1> {
        self.pool.only(!sets.mask(1)).resized()
    }

    fn count(&self) -> u64 {
        self.choices.last().map_or(0, |&(_, count)| count)
    }

    /// Whether there are known to be no more than `limit`.
    pub fn are_at_most(&self, limit: usize) -> bool {
        self.visits < MAX_VISITS && self.count() <= limit as u64
    }

    /// All the subsets if there are at most `limit`, or else `limit` of them, evenly spread.
    pub fn spread(&self, limit: usize) -> impl Iterator<Item = CardSet<COPIES>> {
        let count = u128::from(self.count());
        let taken = count.min(limit as u128);
        (0..taken).map(move |index| self.nth(((2 * index + 1) * count / (2 * taken)) as u64))
    }

    fn nth(&self, index: u64) -> CardSet<COPIES> {
        let (mut chosen, end) = self.choices[self.choices.partition_point(|&(_, end)| end <= index)];
        let mut rank = end - 1 - index;
        let mut missing = self.size - chosen.len();
        let candidates = self.singles_beside(chosen);
        for (card, later) in candidates.iter().zip((0..candidates.len()).rev()) {
            if missing == 0 {
                break;
            }
            let with_card = choose(later, missing - 1);
            if rank < with_card {
                chosen += card.into();
                missing -= 1;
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
