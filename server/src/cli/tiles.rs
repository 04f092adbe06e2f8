//! `paizhuo tiles`: the tile puzzle's tools.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::Context;
use paizhuo_tiles::{Map, Move, Tile, Verdict, solve};
use serde::Serialize;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Solve a puzzle's JSON or a community map, without power-ups
    Solve(Options),
}

#[derive(clap::Args)]
pub struct Options {
    /// The puzzle or map, or - for standard input
    file: PathBuf,
    /// Which deal, for a map that draws its kinds from a pool
    #[arg(long, default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,
    /// How long to search before answering "unknown"
    #[arg(long, default_value = "2", value_parser = seconds, allow_negative_numbers = true)]
    seconds: Duration,
    /// Print {result, moves} as JSON, and the tiles if they were dealt from a pool
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Answer<'a> {
    result: &'static str,
    moves: &'a [Move],
    #[serde(skip_serializing_if = "Option::is_none")]
    tiles: Option<&'a [Tile]>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.trim().trim_end_matches('s').parse().ok().and_then(|time| Duration::try_from_secs_f64(time).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above zero, such as 2 or 0.5")
}

/// The command succeeds whatever the verdict is, and also if the output's reader closes the pipe.
pub fn run(command: Command) -> anyhow::Result<()> {
    let Command::Solve(options) = command;
    let map = read(&options.file)?;
    let puzzle = map.deal(options.seed);
    let started = Instant::now();
    let verdict = solve(&puzzle, |_| started.elapsed() < options.seconds);
    let (result, moves, comment) = match &verdict {
        Verdict::Solved(moves) => ("solved", &moves[..], "pick the tiles in this order, counting from 0"),
        Verdict::Unsolvable => ("unsolvable", &[][..], "no order of picks clears it without power-ups"),
        Verdict::Unknown => ("unknown", &[][..], "the time ran out; allow more with --seconds"),
    };
    let answer = Answer { result, moves, tiles: (!map.is_dealt()).then(|| puzzle.tiles()) };
    let text = if options.json { serde_json::to_string(&answer)? } else { as_text(&answer, comment, options.seed)? };
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("can't write the answer"),
    }
}

fn read(file: &Path) -> anyhow::Result<Map> {
    let from = |input: &mut dyn Read| {
        let mut bytes = Vec::new();
        input.take(Map::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        anyhow::Ok(Map::read(&bytes)?)
    };
    if file == Path::new("-") {
        return from(&mut io::stdin()).context("can't read standard input");
    }
    let map = File::open(file).map_err(anyhow::Error::from).and_then(|mut input| from(&mut input));
    map.with_context(|| format!("can't read {}", file.display()))
}

fn as_text(answer: &Answer, comment: &str, seed: u64) -> serde_json::Result<String> {
    let mut lines = vec![format!("{}: {comment}", answer.result)];
    if !answer.moves.is_empty() {
        lines.push(answer.moves.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?.join(" "));
    }
    if answer.tiles.is_some() {
        lines.push(format!("The map's pool was dealt with --seed {seed}; --json lists the tiles."));
    }
    Ok(lines.join("\n"))
}
