//! Races, stale turns, and fouls.

use paizhuo_shengji::{Answer, Ask, Dealing, Game, Phase};
use serde_json::json;

use crate::fixture::{Fixture, cards, seat};

const HANDS: [&str; 4] = ["S2 HA", "H2 H3 C3", "", ""];

#[test]
fn a_stale_declaration_stands_if_it_is_still_legal_and_a_lost_race_is_no_foul() {
    let mut at = Fixture::new(Game::Tractor, json!({"fouls": "forfeit"}), ["S2", "H2", "D2 D2", "JK JK"], "");
    at.advance(8);
    let turn = Some(at.table.turn());
    let declare = |at: &mut Fixture, index, shown| at.answer(index, Answer::Cards(Ask::Declare, &cards(shown)), turn);
    at.advance(3);
    assert_eq!(declare(&mut at, 0, "S2"), Ok(1));
    assert_eq!(declare(&mut at, 1, "H2"), Err("outbid"));
    assert_eq!(declare(&mut at, 2, "D2 D2"), Ok(1));
    at.finish_deal();
    assert_eq!(declare(&mut at, 3, "JK JK"), Err("bad_declaration"), "the deal is over");
    assert_eq!((at.table.phase(), at.view(0).fouls), (Phase::Burying, vec![0; 4]));
}

#[test]
fn a_declaration_meant_for_an_earlier_deal_is_refused() {
    let mut at = Fixture::new(Game::Forty, json!({"no_declaration": "redeal"}), HANDS, "");
    at.advance(1);
    let turn = Some(at.table.turn());
    at.finish_deal();
    at.reopen(HANDS, "");
    at.advance(1);
    assert_eq!(at.answer(0, Answer::Cards(Ask::Declare, &cards("S2")), turn), Err("bad_declaration"));
    assert_eq!(at.answer(0, Answer::Default, turn), Ok(0));
}

#[test]
fn a_stale_or_unawaited_pass_does_nothing() {
    let mut at = Fixture::new(Game::Tractor, json!({}), HANDS, "");
    at.advance(1);
    let turn = Some(at.table.turn());
    assert_eq!(at.asked(), [0, 1, 2, 3]);
    assert_eq!(at.answer(0, Answer::Default, turn), Ok(0), "a timed deal waits for nobody");
    at.deal_all();
    assert_eq!(at.answer(0, Answer::Cards(Ask::Declare, &[]), turn), Ok(0));
    at.advance(1);
    assert_eq!(at.answer(0, Answer::Default, turn), Ok(0), "a late pass must not bury");
    assert_eq!(at.table.phase(), Phase::Burying);
}

#[test]
fn in_lockstep_only_the_receiving_seat_is_asked() {
    let mut at = Fixture::new(Game::Tractor, json!({}), HANDS, "");
    at.dealing = Dealing::Lockstep;
    at.advance(2);
    assert_eq!(at.asked(), [1]);
    assert_eq!(at.send(2, Ask::Declare, ""), Ok(0));
    let turn = Some(at.table.turn());
    at.send(0, Ask::Declare, "S2").unwrap();
    assert_eq!(at.answer(1, Answer::Default, turn), Ok(0), "the declaration renewed the turn");
    assert_eq!(at.answer(1, Answer::Default, Some(at.table.turn())), Ok(1));
    assert!(at.asked().is_empty());
}

#[test]
fn a_move_out_of_turn_or_for_a_past_turn_is_refused_and_is_no_foul() {
    let mut at = Fixture::at_lead(Game::Classic, json!({"fouls": "forfeit"}), HANDS, "");
    let (before, past) = (at.table.clone(), Some(at.table.turn() - 1));
    assert_eq!(at.answer(0, Answer::Cards(Ask::Play, &cards("HA")), past), Err("stale_turn"));
    assert_eq!(at.answer(0, Answer::Cards(Ask::Bury, &cards("HA")), past), Err("stale_turn"));
    assert_eq!(at.answer(0, Answer::Default, past), Err("stale_turn"));
    assert_eq!(at.answer(1, Answer::Default, None), Err("not_your_turn"));
    assert_eq!(at.send(1, Ask::Play, "H3"), Err("not_your_turn"));
    assert_eq!(at.send(0, Ask::Bury, "HA"), Err("not_your_turn"));
    assert_eq!(at.table, before);
}

#[test]
fn between_timed_hands_every_seat_is_asked_to_be_ready() {
    let mut at = Fixture::at_lead(Game::Classic, json!({}), HANDS, "");
    at.play_defaults();
    let turn = Some(at.table.turn());
    assert_eq!((at.send(1, Ask::Ready, ""), at.send(1, Ask::Ready, "")), (Ok(1), Ok(0)));
    assert_eq!(at.asked(), [0, 2, 3]);
    assert_eq!(at.table.prompt(seat(0), Dealing::Lockstep), None);
    at.reopen(HANDS, "");
    assert_eq!(at.answer(0, Answer::Default, turn), Ok(0));
}

#[test]
fn a_refused_foul_is_counted_for_the_whole_match_and_the_seat_tries_again() {
    let mut at = Fixture::at_lead(Game::Classic, json!({}), HANDS, "");
    at.send(0, Ask::Play, "HA").unwrap();
    let prompt = at.table.prompt(seat(1), Dealing::Timed);
    assert_eq!(at.send(1, Ask::Play, "C3"), Err("must_follow_suit"));
    assert_eq!(at.send(1, Ask::Play, "HA"), Err("not_in_hand"));
    assert_eq!(at.table.prompt(seat(1), Dealing::Timed), prompt);
    at.play_defaults();
    at.reopen(HANDS, "");
    assert_eq!(at.view(0).fouls, [0, 2, 0, 0]);
}

#[test]
fn an_attackers_forfeit_is_scored_as_a_shut_out() {
    let mut at = Fixture::at_lead(Game::Forty, json!({"fouls": "forfeit"}), HANDS, "");
    at.send(0, Ask::Play, "HA").unwrap();
    assert_eq!(at.send(1, Ask::Play, "C3"), Err("must_follow_suit"));
    let view = at.view(0);
    let result = view.result.unwrap();
    assert_eq!((result.total, result.held, result.rise, result.forfeited_by), (0, true, 3, Some(seat(1))));
    assert_eq!((view.phase, view.to_act, view.fouls), (Phase::Scored, None, vec![0, 1, 0, 0]));
}

#[test]
fn a_bankers_forfeit_gives_the_attackers_every_point() {
    let mut at = Fixture::new(Game::Tractor, json!({"fouls": "forfeit"}), HANDS, "");
    at.finish_deal();
    assert_eq!(at.send(0, Ask::Bury, "HA"), Err("wrong_count"));
    let result = at.view(0).result.unwrap();
    assert_eq!((result.total, result.held, result.rise, result.next_banker), (200, false, 3, seat(1)));
}
