//! Writes and checks `tests/vectors.jsonl`: attempts with the state after each move, which the web client replays too.

use std::{collections::BTreeSet, fs};

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::{Board, DOCK, verify};
use crate::{Move, PowerUp, Puzzle, Tile};

/// How many attempts are at a puzzle with power-ups, and how many more at one without.
const WITH_POWER_UPS: u64 = 60;
const WITHOUT: u64 = 6;
const POWER_UPS: [PowerUp; 4] = [PowerUp::Undo, PowerUp::MoveOut, PowerUp::Shuffle, PowerUp::Revive];

fn puzzle(rng: &mut ChaCha8Rng) -> Puzzle {
    let triples = rng.random_range(3..9);
    let kinds = rng.random_range(3..7);
    let tile = |number: u32| {
        let [x, y] = [(); 2].map(|()| [0, 1, 4, 7, 8, 12, 16][rng.random_range(0..7)]);
        Tile { x, y, layer: rng.random_range(0..4), kind: number / 3 % kinds, blind: false }
    };
    let mut tiles: Vec<Tile> = (0..3 * triples).map(tile).collect();
    let mut order: Vec<usize> = (0..tiles.len()).collect();
    tiles.shuffle(rng);
    order.shuffle(rng);
    Puzzle::new(tiles, order).unwrap()
}

/// What is special about a legal move, so that the file can be checked to hold every such case.
fn special_case(before: &Board, step: Move, after: &Board) -> Option<&'static str> {
    Some(match step {
        Move::Pick(_) if before.dock.len() == DOCK - 1 && !after.is_stuck() => "safe seventh tile",
        Move::Pick(_) if before.columns != after.columns => "pick from a column",
        Move::PowerUp(PowerUp::Undo) if before.columns != after.columns => "undo to a column",
        Move::PowerUp(PowerUp::Undo) => "undo",
        Move::PowerUp(PowerUp::Shuffle) if before.kinds != after.kinds => "shuffle",
        Move::PowerUp(PowerUp::MoveOut) if before.dock.len() < 3 => "short move_out",
        Move::PowerUp(PowerUp::Revive) if after.columns[0].len() == 2 => "revive onto a column",
        _ => return None,
    })
}

/// Mostly legal picks, with anything at all in between. A refused move has its code in place of a state.
fn attempt(seed: u64, seen: &mut BTreeSet<&'static str>) -> Value {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let puzzle = if seed < WITH_POWER_UPS { puzzle(rng) } else { puzzle(rng).without_power_ups() };
    let mut board = Board::new(&puzzle);
    let mut steps = Vec::new();
    let mut legal = Vec::new();
    let picks = || (0..=puzzle.tiles().len()).map(Move::Pick);
    let is_lost = |board: &Board| board.is_stuck() && board.clone().play(Move::PowerUp(PowerUp::Revive)).is_err();
    while !board.is_solved() && !is_lost(&board) {
        let choices: Vec<Move> = match rng.random_range(0..10) {
            0..7 if !board.is_stuck() => picks().filter(|&step| board.clone().play(step).is_ok()).collect(),
            0 | 7 => picks().chain(board.columns.iter().flatten().map(|&tile| Move::Pick(tile))).collect(),
            _ => POWER_UPS.map(Move::PowerUp).to_vec(),
        };
        let step = choices[rng.random_range(0..choices.len())];
        let before = board.clone();
        if let Err(illegal) = board.play(step) {
            seen.insert(illegal.code());
            steps.push(json!({"move": step, "code": illegal.code()}));
            continue;
        }
        seen.extend(special_case(&before, step, &board));
        legal.push(step);
        steps.push(json!({"move": step, "dock": board.dock, "columns": board.columns}));
    }
    let solved = verify(&puzzle, &legal).is_ok();
    assert_eq!(solved, board.is_solved());
    seen.insert(if solved { "solved" } else { "lost" });
    json!({"puzzle": puzzle, "steps": steps, "kinds": board.kinds, "solved": solved})
}

#[test]
fn the_vectors_are_fresh_and_hold_every_case() {
    let mut seen = BTreeSet::new();
    let lines: String = (0..WITH_POWER_UPS + WITHOUT).map(|seed| format!("{}\n", attempt(seed, &mut seen))).collect();
    assert_eq!(seen.len(), 5 + 7 + 2, "five codes, seven special cases and both endings, not only {seen:?}");
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/vectors.jsonl");
    if std::env::var_os("PAIZHUO_BLESS").is_some() {
        fs::write(file, &lines).unwrap();
    }
    assert!(fs::read_to_string(file).unwrap() == lines, "the rules have changed; run with PAIZHUO_BLESS=1");
}
