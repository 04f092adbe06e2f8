//! Calling friends, and finding them in play.

use paizhuo_shengji::{Answer, Ask, Dealing, Game, Phase, Seat};
use serde_json::{Value, json};

use crate::fixture::{Fixture, cards, seat};

/// Seat 0 banks with spades as trumps, and must call. The seats after it hold `others`.
fn calling(switches: Value, banker: &str, others: [&str; 3]) -> Fixture {
    let [one, two, three] = others;
    Fixture::at_lead(Game::Friends, switches, [&format!("S2 {banker}"), one, two, three], "")
}

fn call(at: &mut Fixture, text: &str, nth: &[u8]) -> Result<usize, &'static str> {
    at.answer(0, Answer::Call(&cards(text), nth), None)
}

fn bankers(at: &Fixture) -> Vec<usize> {
    at.table.view(None).bankers.into_iter().map(Seat::index).collect()
}

fn played_by(at: &Fixture) -> Value {
    at.table.view(None).calls.iter().map(|call| json!(call.by)).collect()
}

#[test]
fn only_the_banker_is_asked_and_a_bad_call_is_refused_without_a_foul() {
    let mut at = calling(json!({"seats": 6, "fouls": "forfeit"}), "", [""; 3]);
    assert_eq!((at.table.phase(), at.asked(), bankers(&at)), (Phase::Calling, vec![0], vec![0]));
    for (text, nth) in [
        ("HA", &[][..]),
        ("HA DA CA", &[]),
        ("HA SA", &[]),
        ("HA H2", &[]),
        ("HA JK", &[]),
        ("HA HA", &[2, 2]),
        ("HA DA", &[1]),
        ("HA DA", &[0, 1]),
        ("HA DA", &[1, 4]),
    ] {
        assert_eq!(call(&mut at, text, nth), Err("bad_call"), "{text} {nth:?}");
    }
    assert_eq!(at.send(1, Ask::Call, "HA DA"), Err("not_your_turn"));
    assert_eq!(at.send(0, Ask::Play, "S2"), Err("not_your_turn"));
    assert_eq!(at.view(0).fouls, [0; 6]);

    call(&mut at, "HA HA", &[]).unwrap();
    assert_eq!(json!(at.table.view(None).calls), json!([{"card": "HA", "nth": 1}, {"card": "HA", "nth": 2}]));
    assert_eq!((at.table.phase(), at.asked()), (Phase::Playing, vec![0]));
}

#[test]
fn trumps_are_called_only_under_calls_any() {
    assert_eq!(call(&mut calling(json!({"calls": "any"}), "", [""; 3]), "JK", &[2]), Ok(1));
}

#[test]
fn the_default_call_is_a_high_plain_card_that_the_banker_lacks() {
    let at = calling(json!({}), "HA CA", ["DA DA", "", ""]);
    let prompt = at.table.prompt(seat(0), Dealing::Timed).unwrap();
    assert_eq!((prompt.ask, prompt.default, prompt.options.len()), (Ask::Call, cards("DA"), 36));
}

#[test]
fn a_friend_takes_its_points_and_its_penalties_out_of_the_attackers_total() {
    let mut at = calling(json!({"throw_penalty": "flat"}), "H0 H3", ["HA HA H4 H6", "H7 H8", "H9 H9 HJ"]);
    call(&mut at, "HA", &[2]).unwrap();
    at.trick(&["H0", "HA", "H7", "H9"]);
    let captured = at.view(0).captured[1];
    assert!(captured >= 10);
    assert_eq!((bankers(&at), at.view(0).points), (vec![0], captured));

    // The ace is taken back with the throw, and so isn't counted.
    at.trick(&["HA H4"]);
    assert_eq!((bankers(&at), played_by(&at)), (vec![0], json!([null])));
    at.play_defaults();
    let view = at.view(0);
    assert_eq!((bankers(&at), played_by(&at)), (vec![0, 1], json!([1])));
    assert_eq!(view.result.unwrap().points, view.captured[2..].iter().sum::<i32>() + 10);
}

#[test]
fn the_bankers_own_copy_spends_the_call_unless_it_is_skipped() {
    for (own_call, by, side) in [("spent", 0, vec![0]), ("skipped", 2, vec![0, 2])] {
        let mut at = calling(json!({"own_call": own_call}), "HA", ["H3", "HA", ""]);
        call(&mut at, "HA", &[1]).unwrap();
        at.trick(&["HA", "H3", "HA"]);
        assert_eq!((played_by(&at), bankers(&at)), (json!([by]), side), "{own_call}");
    }
}

#[test]
fn a_pair_is_two_copies_and_is_counted_whole_before_its_seat_changes_sides() {
    let mut at = calling(json!({"seats": 6, "own_call": "skipped"}), "H3 H3", ["HA HA", "", ""]);
    call(&mut at, "HA HA", &[]).unwrap();
    at.send(0, Ask::Play, "H3 H3").unwrap();
    assert_eq!(at.send(1, Ask::Play, "HA HA"), Ok(4), "the play, both calls and one friend");
    assert_eq!((played_by(&at), bankers(&at)), (json!([1, 1]), vec![0, 1]));
}
