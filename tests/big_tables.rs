//! Rooms of up to eight seats and four decks, and Finding Friends.

use crate::harness::*;

fn names(client: &mut Client) -> Vec<Value> {
    list(&client.sync().room["seats"]).iter().map(|seat| seat["name"].clone()).collect()
}

#[test]
fn each_game_takes_its_own_sizes_and_a_refusal_names_the_cause() {
    let server = Server::start();
    let mut host = server.join(&server.room(json!({"game": "friends"})), "Host");
    for (game, rules, size) in [
        ("friends", json!({}), [5, 2]),
        ("friends", json!({"seats": 7}), [7, 3]),
        ("tractor", json!({"seats": 8}), [8, 4]),
        ("tractor", json!({"seats": 6, "decks": 2}), [6, 2]),
        ("tractor", json!({"decks": 4}), [4, 4]),
        ("forty", json!({"seats": 4, "keep_sets": false, "calls": "any"}), [4, 1]),
    ] {
        host.ok(json!({"type": "configure", "game": game, "rules": rules}));
        assert_eq!(json!([host.room["rules"]["seats"], host.room["rules"]["decks"]]), json!(size));
        assert_eq!([&host.room["seats"], &host.view["levels"]].map(|by_seat| list(by_seat).len()), [size[0]; 2]);
    }
    for (game, rules, cause) in [
        ("tractor", json!({"seats": 5}), "4, 6 or 8"),
        ("tractor", json!({"decks": 1}), "2, 3 or 4"),
        ("friends", json!({"decks": 5}), "2, 3 or 4"),
        ("friends", json!({"seats": 3}), "from 4 to 8"),
        ("classic", json!({"seats": 6}), "seats is 4"),
        ("tractor", json!({"teams": "friends"}), "set by the game"),
        ("friends", json!({"first_banker": 5}), "first_banker"),
        ("friends", json!({"first_banker": 0, "start_level": [2, 3, 2, 3]}), "each seat"),
    ] {
        let message = host.refused(json!({"type": "configure", "game": game, "rules": rules}), "bad_rules");
        assert!(message.contains(cause), "{message}");
    }
    host.refused(json!({"type": "sit", "seat": 4}), "bad_message");
}

#[test]
fn with_fewer_seats_the_ai_goes_first_and_then_whoever_sat_down_last() {
    let mut server = Server::start();
    let room = server.room(json!({"game": "friends", "rules": {"seats": 8}}));
    let mut people = [("A", 7), ("B", 6), ("C", 3), ("D", 5), ("E", 0)].map(|(name, seat)| {
        let mut client = server.join(&room, name);
        client.ok(json!({"type": "sit", "seat": seat}));
        client
    });
    let host = &mut people[0];
    (0..2).for_each(|_| drop(host.ok(json!({"type": "add_ai"}))));
    // Changing seats doesn't count as sitting down again.
    host.ok(json!({"type": "swap_seats", "seats": [7, 6]}));
    server.restart();
    host.resume(&server);

    host.ok(json!({"type": "configure", "rules": {"seats": 6}}));
    assert_eq!(names(host), ["E", "AI Seat 2", "A", "C", "B", "D"]);
    host.ok(json!({"type": "configure", "game": "tractor"}));
    assert_eq!(names(host), ["B", "D", "A", "C"]);
}

#[test]
fn after_a_match_a_table_of_another_size_starts_from_the_lobby() {
    let mut server = Server::start();
    let mut party = Party::started(&server, json!({"game": "classic", "rules": {"max_hands": 1}}), 1);
    let last_turn = party.finish().pop().unwrap().1["turn"].as_u64();
    party.seats[0].ok(json!({"type": "configure", "game": "friends", "rules": {"max_hands": 1}}));
    server.restart();
    party.resume(&server);
    let mut fifth = Client::greeted(&server, &party.room, json!({"name": "Fifth", "since": 0}));
    assert!(fifth.events.is_empty(), "the last hand's events are by the seats of another table");
    fifth.ok(json!({"type": "sit"}));
    assert_eq!(
        json!([fifth.view["phase"], fifth.view["seat"], fifth.view["counts"]]),
        json!(["lobby", 4, [0, 0, 0, 0, 0]])
    );
    party.seats.push(fifth);
    party.seats[0].ok(json!({"type": "start"}));
    assert!(party.finish()[0].1["turn"].as_u64() > last_turn);
}

#[test]
fn a_hand_of_friends_is_called_scored_and_remembered_by_its_final_sides() {
    let server = Server::with(&["--fixed-deck", &deck(2, 3).join(" ")]);
    let rules = json!({"max_hands": 1, "first_banker": 4, "start_level": [2, 3, 4, 5, 6], "own_call": "skipped"});
    let mut party = Party::started(&server, json!({"game": "friends", "rules": rules}), 3);
    party.play_until(|view| view["phase"] == "calling");
    let banker = party.mover();
    banker.refused(json!({"type": "call", "cards": "JK"}), "bad_call");
    let hint = banker.ok(json!({"type": "hint"}));
    assert_eq!(list(&hint["cards"]).len(), 1);
    banker.ok(json!({"type": "call", "cards": banker.prompt["default"], "nth": [1]}));
    party.finish();

    let view = party.view().clone();
    let friend = &party.seats[0].events_of("friend_found")[0]["seat"];
    assert_eq!((&view["calls"][0]["by"], &view["fouls"]), (friend, &json!([0, 0, 0, 0, 0])));
    assert_eq!(view["result"]["bankers"], json!([friend, 4]));
    let sheet = server.get(&format!("/api/v1/matches/{}", text(&party.seats[0].room["match_id"]))).json();
    assert_eq!((&sheet["hands"][0]["bankers"], &sheet["levels"]), (&view["bankers"], &view["levels"]));
    let review = server.post(&format!("/api/v1/hands/{}/reviews", text(&view["result"]["record"])), json!({"seat": 0}));
    assert_eq!(review.status, 202);
}

#[test]
fn the_ai_and_a_client_that_only_sends_defaults_play_the_largest_tables_without_a_foul() {
    let server = Server::start();
    for (game, size) in [("friends", json!({"seats": 8})), ("tractor", json!({"seats": 4, "decks": 4}))] {
        let room = server.room(json!({"game": game, "rules": size, "pace": "lockstep", "ai_level": "normal"}));
        let mut client = server.join(&room, "Plain");
        client.ok(json!({"type": "configure", "rules": {"max_hands": 2, "first_banker": 0}}));
        client.ok(json!({"type": "sit"}));
        client.ok(json!({"type": "start"}));
        client.default_until(|client| client.view["phase"] == "finished");
        assert_eq!((client.events_of("hand_scored").len(), client.events_of("foul").len()), (2, 0));
    }
    assert!(!server.log().contains("ERROR"), "{}", server.log());
}

#[test]
pub fn kills_in_a_hand_of_eight_lose_no_move_no_call_and_no_friend() {
    let mut server = Server::start();
    let rules = json!({"seats": 8, "max_hands": 1});
    let mut party = Party::started(&server, json!({"game": "friends", "rules": rules}), 8);
    let mut plays = 0;
    while let Some((seat, command)) = party.choose() {
        let ack = party.seats[seat].ok(command.clone());
        plays += usize::from(command["type"] == "play");
        if matches!(text(&command["type"]), "bury" | "call") || (command["type"] == "play" && plays % 20 == 0) {
            let before = party.views();
            server.restart();
            party.resume(&server);
            assert_eq!(party.views(), before);
            assert_eq!(party.seats[seat].ok(command), ack);
        }
    }
    let record = server.record(&party.view()["result"]["record"]);
    let recorded = |kind: &str| Vec::from_iter(list(&record["events"]).iter().filter(|it| it["type"] == kind).cloned());
    assert_eq!((recorded("played").len(), list(&recorded("called")[0]["calls"]).len()), (plays, 3));
    for kind in ["played", "called", "call_played", "friend_found"] {
        party.seats.iter().for_each(|client| assert_eq!(client.events_of(kind), recorded(kind)));
    }
}
