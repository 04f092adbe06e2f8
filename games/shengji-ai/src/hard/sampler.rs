//! Deals that agree with all that a seat has seen, drawn as often as they are likely.
//!
//! It is a Metropolis chain: unseen cards change places, and a change is kept with a chance that depends on the odds.
//! Breaking a known fact has overwhelming odds against it, so the chain moves to consistent deals and stays there.

use paizhuo_shengji::{BySeat, Card, Cards, Event, Group, Seat};
use rand::{Rng, RngExt, seq::SliceRandom};

use super::{constraints::Constraint, open_deal::OpenDeal};
use crate::{
    knowledge::Knowledge,
    net::belief::{BeliefNet, History, OUTPUTS, card_output, length_output},
    weigh::flag,
};

/// The log-odds against breaking one fact.
pub const IMPOSSIBLE: f32 = 1000.0;
/// The belief network's log-odds are scaled down by this, since people don't play quite like its training players.
const BELIEF_WEIGHT: f32 = 0.85;
/// One mix tries this many swaps for each unseen card.
const SWAPS_PER_CARD: usize = 3;
/// The mixes before the first deal is drawn.
const WARM_UP_MIXES: usize = 6;
/// The most mixes that are spent looking for a consistent deal.
const MOST_MIXES: usize = 200;

/// The network's outputs for each holder and group.
pub type Odds = BySeat<[[f32; OUTPUTS]; 5]>;

/// One unseen card that could be in several places.
#[derive(Clone, Copy)]
pub struct Slot {
    pub card: Card,
    pub holder: Seat,
    /// The burier was seen to have it, so it is in that hand or in the kitty.
    burier_showed: bool,
    /// Some constraint is about its group.
    constrained: bool,
}

/// The sampling seat holds no unseen card, so wherever it is the holder of a card, that card is in the kitty.
pub struct Sampler<'a> {
    knowledge: &'a Knowledge<'a>,
    constraints: Vec<Constraint>,
    pub slots: Vec<Slot>,
    pub held: BySeat<Cards>,
    lengths: BySeat<[u8; 5]>,
    /// For each holder and card, the log-odds of a first copy and of a second.
    copy_odds: BySeat<[[f32; 2]; 54]>,
    odds: Odds,
    groups: [u8; 54],
    broken_constraints: usize,
}

impl<'a> Sampler<'a> {
    /// None if the events don't account for every card.
    pub fn new(knowledge: &'a Knowledge<'a>, events: &[Event], buried: bool, rng: &mut impl Rng) -> Option<Self> {
        let public = knowledge.public;
        let open_places = |holder| match holder == knowledge.seat {
            true if buried => 0,
            true => public.rules.kitty_size(),
            false => usize::from(public.counts[holder]).saturating_sub((public.shown[holder] & knowledge.unseen).len()),
        };
        let mut holders: Vec<_> = Seat::all().flat_map(|holder| vec![holder; open_places(holder)]).collect();
        holders.shuffle(rng);
        let history = History::read(public.rules, public.order, events);
        let belief = BeliefNet::of(public.rules);
        let odds =
            |holder, group| belief.odds(&history.inputs(knowledge, holder, group)).map(|odds| odds * BELIEF_WEIGHT);
        let odds = BySeat::from_fn(|holder| Group::ALL.map(|group| odds(holder, group)));
        let mut sampler = Sampler::placing(knowledge, Constraint::read(public, events), odds, |_, _| holders.pop())?;
        (0..WARM_UP_MIXES).for_each(|_| sampler.mix(rng));
        holders.is_empty().then_some(sampler)
    }

    /// Starts from the deal in which `place` gives each card's holder. It is told whether the burier showed the card.
    pub fn placing(
        knowledge: &'a Knowledge<'a>,
        constraints: Vec<Constraint>,
        odds: Odds,
        mut place: impl FnMut(Card, bool) -> Option<Seat>,
    ) -> Option<Self> {
        let Knowledge { public, order, seat, unseen, unplaced, .. } = *knowledge;
        let shown = BySeat::from_fn(|holder| if holder == seat { Cards::EMPTY } else { public.shown[holder] & unseen });
        let burier_showed =
            shown.as_slice().iter().fold(unseen - unplaced, |burier_showed, &shown| burier_showed - shown);
        let cards = burier_showed.iter().map(|card| (card, true)).chain(unplaced.iter().map(|card| (card, false)));
        let constrained = |card| constraints.iter().any(|constraint| constraint.group == order.group(card));
        let slots = cards.map(|(card, burier_showed)| {
            Some(Slot { card, burier_showed, constrained: constrained(card), holder: place(card, burier_showed)? })
        });
        let mut sampler = Sampler {
            knowledge,
            slots: slots.collect::<Option<_>>()?,
            constraints,
            held: BySeat::default(),
            lengths: BySeat::default(),
            copy_odds: BySeat::from_fn(|_| [[0.0; 2]; 54]),
            odds,
            groups: [0; 54],
            broken_constraints: 0,
        };
        for card in unseen.distinct().iter() {
            let group = order.group(card).index();
            sampler.groups[card.index()] = group as u8;
            for holder in Seat::all() {
                let limit = if holder == seat { 2 } else { public.limit[holder].count(card) };
                sampler.copy_odds[holder][card.index()] = [0, 1].map(|copy| {
                    odds[holder][group][card_output(order, card, copy == 1)] - IMPOSSIBLE * flag(copy >= limit)
                });
            }
        }
        for (holder, cards) in shown.iter() {
            cards.iter().for_each(|card| _ = sampler.give(holder, card));
        }
        for place in 0..sampler.slots.len() {
            sampler.give(sampler.slots[place].holder, sampler.slots[place].card);
        }
        sampler.broken_constraints = sampler.count_broken_constraints();
        Some(sampler)
    }

    /// The next deal, with this seat to act. None if no consistent one turns up.
    pub fn draw(&mut self, buried: Option<Cards>, rng: &mut impl Rng) -> Option<OpenDeal<'a>> {
        (0..MOST_MIXES).find(|_| {
            self.mix(rng);
            self.is_consistent()
        })?;
        let Knowledge { public, seat, .. } = *self.knowledge;
        Some(OpenDeal::new(*public, self.hands(), buried.unwrap_or(self.held[seat]), seat))
    }

    fn hands(&self) -> BySeat<Cards> {
        BySeat::from_fn(|seat| if seat == self.knowledge.seat { self.knowledge.hand } else { self.held[seat] })
    }

    fn is_consistent(&self) -> bool {
        let within_limit = |seat: Seat| self.knowledge.public.limit[seat].contains(self.held[seat]);
        self.broken_constraints == 0
            && self.knowledge.others().into_iter().all(within_limit)
            && !self.slots.iter().any(|&slot| self.is_misplaced(slot))
    }

    fn is_misplaced(&self, slot: Slot) -> bool {
        slot.burier_showed && slot.holder != self.knowledge.seat && slot.holder != self.knowledge.public.burier
    }

    fn count_broken_constraints(&self) -> usize {
        self.constraints.iter().filter(|constraint| !constraint.fits(self.knowledge.order, &self.hands())).count()
    }

    fn mix(&mut self, rng: &mut impl Rng) {
        let count = self.slots.len();
        for _ in 0..SWAPS_PER_CARD * count {
            let bits = rng.next_u64();
            let [one, two, three] = [0, 16, 32].map(|shift| (usize::from((bits >> shift) as u16) * count) >> 16);
            let holders = [one, two, three].map(|slot| self.slots[slot].holder);
            if holders[0] == holders[1] {
                continue;
            }
            // Where each seat lacks another suit, no two seats can swap, so three cards must rotate.
            let rotates = bits >> 63 == 1 && !holders[..2].contains(&holders[2]);
            let before = (self.held, self.lengths);
            let mut gain = self.exchange(one, two);
            if rotates {
                gain += self.exchange(two, three);
            }
            let mut broken = self.broken_constraints;
            if gain > -IMPOSSIBLE / 2.0 && [one, two, three].into_iter().any(|slot| self.slots[slot].constrained) {
                broken = self.count_broken_constraints();
                gain += IMPOSSIBLE * (self.broken_constraints as f32 - broken as f32);
            }
            if gain >= 0.0 || (gain > -20.0 && rng.random::<f32>() < gain.exp()) {
                self.broken_constraints = broken;
            } else {
                (self.held, self.lengths) = before;
                [one, two, three].into_iter().zip(holders).for_each(|(slot, holder)| self.slots[slot].holder = holder);
            }
        }
    }

    /// Exchanges the holders of two slots, and gives the rise in the log-odds.
    #[inline]
    pub fn exchange(&mut self, one: usize, other: usize) -> f32 {
        let first = self.slots[one];
        let second = self.slots[other];
        self.slots[one].holder = second.holder;
        self.slots[other].holder = first.holder;
        let mut gain = self.take(first.holder, first.card) + self.take(second.holder, second.card);
        gain += self.give(second.holder, first.card) + self.give(first.holder, second.card);
        if first.burier_showed || second.burier_showed {
            let misplaced = |slots: [Slot; 2]| flag(self.is_misplaced(slots[0])) + flag(self.is_misplaced(slots[1]));
            gain += IMPOSSIBLE * (misplaced([first, second]) - misplaced([self.slots[one], self.slots[other]]));
        }
        gain
    }

    #[inline]
    fn give(&mut self, holder: Seat, card: Card) -> f32 {
        let gain = self.odds_of_next(holder, card);
        self.held[holder] += card.into();
        self.lengths[holder][usize::from(self.groups[card.index()])] += 1;
        gain
    }

    #[inline]
    fn take(&mut self, holder: Seat, card: Card) -> f32 {
        self.held[holder] -= card.into();
        self.lengths[holder][usize::from(self.groups[card.index()])] -= 1;
        -self.odds_of_next(holder, card)
    }

    #[inline]
    fn odds_of_next(&self, holder: Seat, card: Card) -> f32 {
        let group = usize::from(self.groups[card.index()]);
        let odds = &self.odds[holder][group];
        let length = usize::from(self.lengths[holder][group]);
        self.copy_odds[holder][card.index()][self.held[holder].count(card).min(1)] + odds[length_output(length + 1)]
            - odds[length_output(length)]
    }
}
