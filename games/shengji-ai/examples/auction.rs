//! Plays `sandaha` with one level in every seat, and reports the bids, the outcomes and the surrenders. A surrendered
//! hand is also played out, to see whether it could have been held.
//!
//! Give the level, the number of hands, a seed, and any switches as JSON: `hard 500 9001 '{"seats": 3}'`.

use std::{collections::BTreeMap, error::Error};

use paizhuo_shengji::{Deal, Dealing, Game, HandResult, Illegal, Opening, Rules, Table, Trump, Viewer};
use paizhuo_shengji_ai::{Level, Situation, think};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

fn play(table: &mut Table, level: Level, may_surrender: bool) -> Result<HandResult, Illegal> {
    table.play_out_by(|table, seat, facts| {
        let events: Vec<_> = facts.iter().filter_map(|fact| fact.seen_by(Viewer::Seat(seat))).collect();
        let view = table.view(Some(seat));
        let prompt = table.short_prompt(seat, Dealing::Lockstep).expect("it is asked");
        let situation = Situation { rules: table.rules(), view: &view, events: &events, prompt: &prompt };
        let mut thought = think(level, &situation, prompt.turn.into(), &|| false);
        thought.surrender &= may_surrender;
        table.judge(seat, thought.answer(prompt.ask), None, Dealing::Lockstep)
    })?;
    Ok(table.view(None).result.expect("the hand is over"))
}

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |place, default: &str| std::env::args().nth(place).unwrap_or(default.to_owned());
    let level = match argument(1, "hard").as_str() {
        "easy" => Level::Easy,
        "normal" => Level::Normal,
        "hard" => Level::Hard,
        other => return Err(format!("{other} is not a level").into()),
    };
    let hands: u32 = argument(2, "500").parse()?;
    let rng = &mut ChaCha8Rng::seed_from_u64(argument(3, "9001").parse()?);
    let rules = Rules::of(Game::Sandaha).with(&serde_json::from_str(&argument(4, "{}"))?)?;
    let mut bids = BTreeMap::<i32, u32>::new();
    let mut outcomes = BTreeMap::<String, u32>::new();
    let mut held = 0;
    let mut no_trump = 0;
    let mut played_on = Vec::new();
    for _ in 0..hands {
        let opened = Table::open(rules.clone(), Opening::first(&rules, Deal::shuffled(&rules, rng), 0));
        let mut table = opened.clone();
        let result = play(&mut table, level, true)?;
        *bids.entry(result.bid.expect("there was an auction")).or_default() += 1;
        *outcomes.entry(format!("{:?}", result.outcome.expect("it is settled"))).or_default() += 1;
        held += u32::from(result.held);
        no_trump += u32::from(table.view(None).trump == Some(Trump::None));
        if result.surrendered {
            played_on.extend(play(&mut opened.clone(), level, false)?.outcome);
        }
    }
    let share = f64::from(held) / f64::from(hands);
    let ci95 = 1.96 * (share * (1.0 - share) / f64::from(hands)).sqrt();
    println!(
        "the banker won {:.1}% ± {:.1} of {hands} hands; {no_trump} had no trump suit",
        100.0 * share,
        100.0 * ci95
    );
    println!("bids: {bids:?}\noutcomes: {outcomes:?}");
    let would_hold = played_on.iter().filter(|outcome| outcome.is_held()).count();
    let stakes: i32 = played_on.iter().map(|outcome| outcome.gain()).sum();
    println!("{} surrendered; played on, {would_hold} were held, and all cost {stakes} stakes", played_on.len());
    Ok(())
}
