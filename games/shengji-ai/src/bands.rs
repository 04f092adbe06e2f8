//! What the attackers' total is worth, when it is not yet known.

use paizhuo_shengji::{Outcome, Rules};

use crate::net::sigmoid;

/// A worth that changes in steps as the total grows.
pub struct Bands {
    /// The worth of no points.
    least: f32,
    /// Each total that begins a band, and what reaching it adds.
    steps: Vec<(i32, f32)>,
}

impl Bands {
    /// A total above `most` is taken to be worth no more.
    pub fn new(most: i32, worth: impl Fn(i32) -> f32) -> Bands {
        let least = worth(0);
        let mut before = least;
        let steps = (5..=most).step_by(5).map(|total| {
            let now = worth(total);
            (total, now - std::mem::replace(&mut before, now))
        });
        Bands { least, steps: steps.filter(|&(_, step)| step != 0.0).collect() }
    }

    /// What each attacker gains in `sandaha`, at one bid.
    pub fn of_bid(rules: &Rules, bid: i32) -> Bands {
        Bands::new(rules.pack::<2>().points(), |total| rules.attacker_gain(bid, Outcome::of(bid, total)) as f32)
    }

    pub fn negated(self) -> Bands {
        Bands { least: -self.least, steps: self.steps.into_iter().map(|(start, step)| (start, -step)).collect() }
    }

    /// The mean worth, if the total is logistic around `total` with this `scale`.
    pub fn mean(&self, total: f32, scale: f32) -> f32 {
        self.least + self.steps.iter().map(|&(start, step)| step * chance_to_reach(start, total, scale)).sum::<f32>()
    }
}

/// The chance that such a total is `start` or more. Totals are multiples of five.
pub fn chance_to_reach(start: i32, total: f32, scale: f32) -> f32 {
    sigmoid((total + 2.5 - start as f32) / scale)
}
