//! Starting a puzzle, solving it, and seeing the answer.

use jiff::Timestamp;
use paizhuo_protocol::{Code, PlayerId, PuzzleClock, PuzzleResult, PuzzleStats, Refusal, Solution};

use super::{Found, Puzzles, stats};
use crate::store::{Start, StoreError, wire_ms};

impl Puzzles {
    /// Starts the player's clock, unless it is running.
    pub async fn start(&self, puzzle: &Found, player: &PlayerId) -> Result<PuzzleClock, StoreError> {
        let now = Timestamp::now();
        let start = Start { at: now.as_millisecond(), ranked: puzzle.id.day() == Some(self.calendar.day_at(now)) };
        let play = self.store.note_play(&puzzle.dealt.id, player, start, None).await?;
        Ok(PuzzleClock { ranked: play.start.ranked, ms: wire_ms(start.at - play.start.at), result: play.result })
    }

    /// Notes a verified solution, and gives the player's best.
    pub async fn solved(
        &self,
        puzzle: &Found,
        player: &PlayerId,
        power_ups: u32,
    ) -> Result<Option<PuzzleResult>, StoreError> {
        let now = Timestamp::now();
        let (today, now) = (self.calendar.day_at(now), now.as_millisecond());
        // Whoever never started is timed from the puzzle's release, so skipping `start` gains nothing.
        let ranked = puzzle.id.day() == Some(today);
        let start = Start { at: if ranked { self.calendar.start_of(today) } else { now }, ranked };
        Ok(self.store.note_play(&puzzle.dealt.id, player, start, Some((power_ups, now))).await?.result)
    }

    pub fn solution(&self, puzzle: Found) -> Result<Solution, Refusal> {
        if puzzle.id.day() >= Some(self.calendar.today()) {
            return Err(Refusal::new(Code::TooEarly, "a daily puzzle's solution is shown from the next day on"));
        }
        Ok(puzzle.solution)
    }

    pub async fn stats(&self, player: &PlayerId) -> Result<PuzzleStats, StoreError> {
        Ok(stats::of(&self.store.daily_plays(player).await?, self.calendar.earliest(), self.calendar.today()))
    }
}
