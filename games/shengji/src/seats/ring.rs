//! The seats of a table.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, de};
use ts_rs::TS;

use super::Seat;

pub(crate) const MAX_SEATS: usize = 8;

/// The seats of a table, from three to eight. Play goes 0, 1, 2 and so on, and round.
///
/// It is written as the number of seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Ring(u8);

impl Default for Ring {
    fn default() -> Ring {
        Ring::FOUR
    }
}

impl Ring {
    pub(crate) const FOUR: Ring = Ring(4);
    pub(crate) const FIVE: Ring = Ring(5);
    pub(crate) const LARGEST: Ring = Ring(MAX_SEATS as u8);

    /// The ring of so many seats, if the engine can play with it.
    pub fn new(size: usize) -> Option<Ring> {
        (3..=MAX_SEATS).contains(&size).then_some(Ring(size as u8))
    }

    /// The number of seats.
    #[inline]
    pub fn size(self) -> usize {
        self.0.into()
    }

    /// The seat with this number, if the table has one.
    #[inline]
    pub fn seat(self, index: usize) -> Option<Seat> {
        (index < self.size()).then_some(Seat(index as u8))
    }

    /// Every seat, from 0.
    #[inline]
    pub fn seats(self) -> impl Iterator<Item = Seat> + Clone {
        (0..self.0).map(Seat)
    }

    /// Every seat in the order of play, beginning with `first`.
    #[doc(hidden)]
    #[inline]
    pub fn seats_from(self, first: Seat) -> impl Iterator<Item = Seat> + Clone {
        (first.0..self.0).chain(0..first.0).map(Seat)
    }

    /// The seat that plays `places` turns after `seat`.
    #[inline]
    pub fn after(self, seat: Seat, places: usize) -> Seat {
        Seat(((seat.index() + places) % self.size()) as u8)
    }

    /// The seat that plays next after `seat`.
    #[inline]
    pub(crate) fn next(self, seat: Seat) -> Seat {
        Seat(if seat.0 + 1 < self.0 { seat.0 + 1 } else { 0 })
    }
}

impl<'de> Deserialize<'de> for Ring {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Ring, D::Error> {
        deserializer.deserialize_u64(Number("a number of seats, from 3 to 8", Ring::new))
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Seat, D::Error> {
        deserializer.deserialize_u64(Number("a seat: 0, 1, 2 or 3, and up to 7 at a larger table", |index| {
            Ring::LARGEST.seat(index)
        }))
    }
}

/// Reads a number that the function accepts. The text says which those are.
struct Number<T>(&'static str, fn(usize) -> Option<T>);

impl<T> de::Visitor<'_> for Number<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<T, E> {
        let value = usize::try_from(number).ok().and_then(self.1);
        value.ok_or_else(|| E::invalid_value(de::Unexpected::Unsigned(number), &self))
    }
}
