//! The computer players.

use std::fmt::Debug;

use paizhuo_shengji::{Card, Decision, Event, Prompt, Rules, View};
use paizhuo_shengji_ai::{Advice, Level, Situation, Thought, advise, choose, think};

use crate::Data;

implements!(Level: Data + Copy);
const _: &[Level] = &[Level::Easy, Level::Normal, Level::Hard];

implements!(Situation<'static>: Copy + Debug);
const _: for<'a> fn(&'a Rules, &'a View, &'a [Event], &'a Prompt) -> Situation<'a> =
    |rules, view, events, prompt| Situation { rules, view, events, prompt };
const _: fn(Level, &Situation, u64) -> Vec<Card> = choose;

implements!(Thought: Data);
has_fields!(Thought { cards: Vec<Card>, playouts: usize });
const _: fn(Level, &Situation, u64, &dyn Fn() -> bool) -> Thought = think;

implements!(Advice: Clone + Debug + PartialEq);
has_fields!(Advice { cards: Vec<Card>, points: f32 });
const _: fn(&Rules, &Decision) -> Option<Advice> = advise;
