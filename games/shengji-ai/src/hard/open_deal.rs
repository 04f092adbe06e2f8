//! One possible deal, played on with every card in sight. Nothing here allocates.

use paizhuo_shengji::{BySeat, Cards, Ending, Group, Seat, Shape};
use rand::RngExt;

use super::Dice;
use crate::{
    net::{instinct::Instinct, value::Position},
    normal,
    record::Record,
};

#[derive(Clone, Copy)]
pub struct World<'a> {
    pub record: Record<'a>,
    pub hands: BySeat<Cards>,
    pub kitty: Cards,
    pub to_act: Seat,
    /// The seats that play by the heuristic alone, without the instinct.
    pub plain: BySeat<bool>,
    /// The shape of the latest trick, if the attackers won it.
    taken_with: Option<Shape>,
}

/// A value for [`World::plain`]. The opponents of `seat` are strangers, so each is given one of two ways to play.
pub fn stranger_styles(seat: Seat, dice: &mut Dice) -> BySeat<bool> {
    BySeat::from_fn(|other| !other.sides_with(seat) && dice.random())
}

impl<'a> World<'a> {
    pub fn new(record: Record<'a>, hands: BySeat<Cards>, kitty: Cards, to_act: Seat) -> Self {
        World { record, hands, kitty, to_act, plain: BySeat::default(), taken_with: None }
    }

    pub fn hand(&self) -> Cards {
        self.hands[self.to_act]
    }

    /// The kitty, if the seat to act knows it.
    pub fn buried(&self) -> Option<Cards> {
        (self.to_act == self.record.banker).then_some(self.kitty)
    }

    /// Plays legal `cards` for the seat to act. A throw may fail.
    pub fn play(&mut self, mut cards: Cards) {
        let (seat, record) = (self.to_act, &mut self.record);
        if record.trick.is_none() && cards.len() > 1 {
            let led = record.order.settle_lead(record.rules, cards, &[1, 2, 3].map(|n| self.hands[seat.after(n)]));
            if led.cards != cards {
                record.fail_throw(seat, cards, led.cards);
                record.points += if seat.sides_with(record.banker) { led.penalty } else { -led.penalty };
                cards = led.cards;
            }
        }
        self.hands[seat] -= cards;
        self.to_act = seat.after(1);
        if let Some(trick) = record.play(seat, cards) {
            self.to_act = trick.winner();
            self.taken_with = (!self.to_act.sides_with(record.banker)).then(|| *trick.shape());
        }
    }

    /// The `instinct` moves for the seat to act, seeing only what that seat would.
    pub fn step(&mut self, instinct: &Instinct) {
        self.play(normal::play(
            &self.record,
            self.to_act,
            self.hand(),
            self.buried(),
            Some(instinct).filter(|_| !self.plain[self.to_act]),
        ));
    }

    pub fn finish_trick(&mut self, instinct: &Instinct) {
        while self.record.trick.is_some() {
            self.step(instinct);
        }
    }

    /// How the hand ends if it is over.
    pub fn ending(&self) -> Ending {
        Ending { points: self.record.points, kitty_points: self.kitty.points(), kitty_won_with: self.taken_with }
    }

    /// The network's view, between tricks.
    pub fn position(&self) -> Position<'a> {
        let Record { rules, order, limit, banker, .. } = self.record;
        let seats = [0, 1, 2, 3].map(|places| self.to_act.after(places));
        let lacks = |seat: Seat, group: Group| u8::from(order.within(limit[seat], group).is_empty()) << group.index();
        Position {
            rules,
            order,
            hands: seats.map(|seat| self.hands[seat]),
            voids: seats.map(|seat| Group::ALL.into_iter().map(|group| lacks(seat, group)).sum()),
            banker: Position::place(self.to_act, banker),
            kitty_points: self.kitty.points() as u8,
        }
    }
}
