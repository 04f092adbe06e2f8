//! Deals that agree with all that a seat has seen, drawn as often as they are likely.
//!
//! It is a Metropolis chain: unseen cards change places, and a change is kept with a chance that depends on the odds.
//! Breaking a known fact has overwhelming odds against it, so the chain moves to consistent deals and stays there.

use paizhuo_shengji::{Card, CardSet, Group, Seat};
use rand::{Rng as _, RngExt, seq::SliceRandom};

use super::{Rng, constraints::Constraint, open_deal::OpenDeal};
use crate::{
    Situation,
    net::belief::{BeliefNet, History, OUTPUTS, card_output, length_output},
    seat_array::Seats,
    turn::Turn,
    weigh::flag,
};

/// The log-odds against breaking one fact.
const IMPOSSIBLE: f32 = 1000.0;
/// The belief network's log-odds are scaled down by this, since people don't play quite like its training players.
const BELIEF_WEIGHT: f32 = 0.85;
/// One mix tries this many swaps for each unseen card.
const SWAPS_PER_CARD: usize = 3;
/// The mixes before the first deal is drawn.
const WARM_UP_MIXES: usize = 6;
/// The most mixes that are spent looking for a consistent deal.
const MOST_MIXES: usize = 200;

/// One unseen card that could be in several places.
#[derive(Clone, Copy)]
struct Slot {
    card: Card,
    holder: Seat,
    /// The burier was seen to have it, so it is in that hand or in the kitty.
    burier_showed: bool,
    /// Some constraint is about its group.
    constrained: bool,
}

/// The sampling seat holds no unseen card, so wherever it is the holder of a card, that card is in the kitty.
pub struct Sampler<'a> {
    turn: Turn<'a>,
    constraints: Vec<Constraint>,
    slots: Vec<Slot>,
    held: Seats<CardSet>,
    lengths: Seats<[u8; 5]>,
    /// For each holder and card, the log-odds of each further copy.
    copy_odds: Seats<[[f32; 4]; 54]>,
    /// The network's outputs for each holder and group.
    odds: Seats<[[f32; OUTPUTS]; 5]>,
    groups: [u8; 54],
    broken_constraints: usize,
}

impl<'a> Sampler<'a> {
    /// None if the events don't account for every card.
    pub fn new(turn: Turn<'a>, Situation { view, events, .. }: &Situation, rng: &mut Rng) -> Option<Self> {
        let public = &turn.state.public;
        let ring = public.rules.ring();
        let history = History::read(turn.state, view, events);
        let belief = BeliefNet::of(public.rules);
        let odds = |holder, group| belief.odds(&history.inputs(&turn, holder, group)).map(|odds| odds * BELIEF_WEIGHT);
        let mut sampler = Sampler {
            turn,
            constraints: Constraint::read(public, events),
            slots: Vec::new(),
            held: Seats::filled(CardSet::EMPTY),
            lengths: Seats::filled([0; 5]),
            copy_odds: Seats::filled([[0.0; 4]; 54]),
            odds: Seats::from_fn(ring, |holder| Group::ALL.map(|group| odds(holder, group))),
            groups: [0; 54],
            broken_constraints: 0,
        };
        for card in turn.unseen().held(1) {
            let group = public.order.group(card).index();
            sampler.groups[card.index()] = group as u8;
            for holder in ring.seats() {
                let limit = if holder == turn.seat { usize::MAX } else { public.limit[holder].count(card) };
                let odds = &sampler.odds[holder][group];
                sampler.copy_odds[holder][card.index()] = std::array::from_fn(|copy| {
                    odds[card_output(&public.order, card, copy > 0)] - IMPOSSIBLE * flag(copy >= limit)
                });
            }
        }
        sampler.deal(rng)?;
        sampler.broken_constraints = sampler.count_broken_constraints();
        (0..WARM_UP_MIXES).for_each(|_| sampler.mix(rng));
        Some(sampler)
    }

    /// Gives each seat the cards that it has shown, and deals the other unseen cards at random.
    fn deal(&mut self, rng: &mut Rng) -> Option<()> {
        let turn = self.turn;
        let public = &turn.state.public;
        let mut left = turn.unseen();
        let mut holders = vec![turn.seat; if turn.buried.is_some() { 0 } else { public.rules.kitty_size() }];
        for holder in turn.others() {
            let shown = public.shown[holder] & left;
            left -= shown;
            shown.iter().for_each(|card| _ = self.give(holder, card));
            holders.extend(std::iter::repeat_n(holder, usize::from(public.counts[holder]).checked_sub(shown.len())?));
        }
        holders.shuffle(rng);
        let showed = (public.burier_showed - public.shown[public.burier]) & left;
        let showed = if turn.seat == public.burier { CardSet::EMPTY } else { showed };
        for (card, burier_showed) in
            showed.iter().map(|card| (card, true)).chain((left - showed).iter().map(|card| (card, false)))
        {
            let holder = holders.pop()?;
            let constrained = self.constraints.iter().any(|constraint| constraint.group == public.order.group(card));
            self.slots.push(Slot { card, holder, burier_showed, constrained });
            self.give(holder, card);
        }
        holders.is_empty().then_some(())
    }

    /// The next deal, with this seat to act. None if no consistent one turns up.
    pub fn draw(&mut self, rng: &mut Rng) -> Option<OpenDeal<'a>> {
        (0..MOST_MIXES).find(|_| {
            self.mix(rng);
            self.is_consistent()
        })?;
        let Turn { state, seat, buried, .. } = self.turn;
        Some(OpenDeal::new(*state, self.hands(), buried.unwrap_or(self.held[seat]), seat).with_random_styles(seat, rng))
    }

    fn hands(&self) -> Seats<CardSet> {
        let mut hands = self.held;
        hands[self.turn.seat] = self.turn.hand;
        hands
    }

    fn is_consistent(&self) -> bool {
        let within_limit = |seat: Seat| self.turn.state.public.limit[seat].contains(self.held[seat]);
        self.broken_constraints == 0
            && self.turn.others().all(within_limit)
            && !self.slots.iter().any(|&slot| self.is_misplaced(slot))
    }

    fn is_misplaced(&self, slot: Slot) -> bool {
        slot.burier_showed && slot.holder != self.turn.seat && slot.holder != self.turn.state.public.burier
    }

    fn count_broken_constraints(&self) -> usize {
        let hands = self.hands();
        self.constraints.iter().filter(|constraint| !constraint.fits(&self.turn.state.public, &hands)).count()
    }

    fn mix(&mut self, rng: &mut Rng) {
        let count = self.slots.len();
        for _ in 0..SWAPS_PER_CARD * count {
            let bits = rng.next_u64();
            let slots = [0, 16, 32].map(|shift| (usize::from((bits >> shift) as u16) * count) >> 16);
            let holders = slots.map(|slot| self.slots[slot].holder);
            if holders[0] == holders[1] {
                continue;
            }
            // Where each seat lacks another suit, no two seats can swap, so three cards must rotate.
            let rotates = bits >> 63 == 1 && !holders[..2].contains(&holders[2]);
            let before = holders.map(|holder| (self.held[holder], self.lengths[holder]));
            let mut gain = self.exchange(slots[0], slots[1]);
            if rotates {
                gain += self.exchange(slots[1], slots[2]);
            }
            let mut broken = self.broken_constraints;
            if gain > -IMPOSSIBLE / 2.0 && slots.into_iter().any(|slot| self.slots[slot].constrained) {
                broken = self.count_broken_constraints();
                gain += IMPOSSIBLE * (self.broken_constraints as f32 - broken as f32);
            }
            if gain >= 0.0 || (gain > -20.0 && rng.random::<f32>() < gain.exp()) {
                self.broken_constraints = broken;
                continue;
            }
            for ((slot, holder), before) in slots.into_iter().zip(holders).zip(before) {
                self.slots[slot].holder = holder;
                (self.held[holder], self.lengths[holder]) = before;
            }
        }
    }

    /// Exchanges the holders of two slots, and gives the rise in the log-odds.
    #[inline]
    fn exchange(&mut self, one: usize, other: usize) -> f32 {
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
        self.copy_odds[holder][card.index()][self.held[holder].count(card).min(3)] + odds[length_output(length + 1)]
            - odds[length_output(length)]
    }
}
