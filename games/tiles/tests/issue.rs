//! Daily, practice and prank puzzles, through the public interface.

use std::collections::{BTreeMap, BTreeSet};

use paizhuo_tiles::{Issued, Level, Tile, Verdict, solve, verify};

fn assert_solved(issued: &Issued) {
    assert_eq!(verify(&issued.puzzle, issued.solution.as_ref().unwrap()), Ok(0));
}

/// The number of kinds, which are numbered from 0 and differ in count by a triple at most.
fn kinds(issued: &Issued) -> u32 {
    let mut counts = BTreeMap::<u32, u32>::new();
    issued.puzzle.tiles().iter().for_each(|tile| *counts.entry(tile.kind).or_default() += 1);
    assert!(counts.values().max().unwrap() - counts.values().min().unwrap() <= 3);
    assert!(counts.keys().copied().eq(0..counts.len() as u32));
    counts.len() as u32
}

fn places(issued: &Issued) -> BTreeSet<(i32, i32, i32)> {
    issued.puzzle.tiles().iter().map(|tile| (tile.layer, tile.x, tile.y)).collect()
}

fn assert_flock(issued: &Issued) {
    let tiles = issued.puzzle.tiles();
    let places = places(issued);
    assert!((180..=260).contains(&tiles.len()));
    assert!(tiles.iter().map(|tile| tile.layer).collect::<BTreeSet<_>>().len() >= 15);
    for (number, tile) in tiles.iter().enumerate() {
        assert!((0..=56).contains(&tile.x) && (0..=72).contains(&tile.y), "{tile:?}");
        assert!(places.contains(&(tile.layer, 56 - tile.x, tile.y)), "{tile:?}");
        for other in tiles[..number].iter().filter(|other| (other.x - tile.x).abs().max((other.y - tile.y).abs()) < 8) {
            assert!(other.layer != tile.layer && other.blind == tile.blind, "{tile:?} meets {other:?}");
        }
    }
    for is_left in [true, false] {
        let stack: Vec<&Tile> = tiles.iter().filter(|tile| tile.blind && (tile.x < 28) == is_left).collect();
        assert!((10..=13).contains(&stack.len()));
        let is_a_step = |low: &Tile, top: &Tile| top.covers(low) && (top.x - low.x).abs() + (top.y - low.y).abs() == 1;
        assert!(stack.windows(2).all(|pair| is_a_step(pair[0], pair[1])));
    }
}

#[test]
fn daily_puzzles_are_solved_and_in_their_bands() {
    let levels =
        [(Level::Warmup, 3..=3, 1.0..=1.0), (Level::Pyramid, 12..=12, 0.6..=0.98), (Level::Flock, 9..=12, 0.1..=0.4)];
    for (level, allowed, band) in levels {
        for day in 0..3 {
            let issued = Issued::daily(level, day.into(), [day; 32]);
            assert_solved(&issued);
            assert!(allowed.contains(&kinds(&issued)));
            let grade = issued.grade(400, [99; 32]);
            assert!(band.contains(&grade), "{level:?} {day}: {grade}");
        }
    }
}

#[test]
fn a_seed_fixes_the_puzzle() {
    for &level in Level::ALL {
        let issued = Issued::daily(level, 0, [1; 32]);
        assert_eq!(issued, Issued::daily(level, 0, [1; 32]));
        assert_ne!(issued.puzzle.tiles(), Issued::daily(level, 0, [2; 32]).puzzle.tiles());
        let order = serde_json::to_value(&issued.puzzle).unwrap()["shuffle_order"].take();
        assert!(!serde_json::from_value::<Vec<usize>>(order).unwrap().is_sorted());
        assert_eq!(Issued::practice(level, None, [1; 32]), Issued::practice(level, None, [1; 32]));
    }
    assert_eq!(Issued::prank(Level::Flock, None, [1; 32]), Issued::prank(Level::Flock, None, [1; 32]));
}

#[test]
fn the_fixed_layouts_follow_the_rules() {
    let warmup = places(&Issued::daily(Level::Warmup, 0, [0; 32]));
    assert_eq!((warmup.len(), warmup.first().unwrap().0, warmup.last().unwrap().0), (18, 0, 1));
    let mut pyramid = BTreeSet::from([12, 20, 28, 36].map(|x| (0, x, 56)));
    for k in 0..7 {
        pyramid.extend((0..7 - k).flat_map(|i| (0..7 - k).map(move |j| (k, 4 * k + 8 * j, 4 * k + 8 * i))));
    }
    assert_eq!(places(&Issued::practice(Level::Pyramid, None, [0; 32]).unwrap()), pyramid);
}

#[test]
fn flocks_keep_their_limits_and_differ() {
    let flocks: Vec<Issued> = (0..=255).map(|seed| Issued::practice(Level::Flock, None, [seed; 32]).unwrap()).collect();
    flocks.iter().for_each(assert_flock);
    assert!(flocks.iter().map(places).collect::<BTreeSet<_>>().len() > 250);
}

#[test]
fn practice_takes_every_number_of_kinds_in_range_and_names_the_range() {
    for (level, fewest, most) in [(Level::Warmup, 2, 6), (Level::Pyramid, 6, 15), (Level::Flock, 6, 15)] {
        for (wanted, seed) in (fewest..=most).flat_map(|wanted| (0..5).map(move |seed| (wanted, seed))) {
            let issued = Issued::practice(level, Some(wanted), [seed; 32]).unwrap();
            assert_solved(&issued);
            assert_eq!(kinds(&issued), wanted);
        }
        for wanted in [0, fewest - 1, most + 1, u32::MAX] {
            let refusal = Issued::practice(level, Some(wanted), [0; 32]).unwrap_err().to_string();
            assert!(refusal.contains(&format!("{fewest} to {most}")), "{refusal}");
        }
    }
}

#[test]
fn flock_pranks_look_ordinary_and_are_unsolvable() {
    for (wanted, seed) in (6..=15).flat_map(|wanted| (0..3).map(move |seed| (wanted, 3 * wanted as u8 + seed))) {
        let issued = Issued::prank(Level::Flock, Some(wanted), [seed; 32]).unwrap();
        assert_flock(&issued);
        assert_eq!((kinds(&issued), &issued.solution), (wanted, &None));
        assert_eq!(solve(&issued.puzzle, |states| states < 3_000_000), Verdict::Unsolvable);
    }
}

/// The most picks that any line of play makes without getting stuck, by trying them all.
fn longest_line(tiles: &[Tile]) -> usize {
    let over = |tile: &Tile| (0..tiles.len()).filter(|&top| tiles[top].covers(tile)).collect();
    let over: Vec<Vec<usize>> = tiles.iter().map(over).collect();
    let mut states = BTreeSet::from([BTreeSet::<usize>::new()]);
    let mut picks = 0;
    loop {
        let steps = states.iter().flat_map(|taken| {
            let is_free = |&tile: &usize| !taken.contains(&tile) && over[tile].iter().all(|top| taken.contains(top));
            (0..tiles.len()).filter(is_free).map(|tile| taken | &BTreeSet::from([tile])).collect::<Vec<_>>()
        });
        let docked = |taken: &BTreeSet<usize>, kind| taken.iter().filter(|&&tile| tiles[tile].kind == kind).count() % 3;
        states = steps.filter(|taken| (0..15).map(|kind| docked(taken, kind)).sum::<usize>() < 7).collect();
        assert!(states.len() < 50_000, "the lines of play don't die out");
        if states.is_empty() {
            return picks;
        }
        picks += 1;
    }
}

#[test]
fn pyramid_pranks_let_the_player_start_and_are_unsolvable() {
    for wanted in 8..=15 {
        let issued = Issued::prank(Level::Pyramid, Some(wanted), [wanted as u8; 32]).unwrap();
        assert_eq!((issued.puzzle.tiles().len(), kinds(&issued), &issued.solution), (144, wanted, &None));
        assert!((9..144).contains(&longest_line(issued.puzzle.tiles())));
    }
}

#[test]
fn impossible_pranks_are_refused_with_the_reason() {
    for (level, wanted, reason) in
        [(Level::Warmup, 3, "too few tiles"), (Level::Pyramid, 7, "8 to 15"), (Level::Flock, 16, "6 to 15")]
    {
        let refusal = Issued::prank(level, Some(wanted), [0; 32]).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
}
