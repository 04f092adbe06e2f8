//! Taking a play back. The tests that need time to pass are beside the room's logic.

use crate::harness::*;

/// A hand of `classic` with take-backs, in which the first card is about to be led.
pub fn playing(server: &Server) -> Party {
    let settings = json!({"game": "classic", "take_backs": true, "rules": {"max_hands": 1, "first_banker": 0}});
    let mut party = Party::started(server, settings, 1);
    party.play_until(|view| view["phase"] == "playing");
    party
}

pub fn play_defaults(party: &mut Party, plays: usize) {
    (0..plays).for_each(|_| drop(party.mover().ok(json!({"type": "default"}))));
}

pub fn vote(agree: bool) -> Value {
    json!({"type": "answer_take_back", "agree": agree})
}

/// `seat` asks, and all the others agree.
pub fn take_back(party: &mut Party, seat: usize) {
    party.seats[seat].ok(json!({"type": "take_back"}));
    for voter in (0..party.seats.len()).filter(|&voter| voter != seat) {
        party.seats[voter].ok(vote(true));
    }
}

#[test]
pub fn a_finished_trick_is_reopened_once_all_agree_and_kills_lose_neither_the_request_nor_the_take_back() {
    let mut server = Server::start();
    let mut party = playing(&server);
    let mut watcher = server.join(&party.room, "Watcher");
    play_defaults(&mut party, 1);
    let before = party.views();
    let first_turn = party.seats[1].prompt["turn"].clone();
    play_defaults(&mut party, 3);
    let plays = party.seats[0].sync().view["last_trick"]["plays"].clone();
    assert_eq!(party.view()["can_take_back"], true);

    let request = json!({"type": "take_back", "id": "a"});
    let ack = party.seats[1].ok(request.clone());
    party.seats[3].ok(vote(true));
    server.restart();
    party.resume(&server);
    for client in &party.seats {
        let open = &client.view["take_back"];
        assert_eq!(json!([open["seat"], open["waiting_for"], client.prompt]), json!([1, [0, 2], null]));
    }
    [0, 2].iter().for_each(|&voter| drop(party.seats[voter].ok(vote(true))));
    server.restart();
    party.resume(&server);
    assert_eq!(party.seats[1].ok(request), ack);
    assert_eq!(party.views(), before);
    assert!(party.seats[1].prompt["turn"].as_u64() > first_turn.as_u64());
    party.seats[1].refused(json!({"type": "play", "cards": plays[1]["cards"], "turn": first_turn}), "stale_turn");

    watcher.resume(&server);
    assert_eq!(watcher.welcome["resumed"], true);
    assert_eq!(watcher.events, party.seats[0].events[party.seats[0].events.len() - 6..]);
    assert_eq!(watcher.events[5], json!({"type": "taken_back", "seat": 1, "plays": list(&plays)[1..]}));

    party.finish();
    let record = server.record(&party.view()["result"]["record"]);
    let count = |kind: &str| list(&record["events"]).iter().filter(|event| event["type"] == kind).count();
    assert_eq!([count("played"), count("taken_back")], [4 * count("trick_won"), 0]);
    assert!(server.review("/api/v1/reviews", json!({"seat": 1, "record": record}))["remarks"].is_array());
}

#[test]
fn play_waits_for_the_answers_and_goes_on_in_a_new_turn_after_a_no() {
    let server = Server::start();
    let mut party = playing(&server);
    play_defaults(&mut party, 2);
    let mut prompt = party.mover().prompt.clone();
    party.seats[0].ok(json!({"type": "take_back"}));
    party.seats[0].ok(json!({"type": "take_back"}));
    party.seats[0].ok(vote(true));
    assert!(party.seats[1].refused(json!({"type": "take_back"}), "no_take_back").contains("another request"));
    for command in [json!({"type": "default"}), json!({"type": "play", "cards": []}), json!({"type": "hint"})] {
        assert!(party.seats[2].refused(command, "not_your_turn").contains("take a play back"));
    }
    let mut watcher = server.join(&party.room, "Watcher");
    for command in [json!({"type": "take_back"}), vote(false)] {
        watcher.refused(command, "not_seated");
    }
    assert_eq!(watcher.view["take_back"]["waiting_for"], json!([1, 2, 3]));

    party.seats[3].ok(vote(false));
    party.seats[1].ok(vote(true));
    let west = party.seats[2].sync();
    assert_eq!(west.events.last(), Some(&json!({"type": "take_back_declined", "seat": 0, "by": 3})));
    prompt["turn"] = json!(prompt["turn"].as_u64().unwrap() + 1);
    assert_eq!(west.prompt, prompt);
    assert_eq!(json!([west.view["take_back"], west.view["fouls"]]), json!([null, [0, 0, 0, 0]]));
}

#[test]
fn a_request_that_cannot_be_granted_is_refused_with_its_cause() {
    let server = Server::start();
    let mut party = playing(&server);
    let refused = |client: &mut Client| {
        assert_eq!(client.sync().view["can_take_back"], Value::Null);
        client.refused(json!({"type": "take_back"}), "no_take_back")
    };
    refused(&mut party.seats[0]);
    play_defaults(&mut party, 1);
    party.seats[0].ok(json!({"type": "configure", "take_backs": false}));
    assert!(refused(&mut party.seats[0]).contains("off in this room"));
    party.seats[0].ok(json!({"type": "configure", "take_backs": true}));
    party.seats[0].ok(json!({"type": "auto", "on": true}));
    assert!(refused(&mut party.seats[0]).contains("`auto`"));
    party.seats[0].ok(json!({"type": "auto", "on": false}));
    let _bot = Client::greeted(&server, &party.room, json!({"token": party.seats[2].token(), "bot": true}));
    assert!(refused(&mut party.seats[0]).contains("bot"));
}

#[test]
fn alone_with_the_ai_a_play_comes_back_at_once_and_the_ai_plays_on_without_a_foul() {
    let server = Server::start();
    let room = server.room(json!({"game": "tractor", "pace": "lockstep", "ai_level": "normal", "take_backs": true}));
    let mut client = server.join(&room, "Alone");
    client.ok(json!({"type": "sit"}));
    client.ok(json!({"type": "start"}));
    // In lockstep the AI leads at once, so there is time to ask only after winning a trick.
    client.default_until(|client| client.view["can_take_back"] == true && client.prompt.is_object());
    let cards = list(&client.view["hand"]).len();
    client.ok(json!({"type": "take_back"}));
    assert!(list(&client.view["hand"]).len() > cards);
    let hint = client.ok(json!({"type": "hint"}));
    client.ok(json!({"type": "play", "cards": hint["cards"]}));
    let hands = client.events_of("hand_scored").len();
    client.default_until(|client| client.events_of("hand_scored").len() > hands);
    assert_eq!([client.events_of("taken_back").len(), client.events_of("foul").len()], [1, 0]);
}
