//! Whole hands under random switches: every answer is legal, and none depends on a hidden card.

mod coach;

use std::cell::Cell;

use paizhuo_shengji::{
    Answer, Ask, Card, Deal, Dealing, Event, Fact, Game, Illegal, Opening, Phase, Rules, Seat, Suit, Table, Trump,
    Viewer,
};
use paizhuo_shengji_ai::{Level, Situation, Thought, think};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

/// Every table that isn't small: its game, and the switches that make it so.
fn big_tables() -> Vec<(Game, Value)> {
    let sizes =
        [4, 6, 8].map(|seats| (Game::Tractor, seats)).into_iter().chain((4..=8).map(|seats| (Game::Friends, seats)));
    let sized = sizes.flat_map(|(game, seats)| (2..=4).map(move |decks| (game, seats, decks)));
    let sized = sized.filter(|&table| table != (Game::Tractor, 4, 2));
    let mut tables: Vec<_> =
        sized.map(|(game, seats, decks)| (game, json!({"seats": seats, "decks": decks}))).collect();
    tables.extend([Game::Classic, Game::Forty, Game::Tractor].map(|game| (game, json!({"twos": true}))));
    for without in [json!(["3", "4"]), json!(["3", "4", "6"])] {
        tables.extend([3, 4, 3, 4].map(|seats| (Game::Sandaha, json!({"seats": seats, "without": without}))));
    }
    tables
}

/// Random switches at a small table, or at the `big` one.
fn random_rules(rng: &mut ChaCha8Rng, big: Option<(Game, Value)>) -> Rules {
    let mut values = json!({
        "throws": [true, true, false],
        "end": ["hold_A"],
        "start_level": ["2", "3", "5", "7", "0", "J", "J", "Q", "K", "A"],
        "first_banker": [null, 0, 1, 2, 3],
        "keep_sets": [true, false],
        "twos": [false, big.is_some()],
        "retake": [true, false],
        "banker_wins_double": [true, false],
    });
    // Every other switch takes the values of its definition.
    for (name, switch) in json!(Rules::definitions())["switches"].as_object().unwrap() {
        if switch["kind"] == "choice" && name != "teams" && values.get(name).is_none() {
            values[name] = switch["values"].clone();
        }
    }
    let small = *[Game::Classic, Game::Forty, Game::Tractor, Game::Tractor].choose(rng).unwrap();
    let (game, fixed) = big.unwrap_or((small, json!({})));
    let mut rules = Rules::of(game);
    for (name, values) in values.as_object().unwrap() {
        let switch = json!({name: values.as_array().unwrap().choose(rng)});
        // A game refuses some switches, such as `retake` with one deck.
        rules = rules.with(&serde_json::from_value(switch).unwrap()).unwrap_or(rules);
    }
    rules.with(&serde_json::from_value(fixed).unwrap()).unwrap()
}

/// Hands are numbered, and `small` of them are at small tables. Then each big table has `each_big` in a row.
fn hands(small: u64, each_big: usize) -> impl Iterator<Item = (u64, Table, ChaCha8Rng)> {
    let big = big_tables().into_iter().flat_map(move |table| vec![Some(table); each_big]);
    (0..).zip((0..small).map(|_| None).chain(big)).map(|(seed, big)| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        (seed, open(random_rules(&mut rng, big), &mut rng), rng)
    })
}

fn open(rules: Rules, rng: &mut ChaCha8Rng) -> Table {
    let opening = Opening::first(&rules, Deal::shuffled(&rules, rng), 0);
    Table::open(rules, opening)
}

/// Plays a hand in which each seat gives this `answer`.
fn play_out(table: &mut Table, mut answer: impl FnMut(&Table, Seat, &[Fact]) -> Thought) -> Result<Vec<Fact>, Illegal> {
    table.play_out_by(|table, seat, facts| judge(table, seat, &answer(table, seat, facts), Dealing::Lockstep))
}

fn judge(table: &Table, seat: Seat, thought: &Thought, dealing: Dealing) -> Result<Vec<Fact>, Illegal> {
    table.judge(seat, thought.answer(table.asks(seat, dealing).unwrap()), None, dealing)
}

fn seen(facts: &[Fact], seat: Seat) -> Vec<Event> {
    facts.iter().filter_map(|fact| fact.seen_by(Viewer::Seat(seat))).collect()
}

/// The level of hand number `seed`. Few are `hard`, which takes a hundred times as long.
fn level(seed: u64, hard_one_in: u64) -> Level {
    if seed.is_multiple_of(hard_one_in) { Level::Hard } else { [Level::Easy, Level::Normal][seed as usize / 2 % 2] }
}

fn ask(level: Level, table: &Table, seat: Seat, events: &[Event], dealing: Dealing) -> Thought {
    let view = table.view(Some(seat));
    let prompt = table.prompt(seat, dealing).unwrap();
    let thought = think(level, &Situation { rules: table.rules(), view: &view, events, prompt: &prompt }, 0, &|| false);
    // A caller of `choose` gives the cards alone, which must be legal too.
    assert!(table.judge(seat, Answer::Cards(prompt.ask, &thought.cards), None, dealing).is_ok(), "{thought:?}");
    thought
}

/// Any listed answer, wild throws included, and any bid or trump suit.
fn at_random(table: &Table, seat: Seat, rng: &mut ChaCha8Rng) -> Thought {
    let prompt = table.prompt(seat, Dealing::Lockstep).unwrap();
    let mut thought = Thought::default();
    thought.cards = prompt.options.choose(rng).unwrap().clone();
    thought.points = prompt.bids.choose(rng).copied().filter(|_| rng.random_bool(0.2));
    thought.trump = [None, Some(Trump::None), Some(Trump::Suit(Suit::H))][rng.random_range(0..3)];
    thought
}

#[test]
fn every_answer_is_legal_and_only_hard_risks_a_throw() {
    let mut throws = 0;
    let mut retakes = 0;
    let mut bids = 0;
    for (seed, mut table, ref mut rng) in hands(500, 5) {
        let level = level(seed, if table.rules().is_small_table() { 25 } else { 5 });
        let share = if level == Level::Hard { 0.15 } else { 0.5 };
        let is_ai: [bool; 8] = std::array::from_fn(|seat| seat == 0 || rng.random_bool(share));
        let facts = play_out(&mut table, |table, seat, facts| {
            if !is_ai[seat.index()] {
                return at_random(table, seat, rng);
            }
            let thought = ask(level, table, seat, &seen(facts, seat), Dealing::Lockstep);
            throws += usize::from(table.check(seat, &thought.cards).is_ok_and(|parts| parts.len() > 1));
            retakes += usize::from(table.view(None).retaking && !thought.cards.is_empty());
            bids += usize::from(thought.points.is_some());
            thought
        });
        let facts = facts.unwrap_or_else(|illegal| panic!("seed {seed}: {illegal}"));
        let failed = |fact: &Fact| matches!(fact, Fact::ThrowFailed { seat, .. } if is_ai[seat.index()]);
        assert!(level == Level::Hard || !facts.iter().any(failed), "seed {seed}: a throw failed");
    }
    assert!(throws > 100 && retakes > 10 && bids > 10, "only {throws} throws, {retakes} retakes and {bids} bids");
}

#[test]
fn answers_stay_legal_when_events_are_missing() {
    for (seed, mut table, ref mut rng) in hands(60, 2) {
        let played = play_out(&mut table, |table, seat, facts| {
            let mut events = seen(facts, seat);
            events.retain(|_| rng.random_range(0..3) < seed % 3);
            ask(level(seed + seat.index() as u64, 6), table, seat, &events, Dealing::Lockstep)
        });
        assert!(played.is_ok(), "seed {seed}: {played:?}");
    }
}

#[test]
fn any_seat_can_be_asked_during_a_timed_deal_and_between_hands() {
    for (seed, mut table, _) in hands(30, 1).filter(|&(seed, ..)| seed < 30 || seed % 4 == 1) {
        let mut asked_ready = false;
        let facts = play_out(&mut table.clone(), |table, seat, facts| {
            ask(level(seed, 10), table, seat, &seen(facts, seat), Dealing::Lockstep)
        });
        let facts = facts.unwrap();
        for (place, fact) in facts.iter().enumerate() {
            table.apply(fact);
            for seat in table.rules().ring().seats() {
                let Some(asked @ (Ask::Declare | Ask::Ready)) = table.asks(seat, Dealing::Timed) else { continue };
                let thought = ask(level(seed, 10), &table, seat, &seen(&facts[..=place], seat), Dealing::Timed);
                assert!(judge(&table, seat, &thought, Dealing::Timed).is_ok(), "seed {seed}");
                assert!(asked != Ask::Ready || thought.cards.is_empty());
                asked_ready |= asked == Ask::Ready;
            }
        }
        assert!(asked_ready || table.phase() != Phase::Scored);
    }
}

#[test]
fn a_hurried_search_stops_at_once_and_answers_legally() {
    let mut cut_short = 0;
    for ((seed, mut table, _), stop_after) in hands(8, 1).zip([0, 1, 5, 20].into_iter().cycle()) {
        let played = play_out(&mut table, |table, seat, facts| {
            let view = table.view(Some(seat));
            let prompt = table.prompt(seat, Dealing::Lockstep).unwrap();
            let situation =
                Situation { rules: table.rules(), view: &view, events: &seen(facts, seat), prompt: &prompt };
            let asked = Cell::new(0);
            let thought = think(Level::Hard, &situation, seed, &|| asked.replace(asked.get() + 1) >= stop_after);
            assert!(asked.get() <= stop_after + 2 && thought.playouts <= 64 * stop_after, "seed {seed}");
            cut_short += usize::from(asked.get() > stop_after && thought.playouts > 0);
            if asked.get() > stop_after && stop_after < 16 {
                assert_eq!(thought.cards, think(Level::Hard, &situation, 0, &|| true).cards, "seed {seed}");
            }
            thought
        });
        assert!(played.is_ok(), "seed {seed}: {played:?}");
    }
    assert!(cut_short > 50, "only {cut_short} searches were cut short");
}

#[test]
fn a_play_that_was_taken_back_changes_no_choice() {
    let mut taken_back = 0;
    for (seed, mut table, ref mut rng) in hands(10, 1).step_by(3) {
        let played = play_out(&mut table, |table, seat, facts| {
            let choice = ask(level(seed, 4), table, seat, &seen(facts, seat), Dealing::Lockstep);
            let mut other = table.clone();
            let slip = judge(table, seat, &at_random(table, seat, rng), Dealing::Lockstep).unwrap();
            slip.iter().for_each(|fact| other.apply(fact));
            if let (Phase::Playing, Ok(undone)) = (table.phase(), other.take_back(seat)) {
                undone.iter().for_each(|fact| other.apply(fact));
                let events = seen(&[facts, &slip, &undone].concat(), seat);
                assert_eq!(ask(level(seed, 4), &other, seat, &events, Dealing::Lockstep), choice, "seed {seed}");
                taken_back += 1;
            }
            choice
        });
        played.unwrap();
    }
    assert!(taken_back > 300, "only {taken_back} plays were taken back");
}

/// `facts` with two cards exchanged wherever they were dealt, taken or buried.
fn exchanged(facts: &[Fact], one: Card, other: Card) -> Vec<Fact> {
    let swap = |card: Card| [(one, other), (other, one)].iter().find(|pair| pair.0 == card).map_or(card, |pair| pair.1);
    let all = |cards: &[Card]| cards.iter().copied().map(swap).collect();
    let change = |fact: &Fact| match fact {
        Fact::Dealt(seat, card) => Fact::Dealt(*seat, swap(*card)),
        Fact::KittyTaken(seat, cards) => Fact::KittyTaken(*seat, all(cards)),
        Fact::Buried(seat, cards) => Fact::Buried(*seat, all(cards)),
        other => other.clone(),
    };
    facts.iter().map(change).collect()
}

/// The cards of which `events` show no copy.
fn never_seen(rules: &Rules, events: &[Event]) -> Vec<Card> {
    let text = serde_json::to_string(events).unwrap();
    rules.pack::<1>().iter().filter(|card| !text.contains(&format!("\"{card}\""))).collect()
}

#[test]
fn moving_unseen_cards_changes_no_choice() {
    let mut moved = 0;
    for (seed, start, ref mut rng) in hands(40, 1).filter(|&(seed, ..)| seed < 40 || seed % 3 == 0) {
        let played = play_out(&mut start.clone(), |table, seat, facts| {
            let events = seen(facts, seat);
            let level = level(seed + seat.index() as u64, 8);
            let choice = ask(level, table, seat, &events, Dealing::Lockstep);
            let mut facts = facts.to_vec();
            let mut hidden = never_seen(table.rules(), &events);
            hidden.shuffle(rng);
            for pair in hidden.chunks_exact(2) {
                facts = exchanged(&facts, pair[0], pair[1]);
            }
            let mut other = start.clone();
            facts.iter().for_each(|fact| other.apply(fact));
            moved += usize::from(other != *table);
            assert_eq!(ask(level, &other, seat, &seen(&facts, seat), Dealing::Lockstep), choice, "seed {seed}");
            choice
        });
        played.unwrap();
    }
    assert!(moved > 1000, "cards moved in only {moved} positions");
}
