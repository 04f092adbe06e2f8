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
        if !(moves_nobody_else && self.state.seat_of(&sender.id).is_some_and(|own| own == one || own == other)) {
            self.as_host(sender)?;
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

    pub(super) fn want_seat(&self, sender: &Visitor, on: bool, player: Option<&PlayerId>) -> Changes {
        let player = player.unwrap_or(&sender.id);
        match on {
            true if *player != sender.id => return refuse(Code::BadMessage, "you can ask only for yourself"),
            false if *player != sender.id => drop(self.as_host(sender)?),
            _ => {}
        }
        let asking = &self.state.roster.want_seats;
        if asking.contains(player) == on || self.state.seat_of(player).is_some() {
            return Ok(Vec::new());
        }
        // Those who left long ago drop out here, which keeps the list short.
        let others = asking.iter().filter(|&other| other != player && self.presence.knows(other));
        Ok(vec![Change::WantSeats(others.chain(on.then_some(player)).cloned().collect())])
    }
}
