//! One trick (一墩), and who is winning it.

use crate::{BySeat, Cards, Group, Order, Ruff, Seat, Shape};

/// A trick from its lead on. It is `Copy`, so a search can try plays on it freely.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trick {
    order: Order,
    ruff: Ruff,
    group: Group,
    shape: Shape,
    leader: Seat,
    plays: BySeat<Cards>,
    played: u8,
    winner: Seat,
    best: Option<u8>,
}

impl Trick {
    /// The trick to which `leader` has led `lead`: what stood, after any failed throw.
    #[inline]
    pub fn new(order: Order, ruff: Ruff, leader: Seat, lead: Cards) -> Trick {
        let group = order.group_of(lead).unwrap_or(Group::Trumps);
        let shape = Shape::of(&order, lead);
        let plays = BySeat::default();
        let mut trick = Trick { order, ruff, group, shape, leader, plays, played: 0, winner: leader, best: None };
        trick.add(lead);
        trick
    }

    /// Adds the play of the seat to act, which the caller has checked. A full trick takes no more.
    #[inline]
    pub fn add(&mut self, cards: Cards) {
        let Some(seat) = self.to_act() else { return };
        let strength = self.strength(cards);
        if strength > self.best {
            (self.winner, self.best) = (seat, strength);
        }
        self.plays[seat] = cards;
        self.played += 1;
    }

    /// Whether `cards` would beat every play so far.
    #[inline]
    pub fn is_beaten_by(&self, cards: Cards) -> bool {
        self.strength(cards) > self.best
    }

    /// How high a play ranks in this trick, if it competes at all.
    #[inline]
    fn strength(&self, cards: Cards) -> Option<u8> {
        let group = self.order.group_of(cards).filter(|&group| group == self.group || group == Group::Trumps)?;
        let top = self.shape.best_cut(&self.order, cards)?;
        let step = match self.ruff {
            Ruff::LargestPart => top,
            Ruff::HighestCard => self.order.steps(cards).ilog2() as u8,
        };
        Some(step + if group == Group::Trumps { 16 } else { 0 })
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
        Seat::new(self.played.into()).map(|place| self.leader.after(place.index()))
    }

    /// The seat that is ahead.
    #[inline]
    pub fn winner(&self) -> Seat {
        self.winner
    }

    /// The plays so far, from the lead on.
    pub fn plays(&self) -> impl Iterator<Item = (Seat, Cards)> + '_ {
        (0..self.played.into()).map(|place| self.leader.after(place)).map(|seat| (seat, self.plays[seat]))
    }

    /// The points on the table.
    #[inline]
    pub fn points(&self) -> i32 {
        self.plays.as_slice().iter().map(|cards| cards.points()).sum()
    }
}
