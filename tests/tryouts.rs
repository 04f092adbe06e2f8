//! Playing a recorded hand on from some moment, against the AI.

use crate::{devices::stored_text, harness::*};

/// The record of a hand of random plays, which is the first of a longer match, and its id.
pub fn recorded(server: &Server, settings: Value) -> (Value, String) {
    let mut party = Party::started(server, settings, 5);
    party.play_until(|view| view["hand_no"] == 2);
    let id = &party.seats[0].events_of("hand_scored")[0]["record"];
    (server.record(id), text(id).to_owned())
}

/// The places of the record's events of a kind.
pub fn places(record: &Value, kind: &str) -> Vec<usize> {
    (0..).zip(list(&record["events"])).filter(|(_, event)| event["type"] == kind).map(|(place, _)| place).collect()
}

/// Creates a tryout without pauses for a new guest, and enters it.
pub fn enter(server: &Server, path: &str, mut body: Value) -> Client {
    body["pace"] = json!("lockstep");
    body["ai_level"] = json!("easy");
    let token = server.guest("Trying");
    let reply = server.call_as(&token, "POST", path, body);
    assert_eq!(reply.status, 201, "{}", reply.text);
    Client::greeted(server, text(&reply.json()["id"]), json!({"token": token, "since": 0}))
}

/// The record's events before `place`, as `seat` was told them.
fn told(record: &Value, place: usize, seat: &Value) -> Vec<Value> {
    let mut events = list(&record["events"])[..place].to_vec();
    for event in &mut events {
        if ["dealt", "kitty_taken", "buried"].contains(&text(&event["type"])) && event["seat"] != *seat {
            event.as_object_mut().unwrap().remove("cards");
        }
    }
    events
}

pub fn finish(client: &mut Client) -> Value {
    client.default_until(|client| client.view["phase"] == "finished");
    client.view["result"].clone()
}

#[test]
pub fn a_tryout_survives_a_restart_ends_with_its_hand_and_can_be_tried_again() {
    let mut server = Server::start();
    let (record, id) = recorded(&server, json!({"game": "classic"}));
    let event = places(&record, "played")[38];
    let seat = &record["events"][event]["seat"];
    let mut client = enter(&server, &format!("/api/v1/hands/{id}/tryouts"), json!({"seat": seat, "event": event}));
    assert_eq!(client.events, told(&record, event, seat));
    assert_eq!(client.room["tryout"], json!({"record": id, "seat": seat, "event": event}));
    assert_eq!(list(&client.room["seats"]).iter().filter(|holder| holder["kind"] == "ai").count(), 3);
    let (position, first_turn) = (client.view.clone(), client.prompt["turn"].as_u64());

    server.restart();
    client.resume(&server);
    assert_eq!(client.view, position);
    let first = finish(&mut client);
    let mut original = record["events"][places(&record, "hand_scored")[0]].clone();
    original.as_object_mut().unwrap().remove("type");
    assert_eq!(client.room["tryout"]["original"], original);
    client.refused(json!({"type": "configure", "game": "tractor"}), "bad_rules");

    client.ok(json!({"type": "start"}));
    assert!(client.view == position && client.prompt["turn"].as_u64() > first_turn);
    let second = finish(&mut client);
    assert!(first["record"] != second["record"] && first["record"] != id);
    assert_eq!(list(&server.record(&second["record"])["events"])[..event], list(&record["events"])[..event]);
    assert_eq!(server.record(&json!(id)), record);
    let matches = server.get_as(&client.token(), "/players/me/matches").json();
    assert_eq!(matches, json!({"playing": [], "past": [], "rooms": [], "more": false}));
    let room = &client.room_id;
    assert_eq!(server.number(&format!("SELECT MAX(format) FROM room_log WHERE room = '{room}'")), 6);
}

#[test]
fn a_file_of_any_game_is_tried_from_each_stage() {
    let server = Server::start();
    for (settings, stages) in [
        (json!({"game": "tractor", "rules": {"retake": true}}), &["declared", "passed"][..]),
        (json!({"game": "friends"}), &["buried", "called"]),
        (json!({"game": "sandaha", "rules": {"seats": 3}}), &["bid", "trump_set"]),
    ] {
        let (record, _) = recorded(&server, settings);
        for stage in stages {
            let event = places(&record, stage)[0];
            let made = &record["events"][event];
            let seat = made.get("seat").unwrap_or(&made["banker"]);
            let mut client = enter(&server, "/api/v1/tryouts", json!({"seat": seat, "event": event, "record": record}));
            assert_eq!(client.events, told(&record, event, seat), "{stage}");
            assert_eq!(client.room["tryout"], json!({"seat": seat, "event": event}));
            assert!(finish(&mut client)["total"].is_number() && client.events_of("foul").is_empty(), "{stage}");
        }
    }
}

#[test]
fn a_tryout_needs_the_passphrase_a_sound_record_and_a_moment_before_the_end() {
    let (record, _) = recorded(&Server::start(), json!({"game": "classic"}));
    let server = Server::with(&["--passphrase", "sesame"]);
    let token = server.guest("Mei");
    let last_play = *places(&record, "played").last().unwrap();
    let body = json!({"seat": 0, "event": last_play, "record": record, "passphrase": "sesame"});
    for (pointer, wrong, code, cause) in [
        ("/passphrase", json!("barley"), "bad_passphrase", "passphrase"),
        ("/seat", json!(4), "bad_message", "no seat 4"),
        ("/event", json!(last_play + 1), "bad_message", "is over"),
        ("/event", json!(u32::MAX), "bad_message", "is over"),
        ("/record/rules/teams", json!("solo"), "bad_record", "teams"),
        ("/record/events/0/levels", json!(["A", "A", "A", "A"]), "bad_record", "levels"),
        (&format!("/record/events/{last_play}/cards"), json!([]), "bad_record", "can't have happened"),
    ] {
        let mut damaged = body.clone();
        *damaged.pointer_mut(pointer).unwrap() = wrong;
        let reply = server.call_as(&token, "POST", "/api/v1/tryouts", damaged);
        assert!(reply.refusal().1 == code && reply.text.contains(cause), "{pointer}: {}", reply.text);
    }
    assert_eq!(server.number("SELECT COUNT(*) FROM rooms"), 0);
    assert_eq!(server.call_as(&token, "POST", "/api/v1/tryouts", body).status, 201);
}

#[test]
fn deleting_my_data_deletes_my_tryouts() {
    let server = Server::start();
    let (_, id) = recorded(&server, json!({"game": "classic"}));
    let client = enter(&server, &format!("/api/v1/hands/{id}/tryouts"), json!({"seat": 0, "event": 0}));
    assert_eq!(server.call_as(&client.token(), "DELETE", "/api/v1/players/me", Value::Null).status, 204);
    eventually(|| server.get(&format!("/api/v1/rooms/{}", client.room_id)).status == 404);
    assert!(!stored_text(&server).contains("Trying"));
}
