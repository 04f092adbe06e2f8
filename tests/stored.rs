//! A database of every released format opens whole. `fixtures/` keeps one of each, and they never change.

use std::{
    fs,
    path::{Path, PathBuf},
};

use tempfile::TempDir;

use crate::{
    attempts, custom, daily, devices::stored_text, groups, harness::*, sandaha, secrecy, take_backs, tryouts, watching,
};

/// The format that this version writes.
pub const FORMAT: u32 = 7;

pub fn sample(format: u32) -> PathBuf {
    test_file(&format!("fixtures/format-{format}.sqlite"))
}

/// Writes a database with every kind of entry, and beside it what its players were last shown.
fn write_sample() {
    // The zone where the day is earliest, so that the puzzle is out everywhere.
    let server = Server::with(&["--timezone", "Etc/GMT+12"]);
    let mut party =
        Party::seated(&server, json!({"game": "tractor", "rules": {"max_hands": 2, "must_play": ["5"]}}), 1);
    let pest = server.join(&party.room, "Pest");
    let mut watcher = server.join(&party.room, "Watcher");
    watcher.ok(json!({"type": "say", "phrase": "hello"}));
    for command in [
        json!({"type": "remove", "player": pest.id()}),
        json!({"type": "configure", "locked": true}),
        json!({"type": "auto", "on": true}),
        json!({"type": "auto", "on": false}),
        json!({"type": "start"}),
        json!({"type": "end_match"}),
        json!({"type": "start"}),
        json!({"type": "give_host", "player": party.seats[1].id()}),
    ] {
        party.seats[0].ok(command);
    }
    party
        .play_until(|view| view["hand_no"] == 2 && view["phase"] == "playing" && view["counts"][0].as_u64() < Some(20));
    party.mover().refused(json!({"type": "play", "cards": []}), "wrong_count");
    let slow = party.asked().unwrap();
    party.seats[slow ^ 1].ok(json!({"type": "nudge", "seat": slow}));
    watcher.ok(json!({"type": "request_seat", "on": true}));
    let chat = json!({"type": "chat", "text": "再来一局", "id": "kept"});
    let ack = party.seats[0].ok(chat.clone());
    let seats = seat_notes(&mut party);
    let record = party.seats[0].events_of("hand_scored")[0]["record"].clone();
    let (puzzle, token) = (format!("{}-warmup", server.day(0)), party.seats[0].token());
    let moves = server.stored_solution(&puzzle);
    let result = server.solve(&token, &puzzle, &moves).json()["result"].clone();
    let code = server.call_as(&token, "POST", "/api/v1/players/me/recovery", json!({})).json();
    let device = server.post("/api/v1/recoveries", code.clone()).json()["token"].clone();
    let review = server.review(&format!("/api/v1/hands/{}/reviews", text(&record)), json!({"seat": 0}));
    let sheet = server.get(&format!("/api/v1/matches/{}", text(&party.seats[0].room["match_id"]))).json();
    let notes = json!({
        "code": code, "device": device, "review": review, "match": sheet["id"], "hands": sheet["hands"],
        "puzzle": puzzle, "moves": moves, "result": result,
        "room": party.room, "seats": seats, "removed": pest.token(), "chat": chat, "ack": ack,
        "record": record, "events": list(&server.record(&record)["events"]).len(),
    });
    let gone = server.join(&server.room(json!({"game": "classic"})), "Gone");
    server.command(&["remove", "player", text(&gone.id())]).unwrap();
    drop(party);
    save(server, &sample(FORMAT), &notes);
}

fn seat_notes(party: &mut Party) -> Vec<Value> {
    party.seats.iter_mut().map(|seat| json!({"token": seat.token(), "view": seat.sync().view})).collect()
}

fn save(mut server: Server, sample: &Path, notes: &Value) {
    server.terminate();
    server.sql(&format!("VACUUM INTO '{}'", sample.display()));
    fs::write(sample.with_extension("json"), format!("{notes}\n")).unwrap();
}

fn serve_sample(format: u32) -> Server {
    serve(&sample(format))
}

fn serve(sample: &Path) -> Server {
    let folder = TempDir::new().unwrap();
    fs::copy(sample, folder.path().join("paizhuo.db")).unwrap();
    Server::within(folder, &["--keep-days", "0"])
}

fn notes(format: u32) -> Value {
    notes_beside(&sample(format))
}

fn notes_beside(sample: &Path) -> Value {
    serde_json::from_slice(&fs::read(sample.with_extension("json")).unwrap()).unwrap()
}

/// Brings the players of a sample back, and checks that each sees all that they saw before.
fn enter(server: &Server, notes: &Value) -> Party {
    let room = text(&notes["room"]);
    let enter = |seat: &Value| {
        let client = Client::greeted(server, room, json!({"token": seat["token"], "since": 0}));
        seat["view"].as_object().unwrap().iter().for_each(|(field, value)| assert_eq!(&client.view[field], value));
        client
    };
    Party::of(room.to_owned(), list(&notes["seats"]).iter().map(enter).collect(), 1)
}

fn open_sample(format: u32) {
    let (sample, server) = (sample(format), serve_sample(format));
    assert_eq!(server.sql("SELECT CAST(version AS TEXT) FROM schema_version"), [FORMAT.to_string()]);

    let copy = server.database().with_extension(format!("db-format-{format}"));
    assert_eq!(copy.exists(), format < FORMAT, "a database is copied before it is upgraded, and only then");
    if format < FORMAT {
        let summary = "SELECT version || ':' || (SELECT COUNT(*) FROM room_log) FROM schema_version";
        fs::copy(&sample, copy.with_file_name("original")).unwrap();
        assert_eq!(sql(&copy, summary), sql(&copy.with_file_name("original"), summary));
    }
    play_on(&server, format);
}

/// Checks that `server` has all that the sample of `format` had, and finishes its match.
pub fn play_on(server: &Server, format: u32) {
    let notes = notes(format);
    let room = text(&notes["room"]);
    let mut party = enter(server, &notes);
    assert_eq!(party.seats[0].ok(notes["chat"].clone()), notes["ack"]);
    assert_eq!(party.seats[0].events_of("chat").len(), if format < 4 { 1 } else { 2 });
    assert_eq!(list(&server.record(&notes["record"])["events"]).len(), notes["events"]);
    for (hello, code) in [
        (json!({"type": "hello", "token": notes["removed"]}), "removed"),
        (json!({"type": "hello", "name": "New"}), "room_locked"),
    ] {
        Client::connect(server, room).refused(hello, code);
    }
    let solved = server.solve(&party.seats[0].token(), text(&notes["puzzle"]), list(&notes["moves"])).json();
    assert_eq!((&solved["result"]["ms"], &solved["result"]["ranked"]), (&notes["result"]["ms"], &json!(true)));
    let board = server.get(&format!("/api/v1/puzzles/{}/leaderboard", text(&notes["puzzle"]))).json();
    assert_eq!(board["from_first_start"] == true, format < 6, "a day that had results keeps its rule");
    let review = server.review(&format!("/api/v1/hands/{}/reviews", text(&notes["record"])), json!({"seat": 0}));
    party.finish();
    assert_eq!((&party.view()["phase"], review["remarks"].is_array()), (&json!("finished"), true));
    if format >= 3 {
        // The stored review has no reasons, so it is made again.
        assert_eq!(review["decisions"], notes["review"]["decisions"]);
        assert!(review["opening_remarks"].is_array());
        assert!(list(&review["remarks"]).iter().all(|remark| remark["reason"].is_object()));
        assert_eq!(server.number("SELECT COUNT(*) FROM reviews WHERE review LIKE '%opening_remarks%'"), 1);
        assert_eq!(server.post("/api/v1/recoveries", notes["code"].clone()).json()["id"], party.seats[0].id());
        assert_eq!(
            server.get_as(text(&notes["device"]), "/players/me/matches").json()["past"][0]["id"],
            notes["match"]
        );
        let sheet = server.get(&format!("/api/v1/matches/{}", text(&notes["match"]))).json();
        let (line, noted) = (&sheet["hands"][0], notes["hands"][0].as_object().unwrap());
        noted.iter().for_each(|(field, value)| assert_eq!(&line[field], value));
        assert_eq!((&line["names"], list(&sheet["hands"]).len()), (&json!(["East", "North", "West", "South"]), 2));
    }
}

#[test]
fn every_format_opens_and_its_match_is_played_to_the_end() {
    if blessing() && !sample(FORMAT).exists() {
        write_sample();
    }
    (1..=FORMAT).for_each(open_sample);
}

/// Writes a database with a second hand of Finding Friends for six, after a friend has come out.
fn write_friends_sample(sample: &Path) {
    let server = Server::with(&["--fixed-deck", &deck(3, 4).join(" ")]);
    let mut party = Party::started(&server, json!({"game": "friends", "rules": {"seats": 6, "max_hands": 2}}), 4);
    party.play_until(|view| view["hand_no"] == 2 && list(&view["bankers"]).len() == 2);
    let mut guest = server.join(&party.room, "Guest");
    guest.ok(json!({"type": "take_turns", "seat": 5}));
    party.seats[5].ok(json!({"type": "answer_turns", "player": guest.id(), "agree": true}));
    let seats = seat_notes(&mut party);
    let notes = json!({"room": party.room, "seats": seats, "turns": party.seats[5].room["turns"]});
    drop((party, guest));
    save(server, sample, &notes);
}

#[test]
fn a_stored_hand_of_friends_is_played_to_the_end() {
    let sample = test_file("fixtures/format-4-friends.sqlite");
    if blessing() && !sample.exists() {
        write_friends_sample(&sample);
    }
    let (server, notes) = (serve(&sample), notes_beside(&sample));
    let mut party = enter(&server, &notes);
    assert_eq!(party.seats[5].room["turns"], notes["turns"]);
    party.finish();
    let sheet = server.get(&format!("/api/v1/matches/{}", text(&party.seats[0].room["match_id"]))).json();
    assert_eq!(sheet["hands"][1]["bankers"], party.view()["bankers"]);
    assert_eq!(server.record(&sheet["hands"][0]["record"])["game"], "friends");
}

/// Writes a database with two rooms. One has a second hand of Sandaha after a surrender. The other has a hand with a
/// retake, a take-back, a request that was declined, and one that is open.
fn write_house_rules_sample(sample: &Path) {
    let server = Server::with(&["--fixed-deck", &secrecy::deck_to_retake().join(" ")]);
    let mut solo = Party::started(&server, json!({"game": "sandaha", "rules": {"seats": 3, "max_hands": 2}}), 4);
    sandaha::win_auction(&mut solo, 60).ok(json!({"type": "surrender"}));
    sandaha::win_auction(&mut solo, 75).ok(json!({"type": "name_trump", "trump": "S"}));
    solo.play_until(|view| view["last_trick"].is_object());

    let rules = json!({"retake": true, "hook": "jack", "max_hands": 1});
    let mut house = Party::started(&server, json!({"game": "tractor", "rules": rules, "take_backs": true}), 4);
    secrecy::ask_west_to_retake(&mut house).ok(json!({"type": "declare", "cards": "S2 S2"}));
    house.play_until(|view| view["phase"] == "playing");
    take_backs::play_defaults(&mut house, 4);
    take_backs::take_back(&mut house, 2);
    for agree in [false, true] {
        house.seats[1].ok(json!({"type": "take_back"}));
        house.seats[0].ok(take_backs::vote(agree));
    }
    let notes = [solo, house].map(|mut party| {
        let mut seats = seat_notes(&mut party);
        // The time that is left for the request differs at each opening.
        seats.iter_mut().for_each(|seat| drop(seat["view"].as_object_mut().unwrap().remove("take_back")));
        json!({"room": party.room, "seats": seats})
    });
    save(server, sample, &json!(notes));
}

#[test]
fn a_stored_match_of_sandaha_and_a_stored_hand_with_a_retake_and_take_backs_are_played_to_the_end() {
    let sample = test_file("fixtures/format-4-house-rules.sqlite");
    if blessing() && !sample.exists() {
        write_house_rules_sample(&sample);
    }
    let server = serve(&sample);
    let notes = notes_beside(&sample);
    let mut solo = enter(&server, &notes[0]);
    solo.finish();
    let sheet = server.get(&format!("/api/v1/matches/{}", text(&solo.seats[0].room["match_id"]))).json();
    assert_eq!((&sheet["hands"][0]["surrendered"], &sheet["scores"]), (&json!(true), &solo.view()["scores"]));

    let mut house = enter(&server, &notes[1]);
    assert_eq!(house.view()["take_back"]["waiting_for"], json!([2, 3]));
    [2, 3].iter().for_each(|&voter| drop(house.seats[voter].ok(take_backs::vote(true))));
    house.finish();
    let counts = ["kitty_taken", "taken_back", "take_back_declined"].map(|kind| house.seats[0].events_of(kind).len());
    assert_eq!((counts[0] >= 2, counts[1], counts[2]), (true, 2, 1));
    let reviews = format!("/api/v1/hands/{}/reviews", text(&house.view()["result"]["record"]));
    assert_eq!(server.post(&reviews, json!({"seat": 2})).status, 202);
}

/// Writes a database with a second hand at the slow pace. One spectator has watched seat 1 since the first hand, one has
/// stopped watching seat 2, and a request for the slow pace was declined.
fn write_watching_sample(sample: &Path) {
    let server = Server::start();
    let mut party = Party::started(&server, json!({"game": "classic", "rules": {"max_hands": 2}}), 4);
    let [mut watcher, mut former] = ["Watcher", "Former"].map(|name| server.join(&party.room, name));
    watching::look(&mut watcher, &mut party.seats[1]);
    party.play_until(|view| view["hand_no"] == 2 && view["phase"] == "playing");
    watching::look(&mut former, &mut party.seats[2]);
    former.ok(json!({"type": "watch"}));
    party.seats[3].ok(json!({"type": "request_slow_pace"}));
    party.seats[0].ok(json!({"type": "decline_slow_pace"}));
    party.seats[0].ok(json!({"type": "configure", "pace": "slow"}));
    let seats = seat_notes(&mut party);
    let notes = json!({"room": party.room, "seats": seats, "watcher": watcher.token(), "former": former.token()});
    drop((party, watcher, former));
    save(server, sample, &notes);
}

#[test]
fn a_stored_slow_hand_with_a_watcher_is_played_to_the_end() {
    let sample = test_file("fixtures/format-4-watching.sqlite");
    if blessing() && !sample.exists() {
        write_watching_sample(&sample);
    }
    let (server, notes) = (serve(&sample), notes_beside(&sample));
    let mut party = enter(&server, &notes);
    let [watcher, mut former] =
        ["watcher", "former"].map(|who| Client::greeted(&server, &party.room, json!({"token": notes[who]})));
    assert_eq!(json!([watcher.room["pace"], watcher.view["hand"]]), json!(["slow", party.seats[1].view["hand"]]));
    former.refused(json!({"type": "watch", "seat": 1}), "seen_cards");
    party.finish();
    assert_eq!(party.view()["phase"], "finished");
}

/// Writes a database with a tryout of a hand's last tricks, in which the player has made one play.
fn write_tryout_sample(sample: &Path) {
    let server = Server::with(&["--fixed-deck", &deck(1, 5).join(" ")]);
    let (record, id) = tryouts::recorded(&server, json!({"game": "classic"}));
    let event = tryouts::places(&record, "played")[38];
    let body = json!({"seat": record["events"][event]["seat"], "event": event});
    let mut client = tryouts::enter(&server, &format!("/api/v1/hands/{id}/tryouts"), body);
    let hand = client.view["hand"].clone();
    client.default_until(|client| client.view["hand"] != hand && client.prompt.is_object());
    let seats = [json!({"token": client.token(), "view": client.view})];
    let notes = json!({"room": client.room_id, "seats": seats, "tryout": client.room["tryout"], "hand": hand});
    drop(client);
    save(server, sample, &notes);
}

#[test]
fn a_stored_tryout_is_played_to_the_end_and_tried_again() {
    let sample = test_file("fixtures/format-4-tryout.sqlite");
    if blessing() && !sample.exists() {
        write_tryout_sample(&sample);
    }
    let (server, notes) = (serve(&sample), notes_beside(&sample));
    let client = &mut enter(&server, &notes).seats[0];
    assert_eq!(client.room["tryout"], notes["tryout"]);
    tryouts::finish(client);
    assert_eq!(client.room["tryout"]["original"]["record"], notes["tryout"]["record"]);
    client.ok(json!({"type": "start"}));
    assert_eq!(client.view["hand"], notes["hand"]);
}

/// Writes a database with a daily deal in its second hand, a tournament in its second round, and a listed room.
fn write_duplicate_sample(sample: &Path) {
    let server = Server::start();
    let mut player = daily::begin(&server, "Mei", daily::lockstep());
    player.default_until(|client| {
        client.view["hand_no"] == 2 && client.view["counts"][0].as_u64() < Some(5) && client.prompt["ask"] == "play"
    });
    let daily = json!({"room": player.room_id, "seats": [{"token": player.token(), "view": player.view}]});

    let club = Club::new(&server, 3, 1);
    let tokens = club.singles(&server, ["East", "North", "West", "South"]);
    club.start(&server);
    club.tables(&server, &tokens)[0].finish();
    let standings = club.settled(&server)["standings"].clone();
    club.start(&server);
    // `enter` draws its commands' ids from the seed 1, so these must come from another.
    let Party { room, seats, .. } = club.tables(&server, &tokens).remove(0);
    let mut table = Party::of(room, seats, 4);
    table.play_until(|view| view["last_trick"].is_object());
    let round = json!({"room": table.room, "seats": seat_notes(&mut table)});
    let notes = json!({
        "daily": daily, "round": round, "tournament": club.id, "organiser": club.organiser, "standings": standings,
        "listed": server.room(json!({"game": "classic", "listed": true})),
    });
    drop((player, table));
    save(server, sample, &notes);
}

#[test]
fn a_stored_daily_deal_and_a_stored_tournament_are_played_on() {
    let sample = test_file("fixtures/format-5-duplicate.sqlite");
    if blessing() && !sample.exists() {
        write_duplicate_sample(&sample);
    }
    let (server, notes) = (serve(&sample), notes_beside(&sample));
    let player = &mut enter(&server, &notes["daily"]).seats[0];
    daily::finish(player);
    assert_eq!(list(&player.room["duplicate"]["results"]).len(), 2);

    let club = Club { id: text(&notes["tournament"]).to_owned(), organiser: text(&notes["organiser"]).to_owned() };
    let stored = club.read(&server, &club.organiser);
    for (row, noted) in list(&stored["standings"]).iter().zip(list(&notes["standings"])) {
        noted.as_object().unwrap().iter().for_each(|(field, value)| assert_eq!(&row[field], value));
    }
    enter(&server, &notes["round"]).finish();
    assert_eq!(club.settled(&server)["standings"][1]["deals"], 2);
    assert_eq!(club.start(&server)["round"], 3);

    let _guest = server.join(text(&notes["listed"]), "Guest");
    eventually(|| server.get("/api/v1/rooms").json()["rooms"][0]["id"] == notes["listed"]);
}

#[test]
fn stored_attempts_groups_and_custom_puzzles_are_played_on() {
    let sample = test_file("fixtures/format-6-puzzles.sqlite");
    if blessing() && !sample.exists() {
        let server = Server::with(&["--timezone", "Etc/GMT+12"]);
        let notes = [attempts::fill, groups::fill_sample, custom::fill].map(|fill| fill(&server));
        save(server, &sample, &json!(notes));
    }
    let (server, notes) = (serve(&sample), notes_beside(&sample));
    attempts::check(&server, &notes[0]);
    groups::check_sample(&server, &notes[1]);
    custom::check_stored(&server, &notes[2]);
}

#[test]
fn a_room_that_an_older_server_would_misread_is_stored_in_a_format_that_it_refuses() {
    let server = Server::start();
    let format = |room: &str| {
        let rows = ["room_log", "new_entries"].map(|table| format!("SELECT format FROM {table} WHERE room = '{room}'"));
        server.number(&format!("SELECT MAX(format) FROM ({}) AS rows", rows.join(" UNION ALL ")))
    };
    for (mut settings, expected) in [
        (json!({"game": "tractor"}), 1),
        (json!({"game": "tractor", "rules": {"decks": 3}}), 3),
        (json!({"game": "tractor", "rules": {"retake": true}}), 4),
        (json!({"game": "tractor", "take_backs": true}), 4),
        (json!({"game": "sandaha"}), 4),
        (json!({"game": "tractor", "pace": "slow"}), 5),
    ] {
        let created = server.room(settings.clone());
        let changed = server.room(json!({"game": "classic"}));
        settings["type"] = json!("configure");
        server.join(&changed, "Host").ok(settings);
        assert_eq!([format(&created), format(&changed)], [expected; 2]);
    }
    let [mut asked, watched] = [0, 1].map(|seed| Party::seated(&server, json!({"game": "classic"}), seed));
    asked.seats[1].ok(json!({"type": "request_slow_pace"}));
    server.join(&watched.room, "Guest").ok(json!({"type": "watch", "seat": 1}));
    assert_eq!([format(&asked.room), format(&watched.room)], [5; 2]);
}

#[test]
fn a_player_of_any_format_can_delete_their_name() {
    for format in 1..=FORMAT {
        let (server, notes) = (serve_sample(format), notes(format));
        let token = |seat: usize| text(&notes["seats"][seat]["token"]);
        // A deleted player is called by their wind, which is also this one's name in the samples.
        server.sql(
            r#"UPDATE room_log SET entry = REPLACE(entry, '"East"', '"Dong"'), checkpoint = REPLACE(checkpoint, '"East"', '"Dong"');
               UPDATE hands SET record = REPLACE(record, '"East"', '"Dong"'), line = REPLACE(line, '"East"', '"Dong"');
               UPDATE matches SET standing = REPLACE(standing, '"East"', '"Dong"');
               UPDATE chat SET name = REPLACE(name, 'East', 'Dong')"#,
        );
        assert!(stored_text(&server).matches("Dong").count() > 3);
        assert_eq!(server.call_as(token(0), "DELETE", "/api/v1/players/me", Value::Null).status, 204);
        assert!(!stored_text(&server).contains("Dong"), "format {format}");
        let other = Client::greeted(&server, text(&notes["room"]), json!({"token": token(1), "since": 0}));
        assert_eq!(other.events_of("chat").last().unwrap()["name"], "Deleted player");
        assert_eq!(other.view["hand"], notes["seats"][1]["view"]["hand"]);
    }
}
