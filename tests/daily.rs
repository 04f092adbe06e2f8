//! The daily deal.

use crate::{devices::stored_text, harness::*, tryouts};

const ROUTE: &str = "/api/v1/challenges/daily";
const DAY_MS: i64 = 24 * 3600 * 1000;

fn room_of(server: &Server, token: &str, wanted: Value) -> String {
    let reply = server.call_as(token, "POST", ROUTE, wanted);
    assert_eq!(reply.status, 200, "{}", reply.text);
    text(&reply.json()["id"]).to_owned()
}

/// A new guest, in their room for a day's deals.
pub fn begin(server: &Server, name: &str, wanted: Value) -> Client {
    let token = server.guest(name);
    Client::greeted(server, &room_of(server, &token, wanted), json!({"token": token, "since": 0}))
}

pub fn lockstep() -> Value {
    json!({"pace": "lockstep"})
}

pub fn finish(client: &mut Client) {
    client.default_until(|client| client.view["phase"] == "finished");
}

/// The day's standing, once the AI has played its deals.
pub fn standing(server: &Server, token: &str, query: &str) -> Value {
    let read = || server.get_as(token, &format!("/challenges/daily{query}")).json();
    eventually(|| read()["ai"].is_object());
    read()
}

/// What was declared and played, in order.
fn moves(client: &Client) -> Vec<&Value> {
    client.events.iter().filter(|event| ["declared", "trump_set", "played"].contains(&text(&event["type"]))).collect()
}

fn hello(token: &str) -> Value {
    json!({"type": "hello", "token": token})
}

/// Lets a day pass for the server and for all that it has stored of the daily deal.
fn sleep_a_night(server: &mut Server) {
    server.kill();
    server.sql(&format!("UPDATE deal_sets SET closes_at = closes_at - {DAY_MS}"));
    server.sql(&format!("UPDATE rooms SET created_at = created_at - {DAY_MS}"));
    server.move_to_tomorrow();
}

#[test]
pub fn the_same_play_meets_the_same_answers_at_any_pace_and_through_a_kill() {
    let mut server = Server::with_calendar();
    let mut mei = begin(&server, "Mei", lockstep());
    finish(&mut mei);
    mei.refused(json!({"type": "start"}), "not_host");

    let mut lan = begin(&server, "Lan", lockstep());
    lan.default_until(|client| client.view["phase"] == "playing" && client.view["counts"][0].as_u64() < Some(15));
    server.restart();
    assert_eq!(room_of(&server, &lan.token(), json!({})), lan.room_id);
    lan.resume(&server);
    finish(&mut lan);
    assert_eq!(moves(&lan), moves(&mei));

    let mut brisk = begin(&server, "Brisk", json!({"pace": "brisk"}));
    // This player lets the deal go by, where the others passed at each card.
    brisk.until(|client| client.view["phase"] == "burying");
    brisk.default_until(|client| client.view["last_trick"].is_object());
    assert_eq!(moves(&brisk), moves(&mei)[..moves(&brisk).len()]);

    let scored = mei.events_of("hand_scored");
    assert_eq!(json!([scored[0]["bankers"], scored[1]["bankers"]]), json!([[0, 2], [1, 3]]));
    let score = scored[1]["total"].as_i64().unwrap() - scored[0]["total"].as_i64().unwrap();
    let day = standing(&server, &mei.token(), "");
    let entries = list(&day["entries"]).iter().map(|entry| json!([entry["rank"], entry["name"], entry["score"]]));
    assert_eq!(Value::from_iter(entries), json!([[1, "Lan", score], [1, "Mei", score]]));
    assert_eq!(json!([day["own"]["name"], day["total"], day["streak"]]), json!(["Mei", 2, 1]));

    // The AI's table had the same cards, under records of its own.
    for (ai, own) in list(&day["ai"]["hands"]).iter().zip(&scored) {
        let [ai, own] = [ai, own].map(|hand| server.get_as(&mei.token(), &format!("/hands/{}", text(&hand["record"]))));
        let dealt = |record: &Reply| {
            Vec::from_iter(list(&record.json()["events"]).iter().filter(|event| event["type"] == "dealt").cloned())
        };
        assert_eq!((dealt(&ai).len(), dealt(&ai)), (100, dealt(&own)));
        assert_ne!(ai.json()["names"], own.json()["names"]);
    }
    assert_eq!(room_of(&server, &mei.token(), lockstep()), mei.room_id, "there is one attempt");

    // Scores are set here, since random deals can't be made to give them.
    server.sql(&format!("UPDATE duplicate_tables SET score = score + 5 WHERE room = '{}'", lan.room_id));
    assert_eq!(standing(&server, &mei.token(), "")["own"]["rank"], 2);
}

#[test]
pub fn no_route_shows_a_days_cards_to_someone_who_has_yet_to_play_them_until_the_day_is_over() {
    let mut server = Server::with_calendar();
    let mut mei = begin(&server, "Mei", lockstep());
    finish(&mut mei);
    let day = standing(&server, &mei.token(), "");
    let mut midway = begin(&server, "Midway", lockstep());
    let stranger = server.guest("Stranger");

    let sheet = format!("/api/v1/matches/{}", text(&mei.room["match_id"]));
    let mut requests = vec![("GET", sheet, Value::Null)];
    let mut records = vec![day["ai"]["hands"][0]["record"].clone(), day["own"]["hands"][1]["record"].clone()];
    // A tryout has the same cards, and so has a tryout of that tryout.
    let mut rooms = vec![mei.room_id.clone()];
    for _ in 0..2 {
        let record = format!("/hands/{}", text(records.last().unwrap()));
        let plays = tryouts::places(&server.get_as(&mei.token(), &record).json(), "played");
        let body = json!({"seat": 0, "event": plays[plays.len() - 4], "pace": "lockstep"});
        let link = server.call_as(&mei.token(), "POST", &format!("/api/v1{record}/tryouts"), body).json();
        let mut trying = Client::greeted(&server, text(&link["id"]), hello(&mei.token()));
        tryouts::finish(&mut trying);
        assert_eq!(trying.room["tryout"]["duplicate"], "daily");
        records.push(trying.view["result"]["record"].clone());
        rooms.push(trying.room_id.clone());
    }
    for record in &records {
        let record = format!("/api/v1/hands/{}", text(record));
        requests.push(("POST", format!("{record}/reviews"), json!({"seat": 0})));
        requests.push(("POST", format!("{record}/tryouts"), json!({"seat": 0, "event": 5})));
        requests.push(("GET", record, Value::Null));
    }
    for (method, path, body) in &requests {
        for token in [&stranger, &midway.token()] {
            assert_eq!(
                server.call_as(token, method, path, body.clone()).refusal(),
                (403, "too_early".into()),
                "{path}"
            );
        }
        if *method == "GET" {
            assert_eq!(
                [server.get(path).status, server.call_as(&mei.token(), method, path, Value::Null).status],
                [403, 200]
            );
        }
    }
    for token in [&stranger, &midway.token()] {
        for room in &rooms {
            Client::connect(&server, room).refused(hello(token), "too_early");
        }
        let shown = server.get_as(token, "/challenges/daily").json();
        assert_eq!(shown["entries"], json!([{"rank": 1, "name": "Mei", "score": day["own"]["score"], "hands": []}]));
        assert_eq!(shown.get("ai"), None);
    }
    Client::connect(&server, &midway.room_id).refused(json!({"type": "hello", "name": "New"}), "too_early");
    assert_eq!(Client::greeted(&server, &midway.room_id, hello(&mei.token())).view["hand"], json!([]));
    let tomorrow = server.day(1).to_string();
    assert_eq!(server.call_as(&stranger, "POST", ROUTE, json!({"date": tomorrow})).status, 404);
    assert_eq!(server.get(&format!("{ROUTE}?date={tomorrow}")).status, 404);
    assert_eq!(server.number("SELECT COUNT(*) FROM deal_sets"), 1, "no later day is shuffled yet");

    let yesterday = format!("?date={}", server.day(0));
    sleep_a_night(&mut server);
    for (method, path, body) in &requests {
        assert!(server.call_as(&stranger, method, path, body.clone()).status < 300, "{path}");
    }

    // Its cards are open by now, so a late finish has no rank. It was begun on its day, which keeps the streak.
    midway.resume(&server);
    finish(&mut midway);
    let late = standing(&server, &midway.token(), &yesterday);
    assert_eq!(
        json!([late["own"], late["total"], late["attempt"]["finished"], late["streak"]]),
        json!([null, 1, true, 1])
    );

    let mut next = Client::greeted(&server, &room_of(&server, &mei.token(), lockstep()), hello(&mei.token()));
    finish(&mut next);
    assert_ne!(moves(&next), moves(&mei));
    let today = standing(&server, &mei.token(), "");
    assert_eq!(
        json!([today["date"], today["total"], today["streak"], today["best_streak"]]),
        json!([tomorrow, 1, 2, 2])
    );
}

#[test]
fn the_player_gets_no_help_and_the_deal_waits_for_them() {
    let server = Server::with_calendar();
    let token = server.guest("Mei");
    let room = room_of(&server, &token, lockstep());
    wait_for_ai_table(&server);
    let mut mei = Client::greeted(&server, &room, hello(&token));
    assert!(list(&mei.view["hand"]).len() <= 1, "nothing was dealt while she was away");
    assert_eq!(json!([mei.room["host"], mei.view["seat"], mei.room["duplicate"]["hands"]]), json!([null, 0, 2]));
    assert!(list(&mei.room["seats"])[1..].iter().all(|seat| seat["level"] == "hard"));
    mei.default_until(|client| client.view["last_trick"].is_object() && client.prompt.is_object());
    for (command, code) in [
        (json!({"type": "hint"}), "hints_off"),
        (json!({"type": "auto", "on": true}), "fixed_seats"),
        (json!({"type": "stand"}), "fixed_seats"),
        (json!({"type": "take_back"}), "no_take_back"),
        (json!({"type": "configure", "hints": true}), "not_host"),
        (json!({"type": "end_match"}), "not_host"),
    ] {
        mei.refused(command, code);
    }
    mei.ok(json!({"type": "request_slow_pace"}));
    assert_eq!(mei.room["pace"], "slow");
}

fn wait_for_ai_table(server: &Server) {
    eventually(|| server.number("SELECT COUNT(*) FROM duplicate_tables WHERE number = 0") == 1);
}

#[test]
fn a_passphrase_is_asked_only_of_a_guest_who_has_never_had_a_seat() {
    let server = Server::with(&["--passphrase", "sesame"]);
    let room = server.room(json!({"game": "classic", "passphrase": "sesame"}));
    let mut relative = server.join(&room, "Relative");
    let ask = |token: &str, body| server.call_as(token, "POST", ROUTE, body).status;
    assert_eq!([json!({}), json!({"passphrase": "wrong"})].map(|body| ask(&relative.token(), body)), [403, 403]);
    relative.ok(json!({"type": "sit"}));
    assert_eq!(
        [ask(&relative.token(), json!({})), ask(&server.guest("Told"), json!({"passphrase": "sesame"}))],
        [200; 2]
    );
}

#[test]
pub fn tabs_that_begin_at_once_get_one_room_and_guests_get_one_set_of_deals() {
    let server = Server::with_calendar();
    let tokens = ["Mei", "Lan"].map(|name| server.guest(name));
    let server = &server;
    let rooms = std::thread::scope(|scope| {
        let tabs = [0, 1, 0, 1, 0, 1].map(|guest| &tokens[guest]);
        tabs.map(|token| scope.spawn(move || room_of(server, token, lockstep()))).map(|tab| tab.join().unwrap())
    });
    assert!(rooms.chunks(2).all(|pair| *pair == rooms[..2]) && rooms[0] != rooms[1], "{rooms:?}");
    let hands = [0, 1].map(|guest| {
        let mut client = Client::greeted(server, &rooms[guest], hello(&tokens[guest]));
        client.default_until(|client| client.view["phase"] == "burying");
        client.view["hand"].clone()
    });
    assert_eq!(hands[0], hands[1]);
}

#[test]
pub fn an_earlier_day_is_unranked_and_deleting_and_retention_leave_nothing_of_the_daily_deal() {
    let mut server = Server::with_calendar();
    let earlier = server.day(-3).to_string();
    let mut lan = begin(&server, "Lan", json!({"pace": "lockstep", "date": earlier}));
    finish(&mut lan);
    let day = standing(&server, &lan.token(), &format!("?date={earlier}"));
    assert_eq!(json!([day["attempt"]["finished"], day["own"], day["total"], day["streak"]]), json!([true, null, 0, 0]));

    let record = server.record(&lan.view["result"]["record"]);
    let sheet = server.get(&format!("/api/v1/matches/{}", text(&lan.room["match_id"]))).json();
    assert_eq!(
        [record, sheet].map(|shown| json!([shown["duplicate"], shown["day"]])),
        [0, 1].map(|_| json!(["daily", earlier]))
    );

    let mut gone = begin(&server, "Xiuying", lockstep());
    finish(&mut gone);
    assert_eq!(standing(&server, &gone.token(), "")["total"], 1);
    assert_eq!(server.call_as(&gone.token(), "DELETE", "/api/v1/players/me", Value::Null).status, 204);
    assert_eq!(server.get(ROUTE).json()["total"], 0);
    assert_eq!(server.get(&format!("/api/v1/rooms/{}", gone.room_id)).status, 404);
    assert!(!stored_text(&server).contains("Xiuying"));

    drop(lan);
    sleep_a_night(&mut server);
    eventually(|| server.number("SELECT MIN(swept_seq) FROM rooms") > 0);
    server.kill();
    server.sql(&format!("UPDATE rooms SET used_uptime = used_uptime - {}", 732 * DAY_MS));
    server.restart();
    let kept = "SELECT id FROM deal_sets UNION SELECT room FROM duplicate_tables UNION SELECT id FROM hands";
    eventually(|| server.sql(kept).is_empty());
}
