//! Starting a puzzle, solving it, and seeing the answer.

use paizhuo_protocol::{Code, PlayerId, PuzzleClock, PuzzleResult, PuzzleStats, Refusal, Solution};

use super::{Puzzles, StoredPuzzle, stats};
use crate::store::{ClockReading, PuzzlePlay, PuzzleStart, StoreError};

impl Puzzles {
    /// Starts the player's clock, unless it is running.
    pub async fn start(&self, puzzle: &StoredPuzzle, player: &PlayerId) -> Result<PuzzleClock, StoreError> {
        let start = PuzzleStart { time: self.stopwatch.read(), ranked: puzzle.id.day() == Some(self.calendar.today()) };
        let PuzzlePlay { start: first, result, .. } =
            self.store.record_play(&puzzle.dealt.id, player, &start, None).await?;
        let now = if first.time == start.time { start.time } else { self.stopwatch.read() };
        Ok(PuzzleClock { ranked: first.ranked, ms: self.stopwatch.ms_between(&first.time, &now), result })
    }

    /// Notes a verified solution, and gives the player's best.
    pub async fn solved(
        &self,
        puzzle: &StoredPuzzle,
        player: &PlayerId,
        power_ups: u32,
    ) -> Result<Option<PuzzleResult>, StoreError> {
        let play = self.store.play(&puzzle.dealt.id, player).await?;
        let today = self.calendar.today();
        let now = self.stopwatch.read();
        let start = match play {
            Some(play) => play.start,
            // Whoever never started is timed from the puzzle's release, so skipping `start` gains nothing.
            None if puzzle.id.day() == Some(today) => {
                PuzzleStart { time: ClockReading { at: self.calendar.start_of(today), ..now.clone() }, ranked: true }
            }
            None => PuzzleStart { time: now.clone(), ranked: false },
        };
        let solution = (power_ups, self.stopwatch.ms_between(&start.time, &now));
        Ok(self.store.record_play(&puzzle.dealt.id, player, &start, Some(solution)).await?.result)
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
