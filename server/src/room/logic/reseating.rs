//! Exchanging seats between matches, and asking for one.

use paizhuo_protocol::{Code, PlayerId};
use paizhuo_shengji::Seat;
use rand::seq::SliceRandom;

use super::{
    Change, Room, Visitor,
    roster::Sitter,
    seating::{Changes, refuse},
};

impl Room {
    pub(super) fn swap_seats(&self, sender: &Visitor, [one, other]: [Seat; 2]) -> Changes {
        let moves_nobody_else = [one, other].into_iter().all(|seat| {
            self.state.roster.seats[seat].as_ref().is_none_or(|sitter| sitter.is_ai() || sitter.id == sender.id)
        });
        let moves_sender = self.state.seat_of(&sender.id).is_some_and(|own| own == one || own == other);
        if !(moves_nobody_else && moves_sender) && self.as_host(sender).is_err() {
            return refuse(
                Code::NotHost,
                "only the host can move others; swap your own seat with a free one or the AI's",
            );
        }
        self.reseat([(one, other), (other, one)])
    }

    /// Any order is as likely as any other, the present one included.
    pub(super) fn shuffle_seats(&self) -> Changes {
        let mut drawn: Vec<Seat> = Seat::all().collect();
        drawn.shuffle(&mut rand::rng());
        self.reseat(Seat::all().zip(drawn))
    }

    /// Makes all of the `moves`, each from one seat to another, at once.
    fn reseat(&self, moves: impl IntoIterator<Item = (Seat, Seat)>) -> Changes {
        if self.state.in_play().is_some() {
            return refuse(Code::MatchInPlay, "seats can't be exchanged during a match");
        }
        let moved = |(from, to): (Seat, Seat)| {
            // The AI is named after its seat.
            let arrived = |sitter: &Sitter| sitter.level.map_or_else(|| sitter.clone(), |level| Sitter::ai(to, level));
            Change::Seated(to, self.state.roster.seats[from].as_ref().map(arrived).map(Box::new))
        };
        Ok(moves.into_iter().filter(|(from, to)| from != to).map(moved).collect())
    }

    /// A request may have been withdrawn just now, so declining one that doesn't stand is no error.
    pub(super) fn decline_seat(&self, player: &PlayerId) -> Changes {
        if !self.presence.knows(player) {
            return refuse(Code::NotFound, "that player isn't in this room");
        }
        Ok(self.request_seat(player, false))
    }

    pub(super) fn request_seat(&self, player: &PlayerId, on: bool) -> Vec<Change> {
        let asking = &self.state.roster.seat_requests;
        if asking.contains(player) == on || self.state.seat_of(player).is_some() {
            return Vec::new();
        }
        // Those who left long ago drop out here, which keeps the list short.
        let others = asking.iter().filter(|&other| other != player && self.presence.knows(other));
        vec![Change::SeatRequests(others.chain(on.then_some(player)).cloned().collect())]
    }
}
