//! The published JSON Schema and OpenAPI, held against real traffic.

use std::collections::BTreeSet;

use crate::{daily, groups, harness::*, sandaha, take_backs};

/// One schema that may refer to the definitions of a served document.
struct Validator(boon::Schemas, boon::SchemaIndex);

impl Validator {
    fn of(document: &Value, pointer: &str) -> Validator {
        let mut compiler = boon::Compiler::new();
        let mut schemas = boon::Schemas::new();
        compiler.add_resource("urn:served", document.clone()).unwrap();
        let index = compiler.compile(&format!("urn:served#{pointer}"), &mut schemas).unwrap();
        Validator(schemas, index)
    }

    fn accepts(&self, value: &Value) -> bool {
        self.0.validate(value, self.1).is_ok()
    }

    #[track_caller]
    fn check(&self, value: &Value) {
        self.0.validate(value, self.1).unwrap_or_else(|error| panic!("{value}\n{error:#}"));
    }
}

/// The validators of any frame, of a client's and of the server's.
fn socket_validators(server: &Server) -> [Validator; 3] {
    let schema = server.get("/api/v1/schema.json").json();
    ["", "/$defs/Request", "/$defs/ServerMessage"].map(|pointer| Validator::of(&schema, pointer))
}

fn types<'a>(messages: impl IntoIterator<Item = &'a Value>) -> BTreeSet<&'a str> {
    messages.into_iter().map(|message| text(&message["type"])).collect()
}

/// The `type` of each variant of a tagged enum's schema.
fn variants(schema: &Value) -> BTreeSet<&str> {
    list(&schema["oneOf"]).iter().map(|variant| text(&variant["properties"]["type"]["const"])).collect()
}

/// Plays a hand of Finding Friends before a spectator, with every command, and gives what was sent and what was received.
fn play_with_every_command(server: &Server) -> (Vec<Value>, Vec<Value>) {
    let rules = json!({"max_hands": 1, "start_level": 5, "must_play": ["t", "K"], "first_banker": null});
    let mut party = Party::seated(server, json!({"game": "friends"}), 11);
    let mut sent = vec![json!({"type": "hello", "name": "Watcher", "bot": true, "since": 0})];
    let mut watcher = Client::greeted(server, &party.room, sent[0].clone());
    let mut ask = |client: &mut Client, command: Value, reply: &str| {
        assert_eq!(client.ask(command.clone())["type"], reply, "{command}");
        sent.push(command);
    };
    let host = &mut party.seats[0];
    for command in [
        json!({"type": "configure", "rules": rules, "turn_seconds": 3600, "take_backs": true}),
        json!({"type": "stand"}),
        json!({"type": "add_ai", "level": "normal"}),
    ] {
        ask(host, command, "ack");
    }
    ask(host, json!({"type": "remove", "player": host.room["seats"][0]["player"]}), "ack");
    ask(host, json!({"type": "give", "seat": 0, "player": host.id()}), "ack");
    ask(host, json!({"type": "sit", "seat": 1}), "error");
    ask(host, json!({"type": "swap_seats", "seats": [1, 1]}), "ack");
    ask(host, json!({"type": "give_host", "player": "nobody"}), "error");
    ask(host, json!({"type": "end_match"}), "ack");
    ask(host, json!({"type": "start"}), "ack");
    ask(host, json!({"type": "shuffle_seats"}), "error");
    ask(&mut watcher, json!({"type": "request_seat", "on": true}), "ack");
    host.until(|host| host.room.get("seat_requests").is_some());
    ask(host, json!({"type": "decline_seat", "player": watcher.id()}), "ack");
    ask(&mut watcher, json!({"type": "take_turns", "seat": 0}), "ack");
    ask(host, json!({"type": "answer_turns", "player": watcher.id(), "agree": true}), "ack");
    ask(&mut watcher, json!({"type": "watch", "seat": 0}), "ack");
    ask(host, json!({"type": "answer_watch", "player": watcher.id(), "agree": true}), "ack");
    ask(host, json!({"type": "request_slow_pace"}), "ack");
    ask(host, json!({"type": "decline_slow_pace"}), "ack");
    let mut moves = party.play_until(|view| view["phase"] == "calling");
    let banker = party.mover();
    ask(banker, json!({"type": "hint"}), "ack");
    ask(banker, json!({"type": "call", "cards": banker.prompt["default"], "nth": [1]}), "ack");
    let slow = party.asked().unwrap();
    ask(&mut party.seats[usize::from(slow == 0)], json!({"type": "nudge", "seat": slow}), "ack");
    let leader = party.mover();
    ask(leader, json!({"type": "say", "phrase": "sorry"}), "ack");
    ask(leader, json!({"type": "chat", "text": "你好", "id": "a"}), "ack");
    ask(leader, json!({"type": "hint"}), "ack");
    ask(leader, json!({"type": "check", "cards": leader.view["hand"][0]}), "ack");
    ask(leader, json!({"type": "auto", "on": false}), "ack");
    ask(leader, json!({"type": "play", "cards": []}), "error");
    for unasked in [
        json!({"type": "ready"}),
        json!({"type": "bid", "points": 75}),
        json!({"type": "name_trump", "trump": "none"}),
        json!({"type": "surrender"}),
    ] {
        ask(leader, unasked, "error");
    }
    ask(leader, json!({"type": "default", "fault": "no idea"}), "ack");
    ask(leader, json!({"type": "take_back"}), "ack");
    ask(&mut party.seats[usize::from(slow == 0)], json!({"type": "answer_take_back", "agree": false}), "ack");
    ask(&mut watcher, json!({"type": "chat", "text": "good luck"}), "ack");
    moves.extend(party.finish());
    ask(&mut watcher, json!({"type": "ping"}), "ack");
    sent.extend(moves.into_iter().map(|(_, command)| command));
    let frames = party.seats.iter().chain([&watcher]).flat_map(|client| &client.frames);
    (sent, frames.map(|frame| serde_json::from_str(frame).unwrap()).collect())
}

#[test]
fn every_frame_of_a_hand_fits_the_schema_and_a_corrupted_one_does_not() {
    let server = Server::with(&["--fixed-deck", &deck(2, 11).join(" ")]);
    let [any, request, message] = socket_validators(&server);
    let (sent, received) = play_with_every_command(&server);
    sent.iter().for_each(|frame| [&request, &any].iter().for_each(|schema| schema.check(frame)));
    received.iter().for_each(|frame| message.check(frame));
    let schema = server.get("/api/v1/schema.json").json();
    assert_eq!(types(&sent), variants(&schema["$defs"]["Request"]));
    assert_eq!(types(&received), variants(&schema["$defs"]["ServerMessage"]));

    let played = |frame: &&Value| frame["events"][0]["type"] == "played" && frame["prompt"].is_object();
    let update = received.iter().find(played).unwrap();
    any.check(update);
    for (pointer, wrong) in [
        ("/type", json!("news")),
        ("/seq", json!(-1)),
        ("/prompt", Value::Null),
        ("/prompt/ask", json!("dance")),
        ("/events/0", json!({"type": "played", "seat": 0})),
        ("/events/0/seat", json!(8)),
        ("/view/hand/0", json!("s10")),
        ("/view/level", json!(5)),
        ("/view/trump", json!("X")),
    ] {
        let mut corrupted = update.clone();
        *corrupted.pointer_mut(pointer).unwrap() = wrong;
        assert!(!any.accepts(&corrupted), "{pointer}");
    }
    let mut later = update.clone();
    later["view"]["weather"] = json!("fine");
    any.check(&later);
}

#[test]
fn every_frame_and_record_of_eight_seats_fits_the_schema_and_the_openapi() {
    let server = Server::with(&["--fixed-deck", &deck(4, 11).join(" ")]);
    let [_, request, message] = socket_validators(&server);
    let mut checker = checker(&server);
    let rules = json!({"seats": 8, "first_banker": 7, "max_hands": 1, "calls": "any", "own_call": "skipped"});
    let settings = json!({"game": "friends", "pace": "lockstep", "rules": rules});
    checker.call("POST /api/v1/rooms", "", "", &settings);
    let mut party = Party::started(&server, settings, 11);
    let mut moves = party.play_until(|view| view["phase"] == "calling");
    let call = json!({"type": "call", "cards": ["JK", "JK", "SA"], "nth": [1, 4, 2]});
    party.mover().ok(json!({"type": "hint"}));
    assert_eq!(
        party.mover().ask(json!({"type": "call", "cards": ["SA", "SA", "SA"], "nth": [1, 1, 1]}))["code"],
        "bad_call"
    );
    party.mover().ok(call.clone());
    moves.push((7, call));
    moves.extend(party.finish());
    moves.iter().for_each(|(_, command)| request.check(command));
    assert!(!party.seats[0].events_of("friend_found").is_empty());
    check_finished_match(&party, &message, &mut checker);
}

#[test]
fn every_frame_and_record_of_sandaha_fits_the_schema_and_the_openapi() {
    let server = Server::start();
    let [_, _, message] = socket_validators(&server);
    let settings = json!({"game": "sandaha", "take_backs": true, "rules": {"seats": 3, "max_hands": 2}});
    let mut party = Party::started(&server, settings, 11);
    party.mover().ok(json!({"type": "hint"}));
    sandaha::win_auction(&mut party, 60).ok(json!({"type": "surrender"}));
    sandaha::win_auction(&mut party, 70).ok(json!({"type": "hint"}));
    party.play_until(|view| view["phase"] == "playing");
    let leader = party.asked().unwrap();
    take_backs::play_defaults(&mut party, 3);
    take_backs::take_back(&mut party, leader);
    party.finish();
    check_finished_match(&party, &message, &mut checker(&server));
}

fn check_finished_match(party: &Party, message: &Validator, checker: &mut RouteChecker) {
    let frames = party.seats.iter().flat_map(|client| &client.frames);
    frames.for_each(|frame| message.check(&serde_json::from_str(frame).unwrap()));
    let host = &party.seats[0];
    for (route, id) in [
        ("GET /api/v1/rooms/{room}", party.room.as_str()),
        ("GET /api/v1/hands/{record}", text(&host.view["result"]["record"])),
        ("GET /api/v1/matches/{match}", text(&host.room["match_id"])),
        ("GET /api/v1/players/me/matches", ""),
        ("GET /api/v1/players/me/record", ""),
    ] {
        assert_eq!(checker.call(route, id, &host.token(), &Value::Null).status, 200, "{route}");
    }
}

#[test]
fn the_schema_and_the_server_agree_on_what_is_a_command() {
    let server = Server::start();
    let [_, request, _] = socket_validators(&server);
    let mut host = server.join(&server.room(json!({"game": "tractor"})), "East");
    let cards = json!(["S3 s10，jk;", "", null, [" st ", "JK"], "S1", "S3S4", ["Jk"], ["S3 S4"], 3]);
    let rules = json!([
        {"start_level": 10}, {"start_level": "q"}, {"max_hands": null}, {"start_level": 11}, {"throws": null},
        {"kitty": "triple"}, {"bombs": true},
    ]);
    let others = json!([
        {"type": "sit", "seat": null}, {"type": "sit", "seat": 8}, {"type": "play"}, {"type": "dance"}, {},
        {"type": "ping", "id": "x".repeat(65)}, {"type": "ping", "more": 1}, {"type": "configure", "turn_seconds": 3601},
    ]);
    let checks = list(&cards).iter().map(|cards| json!({"type": "check", "cards": cards}));
    let changes = list(&rules).iter().map(|rules| json!({"type": "configure", "rules": rules}));
    for command in checks.chain(changes).chain(list(&others).iter().cloned()) {
        host.send(&command);
        let reply = host.reply();
        assert_eq!(request.accepts(&command), reply["code"] != "bad_message", "{command} got {reply}");
    }
}

/// Calls routes, and holds each exchange against the OpenAPI document.
struct RouteChecker<'a> {
    server: &'a Server,
    document: Value,
    /// Each route, as `METHOD /template`, with a status that it gave.
    seen: BTreeSet<(String, u16)>,
}

impl RouteChecker<'_> {
    /// Each documented route with its operation.
    fn routes(&self) -> Vec<(String, Value)> {
        let paths = self.document["paths"].as_object().unwrap().iter();
        let methods = paths.flat_map(|(path, item)| item.as_object().unwrap().iter().map(move |entry| (path, entry)));
        methods
            .map(|(path, (method, operation))| (format!("{} {path}", method.to_uppercase()), operation.clone()))
            .collect()
    }

    fn check(&self, schema: &Value, value: &Value) {
        assert!(schema.is_object(), "nothing describes {value}");
        Validator::of(&json!({"components": self.document["components"], "allOf": [schema]}), "").check(value);
    }

    /// Calls `route`, which may end in a query, with `id` in its path.
    fn call(&mut self, route: &str, id: &str, token: &str, body: &Value) -> Reply {
        let (template, query) = route.split_at(route.find('?').unwrap_or(route.len()));
        let (method, path) = template.split_once(' ').unwrap();
        let parts: Vec<_> = path.split('/').map(|part| if part.starts_with('{') { id } else { part }).collect();
        let url = parts.join("/") + query;
        let reply = match (token, body) {
            ("", Value::Null) => self.server.call(method, &url, &[], ""),
            ("", _) => self.server.call(method, &url, &[], &body.to_string()),
            _ => self.server.call_as(token, method, &url, body.clone()),
        };
        let operation = &self.document["paths"][path][method.to_lowercase()];
        self.seen.insert((template.to_owned(), reply.status));
        if reply.status == 204 {
            assert!(operation["responses"]["204"].is_object() && reply.text.is_empty());
            return reply;
        }
        let media_type = reply.header("content-type").split(';').next().unwrap();
        let answer = if media_type == "application/json" { reply.json() } else { json!(reply.text) };
        let schema = &operation["responses"][reply.status.to_string()]["content"][media_type]["schema"];
        assert!(schema.is_object(), "{route} isn't said to give {} as {media_type}", reply.status);
        self.check(schema, &answer);
        if reply.status < 300 && !body.is_null() {
            self.check(&operation["requestBody"]["content"]["application/json"]["schema"], body);
        }
        reply
    }

    /// Calls every route rightly, and then with each of its token, id, query and body wrong.
    fn call_all(&mut self, token: &str, ids: &Value, bodies: &Value) {
        for (route, operation) in self.routes() {
            let parameters = list(&operation["parameters"]);
            let named = |place| parameters.iter().find(|found| found["in"] == place).map(|found| text(&found["name"]));
            let id = named("path").map_or("", |name| text(&ids[name]));
            let body = &bodies[text(&operation["operationId"])];
            let spare = route.starts_with("DELETE").then(|| self.server.guest("Spare"));
            let token = spare.as_deref().unwrap_or(token);
            self.call(&route, id, token, body);
            self.call(&route, id, "unknown", body);
            let security = list(&operation["security"]);
            let open = security.is_empty() || security.contains(&json!({}));
            assert_eq!(self.call(&route, id, "", body).status != 401, open, "{route} without a token");
            self.call(&route, "unknown", token, body);
            if let Some(name) = named("query") {
                self.call(&format!("{route}?{name}=wrong"), id, token, body);
            }
            if !body.is_null() {
                self.call(&route, id, token, &json!({}));
                self.call(&route, id, token, &json!([]));
                self.call(&route, id, token, &json!({"name": "x".repeat(65_536)}));
            }
        }
    }
}

fn checker(server: &Server) -> RouteChecker<'_> {
    RouteChecker { server, document: server.get("/api/v1/openapi.json").json(), seen: BTreeSet::new() }
}

/// Takes a tournament from its first entry to its end, for the answers that depend on its state or on who calls.
fn call_through_a_tournament(checker: &mut RouteChecker, bodies: &Value) {
    let server = checker.server;
    let club = Club::new(server, 1, 1);
    let [mei, lan] = club.singles(server, ["Mei", "Lan"]);
    let absent = json!({"player": club.read(server, &mei)["entrants"][1][0]["player"]});
    let drop = format!("DELETE /entries?player={}", text(&absent["player"]));
    let mut call = |token: &str, request: &str, body: &Value| {
        checker.call(&request.replacen(' ', " /api/v1/tournaments/{tournament}", 1), &club.id, token, body);
    };
    for token in [&mei, &club.organiser] {
        call(token, "POST /rounds", &Value::Null);
        call(token, "POST /cover", &absent);
        call(token, &drop, &Value::Null);
    }
    call(&lan, "POST /entries", &bodies["enterTournament"]);
    call(&mei, "GET /deals", &Value::Null);
    club.tables(server, std::slice::from_ref(&mei))[0].finish();
    club.settled(server);
    call(&mei, "GET /deals", &Value::Null);
    call(&mei, "GET ", &Value::Null);
    call(&club.organiser, "POST /rounds", &Value::Null);
    call(&club.organiser, "POST /close", &bodies["closeRound"]);
}

/// The answers that a group gives to its owner, to someone outside it, and to someone in too many.
fn call_through_a_group(checker: &mut RouteChecker) {
    let server = checker.server;
    let notes = groups::fill_sample(server);
    let [id, owner] = ["id", "owner"].map(|note| text(&notes[note]));
    let outsider = server.guest("Outsider");
    for token in [owner, &outsider] {
        checker.call("PATCH /api/v1/groups/{group}", id, token, &json!({"name": "Home"}));
        for route in ["POST /api/v1/groups/{group}/members", "DELETE /api/v1/groups/{group}/members?player=wrong"] {
            checker.call(route, id, token, &Value::Null);
        }
        checker.call(&format!("GET /api/v1/puzzles/totals?group={id}"), "", token, &Value::Null);
        let puzzle = format!("{}-warmup", server.day(0));
        checker.call(&format!("GET /api/v1/puzzles/{{id}}/leaderboard?group={id}"), &puzzle, token, &Value::Null);
    }
    for route in ["totals", "turnout"] {
        checker.call(&format!("GET /api/v1/puzzles/{route}?date={}", server.day(2)), "", "", &Value::Null);
    }
    (0..10).for_each(|_| drop(checker.call("POST /api/v1/groups", "", owner, &json!({"name": "More"}))));
}

#[test]
fn every_route_gives_each_answer_that_the_openapi_describes() {
    let server = Server::with_calendar();
    let mut party = Party::started(&server, json!({"game": "tractor", "rules": {"max_hands": 1}}), 3);
    party.finish();
    let token = party.seats[0].token();
    let puzzle = format!("{}-warmup", server.day(0));
    let record = &party.view()["result"]["record"];
    let mut ids = json!({"room": party.room, "record": record, "match": party.seats[0].room["match_id"], "id": puzzle});
    ids["tournament"] = json!(Club::new(&server, 1, 1).id);
    ids["group"] = json!(groups::new_group(&server, &token, "Family"));
    let code = server.call_as(&server.guest("Other"), "POST", "/api/v1/players/me/recovery", json!({})).json();
    let bodies = json!({
        "createPlayer": {"name": "North"},
        "renamePlayer": {"name": "West"},
        "createRoom": {"game": "forty", "rules": {"start_level": "t"}, "pace": "brisk", "listed": true},
        "createRecoveryCode": {"sign_out_others": true},
        "recoverPlayer": code,
        "reviewHand": {"seat": 1},
        "reviewFile": {"seat": 2, "record": server.record(record)},
        "tryHand": {"seat": 1, "event": 5},
        "tryFile": {"seat": 2, "event": 5, "record": server.record(record)},
        "playDailyDeal": {"pace": "lockstep"},
        "createTournament": club::wanted(2, 3),
        "enterTournament": {},
        "createGroup": {"name": "Office"},
        "changeGroup": {"name": "Home", "closed": false},
        "coverEntrant": {"player": party.seats[1].id()},
        "closeRound": {"round": 1, "last": true},
        "createCustom": {"tiles": server.puzzle(&puzzle)["tiles"]},
        "checkCustom": {"tiles": server.puzzle(&puzzle)["tiles"], "kinds": 2},
        "openMap": server.puzzle(&puzzle),
        "createPractice": {"layout": "warmup"},
        "reportAttempt": {"attempt": "first", "moves": server.stored_solution(&puzzle)[..1]},
        "solvePuzzle": {"moves": server.stored_solution(&puzzle)},
    });
    let mut checker = checker(&server);
    // With a result already there, the lists and optional fields of the answers are filled.
    checker.call("POST /api/v1/puzzles/{id}/solutions", &puzzle, &token, &bodies["solvePuzzle"]);
    checker.call("POST /api/v1/rooms", "", &token, &bodies["createRoom"]);
    checker.call("POST /api/v1/puzzles/{id}/attempts", &puzzle, &token, &json!({"attempt": "bad", "moves": ["undo"]}));
    checker.call_all(&token, &ids, &bodies);
    checker.call("POST /api/v1/puzzles/{id}/solutions", &puzzle, "", &json!({"moves": ["undo"]}));
    checker.call("GET /api/v1/puzzles/{id}/solution", &format!("{}-warmup", server.day(-1)), "", &Value::Null);
    checker.call(&format!("GET /api/v1/puzzles/daily?date={}", server.day(2)), "", "", &Value::Null);
    checker.call("POST /api/v1/recoveries", "", "", &json!({"code": "wrong"}));
    for route in ["", "/checks", "/maps"] {
        checker.call(&format!("POST /api/v1/puzzles/custom{route}"), "", "", &json!({"tiles": []}));
    }
    checker.call("POST /api/v1/puzzles/custom/maps", "", "", &json!({"title": "x".repeat(512 * 1024)}));
    for (route, id) in [("POST /api/v1/hands/{record}/reviews", "reviewHand"), ("POST /api/v1/reviews", "reviewFile")] {
        server.review(&route[5..].replace("{record}", text(record)), bodies[id].clone());
        checker.call(route, text(record), "", &bodies[id]);
    }
    let mut player = daily::begin(&server, "Daily", daily::lockstep());
    daily::finish(&mut player);
    daily::standing(&server, &player.token(), "");
    checker.call("GET /api/v1/challenges/daily", "", &player.token(), &Value::Null);
    checker.call(&format!("GET /api/v1/challenges/daily?date={}", server.day(2)), "", "", &Value::Null);
    checker.call("POST /api/v1/challenges/daily", "", &token, &json!({"date": server.day(2).to_string()}));
    let closed = text(&player.view["result"]["record"]);
    checker.call("GET /api/v1/hands/{record}", closed, "", &Value::Null);
    checker.call("POST /api/v1/hands/{record}/reviews", closed, "", &bodies["reviewHand"]);
    checker.call("GET /api/v1/matches/{match}", text(&player.room["match_id"]), "", &Value::Null);
    call_through_a_tournament(&mut checker, &bodies);
    call_through_a_group(&mut checker);
    let guarded = Server::with(&["--passphrase", "sesame"]);
    checker.server = &guarded;
    checker.call("POST /api/v1/rooms", "", "", &bodies["createRoom"]);
    checker.call("GET /api/v1/rooms", "", "", &Value::Null);
    let token = guarded.guest("East");
    checker.call("POST /api/v1/hands/{record}/tryouts", text(record), &token, &bodies["tryHand"]);
    checker.call("POST /api/v1/tryouts", "", &token, &bodies["tryFile"]);
    checker.call("POST /api/v1/tournaments", "", &token, &bodies["createTournament"]);
    checker.call("POST /api/v1/groups", "", &token, &bodies["createGroup"]);
    checker.call("POST /api/v1/challenges/daily", "", &token, &bodies["playDailyDeal"]);

    // The party's sockets were the 101. A 429 has a test of its own, and a 503 takes a failing database.
    for (route, operation) in checker.routes() {
        let statuses = operation["responses"].as_object().unwrap().keys().map(|status| status.parse().unwrap());
        for status in statuses.filter(|status| ![101, 429, 503].contains(status)) {
            assert!(checker.seen.contains(&(route.clone(), status)), "{route} never gave {status}");
        }
    }
}

#[test]
fn a_rate_limit_is_as_the_openapi_describes() {
    let server = Server::start();
    let guest = json!({"name": "North"});
    let mut checker = checker(&server);
    assert!((0..2000).any(|_| checker.call("POST /api/v1/players", "", "", &guest).status == 429));
}

#[test]
fn the_protocol_crate_has_a_fresh_copy_of_the_openapi() {
    let served = Server::start().get("/api/v1/openapi.json");
    if blessing() {
        std::fs::write(test_file("../protocol/src/openapi.json"), &served.text).unwrap();
    } else {
        assert!(served.json() == paizhuo_protocol::openapi(), "run with PAIZHUO_BLESS=1, and check that it only adds");
    }
}

#[test]
fn a_wrong_method_is_told_the_methods_that_the_openapi_lists() {
    let server = Server::start();
    for (path, operations) in server.get("/api/v1/openapi.json").json()["paths"].as_object().unwrap() {
        let refused = server.call("PUT", &path.replace(['{', '}'], ""), &[], "");
        assert_eq!(refused.json()["error"]["code"], "bad_message", "{path}");
        let allowed = refused.header("allow").to_lowercase();
        let allowed: BTreeSet<_> = allowed.split(',').map(str::trim).filter(|method| *method != "head").collect();
        assert_eq!(allowed, operations.as_object().unwrap().keys().map(String::as_str).collect(), "{path}");
    }
}
