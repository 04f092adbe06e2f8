//! One socket. It reads as little of each update as it can, so that the server runs out of CPU first.

use anyhow::{Context, bail};
use futures_util::{SinkExt, StreamExt};
use paizhuo_protocol::Refusal;
use rand::seq::IndexedRandom;
use serde::Deserialize;
use serde_json::value::RawValue;
use tokio::net::TcpStream;
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};
use url::Url;

use super::tally::Tally;

const READ_BUFFER: usize = 4096;

#[derive(Deserialize)]
struct Frame<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    #[serde(default)]
    seq: u32,
    view: Option<View<'a>>,
    prompt: Option<Prompt<'a>>,
}

#[derive(Deserialize)]
struct View<'a> {
    phase: &'a str,
    seat: Option<u8>,
}

#[derive(Deserialize)]
struct Prompt<'a> {
    turn: u32,
    ask: &'a str,
    options: Vec<&'a RawValue>,
}

pub struct Client {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    seated: bool,
    /// The number of the latest update.
    pub seq: u32,
    /// Whether the match is over.
    pub finished: bool,
    /// One of the options of the seat's prompt, at random, as a command.
    pub answer: Option<String>,
}

impl Client {
    pub async fn sit(server: &Url, room: &str, seat: usize) -> anyhow::Result<Client> {
        let url = format!("ws://{}/api/v1/rooms/{room}/ws", server.authority());
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER);
        let (socket, _) = connect_async_with_config(url, Some(config), true).await?;
        let mut client = Client { socket, seated: false, seq: 0, finished: false, answer: None };
        client.send(format!(r#"{{"type":"hello","name":"Load {seat}","bot":true}}"#)).await?;
        client.send(format!(r#"{{"type":"sit","seat":{seat}}}"#)).await?;
        while !client.seated {
            client.read(&mut Tally::default()).await?;
        }
        Ok(client)
    }

    pub async fn send(&mut self, command: String) -> anyhow::Result<()> {
        Ok(self.socket.send(Message::text(command)).await?)
    }

    pub async fn catch_up(&mut self, seq: u32, tally: &mut Tally) -> anyhow::Result<()> {
        while self.seq < seq {
            self.read(tally).await?;
        }
        Ok(())
    }

    async fn read(&mut self, tally: &mut Tally) -> anyhow::Result<()> {
        let text = match self.socket.next().await.context("the server closed a socket")?? {
            Message::Text(text) => text,
            Message::Close(_) => bail!("the server closed a socket"),
            _ => return Ok(()),
        };
        match serde_json::from_str(&text)? {
            Frame { kind: "error", .. } => Err(serde_json::from_str::<Refusal>(&text)?.into()),
            Frame { kind: "update", seq, view: Some(view), prompt } => {
                tally.note_update(text.len());
                self.seq = seq;
                self.seated = view.seat.is_some();
                self.finished = view.phase == "finished";
                self.answer = prompt.and_then(|Prompt { turn, ask, options }| {
                    let cards = options.choose(&mut rand::rng())?;
                    let id = rand::random::<u64>();
                    Some(format!(r#"{{"type":"{ask}","cards":{cards},"turn":{turn},"id":"{id:x}"}}"#))
                });
                Ok(())
            }
            _ => Ok(()),
        }
    }
}
