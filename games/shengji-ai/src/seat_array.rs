//! A value for each seat, which a search can copy without allocating.

use std::ops::{Index, IndexMut};

use paizhuo_shengji::Seat;

/// It has room for `SEATS` seats, and a table may have fewer.
#[derive(Clone, Copy, Debug)]
pub struct SeatArray<T, const SEATS: usize>([T; SEATS]);

impl<T: Copy, const SEATS: usize> SeatArray<T, SEATS> {
    pub fn filled(value: T) -> Self {
        SeatArray([value; SEATS])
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
