//! What a person sees of a board. The grading player learns of a tile through [`Sight`] alone.

use super::layout::STEP;
use crate::Tile;

/// The most kinds in a deal.
pub const KINDS: usize = 15;
/// Of a tile's 64 square units, how many must show for its picture to be recognised.
const LEGIBLE: u32 = 16;

/// Which tiles of a layout lie on which.
pub struct Overlaps {
    pub tiles: Vec<Tile>,
    /// For each tile, those that cover it, nearest first.
    pub over: Vec<Vec<usize>>,
    /// For each tile, those that it covers.
    pub under: Vec<Vec<usize>>,
    /// For each entry of `over`, the square units that it hides.
    shades: Vec<Vec<u64>>,
}

impl Overlaps {
    /// `tiles` come lowest layer first.
    pub fn new(tiles: Vec<Tile>) -> Overlaps {
        let those = |test: &dyn Fn(&Tile) -> bool| (0..tiles.len()).filter(|&other| test(&tiles[other])).collect();
        let over: Vec<Vec<usize>> = tiles.iter().map(|tile| those(&|other| other.covers(tile))).collect();
        let under = tiles.iter().map(|tile| those(&|other| tile.covers(other))).collect();
        let shades = |(tile, over): (&Tile, &Vec<usize>)| over.iter().map(|&top| shade(&tiles[top], tile)).collect();
        let shades = tiles.iter().zip(&over).map(shades).collect();
        Overlaps { tiles, over, under, shades }
    }
}

/// The square units of `tile` that `top` hides, a byte for each row.
fn shade(top: &Tile, tile: &Tile) -> u64 {
    let hides = |offset: i32| offset.max(0)..STEP + offset.min(0);
    let row: u64 = hides(top.x - tile.x).map(|column| 1 << column).sum();
    hides(top.y - tile.y).map(|line| row << (STEP * line)).sum()
}

/// How a tile looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Picked, or wholly hidden.
    Unseen,
    /// Its back, or too little of its face.
    Blank,
    /// Covered, and of this kind.
    Dimmed(u8),
    /// Uncovered, and of this kind.
    Free(u8),
}

/// A board in play, as it looks.
#[derive(Clone)]
pub struct Sight<'a> {
    overlaps: &'a Overlaps,
    deal: &'a [u8],
    on_board: Vec<bool>,
    /// By tile number.
    pub looks: Vec<Look>,
    /// By kind, how many tiles are in the dock.
    pub dock: [usize; KINDS],
}

impl<'a> Sight<'a> {
    pub fn new(overlaps: &'a Overlaps, deal: &'a [u8]) -> Sight<'a> {
        let mut sight = Sight { overlaps, deal, on_board: vec![true; deal.len()], looks: Vec::new(), dock: [0; KINDS] };
        sight.looks = (0..deal.len()).map(|tile| sight.look_at(tile)).collect();
        sight
    }

    /// The tiles that are seen to lie on `tile`.
    pub fn over(&self, tile: usize) -> impl Iterator<Item = usize> {
        self.seen(&self.overlaps.over[tile])
    }

    /// The tiles that are seen to lie under `tile`.
    pub fn under(&self, tile: usize) -> impl Iterator<Item = usize> {
        self.seen(&self.overlaps.under[tile])
    }

    fn seen(&self, tiles: &[usize]) -> impl Iterator<Item = usize> {
        tiles.iter().copied().filter(|&tile| self.looks[tile] != Look::Unseen)
    }

    pub fn layer(&self, tile: usize) -> i32 {
        self.overlaps.tiles[tile].layer
    }

    pub fn docked(&self) -> usize {
        self.dock.iter().sum()
    }

    /// Takes a free tile into the dock.
    pub fn pick(&mut self, tile: usize) {
        let kind = usize::from(self.deal[tile]);
        self.dock[kind] = (self.dock[kind] + 1) % 3;
        (self.on_board[tile], self.looks[tile]) = (false, Look::Unseen);
        for &lower in &self.overlaps.under[tile] {
            self.looks[lower] = self.look_at(lower);
        }
    }

    fn look_at(&self, tile: usize) -> Look {
        let mut hidden = 0;
        for (&top, &shade) in self.overlaps.over[tile].iter().zip(&self.overlaps.shades[tile]) {
            hidden |= if self.on_board[top] { shade } else { 0 };
            if hidden == u64::MAX {
                return Look::Unseen;
            }
        }
        match hidden {
            0 => Look::Free(self.deal[tile]),
            _ if self.overlaps.tiles[tile].blind || hidden.count_zeros() < LEGIBLE => Look::Blank,
            _ => Look::Dimmed(self.deal[tile]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::layout::tile, *};

    fn look_under(blind: bool, tops: &[(i32, i32)]) -> Look {
        let tiles = [Tile { blind, ..tile((0, 0), 0) }].into_iter().chain(tops.iter().map(|&spot| tile(spot, 1)));
        Sight::new(&Overlaps::new(tiles.collect()), &vec![5; tops.len() + 1]).looks[0]
    }

    #[test]
    fn a_face_is_known_only_where_enough_of_it_shows() {
        assert_eq!(look_under(false, &[(8, 0)]), Look::Free(5));
        assert_eq!(look_under(true, &[]), Look::Free(5));
        assert_eq!(look_under(false, &[(-4, -4), (4, -4), (-4, 4)]), Look::Dimmed(5));
        assert_eq!(look_under(false, &[(1, 0)]), Look::Blank);
        assert_eq!(look_under(true, &[(4, 4)]), Look::Blank);
        assert_eq!(look_under(false, &[(-4, 0), (4, 0)]), Look::Unseen);
    }
}
