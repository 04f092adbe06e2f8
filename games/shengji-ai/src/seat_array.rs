//! A value for each seat, which a search can copy without allocating.

use std::ops::{Index, IndexMut};

use paizhuo_shengji::{Ring, Seat};

pub const MAX_SEATS: usize = 8;

/// A value for each seat of any table.
pub type Seats<T> = SeatArray<T, MAX_SEATS>;

/// It has room for `SEATS` seats, and a table may have fewer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeatArray<T, const SEATS: usize>([T; SEATS]);

impl<T: Copy, const SEATS: usize> SeatArray<T, SEATS> {
    pub fn filled(value: T) -> Self {
        SeatArray([value; SEATS])
    }

    pub fn from_fn(ring: Ring, mut value_of: impl FnMut(Seat) -> T) -> Self {
        let mut values = Self::filled(value_of(Seat::FIRST));
        ring.seats().skip(1).for_each(|seat| values[seat] = value_of(seat));
        values
    }
}

impl<T, const SEATS: usize> Index<Seat> for SeatArray<T, SEATS> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T, const SEATS: usize> IndexMut<Seat> for SeatArray<T, SEATS> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}

/// How many places `seat` is after `first`.
pub fn place(ring: Ring, first: Seat, seat: Seat) -> usize {
    let places = seat.index() + ring.size() - first.index();
    if places >= ring.size() { places - ring.size() } else { places }
}
