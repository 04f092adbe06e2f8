//! Throws and winners, compared with the naive rules.

use paizhuo_shengji::{
    Ask, Game, Group, Illegal, Order, Rank, Ring, Ruff, Seat, Suit, ThrowPenalty, Trump, play::Trick,
};
use serde_json::json;

use crate::{
    chance::Chance,
    fixture::{Fixture, cards, seat, set},
    naive::Naive,
};

#[test]
fn a_throw_stands_or_falls_as_the_naive_rules_say() {
    let mut failed = 0;
    for seed in 0..20_000 {
        let mut chance = Chance::seeded(seed);
        let rules = chance.any_table();
        let order = chance.order(&rules);
        let (group, size, other_size) = (chance.group(&order), 1 + chance.below(14), chance.below(9));
        let lead = chance.suit(&order, &rules, group, size);
        let others = [group, group, Group::Trumps].map(|group| chance.suit(&order, &rules, group, other_size));

        let led = set(&lead).settle_lead(&order, &rules, &others.each_ref().map(|hand| set(hand)));
        assert_eq!(led.cards, set(&Naive::of(&rules, &order).settle(&lead, &others)), "seed {seed}");
        let taken_back = (lead.len() - led.cards.len()) as i32;
        let penalty = match rules.throw_penalty {
            ThrowPenalty::PerCard => 10 * taken_back,
            ThrowPenalty::Flat if taken_back > 0 => 10,
            _ => 0,
        };
        assert_eq!(led.penalty, penalty, "seed {seed}");
        failed += usize::from(taken_back > 0);
    }
    assert!((4_000..16_000).contains(&failed), "{failed} throws failed");
}

#[test]
fn the_winner_is_the_one_that_the_naive_rules_name() {
    let mut tractors_beaten = 0;
    for seed in 0..20_000 {
        let mut chance = Chance::seeded(seed);
        let rules = chance.any_table();
        let order = chance.order(&rules);
        let (group, size) = (chance.group(&order), 1 + chance.below(12));
        let mut plays = vec![chance.suit(&order, &rules, group, size)];
        let mut trick = <Trick>::led(rules.ring(), order, rules.ruff, Seat::FIRST, set(&plays[0]));
        for _ in 1..rules.ring().size() {
            let (other, size) = (chance.group(&order), plays[0].len());
            let from = chance.pick(&[group, Group::Trumps, other]);
            let mut play = chance.suit(&order, &rules, from, size);
            let spare: Vec<_> = (rules.pack() - set(&play)).iter().collect();
            play.extend(chance.some(&spare, size - play.len()));
            trick.add(set(&play));
            plays.push(play);
            assert_eq!(trick.winner().index(), Naive::of(&rules, &order).winner(rules.ruff, &plays), "seed {seed}");
        }
        assert_eq!(trick.to_act(), None, "seed {seed}");
        tractors_beaten += usize::from(trick.shape().largest() > 1 && trick.winner() != Seat::FIRST);
    }
    assert!(tractors_beaten > 500, "only {tractors_beaten} tractors were beaten");
}

#[test]
fn a_failed_throw_is_shown_to_all_and_pays_the_other_side() {
    let hands = ["S2 HK HQ H9 H9", "HA HA HJ H8", "H4", "H6"];
    let mut at = Fixture::at_lead(Game::Tractor, json!({"throw_penalty": "per_card"}), hands, "");
    at.send(0, Ask::Play, "HK HQ H9 H9").unwrap();
    let view = at.table.view(None);
    assert_eq!((view.points, &view.trick[0].cards, view.fouls), (30, &cards("HQ"), vec![0; 4]));
    assert_eq!(view.trick[0].attempted, Some(cards("HK HQ H9 H9")));

    for (index, play) in [(1, "HA"), (2, "H4"), (3, "H6"), (1, "HJ H8")] {
        at.send(index, Ask::Play, play).unwrap();
    }
    let view = at.table.view(None);
    assert_eq!((view.points, &view.trick[0].cards, view.to_act), (20, &cards("H8"), Some(seat(2))));
}

/// No table could deal these: the two together have more than four copies of some cards.
#[test]
fn a_play_that_takes_too_long_to_cut_is_refused_and_does_not_compete() {
    let lead = cards(
        "D2 D2 D2 C2 C2 C2 C2 H2 H2 H3 H3 H3 H3 H4 H4 H4 H4 H5 H5 H6 H6 H7 H8 H8 \
H9 H9 H9 HJ HJ HQ HQ HK HA HA HA HA S2 S2 S2 jk jk jk jk JK JK JK JK",
    );
    let play = cards(
        "D2 D2 C2 C2 H2 H2 H3 H3 H3 H3 H4 H4 H5 H5 H6 H6 H6 H7 H7 H7 H7 H8 H8 H8 \
H9 H9 H0 H0 H0 HJ HJ HQ HQ HQ HK HK HA HA HA HA S2 S2 jk jk JK JK JK",
    );
    let order = Order::new(Trump::Suit(Suit::H), Rank::TWO);
    let trick = <Trick>::led(Ring::default(), order, Ruff::HighestCard, Seat::FIRST, set(&lead));
    assert_eq!(trick.check_work(set(&play)).map_err(Illegal::code), Err("too_complex"));
    assert!(!trick.is_beaten_by(set(&play)));
    assert_eq!(trick.check_work(set(&lead)), Ok(()));
}
