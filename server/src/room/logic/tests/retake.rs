//! The time that a seat takes over a retake tells nothing of its cards.

use paizhuo_shengji::{Ask, Card, Game, Phase, Rules};
use serde_json::{Value, json};

use super::{Shuffler, TestRoom};

/// East has declared the 2 of diamonds and buried. North, who is asked now, holds both 2s of spades or only one.
fn asking_north(settings: &Value, can_retake: bool) -> TestRoom {
    let is_two = |card: &Card| card.to_string().ends_with('2') || card.to_string().eq_ignore_ascii_case("jk");
    let (mut rest, mut deck): (Vec<Card>, Vec<Card>) = Rules::of(Game::Tractor).pack::<2>().iter().partition(is_two);
    for name in if can_retake { ["D2", "S2", "S2"] } else { ["D2", "S2", "H2"] } {
        let card = rest.remove(rest.iter().position(|card| card.to_string() == name).unwrap());
        deck.insert([0, 1, 5][deck.len() - 96], card);
    }
    // The other cards that could retake are dealt last, so most are in the kitty.
    deck.extend(rest);
    let mut test = TestRoom::new(&["east", "north"], 0);
    test.room.shuffler = Shuffler::fixed(&deck).unwrap();
    test.send("east", json!({"type": "configure", "game": "tractor", "rules": {"retake": true}})).unwrap();
    test.send("east", json!({"type": "start"})).unwrap();
    test.wait(1);
    test.send("east", json!({"type": "declare", "cards": "D2"})).unwrap();
    test.wait(60);
    test.send("east", settings.clone()).unwrap();
    test.send("east", json!({"type": "default"})).unwrap();
    let prompt = test.update_for("north").prompt.unwrap();
    assert_eq!((test.view().phase, prompt.ask, prompt.options.len() > 1), (Phase::Burying, Ask::Declare, can_retake));
    test
}

fn north_is_asked(test: &TestRoom) -> bool {
    test.update_for("north").prompt.is_some_and(|prompt| prompt.ask == Ask::Declare)
}

#[test]
fn the_server_answers_a_retake_at_the_same_moment_whatever_the_seat_holds_and_however_slow_the_ai_is() {
    for (settings, auto, pause) in [
        (json!({"type": "configure"}), true, 700),
        (json!({"type": "configure", "hints": false}), true, 700),
        (json!({"type": "configure", "pace": "lockstep"}), true, 250),
        (json!({"type": "configure", "turn_seconds": 20}), false, 20_250),
    ] {
        for (can_retake, ai_answers) in [(true, true), (true, false), (false, true), (false, false)] {
            let mut test = asking_north(&settings, can_retake);
            test.send("north", json!({"type": "auto", "on": auto})).unwrap();
            test.ai_answers = ai_answers;
            test.wait_ms(pause - 1);
            assert!(north_is_asked(&test));
            test.wait_ms(1);
            assert!(!north_is_asked(&test));
        }
    }
}

#[test]
fn without_a_turn_clock_a_retake_waits_even_for_a_seat_that_can_only_pass() {
    let mut test = asking_north(&json!({"type": "configure"}), false);
    test.wait(3600);
    assert!(north_is_asked(&test) && test.update_for("east").clock_ms.is_none());
}
