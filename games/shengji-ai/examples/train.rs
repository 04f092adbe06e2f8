//! Fits one of the networks, and writes its file in `weights/`. `docs/ai.md` has the commands.

use std::{env, error::Error, fs};

use paizhuo_shengji_ai::train;

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = env::args().skip(1).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let weights = match words[..] {
        ["value", decks @ ("1" | "2"), hands, passes] => train::value(decks.parse()?, hands.parse()?, passes.parse()?),
        ["habits", decks @ ("1" | "2"), hands] => train::habits(decks.parse()?, hands.parse()?),
        ["instinct", decks @ ("1" | "2"), hands] => train::instinct(decks.parse()?, hands.parse()?),
        _ => return Err("give `value DECKS HANDS PASSES`, `instinct DECKS HANDS` or `habits DECKS HANDS`".into()),
    };
    Ok(fs::write(format!("{}/weights/{}-{}.bin", env!("CARGO_MANIFEST_DIR"), words[0], words[1]), weights)?)
}
