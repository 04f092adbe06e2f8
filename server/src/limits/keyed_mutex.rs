//! Making each address wait for itself, so that it has one place at most in a queue that all share.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Arc, Mutex, PoisonError, Weak},
};

use tokio::sync::{Mutex as Line, OwnedMutexGuard};

/// A line for each key, in which the first to come is served first.
pub struct Turns<Key>(Mutex<HashMap<Key, Weak<Line<()>>>>);

/// Dropping it lets the next in its line go on.
pub type Turn = OwnedMutexGuard<()>;

impl<Key: Eq + Hash> Turns<Key> {
    pub fn new() -> Turns<Key> {
        Turns(Mutex::default())
    }

    pub async fn take(&self, key: Key) -> Turn {
        self.line(key).lock_owned().await
    }

    /// None at once if `most` are in this line already.
    pub async fn take_among(&self, most: usize, key: Key) -> Option<Turn> {
        let line = self.line(key);
        if Arc::strong_count(&line) > most { None } else { Some(line.lock_owned().await) }
    }

    fn line(&self, key: Key) -> Arc<Line<()>> {
        let mut lines = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        lines.retain(|_, line| line.strong_count() > 0);
        lines.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| {
            let line = Arc::default();
            lines.insert(key, Arc::downgrade(&line));
            line
        })
    }
}
