//! One possible deal, played on with every card in sight. Nothing here allocates.

use paizhuo_shengji::{BySeat, Cards, Group, Seat, Trick};
use rand::RngExt;

use super::Rng;
use crate::{
    net::{policy::PolicyNet, value::Position},
    normal,
    public::PublicState,
};

#[derive(Clone, Copy)]
pub struct OpenDeal<'a> {
    pub public: PublicState<'a>,
    pub hands: BySeat<Cards>,
    pub kitty: Cards,
    pub to_act: Seat,
    /// The seats that play by the heuristic alone, without the policy network.
    pub heuristic_only: BySeat<bool>,
    /// The trick that was finished last.
    finished: Option<Trick>,
}

/// A value for [`OpenDeal::heuristic_only`]. How the opponents of `seat` play is unknown, so it is drawn for each.
pub fn random_opponents(seat: Seat, rng: &mut Rng) -> BySeat<bool> {
    BySeat::from_fn(|other| !other.sides_with(seat) && rng.random())
}

impl<'a> OpenDeal<'a> {
    pub fn new(public: PublicState<'a>, hands: BySeat<Cards>, kitty: Cards, to_act: Seat) -> Self {
        OpenDeal { public, hands, kitty, to_act, heuristic_only: BySeat::default(), finished: None }
    }

    pub fn hand(&self) -> Cards {
        self.hands[self.to_act]
    }

    /// The kitty, if the seat to act knows it.
    pub fn buried(&self) -> Option<Cards> {
        (self.to_act == self.public.burier).then_some(self.kitty)
    }

    /// Buries `cards` for the seat to act, whose hand has the kitty in it. The banker then leads.
    pub fn bury(&mut self, cards: Cards) {
        self.hands[self.to_act] -= cards;
        self.kitty = cards;
        self.to_act = self.public.banker;
    }

    /// Plays legal `cards` for the seat to act. A throw may fail.
    pub fn play(&mut self, mut cards: Cards) {
        let seat = self.to_act;
        let public = &mut self.public;
        if public.trick.is_none() && cards.len() > 1 {
            let led = public.order.settle_lead(public.rules, cards, &[1, 2, 3].map(|n| self.hands[seat.after(n)]));
            if led.cards != cards {
                public.fail_throw(seat, cards, led.cards);
                public.points += if seat.sides_with(public.banker) { led.penalty } else { -led.penalty };
                cards = led.cards;
            }
        }
        self.hands[seat] -= cards;
        self.to_act = seat.after(1);
        if let Some(trick) = public.play(seat, cards) {
            self.to_act = trick.winner();
            self.finished = Some(trick);
        }
    }

    /// Plays for the seat to act, seeing only what that seat would.
    pub fn step(&mut self, policy: &PolicyNet) {
        self.play(normal::play(
            &self.public,
            self.to_act,
            self.hand(),
            self.buried(),
            Some(policy).filter(|_| !self.heuristic_only[self.to_act]),
        ));
    }

    pub fn finish_trick(&mut self, policy: &PolicyNet) {
        while self.public.trick.is_some() {
            self.step(policy);
        }
    }

    /// The attackers' total, if the hand is over.
    pub fn total(&self, with_hook: bool) -> Option<i32> {
        let last = self.finished.as_ref().filter(|_| self.hand().is_empty())?;
        Some(self.public.total(last, self.public.points, self.kitty, with_hook))
    }

    /// The value network's input. No trick may be in progress.
    pub fn position(&self) -> Position<'a> {
        let PublicState { rules, order, limit, banker, .. } = self.public;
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
