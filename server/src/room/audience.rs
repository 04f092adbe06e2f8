//! The sockets of a room.

use axum::extract::ws::Utf8Bytes;
use paizhuo_protocol::{PlayerId, Refusal, ServerMessage};
use paizhuo_shengji::{BySeat, Seat};
use tokio::{sync::mpsc::error::TrySendError, time::Instant};

use super::{
    link::{Outbox, Outgoing, SocketId, encode},
    logic::Room,
};
use crate::{ids::Token, limits::MAX_SOCKETS_A_PLAYER, telemetry::count_dropped_socket};

struct Socket {
    id: SocketId,
    player: PlayerId,
    token: Token,
    /// The player's seat, as of the latest update that described the room. Any change of seats has one.
    seat: Option<Seat>,
    /// None once the socket is let go, until the room has noted its departure.
    outbox: Option<Outbox>,
}

impl Socket {
    fn send(&mut self, outgoing: Outgoing) {
        let Some(Err(failure)) = self.outbox.as_ref().map(|outbox| outbox.try_send(Box::new(outgoing))) else { return };
        if matches!(failure, TrySendError::Full(_)) {
            count_dropped_socket("not reading");
        }
        self.outbox = None;
    }

    fn dismiss(&mut self, refusal: Refusal) {
        self.send(Outgoing::Dismissal(refusal));
        self.outbox = None;
    }
}

#[derive(Default)]
pub struct Audience {
    sockets: Vec<Socket>,
    ever: u64,
}

impl Audience {
    pub fn add(&mut self, player: PlayerId, token: Token, seat: Option<Seat>, outbox: Outbox) -> SocketId {
        let theirs = self.sockets.iter_mut().rev().filter(|socket| socket.player == player);
        theirs.skip(MAX_SOCKETS_A_PLAYER - 1).for_each(|oldest| oldest.dismiss(crowded_out()));
        self.ever += 1;
        let id = SocketId(self.ever);
        self.sockets.push(Socket { id, player, token, seat, outbox: Some(outbox) });
        id
    }

    /// Whose socket this is, unless it has been let go.
    pub fn player(&mut self, id: SocketId) -> Option<PlayerId> {
        self.find(id).map(|socket| socket.player.clone())
    }

    fn find(&mut self, id: SocketId) -> Option<&mut Socket> {
        self.sockets.iter_mut().find(|socket| socket.id == id)
    }

    pub fn send(&mut self, id: SocketId, message: &ServerMessage) {
        if let Some(socket) = self.find(id) {
            socket.send(Outgoing::Text(encode(message)));
        }
    }

    pub fn let_go(&mut self, id: SocketId) {
        if let Some(socket) = self.find(id) {
            socket.outbox = None;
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
        self.sockets.extract_if(.., |socket| socket.outbox.is_none()).map(|socket| socket.player).collect()
    }

    /// Sends everyone the events after `since`. An update is built once for a seat, and once for all spectators.
    pub fn broadcast(&mut self, room: &Room, since: u32, with_room: bool) {
        let now = Instant::now();
        let info = with_room.then(|| room.info(now));
        let build =
            |seat: Option<Seat>| encode(&ServerMessage::Update(Box::new(room.update(seat, since, info.clone(), now))));
        let (mut for_seats, mut for_spectators) = (BySeat::<Option<Utf8Bytes>>::default(), None);
        for socket in &mut self.sockets {
            if with_room {
                socket.seat = room.state().seat_of(&socket.player);
            }
            let seat = socket.seat;
            let text = seat.map_or(&mut for_spectators, |seat| &mut for_seats[seat]).get_or_insert_with(|| build(seat));
            socket.send(Outgoing::Text(text.clone()));
        }
    }
}

fn crowded_out() -> Refusal {
    let message = format!("you opened this room in more than {MAX_SOCKETS_A_PLAYER} places, and this was the oldest");
    Refusal::new(paizhuo_protocol::Code::RoomFull, message)
}
