//! The names for four seats and two decks, as aliases of the engine's own types and calls into them.
//!
//! They are released, and the AI is built on them. Other code uses the general names, which `clippy.toml` enforces.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this file defines them")]

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::{
    Card, CardSet, Declaration, Follow, Group, Illegal, Order, PerSeat, Rank, Ring, Ruff, Rules, Seat, Settlement,
    Shape, Sides,
    cards::Steps,
    play::{self, Run},
};

/// A multiset of cards from up to two decks.
pub type Cards = CardSet<2>;
/// A single, a pair or a tractor.
pub type Part = play::Part<2>;
/// What stands of a lead from up to two decks.
pub type Led = play::Led<2>;
/// A trick at a table of four, with up to two decks.
pub type Trick = play::Trick<2, 4>;
/// What a hand from up to two decks owes to one lead.
pub type Duty = play::Duty<2>;
/// Legal answers from up to two decks.
pub type Options = play::Options<2>;

/// A table of four.
impl Seat {
    /// Seat 0.
    pub const EAST: Seat = Seat::FIRST;

    /// The seat with this number, if there is one.
    #[inline]
    pub fn new(index: usize) -> Option<Seat> {
        Ring::FOUR.seat(index)
    }

    /// Every seat, from 0.
    #[inline]
    pub fn all() -> impl Iterator<Item = Seat> + Clone {
        Ring::FOUR.seats()
    }

    /// The seat that plays `places` turns after this one.
    #[inline]
    pub fn after(self, places: usize) -> Seat {
        Ring::FOUR.after(self, places)
    }

    /// The seat opposite.
    #[inline]
    pub fn partner(self) -> Seat {
        self.after(2)
    }

    /// Whether `other` is this seat or its partner.
    #[inline]
    pub fn sides_with(self, other: Seat) -> bool {
        self.index() % 2 == other.index() % 2
    }
}

/// One value for each of four seats. It is written as a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BySeat<T>([T; 4]);

impl<T> BySeat<T> {
    /// The value that `value_of` gives for each seat.
    pub fn from_fn(mut value_of: impl FnMut(Seat) -> T) -> Self {
        BySeat(std::array::from_fn(|index| value_of(Seat::EAST.after(index))))
    }

    /// Each seat with its value.
    pub fn iter(&self) -> impl Iterator<Item = (Seat, &T)> {
        Seat::all().zip(&self.0)
    }

    /// The values, from seat 0.
    pub fn as_slice(&self) -> &[T] {
        &self.0
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}

impl Cards {
    /// Both copies of `card`.
    #[inline]
    pub fn pair(card: Card) -> Cards {
        Cards::set_of(card, 2)
    }
}

/// A single for 0 pairs, and otherwise so many pairs on consecutive steps.
#[inline]
fn run_of(pairs: usize) -> Run {
    if pairs == 0 { Run::SINGLE } else { Run::new(2, pairs.min(Steps::BITS as usize - 1)) }
}

/// Cards from up to two decks.
impl Order {
    /// The group of `cards`, if there are any and all are of one group.
    #[inline]
    pub fn group_of(&self, cards: Cards) -> Option<Group> {
        cards.group(self)
    }

    /// Those of `cards` that are in `group`.
    #[inline]
    pub fn within(&self, cards: Cards, group: Group) -> Cards {
        cards.within(self, group)
    }

    /// A bit for each step on which there is one of `cards`, which are all of one group.
    #[inline]
    pub fn steps(&self, cards: Cards) -> u16 {
        cards.steps(self, 1) as u16
    }

    /// Those of `cards`, which are all of one group, that are on `step`.
    #[inline]
    pub fn on_step(&self, cards: Cards, step: u8) -> Cards {
        cards.on_step(self, step)
    }

    /// `cards` as a player holds them: trumps, then suits of alternating colour, each from the top.
    pub fn sorted(&self, cards: Cards) -> Vec<Card> {
        cards.sorted(self)
    }

    /// A bit for each top step at which `cards`, all of one group, hold a part of `pairs` pairs: 0 for a single,
    /// 2 or more for a tractor.
    #[inline]
    pub fn tops(&self, cards: Cards, pairs: usize) -> u16 {
        cards.tops(self, run_of(pairs)) as u16
    }

    /// The part of `pairs` pairs that [`Order::tops`] found at `top`. Of equal cards it takes the last suit.
    #[inline]
    pub fn part_at(&self, cards: Cards, pairs: usize, top: u8) -> Cards {
        cards.part_at(self, run_of(pairs), top)
    }

    /// Cuts `cards`, all of one group, into parts: the longest tractor again and again, then pairs, then singles,
    /// each the highest among equals.
    pub fn parts(&self, cards: Cards) -> impl Iterator<Item = Part> + use<> {
        cards.parts(self)
    }

    /// Checks a lead against the leader's own hand. It can't tell whether a throw would stand.
    pub fn check_lead(&self, rules: &Rules, hand: Cards, cards: &[Card]) -> Result<Cards, Illegal> {
        hand.check_lead(self, rules, cards)
    }

    /// What stands of a checked lead, given the hands of the other seats.
    pub fn settle_lead(&self, rules: &Rules, lead: Cards, others: &[Cards]) -> Led {
        lead.settle_lead(self, rules, others)
    }
}

impl Shape {
    /// The shape of `cards`, which are all of one group.
    #[inline]
    pub fn of(order: &Order, cards: Cards) -> Shape {
        cards.shape(order)
    }
}

impl Trick {
    /// The trick at a table of four to which `leader` has led `lead`: what stood, after any failed throw.
    #[inline]
    pub fn new(order: Order, ruff: Ruff, leader: Seat, lead: Cards) -> Trick {
        Trick::led(Ring::FOUR, order, ruff, leader, lead)
    }
}

impl Duty {
    /// What `hand` owes to `trick` under the `follow` switch.
    #[inline]
    pub fn of(trick: &Trick, follow: Follow, hand: Cards) -> Duty {
        Duty::new(trick, follow, true, hand)
    }
}

impl Declaration {
    /// Judges `cards` shown from `hand`, of up to two decks, against the `standing` declaration, and gives the new one.
    pub fn judge(
        rules: &Rules,
        level: Rank,
        standing: Option<&Declaration>,
        seat: Seat,
        hand: Cards,
        cards: &[Card],
    ) -> Result<Declaration, Illegal> {
        Declaration::show(rules, level, standing, seat, hand.resized(), cards)
    }

    /// Every declaration that `seat` could make now.
    pub fn options(
        rules: &Rules,
        level: Rank,
        standing: Option<&Declaration>,
        seat: Seat,
        hand: Cards,
    ) -> Vec<Vec<Card>> {
        Declaration::possible(rules, level, standing, seat, hand.resized())
    }
}

/// What the attackers' total does to the match, at a table of four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// Whether the bankers held.
    pub held: bool,
    /// The levels that the margin earns the winners, before any rank stops them.
    pub rise: u32,
    /// Each seat's level afterwards.
    pub levels: BySeat<Rank>,
    /// Who banks the next hand. This seat is on the side that won.
    pub next_banker: Seat,
    /// Whether that side has won the match by its level.
    pub match_won: bool,
}

fn per_seat(levels: BySeat<Rank>) -> PerSeat<Rank> {
    PerSeat::from_fn(Ring::FOUR, |seat| levels[seat])
}

impl Score {
    /// Scores a hand that `banker` banked at `levels`, in which the attackers made `total`.
    pub fn of(rules: &Rules, levels: BySeat<Rank>, banker: Seat, total: i32) -> Score {
        let Settlement { held, rise, levels: after, next_banker, match_winners } =
            Settlement::of(rules, &per_seat(levels), Sides::alternate(Ring::FOUR, banker), total);
        let levels =
            BySeat::from_fn(|seat| if seat.sides_with(next_banker) { after[next_banker] } else { levels[seat] });
        Score { held, rise, levels, next_banker, match_won: match_winners.contains(&next_banker) }
    }

    /// If hand number `hand_no` ends the match: the seats that win it, or none of them for a draw.
    pub fn winners(&self, rules: &Rules, hand_no: u32) -> Option<Vec<Seat>> {
        let Score { held, rise, levels, next_banker, match_won } = *self;
        let match_winners = Seat::all().filter(|seat| match_won && seat.sides_with(next_banker)).collect();
        Settlement { held, rise, levels: per_seat(levels), next_banker, match_winners }.winners(rules, hand_no)
    }
}
