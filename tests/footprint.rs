//! What stays bounded however long a room is used: its log, SQLite's own log, a socket's memory, and news of presence.

use std::{fs, time::Instant};

use crate::harness::*;

const UNLIMITED: [&str; 2] = ["--no-rate-limits", "--no-sync"];

fn entries(server: &Server) -> Vec<String> {
    server.sql("SELECT entry FROM room_log WHERE entry NOT LIKE '%claim%' UNION ALL SELECT entry FROM new_entries")
}

#[test]
pub fn a_finished_hand_leaves_its_record_and_no_entries() {
    let mut server = Server::start();
    let mut party = Party::started(&server, json!({"game": "classic", "rules": {"max_hands": 3}}), 1);
    party.play_until(|view| view["hand_no"] == 3);
    eventually(|| entries(&server).len() < 10);
    server.restart();
    party.resume(&server);
    party.finish();
    assert_eq!(server.sql("SELECT id FROM hands").len(), 3);
}

#[test]
pub fn endless_chat_and_fouls_leave_a_short_log_that_loads_as_the_same_hand() {
    let mut server = Server::with(&["--no-rate-limits"]);
    let mut party = Party::playing(&server, json!({"max_hands": 1}));
    let first = json!({"type": "chat", "text": "first", "id": "first"});
    let slow = party.asked().unwrap();
    let ack = party.seats[slow ^ 1].ok(first.clone());
    for _ in 0..550 {
        party.seats[slow].ok(json!({"type": "chat", "text": "hmm"}));
        party.seats[slow].refused(json!({"type": "play", "cards": []}), "wrong_count");
        for client in &mut party.seats {
            client.sync();
        }
    }
    let token = party.seats[slow].token();
    let told = |server: &Server| {
        let client = Client::greeted(server, &party.room, json!({"token": token, "since": 0}));
        (client.view, client.prompt, client.events)
    };
    let before = told(&server);
    server.restart();
    assert_eq!((told(&server), &before.0["fouls"][slow]), (before.clone(), &json!(550)));
    eventually(|| entries(&server).len() <= 500);

    party.resume(&server);
    assert_eq!(party.seats[slow ^ 1].ok(first), ack);
    party.finish();
    let record = server.record(&party.view()["result"]["record"]);
    assert_eq!(list(&record["events"]).iter().filter(|event| event["type"] == "dealt").count(), 48);
}

#[test]
fn the_write_ahead_log_stays_small() {
    let server = Server::with(&UNLIMITED);
    let mut talker = server.join(&server.room(json!({"game": "classic"})), "Talker");
    for _ in 0..2000 {
        talker.ok(json!({"type": "chat", "text": "hi"}));
    }
    assert!(fs::metadata(server.file("paizhuo.db-wal")).unwrap().len() <= 4 << 20);
}

#[cfg(target_os = "linux")]
#[test]
fn a_socket_keeps_no_memory_for_the_long_messages_that_it_has_carried() {
    let server = Server::with(&UNLIMITED);
    let room = server.room(json!({"game": "classic"}));
    let mut talker = server.join(&room, &"牌".repeat(32));
    (0..200).for_each(|_| drop(talker.ok(json!({"type": "chat", "text": "x".repeat(80)}))));
    let kib = || {
        let status = fs::read_to_string(format!("/proc/{}/status", server.pid())).unwrap();
        status.split_whitespace().skip_while(|word| *word != "RssAnon:").nth(1).unwrap().parse::<usize>().unwrap()
    };
    let open = |token: &String| {
        let mut client = Client::greeted(&server, &room, json!({"token": token, "since": 0}));
        assert!(client.frames[1].len() > 50_000);
        client.ok(json!({"type": "ping", "padding": "x".repeat(60_000)}));
        client.frames.clear();
        client.events.clear();
        client
    };
    let tokens: Vec<_> = (0..50).map(|_| server.guest("Watcher")).collect();
    let _warm: Vec<_> = tokens.iter().map(open).collect();
    let before = kib();
    let sockets: Vec<_> = tokens.iter().cycle().take(350).map(open).collect();
    let each = kib().saturating_sub(before) / sockets.len();
    assert!(each < 45, "{each} KiB a socket");
}

#[test]
fn a_restless_spectator_in_a_crowd_costs_a_player_few_updates() {
    let server = Server::with(&UNLIMITED);
    let room = server.room(json!({"game": "classic"}));
    let mut player = server.join(&room, "Player");
    player.ok(json!({"type": "sit"}));
    let _crowd: Vec<_> = (0..56).map(|_| server.join(&room, "Watcher")).collect();
    let token = server.guest("Restless");
    player.sync().frames.clear();

    let began = Instant::now();
    for _ in 0..100 {
        let mut restless = Client::greeted(&server, &room, json!({"token": token}));
        for on in [true, false] {
            restless.ok(json!({"type": "request_seat", "on": on}));
        }
    }
    let _last = server.join(&room, "Last");
    player.until(|client| {
        list(&client.room["spectators"]).len() == 57 && client.room["spectators"][56]["name"] == "Last"
    });
    // Each names 60 people, and so is due every 3 s, after a burst of six.
    let descriptions = player.frames.iter().filter(|frame| frame.contains("spectators")).count();
    assert!(descriptions as u64 <= 8 + began.elapsed().as_secs() / 3, "{descriptions}");
}
