//! What every table of one run shares.

use std::{path::PathBuf, time::Duration};

use paizhuo_protocol::Settings;
use paizhuo_shengji::Seat;
use sha2::{Digest, Sha256};
use tokio_util::sync::CancellationToken;

use crate::listener::BotListener;

pub struct Config {
    pub settings: Settings,
    /// Whether the user chose the level. If not, the deals take the levels in turn.
    pub fixed_level: bool,
    /// Whether the user chose the banker, or left it to the declarer. If not, the deals take the seats in turn.
    pub fixed_banker: bool,
    /// How many deals each two entrants play.
    pub pairs: u32,
    pub seed: u64,
    /// How many threads play at once.
    pub jobs: u32,
    /// The time that an external bot has for a move.
    pub move_time: Duration,
    /// The folder for the output of external bots.
    pub logs: PathBuf,
    pub keep_records: bool,
    pub listener: BotListener,
    pub stopping: CancellationToken,
}

impl Config {
    /// For a program's own randomness. It is a hash, so it doesn't give the deals' seed away.
    pub(crate) fn bot_seed(&self, seat: Seat) -> u32 {
        let digest = Sha256::new().chain_update(self.seed.to_le_bytes()).chain_update(seat.to_string()).finalize();
        u32::from_le_bytes([digest[0], digest[1], digest[2], digest[3]])
    }
}
