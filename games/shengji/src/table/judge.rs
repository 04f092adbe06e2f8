//! Judging a seat's answer: whether it is in turn, which stage takes it, and what a foul leads to.

use super::{Dealing, Stage, Table, scoring::HandEnd};
use crate::{Ask, Card, Fact, Fouls, Illegal, Seat, Trump};

/// A seat's answer to a prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer<'a> {
    /// These cards, for this kind of prompt. For a bid or the naming of trumps, no cards are the default.
    Cards(Ask, &'a [Card]),
    /// The default of whatever is being asked.
    Default,
    /// A call of each of these cards, and which copy of each. With no copies, a card's first mention is its first
    /// copy, and so on.
    Call(&'a [Card], &'a [u8]),
    /// A bid of this total, or a pass.
    Bid(Option<i32>),
    /// This trump suit, or the prompt's default.
    NameTrump(Option<Trump>),
    /// Giving the hand up, in place of naming trumps.
    Surrender,
}

impl Table {
    /// What follows from `seat`'s answer, which may name the `turn` that it was meant for.
    ///
    /// No facts means that the answer is accepted and changes nothing, like a pass that came late.
    pub fn judge(&self, seat: Seat, answer: Answer, turn: Option<u32>, dealing: Dealing) -> Result<Vec<Fact>, Illegal> {
        let current = turn.is_none_or(|turn| turn == self.turn);
        let asked = self.asks(seat, dealing).filter(|_| current);
        let retaking = self.stage == Stage::Retaking;
        match (answer, asked) {
            (Answer::Default, Some(ask)) => {
                self.judge(seat, Answer::Cards(ask, &self.default_answer(seat)), turn, dealing)
            }
            (Answer::Default, None) if self.was_idle(turn.unwrap_or(self.turn)) => Ok(Vec::new()),
            (Answer::Cards(Ask::Declare, cards), Some(_)) if retaking => self.retake(seat, cards),
            (Answer::Cards(Ask::Declare, [_, ..]), None) if retaking && current => Err(Illegal::NotYourTurn),
            (Answer::Cards(Ask::Declare, cards @ [_, ..]), _) => self.declare(seat, cards, turn),
            (Answer::Cards(Ask::Ready, _), _) if current && self.to_act().is_some() => Err(Illegal::NotYourTurn),
            (Answer::Cards(ask @ (Ask::Declare | Ask::Ready), _), _) => {
                let awaited = asked == Some(ask) && self.awaits(seat, dealing);
                Ok(awaited.then_some(Fact::Passed(seat)).into_iter().collect())
            }
            (Answer::Cards(Ask::Bid, []), Some(Ask::Bid)) => self.bid(seat, None),
            (Answer::Bid(points), Some(Ask::Bid)) => self.bid(seat, points),
            (Answer::Cards(Ask::NameTrump, []), Some(Ask::NameTrump)) => Ok(self.name_trump(seat, None)),
            (Answer::NameTrump(trump), Some(Ask::NameTrump)) => Ok(self.name_trump(seat, trump)),
            (Answer::Surrender, Some(Ask::NameTrump)) => Ok(self.surrender(seat)),
            (Answer::Cards(Ask::Bury, cards), Some(Ask::Bury)) => self.bury(seat, cards),
            (Answer::Cards(Ask::Call, cards), Some(Ask::Call)) => self.call(seat, cards, &[]),
            (Answer::Call(cards, nth), Some(Ask::Call)) => self.call(seat, cards, nth),
            (Answer::Cards(Ask::Play, cards), Some(Ask::Play)) => self.play(seat, cards),
            _ if current => Err(Illegal::NotYourTurn),
            _ => Err(Illegal::StaleTurn),
        }
    }

    /// Whether `cards` would be a legal answer from `seat` now, going by that seat's own cards alone.
    /// For a lead, gives its parts, largest first.
    pub fn check(&self, seat: Seat, cards: &[Card]) -> Result<Vec<Vec<Card>>, Illegal> {
        match self.stage {
            Stage::Dealing | Stage::Window if cards.is_empty() => Ok(Vec::new()),
            Stage::Dealing | Stage::Window => self.declare(seat, cards, None).map(|_| Vec::new()),
            _ if self.to_act() != Some(seat) => Err(Illegal::NotYourTurn),
            Stage::Bidding | Stage::Naming if cards.is_empty() => Ok(Vec::new()),
            Stage::Bidding | Stage::Naming => Err(Illegal::NotYourTurn),
            Stage::Retaking => self.retake(seat, cards).map(|_| Vec::new()),
            Stage::Burying => self.bury(seat, cards).map(|_| Vec::new()),
            Stage::Calling => self.call(seat, cards, &[]).map(|_| Vec::new()),
            _ => self.check_play(seat, cards),
        }
    }

    /// What follows from a refusal by [`Table::judge`]: nothing, a counted foul, or a forfeited hand.
    pub fn foul(&self, seat: Seat, illegal: Illegal) -> Vec<Fact> {
        if illegal.is_foul() { self.fault(seat, illegal.code()) } else { Vec::new() }
    }

    /// What follows from a foul that the caller names with `code`, such as a bot's crash.
    pub fn fault(&self, seat: Seat, code: &str) -> Vec<Fact> {
        if self.rules.fouls == Fouls::Forfeit {
            self.forfeit(seat, code)
        } else {
            vec![Fact::Foul(seat, code.to_owned())]
        }
    }

    /// A foul that ends the hand whatever the rules say, as if the other side had won every point.
    pub fn forfeit(&self, seat: Seat, code: &str) -> Vec<Fact> {
        [Fact::Foul(seat, code.to_owned())].into_iter().chain(self.score(HandEnd::Forfeit(seat))).collect()
    }

    /// Whether the only answer owed at `turn` was a pass or a `ready`, so that a late default is harmless.
    fn was_idle(&self, turn: u32) -> bool {
        let in_deal = (self.opening.idle_since..=self.deal_ended.unwrap_or(self.turn)).contains(&turn);
        in_deal || (self.stage == Stage::Over && turn == self.turn)
    }
}
