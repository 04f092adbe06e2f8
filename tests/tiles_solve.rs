//! `paizhuo tiles solve`, through its files and standard streams.

use std::{
    fs::{self, File},
    process::Output,
};

use paizhuo_tiles::{Move, Puzzle, Tile, verify};
use tempfile::TempDir;

use crate::harness::*;

/// Runs the command with `content` both as `map.json` and as standard input.
fn run(content: impl ToString, arguments: &[&str]) -> Output {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("map.json");
    fs::write(&file, content.to_string()).unwrap();
    let input = File::open(file).unwrap();
    paizhuo().current_dir(&folder).args(["tiles", "solve"]).args(arguments).stdin(input).output().unwrap()
}

fn printed(output: Output) -> String {
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn answer(content: impl ToString, arguments: &[&str]) -> Value {
    serde_json::from_str(&printed(run(content, &[arguments, &["--json"]].concat()))).unwrap()
}

/// A puzzle that is one pile, top first.
fn pile(kinds: impl IntoIterator<Item = u32>) -> Value {
    let tile = |(kind, at): (u32, i32)| Tile { x: 0, y: 0, layer: -at, kind, blind: false };
    json!({"id": "pile", "level": "flock", "tiles": kinds.into_iter().zip(0..).map(tile).collect::<Vec<_>>()})
}

#[test]
fn each_verdict_is_an_answer() {
    let easy = pile([1, 1, 1]);
    let hopeless = pile((0..12).map(|tile| tile % 4));
    assert_eq!(answer(&easy, &["map.json"]), json!({"result": "solved", "moves": [0, 1, 2]}));
    assert_eq!(answer(&hopeless, &["-"]), json!({"result": "unsolvable", "moves": []}));
    assert_eq!(answer(&easy, &["-", "--seconds", "1e-9"]), json!({"result": "unknown", "moves": []}));
    let prose = printed(run(format!("\u{feff}{easy}\r\n"), &["-"]));
    assert!(prose.starts_with("solved") && prose.ends_with("\n0 1 2\n"), "{prose}");
}

#[test]
fn a_deal_from_a_pool_comes_with_its_tiles() {
    let layer = |shift: i32| (0..9).map(|at| json!({"type": 0, "rolNum": 8 * at + shift, "rowNum": 0})).collect();
    let [low, high]: [Value; 2] = [0, 4].map(layer);
    let map = json!({"blockTypeData": {"1": 2, "2": 2, "3": 2}, "levelData": {"1": low, "2": high}});
    let [first, again, other] = ["1", "1", "2"].map(|seed| answer(&map, &["map.json", "--seed", seed]));
    assert!(first == again && first["tiles"] != other["tiles"]);
    let puzzle = Puzzle::new(serde_json::from_value(first["tiles"].clone()).unwrap(), (0..18).collect()).unwrap();
    let moves: Vec<Move> = serde_json::from_value(first["moves"].clone()).unwrap();
    assert_eq!(verify(&puzzle, &moves), Ok(0));
}

#[test]
fn a_refusal_names_the_file_and_the_cause() {
    for (content, file, cause) in [
        (pile([1, 1, 1, 2]).to_string(), "map.json", "map.json: kind 2 occurs 1 times"),
        (pile([1; 1002]).to_string(), "-", "standard input: a puzzle has 3 to 1000 tiles"),
        (" ".repeat(5 << 20), "-", "over 4 MiB"),
        ("<html>".into(), "map.json", "isn't JSON"),
        (String::new(), "missing.json", "can't read missing.json"),
    ] {
        let output = run(content, &[file, "--json"]);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), message.lines().count(), output.stdout.len()), (Some(1), 1, 0), "{message}");
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_time_must_be_a_positive_number() {
    for seconds in ["0", "-1", "NaN", "inf", "soon"] {
        let output = run(pile([1, 1, 1]), &["-", "--seconds", seconds]);
        assert!(!output.status.success() && String::from_utf8(output.stderr).unwrap().contains("above zero"));
    }
}
