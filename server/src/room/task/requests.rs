//! Replying to what a socket sends.

use paizhuo_protocol::{BadRequest, Code, Command, PlayerId, Refusal, Request, ServerMessage};
use paizhuo_shengji::Fact;
use tokio::time::Instant;

use super::Task;
use crate::{
    limits::StorageQuota,
    room::{inbox::SocketId, logic::CommandOutcome},
    store::unavailable,
    telemetry::count_dropped_socket,
};

impl Task {
    pub(super) async fn request(&mut self, socket: SocketId, request: Result<Request, BadRequest>) {
        let Some(player) = self.sockets.player(socket) else { return };
        if let Ok(Request { command: Command::Chat { text }, .. }) = &request {
            assert!(self.services.panic_on.as_ref() != Some(text), "--panic-on asked for this");
        }
        let command = request.as_ref().ok().map(|request| &request.command);
        let is_move = command.and_then(Command::as_move).is_some();
        let is_ping = matches!(command, Some(Command::Ping));
        let is_about_seat_requests = matches!(
            command,
            Some(
                Command::RequestSeat { .. }
                    | Command::DeclineSeat { .. }
                    | Command::TakeTurns { .. }
                    | Command::AnswerTurns { .. }
            )
        );
        let (id, outcome) = match request {
            Ok(request) if is_move => (request.id.clone(), self.decide_move(&player, &request)),
            Ok(request) => {
                let allowed = self.limits.spend(&player, Some(&request.command));
                (request.id.clone(), allowed.and_then(|()| self.room.decide(&player, &request, Instant::now())))
            }
            Err(BadRequest { id, refusal }) => (id, self.limits.spend(&player, None).and(Err(refusal))),
        };
        let is_useless = match &outcome {
            Ok(CommandOutcome::Commit(entry)) => is_move && entry.changes.is_empty(),
            Ok(outcome) => is_move && matches!(outcome, CommandOutcome::Ack(_)),
            Err(refusal) => refusal.is(Code::RateLimited),
        };
        if is_useless && self.limits.is_flooding(&player) {
            count_dropped_socket("flood");
            return self.sockets.disconnect(socket);
        }
        // Changes of presence and seat requests are batched for everyone else, but the sender sees them at once.
        let is_accepted = outcome.is_ok();
        if is_ping && is_accepted {
            self.sockets.send_presence(socket, &self.room);
        }
        self.carry_out(socket, id, outcome).await;
        if is_about_seat_requests && is_accepted {
            self.sockets.send_presence(socket, &self.room);
        }
    }

    /// Only an illegal move counts against the rate limit. A foul that forfeits the hand is never turned away by it.
    fn decide_move(&mut self, player: &PlayerId, request: &Request) -> Result<CommandOutcome, Refusal> {
        let outcome = self.room.decide(player, request, Instant::now());
        match &outcome {
            Ok(CommandOutcome::Foul(entry, _)) if entry.facts().any(|fact| matches!(fact, Fact::Scored(_))) => {}
            Ok(CommandOutcome::Foul(..)) | Err(_) => self.limits.spend(player, None)?,
            Ok(CommandOutcome::Commit(entry)) if !entry.changes.is_empty() => self.limits.grant_questions(player),
            Ok(_) => {}
        }
        outcome
    }

    async fn carry_out(&mut self, socket: SocketId, id: Option<String>, outcome: Result<CommandOutcome, Refusal>) {
        let seq = self.room.state().seq();
        let (entry, reply) = match outcome {
            Ok(CommandOutcome::Hint(seat)) => return self.hint(socket, id, seat),
            Ok(CommandOutcome::Ack(seq)) => return self.sockets.send(socket, &ServerMessage::ack(id, seq)),
            Ok(CommandOutcome::Check(parts)) => {
                return self.sockets.send(socket, &ServerMessage::ack_check(id, seq, parts));
            }
            Err(refusal) => return self.sockets.send(socket, &ServerMessage::Error { id, refusal }),
            Ok(CommandOutcome::Commit(entry)) => (entry, ServerMessage::ack(id.clone(), seq + 1)),
            Ok(CommandOutcome::Foul(entry, refusal)) => (entry, ServerMessage::Error { id: id.clone(), refusal }),
        };
        if let Some(Err(refusal)) = self.sockets.quota_for(Some(socket)).map(StorageQuota::check) {
            return self.sockets.send(socket, &ServerMessage::Error { id, refusal });
        }
        if !self.commit(entry, Some((socket, reply))).await {
            self.sockets.send(socket, &ServerMessage::Error { id, refusal: unavailable() });
        }
    }
}
