//! Playing the hands that the networks learn from, and measuring the search's habits. `examples/train.rs` runs it, and
//! `scripts/train` fits the networks.

mod belief;
mod deals;
mod examples;
mod habits;
mod least_squares;
mod player;
mod policy;
mod solo;
mod value;

use std::{io, path::Path};

use rand::SeedableRng;

use self::{deals::Dealer, examples::Examples};
pub use self::{habits::habits, solo::solo};
use crate::{hard::Rng, net::weights::Tables};

/// Plays `hands` hands at the kind of table that is named, and writes what `network` learns from into `folder`.
pub fn write_examples(network: &str, tables: &str, hands: usize, seed: u64, folder: &Path) -> io::Result<()> {
    let unknown = |what: &str| io::Error::other(format!("there is no {what}"));
    let play = match network {
        "value" => value::play,
        "policy" => policy::play,
        "belief" => belief::play,
        _ => return Err(unknown(&format!("network `{network}`"))),
    };
    let known = Tables::ALL.into_iter().find(|known| known.name() == tables);
    let rng = &mut Rng::seed_from_u64(seed);
    let dealer = Dealer::new(known.ok_or_else(|| unknown(&format!("kind of table `{tables}`")))?, rng);
    let mut examples = Examples::create(folder)?;
    for _ in 0..hands {
        play(&dealer, rng, &mut examples)?;
    }
    examples.finish()
}
