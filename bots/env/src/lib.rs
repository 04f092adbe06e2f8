//! The inside of the Python package `paizhuo-env`, which `docs/environment.md` describes. Any version may change this
//! crate's Rust API.
//!
//! A move is made of [`Action`]s. What a seat may do and what it observes are worked out from its view and events
//! alone, so training, a room and a record all give the same ones.

#![doc(hidden)]

mod action;
mod examples;
mod history;
pub mod observation;
#[cfg(feature = "python")]
mod python;
mod question;
mod sample;
mod selection;
mod setup;
mod state;

pub use self::{
    action::{Action, Actions},
    examples::Examples,
    question::Question,
    setup::Setup,
    state::State,
};

/// What was wrong with the caller's input.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    fn new(cause: impl ToString) -> Error {
        Error(cause.to_string())
    }

    fn unless(holds: bool, cause: &str) -> Result<(), Error> {
        if holds { Ok(()) } else { Err(Error::new(cause)) }
    }
}

/// Reads `json`, which an error calls `name`.
fn read<T: serde::de::DeserializeOwned>(name: &str, json: &serde_json::Value) -> Result<T, Error> {
    serde_path_to_error::deserialize(json).map_err(|error| Error(format!("{name}: {error}")))
}
