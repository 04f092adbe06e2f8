//! Adding up the hands of two rivals.

use std::{collections::BTreeMap, time::Duration};

use paizhuo_shengji::Rules;

use crate::{botzone::Replaced, pair::compare, play::Outcome};

/// Each of a bot's exceptions may have a different text, so only this many texts are kept for a rival.
const MAX_FOUL_TEXTS: usize = 20;

/// Each array has an item for each of the two rivals.
#[derive(Default)]
pub struct Tally {
    /// For each deal, the mean of the scores that rival 0 is credited with.
    pub pairs: Vec<f64>,
    pub hands: usize,
    /// How often the rivals were compared, which is how often each could have won.
    pub comparisons: u32,
    pub wins: [u32; 2],
    pub moves: [(u32, Duration); 2],
    /// How often each kind of foul was made.
    pub fouls: [BTreeMap<String, u32>; 2],
    pub replaced: [Replaced; 2],
}

impl Tally {
    pub fn add(&mut self, rules: &Rules, pair: &[Outcome]) {
        let comparisons = compare(rules, pair);
        let score: i32 = comparisons.iter().map(|comparison| comparison.score).sum();
        self.pairs.push(f64::from(score) / comparisons.len() as f64);
        self.hands += pair.len();
        for comparison in comparisons {
            self.comparisons += 1;
            self.wins = [0, 1].map(|rival| self.wins[rival] + u32::from(comparison.won[rival]));
        }
        for hand in pair {
            for (total, (count, time)) in self.moves.iter_mut().zip(hand.moves) {
                *total = (total.0 + count, total.1 + time);
            }
            self.replaced.iter_mut().zip(hand.replaced).for_each(|(total, replaced)| *total += replaced);
            for (side, what) in &hand.fouls {
                let fouls = &mut self.fouls[*side];
                let what = what.replace(char::is_control, " ");
                let is_kept = fouls.len() < MAX_FOUL_TEXTS || fouls.contains_key(&what);
                *fouls.entry(if is_kept { what } else { "other".to_owned() }).or_default() += 1;
            }
        }
    }
}

/// The mean of `samples`, and the half-width of its 95% interval. One sample gives no width.
pub fn estimate(samples: &[f64]) -> (f64, f64) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
    // Student's t, by its series in the degrees of freedom.
    let freedom = (count - 1.0).max(1.0);
    let t = 1.96 + (2.372 + (2.823 + 2.556 / freedom) / freedom) / freedom;
    // Adding 0 turns -0 into 0.
    (mean + 0.0, t * (variance / count).sqrt())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_is_that_of_the_mean() {
        let (mean, width) = super::estimate(&[1.0, 3.0].repeat(5));
        assert!(mean == 2.0 && (width - 2.262 / 3.0).abs() < 0.001, "{width}");
    }
}
