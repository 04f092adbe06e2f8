//! Comparing candidates on the same deals, and dropping those that fall clearly behind.

use super::{Dice, Search};

/// The deals between two looks at the standings.
const LAP: usize = 8;
/// No candidate is dropped, and no hurried search is believed, on fewer deals.
const FEWEST_DEALS: usize = 16;
/// How many standard errors behind the leader a candidate must be to be dropped.
const DOUBT: f32 = 3.2;
/// A gain in levels that is not worth looking for.
const TRIFLE: f32 = 0.002;

/// How far a race goes.
#[derive(Clone, Copy)]
pub struct Course {
    pub playouts: usize,
    pub deals: usize,
}

struct Runner<T> {
    choice: T,
    /// Its worth on each deal, with its head start.
    worths: Vec<f32>,
    head_start: f32,
    total: f32,
}

impl Search<'_> {
    /// The best of the `candidates`, each of which has a head start in levels. None if there was no time, or no deal.
    pub(super) fn race<T: Copy, Deal>(
        &mut self,
        course: Course,
        candidates: &[(T, f32)],
        mut draw: impl FnMut(&mut Dice) -> Option<Deal>,
        mut playout: impl FnMut(&mut Deal, T) -> f32,
    ) -> Option<T> {
        let runner = |&(choice, head_start)| Runner { choice, head_start, worths: Vec::new(), total: 0.0 };
        let mut runners: Vec<_> = candidates.iter().map(runner).collect();
        let (mut deals, limit) = (0, self.playouts + course.playouts);
        while runners.len() > 1 && deals < course.deals && (self.playouts < limit || deals < FEWEST_DEALS) {
            if (self.hurry)() {
                (deals >= FEWEST_DEALS).then_some(())?;
                break;
            }
            let mut deal = draw(&mut self.dice)?;
            for runner in &mut runners {
                let worth = playout(&mut deal, runner.choice) + runner.head_start;
                runner.worths.push(worth);
                runner.total += worth;
            }
            (deals, self.playouts) = (deals + 1, self.playouts + runners.len());
            if deals >= FEWEST_DEALS && deals.is_multiple_of(LAP) {
                runners.sort_by(|a, b| b.total.total_cmp(&a.total));
                let chasers = runners.split_off(1);
                let kept: Vec<_> = chasers.into_iter().filter(|chaser| chaser.may_pass(&runners[0])).collect();
                runners.extend(kept);
            }
        }
        runners
            .into_iter()
            .reduce(|best, next| if next.total > best.total { next } else { best })
            .map(|best| best.choice)
    }
}

impl<T> Runner<T> {
    /// Whether it could yet prove better than the `leader` by enough to matter.
    fn may_pass(&self, leader: &Runner<T>) -> bool {
        let deals = self.worths.len() as f32;
        let gap = (leader.total - self.total) / deals;
        let squares: f32 = leader.worths.iter().zip(&self.worths).map(|(a, b)| (a - b - gap).powi(2)).sum();
        // A rare event may not have come up yet, so the spread is taken to be a little more than it has been.
        gap + TRIFLE < DOUBT * (squares + 0.02).sqrt() / deals
    }
}
