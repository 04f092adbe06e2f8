//! The actions reach every legal move and no other, and sampled deals agree with what a seat has seen.

use std::{collections::BTreeSet, sync::Arc};

use paizhuo_env::{Action, Examples, Question, Setup, State};
use paizhuo_shengji::{
    Card, CardSet, Event, Game, Phase, Rank, Rules, Seat, Suit, Trump, View,
    play::{Duty, Trick},
};
use paizhuo_shengji_ai::{Level, single_hand::BuiltIn};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_chacha::ChaCha12Rng;
use serde_json::{Value, json};

fn rng(seed: u64) -> ChaCha12Rng {
    ChaCha12Rng::seed_from_u64(seed)
}

fn tables() -> Vec<(&'static str, Value)> {
    vec![
        ("classic", json!({"first_banker": null})),
        ("forty", json!({"no_declaration": "redeal", "twos": true})),
        ("tractor", json!({})),
        ("tractor", json!({"retake": true, "throws": false, "first_banker": null})),
        ("tractor", json!({"decks": 4, "retake": true})),
        ("tractor", json!({"seats": 6, "keep_sets": false, "throw_suits": "trumps", "follow": "pairs"})),
        ("friends", json!({"retake": true})),
        ("friends", json!({"seats": 8, "calls": "any", "own_call": "skipped"})),
        ("sandaha", json!({})),
        ("sandaha", json!({"seats": 3, "without": ["3", "4", "6"]})),
    ]
}

/// Plays hands at every table, and shows each choice to `visit`. The moves are random, `normal`'s, or a mixture.
fn each_choice(mut visit: impl FnMut(&str, &mut State, &mut ChaCha12Rng)) {
    let hands = std::env::var("PAIZHUO_DEALS").map_or(6, |hands| hands.parse().unwrap());
    for (game, rules) in tables() {
        for seed in 0..hands {
            let rng = &mut rng(seed);
            let mut state = State::new(Arc::new(Setup::new(game, &rules, None).unwrap()), rng.clone()).unwrap();
            while state.seat().is_some() {
                visit(game, &mut state, rng);
                match rng.random_ratio((seed % 3) as u32, 2) {
                    true => state.step_as(BuiltIn::Ai(Level::Normal), false).unwrap(),
                    false => state.step(state.legal().iter().choose(rng).expect("a dead end")).unwrap(),
                }
            }
            assert!(state.rewards().iter().all(|&reward| reward != 0));
        }
    }
}

fn observed(state: &mut State, seat: Seat) -> Vec<i16> {
    let mut numbers = Vec::new();
    state.observe(seat, &mut numbers);
    numbers
}

#[test]
fn a_sampled_deal_moves_the_hidden_cards_and_nothing_that_the_seat_observes() {
    let mut phases = BTreeSet::new();
    let mut moved = [0, 0];
    each_choice(|game, state, rng| {
        let asked = state.seat().unwrap();
        let phase = state.view(asked).phase;
        if !rng.random_ratio(1, if phase == Phase::Playing { 12 } else { 2 }) {
            return;
        }
        let ring = state.rules().ring();
        let seat = if rng.random() { asked } else { ring.seats().choose(rng).unwrap() };
        let sampled = state.sample(seat, ChaCha12Rng::from_rng(rng));
        let mut sampled = sampled.unwrap_or_else(|error| panic!("{game}: {error}: {}", json!(state.events(seat))));
        assert_eq!((sampled.seat(), sampled.view(seat)), (Some(asked), state.view(seat)));
        assert_eq!(sampled.events(seat), state.events(seat));
        assert_eq!(observed(&mut sampled, seat), observed(state, seat));
        assert!(seat != asked || sampled.legal() == state.legal());
        phases.insert(format!("{phase:?} {}", state.view(seat).retaking));
        moved[usize::from(sampled.view(ring.after(seat, 1)).hand != state.view(ring.after(seat, 1)).hand)] += 1;

        // It depends on no hidden card, so the same seed gives the same deal from either state.
        let hands = |state: &State| state.sample(seat, self::rng(1)).unwrap().view(ring.after(seat, 1)).hand;
        assert_eq!(hands(&sampled), hands(state));
        sampled.step(sampled.legal().iter().choose(rng).unwrap()).unwrap();
        sampled.step_as(BuiltIn::Random, true).unwrap();
    });
    assert_eq!(phases.len(), 7, "{phases:?}");
    assert!(moved[1] > 10 * moved[0], "{moved:?}");
}

#[test]
fn an_unseen_card_is_as_likely_in_each_place() {
    let setup = Setup::new("classic", &json!({"first_banker": 0}), None).unwrap();
    let mut state = State::new(setup.into(), rng(3)).unwrap();
    let seat = Seat::FIRST;
    while state.view(seat).phase != Phase::Playing {
        state.step_as(BuiltIn::Ai(Level::Normal), false).unwrap();
    }
    let view = state.view(seat);
    let is_unseen = |card: &Card| !json!(view).to_string().contains(&format!("\"{card}\""));
    let card = <CardSet>::pack(1).iter().filter(|card| card.rank() != Some(view.level)).find(is_unseen).unwrap();
    let mut counts = [0; 4];
    for seed in 0..600 {
        let sampled = state.sample(seat, rng(seed)).unwrap();
        counts[state.rules().ring().seats().position(|seat| sampled.view(seat).hand.contains(&card)).unwrap()] += 1;
    }
    assert!(counts[0] == 0 && counts[1..].iter().all(|count| (150..250).contains(count)), "{counts:?}");
}

/// The question that a room would put, if it is about a play.
fn play_question(game: &str, rules: &Rules, view: &Value, events: &[Event]) -> Question {
    let prompt = json!({"turn": 1, "ask": "play", "options": [], "complete": false, "default": []});
    Question::new(Setup::new(game, &json!(rules), None).unwrap(), view, &json!(events), &prompt).unwrap()
}

/// Every move that some order of legal actions gives. `seen` has the cards that have been chosen on some path.
fn reachable(question: &Question, seen: &mut BTreeSet<Vec<i16>>, moves: &mut BTreeSet<Vec<Card>>) {
    if let Some(command) = question.answer() {
        moves.insert(serde_json::from_value(json!(command)["cards"].clone()).unwrap());
        return;
    }
    let mut numbers = Vec::new();
    question.observe(&mut numbers);
    numbers.truncate(2 * 54);
    if seen.insert(numbers) {
        assert!(question.legal().iter().count() > 1, "a dead end");
        for action in question.legal().iter() {
            let mut next = question.clone();
            next.step(action).unwrap();
            reachable(&next, seen, moves);
        }
    }
}

#[test]
fn the_masks_reach_exactly_the_plays_that_the_judge_accepts() {
    for seed in 0..400 {
        let rng = &mut rng(seed);
        let switches = json!({
            "decks": rng.random_range(2..=4),
            "throws": rng.random::<bool>(),
            "keep_sets": rng.random::<bool>(),
            "follow": (["tractors", "tractors", "whole_tractors", "pairs"].choose(rng)),
        });
        let rules = Rules::of(Game::Tractor).with(&serde_json::from_value(switches).unwrap()).unwrap();
        let order = rules.order(Trump::Suit(Suit::S), Rank::TWO);
        // Few kinds of card, so that sets and tractors are common. Two of them share a step.
        let kinds = ["SQ", "SK", "SA", "H2", "C2", "S2", "D9"].map(|name| name.parse::<Card>().unwrap());
        let mut some = |kinds: &[Card]| -> CardSet {
            kinds.iter().flat_map(|&card| vec![card; rng.random_range(0..=rules.decks).into()]).collect()
        };
        let hand = some(&kinds) + kinds[6].into();
        let lead = some(&kinds[..1 + seed as usize % 4]);
        let is_lead = lead.is_empty() || lead.len() > hand.len() || seed % 8 == 0;

        let mut view = json!(View::lobby(&rules, Some(Seat::FIRST)));
        view["trump"] = json!("S");
        view["hand"] = json!(hand.sorted(&order));
        view["trick"] = if is_lead { json!([]) } else { json!([{"seat": 3, "cards": lead.sorted(&order)}]) };
        let mut moves = BTreeSet::new();
        reachable(&play_question("tractor", &rules, &view, &[]), &mut BTreeSet::new(), &mut moves);

        let subsets = hand.held(1).fold(vec![CardSet::EMPTY], |subsets: Vec<CardSet>, card| {
            let with = |cards| (0..=hand.count(card)).map(move |copies| cards + CardSet::set_of(card, copies));
            subsets.into_iter().flat_map(with).collect()
        });
        let duty = Duty::under(&rules, &<Trick>::led(rules.ring(), order, rules.ruff, Seat::FIRST, lead), hand);
        let is_legal = |cards: &Vec<Card>| match is_lead {
            true => hand.check_lead(&order, &rules, cards).is_ok(),
            false => duty.check(hand, cards).is_ok(),
        };
        let legal = BTreeSet::from_iter(subsets.into_iter().map(|cards| Vec::from_iter(cards.iter())).filter(is_legal));
        assert_eq!(moves, legal, "seed {seed}");
    }
}

#[test]
fn a_record_gives_back_each_choice_with_what_its_seat_observed() {
    for (seed, (game, rules)) in (0..).zip([tables(), tables()].concat()) {
        let rng = &mut rng(seed);
        let mut state = State::new(Setup::new(game, &rules, None).unwrap().into(), rng.clone()).unwrap();
        let mut again = state.clone();
        while state.seat().is_some() {
            state.step(state.legal().iter().choose(rng).unwrap()).unwrap();
        }
        let record = state.record().unwrap();
        if matches!(record.events[0], Event::HandStarted { redeals: 1.., .. }) {
            continue;
        }
        let examples = Examples::of(&json!(record)).unwrap();
        let mut rows =
            examples.observations.chunks(paizhuo_env::observation::SIZE).zip(&examples.actions).zip(&examples.seats);
        let is_dealing = |state: &State| state.view(Seat::FIRST).phase == Phase::Dealing;
        // A record doesn't tell who passed in the closing window before a declaration there.
        while let Some(seat) = again.seat() {
            let numbers = observed(&mut again, seat);
            let mut later = rows.clone().take(if is_dealing(&again) { 12 } else { 1 });
            let found = later.position(|((row, _), &by)| row == numbers && by == seat.index() as i64);
            assert!(found.is_some() || is_dealing(&again), "{game} {rules}");
            let action =
                found.map_or(Action::Done, |skipped| Action::numbered(*rows.nth(skipped).unwrap().0.1).unwrap());
            again.step(action).unwrap();
        }
        assert_eq!((again.record().unwrap(), examples.rewards), (record, state.rewards()));
    }
}
