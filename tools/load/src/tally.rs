//! What is counted, and what is reported.

use std::time::Duration;

use serde::Serialize;

#[derive(Default)]
pub struct Tally {
    /// For each move, the microseconds until its last broadcast.
    latencies: Vec<u32>,
    updates: u64,
    bytes: u64,
    errors: u64,
    pub first_error: Option<String>,
}

#[derive(Serialize)]
pub struct Report {
    pub moves: usize,
    pub errors: u64,
    pub p50_ms: f64,
    pub p99_ms: f64,
    pub bytes_per_update: u64,
}

impl Tally {
    pub fn note_move(&mut self, latency: Duration) {
        self.latencies.push(latency.as_micros().try_into().unwrap_or(u32::MAX));
    }

    pub fn note_update(&mut self, bytes: usize) {
        self.updates += 1;
        self.bytes += bytes as u64;
    }

    pub fn fail(&mut self, error: &anyhow::Error) {
        self.errors += 1;
        self.first_error = Some(format!("{error:#}"));
    }

    pub fn add(&mut self, other: Tally) {
        self.latencies.extend(other.latencies);
        self.updates += other.updates;
        self.bytes += other.bytes;
        self.errors += other.errors;
        self.first_error = self.first_error.take().or(other.first_error);
    }

    pub fn report(mut self) -> Report {
        self.latencies.sort_unstable();
        let moves = self.latencies.len();
        let [p50_ms, p99_ms] = [50, 99].map(|percent| {
            self.latencies.get(moves * percent / 100).map_or(0.0, |&latency| f64::from(latency) / 1000.0)
        });
        Report {
            moves,
            errors: self.errors,
            p50_ms,
            p99_ms,
            bytes_per_update: self.bytes.div_ceil(self.updates.max(1)),
        }
    }
}
