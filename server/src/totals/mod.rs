//! How many played each daily puzzle, and the boards of a day and of a week.

mod cache;

use std::collections::HashMap;

use jiff::{ToSpan, civil::Date};
use paizhuo_protocol::{Name, PlayerId, PlayerTotal, Totals, Turnout};
use paizhuo_tiles::Level;

use self::cache::Cache;
use crate::{
    puzzle::PuzzleId,
    store::{Store, StoreError, Total},
};

const LEADERS: usize = 50;

/// The days that a board adds up, with both ends.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Period {
    from: Date,
    to: Date,
}

impl Period {
    pub fn day(day: Date) -> Period {
        Period { from: day, to: day }
    }

    /// From Monday to Sunday.
    pub fn week_of(day: Date) -> Period {
        let from = day.saturating_sub(day.weekday().to_monday_zero_offset().days());
        Period { from, to: from.saturating_add(6.days()) }
    }

    pub fn puzzles(self) -> Vec<String> {
        let days = self.from.series(1.day()).take_while(|day| *day <= self.to);
        days.flat_map(|day| Level::ALL.iter().map(move |&level| PuzzleId::Daily(day, level).to_string())).collect()
    }

    fn board(self, entries: Vec<PlayerTotal>, total: usize) -> Totals {
        Totals { from: self.from.to_string(), to: self.to.to_string(), entries, total: total as u32 }
    }
}

/// All the winners of a period, best first. It has no names, so none outlasts its player.
struct Winners {
    leaders: Vec<PlayerId>,
    totals: Vec<Total>,
}

/// The figures that take everyone's plays to work out.
pub struct Overall {
    turnouts: Cache<Date, Turnout>,
    winners: Cache<Period, Winners>,
}

impl Overall {
    pub fn new() -> Overall {
        Overall { turnouts: Cache::new(), winners: Cache::new() }
    }

    pub async fn turnout(&self, store: &Store, day: Date) -> Result<Turnout, StoreError> {
        let read = async {
            let mut puzzles = Vec::new();
            for id in Period::day(day).puzzles() {
                puzzles.push(store.turnout(id).await?);
            }
            let rows = puzzles.iter().map(|puzzle| puzzle.tried).sum();
            Ok((Turnout { puzzles }, rows))
        };
        Ok(Turnout::clone(&*self.turnouts.get(day, read).await?))
    }

    /// Who leads, and how many are ahead of the caller, may come from the cache. The figures in each row never do.
    pub async fn board(&self, store: &Store, period: Period, caller: Option<&PlayerId>) -> Result<Totals, StoreError> {
        let puzzles = period.puzzles();
        let read = async {
            let mut all = store.all_totals(&puzzles).await?;
            all.sort_unstable();
            let leaders = all.iter().take(LEADERS).map(|(_, id)| PlayerId(id.clone())).collect();
            let rows = all.iter().map(|(total, _)| total.wins.0).sum();
            Ok((Winners { leaders, totals: all.into_iter().map(|(total, _)| total).collect() }, rows))
        };
        let Winners { leaders, totals } = &*self.winners.get(period, read).await?;
        let players: Vec<_> = leaders.iter().chain(caller).cloned().collect();
        let shown = store.totals_of(&players, &puzzles).await?;
        let entries = ranked(shown, &totals[leaders.len()..], caller);
        let total = entries.last().map_or(0, |last| entries.len().max(last.rank as usize)).max(totals.len());
        Ok(period.board(entries, total))
    }
}

/// The board of a few players.
pub async fn board_of(
    store: &Store,
    players: &[PlayerId],
    period: Period,
    caller: &PlayerId,
) -> Result<Totals, StoreError> {
    let entries = ranked(store.totals_of(players, &period.puzzles()).await?, &[], Some(caller));
    let total = entries.len();
    Ok(period.board(entries, total))
}

/// Ranks the `shown` players among themselves and the `others`, whose totals are in order.
fn ranked(shown: HashMap<String, (Total, Name)>, others: &[Total], caller: Option<&PlayerId>) -> Vec<PlayerTotal> {
    let mut rows: Vec<_> = shown.into_iter().map(|(id, (total, name))| (total, id, name)).collect();
    rows.sort_unstable_by(|a, b| (a.0, &a.1).cmp(&(b.0, &b.1)));
    let entry = |(total, id, name): &(Total, String, Name)| {
        let ahead = rows.partition_point(|(other, ..)| other < total) + others.partition_point(|other| other < total);
        PlayerTotal {
            rank: ahead as u32 + 1,
            name: name.clone(),
            wins: total.wins.0,
            power_ups: total.power_ups,
            attempts: total.attempts,
            own: caller.is_some_and(|PlayerId(own)| own == id),
        }
    };
    rows.iter().map(entry).collect()
}
