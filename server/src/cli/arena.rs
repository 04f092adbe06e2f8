//! `paizhuo arena`.

use std::{
    fs::File,
    io::{self, BufWriter, Write},
    num::NonZero,
    path::PathBuf,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use paizhuo_arena::{BotListener, BotzoneBot, Config, Entrant, Format, Report, entrants, planned_hands, round_robin};
use paizhuo_protocol::{Pace, Settings};
use paizhuo_shengji::{Game, Rules};
use serde_json::{Map, Value, json};

use super::{signal::stop_token, switches};
use crate::limits::MAX_MESSAGE_BYTES;

#[derive(Args)]
pub struct Options {
    /// random, easy, normal, hard, "cmd:COMMAND", "botzone:COMMAND", a Python bot's file, or a folder of them. Three or more play a round robin.
    #[arg(required = true)]
    players: Vec<String>,
    /// classic, forty, tractor, friends or sandaha
    #[arg(long, default_value = "classic")]
    game: String,
    /// Switches, as seats=6,throws=false,must_play=5,10,K or as JSON
    #[arg(long, value_parser = switches::parse)]
    rules: Vec<Map<String, Value>>,
    /// How many deals each two players play, from each side or in each seat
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

/// A `lockstep` room without hints. An error names the flag at fault.
fn settings(game: &str, rules: &Map<String, Value>) -> anyhow::Result<Settings> {
    let game: Game = serde_json::from_value(game.into()).context("--game")?;
    let switches = serde_path_to_error::deserialize(json!(rules)).context("--rules")?;
    let rules = Rules::of(game).with(&switches).context("--rules")?;
    Ok(Settings { rules, pace: Pace::Lockstep, hints: false, ..Settings::of(game) })
}

pub fn run(options: Options) -> anyhow::Result<()> {
    let entrants = entrants(&options.players)?;
    let rules: Map<String, Value> = options.rules.into_iter().flatten().collect();
    let settings = settings(&options.game, &rules)?;
    if entrants.iter().any(Entrant::is_botzone) {
        BotzoneBot::check_rules(&settings.rules)?;
    }
    let create = |path: &PathBuf| File::create(path).with_context(|| format!("can't write {}", path.display()));
    let hands = options.hands.as_ref().map(create).transpose()?.map(BufWriter::new);

    let runtime = tokio::runtime::Runtime::new()?;
    let stopping = runtime.block_on(async { stop_token() })?;
    let config = Config {
        settings,
        fixed_level: rules.contains_key("start_level"),
        fixed_banker: rules.contains_key("first_banker"),
        pairs: options.pairs,
        seed: options.seed,
        jobs: options.jobs.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZero::get) as u32),
        move_time: Duration::from_millis(options.move_ms.into()),
        logs: options.logs,
        keep_records: hands.is_some(),
        listener: runtime
            .block_on(BotListener::open(MAX_MESSAGE_BYTES))
            .context("can't listen on loopback for bots")?,
        stopping,
    };
    let report = play(&config, &entrants, hands)?;
    report.fouls().iter().for_each(|line| eprintln!("{line}"));
    let format = [(options.json, Format::Json), (options.csv, Format::Csv)].into_iter().find(|(chosen, _)| *chosen);
    ensure!(report.hands() > 0, "stopped before the first pair was finished");
    report.write(format.map_or(Format::Table, |(_, format)| format), io::stdout().lock())?;
    let played = report.hands();
    let planned = planned_hands(&config, &entrants);
    let caution = if entrants.len() > 2 { ", in which the players haven't all met the same rivals" } else { "" };
    ensure!(played == planned, "stopped early: these results are of {played} of {planned} hands{caution}");
    Ok(())
}

/// Plays with a progress bar, and saves each hand's record in `hands`.
fn play<'a>(config: &Config, entrants: &'a [Entrant], mut hands: Option<impl Write>) -> anyhow::Result<Report<'a>> {
    let began = Instant::now();
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} hands, {eta} left")?;
    let bar = ProgressBar::new(planned_hands(config, entrants) as u64).with_style(style);
    let report = round_robin(config, entrants, |record| {
        bar.inc(1);
        let (Some(file), Some(record)) = (&mut hands, record) else { return Ok(()) };
        writeln!(file, "{}", serde_json::to_string(record)?).context("can't save the hands")
    })?;
    hands.map(|mut file| file.flush()).transpose().context("can't save the hands")?;
    bar.finish_and_clear();
    let seconds = began.elapsed().as_secs_f64();
    eprintln!("{} hands in {seconds:.1} s, {:.0} a second", report.hands(), report.hands() as f64 / seconds);
    Ok(report)
}
