//! What the attackers gain at one bid, when their total is not yet known.

use paizhuo_shengji::{Outcome, Rules};

use crate::net::sigmoid;

/// The bands of the settlement at one bid.
pub struct Bands {
    /// What an attacker gains with no points.
    least: f32,
    /// Each total that begins a band, and what reaching it adds.
    steps: Vec<(i32, f32)>,
}

impl Bands {
    pub fn of(rules: &Rules, bid: i32) -> Bands {
        let gain = |total| rules.attacker_gain(bid, Outcome::of(bid, total)) as f32;
        let totals = (5..=rules.pack::<2>().points()).step_by(5);
        let steps = totals.map(|total| (total, gain(total) - gain(total - 5)));
        Bands { least: gain(0), steps: steps.filter(|&(_, step)| step > 0.0).collect() }
    }

    /// What an attacker gains on average, if the total is logistic around `total` with this `scale`.
    pub fn attackers_gain(&self, total: f32, scale: f32) -> f32 {
        self.least + self.steps.iter().map(|&(start, step)| step * chance_to_reach(start, total, scale)).sum::<f32>()
    }
}

/// The chance that such a total is `start` or more. Totals are multiples of five.
pub fn chance_to_reach(start: i32, total: f32, scale: f32) -> f32 {
    sigmoid((total + 2.5 - start as f32) / scale)
}
