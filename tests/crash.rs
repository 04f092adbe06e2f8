//! The promise: an acknowledged move survives SIGKILL, and is applied once.

use rand::RngExt;

use crate::harness::*;

/// A move as its event shows it. Passes have none.
fn as_event(seat: usize, command: &Value) -> Option<Value> {
    let kind = match text(&command["type"]) {
        "play" => "played",
        "bury" => "buried",
        _ if list(&command["cards"]).is_empty() => return None,
        _ => "declared",
    };
    Some(json!({"type": kind, "seat": seat, "cards": command["cards"]}))
}

#[test]
fn a_whole_match_loses_and_doubles_no_move_across_kills() {
    let mut server = Server::start();
    let mut party = Party::started(&server, json!({"game": "classic"}), 2);
    let (mut dice, mut moves, mut kills) = (rng(3), Vec::new(), 0);
    while let Some((seat, command)) = party.choose() {
        let mid_hand = party.view()["phase"] == "playing" && party.view()["counts"][0].as_u64() > Some(1);
        if mid_hand && kills < 12 && dice.random_ratio(1, 25) {
            kills += 1;
            // Half of the kills follow the ack, and half race with the commit.
            let ack = if kills % 2 == 0 { Some(party.seats[seat].ok(command.clone())) } else { None };
            if ack.is_none() {
                party.seats[seat].send(&command);
            }
            server.restart();
            party.resume(&server);
            assert!(party.seats.iter().all(|client| client.welcome["resumed"] == true));
            if let Some(ack) = ack {
                assert!(party.seats.iter().all(|client| Some(client.seq) >= ack["seq"].as_u64()));
                assert_eq!(party.seats[seat].ok(command.clone()), ack);
            }
        }
        party.seats[seat].ok(command.clone());
        moves.extend(as_event(seat, &command));
    }
    assert!(kills >= 6);
    assert_eq!(list(&party.view()["winners"]).len(), 2);

    let records: Vec<Value> =
        party.seats[0].events_of("hand_scored").iter().map(|end| server.record(&end["record"])).collect();
    let recorded = |kinds: &[&str]| -> Vec<Value> {
        let events = records.iter().flat_map(|record| list(&record["events"]));
        events.filter(|event| kinds.contains(&text(&event["type"]))).cloned().collect()
    };
    assert_eq!(recorded(&["played", "buried", "declared"]), moves);
    for client in &party.seats {
        assert_eq!(client.events_of("played"), recorded(&["played"]));
    }
}

#[test]
pub fn ids_are_remembered_across_hands_and_restarts() {
    let mut server = Server::start();
    let mut party = Party::playing(&server, json!({}));
    let chat = json!({"type": "chat", "text": "once", "id": "c"});
    let ack = party.seats[1].ok(chat.clone());
    party.play_until(|view| view["hand_no"] == 2);
    server.restart();
    party.resume(&server);

    assert_eq!(party.seats[1].ok(chat.clone()), ack);
    party.seats[1].refused(json!({"type": "chat", "text": "twice", "id": "c"}), "id_reused");
    assert_eq!(party.seats[1].sync().events_of("chat").len(), 1);
    party.seats[2].ok(chat);
    assert_eq!(party.seats[1].sync().events_of("chat").len(), 2, "each player has their own ids");
}

#[test]
fn the_last_64_ids_are_remembered() {
    let server = Server::start();
    let mut client = server.join(&server.room(json!({"game": "classic"})), "East");
    let chat = |number: u32| json!({"type": "chat", "text": "hi", "id": number.to_string()});
    for number in (0..64).chain(0..64) {
        client.ok(chat(number));
    }
    assert_eq!(client.events_of("chat").len(), 64);
}

#[test]
fn an_id_is_remembered_however_many_others_come_and_go() {
    let server = Server::with(&["--no-rate-limits", "--no-sync"]);
    let room = server.room(json!({"game": "classic"}));
    let [_host, mut away, mut watching] = ["Host", "Away", "Watching"].map(|name| server.join(&room, name));
    let chat = json!({"type": "chat", "text": "once", "id": "c"});
    away.ok(json!({"type": "sit"}));
    let acks = [&mut away, &mut watching].map(|client| client.ok(chat.clone()));
    let token = away.token();
    drop(away);
    for _ in 0..520 {
        server.join(&room, "Passer-by").ok(chat.clone());
    }
    let mut back = Client::greeted(&server, &room, json!({"token": token}));
    assert_eq!([&mut back, &mut watching].map(|client| client.ok(chat.clone())), acks);
}

#[test]
fn a_command_that_did_nothing_does_nothing_when_it_is_sent_again_after_a_restart() {
    let mut server = Server::start();
    let mut party = Party::started(&server, json!({"game": "classic", "rules": {"first_banker": 0}}), 1);
    party.play_until(|view| view["counts"] == json!([1, 1, 0, 0]));
    let idle = json!({"type": "default", "id": "idle"});
    let ack = party.seats[0].ok(idle.clone());
    party.play_until(|view| view["phase"] == "playing");
    server.restart();
    party.resume(&server);
    assert_eq!(party.seats[0].ok(idle), ack);
    assert_eq!(party.seats[0].sync().view["trick"], json!([]));
}

/// Only PostgreSQL can have a second writer.
pub fn a_write_that_comes_second_is_refused_and_the_room_is_read_again() {
    let server = Server::start();
    let [mut party, mut bystanders] = [(); 2].map(|()| Party::playing(&server, json!({"max_hands": 1})));
    let (seat, command) = party.choose().unwrap();
    let (room, seq) = (&party.room, party.seats[seat].seq + 1);
    let entry = json!({"changes": [{"chat": {"name": "Rival", "seat": null, "text": "first"}}]});
    server.sql(&format!(
        "INSERT INTO room_log (room, seq, at, format, entry) VALUES ('{room}', {seq}, 9e12, 1, '{entry}')"
    ));
    party.seats[seat].send(&command);
    bystanders.mover().ok(json!({"type": "default"}));
    assert_eq!(party.seats[seat].closing(), (json!("unavailable"), 1012));
    party.resume(&server);
    assert_eq!((&party.view()["trick"], party.seats[0].events_of("chat").len()), (&json!([]), 1));
    party.seats[seat].ok(command);
    party.finish();
}
