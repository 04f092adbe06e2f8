//! The task that owns a room. It waits for an input or a timer, and handles one at a time.
//!
//! This file has the loop and joining. [`requests`] replies to commands, [`hints`] to those that wait for the AI,
//! [`committing`] writes entries to the log, and [`removals`] acts on what has been deleted.

mod committing;
mod hints;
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

use self::hints::Hints;
use super::{
    ai_pool::AiPool,
    inbox::{Client, Input, Join},
    log::RoomLog,
    logic::{DueAction, Room},
    player_limits::PlayerLimits,
    services::RoomServices,
    sockets::Sockets,
};
use crate::store::{Claim, RENEW_LISTING_EVERY, StoreError, unavailable};

enum Timer {
    Action(DueAction),
    Presence,
    RenewListing,
    Retry,
    Unload,
}

pub struct Task {
    room: Room,
    log: RoomLog,
    sockets: Sockets,
    limits: PlayerLimits,
    services: Arc<RoomServices>,
    own_inbox: mpsc::Sender<Input>,
    hints: Hints,
    retry_at: Instant,
    renew_listing_at: Instant,
    /// Whether the task is to end.
    done: bool,
}

impl Task {
    /// None if the room has been removed.
    pub async fn load(
        log: RoomLog,
        services: Arc<RoomServices>,
        own_inbox: mpsc::Sender<Input>,
    ) -> Result<Option<Box<Task>>, StoreError> {
        let Some((state, idle)) = log.load(Claim::Take).await? else { return Ok(None) };
        let now = Instant::now();
        let mut task = Box::new(Task {
            room: Room::new(state, idle, services.shuffler.clone(), now),
            log,
            sockets: Sockets::new(now),
            limits: PlayerLimits::new(services.rate_limits),
            services,
            own_inbox,
            hints: Hints::default(),
            retry_at: now,
            renew_listing_at: now,
            done: false,
        });
        task.catch_up().await?;
        Ok(Some(task))
    }

    /// Runs until the room has stood empty for a while, or the server stops. Its sockets are then told to reconnect.
    pub async fn run(&mut self, inbox: &mut mpsc::Receiver<Input>, stopping: CancellationToken) {
        tracing::debug!("loaded");
        let mut stopped = std::pin::pin!(stopping.cancelled());
        while !self.done {
            let timer = self.next_timer();
            tokio::select! {
                () = &mut stopped => self.done = true,
                Some(input) = inbox.recv() => self.handle(input).await,
                timer = wait_for(timer) => match timer {
                    Timer::Action(action) => self.act(action).await,
                    Timer::Presence => self.broadcast_room(),
                    Timer::RenewListing => Box::pin(self.renew_listing()).await,
                    Timer::Retry => Box::pin(self.retry()).await,
                    Timer::Unload => self.done = true,
                },
            }
            self.handle_departures();
        }
        tracing::debug!("unloaded");
    }

    fn next_timer(&self) -> Option<(Instant, Timer)> {
        let next = match self.room.idle_since() {
            Some(since) => Some((since + self.services.unload_after(), Timer::Unload)),
            None if self.room.is_paused() => Some((self.retry_at, Timer::Retry)),
            None => self.room.next_action().map(|(at, action)| (at, Timer::Action(action))),
        };
        let presence = self.sockets.presence_due().map(|at| (at, Timer::Presence));
        let is_listed = self.room.empty_since().is_none() && self.room.state().roster().listing().is_some();
        let listing = is_listed.then_some((self.renew_listing_at, Timer::RenewListing));
        [presence, listing, next].into_iter().flatten().min_by_key(|(at, _)| *at)
    }

    /// If this keeps failing, the room drops off the list, as it should while it can seat nobody.
    async fn renew_listing(&mut self) {
        self.renew_listing_at = Instant::now() + RENEW_LISTING_EVERY;
        if let Err(error) = self.log.store.renew_listing(&self.log.room).await {
            tracing::debug!(%error, "can't keep the room on the list");
        }
    }

    async fn handle(&mut self, input: Input) {
        match input {
            Input::Join(join) => Box::pin(self.join(*join)).await,
            Input::Leave(socket) => self.sockets.disconnect(socket),
            Input::Request(socket, request) => self.request(socket, *request).await,
            Input::AiAnswer(answer) => {
                self.room.receive_ai_answer(&answer, Instant::now());
                self.explain_if_asked(answer);
            }
            Input::Hint(hint) => self.send_hint(*hint),
            Input::CheckOwnership => self.check_ownership().await,
            Input::Removed(removal) => Box::pin(self.apply_removal(*removal)).await,
        }
    }

    async fn join(&mut self, Join { client, close, reply }: Join) {
        self.log.charge_to(&client.quota);
        // The newcomer may have seen later entries on another server, whose notice is still on its way.
        // A room that stays paused can't tell, so it lets nobody in.
        if self.room.is_paused() {
            self.retry().await
        } else {
            self.check_ownership().await
        }
        if self.done {
            return;
        }
        if self.room.is_paused() && self.log.store.is_shared() {
            return drop(reply.send(Err(unavailable())));
        }
        if let Err(refusal) = self.room.join(&client.participant, Instant::now()) {
            return drop(reply.send(Err(refusal)));
        }
        if !self.sync_roster().await && self.sockets.mark_presence_changed(Instant::now()) {
            self.broadcast_room();
        }
        let state = self.room.state();
        let now = Instant::now();
        let Client { participant, token, since, .. } = client.clone();
        let resumed = since.is_some_and(|since| state.can_resume(since));
        let vantage = state.vantage_of(&participant.id);
        let update = self.room.update(vantage, since.unwrap_or(state.seq()), Some(self.room.info(now)), now);
        let socket = self.sockets.add(client, vantage, close);
        let player = Player { id: participant.id, name: participant.name };
        self.sockets.send_with_next(socket, &ServerMessage::Welcome { player, token: token.reveal(), resumed });
        self.sockets.send(socket, &ServerMessage::Update(Box::new(update)));
        if reply.send(Ok(socket)).is_err() {
            self.sockets.disconnect(socket);
        }
    }

    fn ask_ai(&mut self, seat: Seat) {
        if let Some(question) = self.room.ask_ai(seat, Instant::now()) {
            self.ai_pool().submit(question, self.own_inbox.clone());
        }
    }

    fn ai_pool(&self) -> &AiPool {
        match self.room.state() {
            state if state.roster().duplicate().is_some() => &self.services.duplicate_ai,
            state if state.is_lockstep() => &self.services.lockstep_ai,
            _ => &self.services.ai,
        }
    }

    async fn act(&mut self, action: DueAction) {
        match action {
            DueAction::AskAi(seat) => self.ask_ai(seat),
            DueAction::SyncRoster => drop(self.sync_roster().await),
            DueAction::CloseTakeBack => drop(self.commit(self.room.close_take_back(), None).await),
            DueAction::Step(step) => {
                if let Some(entry) = self.room.take_step(step) {
                    self.commit(entry, None).await;
                }
            }
        }
    }

    /// Brings the roster in line with who is connected. It says whether it committed, and so told everyone of the room.
    async fn sync_roster(&mut self) -> bool {
        let committed = match self.room.roster_sync(Instant::now()) {
            Some(entry) => self.commit(entry, None).await,
            None => false,
        };
        if !self.room.is_paused() {
            self.room.mark_roster_synced();
        }
        committed
    }

    fn broadcast_room(&mut self) {
        self.sockets.broadcast(&self.room, self.room.state().seq(), true);
    }

    /// Telling the others of a departure can close a socket that is far behind, so this repeats until none closes.
    fn handle_departures(&mut self) {
        while self.remove_closed_sockets() && self.sockets.mark_presence_changed(Instant::now()) {
            self.broadcast_room();
        }
    }

    /// Tells the room of the sockets that were closed, and says whether there were any.
    fn remove_closed_sockets(&mut self) -> bool {
        let departed = self.sockets.take_closed();
        for player in &departed {
            self.room.leave(player, Instant::now());
            self.limits.trim(|player| self.room.belongs(player));
        }
        !departed.is_empty()
    }
}

/// A timer that is due already skips the sleep, which would last until tokio's next millisecond.
async fn wait_for(timer: Option<(Instant, Timer)>) -> Timer {
    let Some((at, timer)) = timer else { return std::future::pending().await };
    if at > Instant::now() {
        sleep_until(at).await;
    }
    timer
}
