//! The one connection that writes. Writes that arrive together share a transaction, and so one sync of the disk.

mod group;
mod pacer;
mod wal;

use std::{
    pin::pin,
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

pub use self::group::{LogRow, flush_new_entries};
use self::{group::Write, pacer::CommitPacer};
use super::{
    StoreError,
    connector::{Connector, with_timeout},
    statement::Statement,
};
use crate::ids::RoomId;

/// Writers wait when this many are queued.
const QUEUE: usize = 1024;
/// The most writes in a transaction.
const GROUP: usize = 256;
/// `new_entries` is moved to the log when it has so many rows, or one so old. Loading a room reads them all.
const MAX_UNFLUSHED: usize = 10_000;
const FLUSH_AFTER: Duration = Duration::from_secs(10);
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
    /// Without a `connection`, it refuses writes until it has one that takes them.
    pub fn spawn(connector: Connector, connection: Result<AnyConnection, StoreError>) -> Writer {
        let (queue, jobs) = mpsc::channel(QUEUE);
        let failing = Arc::new(AtomicBool::new(connection.is_err()));
        let closing = CancellationToken::new();
        let failure = connection.as_ref().err().cloned();
        let task =
            WriterTask { connector: connector.clone(), connection: connection.ok(), jobs, failing: failing.clone() };
        tokio::spawn(task.run(failure, closing.clone()));
        Writer { connector: Arc::new(connector), queue, failing, closing }
    }

    pub async fn close(&self) {
        self.closing.cancel();
        self.queue.closed().await;
    }

    /// SQLite's write-ahead log keeps earlier versions of what has been erased, until this is done.
    pub async fn truncate_wal(&self) {
        if let Err(error) = wal::truncate(&self.connector, 20).await {
            tracing::warn!(%error, "can't empty the write-ahead log, so erased names stay in it until it is reused");
        }
    }

    /// Fails while the database can't be written.
    pub fn check(&self) -> Result<(), StoreError> {
        if self.failing.load(Ordering::Relaxed) { Err(StoreError::Failing) } else { Ok(()) }
    }

    /// Commits all of `statements` or none. After an error it may still be either.
    pub async fn write(&self, statements: Vec<Statement>) -> Result<(), StoreError> {
        self.submit(Write::new(statements)).await
    }

    /// The same, with an entry of a room's log that goes before them.
    pub async fn append(&self, room: &RoomId, row: LogRow, statements: Vec<Statement>) -> Result<(), StoreError> {
        self.submit(Write::entry(room, row, statements, !self.connector.shared)).await
    }

    async fn submit(&self, write: Write) -> Result<(), StoreError> {
        self.check()?;
        let (done, outcome) = oneshot::channel();
        self.queue.send((write, done)).await.map_err(|_| StoreError::Closed)?;
        outcome.await.map_err(|_| StoreError::Closed)?
    }
}

struct WriterTask {
    connector: Connector,
    connection: Option<AnyConnection>,
    jobs: mpsc::Receiver<Job>,
    failing: Arc<AtomicBool>,
}

impl WriterTask {
    async fn run(mut self, failure: Option<StoreError>, closing: CancellationToken) {
        closing.run_until_cancelled(self.write_all(failure)).await;
        if let Some(connection) = self.connection {
            let _ = connection.close().await;
        }
    }

    async fn write_all(&mut self, failure: Option<StoreError>) {
        if let Some(error) = failure {
            self.recover(&error, Vec::new()).await;
        }
        let mut jobs = Vec::new();
        let mut pacer = CommitPacer::new(Instant::now());
        // An earlier run may have left rows in `new_entries`.
        let mut unflushed = usize::from(!self.connector.shared);
        let mut flush_due = pin!(sleep(FLUSH_AFTER));
        loop {
            tokio::select! {
                biased;
                () = &mut flush_due, if unflushed > 0 => {
                    jobs.push((Write::new(group::flush_new_entries()), oneshot::channel().0));
                    unflushed = 0;
                }
                1.. = self.jobs.recv_many(&mut jobs, GROUP) => self.gather(&mut jobs, &mut pacer).await,
                else => return,
            }
            let before = unflushed;
            unflushed += jobs.iter().filter(|(write, _)| write.needs_flush()).count();
            if unflushed >= MAX_UNFLUSHED {
                flush_due.as_mut().reset(Instant::now());
            } else if before == 0 {
                flush_due.as_mut().reset(Instant::now() + FLUSH_AFTER);
            }
            if let Err(error) = self.commit_and_reply(&mut jobs).await {
                self.recover(&error, std::mem::take(&mut jobs)).await;
            }
        }
    }

    async fn gather(&mut self, jobs: &mut Vec<Job>, pacer: &mut CommitPacer) {
        if let Some(at) = pacer.next_commit(jobs.len(), Instant::now()) {
            sleep_until(at).await;
            let free = GROUP - jobs.len();
            jobs.extend(std::iter::from_fn(|| self.jobs.try_recv().ok()).take(free));
        }
        pacer.commit(jobs.iter().filter_map(|(write, _)| write.room()), Instant::now());
    }

    /// If the database itself fails, the jobs that have had no reply stay in `jobs`.
    async fn commit_and_reply(&mut self, jobs: &mut Vec<Job>) -> Result<(), StoreError> {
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
        let connection = self.connection.as_mut().ok_or(StoreError::Failing)?;
        match with_timeout(group::commit(connection, jobs.iter().map(|(write, _)| write))).await {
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

    /// Tries a write on a new connection, which has no half-finished transaction.
    /// It first empties the write-ahead log, which gives a full disk some space back.
    async fn probe(&mut self) -> Result<(), StoreError> {
        let connection = self.connection.insert(self.connector.connect().await?);
        if let Err(error) = wal::truncate(&self.connector, 1).await {
            tracing::debug!(%error, "can't empty the write-ahead log");
        }
        let trial = sqlx::query("UPDATE schema_version SET probes = probes + 1");
        with_timeout(trial.execute(connection)).await.map(drop)
    }

    fn set_failing(&self, failing: bool) {
        self.failing.store(failing, Ordering::Relaxed);
        gauge!("paizhuo_database_failing").set(u8::from(failing));
    }
}
