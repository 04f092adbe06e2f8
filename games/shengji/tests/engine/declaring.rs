//! Declaring, the closing window, and what happens when nobody declares.

use paizhuo_shengji::{
    Ask, CardSet, Dealing, Declaration, Event, Fact, Game, Phase, Rank, Rules, Suit, Trump, Viewer, Waiting,
};
use serde_json::json;

use crate::fixture::{Fixture, cards, seat};

const RIVALS: [&str; 4] = ["S2 S2", "H2 H2", "jk jk", "JK JK"];

fn settled(at: &Fixture) -> (Option<Trump>, Option<usize>) {
    (at.view(0).trump, at.view(0).banker.map(|seat| seat.index()))
}

#[test]
fn with_one_deck_the_first_declaration_is_final_and_no_window_follows() {
    let mut at = Fixture::new(Game::Classic, json!({}), ["S2", "H2", "", ""], "");
    at.advance(1);
    assert_eq!(at.send(1, Ask::Declare, "H2"), Err("bad_declaration"), "the card isn't dealt yet");
    at.advance(1);
    at.send(1, Ask::Declare, "H2").unwrap();
    assert_eq!(at.send(0, Ask::Declare, "S2"), Err("outbid"));
    assert_eq!(settled(&at), (Some(Trump::Suit(Suit::H)), Some(1)));
    at.deal_all();
    assert_eq!((at.table.phase(), at.view(1).counts), (Phase::Burying, vec![12, 18, 12, 12]));
    assert!(!at.facts.contains(&Fact::WindowOpened));
}

#[test]
fn with_one_deck_a_declaration_closes_the_window() {
    let mut at = Fixture::new(Game::Forty, json!({}), ["", "", "D2", ""], "");
    at.deal_all();
    at.send(2, Ask::Declare, "D2").unwrap();
    assert_eq!((at.table.phase(), settled(&at)), (Phase::Burying, (Some(Trump::Suit(Suit::D)), Some(2))));
}

#[test]
fn the_final_declarer_banks_the_first_hand_unless_first_banker_is_set() {
    for (switches, banker) in [(json!({}), 3), (json!({"first_banker": 0}), 0)] {
        let mut at = Fixture::new(Game::Tractor, switches, RIVALS, "");
        at.advance(8);
        for (index, shown) in [(0, "S2"), (1, "H2 H2"), (2, "jk jk"), (3, "JK JK")] {
            at.send(index, Ask::Declare, shown).unwrap();
        }
        at.finish_deal();
        assert_eq!(settled(&at), (Some(Trump::None), Some(banker)));
        assert_eq!(at.view(0).counts[banker], 33);
    }
}

#[test]
fn each_declaration_restarts_the_window() {
    let mut at = Fixture::new(Game::Tractor, json!({}), RIVALS, "");
    at.deal_all();
    (0..3).for_each(|index| assert_eq!(at.send(index, Ask::Declare, ""), Ok(1)));
    assert_eq!((at.asked(), at.view(0).waiting_for), (vec![3], Some(vec![seat(3)])));
    let turn = at.table.turn();
    at.send(0, Ask::Declare, "S2").unwrap();
    assert!(at.table.turn() > turn);
    assert_eq!((at.table.waiting(), at.asked()), (Waiting::Window, vec![0, 1, 2, 3]));
    let options = |index| at.table.prompt(seat(index), Dealing::Timed).unwrap().options;
    assert_eq!(options(0), [cards("S2 S2"), Vec::new()]);
    assert!(options(1).contains(&cards("H2 H2")) && !options(1).contains(&cards("H2")));
}

#[test]
fn in_a_later_hand_declaring_changes_only_the_suit() {
    let mut at = Fixture::at_lead(Game::Classic, json!({}), ["S2", "", "", ""], "");
    at.play_defaults();
    let result = at.view(0).result.unwrap();
    let shown = format!("H{}", result.levels[result.next_banker.index()]);
    at.reopen(["", &shown, "", ""], "");
    at.advance(1);
    assert_eq!(at.table.receiver(), Some(result.next_banker), "the deal starts with the banker");
    at.advance(1);
    at.send((result.next_banker.index() + 1) % 4, Ask::Declare, &shown).unwrap();
    assert_eq!(settled(&at), (Some(Trump::Suit(Suit::H)), Some(result.next_banker.index())));
}

fn undeclared(no_declaration: &str, kitty: &str) -> Fixture {
    let mut at = Fixture::new(Game::Forty, json!({"no_declaration": no_declaration}), [""; 4], kitty);
    at.finish_deal();
    at
}

#[test]
fn when_nobody_declares_the_switch_decides_and_the_seat_dealt_first_banks() {
    let cases = [
        ("random_suit", "H2", Trump::Suit(Suit::C), ""),
        ("no_trump", "H2", Trump::None, ""),
        ("turn_kitty", "SA JK H2 D2", Trump::Suit(Suit::H), "SA JK H2"),
        ("turn_kitty", "JK S9 DK HK jk C3", Trump::Suit(Suit::D), "JK S9 DK HK jk C3"),
    ];
    for (switch, kitty, trump, turned) in cases {
        let at = undeclared(switch, kitty);
        assert_eq!((at.table.phase(), settled(&at)), (Phase::Burying, (Some(trump), Some(0))), "{switch}");
        assert_eq!(at.table.view(None).turned.unwrap_or_default(), cards(turned));
    }
}

#[test]
fn a_hand_is_dealt_again_three_times_at_most_and_then_the_kitty_is_turned() {
    let mut at = undeclared("redeal", "");
    for count in 1..=3 {
        assert_eq!((at.table.waiting(), at.asked()), (Waiting::Shuffle, Vec::new()));
        at.reopen([""; 4], "H2");
        let started = at.facts.last().unwrap().seen_by(Viewer::Spectator);
        assert!(matches!(started, Some(Event::HandStarted { hand_no: 1, redeals, .. }) if redeals == count));
        at.finish_deal();
    }
    assert_eq!((at.table.phase(), settled(&at)), (Phase::Burying, (Some(Trump::Suit(Suit::H)), Some(0))));
}

#[test]
fn with_four_decks_more_cards_are_stronger_and_then_jokers_are() {
    let mut rules = Rules::of(Game::Tractor);
    rules.decks = 4;
    let show = |standing: Option<&Declaration>, index, text| {
        Declaration::show(&rules, Rank::TWO, standing, seat(index), CardSet::pack(4), &cards(text))
    };
    let ladder = ["S2", "H2 H2", "jk jk", "JK JK", "D2 D2 D2", "jk jk jk", "JK JK JK", "C2 C2 C2 C2", "JK JK JK JK"];
    for (low, standing) in ladder.into_iter().enumerate() {
        let standing = show(None, 0, standing).unwrap();
        for (high, text) in ladder.into_iter().enumerate() {
            assert_eq!(show(Some(&standing), 1, text).is_ok(), high > low, "{text} over {standing:?}");
        }
    }
    let own = show(None, 0, "H2 H2").unwrap();
    let added =
        ["H2", "H2 H2", "H2 H2 H2", "S2 S2 S2"].map(|text| show(Some(&own), 0, text).ok().map(|it| it.cards.len()));
    assert_eq!(added, [Some(3), Some(4), Some(3), None]);
    let jokers = show(None, 0, "jk jk").unwrap();
    assert_eq!(show(Some(&jokers), 0, "jk").unwrap().cards, cards("jk jk jk"));
    assert!(show(Some(&jokers), 1, "jk").is_err() && show(None, 0, "jk").is_err());
}
