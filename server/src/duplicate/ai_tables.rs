//! Having the AI play each set of deals, so that even a single table has something to compare with.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use paizhuo_protocol::Contest;
use tokio::sync::Semaphore;

use crate::{
    background,
    limits::WAITING_DEAL_SETS,
    store::{NewTable, Store, StoreError},
};

/// It plays one set at a time.
pub struct AiTables {
    store: Store,
    waiting: Mutex<Vec<Contest>>,
    turn: Semaphore,
}

impl AiTables {
    pub fn new(store: Store) -> Arc<AiTables> {
        Arc::new(AiTables { store, waiting: Mutex::default(), turn: Semaphore::new(1) })
    }

    /// Queues the deals of `contest`, unless the queue is full. Whoever finds the AI's result missing calls it again,
    /// so a restart loses nothing.
    pub fn request(self: &Arc<Self>, contest: &Contest) {
        let mut waiting = self.waiting();
        if waiting.contains(contest) || waiting.len() >= WAITING_DEAL_SETS {
            return;
        }
        waiting.push(contest.clone());
        let tables = self.clone();
        let contest = contest.clone();
        tokio::spawn(async move {
            match tables.play(&contest).await {
                // Another server came first, or the deals have been deleted.
                Ok(()) | Err(StoreError::Conflict | StoreError::Closed) => {}
                Err(error) => tracing::warn!(%error, "the AI can't play a set of deals"),
            }
            tables.waiting().retain(|other| *other != contest);
        });
    }

    fn waiting(&self) -> MutexGuard<'_, Vec<Contest>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn play(&self, contest: &Contest) -> Result<(), StoreError> {
        let _turn = self.turn.acquire().await;
        self.store.check_writable()?;
        if self.store.ai_table(contest).await?.is_some() {
            return Ok(());
        }
        let Some(set) = self.store.deal_set(contest).await? else { return Ok(()) };
        let Some(table) = background::run("ai-table", move || NewTable::played_by_ai(&set)).await else {
            return Ok(());
        };
        self.store.create_table(contest, table?).await
    }
}
