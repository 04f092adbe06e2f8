//! Test vectors for the rules that the web client works out itself, as JSON Lines. Fixed seeds make them repeat.

use paizhuo_shengji::{
    Answer, Ask, CardSet, Deal, Dealing, Event, Fact, Game, Group, Opening, Order, Phase, Rank, Rules, Seat, Table,
    Viewer,
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::rules::{changed, games, packs, sorted_pack, trumps, values};

/// Every trump suit at every level, at three levels with `twos`, and with each of Sandaha's packs.
pub fn orders() -> String {
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let plain = Rank::all().map(|level| (Rules::of(Game::Tractor), level));
    let twos = [Rank::TWO, Rank::KING, Rank::ACE].map(|level| (variant(Game::Tractor, json!({"twos": true})), level));
    let seven: Rank = serde_json::from_value(json!("7")).expect("a rank");
    let sandaha = packs(&Rules::of(Game::Sandaha)).into_iter().map(|rules| (rules, seven));
    let cases: Vec<_> = plain.chain(twos).chain(sandaha).collect();
    let orders = trumps().flat_map(|trump| cases.iter().map(move |(rules, level)| (rules, rules.order(trump, *level))));
    jsonl(orders.map(|(rules, order)| sorted_and_cut(rules, order, rng)))
}

/// The sorted pack, and random cards of one group cut into parts.
fn sorted_and_cut(rules: &Rules, order: Order, rng: &mut ChaCha8Rng) -> Value {
    let pack = sorted_pack(rules, order);
    let last_group = order.group(pack[pack.len() - 1]);
    let two_decks = [0, 1, 2, 2, 2];
    let four_decks = [0, 1, 2, 3, 4];
    let draws = [(Group::Trumps, two_decks), (last_group, two_decks), (Group::Trumps, four_decks)];
    let cuts = draws.map(|(group, counts)| {
        let copies = |&card| vec![card; *counts.choose(rng).expect("a count")];
        let cards: CardSet = pack.iter().filter(|&&card| order.group(card) == group).flat_map(copies).collect();
        cards.parts(&order).map(|part| part.cards.sorted(&order)).collect::<Vec<_>>()
    });
    let Rules { twos, without, .. } = rules;
    json!({"trump": order.trump(), "level": order.level(), "twos": twos, "without": without, "pack": pack, "cuts": cuts})
}

/// How the seats answer before the play. They always bury and play at random.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    Passing,
    Random,
    /// They bid at random, and the banker surrenders.
    Surrendering,
}

/// Two hands of each game, and then some at other tables and under house rules. In a game's first, every seat passes.
pub fn hands() -> String {
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let presets = games().into_iter().flat_map(|game| {
        let first_banker = (game != Game::Sandaha).then_some(Seat::FIRST);
        [(game, json!({"first_banker": first_banker}), Style::Passing), (game, json!({}), Style::Random)]
    });
    let others = [
        (Game::Tractor, json!({"decks": 4}), Style::Random),
        (Game::Tractor, json!({"seats": 6, "keep_sets": false}), Style::Random),
        (Game::Friends, json!({"seats": 8}), Style::Random),
        (Game::Tractor, json!({"twos": true, "start_level": "5", "follow": "whole_tractors"}), Style::Random),
        (Game::Friends, json!({"seats": 7, "decks": 4, "retake": true, "throw_suits": "trumps"}), Style::Random),
        (Game::Sandaha, json!({"seats": 3, "without": ["3", "4", "6"]}), Style::Random),
        (Game::Sandaha, json!({"seats": 3, "stakes": "flat"}), Style::Surrendering),
    ];
    let hands = presets.chain(others).map(|(game, mut switches, style)| {
        switches["throw_penalty"] = json!("per_card");
        random_hand(variant(game, switches), style, rng)
    });
    jsonl(hands.chain([retaken_and_hooked()]))
}

/// The first random hand of Tractor that has both a retake and a hook.
fn retaken_and_hooked() -> Value {
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let rules = variant(Game::Tractor, json!({"retake": true, "hook": "jack", "start_level": "J"}));
    let has_both = |hand: &str| hand.contains(r#""hooked""#) && hand.matches("kitty_taken").count() > 1;
    let mut hands = (0..1000).map(|_| random_hand(rules.clone(), Style::Random, rng));
    hands.find(|hand| has_both(&hand.to_string())).expect("a hand that has both")
}

/// A hand's events, and seat 0's turns: how many events came before, its view, and the legal cards that it gave.
fn random_hand(rules: Rules, style: Style, rng: &mut ChaCha8Rng) -> Value {
    let mut table = dealt(&rules, rng);
    let mut turns = Vec::new();
    let facts = table.play_out_by(|table, seat, facts| {
        let prompt = table.prompt(seat, Dealing::Lockstep).expect("the seat is being asked");
        let view = table.view(Some(seat));
        // Stronger declarations are kept for retakes.
        let waits = rules.retake && view.phase == Phase::Dealing && view.declaration.is_some();
        let passes = waits || style == Style::Passing && matches!(prompt.ask, Ask::Declare | Ask::Bid);
        let cards = if passes { &[][..] } else { prompt.options.choose(rng).expect("an option") };
        if seat == Seat::FIRST && !passes {
            turns.push(json!({"after": events(facts).len(), "view": view, "ask": prompt.ask, "answer": cards}));
        }
        let answer = match prompt.ask {
            Ask::Bid if !passes => Answer::Bid(prompt.bids.get(1).copied().filter(|_| rng.random_ratio(2, 3))),
            Ask::NameTrump if style == Style::Surrendering => Answer::Surrender,
            ask => Answer::Cards(ask, cards),
        };
        table.judge(seat, answer, None, Dealing::Lockstep)
    });
    let events = events(&facts.expect("options are legal"));
    let last = table.view(Some(Seat::FIRST));
    json!({"rules": rules, "small": rules.is_small_table(), "events": events, "turns": turns, "last": last})
}

/// The play of a hand of Finding Friends in which seats often take back, and those of its events that stand.
pub fn take_backs() -> String {
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let rules = Rules::of(Game::Friends);
    let facts = dealt(&rules, rng).play_out_by(|table, seat, _| {
        let prompt = table.prompt(seat, Dealing::Lockstep).expect("the seat is being asked");
        let cards = prompt.options.choose(rng).expect("an option");
        let taken_back =
            rules.ring().seats().filter(|_| rng.random_ratio(1, 8)).find_map(|by| table.take_back(by).ok());
        taken_back.map_or_else(|| table.judge(seat, Answer::Cards(prompt.ask, cards), None, Dealing::Lockstep), Ok)
    });
    let mut events = events(&facts.expect("options are legal"));
    events.retain(|event| !matches!(event, Event::Dealt { .. }));
    jsonl([json!({"events": events, "standing": Event::standing(events.clone())})].into_iter())
}

fn variant(game: Game, switches: Value) -> Rules {
    changed(&Rules::of(game), &switches).expect("playable switches")
}

fn dealt(rules: &Rules, rng: &mut ChaCha8Rng) -> Table {
    Table::open(rules.clone(), Opening::first(rules, Deal::shuffled(rules, rng), 0))
}

fn events(facts: &[Fact]) -> Vec<Event> {
    facts.iter().filter_map(|fact| fact.seen_by(Viewer::Record)).collect()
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
