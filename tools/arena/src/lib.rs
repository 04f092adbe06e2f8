//! Measuring players against each other. Each deal is played twice, with the teams swapped, so luck cancels out.

mod door;
mod entrant;
mod hand;
mod outside;
mod process;
mod report;
mod tally;

use std::{collections::BTreeMap, path::PathBuf, sync::mpsc, thread, time::Duration};

pub use door::{ARENA_TOKEN, Door};
pub use entrant::{Entrant, ai_level, entrants};
use paizhuo_protocol::Settings;
use paizhuo_shengji::BySeat;
pub use report::{Format, Report};
pub use tally::Tally;
use tokio_util::sync::CancellationToken;

pub use self::hand::Played;
use self::hand::{Player, play};

pub struct Arena {
    pub settings: Settings,
    /// Whether the level was chosen. If not, the deals go round them all.
    pub fixed_level: bool,
    /// Whether the banker was chosen, or left to the declarer. If not, the deals go round the seats.
    pub fixed_banker: bool,
    pub pairs: u32,
    pub seed: u64,
    pub jobs: u32,
    pub move_time: Duration,
    pub logs: PathBuf,
    pub keep_records: bool,
    pub door: Door,
    pub stopping: CancellationToken,
}

impl Arena {
    /// Plays every pair of `rivals`, and passes each to `take` in the order of the deals. Once the arena is stopping,
    /// it ends at the first deal that wasn't finished.
    pub fn play(
        &self,
        rivals: [&Entrant; 2],
        mut take: impl FnMut([Played; 2]) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        thread::scope(|scope| {
            let (sender, pairs) = mpsc::channel();
            for job in 0..self.jobs.min(self.pairs) {
                let sender = sender.clone();
                scope.spawn(move || self.work(rivals, job, &sender));
            }
            drop(sender);
            let (mut early, mut next) = (BTreeMap::new(), 0);
            for (deal, pair) in pairs {
                early.insert(deal, pair);
                while let Some(pair) = early.remove(&next) {
                    take(pair)?;
                    next += 1;
                }
            }
            Ok(())
        })
    }

    /// A job always gets the same deals, so that even a bot with a memory repeats its result.
    fn work(&self, rivals: [&Entrant; 2], job: u32, done: &mpsc::Sender<(u32, [Played; 2])>) {
        // Each play of a deal has players of its own, so no process sees both.
        let mut tables = [0, 1].map(|swap| {
            let seating = BySeat::from_fn(|seat| rivals[(seat.index() + swap) % 2]);
            (BySeat::from_fn(|seat| Player::new(self, &seating, seat)), seating)
        });
        for deal in (job..self.pairs).step_by(self.jobs as usize) {
            let pair = [0, 1].map(|swap| play(self, deal, swap, &tables[swap].1.clone(), &mut tables[swap].0));
            if self.stopping.is_cancelled() || done.send((deal, pair)).is_err() {
                return;
            }
        }
    }
}
