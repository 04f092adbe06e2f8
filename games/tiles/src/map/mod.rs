//! Reading a puzzle's JSON, or a map in the format that the commercial game's fans trade.

mod error;
mod json;

use std::iter;

use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

pub use self::error::BadMap;
use self::json::Field;
use crate::{BadPuzzle, Puzzle, Tile, puzzle::MAX_TILES};

/// A community map's `type` for a tile whose kind is drawn from the pool.
const FROM_POOL: u32 = 0;
/// A community map's `moldType` for a blind tile.
const BLIND: u32 = 2;

/// A board read from a file, on which some kinds may be left to chance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    /// The board with its pool dealt in order of kind.
    sorted: Puzzle,
    /// The tiles that draw from the pool.
    drawn: Vec<usize>,
}

impl Map {
    /// The largest file that is read. An indented map of the most tiles is under 1 MiB, even in UTF-16.
    pub const MAX_BYTES: usize = 4 << 20;

    /// Reads either format, or a map's layers alone, in UTF-8 or in UTF-16 with a byte-order mark.
    /// Numbers may be in quotes, and unknown fields are ignored.
    pub fn read(bytes: &[u8]) -> Result<Map, BadMap> {
        if bytes.len() > Map::MAX_BYTES {
            let limit = Map::MAX_BYTES >> 20;
            return Err(BadMap::new(format!(
                "it is over {limit} MiB, too large for a map of at most {MAX_TILES} tiles"
            )));
        }
        let value = json::parse(bytes)?;
        let root = Field::named(&value, "");
        match (root.get("levelData").present(), root.get("tiles").present()) {
            (Some(layers), _) => community(&layers, &root.get("blockTypeData")),
            (None, Some(_)) => puzzle(read_tiles(&value["tiles"], true)?, root.get("shuffle_order").present()),
            (None, None) if root.has_numbered_key() => community(&root, &root.get("blockTypeData")),
            (None, None) => {
                Err(BadMap::new("it has neither a puzzle's `tiles` nor a community map's `levelData` or layers"))
            }
        }
    }

    /// Whether every tile has its kind already, so that the seed of a deal makes no difference.
    pub fn is_dealt(&self) -> bool {
        self.drawn.is_empty()
    }

    /// The puzzle with the pool shuffled by `seed`.
    pub fn deal(&self, seed: u64) -> Puzzle {
        let mut tiles = self.sorted.tiles().to_vec();
        let mut pool: Vec<u32> = self.drawn.iter().map(|&tile| tiles[tile].kind).collect();
        pool.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
        self.drawn.iter().zip(pool).for_each(|(&tile, kind)| tiles[tile].kind = kind);
        Puzzle::new(tiles, self.sorted.shuffle_order().to_vec()).expect("shuffling keeps the count of every kind")
    }
}

/// A puzzle's `tiles`. Unless `with_kinds`, they are all of kind 0.
pub(crate) fn read_tiles(tiles: &Value, with_kinds: bool) -> Result<Vec<Tile>, BadMap> {
    let tile = |tile: Field| {
        Ok(Tile {
            x: tile.get("x").number()?,
            y: tile.get("y").number()?,
            layer: tile.get("layer").number()?,
            kind: if with_kinds { tile.get("kind").number()? } else { 0 },
            blind: tile.get("blind").flag()?,
        })
    };
    Field::named(tiles, "tiles").items()?.map(tile).collect()
}

fn puzzle(tiles: Vec<Tile>, order: Option<Field>) -> Result<Map, BadMap> {
    let order = match order {
        Some(order) => order.items()?.map(|tile| tile.number()).collect::<Result<_, _>>()?,
        None => (0..tiles.len()).collect(),
    };
    Ok(Map { sorted: Puzzle::new(tiles, order)?, drawn: Vec::new() })
}

fn community(layers: &Field, triples: &Field) -> Result<Map, BadMap> {
    let mut tiles = Vec::new();
    for (layer, listed) in layers.numbered()? {
        for tile in listed.items()? {
            let x = tile.get("rolNum").number()?;
            let y = tile.get("rowNum").number()?;
            let mold = tile.get("moldType").present().map(|mold| mold.number()).transpose()?;
            tiles.push(Tile { x, y, layer, kind: tile.get("type").number()?, blind: mold == Some(BLIND) });
        }
    }
    if tiles.len() > MAX_TILES {
        return Err(BadPuzzle::Size(tiles.len()).into());
    }
    let drawn: Vec<usize> = (0..tiles.len()).filter(|&tile| tiles[tile].kind == FROM_POOL).collect();
    if !drawn.is_empty() {
        drawn.iter().zip(pool(triples, drawn.len())?).for_each(|(&tile, kind)| tiles[tile].kind = kind);
    }
    let order = (0..tiles.len()).collect();
    Ok(Map { sorted: Puzzle::new(tiles, order)?, drawn })
}

/// The kinds to be drawn, which must be as many as are `needed`.
fn pool(triples: &Field, needed: usize) -> Result<Vec<u32>, BadMap> {
    if triples.is_missing() {
        let advice = "save the whole map, with its layers in levelData";
        return Err(BadMap::new(format!(
            "blockTypeData is missing, and {needed} tiles of type 0 draw from it; {advice}"
        )));
    }
    let mut counts = Vec::new();
    for (kind, triples) in triples.numbered()? {
        counts.push((kind, 3 * u64::from(triples.number::<u32>()?)));
    }
    let size: u64 = counts.iter().map(|(_, count)| count).sum();
    if size != needed as u64 {
        let triples = size / 3;
        return Err(BadMap::new(format!(
            "blockTypeData has {triples} triples, or {size} tiles, but {needed} have type 0"
        )));
    }
    Ok(counts.into_iter().flat_map(|(kind, count)| iter::repeat_n(kind, count as usize)).collect())
}
