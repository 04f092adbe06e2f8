//! Fitting the networks to self-play. `examples/train.rs` runs it.

mod belief;
mod deals;
mod optimizer;
mod player;
mod policy;
mod value;

pub use belief::belief;
pub use policy::policy;
pub use value::value;
