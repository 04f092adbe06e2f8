//! A mutex for each key. Locking by address keeps one address from filling a queue that all share.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Arc, Mutex, PoisonError, Weak},
};

use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard};

/// Those who wait for the same key get it in the order in which they came.
pub struct KeyedMutex<Key>(Mutex<HashMap<Key, Weak<AsyncMutex<()>>>>);

/// Dropping it unlocks the key.
pub type KeyedGuard = OwnedMutexGuard<()>;

impl<Key: Eq + Hash> KeyedMutex<Key> {
    pub fn new() -> KeyedMutex<Key> {
        KeyedMutex(Mutex::default())
    }

    pub async fn lock(&self, key: Key) -> KeyedGuard {
        self.mutex(key).lock_owned().await
    }

    /// None at once if `max` hold or wait for this key already.
    pub async fn lock_unless_crowded(&self, max: usize, key: Key) -> Option<KeyedGuard> {
        let mutex = self.mutex(key);
        if Arc::strong_count(&mutex) > max { None } else { Some(mutex.lock_owned().await) }
    }

    fn mutex(&self, key: Key) -> Arc<AsyncMutex<()>> {
        let mut mutexes = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        mutexes.retain(|_, mutex| mutex.strong_count() > 0);
        mutexes.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| {
            let mutex = Arc::default();
            mutexes.insert(key, Arc::downgrade(&mutex));
            mutex
        })
    }
}
