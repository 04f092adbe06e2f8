//! What a person sees of a board. The grading player learns a tile's kind through [`Sight`] alone.

use super::{layout::STEP, set::Set};
use crate::Tile;

/// The most kinds in a deal.
pub const KINDS: usize = 15;
/// Of a tile's 64 square units, how many must show for its picture to be recognised.
const LEGIBLE: u32 = 16;

/// Which tiles of a layout lie on which.
pub struct Overlaps {
    pub tiles: Vec<Tile>,
    /// For each tile, those that cover it.
    pub over: Vec<Set>,
    /// For each tile, those that it covers.
    pub under: Vec<Set>,
    /// For each tile, those that cover it, each with the square units that it hides.
    shades: Vec<Vec<(usize, u64)>>,
}

impl Overlaps {
    /// `tiles` come lowest layer first.
    pub fn new(tiles: Vec<Tile>) -> Overlaps {
        let those = |test: &dyn Fn(&Tile) -> bool| (0..tiles.len()).filter(|&other| test(&tiles[other])).collect();
        let over: Vec<Set> = tiles.iter().map(|tile| those(&|other| other.covers(tile))).collect();
        let under = tiles.iter().map(|tile| those(&|other| tile.covers(other))).collect();
        let shades = |(tile, over): (&Tile, &Set)| over.iter().map(|top| (top, shade(&tiles[top], tile))).collect();
        let shades = tiles.iter().zip(&over).map(shades).collect();
        Overlaps { tiles, over, under, shades }
    }
}

/// The square units of `tile` that `top` hides, a byte for each row.
fn shade(top: &Tile, tile: &Tile) -> u64 {
    let hides = |offset: i32| (0..STEP).filter(move |unit| (offset..offset + STEP).contains(unit));
    let row: u64 = hides(top.x - tile.x).map(|column| 1 << column).sum();
    hides(top.y - tile.y).map(|line| row << (STEP * line)).sum()
}

/// A board in play, as it looks.
#[derive(Clone)]
pub struct Sight<'a> {
    overlaps: &'a Overlaps,
    kinds: &'a [u8],
    on_board: Set,
    /// The tiles of which any part shows.
    pub shown: Set,
    /// The tiles that can be picked.
    pub free: Set,
    /// By kind, the tiles whose picture can be recognised.
    pub faces: [Set; KINDS],
    /// By kind, how many tiles are in the dock.
    pub dock: [usize; KINDS],
}

impl<'a> Sight<'a> {
    pub fn new(overlaps: &'a Overlaps, kinds: &'a [u8]) -> Sight<'a> {
        let (on_board, none) = ((0..kinds.len()).collect(), Set::default());
        let mut sight =
            Sight { overlaps, kinds, on_board, shown: none, free: none, faces: [none; KINDS], dock: [0; KINDS] };
        (0..kinds.len()).for_each(|tile| sight.look_at(tile));
        sight
    }

    /// The tiles that are seen to lie on `tile`.
    pub fn over(&self, tile: usize) -> Set {
        self.overlaps.over[tile] & self.shown
    }

    /// The tiles that are seen to lie under `tile`.
    pub fn under(&self, tile: usize) -> Set {
        self.overlaps.under[tile] & self.shown
    }

    pub fn layer(&self, tile: usize) -> i32 {
        self.overlaps.tiles[tile].layer
    }

    pub fn docked(&self) -> usize {
        self.dock.iter().sum()
    }

    /// Takes a free tile into the dock.
    pub fn pick(&mut self, tile: usize) {
        let kind = usize::from(self.kinds[tile]);
        self.dock[kind] = (self.dock[kind] + 1) % 3;
        for set in [&mut self.on_board, &mut self.shown, &mut self.free, &mut self.faces[kind]] {
            set.remove(tile);
        }
        self.overlaps.under[tile].iter().for_each(|lower| self.look_at(lower));
    }

    fn look_at(&mut self, tile: usize) {
        let mut hidden = 0;
        // The nearest tiles come last in the list, and are the likeliest to be there still.
        for &(top, shade) in self.overlaps.shades[tile].iter().rev() {
            hidden |= if self.on_board.contains(top) { shade } else { 0 };
            if hidden == u64::MAX {
                return;
            }
        }
        self.shown.insert(tile);
        if hidden == 0 {
            self.free.insert(tile);
        }
        if hidden == 0 || (hidden.count_zeros() >= LEGIBLE && !self.overlaps.tiles[tile].blind) {
            self.faces[usize::from(self.kinds[tile])].insert(tile);
        }
    }
}
