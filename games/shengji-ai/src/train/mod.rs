//! Fitting the networks to self-play. `examples/train.rs` runs it.

mod descent;
mod games;
mod habits;
mod instinct;
mod style;
mod value;

pub use habits::habits;
pub use instinct::instinct;
pub use value::value;
