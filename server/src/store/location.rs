//! Reading `--database`.

use std::fmt::Display;

use percent_encoding::percent_decode_str;
use url::{Position, Url};

use super::{OpenError, file::SqliteFile, postgres_url};

/// It has no `Debug`, because a URL may hold a password.
pub enum Location {
    Sqlite(SqliteFile),
    Postgres(Url),
}

impl Location {
    /// Reads `postgres://…`, `sqlite://PATH`, or a path alone.
    pub fn parse(typed: &str) -> Result<Location, OpenError> {
        let error = |place: String, why: &str| OpenError { place, why: why.to_owned() };
        let kinds = "give sqlite://FILE or postgres://USER:PASSWORD@HOST/DATABASE";
        let path = match typed.strip_prefix("sqlite://").or_else(|| typed.strip_prefix("sqlite:")) {
            Some(url) => percent_decode_str(url.split('?').next().unwrap_or(url)).decode_utf8_lossy(),
            None => match typed.trim().split_once("://") {
                Some((scheme @ ("postgres" | "postgresql"), _)) => {
                    let why = "that is no URL; if the password has marks such as / or #, give it in PGPASSWORD";
                    // With such a mark unescaped, the rest of the password would be taken for a path, and shown.
                    let is_whole = |url: &Url| {
                        !url[Position::BeforePath..Position::AfterQuery].contains('@') && url.fragment().is_none()
                    };
                    let url = Url::parse(typed).ok().filter(is_whole);
                    let url = url.ok_or_else(|| error(format!("{scheme}://…"), why))?;
                    return match postgres_url::checked(&url) {
                        Ok(checked) => Ok(Location::Postgres(checked)),
                        Err(why) => Err(Location::Postgres(url).error(why)),
                    };
                }
                Some((scheme, _)) => return Err(error(format!("{scheme}://…"), kinds)),
                // A mistyped URL or a list of PostgreSQL's settings must not become a file's name, or be shown.
                None if typed.contains("postgres:") || typed.contains("postgresql:") || typed.contains("password=") => {
                    return Err(error("that was given".to_owned(), kinds));
                }
                None => typed.into(),
            },
        };
        if path.is_empty() || path == ":memory:" {
            return Err(error(format!("{typed:?}"), kinds));
        }
        Ok(Location::Sqlite(SqliteFile { path: path.as_ref().into() }))
    }

    /// The SQLite file, for a job that only such a database has. `otherwise` says what to do with the other kind.
    pub fn file(self, otherwise: &str) -> Result<SqliteFile, OpenError> {
        match self {
            Location::Sqlite(file) => Ok(file),
            Location::Postgres(_) => Err(self.error(otherwise)),
        }
    }

    pub fn error(&self, why: impl Display) -> OpenError {
        match self {
            Location::Sqlite(file) => file.error(why),
            Location::Postgres(url) => {
                let port = url.port().map(|port| format!(":{port}")).unwrap_or_default();
                let place = format!("postgres://{}{port}{}", url.host_str().unwrap_or_default(), url.path());
                OpenError { place, why: why.to_string() }
            }
        }
    }
}
