//! Running the AI off the async threads. Under load it thinks less, and nobody waits for it.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    time::{Duration, Instant},
};

use paizhuo_protocol::AiLevel;
use paizhuo_shengji::Prompt;
use paizhuo_shengji_ai::{Level, Situation, Thought, think};
use tokio::sync::{Semaphore, mpsc};

use super::{
    inbox::Input,
    logic::{AiAnswer, AiQuestion},
};

/// The longest that an answer may take, queue included. It ends within the shortest pause before the AI's move.
const TIME_LIMIT: Duration = Duration::from_millis(200);

/// Lets the AI use so many cores, across all rooms.
#[derive(Clone)]
pub struct AiPool {
    cores: Arc<Semaphore>,
    /// The questions that are waiting for a core.
    queued: Arc<AtomicU32>,
    /// For tests: no search is cut short, so the same hand always gets the same answers.
    untimed: bool,
}

impl AiPool {
    pub fn new(cores: usize, untimed: bool) -> AiPool {
        AiPool { cores: Arc::new(Semaphore::new(cores)), queued: Arc::default(), untimed }
    }

    /// The answer comes back through `inbox`, and is judged like anyone's.
    pub fn submit(&self, question: AiQuestion, inbox: mpsc::Sender<Input>) {
        let AiPool { cores, queued, untimed } = self.clone();
        let asked = Instant::now();
        queued.fetch_add(1, Ordering::Relaxed);
        tokio::spawn(async move {
            let AiQuestion { seat, prompt: Prompt { turn, ask, .. }, .. } = question;
            let mut default = Thought::default();
            default.cards.clone_from(&question.prompt.default);
            let core = cores.acquire().await;
            queued.fetch_sub(1, Ordering::Relaxed);
            let must_stop = move || !untimed && is_due(asked.elapsed(), queued.load(Ordering::Relaxed));
            // If the AI panics, the default keeps the game going.
            let chosen = tokio::task::spawn_blocking(move || choose(&question, &must_stop)).await;
            let thought = chosen.unwrap_or(default);
            drop(core);
            metrics::histogram!("paizhuo_ai_seconds").record(asked.elapsed());
            let _ = inbox.send(Input::AiAnswer(AiAnswer { seat, turn, ask, thought })).await;
        });
    }
}

/// A question shares the time limit with those that wait behind it, so a long queue is answered quickly.
fn is_due(waited: Duration, queued: u32) -> bool {
    waited >= TIME_LIMIT / queued.saturating_add(1)
}

fn choose(AiQuestion { level, rules, view, events, prompt, .. }: &AiQuestion, must_stop: &dyn Fn() -> bool) -> Thought {
    let level = match level {
        AiLevel::Easy => Level::Easy,
        AiLevel::Normal => Level::Normal,
        AiLevel::Hard | _ => Level::Hard,
    };
    let outcome = think(level, &Situation { rules, view, events, prompt }, prompt.turn.into(), must_stop);
    tracing::trace!(playouts = outcome.playouts, "the AI has thought");
    outcome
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
