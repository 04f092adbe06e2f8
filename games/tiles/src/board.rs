//! Replaying moves. The web client's `tiles/board.ts` has the same rules, and shared vectors hold the two together.

use crate::{Move, PowerUp, Puzzle, puzzle::DOCK};

const COLUMNS: usize = 3;

/// Why a list of moves is no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// Any move but `revive` when stuck.
    #[error("the dock is full, and only revive is legal")]
    DockFull,
    /// A number that is no tile's.
    #[error("this puzzle has no such tile; a move is a tile's number, or undo, move_out, shuffle or revive")]
    NoSuchTile,
    /// A tile that is docked or cleared.
    #[error("that tile is in the dock or cleared already")]
    TileGone,
    /// A tile under another, on the board or in a holding column.
    #[error("another tile lies on that one")]
    TileCovered,
    /// A power-up that is spent or can't be used now, or any in a puzzle that has none.
    #[error("that power-up is spent or can't be used now, or this puzzle has no power-ups")]
    PowerUpUnavailable,
    /// Legal moves that leave tiles.
    #[error("the moves end with tiles left")]
    Unfinished,
}

impl Illegal {
    /// The stable code that names this refusal on the wire.
    pub fn code(self) -> &'static str {
        match self {
            Illegal::DockFull => "dock_full",
            Illegal::NoSuchTile => "no_such_tile",
            Illegal::TileGone => "tile_gone",
            Illegal::TileCovered => "tile_covered",
            Illegal::PowerUpUnavailable => "power_up_unavailable",
            Illegal::Unfinished => "unfinished",
        }
    }
}

/// The first bad move. For [`Illegal::Unfinished`] it is the one that is missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {index}: {why}")]
pub struct BadMove {
    /// Its place in the list, from 0.
    pub index: usize,
    /// The rule that it breaks.
    pub why: Illegal,
}

/// Replays `moves`, and gives the number of power-ups that the solution uses.
pub fn verify(puzzle: &Puzzle, moves: &[Move]) -> Result<usize, BadMove> {
    let mut board = Board::new(puzzle);
    for (index, &step) in moves.iter().enumerate() {
        board.play(step).map_err(|why| BadMove { index, why })?;
    }
    if board.is_solved() {
        Ok(board.spent.len())
    } else {
        Err(BadMove { index: moves.len(), why: Illegal::Unfinished })
    }
}

/// An attempt in progress.
#[derive(Clone)]
pub(crate) struct Board<'a> {
    puzzle: &'a Puzzle,
    kinds: Vec<u32>,
    on_board: Vec<bool>,
    dock: Vec<usize>,
    columns: [Vec<usize>; COLUMNS],
    spent: Vec<PowerUp>,
    /// The last move's tile, and its holding column if it had one, while `undo` could put it back.
    undoable: Option<(usize, Option<usize>)>,
}

impl<'a> Board<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Board<'a> {
        Board {
            puzzle,
            kinds: puzzle.tiles().iter().map(|tile| tile.kind).collect(),
            on_board: vec![true; puzzle.tiles().len()],
            dock: Vec::new(),
            columns: Default::default(),
            spent: Vec::new(),
            undoable: None,
        }
    }

    /// A refused move changes nothing.
    pub fn play(&mut self, step: Move) -> Result<(), Illegal> {
        match step {
            _ if self.is_stuck() && step != Move::PowerUp(PowerUp::Revive) => Err(Illegal::DockFull),
            Move::Pick(tile) => self.pick(tile),
            Move::PowerUp(power_up) => self.spend(power_up),
        }
    }

    fn is_stuck(&self) -> bool {
        self.dock.len() >= DOCK
    }

    fn is_solved(&self) -> bool {
        !self.on_board.contains(&true) && self.dock.is_empty() && self.columns.iter().all(Vec::is_empty)
    }

    fn pick(&mut self, tile: usize) -> Result<(), Illegal> {
        let tiles = self.puzzle.tiles();
        let picked = tiles.get(tile).ok_or(Illegal::NoSuchTile)?;
        let column = self.columns.iter().position(|column| column.contains(&tile));
        match column {
            Some(column) => drop(self.columns[column].pop_if(|top| *top == tile).ok_or(Illegal::TileCovered)?),
            None if !self.on_board[tile] => return Err(Illegal::TileGone),
            None if tiles.iter().zip(&self.on_board).any(|(other, &there)| there && other.covers(picked)) => {
                return Err(Illegal::TileCovered);
            }
            None => self.on_board[tile] = false,
        }
        let alike = |other: &usize| self.kinds[*other] == self.kinds[tile];
        let place = self.dock.iter().rposition(alike).map_or(self.dock.len(), |last| last + 1);
        self.dock.insert(place, tile);
        let clears = self.dock.iter().filter(|other| alike(other)).count() == 3;
        if clears {
            self.dock.retain(|other| !alike(other));
        }
        self.undoable = (!clears).then_some((tile, column));
        Ok(())
    }

    fn spend(&mut self, power_up: PowerUp) -> Result<(), Illegal> {
        match (power_up, self.undoable) {
            _ if !self.puzzle.has_power_ups() || self.spent.contains(&power_up) => {
                return Err(Illegal::PowerUpUnavailable);
            }
            (PowerUp::Undo, Some((tile, column))) => {
                self.dock.retain(|&other| other != tile);
                match column {
                    Some(column) => self.columns[column].push(tile),
                    None => self.on_board[tile] = true,
                }
            }
            (PowerUp::MoveOut, _) if !self.dock.is_empty() => self.move_out(),
            (PowerUp::Revive, _) if self.is_stuck() => self.move_out(),
            (PowerUp::Shuffle, _) if self.on_board.contains(&true) => self.shuffle(),
            _ => return Err(Illegal::PowerUpUnavailable),
        }
        self.spent.push(power_up);
        self.undoable = None;
        Ok(())
    }

    fn move_out(&mut self) {
        let leftmost = self.dock.drain(..self.dock.len().min(COLUMNS));
        self.columns.iter_mut().zip(leftmost).for_each(|(column, tile)| column.push(tile));
    }

    fn shuffle(&mut self) {
        let before = self.kinds.clone();
        let givers = self.puzzle.shuffle_order().iter().filter(|&&tile| self.on_board[tile]);
        for (taker, &giver) in (0..before.len()).filter(|&tile| self.on_board[tile]).zip(givers) {
            self.kinds[taker] = before[giver];
        }
    }
}

#[cfg(test)]
mod vectors;
