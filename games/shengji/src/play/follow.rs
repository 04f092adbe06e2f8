//! The duties of a seat that follows a lead (跟牌).

use std::collections::BTreeMap;

use super::{
    Run, Trick,
    part::each_step,
    shape::{Sets, WideAnswers},
    subsets::Subsets,
};
use crate::{Card, CardSet, Follow, Group, Illegal, Order, Rules, cards::MAX_COPIES};

/// What one hand owes to one lead: all of `forced`, and `free` more cards from `pool`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duty<const COPIES: usize = MAX_COPIES> {
    /// The hand's cards of the led suit, when there are too few to leave a choice among them.
    pub forced: CardSet<COPIES>,
    /// The cards to choose the rest from.
    pub pool: CardSet<COPIES>,
    /// How many cards to choose.
    pub free: usize,
    /// How many of the lead's pairs the chosen cards must answer.
    pub pairs: usize,
    /// The length of the tractor that they must hold; 0 if none is owed.
    pub tractor: usize,
    tractor_width: u8,
    /// The lead's sets, and how well its fours and triples must be answered.
    led_sets: Sets,
    wide: WideAnswers,
    /// A card that is held more times than this is left out when working out which sets are owed.
    widest_owed: u8,
    order: Order,
    led: Group,
}

impl<const COPIES: usize> Duty<COPIES> {
    /// What `hand` owes to `trick` under `rules`.
    #[inline]
    pub fn under<const SEATS: usize>(rules: &Rules, trick: &Trick<COPIES, SEATS>, hand: CardSet<COPIES>) -> Self {
        Duty::new(trick, rules.follow, rules.keep_sets, hand)
    }

    #[inline]
    pub(crate) fn new<const SEATS: usize>(
        trick: &Trick<COPIES, SEATS>,
        follow: Follow,
        keep_sets: bool,
        hand: CardSet<COPIES>,
    ) -> Self {
        let order = *trick.order();
        let shape = trick.shape();
        let suit = hand.within(&order, trick.group());
        let mut duty = Duty {
            forced: CardSet::EMPTY,
            pool: suit,
            free: shape.size(),
            pairs: 0,
            tractor: 0,
            tractor_width: shape.first_part().width() as u8,
            led_sets: shape.sets,
            wide: WideAnswers::default(),
            widest_owed: if keep_sets { shape.sets.widest() } else { MAX_COPIES } as u8,
            order,
            led: trick.group(),
        };
        if suit.len() < shape.size() {
            return Duty { forced: suit, pool: hand - suit, free: shape.size() - suit.len(), ..duty };
        }
        if follow == Follow::Suit || shape.first_part() == Run::SINGLE {
            return duty;
        }
        let (wide, pairs) = shape.sets.answered_by(duty.owed_from());
        duty.wide = wide;
        duty.pairs = pairs.min(shape.pairs());
        if follow != Follow::Pairs && shape.first_part().is_tractor() {
            let led = shape.first_part().length();
            let shortest_owed = if follow == Follow::WholeTractors { led } else { 2 };
            let held = duty.owed_from().longest_run(&order, duty.tractor_width.into());
            duty.tractor = if held >= shortest_owed { held.min(led) } else { 0 };
        }
        duty
    }

    /// The cards that count when working out which sets are owed.
    #[inline]
    fn owed_from(&self) -> CardSet<COPIES> {
        self.pool.only(!self.pool.mask(usize::from(self.widest_owed) + 1))
    }

    /// Checks cards named by the seat that holds `hand`. The first duty broken gives the error.
    pub fn check(&self, hand: CardSet<COPIES>, cards: &[Card]) -> Result<CardSet<COPIES>, Illegal> {
        let play = hand.pick(cards).map_err(Illegal::NotInHand)?;
        self.check_held(play).map(|()| play)
    }

    /// Checks cards that are known to be in the hand.
    #[inline]
    pub fn check_held(&self, play: CardSet<COPIES>) -> Result<(), Illegal> {
        let size = self.forced.len() + self.free;
        if play.len() != size {
            Err(Illegal::WrongCount(size))
        } else if !play.contains(self.forced) || !self.pool.contains(play - self.forced) {
            Err(Illegal::MustFollowSuit(self.led))
        } else if !self.has_sets(play) {
            Err(match self.led_sets.widest() {
                2 => Illegal::MustFollowPairs(self.led),
                _ => Illegal::MustFollowSets(self.led),
            })
        } else if !self.has_tractor(play) {
            Err(match self.tractor_width {
                2 => Illegal::MustFollowTractor(self.led, self.tractor),
                width => Illegal::MustFollowWideTractor(self.led, self.tractor, width.into()),
            })
        } else {
            Ok(())
        }
    }

    #[inline]
    fn has_sets(&self, cards: CardSet<COPIES>) -> bool {
        self.led_sets.answered_by(cards) >= (self.wide, self.pairs)
    }

    #[inline]
    fn has_tractor(&self, cards: CardSet<COPIES>) -> bool {
        self.tractor == 0 || cards.longest_run(&self.order, self.tractor_width.into()) >= self.tractor
    }

    /// A legal play of low cards, found without search.
    pub fn cheapest(&self) -> CardSet<COPIES> {
        let sets = if self.has_sets(CardSet::EMPTY) { CardSet::EMPTY } else { self.lowest_sets() };
        self.forced + sets + (self.pool - sets).cheapest(&self.order, self.free - sets.len())
    }

    /// The lowest cards that make up the tractor and the sets that are owed.
    fn lowest_sets(&self) -> CardSet<COPIES> {
        let order = &self.order;
        let lowest = |from: CardSet<COPIES>, run| {
            each_step(from.tops(order, run)).next().map(|top| from.part_at(order, run, top))
        };
        let tractor = Run::new(self.tractor_width.into(), self.tractor);
        let mut chosen = lowest(self.owed_from(), tractor).unwrap_or_default();
        let mut unused = self.owed_from();
        while !self.has_sets(chosen)
            && let Some(pair) = lowest(unused, Run::new(2, 1))
        {
            let set = unused.only(pair.mask(1));
            chosen += set - chosen;
            unused -= set;
        }
        // Whole sets were taken, which with triples and fours can be more than is owed.
        if COPIES > 2 {
            for card in chosen.sorted(order) {
                let fewer = chosen - card.into();
                if self.has_sets(fewer) && self.has_tractor(fewer) {
                    chosen = fewer;
                }
            }
        }
        chosen
    }

    /// Whether some legal play includes `chosen`, which are cards of the pool.
    ///
    /// One more card never answers a lead worse. So it is enough that what is owed fits beside them.
    #[doc(hidden)]
    pub fn can_complete(&self, chosen: CardSet<COPIES>) -> bool {
        if self.tractor == 0 {
            return self.has_room_for_sets(chosen);
        }
        let mut tractors = self.pool.all_parts(&self.order, Run::new(self.tractor_width.into(), self.tractor));
        tractors.any(|tractor| self.has_room_for_sets(chosen + (tractor - chosen)))
    }

    fn has_room_for_sets(&self, chosen: CardSet<COPIES>) -> bool {
        if chosen.len() > self.free || self.has_sets(chosen) {
            return chosen.len() <= self.free;
        }
        // Only the number of sets of each width matters, so the smallest play with those numbers stands for all.
        let widths = |cards: CardSet<COPIES>| [2, 3, 4].map(|width| cards.mask(width).count_ones());
        let mut smallest = BTreeMap::from([(widths(chosen), chosen)]);
        for card in self.pool.held(2) {
            for without in smallest.clone().into_values() {
                let sets = (2..=self.pool.count(card)).map(|width| without + (CardSet::set_of(card, width) - without));
                for with in sets.filter(|with| with.len() <= self.free) {
                    if self.has_sets(with) {
                        return true;
                    }
                    let kept = smallest.entry(widths(with)).or_insert(with);
                    *kept = std::cmp::min_by_key(*kept, with, |cards| cards.len());
                }
            }
        }
        false
    }

    /// Every legal choice from the pool.
    pub(super) fn choices(&self) -> Subsets<COPIES> {
        Subsets::new(self.pool, self.free, |sets| self.has_sets(sets) && self.has_tractor(sets))
    }
}
