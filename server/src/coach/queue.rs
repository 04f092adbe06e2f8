//! The reviews that are waiting, being made, or lately finished.

use std::{
    collections::VecDeque,
    net::IpAddr,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    time::{Duration, Instant},
};

use paizhuo_protocol::{Code, Refusal, Review};
use paizhuo_shengji::{Ask, Decision, Rules, Seat};

use crate::limits::WAITING_REVIEWS;

/// A review that nobody has asked about for this long is not begun, and one that failed is not tried again sooner.
const EXPIRY: Duration = Duration::from_secs(60);
/// So many finished reviews stay in memory. Those of stored hands are in the database too.
const MAX_FINISHED: usize = 1000;

#[derive(Clone, PartialEq, Eq)]
pub enum Subject {
    /// A stored hand, by its id.
    Hand(String, Seat),
    /// A record that was sent, by its hash.
    File(Vec<u8>, Seat),
}

pub struct Job {
    pub subject: Subject,
    /// Who asked for it first.
    pub address: IpAddr,
    pub rules: Rules,
    pub decisions: Vec<Decision>,
    /// How many of the buries and plays have been reviewed.
    pub weighed: AtomicU32,
}

pub fn is_bury_or_play(decision: &Decision) -> bool {
    matches!(decision.prompt.ask, Ask::Bury | Ask::Play)
}

impl Job {
    /// Its review without remarks, while so many jobs are `ahead` of it.
    pub fn progress(&self, ahead: usize) -> Review {
        Review {
            ahead: ahead as u32,
            weighed: self.weighed.load(Ordering::Relaxed),
            decisions: self.decisions.iter().filter(|decision| is_bury_or_play(decision)).count() as u32,
            remarks: None,
            opening_remarks: None,
        }
    }
}

#[derive(Default)]
pub struct Queue {
    /// Each job has the time at which it was last asked about. The first is the one in progress.
    jobs: VecDeque<(Arc<Job>, Instant)>,
    /// Each has its review, or the time at which it failed.
    finished: VecDeque<(Subject, Result<Review, Instant>)>,
}

impl Queue {
    /// The review of `subject` as it stands, if it has been asked for.
    pub fn status(&mut self, subject: &Subject, now: Instant) -> Option<Result<Review, Refusal>> {
        self.finished.retain(|(_, outcome)| outcome.as_ref().err().is_none_or(|&failed_at| now - failed_at < EXPIRY));
        if let Some((_, outcome)) = self.finished.iter().find(|(known, _)| known == subject) {
            let failed =
                |_| Refusal::new(Code::Unavailable, "the coach failed on this hand; the server's log may say why");
            return Some(outcome.clone().map_err(failed));
        }
        let (ahead, (job, asked_at)) =
            self.jobs.iter_mut().enumerate().find(|(_, (job, _))| job.subject == *subject)?;
        *asked_at = now;
        Some(Ok(job.progress(ahead)))
    }

    /// Queues `job` unless its subject is here already, and gives its review as it stands.
    pub fn add(&mut self, job: Job, now: Instant) -> Result<Review, Refusal> {
        if let Some(review) = self.status(&job.subject, now) {
            return review;
        }
        self.check_capacity()?;
        let ahead = self.place_for(job.address);
        let review = job.progress(ahead);
        self.jobs.insert(ahead, (Arc::new(job), now));
        Ok(review)
    }

    pub fn check_capacity(&self) -> Result<(), Refusal> {
        if self.jobs.len() >= WAITING_REVIEWS {
            metrics::counter!("paizhuo_limited_total", "limit" => "waiting reviews").increment(1);
            return Err(Refusal::new(Code::RateLimited, "the coach is busy with other hands; try again in a minute"));
        }
        Ok(())
    }

    /// Where a new job goes in the queue. Addresses take turns, so every first job comes before any second one.
    fn place_for(&self, address: IpAddr) -> usize {
        let jobs_of = |address, before| self.jobs.range(..before).filter(|(job, _)| job.address == address).count();
        let end = self.jobs.len();
        (0..end).find(|&place| jobs_of(self.jobs[place].0.address, place) > jobs_of(address, end)).unwrap_or(end)
    }

    /// The job to do now, which [`Queue::finish`] must follow.
    pub fn next(&mut self, now: Instant) -> Option<Arc<Job>> {
        self.jobs.retain(|(_, asked_at)| now - *asked_at < EXPIRY);
        self.jobs.front().map(|(job, _)| job.clone())
    }

    pub fn finish(&mut self, review: Option<Review>, now: Instant) {
        if let Some((job, _)) = self.jobs.pop_front() {
            self.finished.truncate(MAX_FINISHED - 1);
            self.finished.push_front((job.subject.clone(), review.ok_or(now)));
        }
    }
}

#[cfg(test)]
mod tests {
    use paizhuo_shengji::Game;

    use super::*;

    fn job(number: usize) -> Job {
        let subject = Subject::Hand(number.to_string(), Seat::FIRST);
        Job {
            subject,
            address: [192, 0, 2, 1].into(),
            rules: Rules::of(Game::Classic),
            decisions: Vec::new(),
            weighed: AtomicU32::new(0),
        }
    }

    #[test]
    fn a_full_queue_refuses_and_what_nobody_waits_for_is_dropped() {
        let mut queue = Queue::default();
        let began = Instant::now();
        for number in 0..WAITING_REVIEWS {
            assert_eq!(queue.add(job(number), began).unwrap().ahead as usize, number);
        }
        assert!(queue.add(job(WAITING_REVIEWS), began).is_err_and(|refusal| refusal.is(Code::RateLimited)));
        assert_eq!(queue.add(job(5), began + EXPIRY / 2).unwrap().ahead, 5, "asking again takes no second place");

        assert!(queue.next(began + EXPIRY).is_some_and(|next| next.subject == job(5).subject));
        let review = Review { remarks: Some(Vec::new()), ..job(5).progress(0) };
        queue.finish(Some(review.clone()), began + EXPIRY);
        assert_eq!(queue.status(&job(5).subject, began + EXPIRY), Some(Ok(review)));
        assert!(queue.next(began + EXPIRY).is_none());
    }

    #[test]
    fn addresses_take_turns() {
        let mut queue = Queue::default();
        let ask = |(number, address)| {
            queue.add(Job { address: [192, 0, 2, address].into(), ..job(number) }, Instant::now()).unwrap().ahead
        };
        assert_eq!((0..).zip([1, 1, 1, 2, 2, 3]).map(ask).collect::<Vec<_>>(), [0, 1, 2, 1, 3, 2]);
    }

    #[test]
    fn a_review_that_failed_is_refused_for_a_while() {
        let mut queue = Queue::default();
        let now = Instant::now();
        queue.add(job(0), now).unwrap();
        queue.finish(None, now);
        assert!(queue.add(job(0), now).is_err_and(|refusal| refusal.is(Code::Unavailable)));
        assert!(queue.add(job(0), now + EXPIRY).is_ok());
    }
}
