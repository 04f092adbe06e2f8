//! Singles, sets and tractors (拖拉机), and how cards are cut into them.
//!
//! A set is two, three or four identical cards, and that number is its width. A tractor is two or more sets of one
//! width on consecutive steps. Every function here takes cards that are all of one group.

use crate::{
    Card, CardSet, Order,
    cards::{MAX_COPIES, Steps},
};

/// The form of a part: `width` identical cards on each of `length` consecutive steps.
///
/// It is one byte, the width above the low five bits, so that a search can copy a [`Shape`](super::Shape) cheaply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Run(u8);

impl Run {
    pub const SINGLE: Run = Run::new(1, 1);

    #[inline]
    pub const fn new(width: usize, length: usize) -> Run {
        Run((width << 5 | length) as u8)
    }

    #[inline]
    pub fn width(self) -> usize {
        usize::from(self.0 >> 5)
    }

    #[inline]
    pub fn length(self) -> usize {
        usize::from(self.0 & 31)
    }

    /// The number of cards.
    #[inline]
    pub fn size(self) -> usize {
        self.width() * self.length()
    }

    #[inline]
    pub fn is_tractor(self) -> bool {
        self.length() > 1
    }
}

/// A single, a set or a tractor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part<const COPIES: usize = MAX_COPIES> {
    /// The part's cards.
    pub cards: CardSet<COPIES>,
    /// The step of its highest card.
    pub top: u8,
    #[doc(hidden)]
    pub run: Run,
}

/// The steps whose bits are set, from the lowest.
#[inline]
pub(super) fn each_step(steps: Steps) -> impl DoubleEndedIterator<Item = u8> {
    let below = steps.checked_ilog2().map_or(0, |highest| highest as u8 + 1);
    (0..below).filter(move |step| steps >> step & 1 == 1)
}

impl<const COPIES: usize> CardSet<COPIES> {
    /// The top step of each part of this form that the cards hold. It may be cut from something larger.
    #[inline]
    #[doc(hidden)]
    pub fn tops(self, order: &Order, run: Run) -> Steps {
        (1..run.length()).fold(self.steps(order, run.width()), |tops, _| tops & tops << 1)
    }

    /// The most sets of `width` that the cards have on consecutive steps.
    #[inline]
    pub(super) fn longest_run(self, order: &Order, width: usize) -> usize {
        let mut tops = self.steps(order, width);
        let mut length = 0;
        while tops != 0 {
            tops &= tops << 1;
            length += 1;
        }
        length
    }

    /// The part that [`CardSet::tops`] found at `top`. Of equal cards it takes the last suit.
    #[inline]
    #[doc(hidden)]
    pub fn part_at(self, order: &Order, run: Run, top: u8) -> Self {
        let width = run.width();
        let last_suit = |step| self.on_step(order, step).mask(width).checked_ilog2().map(|bit| Card(bit as u8));
        let cards = (0..=top).rev().take(run.length()).filter_map(last_suit);
        cards.fold(Self::EMPTY, |part, card| part + Self::set_of(card, width))
    }

    /// Every part of this form.
    #[doc(hidden)]
    pub fn all_parts(self, order: &Order, run: Run) -> impl Iterator<Item = Self> {
        each_step(self.tops(order, run)).flat_map(move |top| self.parts_at(order, run, top))
    }

    /// Every such part at `top`. There are several where different cards share a step, as level cards do.
    pub(super) fn parts_at(self, order: &Order, run: Run, top: u8) -> Vec<Self> {
        let width = run.width();
        let extend = |starts: Vec<Self>, step: u8| {
            let sets = self.on_step(order, step).held(width).map(|card| Self::set_of(card, width));
            starts.into_iter().flat_map(|start| sets.clone().map(move |set| start + set)).collect()
        };
        (0..=top).rev().take(run.length()).fold(vec![Self::EMPTY], extend)
    }

    /// Cuts the cards into parts, by taking out the one with the most cards again and again.
    /// Among equals it takes the longer, and then the higher.
    #[doc(hidden)]
    pub fn parts(mut self, order: &Order) -> impl Iterator<Item = Part<COPIES>> + use<COPIES> {
        let order = *order;
        std::iter::from_fn(move || {
            let runs = (2..=COPIES).map(|width| Run::new(width, self.longest_run(&order, width)));
            let run = runs.fold(Run::SINGLE, |best, run| if run.size() > best.size() { run } else { best });
            let top = self.tops(&order, run).checked_ilog2()? as u8;
            let cards = self.part_at(&order, run, top);
            self -= cards;
            Some(Part { cards, top, run })
        })
    }
}
