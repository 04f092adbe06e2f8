//! What passes between a room's task and the tasks around it.

use paizhuo_protocol::{BadRequest, Code, Refusal, Request};
use paizhuo_shengji::Reason;
use tokio::sync::{mpsc, oneshot};

use super::logic::{AiAnswer, Participant};
use crate::{ids::Token, limits::StorageQuota, socket::Outbox, store::Removal};

/// Senders wait while a room's inbox holds this many.
pub const INBOX_SIZE: usize = 32;

/// Names one socket within its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SocketId(pub u64);

/// A socket whose player has said `hello`.
#[derive(Clone)]
pub struct Client {
    pub participant: Participant,
    pub token: Token,
    pub since: Option<u32>,
    pub outbox: Outbox,
    /// What their address may still add to the database.
    pub quota: StorageQuota,
}

/// Closes a socket: for good if a reason is sent, and so that it reconnects if this is dropped.
pub type CloseSender = oneshot::Sender<Box<Refusal>>;

pub struct Join {
    pub client: Client,
    pub close: CloseSender,
    pub reply: oneshot::Sender<Result<SocketId, Refusal>>,
}

/// The AI's answer, once it has looked for the reason.
pub struct Hint {
    pub answer: AiAnswer,
    pub reason: Option<Reason>,
}

/// Large payloads are boxed, because an inbox allocates memory for 32 inputs at once.
pub enum Input {
    Join(Box<Join>),
    Request(SocketId, Box<Result<Request, BadRequest>>),
    Leave(SocketId),
    AiAnswer(AiAnswer),
    Hint(Box<Hint>),
    Removed(Box<Removal>),
    /// Another server may have claimed the room.
    CheckOwnership,
}

pub fn no_such_room() -> Refusal {
    Refusal::new(Code::NotFound, "there is no such room; check the link, or create a new room")
}

/// What a socket holds while it is in a room.
pub struct RoomHandle {
    pub(super) socket: SocketId,
    pub(super) inbox: mpsc::Sender<Input>,
    pub closed: oneshot::Receiver<Box<Refusal>>,
}

impl RoomHandle {
    pub async fn send(&self, request: Result<Request, BadRequest>) {
        // A room that has gone drops its end of `closed`, which is how the socket learns of it.
        let _ = self.inbox.send(Input::Request(self.socket, Box::new(request))).await;
    }

    pub async fn leave(self) {
        let _ = self.inbox.send(Input::Leave(self.socket)).await;
    }
}
