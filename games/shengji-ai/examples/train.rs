//! Fits one of the networks, and writes its file in `weights/`, or prints the weights for bidding.
//! `docs/ai.md` has the commands.

use std::{env, error::Error, fs};

use paizhuo_shengji_ai::train;

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = env::args().skip(1).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let (network, weights) = match words[..] {
        ["value", decks @ ("1" | "2"), hands, passes] => {
            ("value", train::value(decks.parse()?, hands.parse()?, passes.parse()?))
        }
        // `habits` and `instinct` are the released names of these two commands.
        ["belief" | "habits", decks @ ("1" | "2"), hands] => ("belief", train::belief(decks.parse()?, hands.parse()?)),
        ["policy" | "instinct", decks @ ("1" | "2"), hands] => {
            ("policy", train::policy(decks.parse()?, hands.parse()?))
        }
        ["solo", hands] => {
            println!("{}", train::solo(hands.parse()?));
            return Ok(());
        }
        _ => {
            return Err(
                "give `value DECKS HANDS PASSES`, `policy DECKS HANDS`, `belief DECKS HANDS` or `solo HANDS`".into()
            );
        }
    };
    Ok(fs::write(format!("{}/weights/{network}-{}.bin", env!("CARGO_MANIFEST_DIR"), words[1]), weights)?)
}
