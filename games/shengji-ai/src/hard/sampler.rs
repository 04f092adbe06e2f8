//! Deals that agree with all that a seat has seen, drawn as often as they are likely.
//!
//! It is a Metropolis chain: unseen cards change places, and a change is kept with a chance that depends on the odds.
//! Breaking a known fact has overwhelming odds against it, so the chain finds its way to true deals and stays there.

use paizhuo_shengji::{BySeat, Card, Cards, Event, Group, Seat};
use rand::{Rng, RngExt, seq::SliceRandom};

use super::{clues::Clue, world::World};
use crate::{
    knowledge::Knowledge,
    net::habits::{Habits, History, OUTPUTS, card_output, length_output},
    weigh::flag,
};

/// The log-odds against breaking one fact.
pub const IMPOSSIBLE: f32 = 1000.0;
/// How far the network is believed. Strangers don't play quite like the seats that it learned from.
const TRUST: f32 = 0.85;
/// The changes tried for each card between two deals.
const STIRS: usize = 3;
/// The stirrings before the first deal, and the most that are spent looking for a true one.
const WARM_UP: usize = 6;
const PATIENCE: usize = 200;

/// The network's outputs for each holder and group.
pub type Odds = BySeat<[[f32; OUTPUTS]; 5]>;

/// One unseen card that could be in several places.
#[derive(Clone, Copy)]
pub struct Slot {
    pub card: Card,
    pub holder: Seat,
    /// The banker was seen to have it, so it is in that hand or in the kitty.
    taken: bool,
    /// Some clue is about its group.
    has_clue: bool,
}

/// Throughout, the knowing seat stands for the kitty as a holder.
pub struct Sampler<'a> {
    knowledge: &'a Knowledge<'a>,
    clues: Vec<Clue>,
    pub slots: Vec<Slot>,
    pub held: BySeat<Cards>,
    lengths: BySeat<[u8; 5]>,
    /// For each holder and card, the log-odds of a first copy and of a second.
    copy_odds: BySeat<[[f32; 2]; 54]>,
    odds: Odds,
    groups: [u8; 54],
    broken_clues: usize,
}

impl<'a> Sampler<'a> {
    /// None if the events don't account for every card.
    pub fn new(knowledge: &'a Knowledge<'a>, events: &[Event], buried: bool, rng: &mut impl Rng) -> Option<Self> {
        let record = knowledge.record;
        let room = |holder| match holder == knowledge.seat {
            true if buried => 0,
            true => record.rules.kitty_size(),
            false => usize::from(record.counts[holder]).saturating_sub((record.shown[holder] & knowledge.unseen).len()),
        };
        let mut holders: Vec<_> = Seat::all().flat_map(|holder| vec![holder; room(holder)]).collect();
        holders.shuffle(rng);
        let (history, habits) = (History::read(record.rules, record.order, events), Habits::of(record.rules));
        let odds = |holder, group| habits.odds(&history.inputs(knowledge, holder, group)).map(|odds| odds * TRUST);
        let odds = BySeat::from_fn(|holder| Group::ALL.map(|group| odds(holder, group)));
        let mut sampler = Sampler::placing(knowledge, Clue::read(record, events), odds, |_, _| holders.pop())?;
        (0..WARM_UP).for_each(|_| sampler.stir(rng));
        holders.is_empty().then_some(sampler)
    }

    /// Starts from the deal in which `place` gives each card's holder. It is told whether the card was taken.
    pub fn placing(
        knowledge: &'a Knowledge<'a>,
        clues: Vec<Clue>,
        odds: Odds,
        mut place: impl FnMut(Card, bool) -> Option<Seat>,
    ) -> Option<Self> {
        let Knowledge { record, order, seat, unseen, loose, .. } = *knowledge;
        let shown = BySeat::from_fn(|holder| if holder == seat { Cards::EMPTY } else { record.shown[holder] & unseen });
        let taken = shown.as_slice().iter().fold(unseen - loose, |taken, &shown| taken - shown);
        let cards = taken.iter().map(|card| (card, true)).chain(loose.iter().map(|card| (card, false)));
        let has_clue = |card| clues.iter().any(|clue| clue.group == order.group(card));
        let slots = cards
            .map(|(card, taken)| Some(Slot { card, taken, has_clue: has_clue(card), holder: place(card, taken)? }));
        let mut sampler = Sampler {
            knowledge,
            slots: slots.collect::<Option<_>>()?,
            clues,
            held: BySeat::default(),
            lengths: BySeat::default(),
            copy_odds: BySeat::from_fn(|_| [[0.0; 2]; 54]),
            odds,
            groups: [0; 54],
            broken_clues: 0,
        };
        for card in unseen.distinct().iter() {
            let group = order.group(card).index();
            sampler.groups[card.index()] = group as u8;
            for holder in Seat::all() {
                let limit = if holder == seat { 2 } else { record.limit[holder].count(card) };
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
        sampler.broken_clues = sampler.count_broken_clues();
        Some(sampler)
    }

    /// The next deal, with this seat to act. None if no true one turns up.
    pub fn draw(&mut self, buried: Option<Cards>, rng: &mut impl Rng) -> Option<World<'a>> {
        (0..PATIENCE).find(|_| {
            self.stir(rng);
            self.is_true()
        })?;
        let Knowledge { record, seat, .. } = *self.knowledge;
        Some(World::new(*record, self.hands(), buried.unwrap_or(self.held[seat]), seat))
    }

    fn hands(&self) -> BySeat<Cards> {
        BySeat::from_fn(|seat| if seat == self.knowledge.seat { self.knowledge.hand } else { self.held[seat] })
    }

    fn is_true(&self) -> bool {
        let within_limit = |seat: Seat| self.knowledge.record.limit[seat].contains(self.held[seat]);
        self.broken_clues == 0
            && self.knowledge.others().into_iter().all(within_limit)
            && !self.slots.iter().any(|&slot| self.is_astray(slot))
    }

    fn is_astray(&self, slot: Slot) -> bool {
        slot.taken && slot.holder != self.knowledge.seat && slot.holder != self.knowledge.record.banker
    }

    fn count_broken_clues(&self) -> usize {
        self.clues.iter().filter(|clue| !clue.fits(self.knowledge.order, &self.hands())).count()
    }

    fn stir(&mut self, rng: &mut impl Rng) {
        let count = self.slots.len();
        for _ in 0..STIRS * count {
            let bits = rng.next_u64();
            let [one, two, three] = [0, 16, 32].map(|shift| (usize::from((bits >> shift) as u16) * count) >> 16);
            let holders = [one, two, three].map(|slot| self.slots[slot].holder);
            if holders[0] == holders[1] {
                continue;
            }
            // Where each seat lacks another suit, cards can move only in a ring of three.
            let ring = bits >> 63 == 1 && !holders[..2].contains(&holders[2]);
            let before = (self.held, self.lengths);
            let mut gain = self.exchange(one, two);
            if ring {
                gain += self.exchange(two, three);
            }
            let mut broken = self.broken_clues;
            if gain > -IMPOSSIBLE / 2.0 && [one, two, three].into_iter().any(|slot| self.slots[slot].has_clue) {
                broken = self.count_broken_clues();
                gain += IMPOSSIBLE * (self.broken_clues as f32 - broken as f32);
            }
            if gain >= 0.0 || (gain > -20.0 && rng.random::<f32>() < gain.exp()) {
                self.broken_clues = broken;
            } else {
                (self.held, self.lengths) = before;
                [one, two, three].into_iter().zip(holders).for_each(|(slot, holder)| self.slots[slot].holder = holder);
            }
        }
    }

    /// Exchanges the holders of two slots, and gives the rise in the log-odds.
    #[inline]
    pub fn exchange(&mut self, one: usize, other: usize) -> f32 {
        let (first, second) = (self.slots[one], self.slots[other]);
        (self.slots[one].holder, self.slots[other].holder) = (second.holder, first.holder);
        let mut gain = self.take(first.holder, first.card) + self.take(second.holder, second.card);
        gain += self.give(second.holder, first.card) + self.give(first.holder, second.card);
        if first.taken || second.taken {
            let astray = |slots: [Slot; 2]| flag(self.is_astray(slots[0])) + flag(self.is_astray(slots[1]));
            gain += IMPOSSIBLE * (astray([first, second]) - astray([self.slots[one], self.slots[other]]));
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
        let (odds, length) = (&self.odds[holder][group], usize::from(self.lengths[holder][group]));
        self.copy_odds[holder][card.index()][self.held[holder].count(card).min(1)] + odds[length_output(length + 1)]
            - odds[length_output(length)]
    }
}
