//! Reviewing finished hands: one at a time, on a thread with a lower priority than the rooms.

mod queue;
mod remarks;

use std::{
    net::IpAddr,
    sync::{Mutex, MutexGuard, PoisonError, atomic::AtomicU32},
    time::Instant,
};

use paizhuo_protocol::{HandRecord, Refusal, Review};
use paizhuo_shengji::Decision;
use tokio::sync::Notify;

pub use self::queue::Subject;
use self::queue::{Job, Queue};
use crate::{background, store::Store};

#[derive(Default)]
pub struct Coach {
    queue: Mutex<Queue>,
    job_added: Notify,
}

impl Coach {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The review of `subject` as it stands, if it has been asked for lately.
    pub fn status(&self, subject: &Subject) -> Option<Result<Review, Refusal>> {
        self.queue().status(subject, Instant::now())
    }

    /// Fails while the queue is full.
    pub fn check_capacity(&self) -> Result<(), Refusal> {
        self.queue().check_capacity()
    }

    pub fn begin(&self, subject: Subject, record: HandRecord, address: IpAddr) -> Result<Review, Refusal> {
        record.check()?;
        let (Subject::Hand(_, seat) | Subject::File(_, seat)) = subject;
        let decisions = Decision::with_opening(&record.rules, &record.events, seat)?;
        let job = Job { subject, address, rules: record.rules, decisions, weighed: AtomicU32::new(0) };
        let review = self.queue().add(job, Instant::now())?;
        self.job_added.notify_one();
        Ok(review)
    }

    /// Works through the queue. It never returns.
    pub async fn work(&self, store: &Store) {
        loop {
            let Some(job) = self.queue().next(Instant::now()) else {
                self.job_added.notified().await;
                continue;
            };
            let subject = job.subject.clone();
            let review = background::run("coach", move || remarks::review(&job)).await;
            if let (Subject::Hand(id, seat), Some(review)) = (&subject, &review)
                && let Err(error) = store.save_review(id, *seat, review).await
            {
                tracing::debug!(%error, "a review is kept only in memory");
            }
            metrics::counter!("paizhuo_reviews_total").increment(1);
            self.queue().finish(review, Instant::now());
        }
    }
}
