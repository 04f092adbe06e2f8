//! Making a prank: a deal that looks ordinary and can't be cleared.
//!
//! Nearly every random deal is solvable, or has too many states to prove that it isn't. So kinds are swapped until a
//! small search shows that every line of play gets stuck. Further swaps keep that true, and make the player lose later.
//!
//! A pyramid has few choices at its top, so it is searched from the first pick. A flock is given few choices at its
//! bottom, so it is searched backward from the empty board, and the player gets stuck near the end.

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
    view::{BoardView, KINDS, Overlaps},
};
use crate::{Level, puzzle::DOCK};

/// At first, every line of play must get stuck within this many moves.
const HORIZON: usize = 8;
/// The most states in one search.
const MAX_STATES: usize = 12_000;
/// The most states at one depth in [`delay_loss`]. Giving up early on one swap leaves time to try others.
const MAX_WIDTH: usize = 1024;
/// By how many states a swap may make things worse and still be kept.
const TOLERANCE: usize = 3;
/// The most moves that are searched in [`make_unsolvable`], and again in [`delay_loss`].
const MAX_MOVES: usize = 50_000_000;
/// Finding a state's moves counts as trying this many, which bounds memory too.
const EXPANSION_COST: usize = 1000;
/// The most picks that the grading player makes in [`delay_loss`].
const MAX_PICKS: usize = 250_000;
/// The attempts that measure how far the player gets.
const PLAYS: usize = 6;
/// The flocks tried for one that can be funnelled.
const FLOCK_TRIES: usize = 100;

/// A layout and a deal of it that can't be cleared, unless none was found in time. A deal is kept only after a search
/// of every line of play, so it is proved unsolvable.
pub fn unsolvable_deal(level: Level, kinds: u32, rng: &mut impl Rng) -> Option<(Overlaps, Vec<u8>)> {
    let backward = level == Level::Flock;
    let tiles = if backward { (0..FLOCK_TRIES).find_map(|_| funnelled(rng))? } else { lay_out(level, rng) };
    let overlaps = Overlaps::new(tiles);
    let mut deal = deal::random(overlaps.tiles.len(), kinds, rng);
    let mut graph = StateGraph::new(&overlaps, backward);
    make_unsolvable(&mut graph, &mut deal, rng)?;
    let picks = delay_loss(&mut graph, &overlaps, &mut deal, rng);
    // A prank in which the dock fills before any triple clears would give itself away.
    (picks >= DOCK + 3).then_some((overlaps, deal))
}

/// Swaps kinds to reduce the states within [`HORIZON`] moves, until no line of play lasts that long.
fn make_unsolvable(graph: &mut StateGraph, deal: &mut [u8], rng: &mut impl Rng) -> Option<()> {
    let mut cost = MAX_STATES;
    let mut candidates: Vec<usize> = (0..deal.len()).collect();
    while graph.work < MAX_MOVES {
        let a = *candidates.choose(rng)?;
        let b = rng.random_range(0..deal.len());
        deal.swap(a, b);
        let allowed = cost + rng.random_range(0..=TOLERANCE);
        match graph.search(deal, HORIZON, allowed) {
            Search::AllStuck => return Some(()),
            Search::SomeGoOn { states, tiles } => (cost, candidates) = (states, tiles),
            Search::TooManyStates if cost == MAX_STATES => deal.shuffle(rng),
            Search::TooManyStates => deal.swap(a, b),
        }
    }
    None
}

/// Keeps each swap that lets the grading player get further and leaves the deal unsolvable, until it picks three
/// quarters of the tiles. Gives the mean number of its picks.
fn delay_loss(graph: &mut StateGraph, overlaps: &Overlaps, deal: &mut [u8], rng: &mut impl Rng) -> usize {
    let player_rng = ChaCha8Rng::seed_from_u64(rng.next_u64());
    let progress = |deal: &[u8]| -> usize {
        let start = BoardView::new(overlaps, deal);
        let mut player_rng = player_rng.clone();
        (0..PLAYS).map(|_| play(start.clone(), &mut player_rng).picks.len()).sum()
    };
    let mut best = progress(deal);
    let mut spent = 0;
    graph.work = 0;
    while spent < MAX_PICKS && graph.work < MAX_MOVES && 4 * best < 3 * PLAYS * deal.len() {
        // Tiles are numbered from the bottom, and those that the player meets are the last ones.
        let met = deal.len().saturating_sub(best / PLAYS + 30);
        let a = rng.random_range(met..deal.len());
        let b = rng.random_range(0..deal.len());
        deal.swap(a, b);
        let picks = progress(deal);
        spent += picks;
        if picks >= best && matches!(graph.search(deal, deal.len(), MAX_STATES), Search::AllStuck) {
            best = picks;
        } else {
            deal.swap(a, b);
        }
    }
    best / PLAYS
}

/// The sets of tiles that can be moved from one end of the game. They depend on the layout alone, so they are kept
/// from one deal to the next.
struct StateGraph<'a> {
    backward: bool,
    /// For each tile, those that must be moved before it.
    before: &'a [Vec<usize>],
    states: Vec<State>,
    numbers: HashMap<Vec<usize>, usize>,
    /// The moves tried so far.
    work: usize,
    searches: u32,
}

enum Search {
    /// Every line gets stuck.
    AllStuck,
    /// Some lines go on: the states met, and tiles that such lines move.
    SomeGoOn { states: usize, tiles: Vec<usize> },
    /// There are too many states to follow.
    TooManyStates,
}

#[derive(Default)]
struct State {
    /// In order of number.
    moved: Vec<usize>,
    /// Each tile that can be moved next, and the state that it leads to, once they are known.
    next: Option<Vec<(usize, usize)>>,
    /// The number of the last search that came here.
    last_search: u32,
}

impl<'a> StateGraph<'a> {
    fn new(overlaps: &'a Overlaps, backward: bool) -> StateGraph<'a> {
        let before = if backward { &overlaps.under } else { &overlaps.over };
        StateGraph { backward, before, states: vec![State::default()], numbers: HashMap::new(), work: 0, searches: 0 }
    }

    /// Follows every line for up to `depth` moves, while there are at most `max_states` states in all.
    fn search(&mut self, deal: &[u8], depth: usize, max_states: usize) -> Search {
        self.searches += 1;
        let mut states = 0;
        let mut frontier = vec![(0, [0; KINDS])];
        for _ in 0..depth {
            frontier = self.advance(&frontier, deal);
            states += frontier.len();
            if frontier.is_empty() {
                return Search::AllStuck;
            } else if states > max_states || (depth > HORIZON && frontier.len() > MAX_WIDTH) {
                return Search::TooManyStates;
            }
        }
        let sample = frontier.iter().step_by(frontier.len().div_ceil(32));
        Search::SomeGoOn { states, tiles: sample.flat_map(|&(state, _)| &self.states[state].moved).copied().collect() }
    }

    /// The states one move on from `frontier`, each with its dock. The dock counts each kind modulo three, so putting
    /// a tile back is the same as adding two.
    fn advance(&mut self, frontier: &[(usize, [u8; KINDS])], deal: &[u8]) -> Vec<(usize, [u8; KINDS])> {
        let mut reached = Vec::new();
        for &(state, dock) in frontier {
            let next = self.states[state].next.take().unwrap_or_else(|| self.expand(state));
            let docked: u8 = dock.iter().sum();
            self.work += next.len();
            for &(tile, after) in &next {
                let kind = usize::from(deal[tile]);
                let count = (dock[kind] + 1 + u8::from(self.backward)) % 3;
                if usize::from(docked - dock[kind] + count) < DOCK && self.states[after].last_search != self.searches {
                    self.states[after].last_search = self.searches;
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
        self.work += EXPANSION_COST;
        let moved = self.states[state].moved.clone();
        let before = self.before;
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
