//! What a person sees of a board. The grading player learns of a tile through [`BoardView`] alone.

use super::geometry::STEP;
use crate::Tile;

/// The most kinds in a deal.
pub const KINDS: usize = 15;
/// Of a tile's 64 square units, how many must show for its picture to be recognised.
const MIN_VISIBLE: u32 = 16;

/// Which tiles of a layout lie on which.
pub struct Overlaps {
    pub tiles: Vec<Tile>,
    /// For each tile, those that cover it, nearest first.
    pub over: Vec<Vec<usize>>,
    /// For each tile, those that it covers.
    pub under: Vec<Vec<usize>>,
    /// For each entry of `over`, the square units that it hides.
    hidden_masks: Vec<Vec<u64>>,
}

impl Overlaps {
    /// `tiles` come lowest layer first.
    pub fn new(tiles: Vec<Tile>) -> Overlaps {
        let those = |test: &dyn Fn(&Tile) -> bool| (0..tiles.len()).filter(|&other| test(&tiles[other])).collect();
        let over: Vec<Vec<usize>> = tiles.iter().map(|tile| those(&|other| other.covers(tile))).collect();
        let under = tiles.iter().map(|tile| those(&|other| tile.covers(other))).collect();
        let hidden_masks =
            |(tile, over): (&Tile, &Vec<usize>)| over.iter().map(|&top| hidden_mask(&tiles[top], tile)).collect();
        let hidden_masks = tiles.iter().zip(&over).map(hidden_masks).collect();
        Overlaps { tiles, over, under, hidden_masks }
    }
}

/// The square units of `tile` that `top` hides, a byte for each row.
fn hidden_mask(top: &Tile, tile: &Tile) -> u64 {
    let hides = |offset: i32| offset.max(0)..STEP + offset.min(0);
    let row: u64 = hides(top.x - tile.x).map(|column| 1 << column).sum();
    hides(top.y - tile.y).map(|line| row << (STEP * line)).sum()
}

/// What a player can see of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appearance {
    /// Picked, or wholly hidden.
    Unseen,
    /// Its back, or too little of its face.
    Blank,
    /// Covered, and of this kind.
    Dimmed(u8),
    /// Uncovered, and of this kind.
    Free(u8),
}

/// A board in play, as a player sees it.
#[derive(Clone)]
pub struct BoardView<'a> {
    overlaps: &'a Overlaps,
    deal: &'a [u8],
    on_board: Vec<bool>,
    /// By tile number.
    pub appearances: Vec<Appearance>,
    /// By kind, how many tiles are in the dock.
    pub dock: [usize; KINDS],
}

impl<'a> BoardView<'a> {
    pub fn new(overlaps: &'a Overlaps, deal: &'a [u8]) -> BoardView<'a> {
        let mut view =
            BoardView { overlaps, deal, on_board: vec![true; deal.len()], appearances: Vec::new(), dock: [0; KINDS] };
        view.appearances = (0..deal.len()).map(|tile| view.appearance_of(tile)).collect();
        view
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
        tiles.iter().copied().filter(|&tile| self.appearances[tile] != Appearance::Unseen)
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
        self.on_board[tile] = false;
        self.appearances[tile] = Appearance::Unseen;
        for &lower in &self.overlaps.under[tile] {
            self.appearances[lower] = self.appearance_of(lower);
        }
    }

    fn appearance_of(&self, tile: usize) -> Appearance {
        let mut hidden = 0;
        for (&top, &hidden_mask) in self.overlaps.over[tile].iter().zip(&self.overlaps.hidden_masks[tile]) {
            hidden |= if self.on_board[top] { hidden_mask } else { 0 };
            if hidden == u64::MAX {
                return Appearance::Unseen;
            }
        }
        match hidden {
            0 => Appearance::Free(self.deal[tile]),
            _ if self.overlaps.tiles[tile].blind || hidden.count_zeros() < MIN_VISIBLE => Appearance::Blank,
            _ => Appearance::Dimmed(self.deal[tile]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::geometry::tile, *};

    fn appearance_under(blind: bool, tops: &[(i32, i32)]) -> Appearance {
        let tiles = [Tile { blind, ..tile((0, 0), 0) }].into_iter().chain(tops.iter().map(|&spot| tile(spot, 1)));
        BoardView::new(&Overlaps::new(tiles.collect()), &vec![5; tops.len() + 1]).appearances[0]
    }

    #[test]
    fn a_face_is_known_only_where_enough_of_it_shows() {
        assert_eq!(appearance_under(false, &[(8, 0)]), Appearance::Free(5));
        assert_eq!(appearance_under(true, &[]), Appearance::Free(5));
        assert_eq!(appearance_under(false, &[(-4, -4), (4, -4), (-4, 4)]), Appearance::Dimmed(5));
        assert_eq!(appearance_under(false, &[(1, 0)]), Appearance::Blank);
        assert_eq!(appearance_under(true, &[(4, 4)]), Appearance::Blank);
        assert_eq!(appearance_under(false, &[(-4, 0), (4, 0)]), Appearance::Unseen);
    }
}
