//! Running the AI off the async threads.

use std::{num::NonZero, sync::Arc, thread};

use paizhuo_protocol::AiLevel;
use paizhuo_shengji::Card;
use paizhuo_shengji_ai::{Level, Situation, choose};
use tokio::sync::{Semaphore, mpsc};

use super::{link::Input, logic::Question};

/// Lets the AI use each core once, across all rooms.
#[derive(Clone)]
pub struct Thinker(Arc<Semaphore>);

impl Thinker {
    pub fn new() -> Thinker {
        Thinker(Arc::new(Semaphore::new(thread::available_parallelism().map_or(1, NonZero::get))))
    }

    /// The answer comes back through `inbox`, and is judged like anyone's.
    pub fn think(&self, question: Question, inbox: mpsc::Sender<Input>) {
        let cores = self.0.clone();
        tokio::spawn(async move {
            let Question { seat, ref prompt, .. } = question;
            let (turn, ask, default) = (prompt.turn, prompt.ask, prompt.default.clone());
            let core = cores.acquire().await;
            // If the AI panics, the default keeps the game going.
            let cards = tokio::task::spawn_blocking(move || answer(&question)).await.unwrap_or(default);
            drop(core);
            let _ = inbox.send(Input::Thought { seat, turn, ask, cards }).await;
        });
    }
}

fn answer(Question { level, rules, view, events, prompt, .. }: &Question) -> Vec<Card> {
    let level = match level {
        AiLevel::Normal | _ => Level::Normal,
    };
    choose(level, &Situation { rules, view, events, prompt }, rand::random())
}
