//! The sockets of a room.

use std::time::Duration;

use paizhuo_protocol::{PlayerId, Refusal, ServerMessage};
use paizhuo_shengji::{BySeat, Seat};
use tokio::time::Instant;

use super::{
    link::{Arrival, Dismissal, SocketId, encode},
    logic::{Room, Visitor},
};
use crate::{
    ids::Token,
    limits::{MAX_SOCKETS_A_PLAYER, Share},
    socket::Outbox,
};

/// Describing the room names everyone in it. Arrivals and departures are gathered up, so that they cost a slow link
/// one name in this time.
const PRESENCE_A_NAME: Duration = Duration::from_millis(50);
/// After a quiet spell, as many as would take this long are told at once.
const PRESENCE_BURST: Duration = Duration::from_secs(15);

struct Socket {
    id: SocketId,
    player: PlayerId,
    token: Token,
    share: Share,
    /// The player's seat, as of the latest update that described the room. Any change of seats has one.
    seat: Option<Seat>,
    outbox: Outbox,
    /// None once the socket is let go, until the room has noted its departure.
    dismissal: Option<Dismissal>,
}

impl Socket {
    fn send(&mut self, json: &str) {
        self.dismissal.take_if(|_| !self.outbox.send(json));
    }

    fn dismiss(&mut self, refusal: Refusal) {
        if let Some(dismissal) = self.dismissal.take() {
            let _ = dismissal.send(Box::new(refusal));
        }
    }
}

pub struct Audience {
    sockets: Vec<Socket>,
    ever: u64,
    /// Whether someone has come or gone since the room was last described.
    presence_changed: bool,
    /// When the descriptions so far would all have been sent, at [`PRESENCE_A_NAME`].
    described_until: Instant,
}

impl Audience {
    pub fn new(now: Instant) -> Audience {
        Audience { sockets: Vec::new(), ever: 0, presence_changed: false, described_until: now }
    }

    pub fn add(&mut self, arrival: Arrival, seat: Option<Seat>, dismissal: Dismissal) -> SocketId {
        let Arrival { visitor: Visitor { id: player, .. }, token, outbox, share, .. } = arrival;
        let theirs = self.sockets.iter_mut().rev().filter(|socket| socket.player == player);
        theirs.skip(MAX_SOCKETS_A_PLAYER - 1).for_each(|oldest| oldest.dismiss(crowded_out()));
        self.ever += 1;
        let id = SocketId(self.ever);
        self.sockets.push(Socket { id, player, token, share, seat, outbox, dismissal: Some(dismissal) });
        id
    }

    /// Whose socket this is, unless it has been let go.
    pub fn player(&mut self, id: SocketId) -> Option<PlayerId> {
        self.find(id).map(|socket| socket.player.clone())
    }

    /// Who pays for storing an entry: the socket that sent its command, or else anyone here who can.
    pub fn payer(&self, sender: Option<SocketId>) -> Option<&Share> {
        let pays = |socket: &&Socket| sender.map_or_else(|| socket.share.check().is_ok(), |id| socket.id == id);
        self.sockets.iter().find(pays).map(|socket| &socket.share)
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
    pub fn hold(&mut self, id: SocketId, message: &ServerMessage) {
        if let Some(socket) = self.find(id) {
            socket.dismissal.take_if(|_| !socket.outbox.hold(&encode(message)));
        }
    }

    pub fn let_go(&mut self, id: SocketId) {
        if let Some(socket) = self.find(id) {
            socket.dismissal = None;
        }
    }

    /// The sockets of `player`, each with the token that it came with.
    pub fn tokens_of(&self, player: &PlayerId) -> Vec<(SocketId, Token)> {
        let theirs = self.sockets.iter().filter(|socket| socket.player == *player);
        theirs.map(|socket| (socket.id, socket.token.clone())).collect()
    }

    pub fn dismiss_socket(&mut self, id: SocketId, refusal: Refusal) {
        if let Some(socket) = self.find(id) {
            socket.dismiss(refusal);
        }
    }

    /// Sends away everyone for whom `reason` gives one.
    pub fn dismiss(&mut self, reason: impl Fn(&PlayerId) -> Option<Refusal>) {
        for socket in &mut self.sockets {
            if let Some(refusal) = reason(&socket.player) {
                socket.dismiss(refusal);
            }
        }
    }

    /// Forgets the sockets that were let go, and gives the player of each.
    pub fn sweep(&mut self) -> Vec<PlayerId> {
        self.sockets.extract_if(.., |socket| socket.dismissal.is_none()).map(|socket| socket.player).collect()
    }

    /// Notes a change of who is here, and says whether everyone may be told at once.
    pub fn note_presence(&mut self, now: Instant) -> bool {
        self.presence_changed = true;
        self.described_until <= now + PRESENCE_BURST
    }

    /// Tells one socket who is here, if that has changed since everyone was told.
    pub fn catch_up(&mut self, id: SocketId, room: &Room) {
        if self.presence_changed
            && let Some(socket) = self.find(id)
        {
            let now = Instant::now();
            let update = room.update(socket.seat, room.state().seq(), Some(room.info(now)), now);
            socket.send(&encode(&ServerMessage::Update(Box::new(update))));
        }
    }

    /// When everyone is to be told who is here, if that has changed.
    pub fn presence_due(&self) -> Option<Instant> {
        let due = || self.described_until.checked_sub(PRESENCE_BURST).unwrap_or_else(Instant::now);
        self.presence_changed.then(due)
    }

    /// Sends everyone the events after `since`. An update is built once for a seat, and once for all spectators.
    pub fn broadcast(&mut self, room: &Room, since: u32, with_room: bool) {
        let now = Instant::now();
        let info = with_room.then(|| room.info(now));
        if let Some(info) = &info {
            let names = info.seats.len() + info.spectators.len();
            self.described_until =
                self.described_until.clamp(now, now + PRESENCE_BURST) + PRESENCE_A_NAME * names as u32;
            self.presence_changed = false;
        }
        let build =
            |seat: Option<Seat>| encode(&ServerMessage::Update(Box::new(room.update(seat, since, info.clone(), now))));
        let (mut for_seats, mut for_spectators) = (BySeat::<Option<String>>::default(), None);
        for socket in &mut self.sockets {
            if with_room {
                socket.seat = room.state().seat_of(&socket.player);
            }
            let seat = socket.seat;
            socket
                .send(seat.map_or(&mut for_spectators, |seat| &mut for_seats[seat]).get_or_insert_with(|| build(seat)));
        }
    }
}

fn crowded_out() -> Refusal {
    let message = format!("you opened this room in more than {MAX_SOCKETS_A_PLAYER} places, and this was the oldest");
    Refusal::new(paizhuo_protocol::Code::RoomFull, message)
}
