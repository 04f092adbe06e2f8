//! A `flock` that ends in three columns: its two side stacks, and one under its body.
//!
//! With so few ways to finish, even six kinds are enough to block them all. The added tiles lie wholly under the
//! silhouette, so the board looks like any other.

use std::cmp::Reverse;

use rand::{Rng, seq::IndexedRandom};

use super::{
    flock::{HALF, LAST, TILES, mirror, rests_on, within},
    layout::{STEP, Spot, lay_out, tile},
};
use crate::{Level, Tile};

/// The most courses that narrow the body down to one tile.
const COURSES: usize = 7;
/// The least height of the column under them.
const STEM: usize = 4;

/// Tiles in the order of [`lay_out`], unless the shape that was drawn has no single way down, or grows too large.
pub fn funnelled(rng: &mut impl Rng) -> Option<Vec<Tile>> {
    let (mut tiles, body): (Vec<Tile>, Vec<Tile>) = lay_out(Level::Flock, rng).into_iter().partition(|tile| tile.blind);
    let spots = |tiles: &[Tile]| tiles.iter().map(|tile| (tile.x, tile.y)).collect::<Vec<Spot>>();
    let silhouette = spots(body.chunk_by(|a, b| a.layer == b.layer).max_by_key(|layer| layer.len())?);
    let grid = (0..=LAST.1 / HALF).flat_map(|row| (0..=LAST.0 / STEP).map(move |column| (HALF * column, HALF * row)));
    let room: Vec<Spot> = grid.filter(|&spot| rests_on(&silhouette, spot)).collect();
    let outlet = *room.iter().copied().filter(|&spot| spot == mirror(spot)).collect::<Vec<_>>().choose(rng)?;

    let bottoms: Vec<Tile> = body.iter().copied().filter(|top| !body.iter().any(|lower| top.covers(lower))).collect();
    let mut courses = vec![course_under(spots(&bottoms), &room, outlet)?];
    while courses.last()?.len() > 1 {
        courses.push(course_under(courses.last()?.clone(), &room, outlet).filter(|_| courses.len() < COURSES)?);
    }
    let added = courses.iter().map(Vec::len).sum::<usize>();
    courses.extend(vec![courses.last()?.clone(); (added + STEM - 1).next_multiple_of(3) - added]);

    for (course, layer) in courses.iter().rev().zip(0..) {
        tiles.extend(course.iter().map(|&spot| tile(spot, layer)));
    }
    tiles.extend(body.into_iter().map(|tile| Tile { layer: tile.layer + courses.len() as i32, ..tile }));
    tiles.sort_by_key(|tile| (tile.layer, tile.y, tile.x));
    TILES.contains(&tiles.len()).then_some(tiles)
}

/// A few tiles, as near to the outlet as can be, such that each of `above` lies on one. `room` is the left half's.
fn course_under(mut above: Vec<Spot>, room: &[Spot], outlet: Spot) -> Option<Vec<Spot>> {
    let mut course: Vec<Spot> = Vec::new();
    let distance = |spot: Spot| (spot.0 - outlet.0).abs() + (spot.1 - outlet.1).abs();
    while let Some(&farthest) = above.iter().filter(|spot| spot.0 <= outlet.0).max_by_key(|&&spot| distance(spot)) {
        let fits = |&spot: &Spot| {
            within(STEP, spot, farthest)
                && (spot == mirror(spot) || !within(STEP, spot, mirror(spot)))
                && !course.iter().any(|&other| within(STEP, spot, other))
        };
        let carried = |spot| above.iter().filter(|&&top| within(STEP, spot, top)).count();
        let spot = room.iter().copied().filter(fits).min_by_key(|&spot| (distance(spot), Reverse(carried(spot))))?;
        course.extend([spot, mirror(spot)]);
        course.dedup();
        above.retain(|&top| !within(STEP, spot, top) && !within(STEP, mirror(spot), top));
    }
    Some(course)
}
