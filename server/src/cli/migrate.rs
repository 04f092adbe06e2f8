//! `paizhuo migrate`.

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};

use crate::store::transfer::{self, Progress};

/// Where no bar can be drawn, a line is printed after this many rows.
const ROWS_PER_LINE: u64 = 500_000;

#[derive(clap::Args)]
pub struct Options {
    /// The SQLite database, whose server has been stopped
    #[arg(long, value_name = "URL")]
    from: String,
    /// An empty PostgreSQL database; its password may be in PGPASSWORD
    #[arg(long, value_name = "URL")]
    to: String,
}

pub async fn run(Options { from, to }: Options) -> anyhow::Result<()> {
    let bar =
        ProgressBar::no_length().with_style(ProgressStyle::with_template("{msg} {wide_bar} {human_pos}, {eta} left")?);
    let show_progress = |Progress { table, done, rows }: Progress| {
        if done == 0 {
            bar.reset();
            bar.set_length(rows);
            bar.set_message(table.to_owned());
        }
        bar.set_position(done);
        if done == rows || (bar.is_hidden() && done > 0 && done.is_multiple_of(ROWS_PER_LINE)) {
            bar.suspend(|| println!("{table}: {done} of {rows} rows"));
        }
    };
    let copied = transfer::copy(&from, &to, show_progress).await;
    bar.finish_and_clear();
    copied.context("nothing was moved")?;
    println!("Everything is in PostgreSQL. Start the servers on it; the SQLite file still has its copy.");
    Ok(())
}
