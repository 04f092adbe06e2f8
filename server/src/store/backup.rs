//! Copying a live SQLite database, and putting a copy back.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use sqlx::{AnyConnection, Connection};
use tempfile::TempPath;

use super::{Durability, StoreError, connector::Connector, file::SqliteFile, location::Location, schema};

const FOR_POSTGRES: &str = "PostgreSQL has its own tools for this, pg_dump and pg_restore";

/// A file in the folder of `path` that only its owner reads, and that goes away unless it is given a name.
fn temp_file_beside(path: &Path) -> anyhow::Result<TempPath> {
    let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    fs::metadata(folder).with_context(|| format!("can't write in {}", folder.display()))?;
    let temp = tempfile::Builder::new().prefix("unfinished-copy-").tempfile_in(folder);
    Ok(temp.with_context(|| format!("can't write in {}", folder.display()))?.into_temp_path())
}

/// The database as it is at one moment, while writers go on.
async fn snapshot(connection: &mut AnyConnection, beside: &Path) -> anyhow::Result<TempPath> {
    let temp = temp_file_beside(beside)?;
    let name = temp.to_str().context("the folder's name is not UTF-8")?;
    sqlx::query("VACUUM INTO $1").bind(name).execute(connection).await.map_err(StoreError::from)?;
    Ok(temp)
}

/// The name appears only once the whole file is on the disk.
fn finish(temp: TempPath, path: &Path) -> anyhow::Result<()> {
    File::options().write(true).open(&temp)?.sync_all()?;
    Ok(temp.persist_noclobber(path).map_err(|failure| failure.error)?)
}

/// The first of `NAME`, `NAME-2` and so on beside the database that no file has.
fn free_name(file: &SqliteFile, name: &str) -> PathBuf {
    let numbered = (2..).map(|number| format!("{name}-{number}"));
    let mut paths = [name.to_owned()].into_iter().chain(numbered).map(|suffix| file.beside(&suffix));
    paths.find(|path| !path.exists()).expect("the numbers don't end")
}

/// Copies a database of an old `format`, and says where to.
pub async fn before_migrating(
    connection: &mut AnyConnection,
    file: &SqliteFile,
    format: usize,
) -> anyhow::Result<PathBuf> {
    let path = free_name(file, &format!("-format-{format}"));
    finish(snapshot(connection, &path).await?, &path)?;
    Ok(path)
}

async fn connect(file: &SqliteFile) -> Result<AnyConnection, StoreError> {
    Connector::sqlite(file, Durability::PowerCut).connect().await
}

async fn open(url: &str) -> anyhow::Result<(SqliteFile, AnyConnection)> {
    let file = Location::parse(url)?.file(FOR_POSTGRES)?;
    file.check_exists()?;
    let connection = connect(&file).await.map_err(|error| file.error(error))?;
    Ok((file, connection))
}

/// Copies the database at `url` to a new file.
pub async fn to_file(url: &str, path: &Path) -> anyhow::Result<()> {
    ensure!(!path.exists(), "{} exists already; name a new file", path.display());
    let (_, mut connection) = open(url).await?;
    finish(snapshot(&mut connection, path).await?, path)?;
    Ok(connection.close().await?)
}

/// Writes a copy of the database at `url`. It is made beside the database first.
pub async fn to_stream(url: &str, output: &mut impl Write) -> anyhow::Result<()> {
    let (file, mut connection) = open(url).await?;
    let temp = snapshot(&mut connection, &file.path).await?;
    connection.close().await?;
    io::copy(&mut File::open(&temp)?, output)?;
    Ok(output.flush()?)
}

/// Opens a backup. It refuses a crashed or running server's file, whose latest moves are in its write-ahead log.
pub fn open_copy(path: &Path) -> anyhow::Result<File> {
    let name = path.display();
    let log = SqliteFile { path: path.to_owned() }.beside("-wal");
    let is_whole = !fs::metadata(&log).is_ok_and(|log| log.len() > 0);
    ensure!(is_whole, "part of {name} is in {}; join them with `paizhuo backup NEW --database {name}`", log.display());
    File::open(path).with_context(|| format!("can't read {name}"))
}

/// Makes `copy` the database at `url`, and says where the one that was there has gone.
pub async fn restore(url: &str, mut copy: impl Read) -> anyhow::Result<Option<PathBuf>> {
    let file = Location::parse(url)?.file(FOR_POSTGRES)?;
    let path = file.beside("");
    let _lock = file.lock()?;
    let temp = temp_file_beside(&path)?;
    io::copy(&mut copy, &mut File::create(&temp)?)?;
    check(&SqliteFile { path: temp.to_path_buf() }).await.context("that is no usable backup")?;
    File::options().write(true).open(&temp)?.sync_all()?;
    let aside = free_name(&file, "-replaced");
    let had_one = path.exists();
    // After a crash, this puts all of the old database into its one file. It may be too damaged for that.
    if let Ok(mut old) = connect(&file).await {
        let _ = sqlx::raw_sql("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut old).await;
        let _ = old.close().await;
    }
    // A write-ahead log belongs to its file: left behind, it would be played into the copy.
    for suffix in ["-shm", "-wal", ""] {
        let [from, to] = [&path, &aside].map(|path| SqliteFile { path: path.clone() }.beside(suffix));
        if from.exists() {
            fs::rename(&from, to).with_context(|| format!("can't move {} aside", from.display()))?;
        }
    }
    finish(temp, &path)?;
    Ok(had_one.then_some(aside))
}

async fn check(file: &SqliteFile) -> anyhow::Result<()> {
    let mut connection = connect(file).await?;
    ensure!(schema::format(&mut connection).await? > 0, "it is empty");
    let verdict = sqlx::query_scalar("PRAGMA quick_check").fetch_one(&mut connection).await;
    let verdict: String = verdict.map_err(StoreError::from)?;
    ensure!(verdict == "ok", "it is damaged: {}", verdict.replace('\n', " "));
    Ok(connection.close().await?)
}
