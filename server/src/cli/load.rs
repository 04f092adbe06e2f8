//! `paizhuo load`.

use std::{num::NonZeroUsize, time::Duration};

use paizhuo_load::Plan;
use url::Url;

use crate::limits::raise_file_limit;

#[derive(clap::Args)]
pub struct Options {
    /// A server of your own, such as http://127.0.0.1:8080. Past 70 rooms it needs --no-rate-limits.
    #[arg(value_parser = server)]
    url: Url,
    /// How many rooms to play in
    #[arg(long, value_name = "N", default_value = "10")]
    rooms: NonZeroUsize,
    /// The seats in a room, each with a socket. Three play Sandaha, four play Tractor, and five to eight play Finding Friends.
    #[arg(long, value_name = "N", default_value = "4", value_parser = clap::value_parser!(u8).range(3..=8))]
    seats: u8,
    /// How long to measure, once every room is in play
    #[arg(long, value_name = "S", default_value = "10", value_parser = seconds, allow_negative_numbers = true)]
    seconds: Duration,
    /// The rate in each room. At one that the server can't keep up with, it plays flat out.
    #[arg(long = "moves-per-second", value_name = "RATE", default_value = "1", value_parser = pause, allow_negative_numbers = true)]
    pause: Duration,
    /// The server's passphrase, if it has one
    #[arg(long, env = "PAIZHUO_PASSPHRASE", value_name = "WORDS", hide_env_values = true)]
    passphrase: Option<String>,
    /// Print {moves, errors, p50_ms, p99_ms, bytes_per_update} as JSON
    #[arg(long)]
    json: bool,
}

fn server(typed: &str) -> Result<Url, &'static str> {
    let typed = typed.trim();
    let whole = if typed.contains("://") { typed.to_owned() } else { format!("http://{typed}") };
    let plain = Url::parse(&whole).ok().filter(|url| url.scheme() == "http");
    plain.ok_or("give the server's own http:// address, such as http://127.0.0.1:8080; there is no TLS here")
}

fn seconds(typed: &str) -> Result<Duration, &'static str> {
    let seconds = typed.trim().trim_end_matches('s').parse().ok().filter(|seconds| (0.1..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.1 to 1000000")
}

/// The pause between moves at the rate that was typed. Below 0.1 a second, a room would leave the server's pings
/// unanswered.
fn pause(typed: &str) -> Result<Duration, &'static str> {
    let rate = typed.trim().parse::<f64>().ok().filter(|rate| *rate >= 0.1);
    rate.map(|rate| Duration::from_secs_f64(1.0 / rate)).ok_or("give a rate of 0.1 or more; 1000 is flat out")
}

pub async fn run(Options { url, rooms, seats, seconds, pause, passphrase, json }: Options) -> anyhow::Result<()> {
    let max_open_files = raise_file_limit();
    let plan =
        Plan { url, rooms: rooms.get(), seats: seats.into(), duration: seconds, pause, passphrase, max_open_files };
    let report = paizhuo_load::run(plan).await?;
    if json {
        println!("{}", serde_json::to_string(&report)?);
    } else {
        let rate = report.moves as f64 / seconds.as_secs_f64();
        println!("{} moves, {rate:.0} a second, and {} errors", report.moves, report.errors);
        println!("From a move to its last broadcast: median {} ms, p99 {} ms", report.p50_ms, report.p99_ms);
        println!("An update has {} bytes on average", report.bytes_per_update);
    }
    Ok(())
}
