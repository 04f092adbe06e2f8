//! One trick (一墩), and who is winning it.

use super::{Shape, shape::MAX_TRIES};
use crate::{CardSet, Group, Illegal, Order, Ring, Ruff, Seat, cards::MAX_COPIES, seats::MAX_SEATS};

/// What a play of trumps adds to its step, which puts it above every plain card.
const TRUMP_BONUS: u8 = 32;

/// A trick from its lead on. It is `Copy`, so a search can try plays on it freely.
///
/// It has room for `SEATS` plays. The default fits any table, and less makes it cheaper to copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trick<const COPIES: usize = MAX_COPIES, const SEATS: usize = MAX_SEATS> {
    ring: Ring,
    order: Order,
    ruff: Ruff,
    group: Group,
    shape: Shape,
    leader: Seat,
    to_act: Option<Seat>,
    /// The first `played` of these, from the lead on.
    plays: [CardSet<COPIES>; SEATS],
    played: u8,
    winner: Seat,
    best: Option<u8>,
}

impl<const COPIES: usize, const SEATS: usize> Trick<COPIES, SEATS> {
    /// The trick to which `leader` has led `lead`: what stood, after any failed throw.
    #[inline]
    pub fn led(ring: Ring, order: Order, ruff: Ruff, leader: Seat, lead: CardSet<COPIES>) -> Self {
        let mut trick = Trick {
            ring,
            order,
            ruff,
            group: lead.group(&order).unwrap_or(Group::Trumps),
            shape: lead.shape(&order),
            leader,
            to_act: Some(leader),
            plays: [CardSet::EMPTY; SEATS],
            played: 0,
            winner: leader,
            best: None,
        };
        trick.add(lead);
        trick
    }

    /// Adds the play of the seat to act, which the caller has checked. A full trick takes no more.
    #[inline]
    pub fn add(&mut self, cards: CardSet<COPIES>) {
        let Some(seat) = self.to_act else { return };
        let strength = self.strength(cards, &mut 0);
        if strength > self.best {
            self.winner = seat;
            self.best = strength;
        }
        self.plays[usize::from(self.played)] = cards;
        self.played += 1;
        self.to_act = (usize::from(self.played) < self.ring.size()).then(|| self.ring.next(seat));
    }

    /// Whether `cards` would beat every play so far.
    #[inline]
    pub fn is_beaten_by(&self, cards: CardSet<COPIES>) -> bool {
        self.strength(cards, &mut 0) > self.best
    }

    /// Refuses `cards` if it takes too much work to find out whether they can be cut like the lead.
    /// Such a play doesn't compete if it is added all the same.
    #[doc(hidden)]
    #[inline]
    pub fn check_work(&self, cards: CardSet<COPIES>) -> Result<(), Illegal> {
        if self.shape.is_throw() && self.tries_for(cards) > MAX_TRIES {
            Err(Illegal::TooComplex(MAX_TRIES))
        } else {
            Ok(())
        }
    }

    /// How many placements of a tractor it takes to compare `cards` with the lead.
    #[doc(hidden)]
    pub fn tries_for(&self, cards: CardSet<COPIES>) -> usize {
        let mut tries = 0;
        self.strength(cards, &mut tries);
        tries
    }

    /// How high a play ranks in this trick, if it competes at all.
    #[inline]
    fn strength(&self, cards: CardSet<COPIES>, tries: &mut usize) -> Option<u8> {
        let group = [self.group, Group::Trumps].into_iter().find(|&group| cards.are_all_in(&self.order, group))?;
        let top = self.shape.best_cut(&self.order, cards, tries)?;
        let step = match self.ruff {
            Ruff::LargestPart => top,
            Ruff::HighestCard => cards.steps(&self.order, 1).ilog2() as u8,
        };
        Some(step + if group == Group::Trumps { TRUMP_BONUS } else { 0 })
    }

    /// The order of cards in this hand.
    #[inline]
    pub fn order(&self) -> &Order {
        &self.order
    }

    /// The suit that was led.
    #[inline]
    pub fn group(&self) -> Group {
        self.group
    }

    /// The shape that was led.
    #[inline]
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The seat that led.
    #[inline]
    pub fn leader(&self) -> Seat {
        self.leader
    }

    /// The seat whose play comes next, until all have played.
    #[inline]
    pub fn to_act(&self) -> Option<Seat> {
        self.to_act
    }

    /// The seat that is ahead.
    #[inline]
    pub fn winner(&self) -> Seat {
        self.winner
    }

    /// The play that is ahead.
    #[doc(hidden)]
    pub fn winning_play(&self) -> CardSet<COPIES> {
        self.plays().find(|&(seat, _)| seat == self.winner).map(|(_, cards)| cards).unwrap_or_default()
    }

    /// The plays so far, from the lead on.
    pub fn plays(&self) -> impl Iterator<Item = (Seat, CardSet<COPIES>)> + '_ {
        self.ring.seats_from(self.leader).zip(self.plays[..self.played.into()].iter().copied())
    }

    /// The points on the table.
    #[inline]
    pub fn points(&self) -> i32 {
        self.plays[..self.played.into()].iter().map(|cards| cards.points()).sum()
    }
}
