//! Playing a hand through with no clock and no server.

use super::{Answer, Dealing, Table, Waiting};
use crate::{Card, Fact, Illegal, Seat};

impl Table {
    /// Plays in lockstep until the hand is scored or thrown in, and gives its facts from the opening on.
    /// Call it on a table that has just been opened.
    ///
    /// `answer` is given the table, the seat that is asked and the facts so far. The first illegal answer
    /// stops the play.
    pub fn play_out(
        &mut self,
        mut answer: impl FnMut(&Table, Seat, &[Fact]) -> Vec<Card>,
    ) -> Result<Vec<Fact>, Illegal> {
        self.play_out_by(|table, seat, facts| {
            let ask = table.asks(seat, Dealing::Lockstep).ok_or(Illegal::NotYourTurn)?;
            table.judge(seat, Answer::Cards(ask, &answer(table, seat, facts)), None, Dealing::Lockstep)
        })
    }

    /// Like [`Table::play_out`], for answers that are more than cards, such as bids. `judged` gives what
    /// [`Table::judge`] makes of the seat's answer.
    pub fn play_out_by(
        &mut self,
        mut judged: impl FnMut(&Table, Seat, &[Fact]) -> Result<Vec<Fact>, Illegal>,
    ) -> Result<Vec<Fact>, Illegal> {
        let mut facts = vec![Fact::Opened(Box::new(self.opening.clone()))];
        while !matches!(self.waiting(), Waiting::Shuffle | Waiting::Nothing) {
            // In the closing window the seats are asked from the first dealt, so that no seat number is favoured.
            let mut seats = self.rules.ring().seats_from(self.opening.dealt_first());
            let step = match seats.find(|&seat| self.asks(seat, Dealing::Lockstep).is_some()) {
                Some(seat) => judged(self, seat, &facts)?,
                None => self.advance(),
            };
            step.iter().for_each(|fact| self.apply(fact));
            facts.extend(step);
        }
        Ok(facts)
    }
}
