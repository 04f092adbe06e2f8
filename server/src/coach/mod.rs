//! Reviewing finished hands: one at a time, on a thread with a lower priority than the rooms.

mod queue;

use std::{
    net::IpAddr,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU32, Ordering},
    },
    time::Instant,
};

use paizhuo_protocol::{Code, HandRecord, Refusal, Remark, Review};
use paizhuo_shengji::Decision;
use paizhuo_shengji_ai::advise;
use tokio::sync::Notify;

pub use self::queue::Subject;
use self::queue::{Job, Queue};
use crate::{background, store::Store};

const MAX_REMARKS: usize = 3;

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
        let bad = |why: String| Refusal::new(Code::BadRecord, why);
        if record.format > HandRecord::FORMAT {
            return Err(bad(format!(
                "this record's format is newer than {}, which this server reads",
                HandRecord::FORMAT
            )));
        }
        let (Subject::Hand(_, seat) | Subject::File(_, seat)) = subject;
        let decisions = Decision::all(&record.rules, &record.events, seat).map_err(|why| bad(why.to_string()))?;
        if !record.rules.is_small_table() {
            let message = "the coach reviews only four seats in fixed teams, with one or two decks and without `twos`";
            return Err(Refusal::new(Code::NoCoach, message));
        }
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
            let review = background::run("coach", move || review(&job)).await;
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

fn review(job: &Job) -> Review {
    let remark = |decision: &Decision| {
        let advice = advise(&job.rules, decision);
        job.weighed.fetch_add(1, Ordering::Relaxed);
        advice.map(|advice| Remark {
            event: decision.event as u32,
            chosen: decision.cards.clone(),
            better: advice.cards,
            points: advice.points.round() as u32,
        })
    };
    let mut remarks: Vec<Remark> = job.decisions.iter().filter_map(remark).collect();
    remarks.sort_by_key(|remark| std::cmp::Reverse(remark.points));
    remarks.truncate(MAX_REMARKS);
    remarks.sort_by_key(|remark| remark.event);
    let decisions = job.decisions.len() as u32;
    Review { ahead: 0, weighed: decisions, decisions, remarks: Some(remarks) }
}
