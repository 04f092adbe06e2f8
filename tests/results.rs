//! What is finished shows who played it, under its own rules; and the host can call a match off.

use crate::harness::*;

fn lineup(client: &Client) -> Vec<&str> {
    list(&client.room["lineup"]["seats"]).iter().map(|occupant| text(&occupant["name"])).collect()
}

#[test]
pub fn a_result_keeps_its_players_and_rules_through_new_seats_new_rules_and_a_restart() {
    let mut server = Server::start();
    let mut party = Party::started(&server, json!({"game": "classic", "rules": {"max_hands": 1}}), 1);
    party.finish();
    let played = party.seats[0].room.clone();
    assert_eq!(lineup(&party.seats[0]), ["East", "North", "West", "South"]);
    party.seats[0].ok(json!({"type": "swap_seats", "seats": [0, 1]}));
    party.seats[0].ok(json!({"type": "configure", "game": "tractor"}));
    server.restart();
    party.resume(&server);
    let late = server.join(&party.room, "Late");
    assert_eq!((&late.room["game"], &late.room["seats"][0]["name"]), (&json!("tractor"), &json!("North")));
    assert_eq!(late.room["lineup"], played["lineup"]);
    assert_eq!((&late.room["lineup"]["game"], &late.room["lineup"]["rules"]), (&played["game"], &played["rules"]));
    party.seats[0].ok(json!({"type": "start"}));
    assert_eq!(party.seats[0].room.get("lineup"), None);
}

#[test]
pub fn a_score_sheet_credits_each_hand_to_those_who_played_it_and_only_a_hand_moves_its_date() {
    let server = Server::start();
    let mut party = Party::started(&server, json!({"game": "classic", "rules": {"max_hands": 2}}), 1);
    party.play_until(|view| view["hand_no"] == 2);
    let path = format!("/api/v1/matches/{}", text(&party.seats[0].room["match_id"]));
    server.sql("UPDATE matches SET played_at = 1771331400000");
    let (mut leaver, latecomer) = (party.seats.pop().unwrap(), server.join(&party.room, "Late"));
    leaver.ok(json!({"type": "stand"}));
    party.seats[0].ok(json!({"type": "give", "seat": 3, "player": latecomer.id()}));
    party.seats.push(latecomer);
    server.call_as(&party.seats[1].token(), "PATCH", "/api/v1/players/me", json!({"name": "Bei"}));
    party.seats[1].resume(&server);
    assert_eq!(server.get(&path).json()["played_at"], "2026-02-17T12:30:00Z");

    party.finish();
    let sheet = server.get(&path).json();
    assert_ne!(sheet["played_at"], "2026-02-17T12:30:00Z");
    assert_eq!(sheet["hands"][0]["names"], json!(["East", "North", "West", "South"]));
    assert_eq!(sheet["hands"][1]["names"], json!(["East", "Bei", "West", "Late"]));
}

#[test]
fn a_score_line_says_what_failed_throws_added() {
    let server = Server::with(&["--fixed-deck", &deck(2, 11).join(" ")]);
    let rules = json!({"max_hands": 1, "throw_penalty": "flat"});
    let mut party = Party::started(&server, json!({"game": "tractor", "rules": rules}), 11);
    party.finish();
    let east = &party.seats[0];
    let attacks = |event: &&Value| !list(&east.view["bankers"]).contains(&event["seat"]);
    let taken: i64 =
        east.events_of("trick_won").iter().filter(attacks).map(|won| won["points"].as_i64().unwrap()).sum();
    let sheet = server.get(&format!("/api/v1/matches/{}", text(&east.room["match_id"]))).json();
    assert_ne!(sheet["hands"][0]["penalty"], 0);
    assert_eq!(sheet["hands"][0]["penalty"], east.view["result"]["points"].as_i64().unwrap() - taken);
}

#[test]
pub fn a_match_that_is_called_off_has_no_winners_and_its_cards_stay_with_their_holders() {
    let mut server = Server::start();
    let mut party = Party::playing(&server, json!({}));
    party.seats[1].refused(json!({"type": "end_match"}), "not_host");
    party.seats[0].ok(json!({"type": "end_match"}));
    assert_eq!(party.seats[1].sync().events.last(), Some(&json!({"type": "match_over", "winners": []})));
    server.restart();
    party.resume(&server);
    let east = &mut party.seats[0];
    assert_eq!((&east.view["phase"], &east.room["lineup"]["called_off"]), (&json!("finished"), &json!(true)));
    let own = server.get_as(&east.token(), "/players/me/matches").json();
    assert_eq!((&own["playing"], &own["past"][0]["called_off"]), (&json!([]), &json!(true)));

    east.ok(json!({"type": "swap_seats", "seats": [0, 1]}));
    let moved = Client::greeted(&server, &party.room, json!({"token": east.token(), "since": 0}));
    assert_eq!((&moved.view["seat"], &moved.view["hand"]), (&json!(1), &json!([])));
    assert!(moved.events_of("dealt").iter().all(|dealt| dealt.get("cards").is_none()));

    east.ok(json!({"type": "swap_seats", "seats": [0, 1]}));
    east.ok(json!({"type": "end_match"}));
    east.ok(json!({"type": "configure", "game": "forty", "rules": {"max_hands": 1}}));
    east.ok(json!({"type": "start"}));
    party.finish();
    assert_eq!(party.seats[0].room["lineup"]["called_off"], false);
}

#[test]
pub fn matches_with_no_finished_hand_can_be_left_out_but_for_the_latest_and_those_with_people() {
    let server = Server::start();
    let mut party = Party::started(&server, json!({"game": "classic", "rules": {"max_hands": 1}}), 1);
    party.finish();
    let token = party.seats[0].token();
    party.seats[0].ok(json!({"type": "start"}));
    party.seats[0].ok(json!({"type": "end_match"}));
    party.seats[0].ok(json!({"type": "start"}));
    let rooms = [(); 3].map(|()| {
        server.sql("UPDATE matches SET played_at = played_at - 1000");
        let mut client = Client::greeted(&server, &server.room(json!({"game": "classic"})), json!({"token": token}));
        client.ok(json!({"type": "sit"}));
        client.ok(json!({"type": "start"}));
        client.room_id
    });
    let listed = |query: &str| server.get_as(&token, &format!("/players/me/matches{query}"));
    let counts = |own: &Value| ["playing", "past"].map(|kind| list(&own[kind]).len());
    let played = listed("?skip_unplayed=true").json();
    assert_eq!([counts(&listed("").json()), counts(&played)], [[4, 2], [2, 1]]);
    assert_eq!(played["playing"][1]["room"], party.room);
    assert_eq!((&played["playing"][0]["room"], &played["past"][0]["hands_played"]), (&json!(rooms[2]), &json!(1)));
    assert_eq!(listed("?skip_unplayed=perhaps").refusal(), (400, "bad_message".into()));
}
