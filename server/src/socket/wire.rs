//! Frames in and out.

use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use futures_util::SinkExt;
use paizhuo_protocol::{BadRequest, CLOSE_FINAL, CLOSE_RECONNECT, Code, Refusal, Request, ServerMessage};
use tokio::time::{Instant, timeout};
use tokio_tungstenite::tungstenite;

use crate::{
    limits::{CONTROL_FRAMES, MAX_MESSAGE_BYTES},
    room::encode,
    telemetry::count_dropped_socket,
};

/// A client that takes nothing for this long has stopped reading.
const WRITE_TIME: Duration = Duration::from_secs(10);
/// How long a closing socket waits for the client to agree.
const CLOSE_TIME: Duration = Duration::from_secs(1);

/// Why a conversation ends.
pub enum End {
    /// The client has gone.
    Gone,
    /// The client should connect again.
    Reconnect,
    /// The client should stay away. The id is that of its `hello`.
    Final(Option<String>, Refusal),
    /// The client sent more than can be read, and the frames after it can't be found.
    TooLarge,
}

pub struct Wire {
    socket: WebSocket,
    heard: Instant,
    /// How many pings and pongs have come, and since when.
    controls: (u32, Instant),
}

impl Wire {
    pub fn new(socket: WebSocket) -> Wire {
        Wire { socket, heard: Instant::now(), controls: (0, Instant::now()) }
    }

    /// The next request. Nothing is lost if this is cancelled.
    pub async fn read(&mut self) -> Result<Result<Request, BadRequest>, End> {
        loop {
            let message = self.socket.recv().await.ok_or(End::Gone)?.map_err(|error| {
                match error.into_inner().downcast_ref() {
                    Some(tungstenite::Error::Capacity(_)) => End::TooLarge,
                    _ => End::Gone,
                }
            })?;
            self.heard = Instant::now();
            match message {
                Message::Text(text) => return Ok(Request::parse(&text)),
                Message::Binary(_) => {
                    let refusal = Refusal::new(Code::BadMessage, "send JSON in a text frame, not a binary one");
                    return Ok(Err(BadRequest { id: None, refusal }));
                }
                Message::Close(_) => return Err(End::Gone),
                Message::Ping(_) | Message::Pong(_) => self.count_control()?,
            }
        }
    }

    /// These frames never reach a room, so no room would notice a flood of them.
    fn count_control(&mut self) -> Result<(), End> {
        if self.heard >= self.controls.1 + Duration::from_secs(1) {
            self.controls = (0, self.heard);
        }
        self.controls.0 += 1;
        if self.controls.0 > CONTROL_FRAMES { Err(dropped("flood")) } else { Ok(()) }
    }

    /// When the client last sent anything, even a pong.
    pub fn heard(&self) -> Instant {
        self.heard
    }

    /// Queues a frame, so that an ack and its update leave in one packet.
    pub async fn feed(&mut self, text: Utf8Bytes) -> Result<(), End> {
        written(self.socket.feed(Message::Text(text))).await
    }

    pub async fn flush(&mut self) -> Result<(), End> {
        written(self.socket.flush()).await
    }

    pub async fn ping(&mut self) -> Result<(), End> {
        written(self.socket.send(Message::Ping(Default::default()))).await
    }

    pub async fn refuse(&mut self, id: Option<String>, refusal: Refusal) -> Result<(), End> {
        self.feed(encode(&ServerMessage::Error { id, refusal })).await?;
        self.flush().await
    }

    pub async fn close(mut self, end: End) {
        let too_large = || Refusal::new(Code::TooLarge, format!("a message has at most {MAX_MESSAGE_BYTES} bytes"));
        let (refusal, code) = match end {
            End::Gone => (None, close_code::NORMAL),
            End::Reconnect => (None, CLOSE_RECONNECT),
            End::Final(id, refusal) => (Some((id, refusal)), CLOSE_FINAL),
            End::TooLarge => (Some((None, too_large())), close_code::SIZE),
        };
        let _ = timeout(CLOSE_TIME, async {
            let reason = refusal.as_ref().map(|(_, refusal)| refusal.code.as_str().into()).unwrap_or_default();
            if let Some((id, refusal)) = refusal {
                let _ = self.refuse(id, refusal).await;
            }
            let _ = self.socket.send(Message::Close(Some(CloseFrame { code, reason }))).await;
            // Dropping a socket with unread bytes resets it, and the client could lose the reason.
            while let Some(Ok(_)) = self.socket.recv().await {}
            if code == close_code::SIZE {
                std::future::pending::<()>().await;
            }
        })
        .await;
    }
}

async fn written(write: impl Future<Output = Result<(), axum::Error>>) -> Result<(), End> {
    timeout(WRITE_TIME, write).await.map_err(|_| dropped("not reading"))?.map_err(|_| End::Gone)
}

fn dropped(why: &'static str) -> End {
    count_dropped_socket(why);
    End::Reconnect
}
