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
use paizhuo_shengji_ai::{Level, Thought, explain, think};
use tokio::sync::{Semaphore, mpsc};

use super::{
    inbox::{Hint, Input},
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
    /// No search is cut short, so the same play always gets the same answers.
    untimed: bool,
}

impl AiPool {
    pub fn new(cores: usize, untimed: bool) -> AiPool {
        AiPool { cores: Arc::new(Semaphore::new(cores)), queued: Arc::default(), untimed }
    }

    /// How many questions are waiting for a core.
    pub fn queued(&self) -> u32 {
        self.queued.load(Ordering::Relaxed)
    }

    /// The answer comes back through `inbox`, and is judged like anyone's.
    pub fn submit(&self, question: AiQuestion, inbox: mpsc::Sender<Input>) {
        let AiQuestion { seat, prompt: Prompt { turn, ask, .. }, .. } = question;
        let mut default = Thought::default();
        default.cards.clone_from(&question.prompt.default);
        let chosen = self.run(move |must_stop| choose(&question, must_stop));
        tokio::spawn(async move {
            // If the AI panics, the default keeps the game going.
            let thought = chosen.await.unwrap_or(default);
            let _ = inbox.send(Input::AiAnswer(AiAnswer { seat, turn, ask, thought })).await;
        });
    }

    /// Looks for the reason for the `answer` to `question`. The hint comes back through `inbox`, with or without one.
    pub fn explain(&self, question: AiQuestion, answer: AiAnswer, inbox: mpsc::Sender<Input>) {
        let thought = answer.thought.clone();
        let reason = self.run(move |must_stop| explain(&question.situation(), &thought, must_stop));
        tokio::spawn(async move {
            let _ = inbox.send(Input::Hint(Box::new(Hint { answer, reason: reason.await.flatten() }))).await;
        });
    }

    /// Queues `work` for a core, and tells it when to stop. None if it panics.
    fn run<T: Send + 'static, Work: FnOnce(&dyn Fn() -> bool) -> T + Send + 'static>(
        &self,
        work: Work,
    ) -> impl Future<Output = Option<T>> + use<T, Work> {
        let AiPool { cores, queued, untimed } = self.clone();
        let asked = Instant::now();
        queued.fetch_add(1, Ordering::Relaxed);
        async move {
            let _core = cores.acquire().await;
            queued.fetch_sub(1, Ordering::Relaxed);
            let must_stop = move || !untimed && is_due(asked.elapsed(), queued.load(Ordering::Relaxed));
            let outcome = tokio::task::spawn_blocking(move || work(&must_stop)).await;
            metrics::histogram!("paizhuo_ai_seconds").record(asked.elapsed());
            outcome.ok()
        }
    }
}

/// A question shares the time limit with those that wait behind it, so a long queue is answered quickly.
fn is_due(waited: Duration, queued: u32) -> bool {
    waited >= TIME_LIMIT / queued.saturating_add(1)
}

pub fn choose(question: &AiQuestion, must_stop: &dyn Fn() -> bool) -> Thought {
    let level = match question.level {
        AiLevel::Easy => Level::Easy,
        AiLevel::Normal => Level::Normal,
        AiLevel::Hard | _ => Level::Hard,
    };
    let outcome = think(level, &question.situation(), question.prompt.turn.into(), must_stop);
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
