//! The duties of a seat that follows a lead (跟牌).

use crate::{Card, Cards, Follow, Group, Illegal, Order, Trick, subsets::Subsets};

/// What one hand owes to one lead: all of `forced`, and `free` more cards from `pool`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Duty {
    /// The hand's cards of the led suit, when there are too few to leave a choice among them.
    pub forced: Cards,
    /// The cards to choose the rest from.
    pub pool: Cards,
    /// How many cards to choose.
    pub free: usize,
    /// How many pairs the chosen cards must have.
    pub pairs: usize,
    /// How many of those pairs must form a tractor; 0 if none is owed.
    pub tractor: usize,
    order: Order,
    led: Group,
}

impl Duty {
    /// What `hand` owes to `trick` under the `follow` switch.
    #[inline]
    pub fn of(trick: &Trick, follow: Follow, hand: Cards) -> Duty {
        let (order, led, shape) = (*trick.order(), trick.group(), trick.shape());
        let suit = order.within(hand, led);
        if suit.len() < shape.size() {
            let free = shape.size() - suit.len();
            return Duty { forced: suit, pool: hand - suit, free, pairs: 0, tractor: 0, order, led };
        }
        let pairs = if follow == Follow::Suit { 0 } else { shape.pairs().min(suit.pair_count()) };
        let run =
            if follow == Follow::Tractors && pairs > 1 { shape.largest().min(order.longest_run(suit)) } else { 0 };
        let tractor = if run > 1 { run } else { 0 };
        Duty { forced: Cards::EMPTY, pool: suit, free: shape.size(), pairs, tractor, order, led }
    }

    /// Checks cards named by the seat that holds `hand`. The first duty broken gives the error.
    pub fn check(&self, hand: Cards, cards: &[Card]) -> Result<Cards, Illegal> {
        let play = hand.pick(cards).map_err(Illegal::NotInHand)?;
        self.check_held(play).map(|()| play)
    }

    /// Checks cards that are known to be in the hand.
    #[inline]
    pub fn check_held(&self, play: Cards) -> Result<(), Illegal> {
        let size = self.forced.len() + self.free;
        if play.len() != size {
            Err(Illegal::WrongCount(size))
        } else if !play.contains(self.forced) || !self.pool.contains(play - self.forced) {
            Err(Illegal::MustFollowSuit(self.led))
        } else if play.pair_count() < self.pairs {
            Err(Illegal::MustFollowPairs(self.led))
        } else if self.tractor > 0 && self.order.longest_run(play) < self.tractor {
            Err(Illegal::MustFollowTractor(self.led, self.tractor))
        } else {
            Ok(())
        }
    }

    /// A legal play of low cards, found without search.
    pub fn cheapest(&self) -> Cards {
        let order = &self.order;
        let lowest = |from: Cards, pairs| order.part_at(from, pairs, order.tops(from, pairs).trailing_zeros() as u8);
        let mut chosen = if self.tractor > 0 { lowest(self.pool, self.tractor) } else { Cards::EMPTY };
        for _ in self.tractor..self.pairs {
            chosen += lowest(self.pool - chosen, 1);
        }
        self.forced + chosen + order.cheapest(self.pool - chosen, self.free - chosen.len())
    }

    /// Every legal choice from the pool.
    pub(crate) fn choices(&self) -> Subsets {
        Subsets::new(self.pool, self.free, |pairs| {
            pairs.pair_count() >= self.pairs && (self.tractor == 0 || self.order.longest_run(pairs) >= self.tractor)
        })
    }
}
