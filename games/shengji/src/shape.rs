//! Singles, pairs and tractors (拖拉机), and how a lead is cut into them.

use crate::{Card, Cards, Order};

/// A single, a pair or a tractor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// The part's cards.
    pub cards: Cards,
    /// The step of its highest card.
    pub top: u8,
}

/// A bit for the top step of each run of `length` consecutive steps.
#[inline]
fn run_tops(steps: u16, length: usize) -> u16 {
    (1..length).fold(steps, |tops, _| tops & tops << 1)
}

#[inline]
fn highest_bit(steps: u16) -> Option<u8> {
    steps.checked_ilog2().map(|step| step as u8)
}

/// Every function here takes cards that are all of one group.
impl Order {
    /// A bit for each top step at which `cards` hold a part of `pairs` pairs: 0 for a single, 2 or more
    /// for a tractor.
    #[inline]
    pub fn tops(&self, cards: Cards, pairs: usize) -> u16 {
        if pairs == 0 { self.steps(cards) } else { run_tops(self.steps(cards.pairs()), pairs) }
    }

    /// The most pairs that `cards` have on consecutive steps.
    #[inline]
    pub(crate) fn longest_run(&self, cards: Cards) -> usize {
        let mut tops = self.steps(cards.pairs());
        let mut length = 0;
        while tops != 0 {
            tops &= tops << 1;
            length += 1;
        }
        length
    }

    /// The part of `pairs` pairs that [`Order::tops`] found at `top`. Of equal cards it takes the last suit.
    #[inline]
    pub fn part_at(&self, cards: Cards, pairs: usize, top: u8) -> Cards {
        let last_suit =
            |from: Cards, step: u8| self.on_step(from, step).once.checked_ilog2().map(|bit| Card(bit as u8));
        if pairs == 0 {
            return last_suit(cards, top).into_iter().collect();
        }
        let steps = (0..=top).rev().take(pairs);
        steps
            .filter_map(|step| last_suit(cards.pairs(), step))
            .fold(Cards::EMPTY, |part, card| part + Cards::pair(card))
    }

    /// Cuts `cards` into parts: the longest tractor again and again, then pairs, then singles, each the
    /// highest among equals.
    pub fn parts(&self, mut cards: Cards) -> impl Iterator<Item = Part> + use<> {
        let order = *self;
        std::iter::from_fn(move || {
            let pairs = order.longest_run(cards);
            let top = highest_bit(order.tops(cards, pairs))?;
            let part = order.part_at(cards, pairs, top);
            cards -= part;
            Some(Part { cards: part, top })
        })
    }
}

/// A group has at most 18 different cards, so at most 9 tractors.
const MAX_TRACTORS: usize = 9;

/// What a lead asks of the plays that follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    cards: u8,
    pairs: u8,
    /// The pairs in each tractor, longest first, and then zeros.
    tractors: [u8; MAX_TRACTORS],
}

impl Shape {
    /// The shape of `cards`, which are all of one group.
    #[inline]
    pub fn of(order: &Order, cards: Cards) -> Shape {
        let mut tractors = [0; MAX_TRACTORS];
        if cards.pair_count() > 1 {
            let lengths = order.parts(cards).map(|part| part.cards.pair_count()).take_while(|&pairs| pairs > 1);
            tractors.iter_mut().zip(lengths).for_each(|(slot, pairs)| *slot = pairs as u8);
        }
        Shape { cards: cards.len() as u8, pairs: cards.pair_count() as u8, tractors }
    }

    /// The number of cards.
    #[inline]
    pub fn size(&self) -> usize {
        self.cards.into()
    }

    /// The number of pairs, those in tractors included.
    #[inline]
    pub fn pairs(&self) -> usize {
        self.pairs.into()
    }

    /// The number of pairs in the largest part.
    #[inline]
    pub fn largest(&self) -> usize {
        self.tractors[0].max(self.pairs.min(1)).into()
    }

    /// Whether there are several parts, which makes a lead a throw (甩牌).
    #[inline]
    pub fn is_throw(&self) -> bool {
        self.size() > (2 * self.largest()).max(1)
    }

    /// If `cards`, all of one group, can be cut into this shape: the highest top step that the part
    /// answering the largest one can have.
    #[inline]
    pub(crate) fn best_cut(&self, order: &Order, cards: Cards) -> Option<u8> {
        if cards.len() != self.size() || cards.pair_count() < self.pairs() {
            None
        } else if self.tractors[0] == 0 {
            highest_bit(order.tops(cards, self.largest()))
        } else {
            fit_tractors(order, cards, &self.tractors, u16::MAX)
        }
    }
}

/// The highest top step, among `allowed`, for the first of `lengths` that leaves room for all the others.
fn fit_tractors(order: &Order, cards: Cards, lengths: &[u8], allowed: u16) -> Option<u8> {
    let (&length, rest) = lengths.split_first()?;
    let next = rest.first().copied().unwrap_or(0);
    let tops = order.tops(cards, length.into()) & allowed;
    (0..16).rev().filter(|top| tops >> top & 1 == 1).find(|&top| {
        // Tractors of one length are interchangeable, so placing them from the top down loses nothing.
        let allowed = if next == length { u16::MAX >> (15 - top) } else { u16::MAX };
        next == 0 || fit_tractors(order, cards - order.part_at(cards, length.into(), top), rest, allowed).is_some()
    })
}
