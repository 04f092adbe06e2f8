//! Quick phrases, nudges, and changing or asking for seats.

use crate::harness::*;

fn names(client: &mut Client) -> Vec<Value> {
    list(&client.sync().room["seats"]).iter().map(|seat| seat["name"].clone()).collect()
}

#[test]
fn a_quick_phrase_is_chat_with_its_name_and_its_english() {
    let server = Server::start();
    let mut east = server.join(&server.room(json!({"game": "classic"})), "East");
    east.ok(json!({"type": "say", "phrase": "well_played"}));
    let said =
        json!({"type": "chat", "player": east.id(), "name": "East", "text": "Well played!", "phrase": "well_played"});
    assert_eq!(east.events_of("chat"), [said]);
    assert!(east.refused(json!({"type": "say", "phrase": "boo"}), "bad_message").contains("well_played"));
}

#[test]
fn only_the_awaited_seat_is_nudged_and_not_twice_in_a_row() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({"first_banker": 0}));
    server.join(&party.room, "Watcher").refused(json!({"type": "nudge", "seat": 0}), "not_seated");
    for (by, seat) in [(0, 0), (1, 2), (1, 0), (2, 0)] {
        party.seats[by].ok(json!({"type": "nudge", "seat": seat}));
    }
    assert_eq!(party.seats[0].sync().events_of("nudged"), [json!({"type": "nudged", "seat": 0, "by": 1})]);
}

#[test]
fn the_host_exchanges_any_seats_and_others_only_their_own_with_the_ai() {
    let server = Server::with(&["--no-rate-limits"]);
    let mut party = Party::seated(&server, json!({"game": "classic"}), 1);
    let [host, north, _, south] = &mut party.seats[..] else { unreachable!() };
    let swap = |one: u8, other: u8| json!({"type": "swap_seats", "seats": [one, other]});
    south.ok(json!({"type": "stand"}));
    host.ok(json!({"type": "add_ai", "level": "easy"}));
    for command in [swap(1, 2), swap(3, 3), json!({"type": "shuffle_seats"})] {
        north.refused(command, "not_host");
    }
    north.ok(swap(3, 1));
    host.ok(swap(0, 2));
    assert_eq!(names(north), ["West", "AI North", "East", "North"]);
    assert_eq!((&north.view["seat"], &north.room["seats"][1]["level"]), (&json!(3), &json!("easy")));

    let mut seats_had = std::collections::BTreeSet::new();
    for _ in 0..100 {
        host.ok(json!({"type": "shuffle_seats"}));
        seats_had.insert(host.view["seat"].as_u64());
        assert!(["East", "North", "West"].iter().all(|name| names(host).contains(&json!(name))));
    }
    assert_eq!(seats_had.len(), 4);
    host.ok(json!({"type": "start"}));
    for command in [swap(0, 1), json!({"type": "shuffle_seats"})] {
        host.refused(command, "match_in_play");
    }
}

#[test]
fn a_latecomer_asks_for_a_seat_until_the_host_gives_one_or_declines() {
    let mut server = Server::start();
    let mut host = server.join(&server.room(json!({"game": "classic", "pace": "lockstep"})), "Host");
    host.ok(json!({"type": "sit"}));
    host.ok(json!({"type": "start"}));
    let [mut first, mut second] = ["First", "Second"].map(|name| server.join(&host.room_id, name));
    let (ask, decline) =
        (json!({"type": "request_seat", "on": true}), |id| json!({"type": "decline_seat", "player": id}));
    for client in [&mut first, &mut second, &mut host] {
        client.ok(ask.clone());
    }
    second.refused(decline(first.id()), "not_host");
    host.refused(decline(json!("nobody")), "not_found");

    server.restart();
    host.resume(&server);
    second.resume(&server);
    assert_eq!(host.sync().room["seat_requests"], json!([second.id()]), "whoever is away isn't listed");
    first.resume(&server);
    assert_eq!(host.sync().room["seat_requests"], json!([first.id(), second.id()]));
    host.ok(decline(second.id()));
    host.ok(json!({"type": "give", "seat": 2, "player": first.id()}));
    assert_eq!((host.room.get("seat_requests"), &first.sync().view["seat"]), (None, &json!(2)));
}
