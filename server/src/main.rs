//! Paizhuo (牌桌): a game server with its web client built in.

mod app;
mod arena;
mod cli;
mod http;
mod ids;
mod limits;
mod origin;
mod puzzle;
mod room;
mod socket;
mod store;

use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("paizhuo: {error:#}");
            ExitCode::FAILURE
        }
    }
}
