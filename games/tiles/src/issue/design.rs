//! A board that a person has laid out.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand_chacha::ChaCha12Rng;
use serde_json::Value;

use super::{
    Issued,
    deal::{self, Dealt},
    geometry::{STEP, within},
    view::{KINDS, Overlaps},
};
use crate::{BadMap, Map, Move, Puzzle, Tile, Verdict, map::read_tiles, puzzle::SIDE, solve};

/// The states that the solver may visit for each deal that is tried. A board with its own kinds gets at least as many,
/// however slow the machine, so an accepted deal is always won again when it is published.
const STATES_PER_DEAL: u64 = 1_000_000;
/// A page can stack the tiles only if their `x`, `y` and `layer` are between 0 and this.
const MAX_COORDINATE: u32 = Design::MAX_TILES as u32;

/// Tiles that a phone can show, with their kinds or with a number of kinds to deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design {
    tiles: Vec<Tile>,
    kinds_to_deal: Option<u32>,
}

/// Why tiles are not accepted as a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadDesign {
    /// They can't be read, or break a rule or a limit.
    #[error("{0}")]
    Invalid(String),
    /// The solver has proved it.
    #[error("it can't be won: no order of picks clears it without power-ups")]
    Unsolvable,
    /// The solver was stopped first.
    #[error("the solver found no way to win it in time; use fewer kinds or fewer layers")]
    Undecided,
}

impl From<BadMap> for BadDesign {
    fn from(cause: BadMap) -> BadDesign {
        BadDesign::Invalid(cause.to_string())
    }
}

impl Design {
    /// The most tiles.
    pub const MAX_TILES: usize = 450;
    /// The most kinds, which every theme has pictures for.
    pub const MAX_KINDS: u32 = KINDS as u32;
    /// The greatest width and height, in the units of `x` and `y`: twelve tiles.
    pub const MAX_EXTENT: u32 = 12 * SIDE;

    /// Reads a list of tiles. With `kinds_to_deal`, their own kinds are ignored.
    pub fn read(tiles: &Value, kinds_to_deal: Option<u32>) -> Result<Design, BadDesign> {
        Design::new(read_tiles(tiles, kinds_to_deal.is_none())?, kinds_to_deal)
    }

    /// Reads whatever [`Map::read`] does. A map that draws from a pool leaves all its kinds to be dealt.
    pub fn open(file: &[u8]) -> Result<Design, BadDesign> {
        let map = Map::read(file)?;
        let tiles = map.deal(0).tiles().to_vec();
        let kinds = (kinds_of(&tiles).len() as u32).min(Design::MAX_KINDS);
        Design::new(tiles, (!map.is_dealt()).then_some(kinds))
    }

    fn new(mut tiles: Vec<Tile>, kinds_to_deal: Option<u32>) -> Result<Design, BadDesign> {
        check_layout(&tiles).and_then(|()| check_kinds(&tiles, kinds_to_deal)).map_err(BadDesign::Invalid)?;
        if kinds_to_deal.is_some() {
            tiles.iter_mut().for_each(|tile| tile.kind = 0);
        }
        renumber(&mut tiles);
        Ok(Design { tiles, kinds_to_deal })
    }

    /// The tiles, in the order given.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// How many kinds are to be dealt, unless the tiles have their own.
    pub fn kinds_to_deal(&self) -> Option<u32> {
        self.kinds_to_deal
    }

    /// The puzzle, if the solver wins it in its first million states, or else before `go_on` says no.
    pub fn issue(&self, seed: [u8; 32], mut go_on: impl FnMut() -> bool) -> Result<Issued, BadDesign> {
        let rng = &mut ChaCha12Rng::from_seed(seed);
        let issued_with = |deal, rng: &mut _| Dealt { tiles: self.tiles.clone(), deal, picks: None }.issue(rng);
        let Some(kinds) = self.kinds_to_deal else {
            let issued = issued_with(self.tiles.iter().map(|tile| tile.kind as u8).collect(), rng);
            let moves = win(&issued.puzzle, |states| states < STATES_PER_DEAL || go_on())?;
            return Ok(Issued { solution: Some(moves), ..issued });
        };
        let overlaps = Overlaps::new(self.tiles.clone());
        loop {
            let issued = issued_with(deal::solvable(&overlaps, kinds, rng).0, rng);
            if let Ok(moves) = win(&issued.puzzle, |states| states < STATES_PER_DEAL) {
                return Ok(Issued { solution: Some(moves), ..issued });
            }
            if !go_on() {
                return Err(BadDesign::Undecided);
            }
        }
    }
}

fn win(puzzle: &Puzzle, go_on: impl FnMut(u64) -> bool) -> Result<Vec<Move>, BadDesign> {
    match solve(puzzle, go_on) {
        Verdict::Solved(moves) => Ok(moves),
        Verdict::Unsolvable => Err(BadDesign::Unsolvable),
        Verdict::Unknown => Err(BadDesign::Undecided),
    }
}

fn kinds_of(tiles: &[Tile]) -> BTreeSet<u32> {
    tiles.iter().map(|tile| tile.kind).collect()
}

fn bounds(tiles: &[Tile], of: fn(&Tile) -> i32) -> (i32, i32) {
    tiles.iter().map(of).fold((i32::MAX, i32::MIN), |(least, most), value| (least.min(value), most.max(value)))
}

fn check_layout(tiles: &[Tile]) -> Result<(), String> {
    match tiles.len() {
        0 => return Err("the board is empty".to_owned()),
        count if count > Design::MAX_TILES => {
            return Err(format!("the board has {count} tiles, and the most is {}", Design::MAX_TILES));
        }
        count if count % 3 != 0 => return Err(format!("the number of tiles is {count}, not a multiple of three")),
        _ => {}
    }
    for (way, (least, most)) in [("wide", bounds(tiles, |tile| tile.x)), ("high", bounds(tiles, |tile| tile.y))] {
        let extent = u64::from(most.abs_diff(least)) + u64::from(SIDE);
        if extent > Design::MAX_EXTENT.into() {
            let limit = Design::MAX_EXTENT;
            return Err(format!("the board is {extent} units {way}, and a phone can show {limit}; a tile is {SIDE}"));
        }
    }
    for (second, tile) in tiles.iter().enumerate() {
        let overlaps = |other: &Tile| other.layer == tile.layer && within(STEP, (tile.x, tile.y), (other.x, other.y));
        if let Some(first) = tiles[..second].iter().position(overlaps) {
            let layer = tile.layer;
            return Err(format!("tiles {first} and {second} overlap in layer {layer}; a tile is {SIDE} units square"));
        }
    }
    Ok(())
}

fn check_kinds(tiles: &[Tile], kinds_to_deal: Option<u32>) -> Result<(), String> {
    let most = Design::MAX_KINDS.min(tiles.len() as u32 / 3);
    match kinds_to_deal {
        Some(kinds) if (1..=most).contains(&kinds) => Ok(()),
        Some(kinds) => Err(format!("{} tiles take 1 to {most} kinds, not {kinds}", tiles.len())),
        None => {
            Puzzle::new(tiles.to_vec(), (0..tiles.len()).collect()).map_err(|uneven| uneven.to_string())?;
            match kinds_of(tiles).len() {
                ..=KINDS => Ok(()),
                kinds => Err(format!("the board has {kinds} kinds, and there are pictures for {KINDS}")),
            }
        }
    }
}

/// Changes only the numbers that a page can't draw, and never how the puzzle plays.
fn renumber(tiles: &mut [Tile]) {
    let is_drawable = |(least, most): (i32, i32)| least >= 0 && most <= MAX_COORDINATE as i32;
    let origin = |bounds: (i32, i32)| if is_drawable(bounds) { 0 } else { bounds.0 };
    let left = origin(bounds(tiles, |tile| tile.x));
    let top = origin(bounds(tiles, |tile| tile.y));
    let keeps_layers = is_drawable(bounds(tiles, |tile| tile.layer));
    let layers: BTreeSet<i32> = tiles.iter().map(|tile| tile.layer).collect();
    let kinds = kinds_of(tiles);
    let unused: Vec<u32> = (0..Design::MAX_KINDS).filter(|kind| !kinds.contains(kind)).collect();
    for tile in tiles {
        tile.x -= left;
        tile.y -= top;
        if !keeps_layers {
            tile.layer = layers.range(..tile.layer).count() as i32;
        }
        if tile.kind >= Design::MAX_KINDS {
            tile.kind = unused[kinds.range(Design::MAX_KINDS..tile.kind).count()];
        }
    }
}
