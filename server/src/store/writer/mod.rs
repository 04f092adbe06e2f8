//! The one connection that writes. Writes that arrive together share a transaction, and so one sync of the disk.

mod checkpoints;
mod group;
mod rhythm;

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use metrics::{gauge, histogram};
use sqlx::{AnyConnection, Connection};
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep, sleep_until},
};
use tokio_util::sync::CancellationToken;

use self::{checkpoints::Checkpoints, group::Write, rhythm::Rhythm};
use super::{
    LogRow, StoreError,
    connector::{Connector, patiently},
    statement::Statement,
};
use crate::ids::RoomId;

/// Writers wait when this many are queued.
const QUEUE: usize = 1024;
/// The most writes in a transaction.
const GROUP: usize = 256;
/// How often a failing database is tried.
const PROBE_EVERY: Duration = Duration::from_millis(500);

type Job = (Write, oneshot::Sender<Result<(), StoreError>>);

#[derive(Clone)]
pub struct Writer {
    connector: Arc<Connector>,
    queue: mpsc::Sender<Job>,
    failing: Arc<AtomicBool>,
    closing: CancellationToken,
}

impl Writer {
    pub fn spawn(connector: Connector, connection: AnyConnection) -> Writer {
        let ((queue, jobs), failing) = (mpsc::channel(QUEUE), Arc::<AtomicBool>::default());
        let checkpoints = (!connector.shared).then(|| Checkpoints::spawn(connector.clone()));
        let closing = CancellationToken::new();
        tokio::spawn(
            Scribe { connector: connector.clone(), connection, jobs, checkpoints, failing: failing.clone() }
                .run(closing.clone()),
        );
        Writer { connector: Arc::new(connector), queue, failing, closing }
    }

    pub async fn close(&self) {
        self.closing.cancel();
        self.queue.closed().await;
    }

    /// SQLite's write-ahead log keeps earlier versions of what has been erased, until this is done.
    pub async fn empty_log(&self) {
        if !self.connector.shared
            && let Err(error) = checkpoints::empty_log(&self.connector).await
        {
            tracing::warn!(%error, "can't empty the write-ahead log, so erased names stay in it until it is reused");
        }
    }

    /// Fails while the database can't be written.
    pub fn check(&self) -> Result<(), StoreError> {
        if self.failing.load(Ordering::Relaxed) { Err(StoreError::Failing) } else { Ok(()) }
    }

    /// Commits all of `statements` or none. After an error it may still be either.
    pub async fn write(&self, statements: Vec<Statement>) -> Result<(), StoreError> {
        self.submit(Write::new(None, statements)).await
    }

    /// The same, with an entry of a room's log that goes before them.
    pub async fn append(&self, room: &RoomId, row: LogRow, statements: Vec<Statement>) -> Result<(), StoreError> {
        self.submit(Write::new(Some((room.clone(), row)), statements)).await
    }

    async fn submit(&self, write: Write) -> Result<(), StoreError> {
        self.check()?;
        let (done, outcome) = oneshot::channel();
        self.queue.send((write, done)).await.map_err(|_| StoreError::Closed)?;
        outcome.await.map_err(|_| StoreError::Closed)?
    }
}

struct Scribe {
    connector: Connector,
    connection: AnyConnection,
    jobs: mpsc::Receiver<Job>,
    checkpoints: Option<Checkpoints>,
    failing: Arc<AtomicBool>,
}

impl Scribe {
    async fn run(mut self, closing: CancellationToken) {
        closing.run_until_cancelled(self.write_all()).await;
        let _ = self.connection.close().await;
    }

    async fn write_all(&mut self) {
        let (mut jobs, mut rhythm) = (Vec::new(), Rhythm::new(Instant::now()));
        while self.jobs.recv_many(&mut jobs, GROUP).await > 0 {
            if let Some(at) = rhythm.next_commit(jobs.len(), Instant::now()) {
                sleep_until(at).await;
                let room = GROUP - jobs.len();
                jobs.extend(std::iter::from_fn(|| self.jobs.try_recv().ok()).take(room));
            }
            rhythm.commit(jobs.iter().filter_map(|(write, _)| write.room()), Instant::now());
            self.checkpoints.iter_mut().for_each(|checkpoints| checkpoints.count(jobs.len()));
            if let Err(error) = self.settle(&mut jobs).await {
                self.recover(&error, std::mem::take(&mut jobs)).await;
            }
        }
    }

    /// Answers `jobs`. If the database itself fails, those that have no answer are left there.
    async fn settle(&mut self, jobs: &mut Vec<Job>) -> Result<(), StoreError> {
        let began = Instant::now();
        if self.commit(jobs).await?.is_ok() {
            jobs.drain(..).for_each(|(_, done)| drop(done.send(Ok(()))));
        }
        // One write was at fault, which must not fail the others.
        while !jobs.is_empty() {
            let outcome = self.commit(&jobs[..1]).await?;
            drop(jobs.remove(0).1.send(outcome));
        }
        histogram!("paizhuo_commit_seconds").record(began.elapsed());
        Ok(())
    }

    /// The outer error is the database's, and the inner one is the fault of these writes.
    async fn commit(&mut self, jobs: &[Job]) -> Result<Result<(), StoreError>, StoreError> {
        match patiently(group::commit(&mut self.connection, jobs.iter().map(|(write, _)| write))).await {
            outcome @ (Ok(()) | Err(StoreError::Conflict)) => Ok(outcome),
            Err(error) if self.probe().await.is_ok() => Ok(Err(error)),
            Err(error) => Err(error),
        }
    }

    /// Refuses every write at once until the database takes one again, so that nobody waits on it.
    async fn recover(&mut self, error: &StoreError, unanswered: Vec<Job>) {
        tracing::error!(%error, "the database can't be written, so play is paused");
        self.set_failing(true);
        unanswered.into_iter().for_each(|(_, done)| drop(done.send(Err(StoreError::Failing))));
        loop {
            while let Ok((_, done)) = self.jobs.try_recv() {
                drop(done.send(Err(StoreError::Failing)));
            }
            sleep(PROBE_EVERY).await;
            if self.probe().await.is_ok() {
                break;
            }
        }
        self.set_failing(false);
        tracing::info!("the database can be written again");
    }

    /// A new connection has no half-finished transaction.
    async fn probe(&mut self) -> Result<(), StoreError> {
        self.connection = self.connector.connect().await?;
        let trial = sqlx::query("UPDATE schema_version SET probes = probes + 1");
        patiently(trial.execute(&mut self.connection)).await.map(drop)
    }

    fn set_failing(&self, failing: bool) {
        self.failing.store(failing, Ordering::Relaxed);
        gauge!("paizhuo_database_failing").set(u8::from(failing));
    }
}
