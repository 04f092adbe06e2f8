//! The loopback server that bots connect to. Each process has a room id of its own, which leads to its seat.

use std::{
    collections::HashMap,
    convert::Infallible,
    io,
    net::{Ipv4Addr, SocketAddr},
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc::Receiver, mpsc::SyncSender, mpsc::sync_channel},
};

use axum::{
    Json, Router,
    extract::{self, Path, State},
    http::StatusCode,
    response::{IntoResponse, Response},
    routing::{get, post},
    serve::ListenerExt,
};
use paizhuo_protocol::{BadRequest, Code, Guest, Name, PlayerId, Refusal, Request, RoomLink};
use tokio::{net::TcpListener, sync::mpsc};

use crate::{
    ids::random_word,
    socket::{CloseReason, WebSocket, tuning, upgrade},
};

/// The messages that may wait in either direction. A bot that overflows them is dropped.
const QUEUE: usize = 1024;
/// By this token a bot knows that it is in the arena.
pub const ARENA_TOKEN: &str = "arena";

pub type Outbox = mpsc::Sender<String>;

pub enum Heard {
    Connected(Outbox),
    Request(Box<Result<Request, BadRequest>>),
}

type Seats = HashMap<String, SyncSender<Heard>>;

#[derive(Clone)]
pub struct Door {
    address: SocketAddr,
    seats: Arc<Mutex<Seats>>,
}

/// One process's way in. Dropping it closes the way.
pub struct Line {
    door: Door,
    room: String,
    pub heard: Receiver<Heard>,
}

impl Door {
    pub async fn open() -> io::Result<Door> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let door = Door { address: listener.local_addr()?, seats: Arc::default() };
        let routes = Router::new()
            .route("/api/v1/players", post(async || (StatusCode::CREATED, Json(guest()))))
            .route("/api/v1/rooms/{room}", get(async |door: State<Door>, Path(id): Path<String>| Json(door.link(id))))
            .route("/api/v1/rooms/{room}/ws", get(socket));
        let listener = listener.tap_io(tuning::send_at_once);
        tokio::spawn(axum::serve(listener, routes.with_state(door.clone())).into_future());
        Ok(door)
    }

    pub fn line(&self) -> Line {
        let (room, (sender, heard)) = (random_word(), sync_channel(QUEUE));
        self.seats().insert(room.clone(), sender);
        Line { door: self.clone(), room, heard }
    }

    fn link(&self, id: String) -> RoomLink {
        RoomLink { url: format!("http://{}/r/{id}", self.address), id }
    }

    fn seats(&self) -> MutexGuard<'_, Seats> {
        self.seats.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Line {
    pub fn url(&self) -> String {
        self.door.link(self.room.clone()).url
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        self.door.seats().remove(&self.room);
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

async fn socket(door: State<Door>, Path(room): Path<String>, request: extract::Request) -> Response {
    let seat = door.seats().get(&room).cloned();
    let response = upgrade(request, async |mut wire| {
        let Err(end) = relay(&mut wire, seat).await;
        wire.close(end).await;
    });
    response.map_err(|refusal| (StatusCode::BAD_REQUEST, refusal.message)).into_response()
}

async fn relay(wire: &mut WebSocket, seat: Option<SyncSender<Heard>>) -> Result<Infallible, CloseReason> {
    let over = || CloseReason::Final(None, Refusal::new(Code::NotFound, "this seat of the arena is closed"));
    let (seat, (sender, mut outbox)) = (seat.ok_or_else(over)?, mpsc::channel(QUEUE));
    seat.try_send(Heard::Connected(sender)).map_err(|_| over())?;
    loop {
        tokio::select! {
            biased;
            text = outbox.recv() => {
                wire.outbox.send(&text.ok_or_else(over)?);
                wire.outbox.flush().await?;
            }
            request = wire.read() => seat.try_send(Heard::Request(Box::new(request?))).map_err(|_| over())?,
        }
    }
}
