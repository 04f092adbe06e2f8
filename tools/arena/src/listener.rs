//! The loopback server that external bots connect to. Each process gets a room id of its own, which identifies it.

use std::{
    collections::HashMap,
    io,
    net::{Ipv4Addr, SocketAddr},
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc::Receiver, mpsc::SyncSender, mpsc::sync_channel},
    time::Duration,
};

use axum::{
    Json, Router,
    extract::{
        Path, State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket, close_code},
    },
    http::StatusCode,
    response::Response,
    routing::{get, post},
    serve::ListenerExt,
};
use paizhuo_protocol::{
    BadRequest, CLOSE_FINAL, Code, Guest, Name, PlayerId, Refusal, Request, RoomLink, ServerMessage,
};
use tokio::{net::TcpListener, sync::mpsc, time::timeout};

/// The messages that may wait in either direction. A bot that overflows them is dropped.
const QUEUE: usize = 1024;
/// The WebSocket library clears its buffer before each read, so a small one is faster.
const READ_BUFFER: usize = 1024;
/// How long a closing socket waits for the bot's own Close frame.
const CLOSE_TIME: Duration = Duration::from_secs(1);
/// By this token a bot knows that it is in the arena.
pub const ARENA_TOKEN: &str = "arena";

/// Takes JSON to be sent on a bot's socket.
pub type Outbox = mpsc::Sender<String>;

pub enum Incoming {
    Connected(Outbox),
    Request(Box<Result<Request, BadRequest>>),
}

#[derive(Clone)]
pub struct BotListener {
    address: SocketAddr,
    max_message_bytes: usize,
    /// Where to pass what comes in, by room id.
    inboxes: Arc<Mutex<HashMap<String, SyncSender<Incoming>>>>,
}

/// One process's room id, and what its sockets send. Dropping it refuses further sockets.
pub struct Endpoint {
    listener: BotListener,
    room: String,
    pub incoming: Receiver<Incoming>,
}

impl BotListener {
    /// Listens on a free port. A message longer than `max_message_bytes` closes its socket, as it would in a room.
    pub async fn open(max_message_bytes: usize) -> io::Result<BotListener> {
        let tcp = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let listener = BotListener { address: tcp.local_addr()?, max_message_bytes, inboxes: Arc::default() };
        let link = async |listener: State<BotListener>, Path(id): Path<String>| Json(listener.link(id));
        let routes = Router::new()
            .route("/api/v1/players", post(async || (StatusCode::CREATED, Json(guest()))))
            .route("/api/v1/rooms/{room}", get(link))
            .route("/api/v1/rooms/{room}/ws", get(accept));
        // Otherwise an update that follows an ack would wait 40 ms for the bot's delayed ACK.
        let tcp = tcp.tap_io(|stream| drop(stream.set_nodelay(true)));
        tokio::spawn(axum::serve(tcp, routes.with_state(listener.clone())).into_future());
        Ok(listener)
    }

    pub(crate) fn endpoint(&self) -> Endpoint {
        let room = format!("{:016x}", rand::random::<u64>());
        let (sender, incoming) = sync_channel(QUEUE);
        self.inboxes().insert(room.clone(), sender);
        Endpoint { listener: self.clone(), room, incoming }
    }

    fn link(&self, id: String) -> RoomLink {
        RoomLink { url: format!("http://{}/r/{id}", self.address), id }
    }

    fn inboxes(&self) -> MutexGuard<'_, HashMap<String, SyncSender<Incoming>>> {
        self.inboxes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Endpoint {
    pub fn url(&self) -> String {
        self.listener.link(self.room.clone()).url
    }
}

impl Drop for Endpoint {
    fn drop(&mut self) {
        self.listener.inboxes().remove(&self.room);
    }
}

/// The URL is what identifies a bot here, so every bot is the same guest.
pub fn guest() -> Guest {
    Guest {
        id: PlayerId("you".to_owned()),
        name: Name::new("Bot").expect("that name is valid"),
        token: ARENA_TOKEN.to_owned(),
    }
}

pub fn encode(message: &ServerMessage) -> String {
    serde_json::to_string(message).expect("messages have only string keys")
}

async fn accept(listener: State<BotListener>, Path(room): Path<String>, upgrade: WebSocketUpgrade) -> Response {
    let inbox = listener.inboxes().get(&room).cloned();
    upgrade.read_buffer_size(READ_BUFFER).on_upgrade(async move |mut socket| {
        let too_large = match inbox {
            Some(inbox) => relay(&mut socket, &inbox, listener.max_message_bytes).await,
            None => None,
        };
        let seat_closed = || Refusal::new(Code::NotFound, "this seat of the arena is closed");
        let _ = timeout(CLOSE_TIME, close(socket, too_large.unwrap_or_else(seat_closed))).await;
    })
}

/// Carries messages both ways until either end is gone, or gives the refusal of a message that is too long.
async fn relay(socket: &mut WebSocket, inbox: &SyncSender<Incoming>, max_bytes: usize) -> Option<Refusal> {
    let (sender, mut outbox) = mpsc::channel(QUEUE);
    inbox.try_send(Incoming::Connected(sender)).ok()?;
    loop {
        let message = tokio::select! {
            biased;
            json = outbox.recv() => {
                socket.send(Message::text(json?)).await.ok()?;
                continue;
            }
            message = socket.recv() => message?.ok()?,
        };
        let request = match message {
            message if message.clone().into_data().len() > max_bytes => {
                return Some(Refusal::new(Code::TooLarge, format!("a message has at most {max_bytes} bytes")));
            }
            Message::Text(text) => Request::parse(&text),
            Message::Binary(_) => Err(BadRequest::binary_frame()),
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => continue,
        };
        inbox.try_send(Incoming::Request(Box::new(request))).ok()?;
    }
}

/// Tells the bot why its socket closes. This fails if the bot has gone already.
async fn close(mut socket: WebSocket, refusal: Refusal) -> Result<(), axum::Error> {
    let code = if refusal.is(Code::TooLarge) { close_code::SIZE } else { CLOSE_FINAL };
    let frame = CloseFrame { code, reason: refusal.code.as_str().into() };
    socket.send(Message::text(encode(&ServerMessage::Error { id: None, refusal }))).await?;
    socket.send(Message::Close(Some(frame))).await?;
    // Dropping a socket with unread bytes resets it, and the bot could lose the reason.
    while let Some(Ok(_)) = socket.recv().await {}
    Ok(())
}
