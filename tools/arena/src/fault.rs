//! A player's failure to answer a prompt.

use paizhuo_shengji::Illegal;

/// After this many hands in a row that ran out of time, a program isn't started again.
pub const MAX_TIMEOUTS: u32 = 5;

/// It counts as a foul, and the default is played.
#[derive(Debug, thiserror::Error)]
#[error("{code}: {detail}")]
pub struct Fault {
    pub code: &'static str,
    pub detail: String,
    /// Whether the hand is lost at once. A bot that has never played forfeits, or the defaults could win in its name.
    pub forfeits: bool,
}

impl From<Illegal> for Fault {
    fn from(illegal: Illegal) -> Fault {
        Fault::new(illegal.code(), illegal.to_string())
    }
}

impl Fault {
    pub fn new(code: &'static str, detail: String) -> Fault {
        Fault { code, detail, forfeits: false }
    }

    pub fn kept_timing_out() -> Fault {
        Fault { code: "too_late", detail: "it kept timing out, and wasn't run again".into(), forfeits: true }
    }
}
