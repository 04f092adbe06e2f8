//! Score sheets, a player's list of matches, and the coach.

use crate::harness::*;

fn sheet(server: &Server, client: &Client) -> Value {
    server.get(&format!("/api/v1/matches/{}", text(&client.room["match_id"]))).json()
}

fn own_matches(server: &Server, client: &Client) -> Value {
    server.get_as(&client.token(), "/players/me/matches").json()
}

#[test]
pub fn a_score_sheet_has_each_hand_and_names_no_room_or_player() {
    let mut server = Server::start();
    let mut party = Party::started(&server, json!({"game": "forty", "rules": {"max_hands": 2}}), 1);
    assert_eq!(sheet(&server, &party.seats[0])["hands"], json!([]));
    party.play_until(|view| view["hand_no"] == 2);
    server.restart();
    party.resume(&server);
    party.finish();

    let first = sheet(&server, &party.seats[0]);
    let scores = party.seats[0].events_of("hand_scored");
    assert_eq!((list(&first["hands"]).len(), &first["hands_played"]), (2, &json!(2)));
    for (line, score) in list(&first["hands"]).iter().zip(&scores) {
        ["record", "total", "held", "levels"].iter().for_each(|field| assert_eq!(line[field], score[field]));
    }
    assert_eq!(first["hands"][1]["banker"], scores[0]["next_banker"]);
    assert_eq!((&first["winners"], &first["levels"]), (&party.view()["winners"], &party.view()["levels"]));
    assert!([&party.room, text(&party.seats[0].id())].iter().all(|secret| !first.to_string().contains(secret)));

    party.seats[0].ok(json!({"type": "start"}));
    assert_ne!(party.seats[0].room["match_id"], first["id"]);
    assert_eq!(server.get(&format!("/api/v1/matches/{}", text(&first["id"]))).json(), first);
}

#[test]
pub fn a_match_is_in_play_for_whoever_has_a_seat_and_past_for_whoever_left() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({"max_hands": 1}));
    let counts = |client: &Client| ["playing", "past"].map(|kind| list(&own_matches(&server, client)[kind]).len());
    let listed = own_matches(&server, &party.seats[2])["playing"][0].clone();
    assert_eq!((&listed["room"], &listed["seat"]), (&json!(party.room), &json!(2)));

    let (mut leaver, latecomer) = (party.seats.pop().unwrap(), server.join(&party.room, "Late"));
    leaver.ok(json!({"type": "stand"}));
    assert_eq!([counts(&leaver), counts(&latecomer)], [[0, 1], [0, 0]]);
    party.seats[0].ok(json!({"type": "give", "seat": 3, "player": latecomer.id()}));
    assert_eq!(counts(&latecomer), [1, 0]);
    party.seats.push(latecomer);
    party.finish();
    assert_eq!(counts(&party.seats[3]), [0, 1]);
    let [left, stayed] = [&leaver, &party.seats[3]].map(|client| own_matches(&server, client)["past"][0].clone());
    assert_eq!((&left["names"], &left["left"]), (&json!(["East", "North", "West", "South"]), &json!(true)));
    assert_eq!((&stayed["names"][3], stayed.get("left")), (&json!("Late"), None));
}

#[test]
pub fn a_long_list_of_matches_comes_in_pages() {
    let server = Server::start();
    let token = server.guest("Mei");
    for _ in 0..31 {
        let mut client = Client::greeted(&server, &server.room(json!({"game": "classic"})), json!({"token": token}));
        client.ok(json!({"type": "sit"}));
        client.ok(json!({"type": "start"}));
    }
    let pages = [0, 1].map(|page| server.get_as(&token, &format!("/players/me/matches?page={page}")).json());
    assert_eq!(
        pages.each_ref().map(|page| (list(&page["playing"]).len(), page["more"] == true)),
        [(30, true), (1, false)]
    );
    assert!(!list(&pages[0]["playing"]).contains(&pages[1]["playing"][0]));
}

/// A hand of random plays, in which there is plenty to remark on, and the path that asks for its review.
fn random_hand(server: &Server) -> (Value, String) {
    let mut party = Party::started(server, json!({"game": "forty", "rules": {"max_hands": 1}}), 5);
    party.finish();
    let id = &party.view()["result"]["record"];
    (server.record(id), format!("/api/v1/hands/{}/reviews", text(id)))
}

#[test]
pub fn a_review_is_queued_then_kept_and_is_the_same_for_the_downloaded_record() {
    let mut server = Server::with(&["--fixed-deck", &deck(1, 5).join(" ")]);
    let (record, path) = random_hand(&server);
    let queued = server.post(&path, json!({"seat": 1}));
    assert_eq!((queued.status, &queued.json()["weighed"], queued.json().get("remarks")), (202, &json!(0), None));

    let review = server.review(&path, json!({"seat": 1}));
    assert!((1..=3).contains(&list(&review["remarks"]).len()), "{review}");
    for remark in list(&review["remarks"]) {
        let event = &record["events"][remark["event"].as_u64().unwrap() as usize];
        assert_eq!((&event["seat"], &event["cards"]), (&json!(1), &remark["chosen"]));
        assert!(remark["better"] != remark["chosen"] && remark["points"].as_u64() >= Some(3));
        let is_banker = list(&record["events"]).iter().any(|event| event["bankers"] == json!([1, 3]));
        assert_eq!(remark["loser"], if is_banker { "bankers" } else { "attackers" });
        assert!(remark["reason"]["kind"].is_string());
    }
    server.restart();
    let kept = server.post(&path, json!({"seat": 1}));
    assert_eq!((kept.status, kept.json()), (200, review.clone()));
    assert_eq!(server.review("/api/v1/reviews", json!({"seat": 1, "record": record})), review);
}

#[test]
fn a_record_that_the_judge_would_not_allow_is_refused_with_the_cause() {
    let server = Server::start();
    let (record, _) = random_hand(&server);
    let first_play = list(&record["events"]).iter().position(|event| event["type"] == "buried").unwrap() + 1;
    for (pointer, wrong, cause) in [
        ("/format", json!(2), "newer"),
        ("/rules/decks", json!(9), "decks"),
        ("/events", json!([]), "hand_started"),
        ("/events", json!(list(&record["events"])[..=first_play]), "cut short"),
        ("/events/0/levels", json!([]), "levels"),
        ("/events/0/first", json!(7), "no seat 7"),
        ("/events/0/banker", json!(4), "no seat 4"),
        ("/rules/seats", json!(5), "seats is 4"),
        ("/rules/without", json!(["6"]), "whole pack"),
        (&format!("/events/{first_play}/seat"), json!(7), "no seat 7"),
        ("/events/1/cards", json!([]), "every card"),
        (&format!("/events/{first_play}/cards"), json!(["JK", "JK"]), &format!("event {first_play}")),
    ] {
        let mut damaged = record.clone();
        *damaged.pointer_mut(pointer).unwrap() = wrong;
        let reply = server.post("/api/v1/reviews", json!({"seat": 0, "record": damaged}));
        assert!(reply.refusal() == (400, "bad_record".into()) && reply.text.contains(cause), "{}", reply.text);
    }
    assert!(server.post("/api/v1/reviews", json!({"seat": 4, "record": record})).text.contains("no seat 4"));
}
