//! What every table of one run shares.

use std::{path::PathBuf, time::Duration};

use paizhuo_protocol::Settings;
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
