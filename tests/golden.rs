//! The wire, pinned. A golden file may gain lines and fields; changing or losing one breaks a released client.

use std::fs;

use paizhuo_protocol::{OpeningRemark, openapi};
use paizhuo_shengji::Reason;
use serde::{Serialize, de::DeserializeOwned};

use crate::{daily, finding, groups, harness::*, sandaha, secrecy, take_backs, tryouts, watching};

/// Gives each random id a name by its first appearance, so that transcripts can be compared.
fn steady(transcript: &str) -> String {
    let mut ids: Vec<&str> = Vec::new();
    for word in transcript.split(|letter: char| !letter.is_ascii_hexdigit() && letter != '-') {
        if word.len() >= 32 && !ids.contains(&word) {
            ids.push(word);
        }
    }
    ids.iter()
        .enumerate()
        .fold(transcript.to_owned(), |text, (number, id)| text.replace(id, &format!("random-{number}")))
}

fn compare(name: &str, lines: &[String]) {
    let (file, actual) = (test_file(&format!("golden/{name}")), steady(&(lines.join("\n") + "\n")));
    if blessing() {
        fs::write(&file, &actual).unwrap();
    }
    let pinned = fs::read_to_string(&file).unwrap();
    for (number, (actual, pinned)) in actual.lines().zip(pinned.lines()).enumerate() {
        assert_eq!(actual, pinned, "line {} of {name}; if this only adds, run with PAIZHUO_BLESS=1", number + 1);
    }
    assert_eq!(actual.lines().count(), pinned.lines().count());
}

/// Keeps the first message of each shape: its reply code, its events, its phase and its fields.
fn one_of_each(frames: &[String]) -> Vec<String> {
    let shape = |frame: &String| {
        let message: Value = serde_json::from_str(frame).unwrap();
        let keys = |value: &Value| json!(value.as_object().map(|fields| fields.keys().collect::<Vec<_>>()));
        let events: Vec<_> = message["events"]
            .as_array()
            .into_iter()
            .flatten()
            .map(|event| [event["type"].clone(), keys(event)])
            .collect();
        json!([
            message["code"],
            keys(&message),
            keys(&message["room"]),
            events,
            message["view"]["phase"],
            keys(&message["view"])
        ])
        .to_string()
    };
    let mut shapes = std::collections::HashSet::new();
    frames.iter().filter(|frame| shapes.insert(shape(frame))).cloned().collect()
}

fn pin_a_hand(game: &str, decks: usize) {
    let server = Server::with(&["--fixed-deck", &deck(decks, 11).join(" ")]);
    let rules = json!({"max_hands": 1, "throw_penalty": "flat"});
    let mut party = Party::started(&server, json!({"game": game, "rules": rules}), 11);
    party.play_until(|view| view["phase"] == "playing" && view["to_act"] == 0 && view["trick"] == json!([]));
    let east = &mut party.seats[0];
    east.ok(json!({"type": "chat", "text": "你好", "id": "a"}));
    east.ok(json!({"type": "say", "phrase": "hello"}));
    east.refused(json!({"type": "ping", "id": "a"}), "id_reused");
    east.ok(json!({"type": "check", "cards": [east.view["hand"][0]]}));
    east.refused(json!({"type": "play", "cards": []}), "wrong_count");
    east.refused(json!({"type": "play", "cards": [], "turn": 1}), "stale_turn");
    east.refused(json!({"type": "sit", "seat": 1}), "seat_taken");
    party.seats[1].ok(json!({"type": "nudge", "seat": 0}));
    let mut watcher = server.join(&party.room, "Watcher");
    watcher.ok(json!({"type": "request_seat", "on": true}));
    party.finish();
    let mut lines = one_of_each(&party.seats[0].frames);
    lines.push(server.get(&format!("/api/v1/hands/{}", text(&party.view()["result"]["record"]))).text);
    compare(&format!("{game}.jsonl"), &lines);
}

#[test]
fn a_hand_of_classic_is_pinned() {
    pin_a_hand("classic", 1);
}

#[test]
fn a_hand_of_tractor_is_pinned() {
    pin_a_hand("tractor", 2);
}

#[test]
fn a_hand_of_friends_is_pinned() {
    pin_a_hand("friends", 2);
}

#[test]
fn a_surrender_and_a_hand_of_sandaha_are_pinned() {
    let server = Server::with(&["--fixed-deck", &sandaha::pack(11)]);
    let mut party = Party::started(&server, json!({"game": "sandaha", "rules": {"max_hands": 2}}), 11);
    party.mover().refused(json!({"type": "bid", "points": 85}), "bad_bid");
    sandaha::win_auction(&mut party, 50).ok(json!({"type": "surrender"}));
    sandaha::win_auction(&mut party, 70).ok(json!({"type": "name_trump", "trump": "H"}));
    party.finish();
    let mut lines = one_of_each(&party.seats[0].frames);
    let mut sheet = server.get(&format!("/api/v1/matches/{}", text(&party.seats[0].room["match_id"]))).json();
    sheet["date"] = json!("DAY");
    sheet["played_at"] = json!("TIME");
    lines.extend([server.record(&sheet["hands"][0]["record"]).to_string(), sheet.to_string()]);
    compare("sandaha.jsonl", &lines);
}

#[test]
fn a_retake_is_pinned() {
    let server = Server::with(&["--fixed-deck", &secrecy::deck_to_retake().join(" ")]);
    let mut party = Party::started(&server, json!({"game": "tractor", "rules": {"retake": true}}), 11);
    let west = secrecy::ask_west_to_retake(&mut party);
    let asked = west.frames.len() - 1;
    west.ok(json!({"type": "declare", "cards": "S2 S2"}));
    party.play_until(|view| view["phase"] == "playing");
    compare("retake.jsonl", &one_of_each(&party.seats[2].frames[asked..]));
}

#[test]
fn take_backs_are_pinned() {
    let server = Server::with(&["--fixed-deck", &deck(1, 11).join(" ")]);
    let mut party = take_backs::playing(&server);
    party.seats[0].frames.clear();
    party.seats[0].refused(json!({"type": "take_back"}), "no_take_back");
    take_backs::play_defaults(&mut party, 2);
    party.seats[1].ok(json!({"type": "take_back"}));
    party.seats[0].ok(take_backs::vote(false));
    take_backs::take_back(&mut party, 0);
    let untimed = |frame: &String| {
        let mut message: Value = serde_json::from_str(frame).unwrap();
        message.pointer_mut("/view/take_back/ms_left").into_iter().for_each(|ms| *ms = json!(10_000));
        message.to_string()
    };
    compare("take-backs.jsonl", &Vec::from_iter(one_of_each(&party.seats[0].sync().frames).iter().map(untimed)));
}

#[test]
fn taking_turns_is_pinned() {
    let server = Server::start();
    let mut party = Party::seated(&server, json!({"game": "classic"}), 5);
    let mut guest = server.join(&party.room, "Guest");
    guest.ok(json!({"type": "take_turns", "seat": 1}));
    let asked = guest.room["turns"].to_string();
    party.seats[1].ok(json!({"type": "answer_turns", "player": guest.id(), "agree": true}));
    compare("turns.jsonl", &[asked, guest.sync().room["turns"].to_string()]);
}

#[test]
fn looking_over_a_shoulder_is_pinned() {
    let server = Server::with(&["--fixed-deck", &deck(1, 5).join(" ")]);
    let mut party = Party::started(&server, json!({"game": "classic", "rules": {"first_banker": 0}}), 5);
    party.play_until(|view| view["phase"] == "burying");
    let mut guest = server.join(&party.room, "Guest");
    guest.frames.clear();
    watching::look(&mut guest, &mut party.seats[0]);
    guest.refused(json!({"type": "watch", "seat": 1}), "seen_cards");
    guest.ok(json!({"type": "watch"}));
    compare("watching.jsonl", &one_of_each(&guest.frames));
}

#[test]
fn asking_for_the_slow_pace_is_pinned() {
    let server = Server::start();
    let mut party = Party::seated(&server, json!({"game": "classic"}), 5);
    let mut lines = Vec::new();
    for (seat, command) in
        [(1, json!({"type": "request_slow_pace"})), (0, json!({"type": "configure", "pace": "slow"}))]
    {
        party.seats[seat].ok(command);
        lines.push(party.seats[seat].room.to_string());
    }
    compare("slow-pace.jsonl", &lines);
}

#[test]
fn a_tryout_and_the_reason_of_a_hint_are_pinned() {
    let server = Server::with(&["--fixed-deck", &deck(1, 5).join(" ")]);
    let (record, id) = tryouts::recorded(&server, json!({"game": "classic"}));
    let event = *tryouts::places(&record, "played").last().unwrap();
    let body = json!({"seat": record["events"][event]["seat"], "event": event});
    let mut client = tryouts::enter(&server, &format!("/api/v1/hands/{id}/tryouts"), body);
    let mut lines = vec![client.room.to_string(), client.ok(json!({"type": "hint"})).to_string()];
    client.ok(json!({"type": "default"}));
    lines.extend(client.frames.last().cloned());
    compare("tryout.jsonl", &lines);
}

/// Checks that a file's lines come back the same from a `T`, and counts them.
fn read_back<T: Serialize + DeserializeOwned>(name: &str) -> usize {
    let pinned = fs::read_to_string(test_file(&format!("golden/{name}"))).unwrap();
    let again = |line| serde_json::to_string(&serde_json::from_str::<T>(line).unwrap()).unwrap();
    pinned.lines().inspect(|line| assert_eq!(again(line), **line)).count()
}

/// No hand brings out all of these, and what the coach advises may improve. So blessing doesn't write these files.
#[test]
fn every_kind_of_reason_and_of_opening_remark_is_pinned() {
    let kinds = list(&openapi()["components"]["schemas"]["Reason"]["oneOf"]).len();
    assert_eq!(read_back::<Reason>("reasons.jsonl"), kinds, "add a line for the new kind");
    assert_eq!(read_back::<OpeningRemark>("opening-remarks.jsonl"), 4);
}

#[test]
fn hosting_is_pinned() {
    let server = Server::with(&["--fixed-deck", &deck(1, 5).join(" ")]);
    let mut party = Party::started(&server, json!({"game": "classic"}), 5);
    party.asked();
    let (north, south) = (party.seats[1].id(), party.seats[3].token());
    party.seats[3].ok(json!({"type": "chat", "text": "再见"}));
    party.seats[0].ok(json!({"type": "give_host", "player": north}));
    let mut lines = Vec::from_iter(party.seats[0].frames.last().cloned());
    party.seats[1].ok(json!({"type": "end_match"}));
    lines.extend(party.seats[1].frames.last().cloned());
    server.call_as(&south, "DELETE", "/api/v1/players/me", Value::Null);
    party.seats[0].until(|client| client.room.get("deleted").is_some());
    lines.push(party.seats[0].room["deleted"].to_string());
    compare("hosting.jsonl", &lines);
}

#[test]
fn the_routes_are_pinned() {
    let server = Server::with(&["--public-url", "https://cards.example"]);
    let token = server.guest("East");
    let room = server.room(json!({"game": "forty"}));
    let replies = [
        server.post("/api/v1/players", json!({"name": "North"})),
        server.call_as(&token, "POST", "/api/v1/session", json!({})),
        server.call_as(&token, "PATCH", "/api/v1/players/me", json!({"name": "West"})),
        server.get(&format!("/api/v1/rooms/{room}")),
        server.get("/api/v1/rooms/nosuchroom"),
        Server::with(&["--passphrase", "sesame"]).post("/api/v1/rooms", json!({"game": "forty"})),
    ];
    compare("routes.txt", &replies.map(|reply| format!("{} {}", reply.status, reply.text.replace(&room, "ROOM"))));
}

/// A value with each number as 0, each day as `DAY` and each list cut to its first item.
fn outline(value: &Value, day: &str) -> Value {
    match value {
        Value::Number(_) => json!(0),
        Value::String(text) => json!(text.replace(day, "DAY")),
        Value::Array(items) => items.iter().take(1).map(|item| outline(item, day)).collect(),
        Value::Object(fields) => fields.iter().map(|(name, field)| (name.clone(), outline(field, day))).collect(),
        other => other.clone(),
    }
}

#[test]
fn listed_rooms_own_rooms_and_a_record_are_pinned() {
    let server = Server::with(&["--fixed-deck", &deck(1, 5).join(" "), "--public-url", "https://cards.example"]);
    let mut party = Party::started(&server, json!({"game": "forty", "rules": {"max_hands": 1}}), 5);
    party.finish();
    let token = server.guest("Mei");
    let room = finding::made_by(&server, &token, json!({"game": "friends", "listed": true}));
    let own = server.get_as(&token, "/players/me/matches");
    let time = own.json()["rooms"][0]["created_at"].clone();
    let replies = [
        server.get("/api/v1/rooms"),
        Server::with(&["--passphrase", "sesame"]).get("/api/v1/rooms"),
        own,
        server.get_as(&party.seats[1].token(), "/players/me/record"),
    ];
    let steadied = |line: &str| line.replace(&room, "ROOM").replace(text(&time), "TIME");
    compare("finding.txt", &replies.map(|reply| format!("{} {}", reply.status, steadied(&reply.text))));
}

#[test]
fn the_editors_routes_are_pinned() {
    let server = Server::start();
    let post = |route: &str, body| server.post(&format!("/api/v1/puzzles/custom{route}"), body);
    let tiles = crate::custom::pile(&[4, 4, 4]);
    let published = post("", json!({"tiles": tiles}));
    let id = text(&published.json()["id"]).to_owned();
    let layer = [0, 8, 16].map(|x| json!({"rolNum": x, "rowNum": 0, "type": 0}));
    let replies = [
        server.get("/api/v1/puzzles/custom"),
        published,
        post("", json!({"tiles": []})),
        post("", json!({"tiles": crate::custom::blocked_pile()})),
        post("/checks", json!({"tiles": tiles, "kinds": 1})),
        post("/maps", json!({"levelData": {"1": layer}, "blockTypeData": {"7": 1}})),
    ];
    let steadied = |line: &str| line.replace(&id, "CUSTOM").replace(&server.address, "SERVER");
    compare("custom.txt", &replies.map(|reply| format!("{} {}", reply.status, steadied(&reply.text))));
}

#[test]
fn the_puzzle_routes_are_pinned() {
    let server = Server::with_calendar();
    let (token, day) = (server.guest("East"), server.day(0).to_string());
    let counted = server.guest("North");
    let id = format!("{day}-warmup");
    let link = server.post("/api/v1/puzzles/practice", json!({"layout": "warmup", "no_power_ups": true})).json();
    let mut practice = server.get(&format!("/api/v1/puzzles/{}", text(&link["id"])));
    practice.text = practice.text.replace(text(&link["id"]), "PRACTICE");
    let replies = [
        server.get(&format!("/api/v1/puzzles/{id}")),
        server.start_puzzle(&token, &id),
        server.solve(&token, &id, &[]),
        server.solve(&token, &id, &server.stored_solution(&id)),
        server.get_as(&token, "/puzzles/daily"),
        server.get_as(&token, &format!("/puzzles/{id}/leaderboard")),
        server.get_as(&token, &format!("/puzzles/{id}/solution")),
        server.get_as(&token, &format!("/puzzles/{}-warmup/solution", server.day(-1))),
        server.get_as(&token, "/players/me/puzzles"),
        server.start_puzzle(&token, &id),
        practice,
        server.get_as(&counted, &format!("/puzzles/{id}/progress")),
        server.report_attempt(&counted, &id, "first", &server.stored_solution(&id)[..1]),
        server.win_attempt(&counted, &id, "first", &server.stored_solution(&id)),
        server.get_as(&counted, &format!("/puzzles/{id}/leaderboard")),
    ];
    compare("puzzles.txt", &replies.map(|reply| format!("{} {}", reply.status, outline(&reply.json(), &day))));
}

#[test]
fn groups_and_totals_are_pinned() {
    let server = Server::with_calendar();
    let notes = groups::fill_sample(&server);
    let [id, owner, day] = ["id", "owner", "date"].map(|note| text(&notes[note]));
    let replies = [
        server.get(&format!("/api/v1/groups/{id}")),
        server.get_as(owner, "/players/me/groups"),
        groups::join(&server, &server.guest("Late"), id),
        server.get("/api/v1/puzzles/turnout"),
        server.get_as(owner, &format!("/puzzles/totals?period=day&group={id}")),
    ];
    let line = |reply: Reply| format!("{} {}", reply.status, outline(&reply.json(), day)).replace(id, "GROUP");
    compare("groups.txt", &replies.map(line));
}

#[test]
fn the_daily_deal_is_pinned() {
    let mut server = Server::with_calendar();
    server.flags.extend(["--fixed-deck".into(), deck(2, 5).join(" ")]);
    server.restart();
    let mut player = daily::begin(&server, "East", daily::lockstep());
    let refused = player.ask(json!({"type": "stand"}));
    daily::finish(&mut player);
    let tryouts = format!("/api/v1/hands/{}/tryouts", text(&player.view["result"]["record"]));
    let link = server.call_as(&player.token(), "POST", &tryouts, json!({"seat": 0, "event": 5})).json();
    let trying = Client::greeted(&server, text(&link["id"]), json!({"token": player.token()}));
    let answers = [
        refused,
        player.room["duplicate"].clone(),
        daily::standing(&server, &player.token(), ""),
        server.get("/api/v1/challenges/daily").json(),
        server.record(&player.view["result"]["record"]),
        server.get_as(&player.token(), "/players/me/matches").json()["past"][0]["duplicate"].clone(),
        trying.room["tryout"].clone(),
    ];
    let day = server.day(0).to_string();
    compare("daily.jsonl", &answers.map(|answer| outline(&answer, &day).to_string().replace(&player.room_id, "ROOM")));
}

#[test]
fn a_tournament_is_pinned() {
    let mut server = Server::with_calendar();
    server.flags.extend(["--fixed-deck".into(), deck(1, 5).join(" "), "--public-url=https://cards.example".into()]);
    server.restart();
    let organiser = server.guest("Organiser");
    let link = server.call_as(&organiser, "POST", "/api/v1/tournaments", club::wanted(2, 1)).json();
    let club = Club { id: text(&link["id"]).to_owned(), organiser };
    let tokens = club.singles(&server, ["East", "West", "North", "South"]);
    let code = club.call(&server, &tokens[0], "POST /entries", json!({})).json();
    let started = club.start(&server);
    let mut table = club.tables(&server, &tokens).remove(0);
    table.finish();
    club.settled(&server);
    let answers = [
        link,
        code.clone(),
        started,
        table.seats[0].room["duplicate"].clone(),
        club.read(&server, &tokens[0]),
        club.order(&server, "GET /deals", Value::Null).json(),
        server.get_as(&tokens[0], "/players/me/tournaments").json(),
        club.call(&server, &tokens[0], "POST /rounds", Value::Null).json(),
    ];
    let day = server.day(0).to_string();
    let steadied = |answer: Value| {
        let line = outline(&answer, &day).to_string();
        line.replace(&club.id, "TOURNAMENT").replace(&table.room, "ROOM").replace(text(&code["pair"]), "CODE")
    };
    compare("tournament.jsonl", &answers.map(steadied));
}

#[test]
fn the_routes_of_history_and_recovery_are_pinned() {
    let server = Server::with(&["--fixed-deck", &deck(1, 5).join(" ")]);
    let mut party = Party::started(&server, json!({"game": "forty", "rules": {"max_hands": 1}}), 5);
    party.finish();
    let (token, record) = (party.seats[0].token(), text(&party.view()["result"]["record"]));
    let reviews = format!("/api/v1/hands/{record}/reviews");
    let sheet = server.get_as(&token, &format!("/matches/{}", text(&party.seats[0].room["match_id"])));
    let code = server.call_as(&token, "POST", "/api/v1/players/me/recovery", json!({}));
    let time = sheet.json()["played_at"].clone();
    let (day, secret, queued) = (sheet.json()["date"].clone(), code.json(), server.post(&reviews, json!({"seat": 1})));
    server.review(&reviews, json!({"seat": 1}));
    // What the coach advises may improve, so only the shape of its review is pinned.
    let mut finished = server.post(&reviews, json!({"seat": 1}));
    let remark = finished.json()["remarks"][0].clone();
    let mut shape = outline(&finished.json(), "DAY");
    shape["remarks"][0]["reason"] = json!({"kind": remark["reason"]["kind"].is_string().then_some("KIND")});
    shape["opening_remarks"].as_array_mut().unwrap().clear();
    finished.text = shape.to_string();
    for cards in ["chosen", "better"] {
        finished.text = finished.text.replace(text(&remark[cards][0]), "CARD");
    }
    let replies = [
        sheet,
        server.get_as(&token, "/players/me/matches"),
        queued,
        finished,
        code,
        server.get_as(&token, "/players/me/recovery"),
        server.post("/api/v1/recoveries", secret.clone()),
        server.post("/api/v1/recoveries", json!({"code": "wrong"})),
        server.call_as(&token, "DELETE", "/api/v1/players/me", Value::Null),
    ];
    let steadied = |line: &str| {
        line.replace(text(&time), "TIME")
            .replace(text(&day), "DAY")
            .replace(&party.room, "ROOM")
            .replace(text(&secret["code"]), "CODE")
    };
    compare("history.txt", &replies.map(|reply| format!("{} {}", reply.status, steadied(&reply.text))));
}
