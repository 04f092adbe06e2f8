//! The limits of `docs/deployment.md`.

mod allowances;
mod pests;
mod places;
