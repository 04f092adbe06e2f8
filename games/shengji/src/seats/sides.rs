//! Who plays with the banker (庄家), and who attacks.

use super::{Ring, Seat};

/// The two sides of one hand. Scoring asks only this who is with whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides {
    ring: Ring,
    banker: Seat,
    /// A bit for each seat on the banker's side. Bits beyond the ring mean nothing.
    bankers: u8,
}

impl Sides {
    /// The sides when `banker` banks. Even seats play against odd ones; at an odd table, the banker is alone.
    pub fn of(ring: Ring, banker: Seat) -> Sides {
        let bankers = if ring.size().is_multiple_of(2) { 0b0101_0101 << (banker.0 % 2) } else { 1 << banker.0 };
        Sides { ring, banker, bankers }
    }

    /// Whether `seat` is an attacker (闲家).
    #[inline]
    pub fn attacks(self, seat: Seat) -> bool {
        self.bankers >> seat.0 & 1 == 0
    }

    /// The seats of the banker's side, lowest first.
    pub(crate) fn bankers(self) -> Vec<Seat> {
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
