//! A room's recent chat.

use crate::harness::*;

fn newcomer(server: &Server, room: &str) -> Client {
    Client::greeted(server, room, json!({"name": "Late", "since": 0}))
}

fn texts(client: &Client) -> Vec<String> {
    client.events_of("chat").iter().map(|line| text(&line["text"]).to_owned()).collect()
}

#[test]
pub fn chat_outlives_the_hand_the_match_and_a_restart_and_keeps_its_place_among_the_events() {
    let mut server = Server::start();
    let mut party = Party::seated(&server, json!({"game": "classic", "rules": {"max_hands": 2}}), 1);
    party.seats[1].ok(json!({"type": "chat", "text": "in the lobby"}));
    party.seats[0].ok(json!({"type": "start"}));
    party.play_until(|view| view["hand_no"] == 2 && view["phase"] == "playing");
    party.seats[2].ok(json!({"type": "say", "phrase": "thanks"}));
    party.finish();
    let before = newcomer(&server, &party.room);
    assert_eq!(texts(&before), ["in the lobby", "Thanks, partner!"]);
    assert_eq!(before.events[0]["player"], party.seats[1].id());
    let place = |kind: &str| before.events.iter().rposition(|event| event["type"] == kind);
    assert!(place("buried") < place("chat") && place("chat") < place("played"));

    server.restart();
    party.resume(&server);
    assert_eq!(newcomer(&server, &party.room).events, before.events);
    party.seats[0].ok(json!({"type": "start"}));
    assert_eq!(texts(&newcomer(&server, &party.room)), texts(&before));
    assert_eq!(texts(&party.seats[0]), texts(&before), "a resumed socket gets no line twice");
}

#[test]
pub fn only_16_kib_of_chat_are_kept_in_memory_and_on_disk() {
    let mut server = Server::start();
    let room = server.room(json!({"game": "classic"}));
    let mut talker = server.join(&room, "Talker");
    // Each is 1,024 bytes long.
    let lines: Vec<_> = (1000..1040).map(|number| format!("{number}{}", "牌".repeat(340))).collect();
    let seqs: Vec<_> =
        lines.iter().map(|line| talker.ok(json!({"type": "chat", "text": line}))["seq"].clone()).collect();
    for _ in ["as it runs", "after a restart"] {
        assert_eq!(texts(&newcomer(&server, &room)), lines[24..]);
        let resumed = |since: &Value| Client::greeted(&server, &room, json!({"token": talker.token(), "since": since}));
        assert_eq!([22, 23].map(|line| resumed(&seqs[line]).welcome["resumed"] == true), [false, true]);
        server.restart();
    }
    let stored = server.sql("SELECT said FROM chat UNION ALL SELECT entry FROM room_log").concat();
    assert!(stored.len() < 20 * 1024, "{}", stored.len());
}
