//! Coming back to a seat.

use crate::harness::*;

#[test]
fn a_token_returns_to_its_seat_and_a_name_does_not() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({}));
    let seat = party.asked().unwrap();
    let before = party.seats.remove(seat);
    let (token, view, prompt) = (before.token(), before.view.clone(), before.prompt.clone());
    drop(before);
    party.seats[0].until(|other| other.room["seats"][seat]["connected"] == false);

    let mut namesake = server.join(&party.room, text(&party.seats[0].room["seats"][seat]["name"]));
    assert_eq!((&namesake.view["seat"], &namesake.view["hand"]), (&Value::Null, &json!([])));
    namesake.refused(json!({"type": "sit", "seat": seat}), "seat_taken");
    namesake.refused(json!({"type": "default"}), "not_your_turn");
    party.seats[0].refused(json!({"type": "auto", "on": true, "seat": seat}), "not_away");

    let back = Client::greeted(&server, &party.room, json!({"token": token}));
    assert_eq!((&back.view, &back.prompt), (&view, &prompt));
    assert_eq!((back.events.len(), &back.welcome["resumed"]), (0, &json!(false)));
}

#[test]
fn two_tabs_share_a_seat_and_closing_one_changes_nothing() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({}));
    let seat = party.asked().unwrap();
    let mut tab = Client::greeted(&server, &party.room, json!({"token": party.seats[seat].token()}));
    tab.ok(json!({"type": "default"}));
    assert_eq!(party.seats[seat].sync().view, tab.view);
    let frames = party.seats[seat].frames.len();
    drop(tab);
    party.seats[seat].until(|client| client.frames.len() > frames);
    assert_eq!(party.seats[seat].room["seats"][seat]["connected"], true);
}

#[test]
pub fn since_gives_what_was_missed_back_to_the_start_of_the_hand() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({}));
    let (token, since, told) = (party.seats[1].token(), party.seats[1].seq, party.seats[1].events.len());
    party.play_until(|view| view["counts"][0] == 6);
    let back = Client::greeted(&server, &party.room, json!({"token": token, "since": since}));
    assert_eq!((&back.events[..], &back.welcome["resumed"]), (&party.seats[1].events[told..], &json!(true)));

    party.play_until(|view| view["hand_no"] == 2);
    let back = Client::greeted(&server, &party.room, json!({"token": token, "since": since}));
    assert_eq!((&back.events[0]["hand_no"], &back.welcome["resumed"]), (&json!(2), &json!(false)));
    let ahead = Client::greeted(&server, &party.room, json!({"token": token, "since": u32::MAX}));
    assert_eq!((ahead.events.len(), &ahead.welcome["resumed"]), (0, &json!(false)));
}

#[test]
pub fn a_match_left_for_a_week_waits_for_its_players_and_goes_on() {
    let mut server = Server::start();
    let mut party = Party::playing(&server, json!({"max_hands": 1}));
    let absent = party.asked().unwrap();
    let looker = (absent + 1) % 4;
    party.seats[0].ok(json!({"type": "configure", "turn_seconds": 600}));
    party.seats[looker].ok(json!({"type": "auto", "on": true}));
    let view = party.seats[looker].view.clone();
    server.kill();
    server.age_logs(7 * 24 * 3600 * 1000);
    server.restart();

    party.seats[looker].resume(&server);
    let update: Value = serde_json::from_str(party.seats[looker].frames.last().unwrap()).unwrap();
    assert_eq!((&update["view"], &update["clock_ms"]), (&view, &Value::Null));
    assert_eq!(update["room"]["seats"][looker]["auto"], false);
    party.resume(&server);
    assert!(party.mover().prompt["ms_left"].is_number());
    party.finish();
    assert_eq!(party.seats[looker].events_of("played").len(), 48);
}

#[test]
fn a_stopping_server_tells_its_sockets_to_reconnect() {
    let mut server = Server::start();
    let mut party = Party::playing(&server, json!({}));
    let mut silent = Client::connect(&server, &party.room);
    assert!(server.terminate().success());
    assert_eq!((party.seats[0].closing().1, silent.closing().1), (1012, 1012));
    let view = party.view().clone();
    server.restart();
    party.resume(&server);
    assert_eq!(party.view(), &view);
}
