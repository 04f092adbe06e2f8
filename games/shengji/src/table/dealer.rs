//! The steps that no seat takes: dealing, closing the window, and opening the next hand.

use super::{Stage, Table};
use crate::{Ask, Card, Deal, Fact, NoDeclaration, Opening, Seat, Trump, declare::turn_kitty};

const MAX_REDEALS: u8 = 3;

/// Whether the deal waits for answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dealing {
    /// Every seat is asked after every card and none is waited for. Between hands, all must be ready.
    Timed,
    /// The seat that receives a card is asked and waited for. The next hand starts by itself.
    Lockstep,
}

/// What must happen for the match to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Waiting {
    /// The deal's next step: [`Table::advance`].
    Card,
    /// The end of the closing window: [`Table::advance`].
    Window,
    /// A bury or a play.
    Move,
    /// A new shuffle: [`Table::next_opening`].
    Shuffle,
    /// Nothing, because the match is over.
    Nothing,
}

impl Table {
    /// What must happen next, once every seat that [`Table::awaits`] has answered.
    pub fn waiting(&self) -> Waiting {
        match self.stage {
            Stage::Dealing => Waiting::Card,
            Stage::Window => Waiting::Window,
            Stage::Burying | Stage::Playing => Waiting::Move,
            Stage::Over if self.winners.is_some() => Waiting::Nothing,
            Stage::Over | Stage::ThrownIn => Waiting::Shuffle,
        }
    }

    /// What `seat` may answer now. It never depends on the cards that anyone holds.
    pub fn asks(&self, seat: Seat, dealing: Dealing) -> Option<Ask> {
        let (ask, asked) = match (self.stage, dealing) {
            (Stage::Dealing, Dealing::Timed) => (Ask::Declare, self.dealt > 0),
            (Stage::Dealing, Dealing::Lockstep) => {
                (Ask::Declare, self.receiver() == Some(seat) && !self.answered[seat])
            }
            (Stage::Window, _) => (Ask::Declare, !self.answered[seat]),
            (Stage::Burying, _) => (Ask::Bury, self.to_act() == Some(seat)),
            (Stage::Playing, _) => (Ask::Play, self.to_act() == Some(seat)),
            (Stage::Over, Dealing::Timed) => (Ask::Ready, self.winners.is_none() && !self.answered[seat]),
            (Stage::Over, Dealing::Lockstep) | (Stage::ThrownIn, _) => return None,
        };
        asked.then_some(ask)
    }

    /// Whether the match is held up until `seat` answers.
    pub fn awaits(&self, seat: Seat, dealing: Dealing) -> bool {
        (self.stage, dealing) != (Stage::Dealing, Dealing::Timed) && self.asks(seat, dealing).is_some()
    }

    /// While cards are being dealt, the seat that got the latest.
    pub fn receiver(&self) -> Option<Seat> {
        let place = self.dealt.checked_sub(1).filter(|_| self.stage == Stage::Dealing)?;
        Some(self.opening.dealt_first().after(place))
    }

    /// The dealer's next step: a card, the opening of the window, or the end of the deal.
    /// It is empty outside the deal.
    pub fn advance(&self) -> Vec<Fact> {
        let (hands, kitty) = self.deck();
        match (self.stage, hands.get(self.dealt)) {
            (Stage::Dealing, Some(&card)) => vec![Fact::Dealt(self.opening.dealt_first().after(self.dealt), card)],
            (Stage::Dealing, None) if self.trump.is_none() => vec![Fact::WindowOpened],
            (Stage::Dealing | Stage::Window, _) => self.end_deal(kitty),
            _ => Vec::new(),
        }
    }

    /// The hand that follows this one, or its new deal if it was thrown in.
    pub fn next_opening(&self, deal: Deal) -> Opening {
        let (turn, fouls) = (self.turn + 1, self.fouls);
        match &self.result {
            None => Opening { redeals: self.opening.redeals + 1, turn, deal, ..self.opening },
            Some(result) => Opening {
                hand_no: self.opening.hand_no + 1,
                levels: self.levels(),
                banker: Some(result.next_banker),
                fouls,
                redeals: 0,
                turn,
                idle_since: self.turn,
                deal,
            },
        }
    }

    fn deck(&self) -> (&[Card], &[Card]) {
        let deck = &self.opening.deal.deck;
        deck.split_at(deck.len().saturating_sub(self.rules.kitty_size()))
    }

    fn end_deal(&self, kitty: &[Card]) -> Vec<Fact> {
        let declarer = self.declaration.as_ref().map(|declaration| declaration.seat);
        let banker = self.banker.or(declarer).unwrap_or(self.opening.dealt_first());
        let level = self.opening.level();
        let (trump, turned) = match (&self.declaration, self.rules.no_declaration) {
            (Some(declaration), _) => (declaration.trump(), Vec::new()),
            (None, NoDeclaration::RandomSuit) => (Trump::Suit(self.opening.deal.suit), Vec::new()),
            (None, NoDeclaration::NoTrump) => (Trump::None, Vec::new()),
            (None, NoDeclaration::Redeal) if self.opening.redeals < MAX_REDEALS => return vec![Fact::ThrownIn],
            (None, NoDeclaration::Redeal | NoDeclaration::TurnKitty) => turn_kitty(kitty, level),
        };
        let settled = self.trump.is_none().then_some(Fact::TrumpSet { trump, level, banker, turned });
        settled.into_iter().chain([Fact::KittyTaken(banker, kitty.to_vec())]).collect()
    }
}
