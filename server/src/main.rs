//! Paizhuo (牌桌): a game server with its web client built in.

mod app;
mod background;
mod bot;
mod cli;
mod coach;
mod duplicate;
mod http;
mod ids;
mod janitor;
mod lifecycle;
mod limits;
mod origin;
mod passphrase;
mod puzzle;
mod room;
mod session;
mod socket;
mod store;
mod telemetry;
mod totals;

use std::process::ExitCode;

/// A move makes many small allocations, at which the system's allocator is slow, and musl's slower still.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    match cli::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("paizhuo: {error:#}");
            ExitCode::FAILURE
        }
    }
}
