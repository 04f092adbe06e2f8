//! Counting and timing attempts by the reports of their moves.

use paizhuo_protocol::{Code, MOVE_ALLOWANCE_MS, Refusal};
use paizhuo_tiles::Move;
use sha2::{Digest, Sha256};

use super::{Puzzles, StoredPuzzle};
use crate::store::{AttemptKey, ClockReading, PuzzleStart, ReportedMoves, StoreError};

const MAX_ID_LENGTH: usize = 64;
/// How often a report is written before giving up, when other reports of its attempt keep coming first.
const TRIES: usize = 8;

pub fn check_attempt_id(id: &str) -> Result<(), Refusal> {
    if (1..=MAX_ID_LENGTH).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Ok(());
    }
    let message = format!("attempt is an id of your choice: 1 to {MAX_ID_LENGTH} ASCII characters, with no space");
    Err(Refusal::new(Code::BadMessage, message))
}

fn digest(moves: &[Move]) -> Result<String, StoreError> {
    Ok(Sha256::digest(serde_json::to_vec(moves)?)[..8].iter().map(|byte| format!("{byte:02x}")).collect())
}

fn allowance(moves: usize) -> u32 {
    moves as u32 * MOVE_ALLOWANCE_MS
}

impl Puzzles {
    /// Notes an attempt's legal `moves` so far, and gives the time that it counts for.
    ///
    /// New moves add the time since the last ones, or their allowance if that is less. So holding moves back never
    /// shortens the time, and a report with nothing new must change nothing.
    pub async fn note_moves(
        &self,
        puzzle: &StoredPuzzle,
        key: AttemptKey<'_>,
        moves: &[Move],
        is_win: bool,
    ) -> Result<u32, StoreError> {
        let whole = digest(moves)?;
        for _ in 0..TRIES {
            let known = self.store.attempt(key).await?;
            let now = self.stopwatch.read();
            let reported = |ms| ReportedMoves { count: moves.len(), digest: whole.clone(), ms, time: now.clone() };
            match known {
                // A shorter report was overtaken by a later one. No win can have been.
                Some(known) if known.digest == whole || (moves.len() < known.count && !is_win) => return Ok(known.ms),
                Some(known) if moves.get(..known.count).map(digest).transpose()?.as_ref() == Some(&known.digest) => {
                    let added = self.stopwatch.ms_between(&known.time, &now).min(allowance(moves.len() - known.count));
                    self.store.extend_attempt(key, &known, &reported(known.ms + added)).await?;
                }
                // Moves that don't continue the known ones are another attempt, whatever their id.
                replaced => {
                    let ms = allowance(moves.len().saturating_sub(1));
                    let time = ClockReading { at: now.at - i64::from(ms), ..now.clone() };
                    let start = PuzzleStart { time, ranked: self.is_todays(puzzle) };
                    self.store.begin_attempt(key, &start, &reported(ms), replaced.as_ref()).await?;
                }
            }
        }
        Err(StoreError::Conflict)
    }
}
