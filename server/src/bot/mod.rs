//! The built-in AI or a Botzone bot as an outside bot: a client that stays connected to one room.

mod player;
mod strategy;

use std::{convert::Infallible, time::Duration};

use anyhow::{Context, anyhow};
use futures_util::{FutureExt, SinkExt, StreamExt};
use paizhuo_arena::ARENA_TOKEN;
use paizhuo_protocol::CLOSE_FINAL;
use serde_json::Value;
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{self, Message},
};
use url::Url;

pub use self::{player::Player, strategy::Strategy};

const CONNECT_TIME: Duration = Duration::from_secs(15);
/// A server pings more often than this, so a socket that stays silent for longer is dead.
const READ_TIMEOUT: Duration = Duration::from_secs(60);
const RECONNECT_AFTER: Duration = Duration::from_secs(1);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// Why a connection ended.
enum Disconnect {
    /// It is worth connecting again.
    Lost(anyhow::Error),
    /// The server said not to connect again, or the bot can't play there.
    Final(anyhow::Error),
}

impl From<anyhow::Error> for Disconnect {
    fn from(cause: anyhow::Error) -> Disconnect {
        Disconnect::Lost(cause)
    }
}

/// Plays until the server closes the connection for good. The bot reconnects only to a room that it has been in, and
/// never to an arena that has ended.
pub async fn play(url: &Url, mut player: Player) -> anyhow::Result<()> {
    loop {
        let socket = match (connect(url).await, player.token()) {
            (Ok(socket), _) => Some(socket),
            (Err(cause), None | Some(ARENA_TOKEN)) => return Err(cause.context(format!("can't reach {url}"))),
            (Err(_), Some(_)) => None,
        };
        if let Some(socket) = socket {
            match play_on_socket(socket, &mut player).await {
                Err(Disconnect::Final(cause)) => return Err(cause),
                Err(Disconnect::Lost(cause)) if player.token().is_none() => return Err(cause),
                Err(Disconnect::Lost(cause)) => eprintln!("{cause:#}; connecting again"),
            }
        }
        tokio::time::sleep(RECONNECT_AFTER).await;
    }
}

async fn connect(url: &Url) -> anyhow::Result<Socket> {
    let connecting = connect_async_with_config(url.as_str(), None, true);
    // This library's errors include their causes' text, which a chain would repeat.
    let connected = timeout(CONNECT_TIME, connecting).await.context("there was no answer")?;
    Ok(connected.map_err(|error| anyhow!("{error}"))?.0)
}

async fn play_on_socket(mut socket: Socket, player: &mut Player) -> Result<Infallible, Disconnect> {
    let mut commands = vec![player.hello()];
    loop {
        for command in commands.drain(..) {
            socket.send(Message::text(command.to_string())).await.context("can't send")?;
        }
        // A paced deal doesn't wait, so the bot reads all that has come and answers only the latest prompt.
        let mut frame = Some(timeout(READ_TIMEOUT, socket.next()).await.context("the server fell silent")?);
        while let Some(received) = frame {
            if let Some(message) = json_of(received)? {
                commands.extend(player.handle(message)?);
            }
            frame = socket.next().now_or_never();
        }
        commands.extend(player.answer().map_err(Disconnect::Final)?);
    }
}

fn json_of(frame: Option<tungstenite::Result<Message>>) -> Result<Option<Value>, Disconnect> {
    match frame.and_then(Result::ok) {
        Some(Message::Text(text)) => Ok(Some(serde_json::from_str(&text).context("the server sent no JSON")?)),
        Some(Message::Close(Some(close))) if u16::from(close.code) == CLOSE_FINAL => {
            Err(Disconnect::Final(anyhow!("the server closed the connection for good")))
        }
        Some(Message::Close(_)) | None => Err(anyhow!("the connection was lost").into()),
        Some(_) => Ok(None),
    }
}
