//! A value for each seat.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Ring, Seat};

/// One value for each seat of a [`Ring`]. It is written as a list.
///
/// Indexing with a seat that the ring lacks panics.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PerSeat<T>(Box<[T]>);

impl<T> PerSeat<T> {
    /// The default value at each seat.
    pub fn new(ring: Ring) -> Self
    where
        T: Default,
    {
        PerSeat::from_fn(ring, |_| T::default())
    }

    /// The value that `value_of` gives for each seat.
    pub fn from_fn(ring: Ring, value_of: impl FnMut(Seat) -> T) -> Self {
        PerSeat(ring.seats().map(value_of).collect())
    }

    /// `values` from seat 0 on, if there is exactly one for each seat.
    pub fn from_list(ring: Ring, values: Vec<T>) -> Option<Self> {
        (values.len() == ring.size()).then(|| PerSeat(values.into()))
    }

    /// Each seat with its value.
    pub fn iter(&self) -> impl Iterator<Item = (Seat, &T)> + Clone {
        (0..).map(Seat).zip(&self.0)
    }

    /// The values, from seat 0.
    pub fn as_slice(&self) -> &[T] {
        &self.0
    }

    pub(crate) fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        self.0.fill(value);
    }
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for PerSeat<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let values = Vec::deserialize(deserializer)?;
        let size = values.len();
        let list = Ring::new(size).and_then(|ring| PerSeat::from_list(ring, values));
        list.ok_or_else(|| de::Error::invalid_length(size, &"one value for each seat of a table"))
    }
}
