//! Comparing candidates on the same deals, and dropping those that fall clearly behind.

use paizhuo_shengji::Rules;

use super::{Rng, Search};

/// Candidates are dropped after every so many deals.
const DROP_INTERVAL: usize = 8;
/// With fewer deals than this, no candidate is dropped, and a search that is stopped gives no answer.
const FEWEST_DEALS: usize = 16;
/// How many standard errors behind the best a candidate must be to be dropped.
const DROP_ERRORS: f32 = 3.2;
/// A candidate that could gain no more than this, in levels, is dropped.
const NEGLIGIBLE_GAIN: f32 = 0.002;

/// A search ends when it has used up either of these.
#[derive(Clone, Copy)]
pub struct SearchBudget {
    pub playouts: usize,
    pub deals: usize,
}

impl SearchBudget {
    /// The budget of a table of four, cut so that a search takes about as long under these `rules`. While
    /// `friends_are_hidden`, a playout lasts several tricks.
    pub fn at(self, rules: &Rules, friends_are_hidden: bool) -> SearchBudget {
        let cost = rules.ring().size().max(4) * if friends_are_hidden { 5 } else { 1 };
        SearchBudget { playouts: 4 * self.playouts / cost, deals: 4 * self.deals / cost }
    }
}

struct Candidate<T> {
    choice: T,
    /// Its worth on each deal, with its prior added.
    worths: Vec<f32>,
    prior: f32,
    total: f32,
}

impl Search<'_> {
    /// The best of `candidates`. Each comes with a prior, which is a bonus in levels that is added to each playout.
    /// Returns `None` if the search was stopped too soon, or no deal could be drawn.
    pub fn best_candidate<T: Copy, Deal>(
        &mut self,
        budget: SearchBudget,
        candidates: &[(T, f32)],
        mut draw: impl FnMut(&mut Rng) -> Option<Deal>,
        mut playout: impl FnMut(&mut Deal, T) -> f32,
    ) -> Option<T> {
        let candidate = |&(choice, prior)| Candidate { choice, prior, worths: Vec::new(), total: 0.0 };
        let mut remaining: Vec<_> = candidates.iter().map(candidate).collect();
        let mut deals = 0;
        let limit = self.playouts + budget.playouts;
        while remaining.len() > 1 && deals < budget.deals && (self.playouts < limit || deals < FEWEST_DEALS) {
            if (self.should_stop)() {
                if deals < FEWEST_DEALS {
                    return None;
                }
                break;
            }
            let mut deal = draw(&mut self.rng)?;
            for candidate in &mut remaining {
                let worth = playout(&mut deal, candidate.choice) + candidate.prior;
                candidate.worths.push(worth);
                candidate.total += worth;
            }
            deals += 1;
            self.playouts += remaining.len();
            if deals >= FEWEST_DEALS && deals.is_multiple_of(DROP_INTERVAL) {
                remaining.sort_by(|a, b| b.total.total_cmp(&a.total));
                let others = remaining.split_off(1);
                let kept: Vec<_> = others.into_iter().filter(|other| other.may_beat(&remaining[0])).collect();
                remaining.extend(kept);
            }
        }
        remaining
            .into_iter()
            .reduce(|best, next| if next.total > best.total { next } else { best })
            .map(|best| best.choice)
    }
}

impl<T> Candidate<T> {
    /// Whether it could yet prove better than `best` by enough to matter.
    fn may_beat(&self, best: &Candidate<T>) -> bool {
        let deals = self.worths.len() as f32;
        let gap = (best.total - self.total) / deals;
        let squares: f32 = best.worths.iter().zip(&self.worths).map(|(a, b)| (a - b - gap).powi(2)).sum();
        // A rare event may not have come up yet, so the spread is taken to be a little more than it has been.
        gap + NEGLIGIBLE_GAIN < DROP_ERRORS * (squares + 0.02).sqrt() / deals
    }
}
