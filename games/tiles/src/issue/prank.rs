//! Planting an obstruction in a deal.
//!
//! Random deals are nearly all solvable, or too wide to prove otherwise. So kinds are swapped until every line of play
//! dies within a narrow set of states, and then swapped further, keeping that so, to let the player get further.
//! A pyramid is narrow at its top, so its lines are followed from the first pick. A flock is made narrow at its foot, so
//! its lines are followed back from the empty board, and the obstruction lies at the very end.

use std::collections::HashMap;

use rand::{
    Rng, RngExt, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_chacha::ChaCha8Rng;

use super::{
    deal,
    funnel::funnelled,
    layout::lay_out,
    player::play,
    sight::{KINDS, Overlaps, Sight},
};
use crate::{Level, puzzle::DOCK};

/// The moves within which every line must die at first.
const HORIZON: usize = 8;
/// The most states that are followed.
const CROWD: usize = 12_000;
/// The most states at one depth while deepening. Giving up early on a wide swap leaves work for more of them.
const WIDTH: usize = 1024;
/// By how many states a swap may make things worse and still be kept.
const HEAT: usize = 3;
/// The moves tried in closing every line, and again in keeping them closed.
const CLOSING: usize = 50_000_000;
/// Finding a state's moves counts as trying this many, which bounds memory too.
const EXPANSION: usize = 1000;
/// The player's picks spent on judging swaps that might let it get further.
const DEEPENING: usize = 250_000;
/// The attempts that measure how far the player gets.
const PLAYS: usize = 6;
/// The flocks tried for one that can be funnelled.
const FLOCKS: usize = 100;

/// A layout and a deal of it that can't be cleared, unless the swaps ran out. Only a deal in which a walk of every
/// line found them all dead is ever kept, which is a proof.
pub fn plant(level: Level, kinds: u32, rng: &mut impl Rng) -> Option<(Overlaps, Vec<u8>)> {
    let backward = level == Level::Flock;
    let tiles = if backward { (0..FLOCKS).find_map(|_| funnelled(rng))? } else { lay_out(level, rng) };
    let overlaps = Overlaps::new(tiles);
    let mut deal = deal::random(overlaps.tiles.len(), kinds, rng);
    let mut lines = Lines::new(&overlaps, backward);
    close(&mut lines, &mut deal, rng)?;
    let picks = deepen(&mut lines, &overlaps, &mut deal, rng);
    // A prank in which the dock fills before any triple clears would give itself away.
    (picks >= DOCK + 3).then_some((overlaps, deal))
}

/// Anneals the number of states within the horizon until none is left at it.
fn close(lines: &mut Lines, deal: &mut [u8], rng: &mut impl Rng) -> Option<()> {
    let mut cost = CROWD;
    let mut suspects: Vec<usize> = (0..deal.len()).collect();
    while lines.work < CLOSING {
        let (a, b) = (*suspects.choose(rng)?, rng.random_range(0..deal.len()));
        deal.swap(a, b);
        let allowed = cost + rng.random_range(0..=HEAT);
        match lines.walk(deal, HORIZON, allowed) {
            Walk::Dead => return Some(()),
            Walk::Alive { states, tiles } => (cost, suspects) = (states, tiles),
            Walk::Crowded if cost == CROWD => deal.shuffle(rng),
            Walk::Crowded => deal.swap(a, b),
        }
    }
    None
}

/// Climbs towards deals in which the player gets through three quarters of the tiles. Gives its mean picks.
fn deepen(lines: &mut Lines, overlaps: &Overlaps, deal: &mut [u8], rng: &mut impl Rng) -> usize {
    let whims = ChaCha8Rng::seed_from_u64(rng.next_u64());
    let progress = |deal: &[u8]| -> usize {
        let (start, mut whims) = (Sight::new(overlaps, deal), whims.clone());
        (0..PLAYS).map(|_| play(start.clone(), &mut whims).picks.len()).sum()
    };
    let (mut best, mut spent) = (progress(deal), 0);
    lines.work = 0;
    while spent < DEEPENING && lines.work < CLOSING && 4 * best < 3 * PLAYS * deal.len() {
        // Tiles are numbered from the bottom, and those that the player meets are the last ones.
        let met = deal.len().saturating_sub(best / PLAYS + 30);
        let (a, b) = (rng.random_range(met..deal.len()), rng.random_range(0..deal.len()));
        deal.swap(a, b);
        let picks = progress(deal);
        spent += picks;
        if picks >= best && matches!(lines.walk(deal, deal.len(), CROWD), Walk::Dead) {
            best = picks;
        } else {
            deal.swap(a, b);
        }
    }
    best / PLAYS
}

/// The sets of tiles that can be moved from one end of the game. They depend on the layout alone, so they are kept
/// from one deal to the next.
struct Lines<'a> {
    backward: bool,
    /// For each tile, those that must be moved before it.
    before: &'a [Vec<usize>],
    states: Vec<State>,
    numbers: HashMap<Vec<usize>, usize>,
    /// The moves tried so far.
    work: usize,
    walk: u32,
}

enum Walk {
    /// Every line gets stuck.
    Dead,
    /// Some lines go on: the states met, and tiles that such lines move.
    Alive { states: usize, tiles: Vec<usize> },
    /// There are too many states to follow.
    Crowded,
}

#[derive(Default)]
struct State {
    /// In order of number.
    moved: Vec<usize>,
    /// Each tile that can be moved next, and the state that it leads to, once they are known.
    next: Option<Vec<(usize, usize)>>,
    /// The last walk that came here.
    walk: u32,
}

impl<'a> Lines<'a> {
    fn new(overlaps: &'a Overlaps, backward: bool) -> Lines<'a> {
        let before = if backward { &overlaps.under } else { &overlaps.over };
        Lines { backward, before, states: vec![State::default()], numbers: HashMap::new(), work: 0, walk: 0 }
    }

    /// Follows every line for up to `depth` moves, while there are at most `crowd` states in all.
    fn walk(&mut self, deal: &[u8], depth: usize, crowd: usize) -> Walk {
        self.walk += 1;
        let (mut states, mut level) = (0, vec![(0, [0; KINDS])]);
        for _ in 0..depth {
            level = self.advance(&level, deal);
            states += level.len();
            if level.is_empty() {
                return Walk::Dead;
            } else if states > crowd || (depth > HORIZON && level.len() > WIDTH) {
                return Walk::Crowded;
            }
        }
        let sample = level.iter().step_by(level.len().div_ceil(32));
        Walk::Alive { states, tiles: sample.flat_map(|&(state, _)| &self.states[state].moved).copied().collect() }
    }

    /// From states with their docks to those one move on. To put a tile back is to take two more, modulo three.
    fn advance(&mut self, level: &[(usize, [u8; KINDS])], deal: &[u8]) -> Vec<(usize, [u8; KINDS])> {
        let mut reached = Vec::new();
        for &(state, dock) in level {
            let next = self.states[state].next.take().unwrap_or_else(|| self.expand(state));
            let docked: u8 = dock.iter().sum();
            self.work += next.len();
            for &(tile, after) in &next {
                let kind = usize::from(deal[tile]);
                let count = (dock[kind] + 1 + u8::from(self.backward)) % 3;
                if usize::from(docked - dock[kind] + count) < DOCK && self.states[after].walk != self.walk {
                    self.states[after].walk = self.walk;
                    let mut dock = dock;
                    dock[kind] = count;
                    reached.push((after, dock));
                }
            }
            self.states[state].next = Some(next);
        }
        reached
    }

    fn expand(&mut self, state: usize) -> Vec<(usize, usize)> {
        self.work += EXPANSION;
        let (moved, before) = (self.states[state].moved.clone(), self.before);
        let mut is_moved = vec![false; before.len()];
        moved.iter().for_each(|&tile| is_moved[tile] = true);
        let open = (0..before.len()).filter(|&tile| !is_moved[tile] && before[tile].iter().all(|&one| is_moved[one]));
        open.map(|tile| (tile, self.number(&moved, tile))).collect()
    }

    fn number(&mut self, moved: &[usize], tile: usize) -> usize {
        let (lower, higher) = moved.split_at(moved.partition_point(|&other| other < tile));
        *self.numbers.entry([lower, &[tile], higher].concat()).or_insert_with_key(|moved| {
            self.states.push(State { moved: moved.clone(), ..State::default() });
            self.states.len() - 1
        })
    }
}
