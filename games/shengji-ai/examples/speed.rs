//! Times `hard` against itself on one core: each answer, and the playouts in a second.

use std::time::{Duration, Instant};

use paizhuo_shengji::{Ask, Deal, Dealing, Game, Illegal, Opening, Ring, Rules, Table, Viewer};
use paizhuo_shengji_ai::{Level, Situation, think};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const HANDS: usize = 15;

fn main() -> Result<(), Illegal> {
    let small = [(Game::Classic, 4, 1), (Game::Forty, 4, 1), (Game::Tractor, 4, 2)];
    let big = [(Game::Tractor, 4, 3), (Game::Friends, 5, 2), (Game::Friends, 8, 4), (Game::Sandaha, 4, 2)];
    for (game, seats, decks) in small.into_iter().chain(big) {
        let mut rules = Rules::of(game);
        rules.seats = Ring::new(seats).expect("a size of table");
        rules.decks = decks;
        let rng = &mut ChaCha8Rng::seed_from_u64(1);
        let mut moves = 0;
        let mut playouts = 0;
        let mut total = Duration::ZERO;
        let mut longest = Duration::ZERO;
        for _ in 0..HANDS {
            let mut table = Table::open(rules.clone(), Opening::first(&rules, Deal::shuffled(&rules, rng), 0));
            table.play_out_by(|table, seat, facts| {
                let events: Vec<_> = facts.iter().filter_map(|fact| fact.seen_by(Viewer::Seat(seat))).collect();
                let view = table.view(Some(seat));
                let prompt = table.prompt(seat, Dealing::Lockstep).expect("it is asked");
                let situation = Situation { rules: &rules, view: &view, events: &events, prompt: &prompt };
                let began = Instant::now();
                let thought = think(Level::Hard, &situation, rng.next_u64(), &|| false);
                total += began.elapsed();
                longest = longest.max(began.elapsed());
                moves += u32::from(prompt.ask != Ask::Declare);
                playouts += thought.playouts;
                table.judge(seat, thought.answer(prompt.ask), None, Dealing::Lockstep)
            })?;
        }
        let rate = playouts as f64 / total.as_secs_f64();
        print!("{game:?}, {seats} seats, {decks} deck(s): ");
        println!("{:.1?} a move, {longest:.0?} at most, {rate:.0} playouts a second", total / moves);
    }
    Ok(())
}
