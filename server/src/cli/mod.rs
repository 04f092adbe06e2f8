//! The command line.

mod arena;
mod backup;
mod bot;
mod flags;
mod health;
mod judge;
mod load;
mod migrate;
mod remove;
mod serve;
mod signal;
mod switches;
mod tiles;

use std::{env, io};

use anyhow::Context;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

/// A game server for Shengji (升级) and a daily tile puzzle. With no command, it serves.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Serve, and print the URL to open
    Serve(serve::Options),
    /// Answer one JSON question about the rules a line, from standard input to standard output
    Judge,
    /// Measure players against each other on paired deals
    Arena(arena::Options),
    /// Play a seat of a room as an outside bot, with the built-in AI or a Botzone bot
    Bot(bot::Options),
    /// Work with tile puzzles
    #[command(subcommand)]
    Tiles(tiles::Command),
    /// Succeed if the server at --listen is healthy
    Health(flags::Listen),
    /// Copy an SQLite database, even while its server runs
    Backup(backup::Options),
    /// Put a backup in the place of a stopped server's database
    Restore(backup::Options),
    /// Move everything from SQLite to PostgreSQL
    Migrate(migrate::Options),
    /// Delete a player, a room, a group or a puzzle, even while the server runs
    #[command(subcommand)]
    Remove(remove::Command),
    /// Play real hands in many rooms of a server, and measure it
    Load(load::Options),
}

pub fn run() -> anyhow::Result<()> {
    let cli = Cli::from_arg_matches(&without_empty_variables(Cli::command()).get_matches())?;
    match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(options) => serve::run(options),
        Command::Health(address) => health::run(address),
        Command::Tiles(command) => tiles::run(command),
        Command::Arena(options) => arena::run(options),
        Command::Bot(options) => block_on(bot::run(options)),
        Command::Backup(options) => block_on(backup::make(options)),
        Command::Restore(options) => block_on(backup::restore(options)),
        Command::Migrate(options) => block_on(migrate::run(options)),
        Command::Remove(command) => block_on(remove::run(command)),
        Command::Load(options) => block_on(load::run(options)),
        Command::Judge => judge::run(io::stdin().lock(), io::stdout().lock()).context("can't go on judging"),
    }
}

/// Docker Compose passes an unset variable as an empty one, so that must mean the default.
fn without_empty_variables(command: clap::Command) -> clap::Command {
    let is_empty = |flag: &clap::Arg| flag.get_env().and_then(env::var_os).is_some_and(|value| value.is_empty());
    command
        .mut_args(|flag| if is_empty(&flag) { flag.env(None) } else { flag })
        .mut_subcommands(without_empty_variables)
}

fn block_on(command: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    tokio::runtime::Runtime::new().context("can't start threads")?.block_on(command)
}
