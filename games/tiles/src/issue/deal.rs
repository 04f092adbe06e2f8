//! Giving a layout's tiles their kinds.

use rand::{
    Rng,
    seq::{IteratorRandom, SliceRandom},
};

use super::sight::{KINDS, Overlaps};
use crate::puzzle::DOCK;

/// A kind for each of `tiles` tiles, in triples that are shared among the kinds as evenly as can be.
pub fn random(tiles: usize, kinds: u32, rng: &mut impl Rng) -> Vec<u8> {
    let mut deal: Vec<u8> = (0..tiles).map(|tile| (tile / 3 % kinds as usize) as u8).collect();
    deal.shuffle(rng);
    deal
}

/// A deal and its solution. It takes the tiles off in a random order, and gives each the first kind in a shuffled
/// bag that leaves a way on. Adding to the dock's commonest kind always does, so it can't fail.
pub fn solvable(overlaps: &Overlaps, kinds: u32, rng: &mut impl Rng) -> (Vec<u8>, Vec<usize>) {
    let mut bag = random(overlaps.tiles.len(), kinds, rng);
    let mut left = vec![true; bag.len()];
    let is_free = |tile: usize, left: &[bool]| left[tile] && !overlaps.over[tile].iter().any(|&top| left[top]);
    let (mut deal, mut picks, mut dock) = (bag.clone(), Vec::new(), [0; KINDS]);
    while let Some(tile) = (0..left.len()).filter(|&tile| is_free(tile, &left)).choose(rng) {
        bag.shuffle(rng);
        let place = bag.iter().position(|&kind| leaves_a_way(with(dock, kind))).expect("the commonest kind does");
        deal[tile] = bag.swap_remove(place);
        dock = with(dock, deal[tile]);
        left[tile] = false;
        picks.push(tile);
    }
    (deal, picks)
}

fn with(mut dock: [usize; KINDS], kind: u8) -> [usize; KINDS] {
    dock[usize::from(kind)] = (dock[usize::from(kind)] + 1) % 3;
    dock
}

fn leaves_a_way(dock: [usize; KINDS]) -> bool {
    let docked: usize = dock.iter().sum();
    docked < DOCK - 1 || (docked < DOCK && dock.contains(&2))
}
