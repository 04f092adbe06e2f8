//! Answers that take many rows to work out, each kept for a time that grows with those rows.
//!
//! So the rows that one answer reads in a second have a limit, however many players there are and however often they ask.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use crate::{limits::KeyedMutex, store::StoreError};

const KEPT_PER_ROW: Duration = Duration::from_millis(1);
/// An answer from fewer rows isn't kept, so a small server's figures are always exact.
const FEW_ROWS: u32 = 1000;

pub struct Cache<Key, Answer> {
    /// Each with the time at which it expires.
    answers: Mutex<HashMap<Key, (Instant, Arc<Answer>)>>,
    reading: KeyedMutex<Key>,
}

impl<Key: Clone + Eq + Hash, Answer> Cache<Key, Answer> {
    pub fn new() -> Self {
        Cache { answers: Mutex::default(), reading: KeyedMutex::new() }
    }

    /// `read` gives the answer and the number of rows that it took. One runs at a time for each key.
    pub async fn get(
        &self,
        key: Key,
        read: impl Future<Output = Result<(Answer, u32), StoreError>>,
    ) -> Result<Arc<Answer>, StoreError> {
        let _turn = self.reading.lock(key.clone()).await;
        let answers = || self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        answers().retain(|_, (expires, _)| *expires > Instant::now());
        if let Some((_, answer)) = answers().get(&key) {
            return Ok(answer.clone());
        }
        let (answer, rows) = read.await?;
        let answer = Arc::new(answer);
        if rows >= FEW_ROWS {
            answers().insert(key, (Instant::now() + KEPT_PER_ROW * rows, answer.clone()));
        }
        Ok(answer)
    }
}
