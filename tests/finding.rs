//! Finding people: the list of rooms, a player's record, and the rooms that a player made.

use std::collections::BTreeMap;

use crate::{harness::*, sandaha, tryouts};

/// The id of a new room whose host has `token`.
pub fn made_by(server: &Server, token: &str, settings: Value) -> String {
    text(&server.call_as(token, "POST", "/api/v1/rooms", settings).json()["id"]).to_owned()
}

fn listed(server: &Server) -> Vec<Value> {
    list(&server.get("/api/v1/rooms").json()["rooms"]).to_vec()
}

fn ids(rooms: &[Value]) -> Vec<&str> {
    rooms.iter().map(|room| text(&room["id"])).collect()
}

/// A new guest who sits alone in a new listed room.
fn waiting_host(server: &Server) -> Client {
    let mut host = server.join(&server.room(json!({"game": "classic", "listed": true})), "Mei");
    host.ok(json!({"type": "sit"}));
    host
}

fn delete(server: &Server, token: &str) {
    assert_eq!(server.call_as(token, "DELETE", "/api/v1/players/me", Value::Null).status, 204);
}

#[test]
pub fn a_room_is_listed_only_while_its_host_wants_it_and_a_stranger_can_sit() {
    let server = Server::start();
    let room = server.room(json!({"game": "classic"}));
    let [mut host, mut stranger] = ["Mei", "Bo"].map(|name| server.join(&room, name));
    let free_seats = || listed(&server).first().and_then(|room| room["free_seats"].as_u64());
    stranger.refused(json!({"type": "configure", "listed": true}), "not_host");
    for (command, free) in [
        (json!({"type": "sit"}), None),
        (json!({"type": "configure", "listed": true}), Some(3)),
        (json!({"type": "configure", "locked": true}), None),
        (json!({"type": "configure", "locked": false}), Some(3)),
        (json!({"type": "add_ai"}), Some(2)),
        (json!({"type": "configure", "listed": false}), None),
        (json!({"type": "configure", "listed": true, "game": "sandaha", "rules": {"seats": 3}}), Some(1)),
    ] {
        host.ok(command.clone());
        assert_eq!(free_seats(), free, "{command}");
    }
    stranger.ok(json!({"type": "sit"}));
    assert_eq!((free_seats(), &stranger.room["listed"]), (None, &json!(true)));
    stranger.ok(json!({"type": "stand"}));
    let url = format!("http://{}/r/{room}", server.address);
    let expected = json!({
        "id": room, "url": url, "game": "sandaha", "pace": "normal", "seats": 3, "free_seats": 1, "players": 1,
        "host_name": "Mei",
    });
    assert_eq!(listed(&server), [expected]);

    host.ok(json!({"type": "give_host", "player": stranger.id()}));
    assert_eq!(listed(&server)[0]["host_name"], "Bo");
    stranger.ok(json!({"type": "start"}));
    host.ok(json!({"type": "stand"}));
    assert_eq!(free_seats(), None, "the AI has every seat that nobody has in a match");
}

#[test]
pub fn a_room_is_not_listed_for_someone_whom_its_host_removed() {
    let server = Server::start();
    let mut host = waiting_host(&server);
    let unwanted = server.join(&host.room_id, "Bo");
    host.ok(json!({"type": "remove", "player": unwanted.id()}));
    let shown = [&unwanted, &host].map(|client| list(&server.get_as(&client.token(), "/rooms").json()["rooms"]).len());
    assert_eq!((shown, listed(&server).len()), ([0, 1], 1));
}

#[test]
pub fn the_list_outlives_a_restart_but_not_a_room_that_everybody_left() {
    let mut server = Server::start();
    let mut host = waiting_host(&server);
    for minutes in [-4, 60] {
        server.restart();
        assert_eq!(ids(&listed(&server)), [&host.room_id]);
        server.sql(&format!("UPDATE listings SET seen_at = seen_at + {}", minutes * 60_000));
        assert_eq!(listed(&server), [Value::Null; 0]);
        host.resume(&server);
        eventually(|| listed(&server).len() == 1);
    }
    server.command(&["remove", "room", &host.room_id]).unwrap();
    assert_eq!(server.number("SELECT COUNT(*) FROM listings"), 0);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn every_server_has_the_same_list() {
    let postgres = Postgres::start();
    let url = postgres.database();
    let [first, second] = [(); 2].map(|()| Server::on(&url, &[]));
    let mut host = waiting_host(&first);
    assert_eq!(ids(&listed(&second)), [&host.room_id]);
    host.resume(&second);
    host.ok(json!({"type": "configure", "listed": false}));
    assert_eq!(listed(&first), [Value::Null; 0]);
}

#[test]
pub fn the_list_has_fifty_rooms_and_empty_ones_come_last() {
    let server = Server::with(&["--no-rate-limits"]);
    for _ in 0..50 {
        server.room(json!({"game": "sandaha", "rules": {"seats": 3}, "listed": true}));
    }
    let [alone, mut fuller] = [(); 2].map(|()| waiting_host(&server));
    fuller.ok(json!({"type": "add_ai"}));
    let rooms = listed(&server);
    assert_eq!((rooms.len(), &ids(&rooms)[..2]), (50, &[&*fuller.room_id, &alone.room_id][..]));
}

#[test]
pub fn a_passphrase_keeps_the_list_for_those_who_gave_it_or_had_a_seat() {
    let server = Server::with(&["--passphrase", "sesame"]);
    let maker = server.guest("Mei");
    let room = made_by(&server, &maker, json!({"game": "classic", "listed": true, "passphrase": "sesame"}));
    let mut friend = server.join(&room, "Bo");
    for reply in [server.get("/api/v1/rooms"), server.get_as(&friend.token(), "/rooms")] {
        assert_eq!(reply.refusal(), (403, "bad_passphrase".into()));
    }
    friend.ok(json!({"type": "sit"}));
    friend.ok(json!({"type": "stand"}));
    let organiser = server.guest("Li");
    let tournament = json!({"name": "Club", "game": "tractor", "rounds": 1, "hands": 2, "passphrase": "sesame"});
    assert_eq!(server.call_as(&organiser, "POST", "/api/v1/tournaments", tournament).status, 201);
    for token in [maker, friend.token(), organiser] {
        assert_eq!(ids(list(&server.get_as(&token, "/rooms").json()["rooms"])), [&room]);
    }
}

fn record(server: &Server, client: &Client) -> Value {
    server.get_as(&client.token(), "/players/me/record").json()
}

/// Checks each seat's record against what its socket was told.
fn check_records(server: &Server, party: &mut Party) {
    party.views();
    for (own, client) in party.seats.iter().enumerate() {
        let mut expected: BTreeMap<&str, Value> = BTreeMap::new();
        let scored = client.events_of("hand_scored");
        let sheet = server.get(&format!("/api/v1/matches/{}", text(&client.room["match_id"]))).json();
        for (hand, line) in scored.iter().zip(list(&sheet["hands"])) {
            let banks = |seat: usize| list(&hand["bankers"]).contains(&json!(seat));
            let role = if line["banker"] == own { "banker" } else { ["attacker", "with_banker"][banks(own) as usize] };
            let partners = (0..party.seats.len()).filter(|&seat| seat != own && banks(seat) == banks(own));
            for key in partners.map(|seat| text(&client.room["seats"][seat]["name"])).chain([role]) {
                let tally = expected.entry(key).or_insert(json!({"played": 0, "won": 0}));
                for (field, gain) in [("played", true), ("won", hand["held"] == banks(own))] {
                    tally[field] = json!(tally[field].as_u64().unwrap() + u64::from(gain));
                }
            }
        }
        let record = record(server, client);
        let roles = ["banker", "with_banker", "attacker", "with_ai"].map(|role| (role, &record[role]));
        let partners = list(&record["partners"]).iter().map(|partner| (text(&partner["name"]), partner));
        let tallies = roles.into_iter().chain(partners).filter(|(_, tally)| tally["played"] != 0);
        let counted = tallies.map(|(key, tally)| (key, json!({"played": tally["played"], "won": tally["won"]})));
        assert_eq!((counted.collect::<BTreeMap<_, _>>(), &record["hands"]), (expected, &json!(2)), "{record}");
    }
}

#[test]
pub fn a_record_counts_each_side_and_partner_in_every_game() {
    let server = Server::with(&["--no-rate-limits"]);
    for (game, seats) in [("classic", 4), ("friends", 5), ("sandaha", 3)] {
        let mut party = Party::started(&server, json!({"game": game, "rules": {"seats": seats, "max_hands": 2}}), 1);
        if game == "sandaha" {
            sandaha::win_auction(&mut party, 50).ok(json!({"type": "surrender"}));
        }
        party.finish();
        check_records(&server, &mut party);
    }
}

#[test]
pub fn a_record_has_the_latest_thousand_hands_and_no_tryout_or_deleted_partner() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({"max_hands": 1}));
    party.seats[0].ok(json!({"type": "configure", "ai_level": "easy"}));
    let mut leaver = party.seats.pop().unwrap();
    leaver.ok(json!({"type": "stand"}));
    party.finish();
    let [east, north, west] = [0, 1, 2].map(|seat| &party.seats[seat]);
    assert_eq!(record(&server, &leaver)["hands"], 0);
    let with_ai = record(&server, north);
    assert_eq!((&with_ai["with_ai"]["played"], &with_ai["partners"]), (&json!(1), &json!([])));

    let id = &party.view()["result"]["record"];
    let event = *tryouts::places(&server.record(id), "played").last().unwrap();
    let path = format!("/api/v1/hands/{}/tryouts", text(id));
    let mut trying = tryouts::enter(&server, &path, json!({"seat": 0, "event": event}));
    tryouts::finish(&mut trying);
    assert_eq!(record(&server, &trying)["hands"], 0);
    assert_eq!(own_rooms(&server, &trying.token(), 0), [Value::Null; 0]);

    assert_eq!(record(&server, east)["partners"][0]["name"], "West");
    delete(&server, &west.token());
    let alone = record(&server, east);
    assert_eq!([&alone["hands"], &alone["partners"], &alone["with_ai"]["played"]], [&json!(1), &json!([]), &json!(0)]);

    // These earlier hands all went the other way.
    server.sql(
        r#"WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 1200)
           INSERT INTO hands (id, room, finished_at, record, match_id, line, players)
           SELECT id || n, room, finished_at - n, '', match_id, CASE WHEN line LIKE '%"held":true%'
               THEN REPLACE(line, '"held":true', '"held":false') ELSE REPLACE(line, '"held":false', '"held":true') END, players
           FROM hands, copies WHERE match_id IS NOT NULL"#,
    );
    let long = record(&server, north);
    let won = if with_ai["with_ai"]["won"] == 1 { 1 } else { 999 };
    assert_eq!((&long["more"], &long["with_ai"]), (&json!(true), &json!({"played": 1000, "won": won})));
}

fn own_rooms(server: &Server, token: &str, page: u32) -> Vec<Value> {
    list(&server.get_as(token, &format!("/players/me/matches?page={page}")).json()["rooms"]).to_vec()
}

#[test]
pub fn the_rooms_that_i_made_are_mine_until_i_delete_my_data() {
    let server = Server::start();
    let token = server.guest("Mei");
    let made = || made_by(&server, &token, json!({"game": "classic", "listed": true}));
    let [unused, hosted, played, shared] = [(); 4].map(|()| made());
    let mut friend = server.join(&shared, "Bo");
    friend.ok(json!({"type": "sit"}));
    let [mut watching, mut playing] =
        [&hosted, &played].map(|room| Client::greeted(&server, room, json!({"token": token})));
    playing.ok(json!({"type": "sit"}));
    for client in [&mut watching, &mut playing] {
        client.ok(json!({"type": "start"}));
    }
    assert_eq!(server.call_as(&token, "POST", "/api/v1/challenges/daily", json!({})).status, 200);
    let latest_matches = || -> BTreeMap<_, _> {
        let rooms = own_rooms(&server, &token, 0);
        rooms.iter().map(|room| (text(&room["id"]).to_owned(), room["latest"]["id"].clone())).collect()
    };
    let mut expected = BTreeMap::from([unused.clone(), shared.clone()].map(|room| (room, Value::Null)));
    expected.insert(hosted.clone(), watching.room["match_id"].clone());
    assert_eq!(latest_matches(), expected);
    // With no hand finished, the list of matches may leave this one out, and so the room is shown.
    playing.ok(json!({"type": "end_match"}));
    expected.insert(played.clone(), playing.room["match_id"].clone());
    assert_eq!(latest_matches(), expected);
    assert_eq!(own_rooms(&server, &friend.token(), 0), [Value::Null; 0]);

    (0..27).for_each(|_| drop(made()));
    assert_eq!([0, 1].map(|page| own_rooms(&server, &token, page).len()), [30, 1]);
    assert_eq!(server.get_as(&token, "/players/me/matches").json()["more"], true);

    delete(&server, &token);
    let statuses =
        [unused, hosted, played, shared.clone()].map(|room| server.get(&format!("/api/v1/rooms/{room}")).status);
    assert_eq!(statuses, [404, 404, 404, 200]);
    let left = listed(&server);
    assert!(ids(&left) == [&shared] && left[0]["host_name"] != "Mei", "{left:?}");
    eventually(|| listed(&server)[0]["host_name"] == "Bo");
}
