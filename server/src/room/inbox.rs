//! What passes between a room's task and the tasks around it.

use paizhuo_protocol::{BadRequest, Refusal, Request, ServerMessage};
use paizhuo_shengji::{Ask, Card, Seat};
use tokio::sync::{mpsc, oneshot};

use super::Visitor;
use crate::{ids::Token, limits::Share, socket::Outbox, store::Removal};

/// A room's inbox. When it is full, senders wait their turn.
pub const INBOX: usize = 32;

/// Room for most messages of each kind, so that few are moved while they are written.
const UPDATE_BYTES: usize = 1024;
const ACK_BYTES: usize = 64;

/// Names one socket within its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SocketId(pub u64);

/// A player who has said `hello`.
#[derive(Clone)]
pub struct Arrival {
    pub visitor: Visitor,
    pub token: Token,
    pub since: Option<u32>,
    pub outbox: Outbox,
    /// What their address may still add to the database.
    pub share: Share,
}

/// Closes a socket: for good if a reason is sent, and so that it reconnects if this is dropped.
pub type Dismissal = oneshot::Sender<Box<Refusal>>;

pub struct Join {
    pub arrival: Arrival,
    pub dismissal: Dismissal,
    pub reply: oneshot::Sender<Result<SocketId, Refusal>>,
}

/// Payloads are boxed, because an inbox keeps room for 32 of its largest.
pub enum Input {
    Join(Box<Join>),
    Request(SocketId, Box<Result<Request, BadRequest>>),
    Leave(SocketId),
    Thought {
        seat: Seat,
        turn: u32,
        ask: Ask,
        cards: Vec<Card>,
    },
    Removed(Box<Removal>),
    /// Another server may have claimed the room.
    Doubt,
}

pub fn encode(message: &ServerMessage) -> String {
    let mut json =
        Vec::with_capacity(if matches!(message, ServerMessage::Update(_)) { UPDATE_BYTES } else { ACK_BYTES });
    serde_json::to_writer(&mut json, message).expect("messages have only string keys");
    String::from_utf8(json).expect("JSON is UTF-8")
}

/// A socket's end of its place in a room.
pub struct Link {
    pub(super) socket: SocketId,
    pub(super) inbox: mpsc::Sender<Input>,
    pub dismissal: oneshot::Receiver<Box<Refusal>>,
}

impl Link {
    pub async fn pass_on(&self, request: Result<Request, BadRequest>) {
        // A room that has gone drops its end of `dismissal`, which is how the socket learns of it.
        let _ = self.inbox.send(Input::Request(self.socket, Box::new(request))).await;
    }

    pub async fn leave(self) {
        let _ = self.inbox.send(Input::Leave(self.socket)).await;
    }
}
