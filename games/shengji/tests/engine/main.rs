//! Tests of the engine through its public API. Every random choice comes from a fixed seed.

mod chance;
mod decisions;
mod declaring;
mod fixture;
mod friends;
mod matches;
mod naive;
mod options;
mod parsing;
mod playouts;
mod retaking;
mod sandaha;
mod secrecy;
mod taking_back;
mod tricks;
mod turns;
