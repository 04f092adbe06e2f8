//! The least that a game server could do, for `scripts/bench` to compare with: each frame sends 800 bytes of JSON
//! to its room's four sockets. It reads no JSON, judges nothing and stores nothing, but `paizhuo load` can drive it.
//!
//! Give it the address to listen on.

#[path = "../src/socket/tuning.rs"]
mod tuning;

use std::sync::{Arc, Mutex, OnceLock};

use anyhow::Context;
use axum::{
    Json, Router,
    extract::{
        Path, WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    response::Response,
    routing::{get, post},
    serve::ListenerExt,
};
use serde_json::{Value, json};
use tokio::sync::mpsc;

/// The same as the server's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const UPDATE_BYTES: usize = 800;
const QUEUE: usize = 512;

#[derive(Default)]
struct Room {
    seq: usize,
    sockets: Vec<mpsc::Sender<Message>>,
}

static ROOMS: Mutex<Vec<Arc<Mutex<Room>>>> = Mutex::new(Vec::new());

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let listener = tuning::listen(std::env::args().nth(1).context("give ADDRESS")?.parse()?)?;
    println!("The relay is at http://{}", listener.local_addr()?);
    let routes = Router::new().route("/api/v1/rooms", post(create)).route("/api/v1/rooms/{room}/ws", get(enter));
    Ok(axum::serve(listener.tap_io(tuning::send_at_once), routes).await?)
}

async fn create(_settings: String) -> Json<Value> {
    let mut rooms = ROOMS.lock().unwrap();
    rooms.push(Arc::default());
    Json(json!({"id": (rooms.len() - 1).to_string(), "url": ""}))
}

async fn enter(Path(room): Path<usize>, upgrade: WebSocketUpgrade) -> Response {
    let room = ROOMS.lock().unwrap().get(room).cloned().unwrap_or_default();
    let limit = tuning::MAX_MESSAGE_BYTES;
    let upgrade = upgrade.read_buffer_size(tuning::READ_BUFFER).max_message_size(limit).max_frame_size(limit);
    upgrade.on_upgrade(async move |socket| relay(socket, &room).await.unwrap_or(()))
}

async fn relay(mut socket: WebSocket, room: &Mutex<Room>) -> Option<()> {
    socket.recv().await?.ok()?;
    let (sender, mut outbox) = mpsc::channel(QUEUE);
    room.lock().unwrap().sockets.push(sender);
    loop {
        tokio::select! {
            biased;
            update = outbox.recv() => socket.send(update?).await.ok()?,
            frame = socket.recv() => {
                frame?.ok()?;
                broadcast(&mut room.lock().unwrap());
            }
        }
    }
}

/// The seats are asked in turn.
fn broadcast(room: &mut Room) {
    static PADDING: OnceLock<String> = OnceLock::new();
    room.seq += 1;
    for (seat, socket) in room.sockets.iter().enumerate() {
        let seq = room.seq;
        let prompt = if seq % 4 == seat { r#"{"turn":1,"ask":"play","options":[["SA"]]}"# } else { "null" };
        let mut update = String::with_capacity(UPDATE_BYTES);
        update += &format!(
            r#"{{"type":"update","seq":{seq},"view":{{"phase":"playing","seat":{seat}}},"prompt":{prompt},"x":""#
        );
        update += &PADDING.get_or_init(|| "x".repeat(UPDATE_BYTES))[update.len() + 2..];
        let _ = socket.try_send(Message::text(update + r#""}"#));
    }
}
