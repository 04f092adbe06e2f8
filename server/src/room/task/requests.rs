//! Answering what a socket sends.

use paizhuo_protocol::{BadRequest, Code, Command, PlayerId, Refusal, Request, ServerMessage};
use paizhuo_shengji::{Card, Fact, Seat};
use tokio::time::Instant;

use super::Task;
use crate::{
    limits::Share,
    room::{link::SocketId, logic::Decision},
    store::unavailable,
    telemetry::count_dropped_socket,
};

/// A `hint` that is waiting for the AI.
pub struct Asker {
    socket: SocketId,
    id: Option<String>,
    seat: Seat,
    turn: u32,
}

impl Task {
    pub(super) async fn request(&mut self, socket: SocketId, request: Result<Request, BadRequest>) {
        let Some(player) = self.audience.player(socket) else { return };
        if let Ok(Request { command: Command::Chat { text }, .. }) = &request {
            assert!(self.setup.panic_on.as_ref() != Some(text), "--panic-on asked for this");
        }
        let is_answer = request.as_ref().is_ok_and(|request| request.command.as_move().is_some());
        let command = request.as_ref().map(|request| &request.command);
        let is_ping = matches!(command, Ok(Command::Ping));
        let is_about_seat_requests = matches!(command, Ok(Command::RequestSeat { .. } | Command::DeclineSeat { .. }));
        let (id, outcome) = match request {
            Ok(request) if is_answer => (request.id.clone(), self.decide_answer(&player, &request)),
            Ok(request) => {
                let paid = self.allowances.spend(&player, Some(&request.command));
                (request.id.clone(), paid.and_then(|()| self.room.decide(&player, &request, Instant::now())))
            }
            Err(BadRequest { id, refusal }) => (id, self.allowances.spend(&player, None).and(Err(refusal))),
        };
        let is_waste = match &outcome {
            Ok(Decision::Commit(entry)) => is_answer && entry.changes.is_empty(),
            Ok(decision) => is_answer && matches!(decision, Decision::Ack { .. }),
            Err(refusal) => refusal.is(Code::RateLimited),
        };
        if is_waste && self.allowances.floods(&player) {
            count_dropped_socket("flood");
            return self.audience.let_go(socket);
        }
        // Whoever asks is told at once what the others may be told later.
        let is_accepted = outcome.is_ok();
        if is_ping && is_accepted {
            self.audience.catch_up(socket, &self.room);
        }
        self.answer(socket, id, outcome).await;
        if is_about_seat_requests && is_accepted {
            self.audience.catch_up(socket, &self.room);
        }
    }

    /// A legal answer to a prompt is free, and a foul that forfeits the hand stands whatever it costs.
    fn decide_answer(&mut self, player: &PlayerId, request: &Request) -> Result<Decision, Refusal> {
        let decision = self.room.decide(player, request, Instant::now());
        match &decision {
            Ok(Decision::Foul(entry, _)) if entry.facts().any(|fact| matches!(fact, Fact::Scored(_))) => {}
            Ok(Decision::Foul(..)) | Err(_) => self.allowances.spend(player, None)?,
            Ok(Decision::Commit(entry)) if !entry.changes.is_empty() => self.allowances.earn(player),
            Ok(_) => {}
        }
        decision
    }

    async fn answer(&mut self, socket: SocketId, id: Option<String>, outcome: Result<Decision, Refusal>) {
        let (entry, reply) = match outcome {
            Ok(Decision::Hint(seat)) => return self.hint(socket, id, seat),
            Ok(Decision::Ack { seq, parts }) => {
                return self.audience.send(socket, &ServerMessage::ack_check(id, seq, parts));
            }
            Err(refusal) => return self.audience.send(socket, &ServerMessage::Error { id, refusal }),
            Ok(Decision::Commit(entry)) => (entry, ServerMessage::ack(id.clone(), self.room.state().seq() + 1)),
            Ok(Decision::Foul(entry, refusal)) => (entry, ServerMessage::Error { id: id.clone(), refusal }),
        };
        if let Some(Err(refusal)) = self.audience.payer(Some(socket)).map(Share::check) {
            return self.audience.send(socket, &ServerMessage::Error { id, refusal });
        }
        if !self.commit(entry, Some((socket, reply))).await {
            self.audience.send(socket, &ServerMessage::Error { id, refusal: unavailable() });
        }
    }

    fn hint(&mut self, socket: SocketId, id: Option<String>, seat: Seat) {
        let (turn, cards) = self.room.hint_for(seat);
        self.askers.push(Asker { socket, id, seat, turn });
        match cards.map(<[Card]>::to_vec) {
            Some(cards) => self.give_hints(seat, turn, &cards),
            None => self.think(seat),
        }
    }

    pub(super) fn give_hints(&mut self, seat: Seat, turn: u32, cards: &[Card]) {
        let seq = self.room.state().seq();
        for Asker { socket, id, .. } in self.askers.extract_if(.., |asker| (asker.seat, asker.turn) == (seat, turn)) {
            self.audience.send(socket, &ServerMessage::Ack { id, seq, cards: Some(cards.to_vec()), parts: None });
        }
    }
}
