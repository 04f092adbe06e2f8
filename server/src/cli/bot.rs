//! `paizhuo bot`.

use std::time::Duration;

use paizhuo_arena::{BotzoneBot, Launch, ai_level};
use paizhuo_shengji::Seat;
use paizhuo_shengji_ai::Level;
use serde_json::Value;
use url::Url;

use super::signal::stop_token;
use crate::bot::{self, Player, Strategy};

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
    /// Seat this program, which speaks Botzone's Tractor protocol, in place of the built-in AI
    #[arg(long, value_name = "COMMAND", conflicts_with = "level", value_parser = command)]
    botzone: Option<String>,
    /// The time that the Botzone bot has for an answer
    #[arg(long, default_value_t = 5000, requires = "botzone", value_parser = clap::value_parser!(u32).range(1..))]
    move_ms: u32,
}

fn level(typed: &str) -> Result<Level, &'static str> {
    ai_level(typed).ok_or("give easy, normal or hard")
}

/// It may be typed as in the arena.
fn command(typed: &str) -> Result<String, &'static str> {
    let command = typed.strip_prefix("botzone:").unwrap_or(typed).trim();
    if command.is_empty() { Err("give the command that runs the bot") } else { Ok(command.to_owned()) }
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

pub async fn run(Options { url, level, seat, botzone, move_ms }: Options) -> anyhow::Result<()> {
    let Some(command) = botzone else { return bot::play(&url, Player::new(Strategy::Ai(level), seat)).await };
    // The program is in a process group of its own, which Ctrl-C doesn't reach. Dropping the player ends it.
    let stopping = stop_token()?;
    let move_time = Duration::from_millis(move_ms.into());
    let launch = Launch { command, log: None, seed: rand::random(), move_time, stopping: stopping.clone() };
    let player = Player::new(Strategy::botzone(BotzoneBot::new(launch)), seat);
    let played = stopping.run_until_cancelled(bot::play(&url, player)).await;
    played.filter(|_| !stopping.is_cancelled()).unwrap_or(Ok(()))
}
