//! Seats: one, the ring of a table's, a value for each, and who is on whose side.

mod per_seat;
mod ring;
mod seat;
mod sides;

pub use per_seat::PerSeat;
pub(crate) use ring::MAX_SEATS;
pub use ring::Ring;
pub use seat::Seat;
pub use sides::Sides;
