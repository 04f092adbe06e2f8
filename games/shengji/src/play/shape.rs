//! What a lead asks for, and whether other cards can be cut the same way.

use super::part::{Run, each_step};
use crate::{CardSet, Order, cards::Steps};

/// A group has at most 84 cards, and a tractor at least 4.
const MAX_TRACTORS: usize = 21;

/// The most placements of a tractor that are tried in cutting one play like the lead. The example `worst_big_hands`
/// looks for a play that could need so many at a real table.
pub(super) const MAX_TRIES: usize = 10_000;

/// How many sets there are of each width, those in tractors included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sets {
    fours: u8,
    triples: u8,
    pub pairs: u8,
}

/// How many of a lead's fours and triples are answered in each way. The better answer compares as greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct WideAnswers {
    four_by_four: u8,
    four_by_triple: u8,
    four_by_two_pairs: u8,
    four_by_pair: u8,
    triple_by_triple: u8,
    triple_by_pair: u8,
}

impl Sets {
    #[inline]
    fn of_width(&mut self, width: usize) -> &mut u8 {
        match width {
            4 => &mut self.fours,
            3 => &mut self.triples,
            _ => &mut self.pairs,
        }
    }

    #[inline]
    pub fn widest(self) -> usize {
        match self {
            Sets { fours: 1.., .. } => 4,
            Sets { triples: 1.., .. } => 3,
            _ => 2,
        }
    }

    /// The best that `cards` can answer these fours and triples, widest first, and the pairs that are then left.
    #[inline]
    pub fn answered_by<const COPIES: usize>(self, cards: CardSet<COPIES>) -> (WideAnswers, usize) {
        let exactly = |times| (cards.mask(times) & !cards.mask(times + 1)).count_ones() as u8;
        let [mut pairs, mut triples, mut fours] = [2, 3, 4].map(exactly);
        let mut answers = WideAnswers::default();
        if COPIES > 2 {
            let Sets { fours: mut led_fours, triples: mut led_triples, .. } = self;
            answers = WideAnswers {
                four_by_four: answer(&mut led_fours, &mut fours, 1),
                four_by_triple: answer(&mut led_fours, &mut triples, 1),
                four_by_two_pairs: answer(&mut led_fours, &mut pairs, 2),
                four_by_pair: answer(&mut led_fours, &mut pairs, 1),
                // A four is split last, because it is worth two pairs later on.
                triple_by_triple: answer(&mut led_triples, &mut triples, 1) + answer(&mut led_triples, &mut fours, 1),
                triple_by_pair: answer(&mut led_triples, &mut pairs, 1),
            };
        }
        (answers, usize::from(pairs + triples + 2 * fours))
    }

    /// Whether `cards` answer every one of these sets in full.
    #[inline]
    fn fit<const COPIES: usize>(self, cards: CardSet<COPIES>) -> bool {
        let (wide, pairs) = self.answered_by(cards);
        wide.four_by_four == self.fours && wide.triple_by_triple == self.triples && pairs >= self.pairs.into()
    }
}

/// Uses up `held` sets, `each` at a time, to answer `led` ones. Gives how many it answered.
#[inline]
fn answer(led: &mut u8, held: &mut u8, each: u8) -> u8 {
    let answered = (*held / each).min(*led);
    *led -= answered;
    *held -= answered * each;
    answered
}

/// What a lead asks of the plays that follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    size: u8,
    pub(super) sets: Sets,
    /// The largest part, then the other tractors in the order of cutting, and then singles to fill the array.
    runs: [Run; MAX_TRACTORS],
}

impl<const COPIES: usize> CardSet<COPIES> {
    /// The shape of these cards, which are all of one group.
    #[doc(hidden)]
    #[inline]
    pub fn shape(self, order: &Order) -> Shape {
        let mut shape = Shape { size: self.len() as u8, sets: Sets::default(), runs: [Run::SINGLE; MAX_TRACTORS] };
        // Most leads have no set, or one pair, and need no cutting.
        if self.mask(2) == 0 {
            return shape;
        } else if self.mask(2).is_power_of_two() && self.mask(3) == 0 {
            shape.sets.pairs = 1;
            shape.runs[0] = Run::new(2, 1);
            return shape;
        }
        for (place, run) in self.parts(order).map(|part| part.run).take_while(|run| run.width() > 1).enumerate() {
            *shape.sets.of_width(run.width()) += run.length() as u8;
            // No set has more cards than a tractor, so all the tractors are cut first.
            if place == 0 || run.is_tractor() {
                shape.runs[place] = run;
            }
        }
        shape
    }
}

impl Shape {
    /// The number of cards.
    #[inline]
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// The number of pairs, those in tractors included.
    #[inline]
    pub fn pairs(&self) -> usize {
        self.sets.pairs.into()
    }

    /// The number of pairs in the largest part: half its cards, rounded down.
    #[inline]
    pub fn largest(&self) -> usize {
        self.first_part().size() / 2
    }

    /// Whether there are several parts, which makes a lead a throw (甩牌).
    #[inline]
    pub fn is_throw(&self) -> bool {
        self.size() > self.first_part().size()
    }

    #[inline]
    pub(super) fn first_part(&self) -> Run {
        self.runs[0]
    }

    /// If `cards`, all of one group, can be cut into this shape: the highest top step that the part
    /// answering the largest one can have. Each placement of a part is counted in `tries`.
    #[inline]
    pub(super) fn best_cut<const COPIES: usize>(
        &self,
        order: &Order,
        cards: CardSet<COPIES>,
        tries: &mut usize,
    ) -> Option<u8> {
        let highest = |width| cards.steps(order, width).checked_ilog2().map(|top| top as u8);
        match self.first_part().size() {
            _ if cards.len() != self.size() => None,
            1 => highest(1),
            _ if !self.sets.fit(cards) => None,
            // Whichever pair is taken out, the other pairs still fit.
            2 => highest(2),
            _ => place_runs(order, cards, &self.runs, self.sets, Steps::MAX, tries),
        }
    }
}

/// The highest top step, among `allowed`, for the first of `runs` that leaves room for the other runs and sets.
/// It gives up once `tries` has passed [`MAX_TRIES`].
fn place_runs<const COPIES: usize>(
    order: &Order,
    cards: CardSet<COPIES>,
    runs: &[Run],
    mut sets: Sets,
    allowed: Steps,
    tries: &mut usize,
) -> Option<u8> {
    let (&run, rest) = runs.split_first()?;
    *sets.of_width(run.width()) -= run.length() as u8;
    let next = rest.first().filter(|next| next.is_tractor());
    each_step(cards.tops(order, run) & allowed).rev().find(|&top| {
        // Tractors of one form are interchangeable, so placing them from the top down loses nothing.
        let allowed = if next == Some(&run) { (2 << top) - 1 } else { Steps::MAX };
        cards.parts_at(order, run, top).into_iter().any(|part| {
            *tries += 1;
            let left = cards - part;
            *tries <= MAX_TRIES
                && sets.fit(left)
                && (next.is_none() || place_runs(order, left, rest, sets, allowed, tries).is_some())
        })
    })
}
