//! Test vectors for the rules that the web client works out itself, as JSON Lines. Fixed seeds make them repeat.

use paizhuo_shengji::{
    Ask, CardSet, Deal, Dealing, Event, Fact, Game, Group, Opening, Order, Rank, Rules, Seat, Table, Viewer,
};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::rules::{cards_of, changed, games, trumps, values};

/// Under every trump suit and level: the sorted pack, and random cards of one group cut into parts.
pub fn orders() -> String {
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let orders = trumps().flat_map(|trump| Rank::all().map(move |level| Order::new(trump, level)));
    jsonl(orders.map(|order| {
        let pack = <CardSet>::pack(1).sorted(&order);
        let last_group = order.group(pack[pack.len() - 1]);
        let two_decks = [0, 1, 2, 2, 2];
        let four_decks = [0, 1, 2, 3, 4];
        let draws = [(Group::Trumps, two_decks), (last_group, two_decks), (Group::Trumps, four_decks)];
        let cuts = draws.map(|(group, counts)| {
            let copies = |card| vec![card; *counts.choose(rng).expect("a count")];
            let cards: CardSet = cards_of(order, group).into_iter().flat_map(copies).collect();
            cards.parts(&order).map(|part| part.cards.sorted(&order)).collect::<Vec<_>>()
        });
        json!({"trump": order.trump(), "level": order.level(), "pack": pack, "cuts": cuts})
    }))
}

/// Two hands of each game, and one at each of three large tables. In a game's first, seat 0 banks and nobody declares.
pub fn hands() -> String {
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let presets = games().into_iter().flat_map(|game| [(Rules::of(game), false), (Rules::of(game), true)]);
    let large = [
        (Game::Tractor, json!({"decks": 4})),
        (Game::Tractor, json!({"seats": 6, "keep_sets": false})),
        (Game::Friends, json!({"seats": 8})),
    ];
    let large = large.map(|(game, size)| (changed(&Rules::of(game), &size).expect("a size of that game"), true));
    jsonl(presets.chain(large).map(|(rules, declaring)| {
        let switches = json!({"throw_penalty": "per_card", "first_banker": (!declaring).then_some(0)});
        random_hand(changed(&rules, &switches).expect("playable switches"), declaring, rng)
    }))
}

/// A hand's events, and seat 0's turns: how many events came before, its view, and the legal answer that it gave.
fn random_hand(rules: Rules, declaring: bool, rng: &mut ChaCha8Rng) -> Value {
    let events = |facts: &[Fact]| facts.iter().filter_map(|fact| fact.seen_by(Viewer::Record)).collect::<Vec<Event>>();
    let mut table = Table::open(rules.clone(), Opening::first(&rules, Deal::shuffled(&rules, rng), 0));
    let mut turns = Vec::new();
    let facts = table.play_out(|table, seat, facts| {
        let prompt = table.prompt(seat, Dealing::Lockstep).expect("the seat is being asked");
        let passes = prompt.ask == Ask::Declare && !declaring;
        let answer = if passes { Vec::new() } else { prompt.options.choose(rng).expect("an option").clone() };
        if seat == Seat::FIRST && !passes {
            turns.push(json!({"after": events(facts).len(), "view": table.view(Some(seat)), "answer": answer}));
        }
        answer
    });
    let events = events(&facts.expect("options are legal"));
    json!({"rules": rules, "events": events, "turns": turns, "last": table.view(Some(Seat::FIRST))})
}

/// Ways to start a match, and whether the engine accepts each.
pub fn starts() -> String {
    let mut lines = Vec::new();
    for end in values("end") {
        for start_level in [json!("Q"), json!("K"), json!(["Q", "5", "Q", "5"]), json!(["5", "A", "5", "A"])] {
            for first_banker in [None, Some(1)] {
                let switches = json!({"end": end, "start_level": start_level, "first_banker": first_banker});
                let accepted = changed(&Rules::of(Game::Tractor), &switches).is_some();
                lines.push(json!({"switches": switches, "accepted": accepted}));
            }
        }
    }
    jsonl(lines.into_iter())
}

fn jsonl(lines: impl Iterator<Item = Value>) -> String {
    lines.map(|line| line.to_string() + "\n").collect()
}
