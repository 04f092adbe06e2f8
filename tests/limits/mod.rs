//! The limits of `docs/deployment.md`.

mod allowances;
mod dealing;
mod pests;
mod places;
mod space;

pub use space::a_stranger_who_fills_the_database_is_stopped_while_the_family_plays_on;
