//! One guest on several devices: the recovery code, and deleting it all.

use crate::harness::*;

fn new_code(server: &Server, token: &str, how: Value) -> String {
    text(&server.call_as(token, "POST", "/api/v1/players/me/recovery", how).json()["code"]).to_owned()
}

fn recover(server: &Server, code: &str) -> Reply {
    server.post("/api/v1/recoveries", json!({"code": code}))
}

fn new_device(server: &Server, code: &str) -> String {
    text(&recover(server, code).json()["token"]).to_owned()
}

#[test]
pub fn a_code_brings_the_seat_and_the_streak_however_it_is_typed_and_is_kept_nowhere() {
    let server = Server::with_calendar();
    let party = Party::playing(&server, json!({}));
    let (token, puzzle) = (party.seats[1].token(), format!("{}-warmup", server.day(0)));
    server.solve(&token, &puzzle, &server.stored_solution(&puzzle));
    let exists = || server.get_as(&token, "/players/me/recovery").json()["exists"] == true;
    assert!(!exists());
    let code = new_code(&server, &token, json!({}));
    assert!(exists());

    let wide: String = code.chars().map(|letter| char::from_u32(u32::from(letter) + 0xfee0).unwrap()).collect();
    for typed in [code.clone(), format!(" {}\n", code.to_lowercase().replace('-', " ")), wide] {
        let device = new_device(&server, &typed);
        assert_eq!(Client::greeted(&server, &party.room, json!({"token": device})).view["seat"], 1);
        assert_eq!(server.get_as(&device, "/players/me/puzzles").json()["streak"], 1);
    }
    assert!(recover(&server, &code).header("set-cookie").starts_with("paizhuo_guest="));
    assert!(server.knows(&token) && !server.knows(&code));
    for wrong in ["", &code[1..], &token] {
        assert_eq!(recover(&server, wrong).refusal(), (403, "bad_recovery_code".into()));
    }
    assert!(!server.log().to_uppercase().replace('-', "").contains(&code.replace('-', "")));
}

#[test]
pub fn a_new_code_ends_the_old_one_and_may_sign_the_other_devices_out() {
    let server = Server::start();
    let first = server.guest("Mei");
    let old = new_code(&server, &first, json!({}));
    let [second, third] = [(); 2].map(|()| new_device(&server, &old));
    new_code(&server, &second, json!({}));
    assert_eq!(recover(&server, &old).status, 403);
    assert_eq!([&first, &second, &third].map(|token| server.knows(token)), [true; 3]);

    let code = new_code(&server, &second, json!({"sign_out_others": true}));
    assert_eq!([&first, &second, &third].map(|token| server.knows(token)), [false, true, false]);
    let devices = [(); 22].map(|()| new_device(&server, &code));
    assert_eq!(devices.iter().filter(|token| server.knows(token)).count(), 20);
    assert!(server.knows(&second) && server.knows(&devices[21]));
}

#[test]
pub fn a_device_that_is_signed_out_loses_its_open_socket_and_the_others_keep_theirs() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({}));
    let code = new_code(&server, &party.seats[1].token(), json!({}));
    let mut kept = Client::greeted(&server, &party.room, json!({"token": new_device(&server, &code)}));
    let code = new_code(&server, &kept.token(), json!({"sign_out_others": true}));
    assert_eq!(party.seats[1].closing(), (json!("bad_token"), 4001));
    assert_eq!(kept.sync().view["seat"], 1);

    let mut oldest = Client::greeted(&server, &party.room, json!({"token": new_device(&server, &code)}));
    server.sql("UPDATE devices SET created_at = 0");
    (0..20).for_each(|_| drop(new_device(&server, &code)));
    assert_eq!(oldest.closing(), (json!("bad_token"), 4001));
    kept.sync();
}

#[test]
fn a_deleted_player_is_told_so_even_if_the_room_first_hears_of_a_signed_out_device() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({}));
    let (id, now) = (party.seats[1].id(), jiff::Timestamp::now().as_millisecond());
    server.sql(&format!("DELETE FROM players WHERE id = '{}'", text(&id)));
    server.sql(&format!("INSERT INTO removals (id, kind, at) VALUES ('{} 0', 'tokens', {now})", text(&id)));
    assert_eq!(party.seats[1].closing(), (json!("removed"), 4001));
}

#[test]
fn guessing_codes_is_cut_short() {
    let server = Server::start();
    assert!((0..200).any(|guess| recover(&server, &guess.to_string()).status == 429));
}

#[test]
pub fn deleting_my_data_ends_my_tokens_and_own_rooms_and_leaves_the_others_their_match_without_my_name() {
    let server = Server::start();
    let mut party = Party::seated(&server, json!({"game": "classic", "rules": {"max_hands": 2}}), 1);
    let token = party.seats[3].token();
    server.call_as(&token, "PATCH", "/api/v1/players/me", json!({"name": "Mei \"梅\""}));
    party.seats[3].resume(&server);
    party.seats[0].ok(json!({"type": "start"}));
    party.play_until(|view| view["hand_no"] == 2);
    let record = party.seats[0].events_of("hand_scored")[0]["record"].clone();
    let mut expected = server.record(&record);
    assert_eq!(std::mem::replace(&mut expected["names"][3], json!("South")), "Mei \"梅\"");
    let own_room = server.room(json!({"game": "classic"}));
    Client::greeted(&server, &own_room, json!({"token": token})).ok(json!({"type": "sit"}));
    let friends = server.call_as(&party.seats[0].token(), "POST", "/api/v1/rooms", json!({"game": "classic"})).json();
    Client::greeted(&server, text(&friends["id"]), json!({"token": token})).ok(json!({"type": "sit"}));
    let code = new_code(&server, &token, json!({}));
    let device = new_device(&server, &code);

    let deleted = server.call_as(&device, "DELETE", "/api/v1/players/me", Value::Null);
    assert!(deleted.status == 204 && deleted.header("set-cookie").contains("Max-Age=0"));
    assert_eq!(party.seats.pop().unwrap().closing(), (json!("removed"), 4001));
    assert!(!server.knows(&token) && !server.knows(&device) && recover(&server, &code).status == 403);
    assert_eq!(server.get(&format!("/api/v1/rooms/{own_room}")).status, 404);
    assert_eq!(server.get(&format!("/api/v1/rooms/{}", text(&friends["id"]))).status, 200, "it is its creator's");
    assert_eq!(server.record(&record), expected);
    party.finish();
    let kept = "SELECT name FROM players UNION ALL SELECT record FROM hands UNION ALL SELECT standing FROM matches";
    assert!(!server.sql(kept).concat().contains("Mei"));
    assert_eq!(server.sql("SELECT player FROM match_players").len(), 3);
}

#[test]
pub fn players_who_are_deleted_at_once_or_as_a_hand_ends_all_lose_their_names() {
    let server = Server::start();
    let mut party = Party::seated(&server, json!({"game": "classic", "rules": {"max_hands": 3}}), 1);
    for seat in &mut party.seats[1..] {
        server.call_as(&seat.token(), "PATCH", "/api/v1/players/me", json!({"name": "Mei"}));
        seat.resume(&server);
    }
    party.seats[0].ok(json!({"type": "start"}));
    party.finish();
    let left = || {
        server.sql("SELECT record FROM hands UNION ALL SELECT standing FROM matches").concat().matches("Mei").count()
    };
    assert_eq!(left(), 12);

    std::thread::scope(|scope| {
        for token in [1, 2].map(|seat| party.seats[seat].token()) {
            let server = &server;
            scope.spawn(move || server.call_as(&token, "DELETE", "/api/v1/players/me", Value::Null));
        }
    });
    assert_eq!(left(), 4);

    // All that a room knows of a deletion that came before its latest hand was written.
    let (id, now) = (party.seats[3].id(), jiff::Timestamp::now().as_millisecond());
    server.sql(&format!("INSERT INTO removals (id, kind, at) VALUES ('{}', 'player', {now})", text(&id)));
    eventually(|| left() == 0);
}

/// Every text in the database that may hold a name.
pub fn stored_text(server: &Server) -> String {
    let columns = [
        "name FROM players",
        "record || COALESCE(line, '') FROM hands",
        "standing FROM matches",
        "entry || COALESCE(checkpoint, '') FROM room_log",
        "name FROM chat",
    ];
    server.sql(&format!("SELECT {}", columns.join(" UNION ALL SELECT "))).concat()
}

/// Two hands in which a player, under two names, and a spectator talk. Gives the tokens of those two.
fn talkative_match(server: &Server) -> (Party, [String; 2]) {
    let mut party = Party::seated(server, json!({"game": "classic", "rules": {"max_hands": 2}}), 1);
    let mut watcher = server.join(&party.room, "Xiuying the watcher");
    for name in ["Xiuying \"秀英\" 100%", "Xiuying again"] {
        server.call_as(&party.seats[3].token(), "PATCH", "/api/v1/players/me", json!({"name": name}));
        party.seats[3].resume(server);
        party.seats[3].ok(json!({"type": "chat", "text": "hello"}));
        party.seats[0].ask(json!({"type": "start"}));
        party.play_until(|view| view["hand_no"] == 2);
    }
    watcher.ok(json!({"type": "chat", "text": "well done"}));
    party.seats[0].ok(json!({"type": "chat", "text": "bye"}));
    party.finish();
    let tokens = [party.seats.pop().unwrap().token(), watcher.token()];
    (party, tokens)
}

#[test]
pub fn a_deleted_name_is_neither_served_nor_stored_whether_or_not_the_room_is_open() {
    for is_open in [true, false] {
        let mut server = Server::start();
        let (mut party, tokens) = talkative_match(&server);
        if !is_open {
            server.restart();
        }
        for token in &tokens {
            assert_eq!(server.call_as(token, "DELETE", "/api/v1/players/me", Value::Null).status, 204);
        }
        assert!(!stored_text(&server).contains("Xiuying"));
        if is_open {
            party.seats[0].until(|client| client.room["deleted"].as_array().is_some_and(|ids| ids.len() == 2));
        }
        let late = Client::greeted(&server, &party.room, json!({"name": "Late", "since": 0}));
        let names: Vec<_> = late.events_of("chat").iter().map(|line| line["name"].clone()).collect();
        assert_eq!(names, ["Deleted player", "Deleted player", "Deleted player", "East"]);
        assert!(!late.frames.concat().contains("Xiuying"));
        party.seats[0].resume(&server);
        party.seats[0].ok(json!({"type": "start"}));
        assert!(!stored_text(&server).contains("Xiuying"));
    }
}

#[test]
fn a_deleted_name_is_gone_from_the_files_of_the_database() {
    let server = Server::start();
    let (_party, tokens) = talkative_match(&server);
    let has_name = || {
        let bytes = ["paizhuo.db", "paizhuo.db-wal"].map(|file| std::fs::read(server.file(file)).unwrap()).concat();
        String::from_utf8_lossy(&bytes).contains("Xiuying")
    };
    assert!(has_name());
    tokens.iter().for_each(|token| drop(server.call_as(token, "DELETE", "/api/v1/players/me", Value::Null)));
    eventually(|| !has_name());
}
