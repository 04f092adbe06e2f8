//! Giving a layout's tiles their kinds.

use rand::{
    Rng,
    seq::{IteratorRandom, SliceRandom},
};

use super::view::{KINDS, Overlaps};
use crate::{Tile, puzzle::DOCK};

/// A layout, the kind of each of its tiles, and the picks that clear it.
pub struct Dealt {
    pub tiles: Vec<Tile>,
    pub deal: Vec<u8>,
    pub picks: Option<Vec<usize>>,
}

/// A kind for each of `tiles` tiles, in triples that are shared among the kinds as evenly as can be.
pub fn random(tiles: usize, kinds: u32, rng: &mut impl Rng) -> Vec<u8> {
    let mut deal: Vec<u8> = (0..tiles).map(|tile| (tile / 3 % kinds as usize) as u8).collect();
    deal.shuffle(rng);
    deal
}

/// A deal and its solution. It takes the tiles off in a random order, and gives each the first kind in a shuffled
/// bag after which the player can go on. The dock's commonest kind is always such a kind, so this can't fail.
pub fn solvable(overlaps: &Overlaps, kinds: u32, rng: &mut impl Rng) -> (Vec<u8>, Vec<usize>) {
    let mut bag = random(overlaps.tiles.len(), kinds, rng);
    let mut left = vec![true; bag.len()];
    let is_free = |tile: usize, left: &[bool]| left[tile] && !overlaps.over[tile].iter().any(|&top| left[top]);
    let mut deal = bag.clone();
    let mut picks = Vec::new();
    let mut dock = [0; KINDS];
    while let Some(tile) = (0..left.len()).filter(|&tile| is_free(tile, &left)).choose(rng) {
        bag.shuffle(rng);
        let place = bag.iter().position(|&kind| can_go_on(with(dock, kind))).expect("the commonest kind always fits");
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

fn can_go_on(dock: [usize; KINDS]) -> bool {
    let docked: usize = dock.iter().sum();
    docked < DOCK - 1 || (docked < DOCK && dock.contains(&2))
}
