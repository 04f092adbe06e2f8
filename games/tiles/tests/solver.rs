//! The solver against exhaustive search.

use std::collections::HashSet;

use paizhuo_tiles::{Illegal, Move, Puzzle, Tile, Verdict, solve, verify};
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

/// Tiles strewn over a square `spread` units wide, where narrow means hard.
fn heap(seed: u64, triples: u32, kinds: u32, spread: i32) -> Vec<Tile> {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let tile = |number: u32| {
        let [x, y] = [(); 2].map(|()| rng.random_range(0..spread));
        Tile { x, y, layer: rng.random_range(-20..20), kind: number / 3 % kinds * 1000, blind: false }
    };
    let mut tiles: Vec<Tile> = (0..3 * triples).map(tile).collect();
    tiles.shuffle(rng);
    tiles
}

fn puzzle(tiles: Vec<Tile>) -> Puzzle {
    let order = (0..tiles.len()).collect();
    Puzzle::new(tiles, order).unwrap()
}

/// Tries every pick, and leaves all the rules to the verifier.
fn is_solvable(puzzle: &Puzzle, moves: &mut Vec<Move>, taken: u64, seen: &mut HashSet<u64>) -> bool {
    let tiles = puzzle.tiles();
    let left = || (0..tiles.len()).filter(move |tile| taken >> tile & 1 == 0);
    match verify(puzzle, moves) {
        Ok(_) => true,
        Err(bad) if bad.why != Illegal::Unfinished || !seen.insert(taken) => false,
        Err(_) => left().filter(|&tile| !left().any(|other| tiles[other].covers(&tiles[tile]))).any(|tile| {
            moves.push(Move::Pick(tile));
            let solvable = is_solvable(puzzle, moves, taken | 1 << tile, seen);
            moves.pop();
            solvable
        }),
    }
}

/// Whether the solver finds a solution, which is replayed.
fn solves(puzzle: &Puzzle) -> bool {
    match solve(puzzle, |visited| visited < 20_000_000) {
        Verdict::Solved(moves) => assert_eq!(verify(puzzle, &moves), Ok(0)),
        Verdict::Unsolvable => return false,
        Verdict::Unknown => panic!("undecided: {puzzle:?}"),
    }
    true
}

#[test]
fn it_agrees_with_exhaustive_search() {
    let mut solvable = 0;
    for seed in 0..1500 {
        let triples = 5 + seed % 7;
        let puzzle = puzzle(heap(seed.into(), triples, triples - seed % 4, 9 + seed as i32 % 11));
        let truth = is_solvable(&puzzle, &mut Vec::new(), 0, &mut HashSet::new());
        assert_eq!(solves(&puzzle), truth, "seed {seed}");
        solvable += usize::from(truth);
    }
    assert!((300..1200).contains(&solvable), "{solvable} of 1,500 are solvable, which tests one verdict too little");
}

#[test]
fn a_seventh_tile_is_safe_only_if_it_clears() {
    let stack = |kinds: [u32; 12]| {
        puzzle(kinds.iter().zip(0..).map(|(&kind, at)| Tile { x: 0, y: 0, layer: -at, kind, blind: true }).collect())
    };
    assert!(solves(&stack([0, 0, 1, 1, 2, 3, 0, 1, 2, 2, 3, 3])));
    assert!(!solves(&stack([0, 0, 1, 1, 2, 3, 2, 0, 1, 2, 3, 3])));
}

#[test]
fn boards_of_every_size_are_solved() {
    for triples in [1, 21, 22, 64, 65, 85, 86, 128, 129, 333] {
        assert!(solves(&puzzle(heap(0, triples, 6, 60))), "{triples} triples");
    }
}

#[test]
fn it_asks_often_stops_at_once_and_repeats_itself() {
    let hard = puzzle(heap(1, 333, 60, 150));
    let questions = || {
        let mut asked = Vec::new();
        let verdict = solve(&hard, |visited| {
            asked.push(visited);
            visited < 200_000
        });
        assert_eq!(verdict, Verdict::Unknown);
        asked
    };
    let asked = questions();
    assert!(asked[0] == 0 && asked.windows(2).all(|pair| pair[1] - pair[0] <= 4096));
    assert_eq!(asked.iter().filter(|&&visited| visited >= 200_000).count(), 1);
    let easy = puzzle(heap(2, 40, 8, 40));
    assert!(solves(&easy));
    assert_eq!(solve(&easy, |_| true), solve(&easy, |_| true));
}
