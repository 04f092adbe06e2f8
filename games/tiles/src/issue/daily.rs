//! Finding a daily deal of the right difficulty. A deal's *grade* is the share of attempts that the grading player
//! wins, and each level has a *band* of grades.

use std::{cmp::Ordering, ops::RangeInclusive};

use rand::{Rng, RngExt};

use super::{
    deal::{self, Dealt},
    layout::lay_out_for,
    player::play,
    view::{BoardView, Overlaps},
};
use crate::Level;

/// The plays that grade an accepted deal.
const PLAYS: u32 = 400;
/// After each of these numbers of plays, a deal whose grade is clearly out of range is dropped.
const CHECKS: [u32; 5] = [10, 25, 50, 100, 200];
/// How many deals are tried on a layout, and also how many layouts are. Most layouts have a good deal, so in practice
/// they never all fail.
const TRIES: usize = 60;

/// The kinds of a daily deal, and the grades accepted. Those lie over three standard errors inside the level's band.
fn target(level: Level) -> (RangeInclusive<u32>, RangeInclusive<f64>) {
    match level {
        Level::Warmup => (3..=3, 1.0..=1.0),
        Level::Pyramid => (12..=12, 0.72..=0.92),
        Level::Flock => (9..=12, 0.17..=0.28),
    }
}

pub fn find(level: Level, day: u32, rng: &mut impl Rng) -> Dealt {
    (0..TRIES).find_map(|_| try_layout(level, day, rng)).expect("some deal is in the band")
}

fn try_layout(level: Level, day: u32, rng: &mut impl Rng) -> Option<Dealt> {
    let (allowed, accepted) = target(level);
    let overlaps = Overlaps::new(lay_out_for(level, day, rng));
    let mut kinds = rng.random_range(allowed.clone());
    for _ in 0..TRIES {
        let deal = deal::random(overlaps.tiles.len(), kinds, rng);
        match check_grade(&BoardView::new(&overlaps, &deal), &accepted, rng) {
            Ok(picks) => return Some(Dealt { tiles: overlaps.tiles, deal, picks: Some(picks) }),
            Err(Ordering::Less) => kinds = (kinds - 1).max(*allowed.start()),
            Err(_) => kinds = (kinds + 1).min(*allowed.end()),
        }
    }
    None
}

/// A winning attempt if the grade is accepted, or else whether the grade is too low or too high.
fn check_grade(start: &BoardView, accepted: &RangeInclusive<f64>, rng: &mut impl Rng) -> Result<Vec<usize>, Ordering> {
    let mut wins = 0;
    let mut solution = None;
    for plays in 1..=PLAYS {
        let attempt = play(start.clone(), rng);
        if attempt.won {
            wins += 1;
            solution = Some(attempt.picks);
        }
        let grade = f64::from(wins) / f64::from(plays);
        // An early check allows a standard error. That is none for a deal that is always won or always lost.
        let slack = if plays < PLAYS { (grade * (1.0 - grade) / f64::from(plays)).sqrt() } else { 0.0 };
        let is_near = (accepted.start() - slack..=accepted.end() + slack).contains(&grade);
        if !is_near && (plays == PLAYS || CHECKS.contains(&plays)) {
            return Err(grade.total_cmp(accepted.start()));
        }
    }
    solution.ok_or(Ordering::Less)
}
