//! WebSockets that carry the protocol's messages. Nothing here knows of rooms.

mod outbox;
pub mod tuning;
mod websocket;

use paizhuo_protocol::{Refusal, ServerMessage};

pub use self::{
    outbox::Outbox,
    websocket::{WebSocket, upgrade},
};

/// Enough for most messages of each kind, so that the buffer seldom has to grow.
const UPDATE_BYTES: usize = 1024;
const ACK_BYTES: usize = 64;

/// Why a socket is closed.
pub enum CloseReason {
    /// The client has gone.
    Gone,
    /// The client should connect again.
    Reconnect,
    /// The client should stay away. The id is that of its `hello`.
    Final(Option<String>, Refusal),
    /// The client sent more than can be read, and the frames after it can't be found.
    TooLarge,
}

pub fn encode(message: &ServerMessage) -> String {
    let capacity = if matches!(message, ServerMessage::Update(_)) { UPDATE_BYTES } else { ACK_BYTES };
    let mut json = Vec::with_capacity(capacity);
    serde_json::to_writer(&mut json, message).expect("messages have only string keys");
    String::from_utf8(json).expect("JSON is UTF-8")
}
