//! What a prompt lists: every legal answer on a small hand, and a varied sample on a large one.

use std::collections::HashSet;

use paizhuo_shengji::{
    Card, CardSet, Dealing, Game, Illegal, MAX_OPTIONS, Order, Rules, Seat, Shape,
    play::{Duty, Options, Trick},
};
use serde_json::json;

use crate::{
    chance::Chance,
    fixture::{Fixture, seat, set},
    naive::{Naive, subsets},
};

fn assert_lists(options: &Options, legal: &HashSet<CardSet>, seed: u64) {
    let listed: HashSet<CardSet> = options.list.iter().copied().collect();
    assert_eq!(listed.len(), options.list.len(), "seed {seed}: an answer is listed twice");
    assert!(listed.is_subset(legal) && listed.len() <= MAX_OPTIONS, "seed {seed}");
    assert_eq!(options.complete, listed == *legal, "seed {seed}");
    assert_eq!(options.complete, legal.len() <= MAX_OPTIONS, "seed {seed}");
}

/// `size` cards, often all from the suit of `like`.
fn hand_like(chance: &mut Chance, order: &Order, rules: &Rules, like: Card, size: usize) -> Vec<Card> {
    let in_suit = size - chance.below(size + 1) * chance.below(2);
    let mut hand = chance.suit(order, rules, order.group(like), in_suit);
    let spare: Vec<_> = (rules.pack() - set(&hand)).iter().collect();
    hand.extend(chance.some(&spare, size - hand.len()));
    hand
}

#[test]
fn the_follows_of_a_small_hand_are_the_subsets_that_the_naive_rules_allow() {
    let mut codes = HashSet::new();
    for seed in 0..4_000 {
        let mut chance = Chance::seeded(seed);
        let rules = if chance.one_in(2) { chance.any_table() } else { chance.rules_of(Game::Tractor) };
        let order = chance.order(&rules);
        let (group, size, extra) = (chance.group(&order), 1 + chance.below(7), chance.below(5));
        let lead = chance.suit(&order, &rules, group, size);
        let hand = hand_like(&mut chance, &order, &rules, lead[0], lead.len() + extra);
        let duty =
            Duty::under(&rules, &<Trick>::led(rules.ring(), order, rules.ruff, Seat::FIRST, set(&lead)), set(&hand));

        let mut legal = HashSet::new();
        for play in subsets(&hand) {
            let verdict = duty.check(set(&hand), &play).map_err(Illegal::code);
            let broken = Naive::of(&rules, &order).broken_duty(&rules, &lead, &hand, &play);
            assert_eq!(verdict.err(), broken, "seed {seed}: {play:?} from {hand:?} on {lead:?}");
            legal.extend(verdict.ok());
            codes.extend(broken);
        }
        assert!(legal.contains(&duty.cheapest()), "seed {seed}");
        assert_lists(&Options::to_follow(&duty), &legal, seed);
    }
    assert_eq!(codes.len(), 4, "{codes:?}");
}

#[test]
fn the_leads_of_a_small_hand_are_the_subsets_that_the_naive_rules_allow() {
    for seed in 0..1_500 {
        let mut chance = Chance::seeded(seed);
        let rules = chance.any_table();
        let (order, size) = (chance.order(&rules), 1 + chance.below(9));
        let like = chance.pick(&rules.pack::<1>().iter().collect::<Vec<_>>());
        let hand = hand_like(&mut chance, &order, &rules, like, size);

        let mut legal = HashSet::new();
        for lead in subsets(&hand) {
            let verdict = set(&hand).check_lead(&order, &rules, &lead);
            assert_eq!(verdict.is_ok(), Naive::of(&rules, &order).may_lead(&rules, &lead), "seed {seed}: {lead:?}");
            legal.extend(verdict.ok());
        }
        assert_lists(&Options::to_lead_under(&rules, &order, set(&hand)), &legal, seed);
    }
}

/// Varied means that the answers differ about every card of the pool, but for one at most.
fn assert_varied(list: &[CardSet], pool: CardSet, seed: u64) {
    assert!((MAX_OPTIONS - 1..=MAX_OPTIONS).contains(&list.iter().collect::<HashSet<_>>().len()), "seed {seed}");
    let varies = |card| list.iter().any(|answer| answer.count(card) != list[0].count(card));
    assert!(pool.distinct().iter().filter(|&card| !varies(card)).count() <= 1, "seed {seed}: {list:?}");
}

#[test]
fn a_full_hand_always_has_a_follow_and_gets_a_varied_sample_of_them() {
    let mut sampled = 0;
    for seed in 0..2_000 {
        let mut chance = Chance::seeded(seed);
        let rules = chance.rules_of(Game::Tractor);
        let order = chance.order(&rules);
        let (group, size) = (chance.group(&order), 1 + chance.below(25));
        let lead = chance.suit(&order, &rules, group, size);
        let hand = hand_like(&mut chance, &order, &rules, lead[0], 25);
        let duty =
            Duty::under(&rules, &<Trick>::led(rules.ring(), order, rules.ruff, Seat::FIRST, set(&lead)), set(&hand));
        let options = Options::to_follow(&duty);

        assert!(options.list.contains(&duty.cheapest()), "seed {seed}");
        for &play in options.list.iter().step_by(8) {
            assert!(set(&hand).contains(play), "seed {seed}");
            let broken = Naive::of(&rules, &order).broken_duty(&rules, &lead, &hand, &play.sorted(&order));
            assert_eq!(broken, None, "seed {seed}");
        }
        // A tractor that is owed may leave no choice about some cards.
        if !options.complete && duty.pairs == 0 {
            assert_varied(&options.list, duty.pool, seed);
            sampled += 1;
        }
    }
    assert!(sampled > 200, "only {sampled} hands were beyond the cap");
}

#[test]
fn a_large_hand_from_three_or_four_decks_has_a_legal_default_and_legal_options() {
    for seed in 0..3_000 {
        let mut chance = Chance::seeded(seed);
        let mut rules = chance.any_table();
        rules.decks = 3 + chance.below(2) as u8;
        let order = chance.order(&rules);
        let (group, size, extra) = (chance.group(&order), 2 + chance.below(20), chance.below(32));
        let lead = chance.suit(&order, &rules, group, size);
        let hand = hand_like(&mut chance, &order, &rules, lead[0], lead.len() + extra);
        let trick = <Trick>::led(rules.ring(), order, rules.ruff, Seat::FIRST, set(&lead));
        let duty = Duty::under(&rules, &trick, set(&hand));
        let listed = if seed % 20 == 0 { Options::to_follow(&duty).list } else { vec![duty.cheapest()] };
        for play in listed.into_iter().step_by(8) {
            assert!(set(&hand).contains(play), "seed {seed}");
            let broken = Naive::of(&rules, &order).broken_duty(&rules, &lead, &hand, &play.sorted(&order));
            assert_eq!(broken, None, "seed {seed}: {play:?} from {hand:?} on {lead:?}");
        }
    }
}

#[test]
fn a_sample_of_leads_has_singles_pairs_tractors_and_throws_however_many_there_are_of_each() {
    for seed in 0..500 {
        let mut chance = Chance::seeded(seed);
        let rules = Rules::of(Game::Tractor);
        let order = chance.order(&rules);
        let group = chance.group(&order);
        let hand = set(&chance.suit(&order, &rules, group, 25));
        let options = Options::to_lead(&order, true, hand);
        let has = |wanted: fn(Shape) -> bool| options.list.iter().any(|&lead| wanted(lead.shape(&order)));

        assert!(options.list.iter().all(|&lead| hand.contains(lead) && !lead.is_empty()), "seed {seed}");
        assert!(hand.iter().all(|card| options.list.contains(&card.into())), "seed {seed}");
        assert!((hand - hand.distinct()).iter().all(|card| options.list.contains(&set(&[card, card]))), "seed {seed}");
        assert!(has(|shape| shape.is_throw()), "seed {seed}: no throw from {hand:?}");
        let longest = set(&Naive::of(&rules, &order).cut(&hand.sorted(&order))[0]);
        assert!(options.list.contains(&longest), "seed {seed}: {longest:?} is missing");
    }
}

#[test]
fn the_buries_listed_are_a_varied_sample_of_legal_ones() {
    for game in [Game::Classic, Game::Tractor] {
        let mut at = Fixture::new(game, json!({}), [""; 4], "");
        at.finish_deal();
        let prompt = at.table.prompt(seat(0), Dealing::Timed).unwrap();
        assert!(!prompt.complete && prompt.options.iter().all(|bury| at.table.check(seat(0), bury).is_ok()));
        assert_varied(&prompt.options.iter().map(|bury| set(bury)).collect::<Vec<_>>(), set(&at.view(0).hand), 0);
    }
}
