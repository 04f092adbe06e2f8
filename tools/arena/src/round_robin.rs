//! Having every two entrants play every deal, on several threads.

use std::{collections::BTreeMap, sync::mpsc, thread};

use paizhuo_protocol::HandRecord;
use paizhuo_shengji::Teams;

use crate::{
    config::Config,
    entrant::{Entrant, Kind},
    pair::lineups,
    play::{Outcome, Seating},
    report::Report,
    tally::Tally,
};

/// How many deals a seating plays before its processes make way for those of the next.
const DEALS_PER_BATCH: usize = 10;

/// The rivals of each matchup, by their indices. Where sides aren't fixed the two have different parts, so in a
/// contest they meet both ways round.
fn pairings(config: &Config, entrants: usize) -> impl Iterator<Item = [usize; 2]> {
    let ways = if config.settings.rules.teams != Teams::Fixed && entrants > 2 { 2 } else { 1 };
    (0..entrants).flat_map(move |b| (0..b).flat_map(move |a| [[a, b], [b, a]].into_iter().take(ways)))
}

pub fn planned_hands(config: &Config, entrants: &[Entrant]) -> usize {
    pairings(config, entrants.len()).count() * config.pairs as usize * lineups(&config.settings.rules).len()
}

/// Plays all the hands, or as many as finish before the arena is stopped. `on_hand` is called after each, in the order
/// of the deals, with its record if those are kept.
pub fn round_robin<'a>(
    config: &Config,
    entrants: &'a [Entrant],
    mut on_hand: impl FnMut(Option<&HandRecord>) -> anyhow::Result<()>,
) -> anyhow::Result<Report<'a>> {
    let mut matchups = Vec::new();
    for rivals in pairings(config, entrants.len()).take_while(|_| !config.stopping.is_cancelled()) {
        let mut tally = Tally::default();
        play_matchup(config, rivals.map(|index| &entrants[index]), |pair| {
            tally.add(&config.settings.rules, &pair);
            pair.iter().try_for_each(|hand| on_hand(hand.record.as_ref()))
        })?;
        matchups.push((rivals, tally));
    }
    let unit = if config.settings.rules.teams == Teams::Solo { "gain" } else { "levels" };
    Ok(Report { entrants, unit, matchups })
}

/// Passes the hands of each deal to `on_pair`, in the order of the deals. If the arena is stopped, this ends at the
/// first deal that wasn't finished.
fn play_matchup(
    config: &Config,
    rivals: [&Entrant; 2],
    mut on_pair: impl FnMut(Vec<Outcome>) -> anyhow::Result<()>,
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
fn run_job(config: &Config, rivals: [&Entrant; 2], job: u32, done: &mpsc::Sender<(u32, Vec<Outcome>)>) {
    let rules = &config.settings.rules;
    // Each hand of a pair has its own players, so no bot's process sees the same cards twice.
    let seating = |(number, lineup)| Seating::new(config, rivals, number, lineup);
    let mut seatings: Vec<Seating> = lineups(rules).into_iter().enumerate().map(seating).collect();
    // An external bot that fills the other seats of every seating would need up to 64 processes at once.
    let takes_turns = rules.teams != Teams::Fixed && matches!(rivals[1].kind, Kind::Command(_));
    let deals: Vec<u32> = (job..config.pairs).step_by(config.jobs as usize).collect();
    for batch in deals.chunks(if takes_turns { DEALS_PER_BATCH } else { 1 }) {
        let mut pairs: Vec<(u32, Vec<Outcome>)> = batch.iter().map(|&deal| (deal, Vec::new())).collect();
        for seating in &mut seatings {
            for (deal, hands) in &mut pairs {
                hands.push(seating.play(*deal));
                if config.stopping.is_cancelled() {
                    return;
                }
            }
            if takes_turns {
                seating.stop_bots();
            }
        }
        if pairs.into_iter().any(|pair| done.send(pair).is_err()) {
            return;
        }
    }
}
