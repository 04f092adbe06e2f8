//! Building a `flock` on a silhouette.
//!
//! The silhouette is the widest layer. Each smaller *shape* fits wholly on the one before, so it repeats the outline.
//! From the bottom up, the layers are a small base, shapes that widen to the silhouette, and shapes that narrow again.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::{
    geometry::{HALF_STEP, MAX, STEP, Spot, mirror, rests_on, tile, within},
    silhouette,
};
use crate::Tile;

pub const TILES: RangeInclusive<usize> = 180..=260;
const LAYERS: RangeInclusive<usize> = 15..=18;
const STACK_HEIGHT: RangeInclusive<i32> = 10..=13;
/// How many tiles the top layer may have. Fewer would lose the outline, and more would hide the layers below.
const TOP_TILES: RangeInclusive<usize> = 8..=26;
/// How often one silhouette is tried, and also how many silhouettes are. Nearly every one fits.
const TRIES: usize = 100;

type Shape = Vec<Spot>;

/// In which direction a shape is shifted, by half a tile, from the one before.
#[derive(Clone, Copy)]
enum Offset {
    /// Over the corners where four tiles meet.
    Diagonal,
    /// Over the joints within a row.
    Horizontal,
    /// Over the joints between rows.
    Vertical,
    /// Horizontal and vertical by turns.
    Alternating,
}

pub fn lay_out(day: u32, rng: &mut impl Rng) -> Vec<Tile> {
    (0..TRIES).find_map(|_| lay_out_on(&silhouette::draw(day, rng), rng)).expect("some silhouette fits")
}

pub fn lay_out_on(silhouette: &[Spot], rng: &mut impl Rng) -> Option<Vec<Tile>> {
    (0..TRIES).find_map(|_| build(silhouette, rng))
}

fn build(silhouette: &[Spot], rng: &mut impl Rng) -> Option<Vec<Tile>> {
    let offset =
        *[Offset::Diagonal, Offset::Diagonal, Offset::Horizontal, Offset::Vertical, Offset::Alternating].choose(rng)?;
    let layers = stack_shapes(&shapes(silhouette, offset), rng)?;
    let mut tiles: Vec<Tile> =
        layers.iter().zip(0..).flat_map(|(shape, layer)| shape.iter().map(move |&spot| tile(spot, layer))).collect();
    let height = STACK_HEIGHT.into_iter().find(|&height| (tiles.len() + 2 * height as usize).is_multiple_of(3))?;
    let height = if STACK_HEIGHT.contains(&(height + 3)) && rng.random() { height + 3 } else { height };
    for (spot, layer) in side_stack(silhouette, height, rng)?.into_iter().zip(0..) {
        tiles.extend([spot, mirror(spot)].map(|spot| Tile { blind: true, ..tile(spot, layer) }));
    }
    TILES.contains(&tiles.len()).then_some(tiles)
}

/// The silhouette, and every shape that can be laid above it.
fn shapes(silhouette: &[Spot], offset: Offset) -> Vec<Shape> {
    let mut shapes = vec![silhouette.to_vec()];
    loop {
        let (across, down) = match offset {
            Offset::Diagonal => (true, true),
            Offset::Horizontal => (true, false),
            Offset::Vertical => (false, true),
            Offset::Alternating => (shapes.len() % 2 == 0, shapes.len() % 2 == 1),
        };
        let next = next_shape(&shapes[shapes.len() - 1], across, down);
        if next.is_empty() {
            return shapes;
        }
        shapes.push(next);
    }
}

/// Each stretch of a row that has support takes as many tiles as fit, centred. With `across`, it is first shortened
/// by half a tile at each end.
fn next_shape(below: &[Spot], across: bool, down: bool) -> Shape {
    let mut rows: Vec<i32> = below.iter().map(|&(_, y)| if down { y + HALF_STEP } else { y }).collect();
    rows.dedup();
    let inset = if across { HALF_STEP } else { 0 };
    let mut shape = Shape::new();
    for y in rows {
        let supported: Vec<i32> = (0..=MAX.0).step_by(2).filter(|&x| rests_on(below, (x, y))).collect();
        for run in supported.chunk_by(|a, b| b - a == 2) {
            let first = run[0] + inset;
            let last = run[run.len() - 1] - inset;
            let slack = (last - first).max(0) % STEP;
            shape.extend((first + slack / 2..=last).step_by(STEP as usize).map(|x| (x, y)));
        }
    }
    shape
}

/// The layers, lowest first.
fn stack_shapes(shapes: &[Shape], rng: &mut impl Rng) -> Option<Vec<Shape>> {
    let tops: Vec<usize> = (1..shapes.len()).filter(|&index| TOP_TILES.contains(&shapes[index].len())).collect();
    let top = *tops.choose(rng)?;
    let widening = (1..shapes.len()).rev().filter(|_| rng.random_ratio(3, 4));
    let mut order: Vec<usize> = widening.chain(0..=top).collect();
    let layers = rng.random_range(LAYERS);
    // Adding a shape and its next smaller one under an equal shape makes the pile deeper, and changes nothing in view.
    for _ in 0..rng.random_range(0..=layers.saturating_sub(order.len()) / 2) {
        let at = rng.random_range(0..order.len());
        if order[at] + 1 < shapes.len() {
            order.splice(at..at, [order[at], order[at] + 1]);
        }
    }
    let base = base(&shapes[order[0]], rng);
    let base = base.into_iter().cycle().take(layers.saturating_sub(order.len()));
    Some(base.chain(order.into_iter().map(|index| shapes[index].clone())).collect())
}

/// Two small shapes that alternate under the `lowest`. One is a few of its tiles, and the other is those tiles shifted
/// up or down, if they still fit under it.
fn base(lowest: &[Spot], rng: &mut impl Rng) -> [Shape; 2] {
    let sites: Vec<Spot> = [(); 2].iter().filter_map(|_| lowest.choose(rng)).copied().collect();
    let first: Shape =
        lowest.iter().copied().filter(|spot| sites.contains(spot) || sites.contains(&mirror(*spot))).collect();
    let moved = |down| first.iter().map(|&(x, y)| (x, y + down)).collect::<Shape>();
    let second =
        [HALF_STEP, -HALF_STEP].map(moved).into_iter().find(|moved| moved.iter().all(|&spot| rests_on(lowest, spot)));
    [second.unwrap_or_else(|| first.clone()), first]
}

/// The left stack, bottom tile first: beside or below the silhouette's last row, and not touching it.
fn side_stack(silhouette: &[Spot], height: i32, rng: &mut impl Rng) -> Option<Shape> {
    let last_row = silhouette.last()?.1;
    let lying = |y| (0..height).map(|step| (step, y)).collect::<Shape>();
    let standing = (0..height).map(|step| (0, last_row - step)).collect::<Shape>();
    let is_clear = |stack: &Shape| {
        stack.iter().all(|&spot| spot.1 <= MAX.1 && !silhouette.iter().any(|&other| within(STEP + 3, spot, other)))
    };
    let lying = (last_row..=MAX.1).step_by(HALF_STEP as usize).map(lying).find(is_clear);
    let places: Vec<Shape> = lying.into_iter().chain(Some(standing).filter(is_clear)).collect();
    places.choose(rng).cloned()
}
