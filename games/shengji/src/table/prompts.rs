//! What the table is waiting for, and what it asks of each seat.

use super::{Stage, Table};
use crate::{Ask, Card, CardSet, Prompt, Seat, play::Options};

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
    /// The move of the seat whose turn it is.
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
            Stage::Bidding | Stage::Naming | Stage::Burying | Stage::Retaking | Stage::Calling | Stage::Playing => {
                Waiting::Move
            }
            Stage::Over if self.winners.is_some() => Waiting::Nothing,
            Stage::Over | Stage::ThrownIn => Waiting::Shuffle,
        }
    }

    /// What `seat` may answer now. It never depends on the cards that anyone holds.
    pub fn asks(&self, seat: Seat, dealing: Dealing) -> Option<Ask> {
        let (ask, asked) = match (self.stage, dealing) {
            (Stage::Dealing, _) if self.is_solo() => return None,
            (Stage::Dealing, Dealing::Timed) => (Ask::Declare, self.dealt > 0),
            (Stage::Dealing, Dealing::Lockstep) => {
                (Ask::Declare, self.receiver() == Some(seat) && !self.answered[seat])
            }
            (Stage::Window, _) => (Ask::Declare, !self.answered[seat]),
            (Stage::Bidding, _) => (Ask::Bid, self.to_act() == Some(seat)),
            (Stage::Naming, _) => (Ask::NameTrump, self.to_act() == Some(seat)),
            (Stage::Retaking, _) => (Ask::Declare, self.to_act() == Some(seat)),
            (Stage::Burying, _) => (Ask::Bury, self.to_act() == Some(seat)),
            (Stage::Calling, _) => (Ask::Call, self.to_act() == Some(seat)),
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

    /// What `seat` is being asked, if anything. The caller owns the clock, and sets `ms_left`.
    pub fn prompt(&self, seat: Seat, dealing: Dealing) -> Option<Prompt> {
        let ask = self.asks(seat, dealing)?;
        let order = self.order();
        let listed =
            |options: Options| (options.list.iter().map(|cards| cards.sorted(&order)).collect(), options.complete);
        let (options, complete) = match ask {
            Ask::Declare if self.stage == Stage::Retaking => (self.retake_options(seat), true),
            Ask::Bid | Ask::NameTrump => (vec![Vec::new()], false),
            Ask::Declare => (self.declare_options(seat), true),
            Ask::Bury => listed(self.bury_options(seat)),
            Ask::Call => (self.call_options(seat), false),
            Ask::Play => listed(self.play_options(seat)),
            Ask::Ready => (vec![Vec::new()], true),
        };
        Some(Prompt { options, complete, ..self.bare_prompt(seat, ask) })
    }

    /// The same prompt for a player that finds its own buries and plays: of those, only the default is listed.
    pub fn short_prompt(&self, seat: Seat, dealing: Dealing) -> Option<Prompt> {
        let Some(ask @ (Ask::Bury | Ask::Play)) = self.asks(seat, dealing) else { return self.prompt(seat, dealing) };
        let prompt = self.bare_prompt(seat, ask);
        Some(Prompt { options: vec![prompt.default.clone()], ..prompt })
    }

    /// The prompt without its options.
    fn bare_prompt(&self, seat: Seat, ask: Ask) -> Prompt {
        Prompt {
            turn: self.turn,
            ask,
            options: Vec::new(),
            complete: false,
            default: self.default_answer(seat),
            ms_left: None,
            bids: if ask == Ask::Bid { self.legal_bids() } else { Vec::new() },
            trump: (ask == Ask::NameTrump).then(|| self.default_trump(seat)),
        }
    }

    /// A legal answer to whatever `seat` is asked, found without search: a pass, its cheapest cards, or the
    /// first of its calls.
    pub fn default_answer(&self, seat: Seat) -> Vec<Card> {
        let cards = match self.stage {
            Stage::Burying => self.default_bury(seat),
            Stage::Calling => return self.call_options(seat).swap_remove(0),
            Stage::Playing => self.default_play(seat),
            _ => CardSet::EMPTY,
        };
        cards.sorted(&self.order())
    }
}
