//! The task that owns a room.

mod requests;

use std::time::Duration;

use paizhuo_protocol::{Code, Player, Refusal, ServerMessage};
use paizhuo_shengji::Seat;
use tokio::{
    sync::mpsc,
    time::{Instant, sleep_until},
};
use tokio_util::sync::CancellationToken;

use self::requests::Asker;
use super::{
    allowance::Allowances,
    audience::Audience,
    journal::Journal,
    link::{Arrival, Input, Join, SocketId},
    logic::{Chore, Entry, Room, Shuffler},
    thinker::Thinker,
};
use crate::store::StoreError;

/// An empty room stays in memory for this long, since phones come and go.
const UNLOAD_AFTER: Duration = Duration::from_secs(120);
/// How often a paused room tries the database.
const RETRY_EVERY: Duration = Duration::from_secs(1);

/// What every room of a server is given.
#[derive(Clone)]
pub struct Setup {
    pub thinker: Thinker,
    pub shuffler: Shuffler,
    pub rate_limits: bool,
}

enum Alarm {
    Chore(Chore),
    Retry,
    Unload,
}

pub struct Task {
    room: Room,
    journal: Journal,
    audience: Audience,
    allowances: Allowances,
    thinker: Thinker,
    own_inbox: mpsc::Sender<Input>,
    askers: Vec<Asker>,
    retry_at: Instant,
}

impl Task {
    pub async fn load(journal: Journal, setup: Setup, own_inbox: mpsc::Sender<Input>) -> Result<Task, StoreError> {
        let ((state, idle), now) = (journal.load().await?, Instant::now());
        Ok(Task {
            room: Room::new(state, idle, setup.shuffler, now),
            journal,
            audience: Audience::default(),
            allowances: Allowances::new(setup.rate_limits),
            thinker: setup.thinker,
            own_inbox,
            askers: Vec::new(),
            retry_at: now,
        })
    }

    /// Runs until the room has stood empty or the server stops. Its sockets are then told to reconnect.
    pub async fn run(mut self, inbox: &mut mpsc::Receiver<Input>, stopping: CancellationToken) {
        let mut stopped = std::pin::pin!(stopping.cancelled());
        loop {
            let alarm = self.alarm();
            tokio::select! {
                () = &mut stopped => return,
                Some(input) = inbox.recv() => self.handle(input).await,
                alarm = ring(alarm) => match alarm {
                    Alarm::Chore(chore) => self.work(chore).await,
                    Alarm::Retry => self.retry().await,
                    Alarm::Unload => return,
                },
            }
            self.note_departures();
        }
    }

    fn alarm(&self) -> Option<(Instant, Alarm)> {
        match self.room.empty_since() {
            Some(since) => Some((since + UNLOAD_AFTER, Alarm::Unload)),
            None if self.room.is_paused() => Some((self.retry_at, Alarm::Retry)),
            None => self.room.agenda().map(|(at, chore)| (at, Alarm::Chore(chore))),
        }
    }

    async fn handle(&mut self, input: Input) {
        match input {
            Input::Join(join) => self.join(*join).await,
            Input::Leave(socket) => self.audience.let_go(socket),
            Input::Request(socket, request) => self.request(socket, *request).await,
            Input::Thought { seat, turn, ask, cards } => {
                self.room.answered(seat, turn, ask, &cards, Instant::now());
                self.give_hints(seat, turn, &cards);
            }
        }
    }

    async fn join(&mut self, Join { arrival, outbox, reply }: Join) {
        let Arrival { visitor, token, since } = arrival;
        if let Err(refusal) = self.room.arrive(&visitor, Instant::now()) {
            return drop(reply.send(Err(refusal)));
        }
        if !self.keep_up().await {
            self.announce_room();
        }
        let (state, now) = (self.room.state(), Instant::now());
        let resumed = since.is_some_and(|since| state.can_resume(since));
        let (seat, since) = (state.seat_of(&visitor.id), since.unwrap_or(state.seq()));
        let update = self.room.update(seat, since, Some(self.room.info(now)), now);
        let socket = self.audience.add(visitor.id.clone(), outbox);
        let player = Player { id: visitor.id, name: visitor.name };
        self.audience.send(socket, &ServerMessage::Welcome { player, token: token.reveal(), resumed });
        self.audience.send(socket, &ServerMessage::Update(Box::new(update)));
        if reply.send(Ok(socket)).is_err() {
            self.audience.let_go(socket);
        }
    }

    fn think(&mut self, seat: Seat) {
        if let Some(question) = self.room.ask(seat) {
            self.thinker.think(question, self.own_inbox.clone());
        }
    }

    async fn work(&mut self, chore: Chore) {
        match chore {
            Chore::Think(seat) => self.think(seat),
            Chore::Upkeep => drop(self.keep_up().await),
            Chore::Step(step) => {
                if let Some(entry) = self.room.take(step) {
                    self.commit(entry, None).await;
                }
            }
        }
    }

    /// Commits what presence calls for, and says whether that told everyone about the room.
    async fn keep_up(&mut self) -> bool {
        let committed = match self.room.upkeep(Instant::now()) {
            Some(entry) => self.commit(entry, None).await,
            None => false,
        };
        if !self.room.is_paused() {
            self.room.kept_up();
        }
        committed
    }

    /// Commits, applies, replies and broadcasts, in that order. If the commit fails, the room pauses.
    async fn commit(&mut self, entry: Entry, reply: Option<(SocketId, ServerMessage)>) -> bool {
        if self.room.is_paused() {
            return false;
        }
        if let Err(error) = self.journal.append(self.room.state(), &entry).await {
            tracing::error!(%error, "play is paused until the database can be written");
            self.room.pause();
            self.retry_at = Instant::now() + RETRY_EVERY;
            self.announce_room();
            return false;
        }
        let since = self.room.state().seq();
        self.room.apply(&entry, Instant::now());
        if let Some((socket, reply)) = reply {
            self.audience.send(socket, &reply);
        }
        self.publish(since, entry.changes_room());
        true
    }

    /// A failed append may have been committed all the same, so the log is read again, and then written to.
    async fn retry(&mut self) {
        let probe = Entry::default();
        let reloaded = Box::pin(async {
            let (state, _) = self.journal.load().await?;
            self.journal.append(&state, &probe).await.map(|()| state)
        });
        let Ok(mut state) = reloaded.await else {
            return self.retry_at = Instant::now() + RETRY_EVERY;
        };
        tracing::info!("play goes on");
        state.apply(&probe);
        let since = self.room.state().seq();
        self.room.resume(state, Instant::now());
        self.publish(since, true);
        self.keep_up().await;
    }

    fn publish(&mut self, since: u32, with_room: bool) {
        if with_room {
            let removed = || Refusal::new(Code::Removed, "the host removed you from this room");
            self.audience.dismiss(|player| self.room.state().has_removed(player).then(removed));
            self.audience.sweep().iter().for_each(|player| self.room.depart(player, Instant::now()));
        }
        self.audience.broadcast(&self.room, since, with_room);
    }

    fn announce_room(&mut self) {
        self.audience.broadcast(&self.room, self.room.state().seq(), true);
    }

    /// Telling the others of a departure can overflow another queue, so this repeats until none has.
    fn note_departures(&mut self) {
        while let departed @ [_, ..] = self.audience.sweep().as_slice() {
            departed.iter().for_each(|player| self.room.depart(player, Instant::now()));
            self.announce_room();
        }
    }
}

/// What is due already doesn't wait for the timer's next millisecond.
async fn ring(alarm: Option<(Instant, Alarm)>) -> Alarm {
    let Some((at, alarm)) = alarm else { return std::future::pending().await };
    if at > Instant::now() {
        sleep_until(at).await;
    }
    alarm
}
