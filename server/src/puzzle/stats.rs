//! A player's statistics and streak.

use std::collections::BTreeSet;

use jiff::civil::Date;
use paizhuo_protocol::{LevelStats, PuzzleStats};
use paizhuo_tiles::Level;

use super::PuzzleId;
use crate::store::PuzzlePlay;

pub fn of(plays: &[PuzzlePlay], earliest: Date, today: Date) -> PuzzleStats {
    let dated = plays.iter().filter_map(|play| match PuzzleId::parse(&play.puzzle)? {
        PuzzleId::Daily(day, level) => Some((day, level, play)),
        PuzzleId::Practice(_) | PuzzleId::Custom(_) => None,
    });
    let ranked = dated.clone().filter(|(.., play)| play.start.ranked);
    let at_level = |&level: &Level| {
        let plays = ranked.clone().filter(|(_, of, _)| *of == level);
        let results = plays.clone().filter_map(|(.., play)| play.result);
        LevelStats {
            level,
            played: plays.count() as u32,
            solved: results.clone().count() as u32,
            clean: results.clone().filter(|result| result.power_ups == 0).count() as u32,
            best_ms: results.map(|result| result.ms).min(),
        }
    };
    let solved_days = ranked.clone().filter(|(.., play)| play.result.is_some()).map(|(day, ..)| day).collect();
    let (streak, best_streak) = streaks(&solved_days, today);
    let solved = dated.filter(|(day, _, play)| *day >= earliest && play.result.is_some());
    let solved = solved.map(|(.., play)| play.puzzle.clone()).collect();
    PuzzleStats { streak, best_streak, levels: Level::ALL.iter().map(at_level).collect(), solved }
}

/// The current run of days and the longest. A run that reached yesterday is still current today.
pub fn streaks(days: &BTreeSet<Date>, today: Date) -> (u32, u32) {
    let mut run = 0;
    let mut best = 0;
    let mut last = None;
    for &day in days {
        run = if last == day.yesterday().ok() { run + 1 } else { 1 };
        best = best.max(run);
        last = Some(day);
    }
    (if last >= today.yesterday().ok() { run } else { 0 }, best)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let day = |number| jiff::civil::date(2026, 3, number);
        let days = [1, 2, 3, 5, 6].map(day).into();
        assert_eq!([6, 7, 8].map(|today| streaks(&days, day(today))), [(2, 3), (2, 3), (0, 3)]);
        assert_eq!(streaks(&BTreeSet::new(), day(1)), (0, 0));
    }
}
