//! The silhouettes of `flock`.
//!
//! `silhouettes.txt` holds them, each under its name. A character is half a tile wide and a line is a tile high. `[]`
//! is a tile. `()` and `<>` are optional tiles. One random choice keeps or drops all the `()` of a drawing, and another
//! all the `<>`.

use rand::{Rng, RngExt};

use super::geometry::{STEP, Spot};

const DRAWINGS: &str = include_str!("silhouettes.txt");

/// The lines of each drawing, without its name.
fn drawings(text: &str) -> Vec<Vec<&str>> {
    let lines: Vec<&str> = text.lines().collect();
    let paragraphs = lines.split(|line| line.trim().is_empty());
    paragraphs.filter_map(<[_]>::split_first).map(|(_name, rows)| rows.to_vec()).collect()
}

/// A variant of the drawing whose turn is `day`, so that none returns before all have been seen.
/// A line with no tiles left takes up no row.
pub fn draw(day: u32, rng: &mut impl Rng) -> Vec<Spot> {
    let drawings = drawings(DRAWINGS);
    let drawing = &drawings[day as usize % drawings.len()];
    let (round, angled): (bool, bool) = rng.random();
    let is_tile = |mark| mark == '[' || (mark == '(' && round) || (mark == '<' && angled);
    let rows = drawing.iter().filter(|line| line.contains(is_tile));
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

    use super::{
        super::{flock, geometry::mirror},
        *,
    };

    #[test]
    fn line_ends_and_spare_blank_lines_change_no_drawing() {
        let lines: Vec<&str> = DRAWINGS.lines().collect();
        assert_eq!(drawings(&lines.join("\r\n")), drawings(&lines.join("\n")));
        assert_eq!(drawings("\r\none\r\n[]\r\n \r\n\r\ntwo\n ()\n<>\n\n"), [vec!["[]"], vec![" ()", "<>"]]);
    }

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
            assert!(spots.iter().all(|&spot| spots.contains(&mirror(spot))), "{spots:?}");
            assert!(flock::lay_out_on(&spots, rng).is_some(), "{spots:?}");
        }
    }
}
