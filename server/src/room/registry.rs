//! The rooms in memory. One is loaded when someone enters or it is woken, and leaves the list when its task ends.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use paizhuo_protocol::{Code, Player, PlayerId, Refusal, Settings};
use tokio::sync::{mpsc, oneshot};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tracing::Instrument;

use super::{
    inbox::{Client, INBOX_SIZE, Input, Join, RoomHandle, no_such_room},
    lockstep::LockstepLimit,
    log::RoomLog,
    logic::{Shuffler, StoredTryout},
    services::RoomServices,
    task::Task,
};
use crate::{
    ids::RoomId,
    limits::{KeyedMutex, StorageQuota, WAITING_DUPLICATE_MOVES},
    store::{Removal, Store, StoreError, unavailable},
};

/// Longer than any pause at a table of four AIs. If its log doesn't grow in this time, no server is playing it.
const STALLED_AFTER: Duration = Duration::from_secs(15);

type Inboxes = HashMap<RoomId, mpsc::Sender<Input>>;

#[derive(Clone)]
pub struct Rooms {
    inboxes: Arc<Mutex<Inboxes>>,
    waking: Arc<KeyedMutex<RoomId>>,
    store: Store,
    services: Arc<RoomServices>,
    tasks: TaskTracker,
    stopping: CancellationToken,
}

/// Dropping it takes the room off the list, even after a panic.
struct Registration(Arc<Mutex<Inboxes>>, Arc<RoomServices>, RoomId);

impl Drop for Registration {
    fn drop(&mut self) {
        let Registration(inboxes, services, id) = self;
        let mut inboxes = lock(inboxes);
        inboxes.remove(id);
        services.count_rooms(inboxes.len());
    }
}

fn lock(inboxes: &Mutex<Inboxes>) -> MutexGuard<'_, Inboxes> {
    inboxes.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Rooms {
    pub fn new(store: Store, services: RoomServices, tasks: TaskTracker, stopping: CancellationToken) -> Rooms {
        let waking = Arc::new(KeyedMutex::new());
        Rooms { inboxes: Arc::default(), waking, store, services: Arc::new(services), tasks, stopping }
    }

    pub fn lockstep(&self) -> &LockstepLimit {
        &self.services.lockstep
    }

    pub fn shuffler(&self) -> &Shuffler {
        &self.services.shuffler
    }

    /// Refuses while the AI of duplicate rooms is far behind. Each room has at most one question in its queue.
    pub fn check_duplicate_capacity(&self) -> Result<(), Refusal> {
        if self.services.duplicate_ai.queued() < WAITING_DUPLICATE_MOVES {
            return Ok(());
        }
        metrics::counter!("paizhuo_limited_total", "limit" => "daily deals").increment(1);
        Err(Refusal::new(
            Code::ServerFull,
            "the AI has too many daily deals and tournaments in play; try again in a few minutes",
        ))
    }

    pub async fn create(&self, settings: Settings, host: Option<PlayerId>) -> Result<RoomId, Refusal> {
        let id = RoomId::random();
        RoomLog::new(self.store.clone(), id.clone()).create(settings, host).await?;
        tracing::info!(room = ?id, "created a room");
        Ok(id)
    }

    /// A tryout's first row is far larger than another room's, so it is charged to `quota`.
    pub async fn create_tryout(
        &self,
        settings: Settings,
        host: Player,
        tryout: StoredTryout,
        quota: &StorageQuota,
    ) -> Result<RoomId, Refusal> {
        let mut log = RoomLog::new(self.store.clone(), RoomId::random());
        log.charge_to(quota);
        log.create_tryout(settings, host, tryout).await?;
        tracing::info!(room = ?log.room, "created a tryout");
        Ok(log.room)
    }

    /// The room that `typed` names. This doesn't load it.
    pub async fn find(&self, typed: &str) -> Result<RoomId, Refusal> {
        let id = RoomId::parse(typed).ok_or_else(no_such_room)?;
        if self.store.has_room(&id).await? { Ok(id) } else { Err(no_such_room()) }
    }

    pub async fn join(&self, id: &RoomId, client: Client) -> Result<RoomHandle, Refusal> {
        // A try may meet a room that is just unloading, or that finds that another server has taken it.
        for _ in 0..3 {
            let inbox = self.inbox(id, &client.quota)?;
            let (close, closed) = oneshot::channel();
            let (reply, outcome) = oneshot::channel();
            let join = Join { client: client.clone(), close, reply };
            let _ = inbox.send(Input::Join(Box::new(join))).await;
            if let Ok(outcome) = outcome.await {
                return outcome.map(|socket| RoomHandle { socket, inbox, closed });
            }
        }
        Err(unavailable())
    }

    /// Loads a room that plays on with nobody connected, unless another server is playing it. If that fails, a later
    /// call tries again.
    pub fn wake(&self, id: RoomId, quota: StorageQuota) {
        let rooms = self.clone();
        tokio::spawn(async move {
            let _turn = rooms.waking.lock_unless_crowded(1, id.clone()).await?;
            if rooms.store.is_shared() {
                let seq = rooms.store.latest_seq(&id).await.ok()?;
                tokio::time::sleep(STALLED_AFTER).await;
                if rooms.store.latest_seq(&id).await.ok()? != seq {
                    return None;
                }
            }
            rooms.inbox(&id, &quota).ok()
        });
    }

    /// Tells each room in memory that `removal` may concern.
    pub fn notify_removal(&self, removal: &Removal) {
        let room = if let Removal::Room(id) | Removal::Orders(id) = removal { Some(id) } else { None };
        self.send_to(room, || Input::Removed(Box::new(removal.clone())));
    }

    /// Has `room`, or else every room in memory, check that it is still this server's.
    pub fn check_ownership(&self, room: Option<&RoomId>) {
        self.send_to(room, || Input::CheckOwnership);
    }

    fn send_to(&self, room: Option<&RoomId>, input: impl Fn() -> Input) {
        let concerned: Vec<_> = match room {
            Some(id) => lock(&self.inboxes).get(id).into_iter().cloned().collect(),
            None => lock(&self.inboxes).values().cloned().collect(),
        };
        for inbox in concerned {
            let input = input();
            tokio::spawn(async move { inbox.send(input).await.is_ok() });
        }
    }

    fn inbox(&self, id: &RoomId, quota: &StorageQuota) -> Result<mpsc::Sender<Input>, Refusal> {
        let mut inboxes = lock(&self.inboxes);
        if let Some(inbox) = inboxes.get(id) {
            return Ok(inbox.clone());
        }
        if inboxes.len() >= self.services.max_rooms {
            metrics::counter!("paizhuo_limited_total", "limit" => "rooms").increment(1);
            return Err(Refusal::new(
                Code::ServerFull,
                "the server has as many rooms open as it takes; try again later",
            ));
        }
        let (sender, mut inbox) = mpsc::channel(INBOX_SIZE);
        inboxes.insert(id.clone(), sender.clone());
        self.services.count_rooms(inboxes.len());
        drop(inboxes);
        let registration = Registration(self.inboxes.clone(), self.services.clone(), id.clone());
        let mut log = RoomLog::new(self.store.clone(), id.clone());
        log.charge_to(quota);
        // Boxed, so that the memory for loading is freed once the room is loaded.
        let loading = Box::pin(Task::load(log, self.services.clone(), sender.clone()));
        let stopping = self.stopping.clone();
        let room_task = async move {
            // It is dropped before the inbox, so whoever finds that closed also finds the room unlisted.
            let _registration = registration;
            let Some(loaded) = stopping.run_until_cancelled(loading).await else { return };
            match loaded {
                Ok(Some(mut task)) => task.run(&mut inbox, stopping).await,
                Ok(None) => refuse_joins(&mut inbox, &no_such_room()),
                Err(error) => refuse_joins(&mut inbox, &cannot_load(error)),
            }
        };
        self.tasks.spawn(room_task.instrument(tracing::error_span!("room", ?id)));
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

fn refuse_joins(inbox: &mut mpsc::Receiver<Input>, refusal: &Refusal) {
    while let Ok(input) = inbox.try_recv() {
        if let Input::Join(join) = input {
            let _ = join.reply.send(Err(refusal.clone()));
        }
    }
}
