//! What one seat knows and guesses at one decision.

use paizhuo_shengji::{CardSet, Group, Order, Seat};

use super::allies::Allies;
use crate::state::State;

/// The state together with one seat's own cards.
pub struct Outlook<'a> {
    pub state: &'a State<'a>,
    pub order: &'a Order,
    pub seat: Seat,
    pub hand: CardSet,
    /// The kitty, which only the burier knows.
    pub buried: Option<CardSet>,
    /// The cards in other hands, and in the kitty unless this seat buried it.
    pub unseen: CardSet,
    pub allies: Allies,
}

impl<'a> Outlook<'a> {
    pub fn new(state: &'a State<'a>, seat: Seat, hand: CardSet, buried: Option<CardSet>) -> Self {
        let unseen = state.public.unplayed - hand - buried.unwrap_or_default();
        let allies = Allies::guess(state, seat, hand, unseen, false);
        Outlook { state, order: &state.public.order, seat, hand, buried, unseen, allies }
    }

    /// The other seats, in the order of play.
    pub fn others(&self) -> impl Iterator<Item = Seat> + use<> {
        self.state.public.rules.ring().seats_from(self.seat).skip(1)
    }

    /// The unseen cards of `group` that `holder` can have.
    pub fn possible(&self, holder: Seat, group: Group) -> CardSet {
        self.unseen.within(self.order, group) & self.state.public.limit[holder]
    }
}
