//! Reading puzzles and community maps.

use std::collections::HashSet;

use paizhuo_tiles::{Map, Tile};
use serde_json::{Value, json};

/// Three preset tiles on layer 2, under six from the pool on layer 10.
fn community() -> Value {
    let row = |count: i32, kind: u32, mold: u32| -> Vec<Value> {
        (0..count).map(|at| json!({"type": kind, "rolNum": 8 * at, "rowNum": 4, "moldType": mold})).collect()
    };
    json!({"levelKey": 1, "blockTypeData": {"1": 1, "5": 1}, "levelData": {"10": row(6, 0, 1), "2": row(3, 9, 2), "3": []}})
}

fn row(count: i32) -> Value {
    json!({"tiles": (0..count).map(|at| json!({"x": 8 * at, "y": 0, "layer": 0, "kind": 0})).collect::<Vec<_>>()})
}

fn read(value: &Value) -> Map {
    Map::read(value.to_string().as_bytes()).unwrap()
}

fn changed(mut value: Value, pointer: &str, to: Value) -> Vec<u8> {
    *value.pointer_mut(pointer).unwrap() = to;
    value.to_string().into_bytes()
}

fn with_numbers(value: &Value, spell: fn(i64) -> Value) -> Value {
    match value {
        Value::Number(number) => spell(number.as_i64().unwrap()),
        Value::Array(items) => items.iter().map(|item| with_numbers(item, spell)).collect(),
        Value::Object(fields) => fields.iter().map(|(key, field)| (key.clone(), with_numbers(field, spell))).collect(),
        other => other.clone(),
    }
}

#[test]
fn layers_are_sorted_as_numbers_and_only_the_pool_is_shuffled() {
    let map = read(&community());
    let mut deals = HashSet::new();
    assert!(!map.is_dealt());
    for seed in 0..200 {
        let puzzle = map.deal(seed);
        assert_eq!(puzzle, map.deal(seed));
        assert_eq!(puzzle.tiles()[2], Tile { x: 16, y: 4, layer: 2, kind: 9, blind: true });
        assert!(puzzle.tiles()[3..].iter().all(|tile| tile.layer == 10 && !tile.blind && [1, 5].contains(&tile.kind)));
        deals.insert(puzzle.tiles().iter().map(|tile| tile.kind).collect::<Vec<_>>());
    }
    assert_eq!(deals.len(), 20, "there are 20 ways to place two triples");
}

#[test]
fn a_dealt_map_ignores_its_pool_and_the_seed() {
    let map = Map::read(&changed(community(), "/levelData/10", json!([]))).unwrap();
    assert!(map.is_dealt());
    assert_eq!((map.deal(1).tiles().len(), map.deal(1)), (3, map.deal(2)));
}

#[test]
fn the_layers_alone_read_as_the_whole_map() {
    let mut whole = community();
    whole["levelData"]["10"] = whole["levelData"]["2"].clone();
    assert_eq!(read(&whole["levelData"]), read(&whole));
    assert_eq!(read(&whole["levelData"]).deal(0).tiles()[5], Tile { x: 16, y: 4, layer: 10, kind: 9, blind: true });
}

#[test]
fn a_served_puzzle_reads_back() {
    let puzzle = read(&community()).deal(3);
    let mut served = json!(puzzle);
    served["id"] = json!("2026-01-01-flock");
    assert_eq!(read(&served).deal(0), puzzle);
    served.as_object_mut().unwrap().remove("shuffle_order");
    assert_eq!(read(&served).deal(0), puzzle);
}

#[test]
fn every_way_of_saving_reads_the_same() {
    for value in [community(), json!(read(&community()).deal(0))] {
        let windows = format!("{value:#}\n").replace('\n', "\r\n");
        let marked = format!("\u{feff}{windows}");
        let mut files: Vec<Vec<u8>> = vec![
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.into_bytes(),
            // The title is 羊 in GBK.
            [b"{\"title\": \"\xd1\xf2\",", &windows.as_bytes()[1..]].concat(),
            windows.into_bytes(),
        ];
        files.push(with_numbers(&value, |number| json!(number.to_string())).to_string().into_bytes());
        files.push(with_numbers(&value, |number| json!(number as f64)).to_string().into_bytes());
        for file in files {
            assert_eq!(Map::read(&file), Ok(read(&value)));
        }
    }
}

#[test]
fn a_bad_file_is_refused_with_the_cause() {
    let map = |pointer, to| changed(community(), pointer, to);
    let pooled = json!({"type": 0, "rolNum": 0, "rowNum": 0});
    for (file, cause) in [
        (b" \r\n".to_vec(), "empty"),
        (b"\x89PNG\r\n".to_vec(), "isn't JSON"),
        (b"{\0}\0".to_vec(), "UTF-16 needs a byte-order mark"),
        (vec![b'['; 100_000], "isn't JSON"),
        (vec![b' '; Map::MAX_BYTES + 1], "over 4 MiB"),
        (b"[1, 2]".to_vec(), "neither"),
        (b"{}".to_vec(), "neither"),
        (br#"{"1": [], "top": []}"#.to_vec(), "a key of the layers is \"top\""),
        (br#"{"1": [{"rolNum": 0, "type": 1}]}"#.to_vec(), "1[0].rowNum is missing"),
        (community()["levelData"].to_string().into_bytes(), "6 tiles of type 0 draw from it; save the whole map"),
        (row(0).to_string().into_bytes(), "has 0"),
        (row(1002).to_string().into_bytes(), "1000 tiles, and this one has 1002"),
        (changed(json!(read(&row(3)).deal(0)), "/shuffle_order/0", json!(1)), "shuffle_order"),
        (changed(row(3), "/tiles/1/x", json!(1.5)), "tiles[1].x is 1.5, which is not a whole number"),
        (changed(row(3), "/tiles/1/y", json!(1e30)), "out of range"),
        (map("/levelData/10", json!(vec![pooled; 999])), "this one has 1002"),
        (map("/levelData/2/0/type", json!(1)), "kind 1 occurs 4 times, which is not a multiple of three"),
        (map("/levelData/2/1/rolNum", Value::Null), "levelData.2[1].rolNum is missing"),
        (map("/levelData", json!({"top": []})), "a key of levelData is \"top\""),
        (map("/blockTypeData", Value::Null), "blockTypeData is missing"),
        (map("/blockTypeData/5", json!(2)), "3 triples, or 9 tiles, but 6 have type 0"),
        (map("/blockTypeData/5", json!(u32::MAX)), "but 6 have type 0"),
        (map("/blockTypeData/5", json!(-1)), "blockTypeData.5 is -1, which is out of range"),
    ] {
        let message = Map::read(&file).unwrap_err().to_string();
        assert!(message.contains(cause), "{message:?} should say {cause:?}");
    }
}
