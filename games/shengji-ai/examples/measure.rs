//! Measures `normal`: its strength against two simple players, and its speed against itself.
//!
//! `cargo run --release -p paizhuo-shengji-ai --example measure -- [PAIRS]`

use std::{error::Error, time::Instant};

use paizhuo_shengji::{
    BySeat, Card, Deal, Dealing, Event, Fact, Game, Illegal, Opening, Rank, Rules, Seat, StartLevel, Table, Viewer,
};
use paizhuo_shengji_ai::{Level, Situation, choose};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

#[derive(Clone, Copy, Debug)]
enum Player {
    Normal,
    /// Never declares, and gives up its cheapest cards.
    Default,
    /// Takes any listed answer.
    Random,
}

/// Deal number `seed`. The deals go round the levels and the banker's seat.
fn open(game: Game, seed: usize) -> Table {
    let mut rules = Rules::of(game);
    rules.start_level = StartLevel::All(Rank::all().nth(seed % 11).unwrap_or(Rank::TWO));
    rules.first_banker = Seat::new(seed % 4);
    let deal = Deal::shuffled(&rules, &mut ChaCha8Rng::seed_from_u64(seed as u64));
    let opening = Opening::first(&rules, deal, 0);
    Table::open(rules, opening)
}

/// Plays a hand, and tells whether East's team won it.
fn east_wins(mut table: Table, teams: [Player; 2], rng: &mut ChaCha8Rng) -> Result<bool, Illegal> {
    let mut told = BySeat::<(usize, Vec<Event>)>::default();
    table.play_out(|table, seat, facts: &[Fact]| -> Vec<Card> {
        let Some(prompt) = table.prompt(seat, Dealing::Lockstep) else { return Vec::new() };
        match teams[seat.index() % 2] {
            Player::Default => prompt.default,
            Player::Random => prompt.options.choose(rng).cloned().unwrap_or_default(),
            Player::Normal => {
                let (read, events) = &mut told[seat];
                events.extend(facts[*read..].iter().filter_map(|fact| fact.seen_by(Viewer::Seat(seat))));
                *read = facts.len();
                let view = table.view(Some(seat));
                choose(Level::Normal, &Situation { rules: table.rules(), view: &view, events, prompt: &prompt }, 0)
            }
        }
    })?;
    Ok(table.view(None).result.is_some_and(|result| result.next_banker.sides_with(Seat::EAST)))
}

/// The share of hands that `normal` wins with each deal played from both sides, and its 95% margin.
fn share_won(game: Game, rival: Player, pairs: usize) -> Result<(f64, f64), Illegal> {
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let (mut sum, mut squares, count) = (0.0, 0.0, pairs as f64);
    for seed in 0..pairs {
        let as_east = east_wins(open(game, seed), [Player::Normal, rival], rng)?;
        let as_north = !east_wins(open(game, seed), [rival, Player::Normal], rng)?;
        let share = (f64::from(as_east) + f64::from(as_north)) / 2.0;
        sum += share;
        squares += share * share;
    }
    let mean = sum / count;
    Ok((mean, 1.96 * ((squares / count - mean * mean) / count).sqrt()))
}

fn main() -> Result<(), Box<dyn Error>> {
    let pairs =
        std::env::args().nth(1).map_or(Ok(1000), |pairs| pairs.parse::<std::num::NonZero<usize>>().map(usize::from));
    let pairs = pairs.map_err(|_| "PAIRS is a number of deals, 1 or more")?;
    for game in [Game::Classic, Game::Forty, Game::Tractor] {
        for rival in [Player::Default, Player::Random] {
            let (share, margin) = share_won(game, rival, pairs)?;
            println!("{game:?}: wins {:.1}% ± {:.1} of hands against {rival:?}", 100.0 * share, 100.0 * margin);
        }
        let start = Instant::now();
        share_won(game, Player::Normal, pairs)?;
        println!("{game:?}: {:.0} hands a second against itself", 2.0 * pairs as f64 / start.elapsed().as_secs_f64());
    }
    Ok(())
}
