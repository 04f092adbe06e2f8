//! The sending half of a socket. Whoever has a message writes it there and then, so a broadcast wakes no task.
//! Only what the system won't take waits here, for the socket's own task to write.
//!
//! Messages are framed here and not by the WebSocket library, whose buffer stays as large as the largest it has sent.

use std::{
    future::poll_fn,
    io,
    pin::Pin,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::{Context, Poll, Waker, ready},
    time::Duration,
};

use tokio::{io::AsyncWrite, sync::Notify, time::timeout};
use tokio_tungstenite::tungstenite::protocol::frame::{
    FrameHeader,
    coding::{Data, OpCode},
};

use super::CloseReason;
use crate::telemetry::count_dropped_socket;

/// A client that is this far behind is disconnected, and can resume. Nobody waits for one.
const MAX_BACKLOG_BYTES: usize = 512 * 1024;
/// A client that takes nothing for this long has stopped reading.
const WRITE_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct Outbox(Arc<Shared>);

struct Shared {
    queue: Mutex<Queue>,
    became_blocked: Notify,
}

struct Queue {
    stream: Pin<Box<dyn AsyncWrite + Send>>,
    /// It holds no memory while it is empty.
    unsent: Vec<u8>,
    /// Whether the socket's task has taken over the writing, until all is sent.
    blocked: bool,
    /// Whether messages are still taken.
    open: bool,
}

impl Queue {
    /// Writes as much as the system takes in one call.
    fn poll_write(&mut self, context: &mut Context) -> Poll<io::Result<()>> {
        if !self.unsent.is_empty() {
            match ready!(self.stream.as_mut().poll_write(context, &self.unsent))? {
                0 => return Poll::Ready(Err(io::ErrorKind::WriteZero.into())),
                all if all == self.unsent.len() => self.unsent = Vec::new(),
                some => drop(self.unsent.drain(..some)),
            }
        }
        self.blocked = !self.unsent.is_empty();
        Poll::Ready(Ok(()))
    }
}

impl Outbox {
    pub(super) fn new(stream: impl AsyncWrite + Send + 'static) -> Outbox {
        let queue = Queue { stream: Box::pin(stream), unsent: Vec::new(), blocked: false, open: true };
        Outbox(Arc::new(Shared { queue: Mutex::new(queue), became_blocked: Notify::new() }))
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Sends a message. False means that the socket takes no more.
    pub fn send(&self, json: &str) -> bool {
        let taken = self.send_with_next(json);
        self.send_frames(&[]);
        taken
    }

    /// The same, but it leaves with the next, so that an ack and its update share a packet.
    pub fn send_with_next(&self, json: &str) -> bool {
        let mut queue = self.queue();
        if queue.open && queue.unsent.len() > MAX_BACKLOG_BYTES {
            count_dropped_socket("not reading");
            queue.open = false;
        }
        if queue.open {
            let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
            queue.unsent.reserve(header.len(json.len() as u64) + json.len());
            header.format(json.len() as u64, &mut queue.unsent).expect("a Vec takes any write");
            queue.unsent.extend_from_slice(json.as_bytes());
        }
        queue.open
    }

    /// Sends whole frames that the library has made: pings, pongs and the last one.
    pub(super) fn send_frames(&self, frames: &[u8]) {
        let mut queue = self.queue();
        queue.unsent.extend_from_slice(frames);
        if !queue.blocked {
            // After an error the bytes stay unsent, so `flush` meets it again and reports it.
            let _ = queue.poll_write(&mut Context::from_waker(Waker::noop()));
            if !queue.unsent.is_empty() {
                queue.blocked = true;
                self.0.became_blocked.notify_one();
            }
        }
    }

    pub(super) fn close(&self) {
        self.queue().open = false;
    }

    /// Waits until there is something to [`Outbox::flush`].
    pub async fn blocked(&self) {
        self.0.became_blocked.notified().await;
    }

    pub async fn flush(&self) -> Result<(), CloseReason> {
        while self.queue().blocked {
            let Ok(written) = timeout(WRITE_TIMEOUT, poll_fn(|context| self.queue().poll_write(context))).await else {
                count_dropped_socket("not reading");
                return Err(CloseReason::Reconnect);
            };
            written.map_err(|_| CloseReason::Gone)?;
        }
        Ok(())
    }
}
