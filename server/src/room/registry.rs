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
    link::{Arrival, INBOX, Input, Join, Link},
    lockstep::Budget,
    setup::Setup,
    task::Task,
};
use crate::{
    ids::RoomId,
    limits::Share,
    store::{Removal, Store, StoreError, unavailable},
};

type Inboxes = HashMap<RoomId, mpsc::Sender<Input>>;

pub struct Rooms {
    inboxes: Arc<Mutex<Inboxes>>,
    store: Store,
    setup: Arc<Setup>,
    tasks: TaskTracker,
    stopping: CancellationToken,
}

/// A room's place in the list. Dropping it frees the place, even after a panic.
struct Listing(Arc<Mutex<Inboxes>>, Arc<Setup>, RoomId);

impl Drop for Listing {
    fn drop(&mut self) {
        let Listing(inboxes, setup, id) = self;
        let mut inboxes = lock(inboxes);
        inboxes.remove(id);
        setup.count_rooms(inboxes.len());
    }
}

fn lock(inboxes: &Mutex<Inboxes>) -> MutexGuard<'_, Inboxes> {
    inboxes.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn no_such_room() -> Refusal {
    Refusal::new(Code::NotFound, "there is no such room; check the link, or create a new room")
}

impl Rooms {
    pub fn new(store: Store, setup: Setup, tasks: TaskTracker, stopping: CancellationToken) -> Rooms {
        Rooms { inboxes: Arc::default(), store, setup: Arc::new(setup), tasks, stopping }
    }

    pub fn lockstep(&self) -> &Budget {
        &self.setup.lockstep
    }

    pub async fn create(&self, settings: Settings, host: Option<PlayerId>) -> Result<RoomId, Refusal> {
        let id = RoomId::random();
        Journal::new(self.store.clone(), id.clone()).create(settings, host).await?;
        tracing::info!(room = ?id, "created a room");
        Ok(id)
    }

    /// The room that `typed` names. This doesn't load it.
    pub async fn find(&self, typed: &str) -> Result<RoomId, Refusal> {
        let id = RoomId::parse(typed).ok_or_else(no_such_room)?;
        if self.store.has_room(&id).await? { Ok(id) } else { Err(no_such_room()) }
    }

    pub async fn join(&self, id: &RoomId, arrival: Arrival) -> Result<Link, Refusal> {
        // A try may meet a room that is just unloading, or that finds that another server has taken it.
        for _ in 0..3 {
            let inbox = self.inbox(id, &arrival.share)?;
            let (dismiss, dismissal) = oneshot::channel();
            let (reply, answer) = oneshot::channel();
            let join = Join { arrival: arrival.clone(), dismissal: dismiss, reply };
            let _ = inbox.send(Input::Join(Box::new(join))).await;
            if let Ok(answer) = answer.await {
                return answer.map(|socket| Link { socket, inbox, dismissal });
            }
        }
        Err(unavailable())
    }

    /// Tells the rooms in memory that a removal may concern.
    pub fn enforce(&self, removal: &Removal) {
        let room = if let Removal::Room(id) = removal { Some(id) } else { None };
        self.tell(room, || Input::Removed(Box::new(removal.clone())));
    }

    /// Has `room`, or else every room in memory, check that it is still this server's.
    pub fn doubt(&self, room: Option<&RoomId>) {
        self.tell(room, || Input::Doubt);
    }

    fn tell(&self, room: Option<&RoomId>, news: impl Fn() -> Input) {
        let concerned: Vec<_> = match room {
            Some(id) => lock(&self.inboxes).get(id).into_iter().cloned().collect(),
            None => lock(&self.inboxes).values().cloned().collect(),
        };
        for inbox in concerned {
            let news = news();
            tokio::spawn(async move { inbox.send(news).await.is_ok() });
        }
    }

    fn inbox(&self, id: &RoomId, share: &Share) -> Result<mpsc::Sender<Input>, Refusal> {
        let mut inboxes = lock(&self.inboxes);
        if let Some(inbox) = inboxes.get(id) {
            return Ok(inbox.clone());
        }
        if inboxes.len() >= self.setup.max_rooms {
            metrics::counter!("paizhuo_limited_total", "limit" => "rooms").increment(1);
            return Err(Refusal::new(
                Code::ServerFull,
                "the server has as many rooms open as it takes; try again later",
            ));
        }
        let (sender, mut inbox) = mpsc::channel(INBOX);
        inboxes.insert(id.clone(), sender.clone());
        self.setup.count_rooms(inboxes.len());
        drop(inboxes);
        let listing = Listing(self.inboxes.clone(), self.setup.clone(), id.clone());
        let mut journal = Journal::new(self.store.clone(), id.clone());
        journal.charge_to(share);
        // Boxed, so that a room doesn't keep the memory for its loading all its life.
        let loading = Box::pin(Task::load(journal, self.setup.clone(), sender.clone()));
        let stopping = self.stopping.clone();
        let life = async move {
            // It is dropped before the inbox, so whoever finds that closed also finds the place free.
            let _listing = listing;
            let Some(loaded) = stopping.run_until_cancelled(loading).await else { return };
            match loaded {
                Ok(Some(mut task)) => task.run(&mut inbox, stopping).await,
                Ok(None) => turn_away(&mut inbox, &no_such_room()),
                Err(error) => turn_away(&mut inbox, &cannot_load(error)),
            }
        };
        self.tasks.spawn(life.instrument(tracing::error_span!("room", ?id)));
        Ok(sender)
    }
}

/// A log that can't be read won't mend by itself, so its players are told not to keep trying.
fn cannot_load(error: StoreError) -> Refusal {
    match error {
        StoreError::Unreadable(why) => {
            tracing::error!(why, "can't load the room");
            Refusal::new(Code::RoomBroken, "the server can't read this room's saved game; its log says why")
        }
        StoreError::Conflict => Refusal::new(Code::Unavailable, "other servers are keeping this room; connect again"),
        error => error.into(),
    }
}

fn turn_away(inbox: &mut mpsc::Receiver<Input>, refusal: &Refusal) {
    while let Ok(input) = inbox.try_recv() {
        if let Input::Join(join) = input {
            let _ = join.reply.send(Err(refusal.clone()));
        }
    }
}
