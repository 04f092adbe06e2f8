//! Custom tile puzzles: checking, publishing and keeping them.

use std::io::{ErrorKind, Read};

use crate::harness::*;

const CUSTOM: &str = "/api/v1/puzzles/custom";

/// One pile, top first.
pub fn pile(kinds: &[u32]) -> Vec<Value> {
    let tile = |(depth, kind)| json!({"x": 0, "y": 0, "layer": kinds.len() - depth, "kind": kind, "blind": false});
    kinds.iter().enumerate().map(tile).collect()
}

/// Its first seven tiles all differ.
pub fn blocked_pile() -> Vec<Value> {
    pile(&(0..21).map(|tile| tile % 7).collect::<Vec<_>>())
}

fn row(xs: [i64; 3]) -> Value {
    json!(xs.map(|x| json!({"x": x, "y": 0, "layer": 0, "kind": 1})))
}

fn publish(server: &Server, tiles: &Value) -> String {
    let reply = server.post(CUSTOM, json!({"tiles": tiles}));
    assert_eq!(reply.status, 201, "{}", reply.text);
    text(&reply.json()["id"]).to_owned()
}

/// Publishes a puzzle, and gives the notes for [`check_stored`].
pub fn fill(server: &Server) -> Value {
    server.puzzle(&publish(server, &json!(pile(&[1, 2, 1, 2, 1, 2]))))
}

pub fn check_stored(server: &Server, notes: &Value) {
    let id = text(&notes["id"]);
    assert_eq!(&server.puzzle(id), notes);
    let solution = server.get(&format!("/api/v1/puzzles/{id}/solution")).json();
    let verdict = server.post(&format!("/api/v1/puzzles/{id}/solutions"), solution);
    assert_eq!(verdict.json(), json!({"solved": true, "power_ups": 0}));
}

#[test]
pub fn a_published_puzzle_is_as_sent_and_stays_until_it_expires_or_is_removed() {
    let mut server = Server::with(&["--keep-days", "30"]);
    assert_eq!(server.get(CUSTOM).json()["keep_days"], 30);
    let practice = server.post("/api/v1/puzzles/practice", json!({"layout": "flock", "kinds": 6})).json();
    let practice = server.puzzle(text(&practice["id"]));
    let kept = server.puzzle(&publish(&server, &practice["tiles"]));
    assert_eq!((&kept["tiles"], &kept["date"]), (&practice["tiles"], &Value::Null));
    let [old, removed] = [fill(&server), fill(&server)].map(|notes| text(&notes["id"]).to_owned());

    server.command(&["remove", "puzzle", &format!("https://example.org/tiles/{removed}?from=chat")]).unwrap();
    assert!(server.command(&["remove", "puzzle", &removed]).unwrap_err().contains("there is no puzzle"));
    assert!(server.command(&["remove", "puzzle", text(&practice["id"])]).unwrap_err().contains("begins with c-"));
    server.kill();
    server.sql(&format!("UPDATE puzzles SET created_uptime = -{} WHERE id = '{old}'", 32 * 86_400_000_i64));
    // These push out the practice puzzle, and no custom one.
    server.sql(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 20000)
         INSERT INTO puzzles (id, level, created_at, board) SELECT id || n, level, created_at + 3600000 + n, ''
         FROM puzzles, numbers WHERE id LIKE 'p-%'",
    );
    server.restart();
    eventually(|| server.log().contains("deleted what had expired rooms=0 guests=0 puzzles=2"));
    for id in [&old, &removed, text(&practice["id"])] {
        assert_eq!(server.get(&format!("/api/v1/puzzles/{id}")).status, 404);
    }
    check_stored(&server, &kept);
}

#[test]
fn a_board_is_taken_as_people_write_it_and_renumbered_only_where_a_page_could_not_draw_it() {
    let server = Server::start();
    let tile =
        |x: i32, layer: i32, kind: u32| json!({"x": x.to_string(), "y": 4.0, "layer": layer, "kind": kind, "id": 1});
    let tiles = json!([-8, 0, 80].map(|x| [tile(x, 9000, 16), tile(x, -3, 0)]).concat());
    let puzzle = server.puzzle(&publish(&server, &tiles));
    let drawn = |x: i32, layer: i32| json!({"x": x, "y": 4, "layer": layer, "kind": layer, "blind": false});
    assert_eq!(puzzle["tiles"], json!([0, 8, 88].map(|x| [drawn(x, 1), drawn(x, 0)]).concat()));
    check_stored(&server, &puzzle);
}

#[test]
fn a_board_that_is_not_won_is_refused_with_the_cause() {
    let server = Server::start();
    let sixteen_kinds: Vec<u32> = (0..48).map(|tile| tile / 3).collect();
    let cases = [
        (json!([]), "bad_puzzle", "the board is empty"),
        (Value::Null, "bad_puzzle", "tiles is missing"),
        (json!([{"x": 0, "y": "top"}]), "bad_puzzle", r#"tiles[0].y is "top""#),
        (json!(pile(&[1, 1])), "bad_puzzle", "2, not a multiple of three"),
        (json!(pile(&[1, 1, 20])), "bad_puzzle", "kind 1 occurs 2 times"),
        (json!(pile(&[1; 453])), "bad_puzzle", "453 tiles, and the most is 450"),
        (json!(pile(&sixteen_kinds)), "bad_puzzle", "16 kinds"),
        (row([0, 8, 15]), "bad_puzzle", "tiles 1 and 2 overlap in layer 0"),
        (row([0, 8, 89]), "bad_puzzle", "97 units wide"),
        (row([i32::MIN.into(), 0, i32::MAX.into()]), "bad_puzzle", "4294967303 units wide"),
        (json!(blocked_pile()), "unsolvable", "can't be won"),
    ];
    for (tiles, code, cause) in cases {
        for route in [CUSTOM.to_owned(), format!("{CUSTOM}/checks")] {
            let reply = server.post(&route, json!({"tiles": tiles}));
            assert_eq!(reply.refusal(), (422, code.to_owned()));
            assert!(text(&reply.json()["error"]["message"]).contains(cause), "{}", reply.text);
        }
    }
    assert_eq!(server.number("(SELECT COUNT(*) FROM puzzles WHERE day IS NULL)"), 0);
}

#[test]
fn a_map_is_opened_dealt_graded_and_published() {
    let server = Server::start();
    let layer = |shift: i32| [0, 8, 16].map(|x| json!({"rolNum": x + shift, "rowNum": 0, "type": 0, "moldType": 2}));
    let map = json!({"levelData": {"1": layer(0), "2": layer(4)}, "blockTypeData": {"3": 1, "16": 1}});
    // It is larger than any other body may be.
    let file = format!("{map}{}", " ".repeat(100_000));
    let opened = server.call("POST", &format!("{CUSTOM}/maps"), &[], &file).json();
    assert_eq!(opened["kinds"], 2);
    assert_eq!(opened["tiles"][5], json!({"x": 20, "y": 0, "layer": 2, "kind": 0, "blind": true}));

    let check = |body: Value| server.post(&format!("{CUSTOM}/checks"), body);
    let dealt = check(opened.clone()).json();
    assert_eq!(list(&dealt["tiles"]).iter().filter(|tile| tile["kind"] == 1).count(), 3);
    assert_eq!(dealt["wins"], dealt["plays"]);
    assert_eq!(server.puzzle(&publish(&server, &dealt["tiles"]))["tiles"], dealt["tiles"]);
    assert!(check(json!({"tiles": opened["tiles"], "kinds": 3})).text.contains("6 tiles take 1 to 2 kinds, not 3"));
}

#[test]
fn boards_that_the_solver_cannot_decide_are_given_up_and_hold_up_no_other_deal() {
    let server = Server::start();
    let tile = |n: u32| json!({"x": 8 * (n % 5), "y": 0, "layer": n / 5, "kind": (n / 5 + n % 5 * (n / 75)) % 15});
    let body = json!({"tiles": (0..450).map(tile).collect::<Vec<_>>()}).to_string();
    // These fill this address's queue, so a practice deal that shared it would be refused.
    let waiting: Vec<_> = (0..32).map(|_| server.send_for("127.0.0.1", "POST", CUSTOM, &body)).collect();
    let answers = || {
        waiting.iter().filter_map(|mut stream| {
            stream.set_nonblocking(true).unwrap();
            let mut answer = [0; 2048];
            match stream.read(&mut answer) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => None,
                length => Some(String::from_utf8_lossy(&answer[..length.unwrap()]).into_owned()),
            }
        })
    };
    assert!(server.puzzle(&format!("{}-warmup", server.day(0)))["tiles"].is_array());
    assert_eq!(server.post("/api/v1/puzzles/practice", json!({"layout": "warmup"})).status, 201);
    eventually(|| answers().any(|answer| answer.contains("undecided")));
}
