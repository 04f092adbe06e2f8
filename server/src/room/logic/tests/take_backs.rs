//! Take-backs as time passes, and as people come and go.

use paizhuo_shengji::{Phase, Seat};
use serde_json::{Value, json};

use super::{Entry, TestRoom};

impl TestRoom {
    /// Four people with take-backs, after East has led the first card.
    fn after_a_lead(turn_seconds: u32) -> TestRoom {
        let mut test = TestRoom::burying(turn_seconds);
        test.send("east", json!({"type": "configure", "take_backs": true})).unwrap();
        test.default_until("east", |test| test.view().trick.len() == 1);
        test
    }

    /// East with three AIs, having just played the last card of a trick that the AI has won.
    fn after_playing_last(settings: Value) -> TestRoom {
        let mut test = TestRoom::new(&["east"], 0);
        test.send("east", settings).unwrap();
        test.send("east", json!({"type": "start"})).unwrap();
        test.default_until("east", |test| {
            let view = test.view();
            let played_last = view.last_trick.is_some_and(|trick| trick.plays[3].seat == Seat::FIRST);
            played_last && view.trick.is_empty() && view.to_act.is_some_and(|seat| seat != Seat::FIRST)
        });
        test
    }

    fn ask_back(&mut self, name: &str) -> Result<(), String> {
        self.send(name, json!({"type": "take_back"}))
    }

    fn vote(&mut self, name: &str, agree: bool) {
        self.send(name, json!({"type": "answer_take_back", "agree": agree})).unwrap();
    }

    /// The seats that the open request waits for.
    fn voters(&self) -> Option<Vec<usize>> {
        self.view().take_back.map(|request| request.waiting_for.iter().map(|seat| seat.index()).collect())
    }
}

#[test]
fn silence_is_a_no_after_ten_seconds_and_the_turn_clock_then_starts_again() {
    let mut test = TestRoom::after_a_lead(5);
    test.wait(4);
    test.ask_back("east").unwrap();
    test.wait(9);
    test.vote("north", true);
    let update = test.update_for("north");
    assert_eq!((update.prompt, update.clock_ms, update.view.take_back.unwrap().ms_left), (None, None, 1000));
    test.wait(1);
    assert_eq!(test.last_event(), json!({"type": "take_back_declined", "seat": 0}));
    assert_eq!((test.view().trick.len(), test.update_for("north").clock_ms), (1, Some(5000)));
}

#[test]
fn those_who_are_away_or_on_auto_are_not_asked_and_the_ai_waits_for_the_others() {
    let mut test = TestRoom::after_a_lead(0);
    test.send("north", json!({"type": "auto", "on": true})).unwrap();
    test.wait_ms(100);
    test.leave(&["west"]);
    test.ask_back("east").unwrap();
    test.wait(9);
    assert_eq!((test.voters(), test.view().trick.len()), (Some(vec![3]), 1));
    test.vote("south", true);
    test.wait(60);
    assert_eq!((test.view().to_act, test.view().trick.len()), (Some(Seat::FIRST), 0));
}

#[test]
fn losing_the_connection_is_no_consent_but_leaving_the_seat_to_the_ai_is() {
    let mut test = TestRoom::after_a_lead(0);
    test.ask_back("east").unwrap();
    test.leave(&["north"]);
    test.send("west", json!({"type": "stand"})).unwrap();
    test.send("south", json!({"type": "auto", "on": true})).unwrap();
    test.wait(5);
    assert_eq!(test.voters(), Some(vec![1]));
    test.send("east", json!({"type": "remove", "player": "north"})).unwrap();
    test.wait(0);
    assert_eq!((test.voters(), &test.last_event()["type"]), (None, &json!("taken_back")));
}

#[test]
fn a_request_lapses_once_it_could_no_longer_be_made() {
    for commands in [
        vec![json!({"type": "stand"})],
        vec![json!({"type": "auto", "on": true})],
        vec![json!({"type": "configure", "take_backs": false})],
        vec![json!({"type": "end_match"})],
        vec![json!({"type": "remove", "player": "west"}), json!({"type": "give", "seat": 2, "player": "bot"})],
    ] {
        let mut test = TestRoom::after_a_lead(0);
        test.join("bot");
        test.ask_back("east").unwrap();
        commands.into_iter().for_each(|command| test.send("east", command).unwrap());
        assert_eq!((test.voters(), test.update_for("east").view.can_take_back), (None, false));
        ["north", "south"].iter().for_each(|name| test.vote(name, true));
        assert_eq!(test.view().trick.len(), 1);
        assert_eq!(test.update_for("north").prompt.is_some(), test.view().phase == Phase::Playing);
    }
}

#[test]
fn a_no_is_final_for_that_play() {
    let mut test = TestRoom::after_a_lead(0);
    test.ask_back("east").unwrap();
    test.vote("south", false);
    assert_eq!(test.ask_back("east"), Err("no_take_back".into()));
}

#[test]
fn a_player_may_ask_three_times_about_a_play_and_fifty_times_in_a_hand() {
    let mut test = TestRoom::after_a_lead(0);
    for _ in 0..3 {
        test.ask_back("east").unwrap();
        test.wait(10);
    }
    assert_eq!(test.ask_back("east"), Err("no_take_back".into()));

    test.leave(&["east", "west", "south"]);
    for asked in 0..=50 {
        test.send("north", json!({"type": "default"})).unwrap();
        assert_eq!(test.update_for("north").view.can_take_back, asked < 50);
        assert_eq!(test.ask_back("north").is_ok(), asked < 50);
    }
}

#[test]
fn a_checkpoint_keeps_a_take_back_and_an_open_request_from_an_older_server() {
    let mut test = TestRoom::after_a_lead(0);
    test.ask_back("east").unwrap();
    ["north", "west", "south"].iter().for_each(|name| test.vote(name, true));
    test.send("east", json!({"type": "default"})).unwrap();
    test.ask_back("east").unwrap();
    test.vote("west", true);
    (0..500).for_each(|_| test.commit(Entry::default()));
    assert_eq!(test.voters(), Some(vec![1, 3]));

    test.send("east", json!({"type": "configure", "take_backs": false})).unwrap();
    while !test.room.state.needs_checkpoint(&Entry::default()) {
        test.commit(Entry::default());
    }
    assert_eq!(test.room.state.checkpoint_for(&Entry::default()).unwrap().format(), 4);
}

#[test]
fn the_ai_leads_later_only_after_a_play_that_could_be_taken_back() {
    for (take_backs, pace, pause) in [
        (true, "slow", 8000),
        (false, "slow", 4000),
        (true, "normal", 4000),
        (true, "brisk", 2500),
        (false, "normal", 1400),
        (false, "brisk", 1000),
    ] {
        let mut test =
            TestRoom::after_playing_last(json!({"type": "configure", "take_backs": take_backs, "pace": pace}));
        test.wait_ms(pause - 1);
        assert_eq!((test.view().trick.len(), test.update_for("east").view.can_take_back), (0, take_backs));
        test.wait_ms(1);
        assert_eq!(test.ask_back("east"), Err("no_take_back".into()));
        assert_eq!(test.view().trick.len(), 1);
    }
}

#[test]
fn the_ais_answer_for_a_lead_that_never_came_is_dropped() {
    let mut test = TestRoom::after_playing_last(json!({"type": "configure", "take_backs": true}));
    test.wait(3);
    test.ask_back("east").unwrap();
    test.wait(60);
    assert_eq!((test.view().to_act, test.view().trick.len()), (Some(Seat::FIRST), 3));
}
