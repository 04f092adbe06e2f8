//! A `flock` that ends in three columns: its two side stacks, and one under its body.
//!
//! With so few ways to finish, even six kinds are enough to block them all. The added tiles lie wholly under the
//! silhouette, so the board looks like any other.

use std::cmp::Reverse;

use rand::{Rng, seq::IndexedRandom};

use super::{
    flock::TILES,
    geometry::{HALF_STEP, MAX, STEP, Spot, mirror, rests_on, tile, within},
    layout::lay_out,
};
use crate::{Level, Tile};

/// The most layers that narrow the body down to one tile.
const MAX_LAYERS: usize = 7;
/// The least height of the column under them.
const MIN_COLUMN: usize = 4;

/// Tiles in the order of [`lay_out`], unless the shape that was drawn has no single way down, or grows too large.
pub fn funnelled(rng: &mut impl Rng) -> Option<Vec<Tile>> {
    let (mut tiles, body): (Vec<Tile>, Vec<Tile>) = lay_out(Level::Flock, rng).into_iter().partition(|tile| tile.blind);
    let spots = |tiles: &[Tile]| tiles.iter().map(|tile| (tile.x, tile.y)).collect::<Vec<Spot>>();
    let silhouette = spots(body.chunk_by(|a, b| a.layer == b.layer).max_by_key(|layer| layer.len())?);
    let grid = (0..=MAX.1 / HALF_STEP)
        .flat_map(|row| (0..=MAX.0 / STEP).map(move |column| (HALF_STEP * column, HALF_STEP * row)));
    let allowed: Vec<Spot> = grid.filter(|&spot| rests_on(&silhouette, spot)).collect();
    // The column stands here, on the centre line.
    let outlet = *allowed.iter().copied().filter(|&spot| spot == mirror(spot)).collect::<Vec<_>>().choose(rng)?;

    let bottoms: Vec<Tile> = body.iter().copied().filter(|top| !body.iter().any(|lower| top.covers(lower))).collect();
    let mut layers = vec![layer_under(spots(&bottoms), &allowed, outlet)?];
    while layers.last()?.len() > 1 {
        layers.push(layer_under(layers.last()?.clone(), &allowed, outlet).filter(|_| layers.len() < MAX_LAYERS)?);
    }
    let added = layers.iter().map(Vec::len).sum::<usize>();
    layers.extend(vec![layers.last()?.clone(); (added + MIN_COLUMN - 1).next_multiple_of(3) - added]);

    for (spots, layer) in layers.iter().rev().zip(0..) {
        tiles.extend(spots.iter().map(|&spot| tile(spot, layer)));
    }
    tiles.extend(body.into_iter().map(|tile| Tile { layer: tile.layer + layers.len() as i32, ..tile }));
    tiles.sort_by_key(|tile| (tile.layer, tile.y, tile.x));
    TILES.contains(&tiles.len()).then_some(tiles)
}

/// A few tiles, as near to the outlet as can be, such that each of `above` lies on one. `allowed` has the spots
/// of the left half where a tile may go, and the right half mirrors them.
fn layer_under(mut above: Vec<Spot>, allowed: &[Spot], outlet: Spot) -> Option<Vec<Spot>> {
    let mut layer: Vec<Spot> = Vec::new();
    let distance = |spot: Spot| (spot.0 - outlet.0).abs() + (spot.1 - outlet.1).abs();
    while let Some(&farthest) = above.iter().filter(|spot| spot.0 <= outlet.0).max_by_key(|&&spot| distance(spot)) {
        let fits = |&spot: &Spot| {
            within(STEP, spot, farthest)
                && (spot == mirror(spot) || !within(STEP, spot, mirror(spot)))
                && !layer.iter().any(|&other| within(STEP, spot, other))
        };
        let carried = |spot| above.iter().filter(|&&top| within(STEP, spot, top)).count();
        let spot = allowed.iter().copied().filter(fits).min_by_key(|&spot| (distance(spot), Reverse(carried(spot))))?;
        layer.extend([spot, mirror(spot)]);
        layer.dedup();
        above.retain(|&top| !within(STEP, spot, top) && !within(STEP, mirror(spot), top));
    }
    Some(layer)
}
