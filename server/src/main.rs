//! Paizhuo (牌桌): a game server with its web client built in.

mod app;
mod arena;
mod cli;
mod http;
mod ids;
mod janitor;
mod limits;
mod load;
mod origin;
mod passphrase;
mod puzzle;
mod room;
mod socket;
mod store;
mod telemetry;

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
