//! A spectator who looks over a player's shoulder.

use crate::{harness::*, turns::finish_hand};

fn watch(seat: usize) -> Value {
    json!({"type": "watch", "seat": seat})
}

fn answer(asker: &Client, agree: bool) -> Value {
    json!({"type": "answer_watch", "player": asker.id(), "agree": agree})
}

fn give(seat: usize, player: &Client) -> Value {
    json!({"type": "give", "seat": seat, "player": player.id()})
}

/// `watcher` asks, and `seated` agrees.
pub fn look(watcher: &mut Client, seated: &mut Client) {
    watcher.ok(json!({"type": "watch", "seat": seated.view["seat"]}));
    seated.ok(answer(watcher, true));
    watcher.sync();
}

/// A match in its first hand, in which a spectator watches seat 1.
fn watched(server: &Server) -> (Party, Client) {
    let mut party = Party::playing(server, json!({"first_banker": 1}));
    let mut guest = server.join(&party.room, "Guest");
    look(&mut guest, &mut party.seats[1]);
    (party, guest)
}

fn sees_nothing(client: &mut Client) -> bool {
    let view = &client.sync().view;
    json!([view["watching"], view["hand"], view["kitty"]]) == json!([null, [], null])
}

#[test]
fn only_the_players_own_consent_shows_the_hand_and_everyone_is_told() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({"first_banker": 1}));
    let [mut guest, mut other] = ["Guest", "Other"].map(|name| server.join(&party.room, name));
    party.seats[1].refused(answer(&guest, true), "not_found");
    party.seats[2].refused(watch(1), "bad_message");
    guest.refused(watch(4), "bad_message");
    guest.ok(watch(1));
    party.seats[0].refused(answer(&guest, true), "not_found");
    guest.refused(answer(&guest, true), "not_found");
    assert!(sees_nothing(&mut guest));

    party.seats[1].ok(answer(&guest, true));
    let (view, own) = (guest.sync().view.clone(), &party.seats[1].view);
    assert_eq!(json!([view["seat"], view["watching"], guest.prompt]), json!([null, 1, null]));
    assert_eq!([&view["hand"], &view["kitty"]], [&own["hand"], &own["kitty"]]);
    assert_eq!([&view["hand"], &view["kitty"]].map(|cards| list(cards).len()), [12, 6]);
    for command in ["hint", "default"] {
        assert_eq!(guest.ask(json!({"type": command}))["type"], "error");
    }
    let told = json!([{"watcher": guest.id(), "seated": party.seats[1].id(), "seat": 1, "agreed": true}]);
    assert_eq!([&party.seats[3].sync().room["watches"], &other.sync().room["watches"]], [&told; 2]);
    assert!(sees_nothing(&mut other));
}

#[test]
fn consent_outlasts_a_restart_and_the_hand_and_still_bars_other_seats() {
    let mut server = Server::start();
    let (mut party, mut guest) = watched(&server);
    finish_hand(&mut party);
    party.play_until(|view| view["phase"] == "playing");
    server.restart();
    party.resume(&server);
    guest.resume(&server);
    assert_eq!((list(&guest.view["hand"]).len(), &guest.view["hand"]), (12, &party.seats[1].view["hand"]));
    guest.refused(watch(2), "seen_cards");
}

#[test]
fn either_can_end_it_in_every_tab_and_so_does_any_change_of_the_seat() {
    let server = Server::start();
    for ending in ["watcher stops", "player declines", "player stops all", "player stands", "player is a bot"] {
        let (mut party, mut guest) = watched(&server);
        let mut tab = Client::greeted(&server, &party.room, json!({"token": guest.token()}));
        assert_eq!(tab.view["hand"], guest.view["hand"]);
        let seated = &mut party.seats[1];
        match ending {
            "watcher stops" => guest.ok(json!({"type": "watch"})),
            "player declines" => seated.ok(answer(&guest, false)),
            "player stops all" => seated.ok(json!({"type": "watch"})),
            "player stands" => seated.ok(json!({"type": "stand"})),
            _ => Client::greeted(&server, &party.room, json!({"token": seated.token(), "bot": true})).view.clone(),
        };
        assert!(sees_nothing(&mut guest) && sees_nothing(&mut tab), "{ending}");
        assert_eq!(guest.room["watches"], Value::Null);
        if matches!(ending, "player stands" | "player is a bot") {
            guest.refused(watch(1), "not_found");
        }
    }
}

#[test]
fn it_ends_in_the_lobby_when_seats_are_swapped_or_the_watcher_sits() {
    let server = Server::start();
    let mut party = Party::seated(&server, json!({"game": "classic"}), 1);
    let mut guest = server.join(&party.room, "Guest");
    look(&mut guest, &mut party.seats[1]);
    party.seats[0].ok(json!({"type": "swap_seats", "seats": [1, 2]}));
    assert_eq!(guest.sync().room["watches"], Value::Null);
    look(&mut guest, &mut party.seats[0]);
    party.seats[3].ok(json!({"type": "stand"}));
    guest.ok(json!({"type": "sit"}));
    assert_eq!(json!([guest.view["seat"], guest.view["watching"], guest.room["watches"]]), json!([3, null, null]));
}

#[test]
fn whoever_has_seen_a_seat_can_neither_take_nor_watch_another_in_that_hand() {
    let mut server = Server::start();
    let (mut party, mut guest) = watched(&server);
    guest.ok(json!({"type": "watch"}));
    guest.ok(json!({"type": "take_turns", "seat": 2}));
    party.seats[2].ok(json!({"type": "answer_turns", "player": guest.id(), "agree": true}));
    server.restart();
    party.resume(&server);
    guest.resume(&server);

    party.seats[2].ok(json!({"type": "stand"}));
    assert_eq!(guest.sync().room["seats"][2]["kind"], "ai");
    party.seats[2].refused(watch(1), "seen_cards");
    let mut tab = Client::greeted(&server, &party.room, json!({"token": guest.token()}));
    tab.refused(watch(3), "seen_cards");
    tab.refused(json!({"type": "sit", "seat": 2}), "seat_taken");
    party.seats[0].refused(give(2, &guest), "seen_cards");
    party.seats[0].ok(json!({"type": "give_host", "player": guest.id()}));
    guest.refused(give(2, &guest), "seen_cards");

    // The seat whose cards they know is still open to them, but is no way to another.
    party.seats[1].ok(json!({"type": "stand"}));
    guest.ok(give(1, &guest));
    guest.refused(json!({"type": "swap_seats", "seats": [1, 2]}), "match_in_play");
    guest.refused(give(2, &guest), "seen_cards");
}

#[test]
fn a_watcher_whose_turn_comes_in_another_seat_sees_only_that_seats_new_hand() {
    let server = Server::start();
    let (mut party, mut guest) = watched(&server);
    guest.ok(json!({"type": "take_turns", "seat": 2}));
    party.seats[2].ok(json!({"type": "answer_turns", "player": guest.id(), "agree": true}));
    finish_hand(&mut party);
    guest.sync();
    assert_eq!(json!([guest.view["seat"], guest.view["watching"], guest.room["watches"]]), json!([2, null, null]));
    guest.ok(json!({"type": "stand"}));
    guest.refused(watch(1), "seen_cards");
    guest.ok(watch(2));
}

#[test]
fn a_seat_has_few_watchers_and_is_asked_only_a_few_times_in_a_hand() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({}));
    let mut guests = Vec::from_iter((0..5).map(|_| server.join(&party.room, "Guest")));
    for _ in 0..2 {
        guests[0].ok(watch(1));
        party.seats[1].ok(answer(&guests[0], false));
    }
    guests[0].refused(watch(1), "asked_enough");
    guests[1..4].iter_mut().for_each(|guest| look(guest, &mut party.seats[1]));
    guests[4].refused(watch(1), "seat_taken");

    // Someone who has left gives way.
    drop(guests.remove(1));
    party.seats[1].until(|client| list(&client.room["spectators"]).len() == 4);
    guests[3].ok(watch(1));
    assert_eq!(list(&guests[3].room["watches"]).len(), 3);
    party.seats[1].ok(json!({"type": "watch"}));
    guests[3].refused(watch(1), "asked_enough");
    finish_hand(&mut party);
    guests[0].ok(watch(1));
}

#[test]
fn deleting_either_persons_data_ends_it_even_in_a_room_that_is_not_loaded() {
    let mut server = Server::start();
    for (is_watcher, is_loaded) in [(true, true), (true, false), (false, true), (false, false)] {
        let (mut party, guest) = watched(&server);
        let token = if is_watcher { guest.token() } else { party.seats[1].token() };
        server.restart();
        if is_loaded {
            party.seats[0].resume(&server);
            assert_eq!(party.seats[0].room["watches"][0]["agreed"], true);
        }
        assert_eq!(server.call_as(&token, "DELETE", "/api/v1/players/me", Value::Null).status, 204);
        if !is_loaded {
            party.seats[0].resume(&server);
        }
        party.seats[0].until(|client| client.room["watches"].is_null());
    }
}
