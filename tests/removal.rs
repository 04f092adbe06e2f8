//! `paizhuo remove`, and what is deleted with time.

use crate::harness::*;

fn room_status(server: &Server, room: &str) -> u16 {
    server.get(&format!("/api/v1/rooms/{room}")).status
}

#[test]
pub fn a_removed_player_is_sent_away_and_loses_every_seat() {
    let mut server = Server::start();
    let mut party = Party::playing(&server, json!({"max_hands": 1}));
    let other_room = server.room(json!({"game": "classic"}));
    Client::greeted(&server, &other_room, json!({"token": party.seats[3].token()})).ok(json!({"type": "sit"}));
    server.restart();
    party.resume(&server);
    let mut pest = party.seats.pop().unwrap();

    assert!(server.command(&["remove", "player", "south"]).unwrap_err().contains(text(&pest.id())));
    assert!(server.knows(&pest.token()), "a name only lists");
    assert_eq!(server.command(&["remove", "player", text(&pest.id())]).unwrap(), "Removed South\n");
    assert_eq!(pest.closing(), (json!("removed"), 4001));
    assert!(!server.knows(&pest.token()));
    party.seats[0].until(|client| client.room["seats"][3]["kind"] == "ai");
    party.finish();
    assert_eq!(server.join(&other_room, "Late").room["seats"][0], Value::Null);
    assert!(server.command(&["remove", "player", text(&pest.id())]).unwrap_err().contains("no player"));
}

#[test]
pub fn a_removed_room_closes_and_takes_its_hands_with_it() {
    let server = Server::start();
    let [mut gone, mut kept] = [(); 2].map(|()| Party::playing(&server, json!({"max_hands": 1})));
    gone.finish();
    let link = format!("https://cards.example/r/{}?from=chat", gone.room.to_uppercase());
    server.command(&["remove", "room", &link]).unwrap();
    assert_eq!(gone.seats[1].closing(), (json!("not_found"), 4001));
    assert_eq!(server.record(&gone.view()["result"]["record"])["error"]["code"], "not_found");
    assert_eq!(server.sql("SELECT DISTINCT room FROM room_log"), [kept.room.clone()]);
    assert!(server.command(&["remove", "room", &gone.room]).unwrap_err().contains("there is no room"));
    kept.finish();
}

#[test]
pub fn only_what_has_been_unused_for_the_whole_time_expires() {
    let mut server = Server::with(&["--keep-days", "30"]);
    let [old, recent] = [(); 2].map(|()| Party::seated(&server, json!({"game": "classic"}), 1));
    let [idle, active] = ["Idle", "Active"].map(|name| server.guest(name));
    let deal = || server.post("/api/v1/puzzles/practice", json!({"layout": "warmup"})).json()["id"].clone();
    let [old_puzzle, new_puzzle] = [deal(), deal()].map(|id| text(&id).to_owned());
    eventually(|| server.number("SELECT MIN(swept_seq) FROM rooms") > 0);
    server.kill();
    let days = |days: i64| days * 24 * 3600 * 1000;
    for change in [
        format!("rooms SET used_uptime = used_uptime - {} WHERE id = '{}'", days(32), old.room),
        format!("rooms SET used_uptime = used_uptime - {} WHERE id = '{}'", days(29), recent.room),
        format!("players SET seen_uptime = seen_uptime - {} WHERE name <> 'Active'", days(32)),
        format!("puzzles SET created_uptime = created_uptime - {} WHERE id = '{old_puzzle}'", days(32)),
    ] {
        server.sql(&format!("UPDATE {change}"));
    }
    server.restart();
    eventually(|| server.log().contains("deleted what had expired rooms=1 guests=5 puzzles=1"));
    assert_eq!([&old.room, &recent.room].map(|room| room_status(&server, room)), [404, 200]);
    let tokens = [idle, old.seats[0].token(), active, recent.seats[0].token()];
    assert_eq!(tokens.map(|token| server.knows(&token)), [false, false, true, true]);
    assert_eq!([old_puzzle, new_puzzle].map(|id| server.puzzle(&id)["tiles"].is_array()), [false, true]);
}

#[test]
pub fn lockstep_rooms_give_way_to_newer_ones_and_peoples_rooms_do_not() {
    let server = Server::with(&["--keep-lockstep-moves", "250"]);
    let mut people = server.join(&server.room(json!({"game": "classic"})), "Mei");
    (0..140).for_each(|_| drop(people.ok(json!({"type": "chat", "text": "hi"}))));
    let played = || {
        let mut party = Party::started(&server, json!({"game": "classic", "rules": {"max_hands": 1}}), 1);
        party.finish();
        party.room
    };
    let rooms = [(); 4].map(|()| played());
    eventually(|| room_status(&server, &rooms[0]) == 404);
    assert_eq!([&rooms[3], &people.room_id].map(|room| room_status(&server, room)), [200, 200]);
}

#[test]
pub fn a_lockstep_room_that_never_rests_is_closed_at_the_limit() {
    let server = Server::with(&["--keep-lockstep-moves", "2100"]);
    let rules = json!({"must_play": ["5", "0", "K"], "end": "hold_A"});
    let room = server.room(json!({"game": "classic", "pace": "lockstep", "ai_level": "easy", "rules": rules}));
    let mut host = server.join(&room, "Host");
    let start = tokio_tungstenite::tungstenite::Message::text(r#"{"type":"start"}"#);
    host.try_send(start.clone());
    while let Some(message) = host.read_unless_closed() {
        assert!(host.seq < 500_000);
        if message["view"]["phase"] == "finished" {
            host.try_send(start.clone());
        }
    }
    eventually(|| server.sql("SELECT id FROM rooms UNION SELECT id FROM hands").is_empty());
}
