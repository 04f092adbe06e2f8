//! What passes between a room's task and the tasks around it.

use axum::extract::ws::Utf8Bytes;
use paizhuo_protocol::{BadRequest, Refusal, Request, ServerMessage};
use paizhuo_shengji::{Ask, Card, Seat};
use tokio::sync::{mpsc, oneshot};

use super::Visitor;
use crate::{ids::Token, limits::Share, store::Removal};

/// A room's inbox. When it is full, senders wait their turn.
pub const INBOX: usize = 32;
/// A socket's queue. When it is full the socket is closed, and can resume: a room never waits for one.
pub const OUTBOX: usize = 512;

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
    /// It pays for all that the room stores, if this arrival loads it.
    pub share: Share,
}

pub struct Join {
    pub arrival: Arrival,
    pub outbox: Outbox,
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

/// Its items are boxed, because even an empty queue keeps room for 64 of them.
pub type Outbox = mpsc::Sender<Box<Outgoing>>;

pub enum Outgoing {
    Text(Utf8Bytes),
    /// The socket must close for good, with this reason.
    Dismissal(Refusal),
}

pub fn encode(message: &ServerMessage) -> Utf8Bytes {
    let mut json =
        Vec::with_capacity(if matches!(message, ServerMessage::Update(_)) { UPDATE_BYTES } else { ACK_BYTES });
    serde_json::to_writer(&mut json, message).expect("messages have only string keys");
    json.try_into().expect("JSON is UTF-8")
}

/// A socket's end of its place in a room. `outbox` closes when the room lets go of it.
pub struct Link {
    pub(super) socket: SocketId,
    pub(super) inbox: mpsc::Sender<Input>,
    pub outbox: mpsc::Receiver<Box<Outgoing>>,
}

impl Link {
    pub async fn pass_on(&self, request: Result<Request, BadRequest>) {
        // A room that has gone closes `outbox`, which is how the socket learns of it.
        let _ = self.inbox.send(Input::Request(self.socket, Box::new(request))).await;
    }

    pub async fn leave(self) {
        let _ = self.inbox.send(Input::Leave(self.socket)).await;
    }
}
