//! Reading `--database`.

use std::{fmt::Display, fs::OpenOptions, path::PathBuf};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::OpenError;

/// An SQLite file.
pub struct Location {
    path: PathBuf,
}

impl Location {
    /// Reads `sqlite://PATH`, or a path alone.
    pub fn parse(typed: &str) -> Result<Location, OpenError> {
        let refuse = |place: &str| OpenError { place: place.to_owned(), why: "give sqlite://FILE".to_owned() };
        let path = match typed.strip_prefix("sqlite://").or_else(|| typed.strip_prefix("sqlite:")) {
            Some(url) => percent_decode_str(url.split('?').next().unwrap_or(url)).decode_utf8_lossy(),
            // The rest of an unknown URL may hold a password.
            None => match typed.split_once("://") {
                Some((scheme, _)) => return Err(refuse(&format!("{scheme}://…"))),
                None => typed.into(),
            },
        };
        if path.is_empty() || path == ":memory:" {
            return Err(refuse(&format!("{typed:?}")));
        }
        Ok(Location { path: path.as_ref().into() })
    }

    /// The system names the cause of a failure, where SQLite says only "unable to open".
    pub fn check_writable(&self) -> Result<(), OpenError> {
        let mut options = OpenOptions::new();
        // The file holds the cards of every hand in play.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let opened = options.append(true).create(true).open(&self.path);
        opened.map(drop).map_err(|error| self.refuse(format!("{error}; choose a writable file with --database")))
    }

    pub fn url(&self) -> String {
        format!("sqlite:{}?mode=rwc", utf8_percent_encode(&self.path.to_string_lossy(), NON_ALPHANUMERIC))
    }

    pub fn refuse(&self, why: impl Display) -> OpenError {
        OpenError { place: self.path.display().to_string(), why: why.to_string() }
    }
}
