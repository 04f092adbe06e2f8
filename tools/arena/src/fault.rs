//! A player's failure to answer a prompt.

/// It counts as a foul, and the default is played.
#[derive(Debug, thiserror::Error)]
#[error("{code}: {detail}")]
pub struct Fault {
    pub code: &'static str,
    pub detail: String,
    /// Whether the hand is lost at once. A bot that has never played forfeits, or the defaults could win in its name.
    pub forfeits: bool,
}

impl Fault {
    pub fn new(code: &'static str, detail: String) -> Fault {
        Fault { code, detail, forfeits: false }
    }
}
