//! Building a `flock` on a silhouette.
//!
//! The silhouette is the widest *course* of tiles. Each further course lies wholly on the one before, so the courses
//! shrink and echo the outline. The layers run from narrow roots out to the silhouette, then in again to a crown.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::{
    layout::{STEP, Spot, tile},
    motif,
};
use crate::Tile;

pub const TILES: RangeInclusive<usize> = 180..=260;
const LAYERS: RangeInclusive<usize> = 15..=18;
const STACK: RangeInclusive<i32> = 10..=13;
/// The tiles of a top course that shows the shape and still leaves the terraces in view.
const CROWN: RangeInclusive<usize> = 8..=26;
/// The greatest `x` and `y` of a tile.
pub const LAST: Spot = (56, 72);
pub const HALF: i32 = STEP / 2;
/// Tries at one silhouette, and silhouettes tried. Nearly every silhouette fits.
const TRIES: usize = 100;

type Course = Vec<Spot>;

/// How a course lies on the one before.
#[derive(Clone, Copy)]
enum Bond {
    /// Over the corners where four tiles meet.
    Terraced,
    /// Over the joints within a row.
    Brick,
    /// Over the joints between rows.
    Shingled,
    /// Brick and shingled by turns.
    Woven,
}

pub fn lay_out(day: u32, rng: &mut impl Rng) -> Vec<Tile> {
    (0..TRIES).find_map(|_| lay_out_on(&motif::draw(day, rng), rng)).expect("some silhouette fits")
}

pub fn lay_out_on(silhouette: &[Spot], rng: &mut impl Rng) -> Option<Vec<Tile>> {
    (0..TRIES).find_map(|_| build(silhouette, rng))
}

fn build(silhouette: &[Spot], rng: &mut impl Rng) -> Option<Vec<Tile>> {
    let bond = *[Bond::Terraced, Bond::Terraced, Bond::Brick, Bond::Shingled, Bond::Woven].choose(rng)?;
    let layers = pile(&courses(silhouette, bond), rng)?;
    let mut tiles: Vec<Tile> =
        layers.iter().zip(0..).flat_map(|(course, layer)| course.iter().map(move |&spot| tile(spot, layer))).collect();
    let height = STACK.into_iter().find(|&height| (tiles.len() + 2 * height as usize).is_multiple_of(3))?;
    let height = if STACK.contains(&(height + 3)) && rng.random() { height + 3 } else { height };
    for (spot, layer) in side_stack(silhouette, height, rng)?.into_iter().zip(0..) {
        tiles.extend([spot, mirror(spot)].map(|spot| Tile { blind: true, ..tile(spot, layer) }));
    }
    TILES.contains(&tiles.len()).then_some(tiles)
}

pub fn mirror((x, y): Spot) -> Spot {
    (LAST.0 - x, y)
}

pub fn within(reach: i32, a: Spot, b: Spot) -> bool {
    (a.0 - b.0).abs() < reach && (a.1 - b.1).abs() < reach
}

/// Whether a tile at `spot` would lie wholly on `course`.
pub fn rests_on(course: &[Spot], (x, y): Spot) -> bool {
    let shared = |&(left, top): &Spot| (STEP - (x - left).abs()).max(0) * (STEP - (y - top).abs()).max(0);
    course.iter().map(shared).sum::<i32>() == STEP * STEP
}

/// The silhouette, and every course that can be laid above it.
fn courses(silhouette: &[Spot], bond: Bond) -> Vec<Course> {
    let mut courses = vec![silhouette.to_vec()];
    loop {
        let (across, down) = match bond {
            Bond::Terraced => (true, true),
            Bond::Brick => (true, false),
            Bond::Shingled => (false, true),
            Bond::Woven => (courses.len() % 2 == 0, courses.len() % 2 == 1),
        };
        let next = next_course(&courses[courses.len() - 1], across, down);
        if next.is_empty() {
            return courses;
        }
        courses.push(next);
    }
}

/// Each run of room along a row takes as many tiles as fit, centred; one that is `across` gives up its ends.
fn next_course(below: &[Spot], across: bool, down: bool) -> Course {
    let mut rows: Vec<i32> = below.iter().map(|&(_, y)| if down { y + HALF } else { y }).collect();
    rows.dedup();
    let inset = if across { HALF } else { 0 };
    let mut course = Course::new();
    for y in rows {
        let room: Vec<i32> = (0..=LAST.0).step_by(2).filter(|&x| rests_on(below, (x, y))).collect();
        for run in room.chunk_by(|a, b| b - a == 2) {
            let (first, last) = (run[0] + inset, run[run.len() - 1] - inset);
            let slack = (last - first).max(0) % STEP;
            course.extend((first + slack / 2..=last).step_by(STEP as usize).map(|x| (x, y)));
        }
    }
    course
}

/// The layers, lowest first.
fn pile(courses: &[Course], rng: &mut impl Rng) -> Option<Vec<Course>> {
    let crowns: Vec<usize> = (1..courses.len()).filter(|&rank| CROWN.contains(&courses[rank].len())).collect();
    let crown = *crowns.choose(rng)?;
    let keel = (1..courses.len()).rev().filter(|_| rng.random_ratio(3, 4));
    let mut ranks: Vec<usize> = keel.chain(0..=crown).collect();
    let layers = rng.random_range(LAYERS);
    // A fold goes in by one course and out again, which deepens the pile and leaves its look alone.
    for _ in 0..rng.random_range(0..=layers.saturating_sub(ranks.len()) / 2) {
        let at = rng.random_range(0..ranks.len());
        if ranks[at] + 1 < courses.len() {
            ranks.splice(at..at, [ranks[at], ranks[at] + 1]);
        }
    }
    let roots = roots(&courses[ranks[0]], rng);
    let roots = roots.into_iter().cycle().take(layers.saturating_sub(ranks.len()));
    Some(roots.chain(ranks.into_iter().map(|rank| courses[rank].clone())).collect())
}

/// Two narrow courses to lay by turns under the lowest: a few of its tiles, and those moved where there is room.
fn roots(lowest: &[Spot], rng: &mut impl Rng) -> [Course; 2] {
    let sites: Vec<Spot> = [(); 2].iter().filter_map(|_| lowest.choose(rng)).copied().collect();
    let first: Course =
        lowest.iter().copied().filter(|spot| sites.contains(spot) || sites.contains(&mirror(*spot))).collect();
    let moved = |down| first.iter().map(|&(x, y)| (x, y + down)).collect::<Course>();
    let second = [HALF, -HALF].map(moved).into_iter().find(|moved| moved.iter().all(|&spot| rests_on(lowest, spot)));
    [second.unwrap_or_else(|| first.clone()), first]
}

/// The left stack, bottom tile first: beside the silhouette's foot or under it, and clear of it.
fn side_stack(silhouette: &[Spot], height: i32, rng: &mut impl Rng) -> Option<Course> {
    let foot = silhouette.last()?.1;
    let lying = |y| (0..height).map(|step| (step, y)).collect::<Course>();
    let standing = (0..height).map(|step| (0, foot - step)).collect::<Course>();
    let is_clear = |stack: &Course| {
        stack.iter().all(|&spot| spot.1 <= LAST.1 && !silhouette.iter().any(|&other| within(STEP + 3, spot, other)))
    };
    let lying = (foot..=LAST.1).step_by(HALF as usize).map(lying).find(is_clear);
    let places: Vec<Course> = lying.into_iter().chain(Some(standing).filter(is_clear)).collect();
    places.choose(rng).cloned()
}
