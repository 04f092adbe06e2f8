//! Taking the kitty from whoever buried (炒地皮).

use paizhuo_shengji::{Answer, Ask, Dealing, Game, Phase, Suit, Trump};
use serde_json::json;

use crate::fixture::{Fixture, cards, seat, set};

/// Seat 0 has declared one `C2` and buried.
fn offered(game: Game) -> Fixture {
    Fixture::at_lead(game, json!({"retake": true, "seats": 4}), ["C2 JK JK", "D2 D2", "H2 H2", "S2 C2 jk"], "S2 jk")
}

fn options(at: &Fixture, index: usize) -> Vec<Vec<paizhuo_shengji::Card>> {
    at.table.prompt(seat(index), Dealing::Timed).unwrap().options
}

#[test]
fn every_other_seat_is_asked_in_turn_and_then_the_banker_leads() {
    let mut at = offered(Game::Tractor);
    for index in 1..4 {
        let turn = at.table.turn();
        assert_eq!((at.table.phase(), at.view(0).retaking, at.asked()), (Phase::Burying, true, vec![index]));
        at.answer(index, Answer::Default, Some(turn)).unwrap();
        assert!(at.table.turn() > turn);
    }
    assert_eq!((at.table.phase(), at.asked()), (Phase::Playing, vec![0]));
}

#[test]
fn a_stronger_declaration_takes_the_bury_which_only_its_taker_sees_and_the_banker_stays() {
    let mut at = offered(Game::Friends);
    let buried = set(&at.view(0).kitty.unwrap());
    assert_eq!(at.send(1, Ask::Declare, "D2"), Err("bad_declaration"));
    assert_eq!(at.send(2, Ask::Declare, "H2 H2"), Err("not_your_turn"));
    at.send(1, Ask::Declare, "").unwrap();
    at.send(2, Ask::Declare, "H2 H2").unwrap();
    assert_eq!((at.view(0).trump, at.view(0).banker), (Some(Trump::Suit(Suit::H)), Some(seat(0))));
    assert_eq!([0, 1, 2].map(|index| at.view(index).kitty.map(|kitty| set(&kitty))), [None, None, Some(buried)]);

    at.answer(2, Answer::Default, None).unwrap();
    assert_eq!(options(&at, 3), [cards("")], "a seat that can't retake is asked too");
    at.send(3, Ask::Declare, "").unwrap();
    assert_eq!(options(&at, 0), [cards("JK JK"), cards("")]);
    at.send(0, Ask::Declare, "").unwrap();
    assert_eq!(at.send(1, Ask::Declare, "D2 D2"), Err("outbid"), "diamonds are under hearts");
    at.send(1, Ask::Declare, "").unwrap();
    assert_eq!((at.table.phase(), at.asked(), at.view(0).fouls), (Phase::Calling, vec![0], vec![0; 4]));
}

#[test]
fn an_answer_that_was_meant_for_the_deal_is_no_retake_and_no_pass() {
    let mut at = offered(Game::Tractor);
    assert_eq!(at.answer(1, Answer::Cards(Ask::Declare, &cards("D2 D2")), Some(9)), Err("bad_declaration"));
    assert_eq!(at.answer(1, Answer::Cards(Ask::Declare, &[]), Some(9)), Ok(0));
    assert_eq!((at.answer(1, Answer::Default, Some(9)), at.asked()), (Ok(0), vec![1]));
}

#[test]
fn there_is_no_retake_if_nobody_declared() {
    let mut at = Fixture::new(Game::Tractor, json!({"retake": true}), [""; 4], "");
    at.finish_deal();
    at.answer(0, Answer::Default, None).unwrap();
    assert_eq!(at.table.phase(), Phase::Playing);
}
