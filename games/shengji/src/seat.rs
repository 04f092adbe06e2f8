//! Seats, and a value for each.

use std::{
    fmt,
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Deserializer, Serialize, de};
use ts_rs::TS;

const SEATS: usize = 4;

/// A seat: 0 to 3 are East, North, West and South, in the order of play. Opposite seats are partners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, TS)]
pub struct Seat(u8);

impl Seat {
    /// Seat 0.
    pub const EAST: Seat = Seat(0);

    /// The seat with this number, if there is one.
    pub fn new(index: usize) -> Option<Seat> {
        (index < SEATS).then_some(Seat(index as u8))
    }

    /// Every seat, from 0.
    pub fn all() -> impl Iterator<Item = Seat> + Clone {
        (0..SEATS as u8).map(Seat)
    }

    /// The seat's number.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The seat that plays `places` turns after this one.
    #[inline]
    pub fn after(self, places: usize) -> Seat {
        Seat(((self.index() + places) % SEATS) as u8)
    }

    /// The seat opposite.
    #[inline]
    pub fn partner(self) -> Seat {
        self.after(2)
    }

    /// Whether `other` is this seat or its partner.
    #[inline]
    pub fn sides_with(self, other: Seat) -> bool {
        self.0 % 2 == other.0 % 2
    }

    /// This seat and its partner, lowest first.
    pub(crate) fn team(self) -> Vec<Seat> {
        Seat::all().filter(|&seat| self.sides_with(seat)).collect()
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Seat, D::Error> {
        struct Number;

        impl de::Visitor<'_> for Number {
            type Value = Seat;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a seat: 0, 1, 2 or 3")
            }

            fn visit_u64<E: de::Error>(self, number: u64) -> Result<Seat, E> {
                let seat = usize::try_from(number).ok().and_then(Seat::new);
                seat.ok_or_else(|| E::invalid_value(de::Unexpected::Unsigned(number), &self))
            }
        }

        deserializer.deserialize_u64(Number)
    }
}

/// One value for each seat. It is written as a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BySeat<T>([T; SEATS]);

impl<T> BySeat<T> {
    /// The value that `value_of` gives for each seat.
    pub fn from_fn(mut value_of: impl FnMut(Seat) -> T) -> Self {
        BySeat(std::array::from_fn(|index| value_of(Seat(index as u8))))
    }

    /// Each seat with its value.
    pub fn iter(&self) -> impl Iterator<Item = (Seat, &T)> {
        Seat::all().zip(&self.0)
    }

    /// The values, from seat 0.
    pub fn as_slice(&self) -> &[T] {
        &self.0
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index() % SEATS]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index() % SEATS]
    }
}
