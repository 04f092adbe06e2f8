//! `paizhuo bot`.

use paizhuo_arena::ai_level;
use paizhuo_shengji::Seat;
use paizhuo_shengji_ai::Level;
use serde_json::Value;
use url::Url;

use crate::bot::{self, Player};

#[derive(clap::Args)]
pub struct Options {
    /// The room's link, as a friend would open it
    #[arg(value_parser = socket_url)]
    url: Url,
    /// How well to play: easy, normal or hard
    #[arg(long, default_value = "hard", value_parser = level)]
    level: Level,
    /// The seat to take, from 0 to 7 [default: the first free one]
    #[arg(long, value_name = "N", value_parser = seat)]
    seat: Option<Seat>,
}

fn level(typed: &str) -> Result<Level, &'static str> {
    ai_level(typed).ok_or("give easy, normal or hard")
}

/// The room's game isn't known yet, so this takes any seat that the protocol does.
fn seat(typed: &str) -> serde_json::Result<Seat> {
    serde_json::from_value(typed.trim().parse::<u64>().map_or_else(|_| typed.into(), Value::from))
}

fn socket_url(typed: &str) -> Result<Url, &'static str> {
    let refusal = "give a room's link, such as http://127.0.0.1:8080/r/ROOM";
    let (scheme, rest) = typed.trim().split_once("://").unwrap_or(("http", typed.trim()));
    let scheme = match scheme.to_ascii_lowercase().as_str() {
        "http" => "ws",
        "https" => "wss",
        _ => return Err(refusal),
    };
    let link = Url::parse(&format!("{scheme}://{rest}")).map_err(|_| refusal)?;
    let (prefix, room) = link.path().trim_end_matches('/').rsplit_once("/r/").ok_or(refusal)?;
    let origin = link.origin().ascii_serialization();
    Url::parse(&format!("{origin}{prefix}/api/v1/rooms/{room}/ws")).map_err(|_| refusal)
}

pub async fn run(Options { url, level, seat }: Options) -> anyhow::Result<()> {
    bot::play(&url, Player::new(level, seat)).await
}
