//! Whoever answers one seat's prompts.

use paizhuo_shengji::{Answer, Dealing, Event, Seat, Table};
use paizhuo_shengji_ai::{Level, Situation, think};
use rand::{Rng, seq::IndexedRandom};
use rand_chacha::ChaCha12Rng;

use crate::{external::ExternalBot, fault::Fault, hand::Hand};

pub enum Player<'a> {
    Random,
    Ai(Level),
    External(Box<ExternalBot<'a>>),
}

/// What a built-in player keeps during a hand.
pub struct Memory {
    rng: ChaCha12Rng,
    events: Vec<Event>,
    /// How many of the hand's facts `events` covers.
    facts_read: usize,
}

impl Memory {
    pub fn new(rng: ChaCha12Rng) -> Memory {
        Memory { rng, events: Vec::new(), facts_read: 0 }
    }
}

impl Player<'_> {
    /// Answers the prompt of `seat`, and applies the move to `hand`.
    pub fn make_move(&mut self, hand: &mut Hand, seat: Seat, memory: &mut Memory) -> Result<(), Fault> {
        match self {
            Player::Random => built_in_move(None, hand, seat, memory),
            Player::Ai(level) => built_in_move(Some(*level), hand, seat, memory),
            Player::External(bot) => bot.make_move(hand),
        }
    }
}

/// With no `level`, it takes one of the prompt's options at random.
fn built_in_move(level: Option<Level>, hand: &mut Hand, seat: Seat, memory: &mut Memory) -> Result<(), Fault> {
    let prompt = if level.is_some() { Table::short_prompt } else { Table::prompt };
    let Some(prompt) = prompt(&hand.table, seat, Dealing::Lockstep) else { return Ok(()) };
    let (cards, nth) = match level {
        None => (prompt.options.choose(&mut memory.rng).unwrap_or(&prompt.default).clone(), Vec::new()),
        Some(level) => {
            memory.events.extend(hand.events(seat, memory.facts_read));
            memory.facts_read = hand.facts.len();
            let view = &hand.table.view(Some(seat));
            let situation = Situation { rules: hand.table.rules(), view, events: &memory.events, prompt: &prompt };
            let thought = think(level, &situation, memory.rng.next_u64(), &|| false);
            (thought.cards, thought.nth)
        }
    };
    let judged = hand.table.judge(seat, Answer::to(prompt.ask, &cards, &nth), None, Dealing::Lockstep);
    hand.apply(judged.map_err(|illegal| Fault::new(illegal.code(), illegal.to_string()))?);
    Ok(())
}
