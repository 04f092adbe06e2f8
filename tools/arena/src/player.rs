//! Whoever answers one seat's prompts.

use paizhuo_shengji::{Answer, Ask, Dealing, Event, Prompt, Seat, Suit, Trump};
use paizhuo_shengji_ai::{Level, Situation, think};
use rand::{Rng, RngExt, seq::IndexedRandom};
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
            Player::Random => random_move(hand, seat, &mut memory.rng),
            Player::Ai(level) => ai_move(*level, hand, seat, memory),
            Player::External(bot) => bot.make_move(hand),
        }
    }
}

fn random_move(hand: &mut Hand, seat: Seat, rng: &mut ChaCha12Rng) -> Result<(), Fault> {
    let Some(prompt) = hand.table.prompt(seat, Dealing::Lockstep) else { return Ok(()) };
    play(hand, seat, random_answer(&prompt, rng))
}

/// It passes half of its turns to bid, or it would bank nearly every hand. It never surrenders.
fn random_answer<'a>(prompt: &'a Prompt, rng: &mut ChaCha12Rng) -> Answer<'a> {
    match prompt.ask {
        Ask::Bid => Answer::Bid(prompt.bids.choose(rng).copied().filter(|_| rng.random())),
        Ask::NameTrump => {
            let suit = Suit::ALL.get(rng.random_range(0..=Suit::ALL.len()));
            Answer::NameTrump(Some(suit.copied().map_or(Trump::None, Trump::Suit)))
        }
        ask => Answer::Cards(ask, prompt.options.choose(rng).unwrap_or(&prompt.default)),
    }
}

fn ai_move(level: Level, hand: &mut Hand, seat: Seat, memory: &mut Memory) -> Result<(), Fault> {
    let Some(prompt) = hand.table.short_prompt(seat, Dealing::Lockstep) else { return Ok(()) };
    memory.events.extend(hand.events(seat, memory.facts_read));
    memory.facts_read = hand.facts.len();
    let view = &hand.table.view(Some(seat));
    let situation = Situation { rules: hand.table.rules(), view, events: &memory.events, prompt: &prompt };
    let thought = think(level, &situation, memory.rng.next_u64(), &|| false);
    play(hand, seat, thought.answer(prompt.ask))
}

fn play(hand: &mut Hand, seat: Seat, answer: Answer) -> Result<(), Fault> {
    let judged = hand.table.judge(seat, answer, None, Dealing::Lockstep);
    hand.apply(judged.map_err(|illegal| Fault::new(illegal.code(), illegal.to_string()))?);
    Ok(())
}
