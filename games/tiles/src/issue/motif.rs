//! The silhouettes of `flock`.
//!
//! `motifs.txt` holds them, each under its name. A character is half a tile wide and a line is a tile high. `[]` is a
//! tile; all the `()` of a drawing are there or not by one toss, and all the `<>` by another.

use rand::{Rng, RngExt};

use super::layout::{STEP, Spot};

/// A variant of the drawing whose turn is `day`, so that none returns before all have been seen.
/// Lines that the tosses leave empty close up.
pub fn draw(day: u32, rng: &mut impl Rng) -> Vec<Spot> {
    let drawings: Vec<&str> = include_str!("motifs.txt").split("\n\n").collect();
    let drawing = drawings[day as usize % drawings.len()];
    let (round, angled): (bool, bool) = rng.random();
    let is_tile = |mark| mark == '[' || (mark == '(' && round) || (mark == '<' && angled);
    let rows = drawing.lines().skip(1).filter(|line| line.contains(is_tile));
    let spots = rows.zip(0..).flat_map(|(line, row)| {
        let tiles = line.chars().zip(0..).filter(|&(mark, _)| is_tile(mark));
        tiles.map(move |(_, column)| (column * STEP / 2, row * STEP))
    });
    spots.collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::{super::flock, *};

    #[test]
    fn no_silhouette_returns_within_three_weeks() {
        let rng = &mut ChaCha8Rng::seed_from_u64(0);
        let days: Vec<Vec<Spot>> = (0..200).map(|day| draw(day, rng)).collect();
        assert!(days.windows(21).all(|weeks| weeks.iter().collect::<BTreeSet<_>>().len() == 21));
    }

    #[test]
    fn every_variant_is_symmetric_and_can_be_built_on() {
        let rng = &mut ChaCha8Rng::seed_from_u64(0);
        let variants: BTreeSet<Vec<Spot>> = (0..1500).map(|day| draw(day, rng)).collect();
        assert!(variants.len() >= 80, "{}", variants.len());
        for spots in variants {
            assert!(spots.iter().all(|&spot| spots.contains(&flock::mirror(spot))), "{spots:?}");
            assert!(flock::lay_out_on(&spots, rng).is_some(), "{spots:?}");
        }
    }
}
