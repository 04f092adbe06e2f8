//! Starting the server and talking to it.

mod client;
pub mod club;
mod database;
mod party;
mod postgres;
mod puzzles;
mod server;

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

pub use client::{Client, TimedStream};
pub use club::Club;
pub use database::{query_plan, sql, sql_at, while_holding};
pub use party::Party;
pub use postgres::{Postgres, own_address};
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
pub use serde_json::{Value, json};
pub use server::{Reply, Server, database_in, outcome, paizhuo, signal};

/// How long anything is waited for before a test fails. No test passes by waiting.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Looks until `done`, for what happens with no message to wait for.
#[track_caller]
pub fn eventually(mut done: impl FnMut() -> bool) {
    let began = Instant::now();
    while !done() {
        assert!(began.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// A shuffled pack, for `--fixed-deck`.
pub fn deck(decks: usize, seed: u64) -> Vec<String> {
    let suited = "DCHS".chars().flat_map(|suit| "234567890JQKA".chars().map(move |rank| format!("{suit}{rank}")));
    let mut cards: Vec<_> = suited.chain(["jk".into(), "JK".into()]).cycle().take(54 * decks).collect();
    cards.shuffle(&mut rng(seed));
    cards
}

/// Two shuffled decks with these cards at these places. Seat 0 is dealt place 0, seat 1 place 1, and so on.
pub fn deck_with(seed: u64, placed: &[(usize, &str)]) -> Vec<String> {
    let mut cards = deck(2, seed);
    for (done, &(place, card)) in placed.iter().enumerate() {
        let is_free = |from: usize| placed[..done].iter().all(|&(taken, _)| taken != from);
        let from = (0..cards.len()).find(|&from| cards[from] == card && is_free(from)).unwrap();
        cards.swap(place, from);
    }
    cards
}

/// A file under `tests/`.
pub fn test_file(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../tests").join(path)
}

/// Whether golden files are to be written before they are compared.
pub fn blessing() -> bool {
    std::env::var_os("PAIZHUO_BLESS").is_some()
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not a string"))
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is not a list"))
}
