//! Having every two entrants play every deal, on several threads.

use std::{collections::BTreeMap, sync::mpsc, thread};

use paizhuo_protocol::HandRecord;

use crate::{
    config::Config,
    entrant::Entrant,
    play::{Outcome, Seating},
    report::Report,
    tally::Tally,
};

/// Plays all the hands, or as many as finish before the arena is stopped. `on_hand` is called after each, in the order
/// of the deals, with its record if those are kept.
pub fn round_robin<'a>(
    config: &Config,
    entrants: &'a [Entrant],
    mut on_hand: impl FnMut(Option<&HandRecord>) -> anyhow::Result<()>,
) -> anyhow::Result<Report<'a>> {
    let pairings = (0..entrants.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
    let mut matchups = Vec::new();
    for rivals in pairings.take_while(|_| !config.stopping.is_cancelled()) {
        let mut tally = Tally::default();
        play_matchup(config, rivals.map(|index| &entrants[index]), |pair| {
            tally.add(&pair);
            pair.iter().try_for_each(|hand| on_hand(hand.record.as_ref()))
        })?;
        matchups.push((rivals, tally));
    }
    Ok(Report { entrants, matchups })
}

/// Passes both hands of each deal to `on_pair`, in the order of the deals. If the arena is stopped, this ends at the
/// first deal that wasn't finished.
fn play_matchup(
    config: &Config,
    rivals: [&Entrant; 2],
    mut on_pair: impl FnMut([Outcome; 2]) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    thread::scope(|scope| {
        let (sender, pairs) = mpsc::channel();
        for job in 0..config.jobs.min(config.pairs) {
            let sender = sender.clone();
            scope.spawn(move || run_job(config, rivals, job, &sender));
        }
        drop(sender);
        let mut out_of_order = BTreeMap::new();
        let mut next = 0;
        for (deal, pair) in pairs {
            out_of_order.insert(deal, pair);
            while let Some(pair) = out_of_order.remove(&next) {
                on_pair(pair)?;
                next += 1;
            }
        }
        Ok(())
    })
}

/// A job always gets the same deals, so that even a bot that remembers earlier hands repeats its result.
fn run_job(config: &Config, rivals: [&Entrant; 2], job: u32, done: &mpsc::Sender<(u32, [Outcome; 2])>) {
    // Each of a deal's two hands has its own players, so no bot's process sees the same cards twice.
    let mut seatings = [0, 1].map(|swap| Seating::new(config, rivals, swap));
    for deal in (job..config.pairs).step_by(config.jobs as usize) {
        let pair = seatings.each_mut().map(|seating| seating.play(deal));
        if config.stopping.is_cancelled() || done.send((deal, pair)).is_err() {
            return;
        }
    }
}
