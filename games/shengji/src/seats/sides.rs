//! Who plays with the banker (庄家), and who attacks.

use super::{Ring, Seat};

/// The two sides of one hand, as [`Rules::sides`](crate::Rules::sides) gives them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides {
    ring: Ring,
    banker: Seat,
    /// A bit for each seat on the banker's side. Bits beyond the ring mean nothing.
    bankers: u8,
}

impl Sides {
    /// Even seats against odd ones.
    pub(crate) fn alternate(ring: Ring, banker: Seat) -> Sides {
        Sides { ring, banker, bankers: 0b0101_0101 << (banker.0 % 2) }
    }

    /// The banker against all the others.
    pub(crate) fn alone(ring: Ring, banker: Seat) -> Sides {
        Sides { ring, banker, bankers: 1 << banker.0 }
    }

    /// These sides once `friend` has joined the banker.
    #[inline]
    #[must_use]
    pub fn with(self, friend: Seat) -> Sides {
        Sides { bankers: self.bankers | 1 << friend.0, ..self }
    }

    pub(crate) fn banker(self) -> Seat {
        self.banker
    }

    /// Whether the banker's side has fewer than half of the seats, rounded down.
    pub(crate) fn is_short(self) -> bool {
        self.bankers().len() < self.ring.size() / 2
    }

    /// Whether `seat` is an attacker (闲家).
    #[inline]
    pub fn attacks(self, seat: Seat) -> bool {
        self.bankers >> seat.0 & 1 == 0
    }

    /// The seats of the banker's side, lowest first.
    pub fn bankers(self) -> Vec<Seat> {
        self.ring.seats().filter(|&seat| !self.attacks(seat)).collect()
    }

    /// Whether `seat` is on the side that won, given whether the bankers `held`.
    pub(crate) fn won(self, seat: Seat, held: bool) -> bool {
        self.attacks(seat) != held
    }

    /// The first seat after the banker that is on the side that won. A banker who wins alone banks again.
    pub(crate) fn next_banker(self, held: bool) -> Seat {
        let mut seats = self.ring.seats_from(self.ring.next(self.banker));
        seats.find(|&seat| self.won(seat, held)).unwrap_or(self.banker)
    }
}
