//! Answering `hint`. The AI chooses as it would for a move, and only then looks for the reason, once in a turn.

use paizhuo_protocol::ServerMessage;
use paizhuo_shengji::Seat;
use paizhuo_shengji_ai::Thought;

use super::Task;
use crate::room::{
    inbox::{Hint, SocketId},
    logic::{AiAnswer, AiQuestion},
};

#[derive(Default)]
pub struct Hints {
    /// For each seat and turn in here, the AI is at work on the answer or on its reason.
    pending: Vec<PendingHint>,
    /// The latest hint for each seat.
    given: Vec<Hint>,
}

struct PendingHint {
    socket: SocketId,
    id: Option<String>,
    seat: Seat,
    turn: u32,
}

impl Hints {
    fn is_pending(&self, seat: Seat, turn: u32) -> bool {
        self.pending.iter().any(|hint| hint.seat == seat && hint.turn == turn)
    }
}

impl Task {
    pub(super) fn hint(&mut self, socket: SocketId, id: Option<String>, seat: Seat) {
        let turn = self.room.state().turn();
        if let Some(hint) = self.hints.given.iter().find(|hint| hint.answer.seat == seat && hint.answer.turn == turn) {
            return self.sockets.send(socket, &ack(id, self.room.state().seq(), hint));
        }
        let is_first = !self.hints.is_pending(seat, turn);
        self.hints.pending.push(PendingHint { socket, id, seat, turn });
        if is_first {
            match self.room.ai_answer(seat).cloned() {
                Some(answer) => self.explain_if_asked(answer),
                None => self.ask_ai(seat),
            }
        }
    }

    /// An answer for a turn that has passed is sent without a reason.
    pub(super) fn explain_if_asked(&mut self, answer: AiAnswer) {
        if !self.hints.is_pending(answer.seat, answer.turn) {
            return;
        }
        match AiQuestion::about(self.room.state(), answer.seat).filter(|question| question.prompt.turn == answer.turn) {
            Some(question) => self.ai_pool().explain(question, answer, self.own_inbox.clone()),
            None => self.send_hint(Hint { answer, reason: None }),
        }
    }

    pub(super) fn send_hint(&mut self, hint: Hint) {
        let AiAnswer { seat, turn, .. } = hint.answer;
        let answered = self.hints.pending.extract_if(.., |pending| pending.seat == seat && pending.turn == turn);
        for PendingHint { socket, id, .. } in answered {
            self.sockets.send(socket, &ack(id, self.room.state().seq(), &hint));
        }
        self.hints.given.retain(|given| given.answer.seat != seat);
        self.hints.given.push(hint);
    }
}

fn ack(id: Option<String>, seq: u32, Hint { answer, reason }: &Hint) -> ServerMessage {
    let Thought { cards, nth, points, trump, surrender, .. } = answer.thought.clone();
    let nth = (!nth.is_empty()).then_some(nth);
    ServerMessage::Ack {
        id,
        seq,
        cards: Some(cards),
        nth,
        parts: None,
        points,
        trump,
        surrender,
        reason: reason.clone(),
    }
}
