//! A wall clock that is wrong, or is set. Moving the stored times one way stands for moving the clock the other.

use std::time::Instant;

use crate::harness::*;

const MINUTE: i64 = 60 * 1000;
const DAY: i64 = 24 * 60 * MINUTE;
const YEARS: i64 = 3 * 365 * DAY;

fn set_clock(server: &Server, ahead: i64) {
    for (table, columns) in [
        ("rooms", &["created_at"][..]),
        ("room_log", &["at"]),
        ("players", &["created_at", "seen_at"]),
        ("devices", &["created_at"]),
        ("puzzles", &["created_at"]),
        ("removals", &["at"]),
        ("plays", &["started_at", "solved_at", "process_began_at"]),
    ] {
        let changes: Vec<_> = columns.iter().map(|column| format!("{column} = {column} - ({ahead})")).collect();
        server.sql(&format!("UPDATE {table} SET {}", changes.join(", ")));
    }
}

/// Restarts the server, and gives the log's account of the first sweep. An interrupted removal makes sure of one.
fn restart_and_sweep(server: &mut Server) -> String {
    let room = server.room(json!({"game": "classic"}));
    server.kill();
    server.sql(&format!("INSERT INTO removals (id, kind, at) VALUES ('{room}', 'room', 0)"));
    let before = server.log().len();
    server.restart();
    let account = || Some(server.log()[before..].split_once("had expired ")?.1.split_once('\n')?.0.to_owned());
    eventually(|| account().is_some());
    account().unwrap()
}

fn deal(server: &Server) -> String {
    text(&server.post("/api/v1/puzzles/practice", json!({"layout": "warmup"})).json()["id"]).to_owned()
}

fn has_room(server: &Server, room: &str) -> bool {
    server.get(&format!("/api/v1/rooms/{room}")).status == 200
}

#[test]
pub fn no_jump_of_the_clock_and_no_restart_deletes_what_is_new() {
    let began = Instant::now();
    let mut server = Server::with(&["--keep-days", "1"]);
    Party::playing(&server, json!({"max_hands": 1})).finish();
    server.guest("Solver");
    deal(&server);
    server.call_as(&server.guest("Gone"), "DELETE", "/api/v1/players/me", Value::Null);
    for ahead in [YEARS, -2 * YEARS, 3 * YEARS] {
        set_clock(&server, ahead);
        assert_eq!(restart_and_sweep(&mut server), "rooms=1 guests=0 puzzles=0");
    }
    assert_eq!(
        ["hands", "removals WHERE kind = 'player'"].map(|rows| server.number(&format!("SELECT COUNT(*) FROM {rows}"))),
        [1, 1]
    );
    assert!((6000..began.elapsed().as_millis() as i64).contains(&server.number("SELECT ms FROM uptime")));
}

#[test]
pub fn what_is_in_use_stays_under_a_clock_that_stands_still_and_the_rest_expires() {
    let mut server = Server::with(&["--keep-days", "30"]);
    let [idle, mut used] = ["Idle", "Active"].map(|name| server.join(&server.room(json!({"game": "classic"})), name));
    deal(&server);
    restart_and_sweep(&mut server);
    server.sql(&format!("UPDATE uptime SET ms = ms + {}", 32 * DAY));
    used.resume(&server);
    used.ok(json!({"type": "chat", "text": "still here"}));
    let (new_guest, new_puzzle) = (server.guest("New"), deal(&server));
    assert_eq!(restart_and_sweep(&mut server), "rooms=2 guests=1 puzzles=1");
    assert_eq!([&idle, &used].map(|client| has_room(&server, &client.room_id)), [false, true]);
    assert!(server.knows(&used.token()) && server.knows(&new_guest) && server.puzzle(&new_puzzle)["tiles"].is_array());
}

#[test]
pub fn the_oldest_give_way_even_if_the_clock_was_ahead_when_they_were_made() {
    let mut server = Server::start();
    let code = server.call_as(&server.guest("Mei"), "POST", "/api/v1/players/me/recovery", json!({})).json();
    let device = |server: &Server| text(&server.post("/api/v1/recoveries", code.clone()).json()["token"]).to_owned();
    let played = |server: &Server| {
        let mut party = Party::started(server, json!({"game": "classic", "rules": {"max_hands": 2}}), 1);
        party.finish();
        party.room
    };
    let old_devices = [(); 20].map(|()| device(&server));
    let old_room = played(&server);
    let old_puzzle = deal(&server);
    server.sql(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 19999)
         INSERT INTO puzzles (id, level, created_at, board) SELECT id || n, level, created_at + n, '' FROM puzzles, numbers
         WHERE day IS NULL",
    );
    restart_and_sweep(&mut server);
    set_clock(&server, -YEARS);

    let new_devices = [(); 2].map(|()| device(&server));
    assert_eq!([&old_devices[1], &new_devices[0]].map(|token| server.knows(token)), [false, true]);
    let new_room = played(&server);
    let new_puzzle = deal(&server);
    server.flags = vec!["--keep-lockstep-moves".into(), server.number("SELECT MAX(seq) FROM room_log").to_string()];
    assert_eq!(restart_and_sweep(&mut server), "rooms=2 guests=0 puzzles=1");
    assert_eq!([old_room, new_room].map(|room| has_room(&server, &room)), [false, true]);
    assert_eq!([old_puzzle, new_puzzle].map(|id| server.puzzle(&id)["tiles"].is_array()), [false, true]);
}

#[test]
pub fn setting_the_clock_either_way_neither_wins_nor_loses_a_puzzle() {
    let mut server = Server::with_calendar();
    let id = format!("{}-warmup", server.day(0));
    let moves = server.stored_solution(&id);
    let start = |server: &Server, name| {
        let token = server.guest(name);
        server.start_puzzle(&token, &id);
        server.sql(&format!("UPDATE plays SET started_at = started_at - {} WHERE solved_at IS NULL", 10 * MINUTE));
        token
    };
    let minutes = |server: &Server, token: &str| {
        let shown = server.start_puzzle(token, &id).json()["ms"].clone();
        [shown, server.solve(token, &id, &moves).json()["result"]["ms"].clone()].map(|ms| ms.as_i64().unwrap() / MINUTE)
    };
    for (name, ahead) in [("Back", -60), ("A little back", -9), ("Forward", 60)] {
        let token = start(&server, name);
        set_clock(&server, ahead * MINUTE);
        assert_eq!(minutes(&server, &token), [10, 10], "{name}");
    }
    for (name, ahead, expected) in [("Restart", 0, 10), ("Restart and back", -60, 24 * 60)] {
        let token = start(&server, name);
        server.restart();
        set_clock(&server, ahead * MINUTE);
        assert_eq!(minutes(&server, &token), [expected; 2], "{name}");
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn servers_that_run_together_count_that_time_once() {
    let postgres = Postgres::start();
    let url = postgres.database();
    let began = Instant::now();
    let mut servers = [(); 3].map(|()| Server::on(&url, &[]));
    let uptime = |server: &Server| server.number("SELECT ms FROM uptime");
    eventually(|| uptime(&servers[0]) >= 2000);
    servers[0].restart();
    eventually(|| uptime(&servers[0]) >= 4000);
    assert!(uptime(&servers[0]) < began.elapsed().as_millis() as i64);
}
