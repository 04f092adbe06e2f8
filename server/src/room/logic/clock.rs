//! How long each pause lasts at each pace.

use std::time::Duration;

use paizhuo_protocol::{Pace, Settings};

pub struct Pauses {
    /// Between two dealt cards.
    pub card: Duration,
    /// The closing window after the deal.
    pub window: Duration,
    /// Before the AI answers.
    pub answer: Duration,
    /// Added to that after a trick, and before a hand that nobody declared in is dealt again.
    pub trick: Duration,
    /// After a hand, when there is no player to say `ready`.
    pub score: Duration,
}

impl Pauses {
    pub fn of(settings: &Settings) -> Pauses {
        let [card, window, answer, trick, score] = match settings.pace {
            Pace::Lockstep => [0; 5],
            Pace::Brisk => [40, 3000, 250, 750, 3000],
            _ if settings.rules.decks == 1 => [150, 6000, 700, 700, 7000],
            _ => [100, 6000, 700, 700, 7000],
        }
        .map(Duration::from_millis);
        Pauses { card, window, answer, trick, score }
    }
}
