//! Taking back plays (悔牌).

use paizhuo_shengji::{Answer, Ask, Game, Illegal, View};
use serde_json::json;

use crate::fixture::{Fixture, cards, seat};

fn at_lead(game: Game) -> Fixture {
    Fixture::at_lead(game, json!({"seats": 4}), ["S2 HA HK H3 H4", "H5 H6 HQ", "H0 H7 HA", "H8 H9 HJ"], "")
}

fn take_back(at: &mut Fixture, index: usize) -> Result<(), &'static str> {
    let turn = at.table.turn();
    at.apply(at.table.take_back(seat(index)).map_err(Illegal::code)?);
    assert!(at.table.turn() > turn);
    Ok(())
}

fn views(at: &Fixture) -> [View; 4] {
    [0, 1, 2, 3].map(|index| at.view(index))
}

#[test]
fn a_take_back_reopens_a_finished_trick_just_as_it_was() {
    let mut at = at_lead(Game::Tractor);
    at.trick(&["HA", "H6", "H7", "H8"]);
    let before_lead = views(&at);
    at.send(0, Ask::Play, "HK").unwrap();
    let after_lead = views(&at);
    for (index, play) in [(1, "H5"), (2, "H0"), (3, "H9")] {
        at.send(index, Ask::Play, play).unwrap();
    }
    take_back(&mut at, 1).unwrap();
    assert_eq!(views(&at), after_lead);
    assert_eq!(take_back(&mut at, 1), Err("no_take_back"), "its play before is in a trick that is closed");
    take_back(&mut at, 0).unwrap();
    assert_eq!(views(&at), before_lead);
    assert_eq!(take_back(&mut at, 0), Err("no_take_back"), "taking back a lead doesn't reopen the trick before");
}

#[test]
fn nothing_is_taken_back_before_the_first_play_or_after_the_score() {
    let mut at = at_lead(Game::Tractor);
    assert_eq!(take_back(&mut at, 0), Err("no_take_back"));
    at.play_defaults();
    assert_eq!(take_back(&mut at, 0), Err("no_take_back"));
}

#[test]
fn a_failed_throw_stays_but_what_followed_it_can_be_taken_back() {
    let mut at = at_lead(Game::Tractor);
    at.send(0, Ask::Play, "H3 H4").unwrap();
    let after_throw = views(&at);
    at.send(1, Ask::Play, "H5").unwrap();
    assert_eq!((take_back(&mut at, 0), take_back(&mut at, 1)), (Err("no_take_back"), Ok(())));
    assert_eq!(views(&at), after_throw);
}

#[test]
fn a_spent_call_comes_back_but_a_friend_who_has_been_shown_stays() {
    let mut at = at_lead(Game::Friends);
    at.answer(0, Answer::Call(&cards("HA"), &[1]), None).unwrap();
    let before = views(&at);
    at.send(0, Ask::Play, "HA").unwrap();
    take_back(&mut at, 0).unwrap();
    assert_eq!(views(&at), before);

    at.trick(&["H3", "H5", "HA", "H8"]);
    assert_eq!(at.view(0).bankers, [seat(0), seat(2)]);
    let refused = Err("no_take_back");
    assert_eq!([0, 1, 2, 3].map(|index| take_back(&mut at, index)), [refused, refused, refused, Ok(())]);
}
