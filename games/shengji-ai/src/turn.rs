//! One seat's turn to bury or play, at any table.

use paizhuo_shengji::{CardSet, Seat};

use crate::{
    big::{self, outlook::Outlook},
    easy,
    knowledge::Knowledge,
    normal, solo,
    state::State,
};

/// The state together with the cards that only the seat knows.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub state: &'a State<'a>,
    pub seat: Seat,
    pub hand: CardSet,
    /// The kitty, which only the burier knows.
    pub buried: Option<CardSet>,
}

impl<'a> Turn<'a> {
    /// The cards in other hands, and in the kitty unless this seat buried it.
    pub fn unseen(&self) -> CardSet {
        self.state.public.unplayed - self.hand - self.buried.unwrap_or_default()
    }

    /// The other seats, in the order of play.
    pub fn others(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.state.public.rules.ring().seats_from(self.seat).skip(1)
    }

    /// Whether `other` is on this seat's side, as far as the sides are known.
    pub fn is_with(&self, other: Seat) -> bool {
        self.state.public.sides.attacks(other) == self.state.public.sides.attacks(self.seat)
    }

    /// The seat's play, if it plainly has no choice.
    pub fn only_play(&self) -> Option<CardSet> {
        let public = &self.state.public;
        let Some(trick) = &public.trick else { return Some(self.hand).filter(|hand| hand.len() == 1) };
        let suit = self.hand.within(&public.order, trick.group());
        [suit, self.hand].into_iter().find(|cards| cards.len() == trick.shape().size())
    }

    /// What the seat knows and guesses at a big table.
    pub fn outlook(&self) -> Outlook<'a> {
        Outlook::new(self.state, self.seat, self.hand, self.buried)
    }

    /// Gives `read` what the seat knows and guesses at a small table.
    pub fn with_knowledge<T>(&self, read: impl FnOnce(&Knowledge) -> T) -> T {
        let public = self.state.public.at_small_table();
        read(&Knowledge::new(&public, self.seat, self.hand.resized(), self.buried.map(CardSet::resized)))
    }

    pub fn easy_play(&self) -> Option<CardSet> {
        let public = &self.state.public;
        match &public.trick {
            None => easy::lead(&public.order, self.hand),
            Some(trick) => easy::follow(public.rules, public.sides, trick, self.seat, self.hand),
        }
    }

    pub fn normal_play(&self) -> Option<CardSet> {
        let Turn { state, seat, hand, buried } = *self;
        self.only_play().or_else(|| match state.is_small {
            true => {
                let public = state.public.at_small_table();
                Some(normal::play(&public, seat, hand.resized(), buried.map(CardSet::resized)).resized())
            }
            false => big::candidates::best(&self.outlook()),
        })
    }

    /// The hand includes the kitty.
    pub fn normal_bury(&self) -> Option<CardSet> {
        let public = &self.state.public;
        if self.state.banks_alone(self.seat) {
            solo::bury(public.rules, public.order, self.hand).map(|plan| plan.buried)
        } else if self.state.is_small {
            normal::bury::choose(&public.at_small_table(), self.hand.resized()).map(CardSet::resized)
        } else {
            normal::bury::choose(public, self.hand)
        }
    }
}
