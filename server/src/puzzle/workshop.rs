//! Dealing puzzles off the async threads, one at a time and at a low priority.

use std::sync::Arc;

use paizhuo_protocol::{Code, Refusal};
use tokio::sync::{Mutex, OwnedMutexGuard, Semaphore};

use crate::background;

pub struct Workshop {
    bench: Arc<Mutex<()>>,
    queue: Semaphore,
}

/// The right to run one job.
pub struct Turn(Arc<OwnedMutexGuard<()>>);

fn busy() -> Refusal {
    Refusal::new(Code::RateLimited, "the server is busy dealing other puzzles; try again in a moment")
}

impl Workshop {
    /// Past `waiting` callers in its queue, it refuses at once.
    pub fn new(waiting: usize) -> Workshop {
        Workshop { bench: Arc::default(), queue: Semaphore::new(waiting) }
    }

    pub async fn turn(&self) -> Result<Turn, Refusal> {
        let _place = self.queue.try_acquire().map_err(|_| busy())?;
        Ok(Turn(Arc::new(self.bench.clone().lock_owned().await)))
    }
}

impl Turn {
    /// The job keeps the turn until it ends, even if its caller hangs up.
    pub async fn run<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Result<T, Refusal> {
        let turn = self.0.clone();
        let work = move || {
            let _turn = turn;
            job()
        };
        background::run("puzzles", work).await.ok_or_else(busy)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses_at_once_and_then_moves_on() {
        let workshop = Workshop::new(1);
        let working = workshop.turn().await.unwrap();
        let mut waiting = Box::pin(workshop.turn());
        assert!((&mut waiting).now_or_never().is_none());
        assert!(workshop.turn().await.is_err_and(|refusal| refusal.is(Code::RateLimited)));
        drop(working);
        assert_eq!(waiting.await.unwrap().run(|| 7).await, Ok(7));
    }
}
