//! The task that owns a room.

mod committing;
mod removals;
mod requests;

use std::sync::Arc;

use paizhuo_protocol::{Player, ServerMessage};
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
    link::{Arrival, Input, Join},
    logic::{Chore, Room},
    setup::Setup,
};
use crate::store::{Claim, StoreError, unavailable};

enum Alarm {
    Chore(Chore),
    Presence,
    Retry,
    Unload,
}

pub struct Task {
    room: Room,
    journal: Journal,
    audience: Audience,
    allowances: Allowances,
    setup: Arc<Setup>,
    own_inbox: mpsc::Sender<Input>,
    askers: Vec<Asker>,
    retry_at: Instant,
    /// Whether the task is to end.
    done: bool,
}

impl Task {
    /// None if the room has been removed.
    pub async fn load(
        journal: Journal,
        setup: Arc<Setup>,
        own_inbox: mpsc::Sender<Input>,
    ) -> Result<Option<Box<Task>>, StoreError> {
        let Some((state, idle)) = journal.load(Claim::Take).await? else { return Ok(None) };
        let now = Instant::now();
        let mut task = Box::new(Task {
            room: Room::new(state, idle, setup.shuffler.clone(), now),
            journal,
            audience: Audience::new(now),
            allowances: Allowances::new(setup.rate_limits),
            setup,
            own_inbox,
            askers: Vec::new(),
            retry_at: now,
            done: false,
        });
        task.expel_removed().await?;
        Ok(Some(task))
    }

    /// Runs until the room has stood empty or the server stops. Its sockets are then told to reconnect.
    pub async fn run(&mut self, inbox: &mut mpsc::Receiver<Input>, stopping: CancellationToken) {
        tracing::debug!("loaded");
        let mut stopped = std::pin::pin!(stopping.cancelled());
        while !self.done {
            let alarm = self.alarm();
            tokio::select! {
                () = &mut stopped => self.done = true,
                Some(input) = inbox.recv() => self.handle(input).await,
                alarm = ring(alarm) => match alarm {
                    Alarm::Chore(chore) => self.work(chore).await,
                    Alarm::Presence => self.announce_room(),
                    Alarm::Retry => Box::pin(self.retry()).await,
                    Alarm::Unload => self.done = true,
                },
            }
            self.note_departures();
        }
        tracing::debug!("unloaded");
    }

    fn alarm(&self) -> Option<(Instant, Alarm)> {
        let next = match self.room.empty_since() {
            Some(since) => Some((since + self.setup.unload_after(), Alarm::Unload)),
            None if self.room.is_paused() => Some((self.retry_at, Alarm::Retry)),
            None => self.room.agenda().map(|(at, chore)| (at, Alarm::Chore(chore))),
        };
        let presence = self.audience.presence_due().map(|at| (at, Alarm::Presence));
        [presence, next].into_iter().flatten().min_by_key(|(at, _)| *at)
    }

    async fn handle(&mut self, input: Input) {
        match input {
            Input::Join(join) => Box::pin(self.join(*join)).await,
            Input::Leave(socket) => self.audience.let_go(socket),
            Input::Request(socket, request) => self.request(socket, *request).await,
            Input::Thought { seat, turn, ask, cards } => {
                self.room.answered(seat, turn, ask, &cards, Instant::now());
                self.give_hints(seat, turn, &cards);
            }
            Input::Doubt => self.check_owned().await,
            Input::Removed(removal) => Box::pin(self.enforce(*removal)).await,
        }
    }

    async fn join(&mut self, Join { arrival, dismissal, reply }: Join) {
        self.journal.charge_to(&arrival.share);
        // The newcomer may have seen later entries on another server, whose notice is still on its way.
        // A room that stays paused can't tell, so it lets nobody in.
        if self.room.is_paused() {
            self.retry().await
        } else {
            self.check_owned().await
        }
        if self.done {
            return;
        }
        if self.room.is_paused() && self.journal.store.is_shared() {
            return drop(reply.send(Err(unavailable())));
        }
        if let Err(refusal) = self.room.arrive(&arrival.visitor, Instant::now()) {
            return drop(reply.send(Err(refusal)));
        }
        if !self.keep_up().await && self.audience.note_presence(Instant::now()) {
            self.announce_room();
        }
        let (state, now) = (self.room.state(), Instant::now());
        let Arrival { visitor, token, since, .. } = arrival.clone();
        let resumed = since.is_some_and(|since| state.can_resume(since));
        let (seat, since) = (state.seat_of(&visitor.id), since.unwrap_or(state.seq()));
        let update = self.room.update(seat, since, Some(self.room.info(now)), now);
        let socket = self.audience.add(arrival, seat, dismissal);
        let player = Player { id: visitor.id, name: visitor.name };
        self.audience.hold(socket, &ServerMessage::Welcome { player, token: token.reveal(), resumed });
        self.audience.send(socket, &ServerMessage::Update(Box::new(update)));
        if reply.send(Ok(socket)).is_err() {
            self.audience.let_go(socket);
        }
    }

    fn think(&mut self, seat: Seat) {
        if let Some(question) = self.room.ask(seat) {
            let thinker =
                if self.room.state().is_lockstep() { &self.setup.lockstep_thinker } else { &self.setup.thinker };
            thinker.think(question, self.own_inbox.clone());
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

    fn announce_room(&mut self) {
        self.audience.broadcast(&self.room, self.room.state().seq(), true);
    }

    /// Telling the others of a departure can overflow another backlog, so this repeats until none has.
    fn note_departures(&mut self) {
        while self.sweep() && self.audience.note_presence(Instant::now()) {
            self.announce_room();
        }
    }

    /// Tells the room of the sockets that were let go, and says whether there were any.
    fn sweep(&mut self) -> bool {
        let departed = self.audience.sweep();
        for player in &departed {
            self.room.depart(player, Instant::now());
            self.allowances.forget_oldest(|player| self.room.is_in(player));
        }
        !departed.is_empty()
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
