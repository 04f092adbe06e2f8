//! Where each card of the pack is and has been, and the search for a placement that agrees with the evidence.

use std::ops::{Add, Sub};

use paizhuo_shengji::{Card, CardSet, Event, Group, PerSeat, Seat};
use rand::{
    Rng, RngExt,
    seq::{IteratorRandom, SliceRandom},
};

use super::{disagreement, evidence::Evidence};
use crate::Error;

/// A search that has tried this many exchanges starts again from a new shuffle, which it may do so many times.
const MOST_EXCHANGES: usize = 30_000;
const MOST_SHUFFLES: usize = 100;
/// Once the cards agree, this many more exchanges are tried for each unseen card, to even out the search's bias.
const MIXING: usize = 8;

/// One card of the pack.
#[derive(Clone, Copy)]
struct Slot {
    card: Card,
    /// Whose hand it is in or was played from, unless it is in the last kitty.
    holder: Seat,
    /// A bit for each of the evidence's kitties that it was in.
    kitties: u32,
}

pub struct Placement<'a> {
    evidence: &'a Evidence<'a>,
    /// The first `unseen` of them may change their cards.
    slots: Vec<Slot>,
    unseen: usize,
    hands: PerSeat<CardSet>,
    kitties: Vec<CardSet>,
    /// The errors in the play of each suit, and then those before play.
    errors: [usize; 6],
}

impl<'a> Placement<'a> {
    pub fn find(evidence: &'a Evidence, rng: &mut impl Rng) -> Result<Placement<'a>, Error> {
        for _ in 0..MOST_SHUFFLES {
            let mut placement = Placement::shuffled(evidence, rng).ok_or_else(disagreement)?;
            let agrees = (0..MOST_EXCHANGES).any(|_| placement.try_exchange(rng) == 0);
            if agrees {
                (0..MIXING * placement.unseen).for_each(|_| _ = placement.try_exchange(rng));
                return Ok(placement);
            }
        }
        Err(disagreement())
    }

    /// None if the known cards and the counts don't fit the pack.
    fn shuffled(evidence: &'a Evidence, rng: &mut impl Rng) -> Option<Placement<'a>> {
        let last = evidence.takers.len();
        let outside = |card| Slot { card, holder: Seat::FIRST, kitties: 1 << last };
        let in_hand = |holder, card| Slot { card, holder, kitties: 0 };
        let held = evidence.held.iter().flat_map(|(seat, cards)| cards.iter().map(move |&card| in_hand(seat, card)));
        let known = Vec::from_iter(held.chain(evidence.kitties[last].iter().copied().map(outside)));
        let take_out = |pack: CardSet, slot: &Slot| (pack.count(slot.card) > 0).then(|| pack - slot.card.into());
        let mut cards = Vec::from_iter(known.iter().try_fold(evidence.rules.pack(), take_out)?.iter());
        cards.shuffle(rng);

        let mut slots = Vec::new();
        for (seat, &count) in evidence.hidden.iter() {
            let dealt = cards.split_off(cards.len().checked_sub(count)?);
            slots.extend(dealt.into_iter().map(|card| in_hand(seat, card)));
        }
        slots.extend(cards.into_iter().map(outside));
        let unseen = slots.len();
        slots.extend(known);
        let hands = PerSeat::new(evidence.rules.ring());
        let mut placement =
            Placement { evidence, slots, unseen, hands, kitties: vec![CardSet::EMPTY; last + 1], errors: [0; 6] };
        (0..last).rev().for_each(|take| placement.choose_kitty(take, rng));
        placement.slots.clone().into_iter().for_each(|slot| placement.count(slot, CardSet::add));
        placement.recount_errors(&Group::ALL);
        Some(placement)
    }

    /// Chooses which of the taker's cards were the kitty: those that were seen, if it has them, and others at random.
    fn choose_kitty(&mut self, take: usize, rng: &mut impl Rng) {
        let mut own = Vec::from_iter((0..self.slots.len()).filter(|&slot| self.is_takers(slot, take)));
        own.shuffle(rng);
        let mut wanted: CardSet = self.evidence.kitties[take].as_slice().into();
        let (seen, others): (Vec<_>, Vec<_>) = own.into_iter().partition(|&slot| {
            let before = wanted;
            wanted -= self.slots[slot].card.into();
            wanted != before
        });
        for slot in seen.into_iter().chain(others).take(self.evidence.rules.kitty_size()) {
            self.slots[slot].kitties |= 1 << take;
        }
    }

    /// Who held the card once `takes` kitties were taken, or none if it was still in the kitty or the deck.
    fn holder_after(&self, slot: usize, takes: usize) -> Option<Seat> {
        let Slot { holder, kitties, .. } = self.slots[slot];
        match (kitties >> takes).trailing_zeros() as usize {
            32 => Some(holder),
            0 => None,
            later => Some(self.evidence.takers[takes + later - 1]),
        }
    }

    /// Whether the card was among those that the taker chose a bury from.
    fn is_takers(&self, slot: usize, take: usize) -> bool {
        self.holder_after(slot, take + 1).is_none_or(|holder| holder == self.evidence.takers[take])
    }

    /// Makes a random exchange, unless it adds errors. Gives the errors that are left.
    fn try_exchange(&mut self, rng: &mut impl Rng) -> usize {
        let errors = self.errors;
        if let Some((places, exchanged)) = self.propose(rng) {
            let before = places.map(|place| self.slots[place]);
            self.replace(places, exchanged);
            let groups = before.map(|slot| self.evidence.order.group(slot.card));
            self.recount_errors(if before[0].card == exchanged[0].card { &[] } else { &groups });
            if self.errors.iter().sum::<usize>() > errors.iter().sum() {
                self.replace(places, before);
                self.errors = errors;
            }
        }
        self.errors.iter().sum()
    }

    /// Two unseen cards change places. Or two cards of a taker's change how they came to it, or what it did with them.
    fn propose(&self, rng: &mut impl Rng) -> Option<([usize; 2], [Slot; 2])> {
        let takes = self.evidence.takers.len();
        let (places, earlier) = if takes > 0 && rng.random_ratio(1, 3) {
            let take = rng.random_range(..takes);
            let mut draws = (0..self.slots.len()).map(|_| rng.random_range(..self.slots.len()));
            let mut draw = || draws.find(|&slot| self.is_takers(slot, take));
            ([draw()?, draw()?], (2 << take) - 1)
        } else {
            ([(); 2].map(|()| rng.random_range(..self.unseen.max(1))), 0)
        };
        let [mut one, mut other] = places.map(|place| self.slots[place]);
        let differing = (one.kitties ^ other.kitties) & earlier;
        one.kitties ^= differing;
        other.kitties ^= differing;
        if places.iter().all(|&place| place < self.unseen) && (earlier == 0 || rng.random()) {
            std::mem::swap(&mut one.card, &mut other.card);
        }
        (places[0] != places[1]).then_some((places, [one, other]))
    }

    fn replace(&mut self, places: [usize; 2], slots: [Slot; 2]) {
        places.into_iter().for_each(|place| self.count(self.slots[place], CardSet::sub));
        for (place, slot) in places.into_iter().zip(slots) {
            self.slots[place] = slot;
            self.count(slot, CardSet::add);
        }
    }

    /// Adds the card to its hand and kitties, or takes it out of them.
    fn count(&mut self, slot: Slot, change: impl Fn(CardSet, CardSet) -> CardSet) {
        let is_in_hand = slot.kitties >> self.evidence.takers.len() == 0;
        let kitties = self.kitties.iter_mut().enumerate().filter(|(kitty, _)| slot.kitties >> kitty & 1 == 1);
        for cards in kitties.map(|(_, cards)| cards).chain(is_in_hand.then_some(&mut self.hands[slot.holder])) {
            *cards = change(*cards, slot.card.into());
        }
    }

    fn recount_errors(&mut self, groups: &[Group]) {
        for &group in groups {
            self.errors[group.index()] = self.evidence.errors_in_play(group, &self.hands);
        }
        self.errors[Group::ALL.len()] = self.evidence.errors_before_play(&self.hands, &self.kitties);
    }

    /// What each taker buried.
    pub fn buries(&self) -> impl Iterator<Item = Vec<Card>> {
        self.kitties[1..].iter().map(|cards| cards.iter().collect())
    }

    /// The cards in the order in which the `events` dealt them, and then the rest. None if the counts don't fit.
    pub fn deck(&self, events: &[Event], rng: &mut impl Rng) -> Option<Vec<Card>> {
        let ring = self.evidence.rules.ring();
        let dealt = ring.seats().map(|seat| self.dealt_to(seat, rng).map(Vec::into_iter)).collect::<Option<_>>()?;
        let mut dealt = PerSeat::from_list(ring, dealt)?;
        let mut deck = Vec::new();
        for event in events {
            if let Event::Dealt { seat, cards, .. } = event {
                let drawn = dealt[*seat].next()?;
                deck.push(cards.iter().flatten().copied().next().unwrap_or(drawn));
            }
        }
        let seen = self.evidence.kitties[0].as_slice();
        let mut rest = Vec::from_iter((self.kitties[0] - seen.into()).iter());
        rest.shuffle(rng);
        deck.extend(seen.iter().chain(&rest));
        let pack: CardSet = self.evidence.rules.pack();
        (deck.len() == pack.len() && CardSet::from(deck.as_slice()) == pack).then_some(deck)
    }

    /// A seat's cards in a random order, in which those that it declared in the deal have come in time.
    fn dealt_to(&self, seat: Seat, rng: &mut impl Rng) -> Option<Vec<Card>> {
        let own = (0..self.slots.len()).filter(|&slot| self.holder_after(slot, 0) == Some(seat));
        let own: CardSet = own.map(|slot| self.slots[slot].card).collect();
        let mut order = vec![None; own.len()];
        let mut placed = CardSet::EMPTY;
        let declared = self.evidence.declarations.iter().filter(|shown| (shown.seat, shown.takes) == (seat, 0));
        for (cards, by) in declared.map(|shown| (shown.cards, shown.dealt)).chain([(own, own.len())]) {
            for card in (cards - placed).iter() {
                *order.iter_mut().take(by).filter(|place| place.is_none()).choose(rng)? = Some(card);
                placed += card.into();
            }
        }
        order.into_iter().collect()
    }
}
