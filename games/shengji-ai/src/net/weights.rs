//! The files of weights: one for each network and kind of table.
//!
//! A file is [`MAGIC`], the [`VERSION`] as one byte, and then the weights, layer by layer and row by row. Each is a
//! little-endian `i16`, which is [`SCALE`] times its value. A file with no weights stands for zeros.

use std::{borrow::Cow, sync::OnceLock};

use paizhuo_shengji::{Rules, Teams};

pub const MAGIC: &[u8] = b"paizhuo";
/// Raise it whenever an input or an output of a network changes its meaning.
pub const VERSION: u8 = 2;
pub const SCALE: f32 = 4096.0;

/// The kinds of table that have weights of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tables {
    OneDeck,
    TwoDecks,
    Big,
    Sandaha,
}

impl Tables {
    pub const ALL: [Tables; 4] = [Tables::OneDeck, Tables::TwoDecks, Tables::Big, Tables::Sandaha];

    pub fn of(rules: &Rules) -> Tables {
        match rules.decks {
            _ if rules.teams == Teams::Solo => Tables::Sandaha,
            _ if !rules.is_small_table() => Tables::Big,
            1 => Tables::OneDeck,
            _ => Tables::TwoDecks,
        }
    }

    /// What the names of its files end in.
    pub fn name(self) -> &'static str {
        ["1", "2", "big", "sandaha"][self as usize]
    }
}

/// One network's files, which are compiled in, and the networks that have been read from them.
pub struct Files<Net> {
    pub name: &'static str,
    pub bytes: [&'static [u8]; Tables::ALL.len()],
    pub networks: [OnceLock<Net>; Tables::ALL.len()],
}

/// The [`Files`] of the network with this name. A file of another version stops the build.
macro_rules! files {
    ($name:literal) => {
        $crate::net::weights::files!($name: "1" "2" "big" "sandaha")
    };
    ($name:literal: $($tables:literal)*) => {
        $crate::net::weights::Files {
            name: $name,
            bytes: [$({
                let bytes = include_bytes!(concat!("../../weights/", $name, "-", $tables, ".bin"));
                assert!(
                    $crate::net::weights::has_this_version(bytes),
                    concat!("weights/", $name, "-", $tables, ".bin is not of the version that this code reads"),
                );
                bytes
            }),*],
            networks: [const { std::sync::OnceLock::new() }; _],
        }
    };
}

pub(super) use files;

pub const fn has_this_version(file: &[u8]) -> bool {
    let mut place = 0;
    while place < MAGIC.len() && place < file.len() && file[place] == MAGIC[place] {
        place += 1;
    }
    place == MAGIC.len() && place < file.len() && file[place] == VERSION
}

impl<Net> Files<Net> {
    /// The network for these rules, which `build` makes the first time.
    pub fn network(&self, rules: &Rules, build: impl FnOnce(Tables, &mut dyn Iterator<Item = f32>) -> Net) -> &Net {
        let tables = Tables::of(rules);
        self.networks[tables as usize].get_or_init(|| {
            let name = format!("{}-{}.bin", self.name, tables.name());
            let file = on_trial(&name).map_or(Cow::Borrowed(self.bytes[tables as usize]), Cow::Owned);
            read(&file, |weights| build(tables, weights)).unwrap_or_else(|why| panic!("{name} is refused: {why}"))
        })
    }
}

/// In a build for training, a file in the folder `PAIZHUO_WEIGHTS` takes the place of the one that is compiled in.
fn on_trial(name: &str) -> Option<Vec<u8>> {
    let folder = std::env::var_os("PAIZHUO_WEIGHTS").filter(|_| cfg!(feature = "train"))?;
    std::fs::read(std::path::Path::new(&folder).join(name)).ok()
}

fn read<Net>(file: &[u8], build: impl FnOnce(&mut dyn Iterator<Item = f32>) -> Net) -> Result<Net, String> {
    if !has_this_version(file) {
        return Err(format!("it isn't a file of weights of version {VERSION}"));
    }
    let stored = file[MAGIC.len() + 1..].as_chunks().0;
    let weights = stored.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / SCALE);
    let mut wanted = 0;
    let network = build(&mut weights.chain(std::iter::repeat(0.0)).inspect(|_| wanted += 1));
    if stored.is_empty() || stored.len() == wanted {
        Ok(network)
    } else {
        Err(format!("it has {} weights, and the network has {wanted}", stored.len()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_another_version_or_size_is_refused() {
        let read_two = |parts: &[&[u8]]| read(&parts.concat(), |weights| weights.take(2).collect::<Vec<_>>());
        let weights: &[u8] = &[0, 16, 0, 248];
        assert_eq!(read_two(&[MAGIC, &[VERSION], weights]), Ok(vec![1.0, -0.5]));
        assert_eq!(read_two(&[MAGIC, &[VERSION]]), Ok(vec![0.0, 0.0]));
        for file in [&[MAGIC, &[VERSION + 1], weights][..], &[weights], &[MAGIC], &[]] {
            assert!(read_two(file).unwrap_err().contains("version"));
        }
        assert!(read_two(&[MAGIC, &[VERSION], weights, weights]).unwrap_err().contains("4 weights"));
    }
}
