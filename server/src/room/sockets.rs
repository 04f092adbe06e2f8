//! The sockets of a room.

use std::{cell::LazyCell, time::Duration};

use paizhuo_protocol::{Code, PlayerId, Refusal, ServerMessage};
use tokio::time::Instant;

use super::{
    inbox::{Client, CloseSender, SocketId},
    logic::{Participant, Room, Vantage},
};
use crate::{
    ids::Token,
    limits::{MAX_SOCKETS_PER_PLAYER, StorageQuota},
    socket::{Outbox, encode},
};

/// A description of the room names everyone in it, so sending one for each arrival could swamp a slow connection.
/// Changes of presence are therefore batched: on average, a socket is sent one name in this time.
const TIME_PER_NAME: Duration = Duration::from_millis(50);
/// Descriptions may run ahead of that rate by this long, so a small room never waits.
const PRESENCE_BURST: Duration = Duration::from_secs(15);

struct Socket {
    id: SocketId,
    player: PlayerId,
    token: Token,
    quota: StorageQuota,
    /// As of the latest update that described the room. Any change of seats, or of who watches them, has one.
    vantage: Vantage,
    outbox: Outbox,
    /// None once the socket is closed. It stays in the list until [`Sockets::take_closed`].
    close: Option<CloseSender>,
}

impl Socket {
    fn send(&mut self, json: &str) {
        self.close.take_if(|_| !self.outbox.send(json));
    }

    fn kick(&mut self, refusal: Refusal) {
        if let Some(close) = self.close.take() {
            let _ = close.send(Box::new(refusal));
        }
    }
}

pub struct Sockets {
    sockets: Vec<Socket>,
    last_id: u64,
    /// Whether someone has come or gone since the room was last described.
    presence_changed: bool,
    /// When the descriptions so far would all have been sent, at [`TIME_PER_NAME`].
    described_until: Instant,
}

impl Sockets {
    pub fn new(now: Instant) -> Sockets {
        Sockets { sockets: Vec::new(), last_id: 0, presence_changed: false, described_until: now }
    }

    pub fn add(&mut self, client: Client, vantage: Vantage, close: CloseSender) -> SocketId {
        let Client { participant: Participant { id: player, .. }, token, outbox, quota, .. } = client;
        let theirs = self.sockets.iter_mut().rev().filter(|socket| socket.player == player);
        theirs.skip(MAX_SOCKETS_PER_PLAYER - 1).for_each(|oldest| oldest.kick(too_many_sockets()));
        self.last_id += 1;
        let id = SocketId(self.last_id);
        self.sockets.push(Socket { id, player, token, quota, vantage, outbox, close: Some(close) });
        id
    }

    /// Whose socket this is, unless it has left the list.
    pub fn player(&mut self, id: SocketId) -> Option<PlayerId> {
        self.find(id).map(|socket| socket.player.clone())
    }

    /// The quota that an entry is charged to: that of the socket which sent its command, or else any that isn't spent.
    pub fn quota_for(&self, sender: Option<SocketId>) -> Option<&StorageQuota> {
        let is_charged = |socket: &&Socket| sender.map_or_else(|| socket.quota.check().is_ok(), |id| socket.id == id);
        self.sockets.iter().find(is_charged).map(|socket| &socket.quota)
    }

    fn find(&mut self, id: SocketId) -> Option<&mut Socket> {
        self.sockets.iter_mut().find(|socket| socket.id == id)
    }

    pub fn send(&mut self, id: SocketId, message: &ServerMessage) {
        if let Some(socket) = self.find(id) {
            socket.send(&encode(message));
        }
    }

    /// Sends `message` in one packet with the next, which must follow at once.
    pub fn send_with_next(&mut self, id: SocketId, message: &ServerMessage) {
        if let Some(socket) = self.find(id) {
            socket.close.take_if(|_| !socket.outbox.send_with_next(&encode(message)));
        }
    }

    /// Closes a socket so that its client connects again.
    pub fn disconnect(&mut self, id: SocketId) {
        if let Some(socket) = self.find(id) {
            socket.close = None;
        }
    }

    /// The sockets of `player`, each with the token that it came with.
    pub fn tokens_of(&self, player: &PlayerId) -> Vec<(SocketId, Token)> {
        let theirs = self.sockets.iter().filter(|socket| socket.player == *player);
        theirs.map(|socket| (socket.id, socket.token.clone())).collect()
    }

    /// Closes a socket for good.
    pub fn kick(&mut self, id: SocketId, refusal: Refusal) {
        if let Some(socket) = self.find(id) {
            socket.kick(refusal);
        }
    }

    /// Closes for good the sockets of each player for whom `reason` gives a refusal.
    pub fn kick_if(&mut self, reason: impl Fn(&PlayerId) -> Option<Refusal>) {
        for socket in &mut self.sockets {
            if let Some(refusal) = reason(&socket.player) {
                socket.kick(refusal);
            }
        }
    }

    /// Forgets the sockets that were closed, and gives the player of each.
    pub fn take_closed(&mut self) -> Vec<PlayerId> {
        self.sockets.extract_if(.., |socket| socket.close.is_none()).map(|socket| socket.player).collect()
    }

    /// Marks that someone has come or gone, and says whether everyone may be told at once.
    pub fn mark_presence_changed(&mut self, now: Instant) -> bool {
        self.presence_changed = true;
        self.described_until <= now + PRESENCE_BURST
    }

    /// Tells one socket who is here, if that has changed since everyone was told.
    pub fn send_presence(&mut self, id: SocketId, room: &Room) {
        if self.presence_changed
            && let Some(socket) = self.find(id)
        {
            let now = Instant::now();
            let update = room.update(socket.vantage, room.state().seq(), Some(room.info(now)), now);
            socket.send(&encode(&ServerMessage::Update(Box::new(update))));
        }
    }

    /// When everyone is to be told who is here, if that has changed.
    pub fn presence_due(&self) -> Option<Instant> {
        let due = || self.described_until.checked_sub(PRESENCE_BURST).unwrap_or_else(Instant::now);
        self.presence_changed.then(due)
    }

    /// Sends everyone the events after `since`. An update is built once for all who have the same vantage.
    pub fn broadcast(&mut self, room: &Room, since: u32, with_room: bool) {
        let now = Instant::now();
        let info = with_room.then(|| room.info(now));
        if let Some(info) = &info {
            let names = info.seats.len() + info.spectators.len();
            self.described_until = self.described_until.clamp(now, now + PRESENCE_BURST) + TIME_PER_NAME * names as u32;
            self.presence_changed = false;
        }
        if with_room {
            self.sockets.iter_mut().for_each(|socket| socket.vantage = room.state().vantage_of(&socket.player));
        }
        let at_seats = room.state().roster().seats().flat_map(|seat| [Vantage::Seat(seat), Vantage::Behind(seat)]);
        for vantage in at_seats.chain([Vantage::Spectator]) {
            let update = || ServerMessage::Update(Box::new(room.update(vantage, since, info.clone(), now)));
            let json = LazyCell::new(|| encode(&update()));
            self.sockets.iter_mut().filter(|socket| socket.vantage == vantage).for_each(|socket| socket.send(&json));
        }
    }
}

fn too_many_sockets() -> Refusal {
    let message = format!("you opened this room in more than {MAX_SOCKETS_PER_PLAYER} places, and this was the oldest");
    Refusal::new(Code::RoomFull, message)
}
