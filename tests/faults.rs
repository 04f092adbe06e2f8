//! A database that fails, a room that panics, and a server that stops.

use std::{io::Write, net::TcpStream};

use crate::harness::*;

#[test]
fn a_room_pauses_while_its_entries_are_refused_and_goes_on_by_itself() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({"max_hands": 1}));
    let full = "CREATE TRIGGER full BEFORE INSERT ON new_entries BEGIN SELECT RAISE(FAIL, 'disk is full'); END";
    server.sql(full);
    let (seat, command) = party.choose().unwrap();
    party.seats[seat].refused(command.clone(), "unavailable");
    assert_eq!((&party.seats[seat].room["paused"], &party.seats[seat].view["trick"]), (&json!(true), &json!([])));
    assert_eq!(server.join(&party.room, "Late").room["paused"], true);

    server.sql("DROP TRIGGER full");
    party.seats[seat].until(|client| client.room["paused"] == false);
    party.seats[seat].ok(command);
    party.finish();
    assert_eq!(party.seats[0].events_of("played").len(), 48);
    assert!(server.log().contains("disk is full"));
}

#[test]
fn a_player_who_is_deleted_while_the_room_is_paused_loses_their_name_at_once_and_their_seat_afterwards() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({}));
    server.sql("CREATE TRIGGER full BEFORE INSERT ON new_entries BEGIN SELECT RAISE(FAIL, 'disk is full'); END");
    party.mover().refused(json!({"type": "default"}), "unavailable");
    server.call_as(&party.seats[3].token(), "DELETE", "/api/v1/players/me", Value::Null);
    party.seats[0].until(|client| client.room["seats"][3]["name"] == "Deleted player");
    server.sql("DROP TRIGGER full");
    party.seats[0].until(|client| client.room["seats"][3]["kind"] == "ai");
}

#[test]
fn an_entry_that_was_written_again_after_a_stall_counts_once() {
    let mut server = Server::start();
    let mut party = Party::playing(&server, json!({"max_hands": 1}));
    party.mover().ok(json!({"type": "default"}));
    party.asked();
    let view = party.view().clone();
    server.kill();
    server.sql(
        "INSERT INTO new_entries SELECT * FROM new_entries
         UNION SELECT room, seq, at, format, entry FROM room_log WHERE checkpoint IS NULL",
    );
    server.restart();
    party.resume(&server);
    assert_eq!(party.view(), &view);
    eventually(|| server.sql("SELECT entry FROM new_entries").is_empty());
    server.restart();
    party.resume(&server);
    party.finish();
}

/// `fault` is given what to do while it lasts.
fn ride_out(server: &Server, fault: impl FnOnce(&mut dyn FnMut())) {
    let mut parties = [(); 2].map(|()| Party::playing(server, json!({"max_hands": 1})));
    let moves = parties.each_mut().map(|party| party.choose().unwrap());
    fault(&mut || {
        for (party, (seat, command)) in parties.iter_mut().zip(&moves) {
            let message = party.seats[*seat].refused(command.clone(), "unavailable");
            assert!(message.contains("nothing is lost"));
            party.seats.iter_mut().for_each(|client| client.until(|client| client.room["paused"] == true));
        }
        eventually(|| server.get("/healthz").status == 503);
        assert_eq!(server.post("/api/v1/players", json!({"name": "Late"})).refusal(), (503, "unavailable".into()));
    });
    for (party, (seat, command)) in parties.iter_mut().zip(moves) {
        party.seats[seat].until(|client| client.room["paused"] == false);
        party.seats[seat].ok(command);
        party.finish();
        assert_eq!(party.seats[0].events_of("played").len(), 48);
    }
    assert_eq!(server.get("/healthz").status, 200);
}

#[test]
fn a_locked_database_pauses_play_until_it_is_free() {
    let server = Server::start();
    ride_out(&server, |meanwhile| while_holding(&server.database(), "BEGIN IMMEDIATE", meanwhile));
    assert!(server.log().contains("database is locked"));
}

#[cfg(target_os = "linux")]
fn limit_files(server: &Server, bytes: Option<u64>) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    prlimit(Pid::from_raw(server.pid() as i32), Resource::Fsize, Rlimit { current: bytes, maximum: None }).unwrap();
}

/// A limit of 0 on the size of files fails every write, the log's too.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_pauses_play_until_there_is_room() {
    let server = Server::start();
    ride_out(&server, |meanwhile| {
        limit_files(&server, Some(0));
        meanwhile();
        limit_files(&server, None);
    });
}

#[cfg(target_os = "linux")]
#[test]
fn the_write_ahead_log_gives_way_when_space_is_short() {
    let server = Server::start();
    let mut party = Party::seated(&server, json!({"game": "classic", "rules": {"max_hands": 4}}), 1);
    limit_files(&server, Some(600 * 1024));
    party.seats[0].ok(json!({"type": "start"}));
    party.finish();
    assert_eq!(party.seats[0].events_of("hand_scored").len(), 4);
}

#[cfg(target_os = "linux")]
#[test]
fn a_server_starts_on_a_full_disk_to_be_read_and_plays_on_when_there_is_room() {
    for stop in [Server::kill, |server: &mut Server| assert!(server.terminate().success())] {
        let mut server = Server::start();
        let mut party = Party::started(&server, json!({"game": "classic", "rules": {"max_hands": 2}}), 1);
        party.play_until(|view| view["hand_no"] == 2 && view["phase"] == "playing");
        let (seat, command) = party.choose().unwrap();
        let view = party.view().clone();
        stop(&mut server);
        server.restart_on_a_full_disk();

        party.resume(&server);
        assert_eq!((party.view(), server.get("/healthz").status), (&view, 503));
        assert_eq!(server.record(&party.seats[0].events_of("hand_scored")[0]["record"])["game"], "classic");
        party.seats[seat].refused(command.clone(), "unavailable");
        limit_files(&server, None);
        party.seats[seat].until(|client| client.room["paused"] == false);
        party.seats[seat].ok(command);
        party.finish();
    }
}

#[cfg(target_os = "linux")]
#[test]
fn readers_who_come_together_to_a_full_disk_are_all_answered() {
    let mut server = Server::start();
    let mut party = Party::playing(&server, json!({"max_hands": 1}));
    party.finish();
    let token = party.seats[0].token();
    for _ in 0..3 {
        server.restart_on_a_full_disk();
        let matches = || server.call_as(&token, "GET", "/api/v1/players/me/matches", Value::Null).json();
        std::thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| (0..5).for_each(|_| assert_eq!(matches()["past"][0]["game"], "classic")));
            }
        });
    }
}

#[test]
fn a_panic_costs_its_own_room_a_reconnection_and_others_nothing() {
    let server = Server::with(&["--panic-on", "boom", "--metrics-listen", "127.0.0.1:0"]);
    let [mut struck, mut other] = [(); 2].map(|()| Party::playing(&server, json!({"max_hands": 1})));
    struck.seats[0].send(&json!({"type": "chat", "text": "boom"}));
    struck.seats.iter_mut().for_each(|client| assert_eq!(client.closing().1, 1012));
    struck.resume(&server);
    for party in [&mut other, &mut struck] {
        party.finish();
        assert_eq!(party.seats[0].events_of("played").len(), 48);
    }
    assert_eq!(server.metric("paizhuo_panics_total"), Some(1.0));
}

#[test]
fn a_room_whose_log_is_damaged_says_so_and_is_left_as_it_is() {
    let mut server = Server::start();
    let [broken, mut whole] = [(); 2].map(|()| Party::playing(&server, json!({})));
    server.kill();
    for table in ["room_log", "new_entries"] {
        server.sql(&format!("UPDATE {table} SET entry = '{{' WHERE seq = 20 AND room = '{}'", broken.room));
    }
    server.restart();
    let mut client = Client::connect(&server, &broken.room);
    client.send(&json!({"type": "hello", "token": broken.seats[0].token()}));
    assert_eq!(client.closing(), (json!("room_broken"), 4001));
    assert!(server.log().contains("bad JSON") && server.get(&format!("/r/{}", broken.room)).status == 200);
    whole.resume(&server);
    whole.mover().ok(json!({"type": "default"}));
}

#[test]
fn the_time_that_the_server_was_down_counts_against_nobody() {
    let mut server = Server::start();
    let mut party = Party::playing(&server, json!({}));
    party.seats[0].ok(json!({"type": "configure", "turn_seconds": 300}));
    let turn = party.mover().prompt["turn"].clone();
    server.kill();
    server.age_logs(400 * 1000);
    server.restart();
    party.resume(&server);
    let prompt = &party.mover().prompt;
    assert!(prompt["turn"] == turn && prompt["ms_left"].as_u64() > Some(200_000), "{prompt}");
}

#[test]
fn a_stuck_request_does_not_keep_the_server_from_stopping_cleanly() {
    let mut server = Server::start();
    let mut stuck = TcpStream::connect(&server.address).unwrap();
    stuck.write_all(b"POST /api/v1/players HTTP/1.1\r\nContent-Length: 20\r\n\r\n{").unwrap();
    let _not_reading = Party::playing(&server, json!({}));
    assert!(server.terminate().success());
    assert!(server.log().contains("stopping with connections still open"));
}
