//! Counting the habits of `hard` in Tractor, and measuring what each gains over the best choice without one.

use std::{collections::BTreeMap, fmt::Write};

use paizhuo_shengji::{Ask, Deal, Dealing, Game, Opening, Rank, Rules, Seat, StartLevel, Table, Viewer};
use rand::{Rng, SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    Level, Situation, Thought, decide,
    declare::Declare,
    hard::{Search, habits::Habit, prospect::Playout, trial::Gain},
    state::State,
};

/// Both choices are played to the end on this many deals, so the value network that made the choice doesn't judge it.
const DEALS: usize = 100;
/// A weight at which no habit is worth its cost.
const FORBIDDEN: f32 = 1000.0;

/// A table of each habit's count and gain, when its cost is multiplied by `weight`. One hand in eight is a match's first.
pub fn habits(hands: usize, weight: f32, seed: u64) -> String {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let mut found = BTreeMap::<Habit, Vec<f32>>::new();
    for number in 0..hands {
        let mut rules = Rules::of(Game::Tractor);
        // At the last level the hand would decide the match.
        rules.start_level = StartLevel::All(Rank::all().take(10).choose(rng).expect("there are ranks"));
        rules.first_banker = (number % 8 > 0).then_some(Seat::EAST);
        let mut table = Table::open(rules.clone(), Opening::first(&rules, Deal::shuffled(&rules, rng), 0));
        let played = table.play_out(|table, seat, facts| {
            let events: Vec<_> = facts.iter().filter_map(|fact| fact.seen_by(Viewer::Seat(seat))).collect();
            let prompt = table.short_prompt(seat, Dealing::Lockstep).expect("it is asked");
            let situation =
                &Situation { rules: &rules, view: &table.view(Some(seat)), events: &events, prompt: &prompt };
            let seed = rng.next_u64();
            let thought = choose(situation, seed, weight);
            if let Some(habit) = habit(situation, &thought) {
                found.entry(habit).or_default().extend(gain(situation, &thought, seed));
            }
            thought.cards
        });
        played.expect("the AI's answers are legal");
    }
    found.iter().fold("habit: times in 100 hands, levels gained each time\n".to_owned(), |mut text, (habit, gains)| {
        let count = gains.len() as f32;
        let mean = gains.iter().sum::<f32>() / count;
        let ci95 = 1.96 * gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f32>().sqrt() / count;
        let _ = writeln!(text, "{habit:?}: {:.1}, {mean:+.3} ± {ci95:.3}", 100.0 * count / hands as f32);
        text
    })
}

fn choose(situation: &Situation, seed: u64, habit_weight: f32) -> Thought {
    let mut search = Search::new(seed, &|| false);
    search.habit_weight = habit_weight;
    let default = || Thought { cards: situation.prompt.default.clone(), ..Thought::default() };
    decide(Level::Hard, situation, &mut search).unwrap_or_else(default)
}

fn habit(&Situation { rules, view, events, prompt }: &Situation, thought: &Thought) -> Option<Habit> {
    if prompt.ask == Ask::Declare {
        let current = view.declaration.as_ref().and_then(Declare::of);
        return Habit::of_declaration(rules, current, Declare::with(view.seat?, &thought.cards)?);
    }
    let state = State::read(rules, view, events)?;
    let cards = thought.cards.as_slice().into();
    match prompt.ask {
        Ask::Bury => Habit::of_bury(&state.turn(view)?, cards),
        _ => Habit::of_play(&state.turn(view)?, view, cards),
    }
}

/// None if every choice had a habit.
fn gain(situation: &Situation, thought: &Thought, seed: u64) -> Option<f32> {
    let natural = Some(choose(situation, seed, FORBIDDEN)).filter(|natural| habit(situation, natural).is_none())?;
    let [with, without] =
        Search::new(!seed, &|| false).try_answers(situation, [thought, &natural], DEALS, Playout::Whole)?;
    Some(Gain::of(&with, &without, |found| found.worth).mean)
}
