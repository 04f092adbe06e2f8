//! The limits of `docs/limits.md`.

mod allowances;
mod pests;
mod places;
