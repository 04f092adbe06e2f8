//! One possible deal, played on with every card in sight.

use paizhuo_shengji::{CardSet, Seat, play::Trick};
use rand::RngExt;

use super::Rng;
use crate::{
    big::call,
    net::{policy, value::Position},
    seat_array::{MAX_SEATS, Seats},
    state::State,
    turn::Turn,
};

#[derive(Clone, Copy)]
pub struct OpenDeal<'a> {
    pub state: State<'a>,
    pub hands: Seats<CardSet>,
    pub kitty: CardSet,
    pub to_act: Seat,
    /// The seats that play as `normal`, without the policy network.
    as_normal: Seats<bool>,
    /// The trick that was finished last.
    pub finished: Option<Trick>,
}

impl<'a> OpenDeal<'a> {
    pub fn new(state: State<'a>, hands: Seats<CardSet>, kitty: CardSet, to_act: Seat) -> Self {
        OpenDeal { state, hands, kitty, to_act, as_normal: Seats::filled(false), finished: None }
    }

    /// How the others play is unknown, so it is drawn for each. A fixed partner of `seat` is trusted to play well.
    pub fn with_random_styles(mut self, seat: Seat, rng: &mut Rng) -> Self {
        let rules = self.state.public.rules;
        self.as_normal = Seats::from_fn(rules.ring(), |other| rules.sides(seat).attacks(other) && rng.random());
        self
    }

    pub fn hand(&self) -> CardSet {
        self.hands[self.to_act]
    }

    /// What the seat to act sees.
    pub fn turn(&self) -> Turn<'_> {
        self.turn_of(self.to_act)
    }

    fn turn_of(&self, seat: Seat) -> Turn<'_> {
        let buried = (seat == self.state.public.burier).then_some(self.kitty);
        Turn { state: &self.state, seat, hand: self.hands[seat], buried }
    }

    /// The burier takes the kitty, and buries as `normal`.
    pub fn take_kitty(&mut self) {
        let burier = self.state.public.burier;
        self.hands[burier] += self.kitty;
        self.bury(self.turn_of(burier).normal_bury().unwrap_or(self.kitty));
    }

    /// Buries `cards` for the burier, whose hand has the kitty in it. The banker then calls as `normal`, and is to lead.
    pub fn bury(&mut self, cards: CardSet) {
        let public = &self.state.public;
        self.hands[public.burier] -= cards;
        self.kitty = cards;
        self.to_act = public.banker;
        let Turn { hand, buried, .. } = self.turn();
        self.state.set_calls(call::choose(public.rules, public.order, hand, buried).unwrap_or_default());
    }

    /// What stands of `cards`, if the seat to act plays them, and the points that a failed throw costs it.
    pub fn settle(&self, cards: CardSet) -> (CardSet, i32) {
        let public = &self.state.public;
        if public.trick.is_some() || cards.len() == 1 {
            return (cards, 0);
        }
        let mut others = [CardSet::EMPTY; MAX_SEATS];
        others.iter_mut().zip(self.turn().others()).for_each(|(hand, seat)| *hand = self.hands[seat]);
        let led = cards.settle_lead(&public.order, public.rules, &others);
        (led.cards, led.penalty)
    }

    /// Plays legal `cards` for the seat to act. A throw may fail.
    pub fn play(&mut self, cards: CardSet) {
        let seat = self.to_act;
        let (stood, penalty) = self.settle(cards);
        let public = &mut self.state.public;
        if stood != cards {
            public.fail_throw(seat, cards, stood);
            public.points += if public.sides.attacks(seat) { -penalty } else { penalty };
        }
        self.hands[seat] -= stood;
        self.to_act = public.rules.ring().after(seat, 1);
        if let Some(trick) = self.state.play(seat, stood) {
            self.to_act = trick.winner();
            self.finished = Some(trick);
        }
    }

    /// Plays for the seat to act, seeing only what that seat would.
    pub fn step(&mut self) {
        let turn = self.turn();
        let cards = if self.as_normal[turn.seat] { turn.normal_play() } else { policy::play(&turn) };
        self.play(cards.unwrap_or(turn.hand));
    }

    pub fn finish_trick(&mut self) {
        while self.state.public.trick.is_some() {
            self.step();
        }
    }

    /// Whether a friend may yet come out.
    pub fn sides_are_open(&self) -> bool {
        let public = &self.state.public;
        let may_join = |seat| public.sides.attacks(seat) && !self.state.called(self.hands[seat]).is_empty();
        self.state.has_calls() && public.rules.ring().seats().any(may_join)
    }

    /// The attackers' total, if the hand is over.
    pub fn total(&self, with_hook: bool) -> Option<i32> {
        let last = self.finished.as_ref().filter(|_| self.hand().is_empty())?;
        Some(self.state.public.total(last, self.state.public.points, self.kitty, with_hook))
    }

    /// Whether the hand is over, and the attackers have won the kitty.
    pub fn attackers_took_kitty(&self) -> bool {
        let public = &self.state.public;
        let last = self.finished.as_ref().filter(|last| self.hand().is_empty() && public.sides.attacks(last.winner()));
        last.is_some_and(|last| public.rules.gives_kitty(&public.order, last.winning_play()))
    }

    /// The value network's input. No trick may be in progress.
    pub fn position(&self) -> Position<'_> {
        Position::new(&self.state.public, &self.hands, self.kitty, self.to_act)
    }
}
