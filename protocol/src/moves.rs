//! Taking a move from a command to the judge, and a `check` back to an `ack`. Rooms and the arena both do it this way.

use paizhuo_shengji::{Answer, Ask, Card, Dealing, Fact, Seat, Table};

use crate::{Command, Refusal, ServerMessage};

/// A command that answers a prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move<'a> {
    /// What the judge is given.
    pub answer: Answer<'a>,
    /// The turn that the move was meant for, if the command names one.
    pub turn: Option<u32>,
}

/// What the judge makes of a move. Nothing changes until the facts are applied.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// The facts that follow. A harmless move, such as a pass that came late, has none.
    Legal(Vec<Fact>),
    /// The move is refused.
    Illegal {
        /// What the sender is told.
        refusal: Refusal,
        /// The facts that count the foul or forfeit the hand. There are none if the mistake is no foul.
        foul: Vec<Fact>,
    },
}

impl Command {
    /// The move that this command makes, if it answers a prompt. Each kind of prompt has one line here.
    pub fn as_move(&self) -> Option<Move<'_>> {
        let (answer, turn) = match self {
            Command::Declare { cards, turn } => (Answer::Cards(Ask::Declare, &cards.0), turn),
            Command::Bid { points, turn } => (Answer::Bid(*points), turn),
            Command::NameTrump { trump, turn } => (Answer::NameTrump(*trump), turn),
            Command::Surrender { turn } => (Answer::Surrender, turn),
            Command::Bury { cards, turn } => (Answer::Cards(Ask::Bury, &cards.0), turn),
            Command::Call { cards, nth, turn } => (Answer::Call(&cards.0, nth.as_deref().unwrap_or_default()), turn),
            Command::Play { cards, turn } => (Answer::Cards(Ask::Play, &cards.0), turn),
            Command::Ready { turn } => (Answer::Cards(Ask::Ready, &[]), turn),
            Command::Default { turn, .. } => (Answer::Default, turn),
            _ => return None,
        };
        Some(Move { answer, turn: *turn })
    }
}

impl Move<'_> {
    /// What follows if `seat` makes this move at `table`.
    pub fn verdict(self, table: &Table, seat: Seat, dealing: Dealing) -> Verdict {
        match table.judge(seat, self.answer, self.turn, dealing) {
            Ok(facts) => Verdict::Legal(facts),
            Err(illegal) => Verdict::Illegal { refusal: illegal.into(), foul: table.foul(seat, illegal) },
        }
    }
}

impl ServerMessage {
    /// The `ack` of a command that gets nothing else back.
    pub fn ack(id: Option<String>, seq: u32) -> ServerMessage {
        ServerMessage::ack_check(id, seq, Vec::new())
    }

    /// The `ack` of a `check`, with the `parts` that [`Table::check`] gave. Only a lead has any.
    pub fn ack_check(id: Option<String>, seq: u32, parts: Vec<Vec<Card>>) -> ServerMessage {
        let parts = (!parts.is_empty()).then_some(parts);
        ServerMessage::Ack {
            id,
            seq,
            cards: None,
            nth: None,
            parts,
            points: None,
            trump: None,
            surrender: false,
            reason: None,
        }
    }
}
