//! The file of an SQLite database, and the names of the files beside it.

use std::{
    fmt::Display,
    fs::{self, File, OpenOptions},
    io,
    path::{Path, PathBuf},
};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::OpenError;

pub struct SqliteFile {
    pub(super) path: PathBuf,
}

impl SqliteFile {
    /// Creates the file if need be. The system names the cause of a failure, where SQLite says only "unable to open".
    pub fn check_writable(&self) -> Result<(), OpenError> {
        let opened = open_private(&self.path);
        opened.map(drop).map_err(|error| self.error(format!("{error}; choose a writable file with --database")))
    }

    /// Fails if it is missing, or if this is the wrong name to read it by.
    pub fn check_exists(&self) -> Result<(), OpenError> {
        let opened = File::open(&self.path);
        opened.map(drop).map_err(|error| self.error(format!("{error}; name the server's file with --database")))?;
        self.check_name()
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

    pub fn error(&self, why: impl Display) -> OpenError {
        OpenError { place: self.path.display().to_string(), why: why.to_string() }
    }
}

/// A database holds the cards of every hand in play, so a new one can be read only by its owner.
fn open_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path)
}
