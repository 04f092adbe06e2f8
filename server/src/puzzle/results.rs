//! Starting a puzzle, solving it, and seeing the answer.

use paizhuo_protocol::{Code, PlayerId, PuzzleClock, PuzzleProgress, PuzzleResult, PuzzleStats, Refusal, Solution};
use paizhuo_tiles::Move;

use super::{Puzzles, StoredPuzzle, stats};
use crate::store::{AttemptKey, ClockReading, PuzzlePlay, PuzzleStart, StoreError, Win, now_ms};

/// For how long after midnight a win still ranks by its attempts. The solution is public by then, so this is short.
const AFTER_MIDNIGHT_MS: i64 = 30 * 60 * 1000;

impl Puzzles {
    pub(super) fn is_todays(&self, puzzle: &StoredPuzzle) -> bool {
        puzzle.id.day() == Some(self.calendar.today())
    }

    fn is_late_for(&self, puzzle: &StoredPuzzle) -> bool {
        let next_day = puzzle.id.day().and_then(|day| day.tomorrow().ok());
        next_day.is_some_and(|day| now_ms() > self.calendar.start_of(day) + AFTER_MIDNIGHT_MS)
    }

    /// Where a player stands on a puzzle. `attempt_ms` is the time of the attempt that they have just reported.
    pub async fn progress(
        &self,
        puzzle: &StoredPuzzle,
        player: Option<&PlayerId>,
        attempt_ms: Option<u32>,
    ) -> Result<PuzzleProgress, StoreError> {
        let play = match player {
            Some(player) => self.store.play(&puzzle.dealt.id, player).await?,
            None => None,
        };
        let ranked = play.as_ref().map_or(self.is_todays(puzzle), |play| play.start.ranked);
        let from_first_start = ranked && self.store.is_timed_from_first_start(&puzzle.dealt.id).await?;
        let since_start = |play: &PuzzlePlay| self.stopwatch.ms_between(&play.start.time, &self.stopwatch.read());
        Ok(PuzzleProgress {
            ranked,
            from_first_start,
            late: ranked && !from_first_start && self.is_late_for(puzzle),
            attempts: play.as_ref().map_or(0, |play| play.attempts_begun),
            ms: if from_first_start { play.as_ref().map(since_start) } else { attempt_ms },
            result: play.and_then(|play| play.result),
        })
    }

    /// Starts the player's clock, unless it is running.
    pub async fn start(&self, puzzle: &StoredPuzzle, player: &PlayerId) -> Result<PuzzleClock, StoreError> {
        let start = PuzzleStart { time: self.stopwatch.read(), ranked: self.is_todays(puzzle) };
        let PuzzlePlay { start: first, result, .. } = self.store.record_start(&puzzle.dealt.id, player, &start).await?;
        let now = if first.time == start.time { start.time } else { self.stopwatch.read() };
        Ok(PuzzleClock { ranked: first.ranked, ms: self.stopwatch.ms_between(&first.time, &now), result })
    }

    /// Notes a verified solution, and gives the player's best.
    pub async fn solved(
        &self,
        puzzle: &StoredPuzzle,
        player: &PlayerId,
        attempt: Option<&str>,
        moves: &[Move],
        power_ups: u32,
    ) -> Result<Option<PuzzleResult>, StoreError> {
        let id = &puzzle.dealt.id;
        if attempt.is_none() {
            // Whoever never started is timed from the puzzle's release, so skipping `start` gains nothing.
            let now = self.stopwatch.read();
            let ranked = self.is_todays(puzzle);
            let at = if ranked { self.calendar.start_of(self.calendar.today()) } else { now.at };
            self.store.record_start(id, player, &PuzzleStart { time: ClockReading { at, ..now }, ranked }).await?;
        }
        // A win that names no attempt is counted as one too, so that a later win can't pass for the first.
        let key = AttemptKey { puzzle: id, player, id: attempt.unwrap_or_default() };
        let attempt_ms = self.note_moves(puzzle, key, moves, true).await?;
        let start = self.store.started_play(id, player).await?.start;
        let now = self.stopwatch.read();
        let win = if attempt.is_none() || (start.ranked && self.store.is_timed_from_first_start(id).await?) {
            Win { power_ups, ms: self.stopwatch.ms_between(&start.time, &now), counts_attempts: false }
        } else {
            Win { power_ups, ms: attempt_ms, counts_attempts: !(start.ranked && self.is_late_for(puzzle)) }
        };
        Ok(self.store.record_win(id, player, win).await?.result)
    }

    pub fn solution(&self, puzzle: StoredPuzzle) -> Result<Solution, Refusal> {
        if puzzle.id.day() >= Some(self.calendar.today()) {
            return Err(Refusal::new(Code::TooEarly, "a daily puzzle's solution is shown from the next day on"));
        }
        Ok(puzzle.solution)
    }

    pub async fn stats(&self, player: &PlayerId) -> Result<PuzzleStats, StoreError> {
        Ok(stats::of(&self.store.daily_plays(player).await?, self.calendar.earliest(), self.calendar.today()))
    }
}
