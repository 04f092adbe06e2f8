//! `paizhuo backup` and `paizhuo restore`.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use anyhow::{Context, ensure};

use super::flags::Database;
use crate::store::backup;

#[derive(clap::Args)]
pub struct Options {
    /// The backup, or - for standard output or input
    file: PathBuf,
    #[command(flatten)]
    database: Database,
}

pub async fn make(Options { file, database }: Options) -> anyhow::Result<()> {
    if file.as_os_str() == "-" {
        ensure!(
            !io::stdout().is_terminal(),
            "send the backup to a file with > FILE; under `docker compose exec`, add -T"
        );
        return backup::to_stream(&database.url, &mut io::stdout()).await.context("no backup was made");
    }
    backup::to_file(&database.url, &file).await.context("no backup was made")?;
    println!("The backup is {}", file.display());
    Ok(())
}

pub async fn restore(Options { file, database }: Options) -> anyhow::Result<()> {
    let restored = if file.as_os_str() == "-" {
        ensure!(!io::stdin().is_terminal(), "give the backup with < FILE; under `docker compose run`, add -T");
        backup::restore(&database.url, io::stdin()).await
    } else {
        backup::restore(&database.url, backup::open_copy(&file)?).await
    };
    match restored.context("nothing was restored")? {
        Some(old) => println!("Restored. The database that was there is now {}", old.display()),
        None => println!("Restored."),
    }
    Ok(())
}
