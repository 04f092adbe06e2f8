//! `paizhuo arena`.

use std::{
    fs::File,
    io::{self, BufWriter, Write},
    num::NonZero,
    path::PathBuf,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, anyhow};
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use paizhuo_protocol::NewRoom;
use serde_json::{Map, Value, json};
use tokio_util::sync::CancellationToken;

use super::signal::stop_signal;
use crate::arena::{Arena, Door, Entrant, Format, Report, Tally, entrants};

#[derive(Args)]
pub struct Options {
    /// random, normal, "cmd:COMMAND", a Python bot's file, or a folder of them. Three or more play a round robin.
    #[arg(required = true)]
    players: Vec<String>,
    /// classic, forty or tractor
    #[arg(long, default_value = "classic")]
    game: String,
    /// Switches, as fouls=forfeit,throws=false or as JSON
    #[arg(long, value_parser = switches)]
    rules: Vec<Map<String, Value>>,
    /// How many deals each two players play, once from each side
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pairs: u32,
    /// Decides the deals and the built-in players' choices
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The time that an outside bot has for an answer
    #[arg(long, default_value_t = 5000, value_parser = value_parser!(u32).range(1..))]
    move_ms: u32,
    /// How many tables play at once [default: one for each core]
    #[arg(long, value_parser = value_parser!(u32).range(1..=1024))]
    jobs: Option<u32>,
    /// Save each hand's record in this file, one a line
    #[arg(long, value_name = "FILE")]
    hands: Option<PathBuf>,
    /// Where each outside bot's output goes
    #[arg(long, value_name = "FOLDER", default_value = "arena-logs")]
    logs: PathBuf,
    /// Print the result as JSON
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print the standings as CSV
    #[arg(long)]
    csv: bool,
}

fn switches(typed: &str) -> Result<Map<String, Value>, String> {
    if typed.trim_start().starts_with('{') {
        return serde_json::from_str(typed).map_err(|error| format!("this is not a JSON object: {error}"));
    }
    let switch = |pair: &str| {
        let (name, value) = pair.split_once(['=', ':']).ok_or("give name=value, such as fouls=forfeit, or JSON")?;
        Ok((name.trim().to_owned(), serde_json::from_str(value).unwrap_or_else(|_| value.trim().into())))
    };
    typed.split(',').map(switch).collect()
}

pub fn run(options: Options) -> anyhow::Result<()> {
    let entrants = entrants(&options.players)?;
    let rules: Map<String, Value> = options.rules.into_iter().flatten().collect();
    let room = json!({"game": options.game, "rules": rules, "pace": "lockstep", "hints": false});
    let settings = NewRoom::from_json(&room).and_then(NewRoom::settings).map_err(|refusal| anyhow!(refusal.message))?;
    let create = |path: &PathBuf| File::create(path).with_context(|| format!("can't write {}", path.display()));
    let hands = options.hands.as_ref().map(create).transpose()?.map(BufWriter::new);

    let (runtime, stopping) = (tokio::runtime::Runtime::new()?, CancellationToken::new());
    let (signal, stop) = (runtime.block_on(async { stop_signal() })?, stopping.clone());
    runtime.spawn(async move {
        signal.await;
        stop.cancel();
    });
    let arena = Arena {
        settings,
        fixed_level: rules.contains_key("start_level"),
        pairs: options.pairs,
        seed: options.seed,
        jobs: options.jobs.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZero::get) as u32),
        move_time: Duration::from_millis(options.move_ms.into()),
        logs: options.logs,
        keep_records: hands.is_some(),
        door: runtime.block_on(Door::open()).context("can't listen on loopback for bots")?,
        stopping,
    };
    let report = contest(&arena, &entrants, hands)?;
    report.fouls().iter().for_each(|line| eprintln!("{line}"));
    let format = [(options.json, Format::Json), (options.csv, Format::Csv)].into_iter().find(|(chosen, _)| *chosen);
    report.write(format.map_or(Format::Table, |(_, format)| format), io::stdout().lock())
}

fn contest<'a>(arena: &Arena, entrants: &'a [Entrant], mut hands: Option<impl Write>) -> anyhow::Result<Report<'a>> {
    let rivals: Vec<[usize; 2]> = (0..entrants.len()).flat_map(|b| (0..b).map(move |a| [a, b])).collect();
    let (total, began) = (2 * u64::from(arena.pairs) * rivals.len() as u64, Instant::now());
    let bar =
        ProgressBar::new(total).with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} hands, {eta} left")?);
    let mut report = Report { entrants, meetings: Vec::new() };
    for rivals in rivals {
        let mut tally = Tally::default();
        arena.play(rivals.map(|place| &entrants[place]), |pair| {
            tally.add(&pair);
            bar.inc(2);
            let Some(file) = &mut hands else { return Ok(()) };
            for record in pair.iter().filter_map(|hand| hand.record.as_ref()) {
                writeln!(file, "{}", serde_json::to_string(record)?).context("can't save the hands")?;
            }
            Ok(())
        })?;
        report.meetings.push((rivals, tally));
    }
    hands.map(|mut file| file.flush()).transpose().context("can't save the hands")?;
    bar.finish_and_clear();
    let seconds = began.elapsed().as_secs_f64();
    eprintln!("{total} hands in {seconds:.1} s, {:.0} a second", total as f64 / seconds);
    Ok(report)
}
