//! Computer players for Shengji.

use paizhuo_shengji::{Card, Event, Prompt, Rules, View};

/// How well the AI plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Counts cards and plays by rules of thumb.
    Normal,
}

/// All that a seat knows when it is asked.
#[derive(Clone, Copy, Debug)]
pub struct Situation<'a> {
    /// The rules of the match.
    pub rules: &'a Rules,
    /// The seat's view.
    pub view: &'a View,
    /// What the seat has been told since the hand started.
    pub events: &'a [Event],
    /// What it is asked.
    pub prompt: &'a Prompt,
}

/// A legal answer to the prompt. The same situation and `seed` give the same answer.
pub fn choose(_level: Level, situation: &Situation, _seed: u64) -> Vec<Card> {
    situation.prompt.default.clone()
}
