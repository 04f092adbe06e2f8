//! The command line.

mod arena;
mod health;
mod judge;
mod serve;
mod tiles;

use std::io;

use anyhow::Context;
use clap::{Parser, Subcommand};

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
    /// Work with tile puzzles
    #[command(subcommand)]
    Tiles(tiles::Command),
    /// Succeed if the server at --listen is healthy
    Health(serve::Listen),
}

pub fn run() -> anyhow::Result<()> {
    let cli = Cli::parse();
    match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(options) => serve::run(options),
        Command::Health(address) => health::run(address),
        Command::Tiles(command) => tiles::run(command),
        Command::Arena(options) => arena::run(options),
        Command::Judge => judge::run(io::stdin().lock(), io::stdout().lock()).context("can't go on judging"),
    }
}
