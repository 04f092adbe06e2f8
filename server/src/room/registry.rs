//! The rooms in memory. One is loaded when someone enters, and leaves the list when its task ends.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use paizhuo_protocol::{Code, PlayerId, Refusal, Settings};
use tokio::sync::{mpsc, oneshot};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tracing::Instrument;

use super::{
    journal::Journal,
    link::{Arrival, INBOX, Input, Join, Link, OUTBOX},
    task::{Setup, Task},
};
use crate::{
    ids::RoomId,
    store::{Store, unavailable},
};

type Inboxes = HashMap<RoomId, mpsc::Sender<Input>>;

pub struct Rooms {
    inboxes: Arc<Mutex<Inboxes>>,
    store: Store,
    setup: Setup,
    tasks: TaskTracker,
    stopping: CancellationToken,
}

/// A room's place in the list. Dropping it frees the place, even after a panic.
struct Listing(Arc<Mutex<Inboxes>>, RoomId);

impl Drop for Listing {
    fn drop(&mut self) {
        lock(&self.0).remove(&self.1);
    }
}

fn lock(inboxes: &Mutex<Inboxes>) -> MutexGuard<'_, Inboxes> {
    inboxes.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Rooms {
    pub fn new(store: Store, setup: Setup, tasks: TaskTracker, stopping: CancellationToken) -> Rooms {
        Rooms { inboxes: Arc::default(), store, setup, tasks, stopping }
    }

    pub async fn create(&self, settings: Settings, host: Option<PlayerId>) -> Result<RoomId, Refusal> {
        let journal = Journal { store: self.store.clone(), room: RoomId::random() };
        journal.create(settings, host).await?;
        Ok(journal.room)
    }

    /// The room that `typed` names. This doesn't load it.
    pub async fn find(&self, typed: &str) -> Result<RoomId, Refusal> {
        let unknown = || Refusal::new(Code::NotFound, "there is no such room; check the link, or create a new room");
        let id = RoomId::parse(typed).ok_or_else(unknown)?;
        let loaded = lock(&self.inboxes).contains_key(&id);
        if loaded || self.store.has_room(&id).await? { Ok(id) } else { Err(unknown()) }
    }

    pub async fn join(&self, id: &RoomId, arrival: Arrival) -> Result<Link, Refusal> {
        // The first try may meet a room that is just unloading.
        for _ in 0..2 {
            let inbox = self.inbox(id);
            let ((sender, outbox), (reply, answer)) = (mpsc::channel(OUTBOX), oneshot::channel());
            let join = Join { arrival: arrival.clone(), outbox: sender, reply };
            let _ = inbox.send(Input::Join(Box::new(join))).await;
            if let Ok(answer) = answer.await {
                return answer.map(|socket| Link { socket, inbox, outbox });
            }
        }
        Err(unavailable())
    }

    fn inbox(&self, id: &RoomId) -> mpsc::Sender<Input> {
        let mut inboxes = lock(&self.inboxes);
        if let Some(inbox) = inboxes.get(id) {
            return inbox.clone();
        }
        let (sender, mut inbox) = mpsc::channel(INBOX);
        inboxes.insert(id.clone(), sender.clone());
        drop(inboxes);
        let listing = Listing(self.inboxes.clone(), id.clone());
        let journal = Journal { store: self.store.clone(), room: id.clone() };
        let loading = Task::load(journal, self.setup.clone(), sender.clone());
        let stopping = self.stopping.clone();
        let life = async move {
            // It is dropped before the inbox, so whoever finds that closed also finds the place free.
            let _listing = listing;
            match loading.await {
                Ok(task) => task.run(&mut inbox, stopping).await,
                Err(error) => tracing::error!(%error, "can't load the room"),
            }
        };
        self.tasks.spawn(life.instrument(tracing::error_span!("room", ?id)));
        sender
    }
}
