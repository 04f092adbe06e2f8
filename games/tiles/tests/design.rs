//! Boards that people lay out.

use std::collections::BTreeSet;

use paizhuo_tiles::{BadDesign, Design, Tile, verify};
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

/// Tiles in no order, each in a layer of its own, anywhere in the range of the numbers.
fn scattered(rng: &mut ChaCha8Rng) -> Vec<Tile> {
    let origin = [0, -40, i32::MIN, i32::MAX - 88][rng.random_range(0..4)];
    let extent = rng.random_range(0..=88);
    let kind_step = rng.random_range(1..4);
    let mut tile = |number: i32| Tile {
        x: origin + rng.random_range(0..=extent),
        y: origin + rng.random_range(0..=extent),
        layer: origin + number,
        kind: (number as u32 / 3 % 15) * kind_step,
        blind: rng.random(),
    };
    let mut tiles: Vec<Tile> = (0..60).map(&mut tile).collect();
    tiles.shuffle(rng);
    tiles
}

#[test]
fn renumbering_changes_neither_what_covers_what_nor_what_matches() {
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let relations = |tiles: &[Tile]| -> Vec<_> {
        tiles.iter().flat_map(|a| tiles.iter().map(move |b| (a.covers(b), a.kind == b.kind, a.blind))).collect()
    };
    for _ in 0..100 {
        let sent = scattered(rng);
        let design = Design::read(&json!(sent), None).unwrap();
        assert_eq!(relations(design.tiles()), relations(&sent));
        for tile in design.tiles() {
            assert!(tile.kind < 15 && [tile.x, tile.y, tile.layer].iter().all(|number| (0..=450).contains(number)));
        }
    }
}

#[test]
fn a_deal_has_the_kinds_asked_for_and_is_won_again_when_it_is_sent_back() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for kinds in 1..=15 {
        let dealt = Design::read(&json!(scattered(rng)), Some(kinds)).unwrap().issue(rng.random(), || true).unwrap();
        let tiles = dealt.puzzle.tiles();
        assert_eq!(tiles.iter().map(|tile| tile.kind).collect::<BTreeSet<_>>(), (0..kinds).collect());
        let again = Design::read(&json!(tiles), None).unwrap().issue(rng.random(), || false).unwrap();
        assert_eq!(again.puzzle.tiles(), tiles);
        assert_eq!(verify(&again.puzzle, again.solution.as_ref().unwrap()), Ok(0));

        let reversed: Vec<_> = tiles.iter().rev().collect();
        let reversed = Design::read(&json!(reversed), None).unwrap().issue(rng.random(), || true).unwrap();
        assert_eq!(reversed.grade(20, [0; 32]), again.grade(20, [0; 32]), "the order of the list makes no difference");
    }
}

#[test]
fn only_a_hard_board_is_undecided_when_the_solver_has_no_time() {
    let verdict = |tiles: &[Tile], kinds| Design::read(&json!(tiles), kinds).unwrap().issue([0; 32], || false).err();
    let easy = scattered(&mut ChaCha8Rng::seed_from_u64(2));
    assert_eq!([None, Some(5)].map(|kinds| verdict(&easy, kinds)), [None, None]);
    let kind = |n: i32| (n / 5 + n % 5 * (n / 75)) as u32 % 15;
    let tile = |n: i32| Tile { x: 8 * (n % 5), y: 0, layer: n / 5, kind: kind(n), blind: false };
    assert_eq!(verdict(&(0..450).map(tile).collect::<Vec<_>>(), None), Some(BadDesign::Undecided));
}
