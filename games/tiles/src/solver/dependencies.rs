//! The game without power-ups, played from either end.
//!
//! The tiles that are off the board fix the dock: it holds each kind's count modulo three. So a solution is an order
//! of the tiles in which each comes after those that cover it and the dock stays under seven. Such an order can be
//! built from its start, by picking, or from its end, by putting tiles back on an empty board.

use super::set::Set;
use crate::{Tile, puzzle::DOCK};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Backward,
}

/// Which tile waits for which, in one direction.
pub struct Dependencies<const W: usize> {
    pub direction: Direction,
    /// For each tile, all that must be moved before it.
    before: Vec<Set<W>>,
    /// For each tile, those that wait for it with no other tile in between.
    next: Vec<Vec<usize>>,
    /// For each tile, all of its kind.
    same_kind: Vec<Set<W>>,
    /// For each tile, all that must be moved after it.
    pub dependents: Vec<Set<W>>,
    /// For each tile, those of its kind that block every tile that it blocks. Of two equal ones, the lower number
    /// dominates. While a dominator is open this tile needn't be tried, because the two can swap places in a solution.
    dominators: Vec<Set<W>>,
}

/// A position. Everything in it follows from `moved`.
#[derive(Clone, Copy)]
pub struct State<const W: usize> {
    pub moved: Set<W>,
    /// The tiles that wait for no other.
    pub open: Set<W>,
    /// All tiles of the kinds of which one more than a multiple of three were moved.
    pub ones: Set<W>,
    /// Likewise for two more.
    pub twos: Set<W>,
    pub dock: i32,
}

impl<const W: usize> Dependencies<W> {
    pub fn new(tiles: &[Tile], direction: Direction) -> Self {
        let all = || 0..tiles.len();
        let mut order: Vec<usize> = all().collect();
        order.sort_by_key(|&tile| tiles[tile].layer);
        if direction == Direction::Forward {
            order.reverse();
        }
        let mut before = vec![Set::EMPTY; tiles.len()];
        let mut next = vec![Vec::new(); tiles.len()];
        for (place, &tile) in order.iter().enumerate() {
            // Nearest layers first, so that a tile further off is already known through the ones between.
            for &other in order[..place].iter().rev() {
                let touches = tiles[tile].covers(&tiles[other]) || tiles[other].covers(&tiles[tile]);
                if touches && !before[tile].has(other) {
                    before[tile] = before[tile] | before[other].with(other);
                    next[other].push(tile);
                }
            }
        }
        let same_kind: Vec<_> =
            tiles.iter().map(|tile| all().filter(|&other| tiles[other].kind == tile.kind).collect()).collect();
        let dependents: Vec<_> = all().map(|tile| all().filter(|&other| before[other].has(tile)).collect()).collect();
        let dominators = all().map(|tile| dominators(tile, same_kind[tile], &dependents)).collect();
        Dependencies { direction, before, next, same_kind, dependents, dominators }
    }

    pub fn len(&self) -> usize {
        self.before.len()
    }

    pub fn start(&self) -> State<W> {
        let open = (0..self.len()).filter(|&tile| self.before[tile].is_empty()).collect();
        State { moved: Set::EMPTY, open, ones: Set::EMPTY, twos: Set::EMPTY, dock: 0 }
    }

    /// What the first, second and third tile of a triple do to the size of the dock.
    fn changes(&self) -> [i32; 3] {
        match self.direction {
            Direction::Forward => [1, 1, -2],
            Direction::Backward => [2, -1, -1],
        }
    }

    /// The open tiles that would lower the dock.
    pub fn dock_reducers(&self, state: &State<W>) -> Set<W> {
        match self.direction {
            Direction::Forward => state.open & state.twos,
            Direction::Backward => state.open & (state.ones | state.twos),
        }
    }

    /// The open tiles that leave the dock under seven and are worth trying.
    pub fn moves(&self, state: &State<W>) -> impl Iterator<Item = usize> {
        let has_room = state.dock + self.changes()[0] < DOCK as i32;
        let legal = if has_room { state.open } else { self.dock_reducers(state) };
        legal.iter().filter(|&tile| (self.dominators[tile] & state.open).is_empty())
    }

    pub fn after(&self, state: &State<W>, tile: usize) -> State<W> {
        let moved = state.moved.with(tile);
        let opened = self.next[tile].iter().copied().filter(|&next| (self.before[next] - moved).is_empty());
        let open = opened.fold(state.open.without(tile), Set::with);
        let kind = self.same_kind[tile];
        let [first, second, third] = self.changes();
        let (ones, twos, change) = if state.ones.has(tile) {
            (state.ones - kind, state.twos | kind, second)
        } else if state.twos.has(tile) {
            (state.ones, state.twos - kind, third)
        } else {
            (state.ones | kind, state.twos, first)
        };
        State { moved, open, ones, twos, dock: state.dock + change }
    }
}

fn dominators<const W: usize>(tile: usize, same_kind: Set<W>, dependents: &[Set<W>]) -> Set<W> {
    let blocks_as_much = |other: usize| (dependents[tile] - dependents[other]).is_empty();
    same_kind
        .iter()
        .filter(|&other| blocks_as_much(other) && (dependents[other] != dependents[tile] || other < tile))
        .collect()
}
