//! What people expect of a bidder and a banker in `sandaha`. Seat 0 speaks first.

use paizhuo_shengji::{
    Answer, Card, CardSet, Deal, Dealing, Game, Group, Opening, Phase, Rules, Seat, Suit, Table, Trump,
};
use paizhuo_shengji_ai::{Level, Situation, Thought, think};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::position::list;

const MONSTER: &str = "JK JK jk jk H7 H7 S7 S7 C7 H2 H2 D2 HA HA HK HK HQ H9 SA SA CA";
const GOOD: &str = "JK jk H7 S7 S7 H2 D2 D2 HA HK HQ H9 H9 SA S8 S6 CA CJ C9 D8 D6";
const POOR: &str = "C2 HQ HJ H9 H6 H5 SK SJ S9 S8 S6 CQ C0 C9 C8 C6 DK DJ D9 D8 D6";
const NO_SUIT: &str = "JK jk H7 S7 C7 D7 H2 S2 C2 D2 HA HK HJ SA SK SJ CA CQ DA DK DJ";
const KITTY: &str = "H8 SQ S0 S5 CK C5 DQ D0";

/// The auction is about to begin. Seat 0 holds `hand`.
fn dealt(hand: &str) -> Table {
    let rules = Rules::of(Game::Sandaha);
    let mut deal = Deal::shuffled(&rules, &mut ChaCha8Rng::seed_from_u64(0));
    let rest: Vec<Card> = (rules.pack::<2>() - list(&format!("{hand} {KITTY}"))[..].into()).iter().collect();
    let rounds = list(hand).into_iter().zip(rest.chunks(3));
    deal.deck = rounds.flat_map(|(own, others)| [&[own], others].concat()).chain(list(KITTY)).collect();
    deal.first = Seat::FIRST;
    let mut table = Table::open(rules.clone(), Opening::first(&rules, deal, 0));
    while table.phase() == Phase::Dealing {
        table.advance().iter().for_each(|fact| table.apply(fact));
    }
    table
}

fn answer(table: &mut Table, answer: Answer) {
    let facts = table.judge(table.view(None).to_act.unwrap(), answer, None, Dealing::Timed).unwrap();
    facts.iter().for_each(|fact| table.apply(fact));
}

/// The table after the seats have made `bids` in turn, where 0 is a pass.
fn after(hand: &str, bids: &[i32]) -> Table {
    let mut table = dealt(hand);
    bids.iter().for_each(|&bid| answer(&mut table, Answer::Bid((bid > 0).then_some(bid))));
    table
}

fn thought(table: &Table, level: Level) -> Thought {
    let view = table.view(Some(Seat::FIRST));
    let prompt = table.prompt(Seat::FIRST, Dealing::Timed).unwrap();
    think(level, &Situation { rules: table.rules(), view: &view, events: &[], prompt: &prompt }, 0, &|| false)
}

#[test]
fn bids_by_what_its_hand_can_make() {
    for level in [Level::Normal, Level::Hard] {
        let bid = |hand, bids| thought(&after(hand, bids), level).points;
        assert_eq!(bid(MONSTER, &[]), Some(50));
        assert_eq!(bid(MONSTER, &[80, 45, 0, 0]), Some(40));
        assert_eq!(bid(MONSTER, &[80, 10, 0, 0]), None);
        assert!(bid(GOOD, &[]).is_some_and(|bid| bid >= 65));
        assert_eq!(bid(GOOD, &[80, 50, 0, 0]), None);
        assert_eq!(bid(POOR, &[]), None);
    }
    assert_eq!([GOOD, POOR].map(|hand| thought(&dealt(hand), Level::Easy).points), [Some(80), None]);
}

#[test]
fn surrenders_only_a_hopeless_hand() {
    for level in [Level::Normal, Level::Hard] {
        let surrenders = |hand, bid| thought(&after(hand, &[bid, 0, 0, 0]), level).surrender;
        assert!(surrenders(POOR, 80));
        assert!(!surrenders(GOOD, 80) && !surrenders(GOOD, 60) && !surrenders(MONSTER, 30));
    }
}

#[test]
fn names_its_long_suit_and_no_trump_only_with_a_hand_for_it() {
    let trump = |hand| thought(&after(hand, &[80, 0, 0, 0]), Level::Hard).trump;
    assert_eq!(trump(GOOD), Some(Trump::Suit(Suit::H)));
    assert_eq!(trump(MONSTER), Some(Trump::Suit(Suit::H)));
    assert_eq!(trump(NO_SUIT), Some(Trump::None));
    assert_ne!(trump(POOR), Some(Trump::None));
}

#[test]
fn buries_points_behind_strong_trumps_and_keeps_trumps_and_aces() {
    let mut table = after(MONSTER, &[80, 0, 0, 0]);
    let trump = Trump::Suit(Suit::H);
    answer(&mut table, Answer::NameTrump(Some(trump)));
    let buried: CardSet = thought(&table, Level::Hard).cards[..].into();
    let order = table.rules().order(trump, table.view(None).level);
    assert!(buried.contains(list("S0 S5 CK C5 D0")[..].into()), "{buried:?}");
    assert!(buried.within(&order, Group::Trumps).is_empty() && !buried.contains(list("SA")[..].into()), "{buried:?}");
}
