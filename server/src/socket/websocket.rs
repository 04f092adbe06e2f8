//! One WebSocket, from its handshake to its last frame.

use std::{
    future::poll_fn,
    io::{self, Read, Write},
    pin::Pin,
    task::{Context, Poll},
    time::Duration,
};

use axum::{body::Body, extract::Request as HttpRequest, response::Response};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use paizhuo_protocol::{BadRequest, CLOSE_FINAL, CLOSE_RECONNECT, Code, Refusal, Request, ServerMessage};
use tokio::{
    io::{AsyncRead, ReadBuf, ReadHalf},
    time::{Instant, timeout},
};
use tokio_tungstenite::tungstenite::{
    self, Message,
    handshake::server::create_response_with_body,
    protocol::{
        CloseFrame, Role, WebSocketConfig, WebSocketContext,
        frame::{FrameHeader, coding::CloseCode},
    },
};

use super::{
    CloseReason, Outbox, encode,
    tuning::{MAX_MESSAGE_BYTES, READ_BUFFER},
};
use crate::telemetry::count_dropped_socket;

/// The most pings and pongs from a client in a second.
const MAX_CONTROL_FRAMES: u32 = 200;
/// How long a closing socket waits for the client to agree.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

pub struct WebSocket {
    protocol: WebSocketContext,
    reader: ReadHalf<TokioIo<Upgraded>>,
    pub outbox: Outbox,
    /// At least as many bytes as the library has read and not handed over as messages.
    buffered: usize,
    /// Whether a long message has enlarged the library's buffer, which never shrinks.
    enlarged: bool,
    last_heard: Instant,
    /// How many pings and pongs have come since `counting_since`.
    control_frames: u32,
    counting_since: Instant,
}

/// Answers a handshake, and has `serve` run on a task of its own.
pub fn upgrade<F>(
    mut request: HttpRequest,
    serve: impl FnOnce(WebSocket) -> F + Send + 'static,
) -> Result<Response, Refusal>
where
    F: Future<Output = ()> + Send,
{
    let response = create_response_with_body(&request, Body::empty).map_err(|_| {
        let message = "this route is a WebSocket; a proxy in front must pass on the Upgrade and Connection headers";
        Refusal::new(Code::BadMessage, message)
    })?;
    let upgrading = hyper::upgrade::on(&mut request);
    tokio::spawn(async move {
        if let Ok(stream) = upgrading.await {
            serve(WebSocket::new(stream)).await;
        }
    });
    Ok(response)
}

fn protocol() -> WebSocketContext {
    let limit = Some(MAX_MESSAGE_BYTES);
    let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER).write_buffer_size(0);
    WebSocketContext::new(Role::Server, Some(config.max_message_size(limit).max_frame_size(limit)))
}

impl WebSocket {
    fn new(stream: Upgraded) -> WebSocket {
        let (reader, writer) = tokio::io::split(TokioIo::new(stream));
        let now = Instant::now();
        let outbox = Outbox::new(writer);
        WebSocket {
            protocol: protocol(),
            reader,
            outbox,
            buffered: 0,
            enlarged: false,
            last_heard: now,
            control_frames: 0,
            counting_since: now,
        }
    }

    /// The next request. Nothing is lost if this is cancelled.
    pub async fn read(&mut self) -> Result<Result<Request, BadRequest>, CloseReason> {
        loop {
            let message = self.read_message().await.map_err(|error| match error {
                tungstenite::Error::Capacity(_) => CloseReason::TooLarge,
                _ => CloseReason::Gone,
            })?;
            self.last_heard = Instant::now();
            match message {
                Message::Text(text) => return Ok(Request::parse(&text)),
                Message::Binary(_) | Message::Frame(_) => return Ok(Err(BadRequest::binary_frame())),
                Message::Close(_) => return Err(CloseReason::Gone),
                Message::Ping(_) | Message::Pong(_) => self.count_control()?,
            }
        }
    }

    async fn read_message(&mut self) -> tungstenite::Result<Message> {
        let message = poll_fn(|context| {
            let mut stream = Stream { reader: &mut self.reader, outbox: &self.outbox, context, read: 0 };
            let message = self.protocol.read(&mut stream);
            self.buffered += stream.read;
            match message {
                Err(tungstenite::Error::Io(error)) if error.kind() == io::ErrorKind::WouldBlock => Poll::Pending,
                message => Poll::Ready(message),
            }
        });
        let message = message.await?;
        let shortest_header = FrameHeader { mask: Some([0; 4]), ..FrameHeader::default() }.len(message.len() as u64);
        self.buffered = self.buffered.saturating_sub(shortest_header + message.len());
        self.enlarged |= message.len() > READ_BUFFER;
        // Starting the library afresh frees that buffer. That is safe while no byte is buffered and no frame is owed.
        if self.enlarged
            && self.buffered == 0
            && self.protocol.can_write()
            && (message.is_text() || message.is_binary())
        {
            self.protocol = protocol();
            self.enlarged = false;
        }
        Ok(message)
    }

    /// These frames never reach a room, so no room would notice a flood of them.
    fn count_control(&mut self) -> Result<(), CloseReason> {
        if self.last_heard >= self.counting_since + Duration::from_secs(1) {
            self.control_frames = 0;
            self.counting_since = self.last_heard;
        }
        self.control_frames += 1;
        if self.control_frames > MAX_CONTROL_FRAMES {
            count_dropped_socket("flood");
            return Err(CloseReason::Reconnect);
        }
        Ok(())
    }

    /// When the client last sent anything, even a pong.
    pub fn last_heard(&self) -> Instant {
        self.last_heard
    }

    pub fn ping(&mut self) {
        self.send_control(Message::Ping(Default::default()));
    }

    fn send_control(&mut self, message: Message) {
        let context = &mut Context::from_waker(std::task::Waker::noop());
        let mut stream = Stream { reader: &mut self.reader, outbox: &self.outbox, context, read: 0 };
        // These fail only on a socket that is closing already. If the client began that, the flush answers it.
        let _ = self.protocol.write(&mut stream, message);
        let _ = self.protocol.flush(&mut stream);
    }

    pub async fn refuse(&mut self, id: Option<String>, refusal: Refusal) -> Result<(), CloseReason> {
        self.outbox.send(&encode(&ServerMessage::Error { id, refusal }));
        self.outbox.flush().await
    }

    pub async fn close(&mut self, reason: CloseReason) {
        let too_large = || Refusal::new(Code::TooLarge, format!("a message has at most {MAX_MESSAGE_BYTES} bytes"));
        // The library must not be asked to read again after an error.
        let is_readable = !matches!(reason, CloseReason::Gone | CloseReason::TooLarge);
        let (refusal, code) = match reason {
            CloseReason::Gone => (None, CloseCode::Normal),
            CloseReason::Reconnect => (None, CLOSE_RECONNECT.into()),
            CloseReason::Final(id, refusal) => (Some((id, refusal)), CLOSE_FINAL.into()),
            CloseReason::TooLarge => (Some((None, too_large())), CloseCode::Size),
        };
        let text = refusal.as_ref().map(|(_, refusal)| refusal.code.as_str().into()).unwrap_or_default();
        if let Some((id, refusal)) = refusal {
            self.outbox.send(&encode(&ServerMessage::Error { id, refusal }));
        }
        self.outbox.close();
        self.send_control(Message::Close(Some(CloseFrame { code, reason: text })));
        let _ = timeout(CLOSE_TIMEOUT, async {
            let _ = self.outbox.flush().await;
            // Dropping a socket with unread bytes resets it, and the client could lose the reason.
            while is_readable && self.read_message().await.is_ok() {}
            if code == CloseCode::Size {
                std::future::pending::<()>().await;
            }
        })
        .await;
    }
}

/// The socket as `std::io` streams, which the library needs. A call that would block fails with `WouldBlock`.
struct Stream<'a, 'b> {
    reader: &'a mut ReadHalf<TokioIo<Upgraded>>,
    outbox: &'a Outbox,
    context: &'a mut Context<'b>,
    /// How many bytes have been read through it.
    read: usize,
}

impl Read for Stream<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut buffer = ReadBuf::new(buffer);
        let Poll::Ready(()) = Pin::new(&mut *self.reader).poll_read(self.context, &mut buffer)? else {
            return Err(io::ErrorKind::WouldBlock.into());
        };
        self.read += buffer.filled().len();
        Ok(buffer.filled().len())
    }
}

impl Write for Stream<'_, '_> {
    fn write(&mut self, frames: &[u8]) -> io::Result<usize> {
        self.outbox.send_frames(frames);
        Ok(frames.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
