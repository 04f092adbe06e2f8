//! Why a file can't be read.

use crate::BadPuzzle;

/// A file that is no puzzle and no map, with the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadMap(String);

impl BadMap {
    pub(super) fn new(cause: impl Into<String>) -> BadMap {
        BadMap(cause.into())
    }
}

impl From<BadPuzzle> for BadMap {
    fn from(cause: BadPuzzle) -> BadMap {
        BadMap(cause.to_string())
    }
}
