//! The rules of one trick, for any number of seats and decks: leading, following and winning.
//!
//! The crate's root has these types for four seats and two decks, under the same names.

mod follow;
mod lead;
mod options;
mod part;
mod shape;
mod subsets;
mod trick;

pub use follow::Duty;
pub use lead::Led;
pub use options::{MAX_OPTIONS, Options};
pub use part::{Part, Run};
pub use shape::Shape;
pub use trick::Trick;
