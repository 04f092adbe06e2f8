//! Running the AI off the async threads. Under load it thinks less, and nobody waits for it.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    time::{Duration, Instant},
};

use paizhuo_protocol::AiLevel;
use paizhuo_shengji::Card;
use paizhuo_shengji_ai::{Level, Situation, think};
use tokio::sync::{Semaphore, mpsc};

use super::{link::Input, logic::Question};

/// The longest that an answer may take, queue included. It ends within the shortest pause before the AI's move.
const ALLOWANCE: Duration = Duration::from_millis(200);

/// Lets the AI use so many cores, across all rooms.
#[derive(Clone)]
pub struct Thinker {
    cores: Arc<Semaphore>,
    /// The questions that are waiting for a core.
    queued: Arc<AtomicU32>,
    /// For tests: no search is cut short, so the same hand always gets the same answers.
    patient: bool,
}

impl Thinker {
    pub fn new(cores: usize, patient: bool) -> Thinker {
        Thinker { cores: Arc::new(Semaphore::new(cores)), queued: Arc::default(), patient }
    }

    /// The answer comes back through `inbox`, and is judged like anyone's.
    pub fn think(&self, question: Question, inbox: mpsc::Sender<Input>) {
        let (Thinker { cores, queued, patient }, asked) = (self.clone(), Instant::now());
        queued.fetch_add(1, Ordering::Relaxed);
        tokio::spawn(async move {
            let Question { seat, ref prompt, .. } = question;
            let (turn, ask, default) = (prompt.turn, prompt.ask, prompt.default.clone());
            let core = cores.acquire().await;
            queued.fetch_sub(1, Ordering::Relaxed);
            let hurry = move || !patient && is_due(asked.elapsed(), queued.load(Ordering::Relaxed));
            // If the AI panics, the default keeps the game going.
            let cards = tokio::task::spawn_blocking(move || answer(&question, &hurry)).await.unwrap_or(default);
            drop(core);
            metrics::histogram!("paizhuo_ai_seconds").record(asked.elapsed());
            let _ = inbox.send(Input::Thought { seat, turn, ask, cards }).await;
        });
    }
}

/// A question shares the allowance with those behind it, so a queue empties itself.
fn is_due(waited: Duration, queued: u32) -> bool {
    waited >= ALLOWANCE / queued.saturating_add(1)
}

fn answer(Question { level, rules, view, events, prompt, .. }: &Question, hurry: &dyn Fn() -> bool) -> Vec<Card> {
    let level = match level {
        AiLevel::Easy => Level::Easy,
        AiLevel::Normal => Level::Normal,
        AiLevel::Hard | _ => Level::Hard,
    };
    let thought = think(level, &Situation { rules, view, events, prompt }, prompt.turn.into(), hurry);
    tracing::trace!(playouts = thought.playouts, "the AI has thought");
    thought.cards
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longer_the_queue_the_sooner_an_answer_is_due() {
        let due_after = |queued| (0..1000).find(|&ms| is_due(Duration::from_millis(ms), queued));
        assert_eq!([0, 1, 9, 199, u32::MAX].map(due_after), [200, 100, 20, 1, 0].map(Some));
    }
}
