//! Fitting the networks, and the estimate of a hand in `sandaha`, to self-play. `examples/train.rs` runs it.

mod belief;
mod deals;
mod least_squares;
mod optimizer;
mod player;
mod policy;
mod solo;
mod value;

pub use belief::belief;
pub use policy::policy;
pub use solo::solo;
pub use value::value;
