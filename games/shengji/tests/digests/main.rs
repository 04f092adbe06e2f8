//! Digests of seeded matches, which pin the rules of commit 45de51c.
//!
//! Only a change of the rules may move them. So the switches, shuffles and moves are all chosen here, with no help
//! from the engine's options or defaults, and a transcript names the fields that it takes from each event.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "the digests are of the four-seat games")]

mod script;

use std::{collections::BTreeSet, fs, path::Path};

use paizhuo_shengji::{Answer, Card, Dealing, Event, Fact, HandResult, Opening, Seat, Table, Viewer, Waiting};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::script::Script;

const MATCHES: u64 = 500;
/// No match comes near this many lines, unless it can't end.
const MOST_LINES: usize = 200_000;

/// The order in which the engine lists cards is no rule.
fn sorted(cards: &[Card]) -> Vec<Card> {
    let mut cards = cards.to_vec();
    cards.sort_by_key(|card| card.index());
    cards
}

/// An event that was added later has no line.
fn line(event: Event) -> Option<Value> {
    Some(match event {
        Event::HandStarted { hand_no, level, levels, banker, first, redeals, .. } => {
            json!(["started", hand_no, level, levels, banker, first, redeals])
        }
        Event::Dealt { seat, cards, .. } => json!(["dealt", seat, cards]),
        Event::Declared { seat, cards, .. } => json!(["declared", seat, cards]),
        Event::TrumpSet { trump, level, banker, turned, .. } => json!(["trump", trump, level, banker, turned]),
        Event::KittyTaken { seat, cards, .. } => json!(["kitty", seat, sorted(&cards?)]),
        Event::Buried { seat, cards, .. } => json!(["buried", seat, sorted(&cards?)]),
        Event::ThrowFailed { seat, cards, penalty, .. } => json!(["throw_failed", seat, sorted(&cards), penalty]),
        Event::Played { seat, cards, .. } => json!(["played", seat, sorted(&cards)]),
        Event::TrickWon { seat, points, .. } => json!(["won", seat, points]),
        Event::Foul { seat, code, .. } => json!(["foul", seat, code]),
        Event::HandScored(result) => {
            let HandResult { points, kitty_points, multiplier, total, held, rise, levels, .. } = result;
            let sum = [points, kitty_points, multiplier, total];
            json!(["scored", sum, held, rise, levels, result.next_banker, result.forfeited_by])
        }
        Event::MatchOver { winners, .. } => json!(["over", winners]),
        _ => return None,
    })
}

/// Every event of a match, and every refusal.
fn transcript(seed: u64) -> Vec<Value> {
    let mut script = Script::new(seed);
    let rules = script.rules();
    let mut table = Table::open(rules.clone(), Opening::first(&rules, script.deal(&rules), 0));
    let mut lines = Vec::new();
    while table.waiting() != Waiting::Nothing {
        let asked = Seat::all().find_map(|seat| Some((seat, table.asks(seat, Dealing::Lockstep)?)));
        let facts = match asked {
            Some((seat, ask)) => {
                let cards = script.attempt(ask, &table.view(Some(seat)));
                table.judge(seat, Answer::Cards(ask, &cards), None, Dealing::Lockstep).unwrap_or_else(|illegal| {
                    lines.push(json!([illegal.code(), seat, cards]));
                    if script.one_in(100) { table.foul(seat, illegal) } else { Vec::new() }
                })
            }
            None if table.waiting() == Waiting::Shuffle => {
                vec![Fact::Opened(table.next_opening(script.deal(&rules)).into())]
            }
            None => table.advance(),
        };
        facts.iter().for_each(|fact| table.apply(fact));
        lines.extend(facts.iter().filter_map(|fact| line(fact.seen_by(Viewer::Record)?)));
        assert!(lines.len() < MOST_LINES, "match {seed} doesn't end");
    }
    lines
}

#[test]
fn the_rules_are_as_released() {
    let mut digests = String::new();
    let mut kinds = BTreeSet::new();
    for seed in 0..MATCHES {
        let lines = transcript(seed);
        kinds.extend(lines.iter().map(|line| line[0].as_str().unwrap().to_owned()));
        let hash = Sha256::digest(serde_json::to_vec(&lines).unwrap());
        digests += &format!("{seed} {:016x}\n", u64::from_be_bytes(hash[..8].try_into().unwrap()));
    }
    let actual = Path::new(env!("CARGO_TARGET_TMPDIR")).join("digests.txt");
    fs::write(&actual, &digests).unwrap();
    let moved = digests.lines().filter(|line| !include_str!("digests.txt").lines().any(|pinned| pinned == *line));
    assert_eq!(moved.count(), 0, "these matches are played differently now; the new digests are in {actual:?}");
    assert_eq!(kinds.len(), 12 + 9, "all events occur, and all refusals of a move that is made in turn: {kinds:?}");
}
