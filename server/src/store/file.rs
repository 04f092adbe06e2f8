//! An SQLite database as a file among files.

use std::{
    fmt::Display,
    fs::{self, File, OpenOptions, TryLockError},
    io,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::OpenError;

/// A server that was just killed takes a moment to let go of its lock.
const LOCK_TRIES: u32 = 20;
const LOCK_PAUSE: Duration = Duration::from_millis(50);

pub struct SqliteFile {
    pub(super) path: PathBuf,
}

impl SqliteFile {
    /// Creates the file if need be. The system names the cause of a failure, where SQLite says only "unable to open".
    pub fn check_writable(&self) -> Result<(), OpenError> {
        let opened = open_private(&self.path);
        opened.map(drop).map_err(|error| self.refuse(format!("{error}; choose a writable file with --database")))
    }

    pub fn check_exists(&self) -> Result<(), OpenError> {
        let opened = File::open(&self.path);
        opened.map(drop).map_err(|error| self.refuse(format!("{error}; name the server's file with --database")))
    }

    /// Keeps other servers off the database until the file that this gives is closed, as it is when a process dies.
    pub fn lock(&self) -> Result<File, OpenError> {
        let path = self.beside("-lock");
        let refuse = |error| self.refuse(format!("can't lock {}: {error}", path.display()));
        // Reading is enough for a lock, so a file that another user left is no obstacle.
        let file = File::open(&path).or_else(|_| File::create(&path)).map_err(refuse)?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
                Err(TryLockError::Error(error)) => return Err(refuse(error)),
            }
        }
        Err(self.refuse("a server is running on it; stop that one first, or move to PostgreSQL to run several"))
    }

    /// The file's real path with `suffix` added.
    pub fn beside(&self, suffix: &str) -> PathBuf {
        let mut path = fs::canonicalize(&self.path).unwrap_or_else(|_| self.path.clone()).into_os_string();
        path.push(suffix);
        path.into()
    }

    pub fn url(&self) -> String {
        format!("sqlite:{}?mode=rw", utf8_percent_encode(&self.path.to_string_lossy(), NON_ALPHANUMERIC))
    }

    pub fn refuse(&self, why: impl Display) -> OpenError {
        OpenError { place: self.path.display().to_string(), why: why.to_string() }
    }
}

/// A database holds the cards of every hand in play, so a new one is for its owner's eyes.
fn open_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path)
}
