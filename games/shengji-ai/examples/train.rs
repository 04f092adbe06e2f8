//! Writes the examples that `scripts/train` fits a network to, prints the weights for bidding, or measures the habits.
//! `docs/training.md` has the commands.

use std::{env, error::Error, path::Path};

use paizhuo_shengji_ai::train;

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = env::args().skip(1).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    match words[..] {
        ["examples", network, tables, hands, seed, folder] => {
            train::write_examples(network, tables, hands.parse()?, seed.parse()?, Path::new(folder))?;
        }
        ["solo", hands] => println!("{}", train::solo(hands.parse()?)),
        ["habits", hands, weight, seed] => print!("{}", train::habits(hands.parse()?, weight.parse()?, seed.parse()?)),
        _ => {
            let usage = "give `examples NETWORK TABLES HANDS SEED FOLDER`, `solo HANDS` or `habits HANDS WEIGHT SEED`";
            return Err(format!("{usage}; to fit a network, run `python3 scripts/train`").into());
        }
    }
    Ok(())
}
