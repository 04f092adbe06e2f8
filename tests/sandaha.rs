//! Rooms of Sandaha, for four and for three.

use crate::harness::*;

/// A shuffled pack of Sandaha, for `--fixed-deck`.
pub fn pack(seed: u64) -> String {
    Vec::from_iter(deck(2, seed).into_iter().filter(|card| !card.ends_with(['3', '4']))).join(" ")
}

/// Whoever speaks first bids `points`, and the others pass. It gives the banker, who is asked to name trumps.
pub fn win_auction(party: &mut Party, points: i32) -> &mut Client {
    party.mover().ok(json!({"type": "bid", "points": points}));
    party.play_until(|view| view["phase"] == "naming");
    party.mover()
}

#[test]
pub fn a_match_of_three_keeps_its_scores_through_kills_and_in_its_score_sheet() {
    let mut server = Server::with(&["--fixed-deck", &pack(1)]);
    let mut party = Party::started(&server, json!({"game": "sandaha", "rules": {"seats": 3, "max_hands": 2}}), 1);
    party.mover().refused(json!({"type": "bid", "points": 77}), "bad_bid");
    win_auction(&mut party, 40).ok(json!({"type": "surrender"}));
    party.mover().ok(json!({"type": "bid", "points": 75}));
    for phase in ["bidding", "naming", "burying"] {
        party.play_until(|view| view["phase"] == phase);
        let before = party.views();
        server.restart();
        party.resume(&server);
        assert_eq!(party.views(), before);
    }
    assert_eq!(json!([party.view()["scores"], party.view()["fouls"]]), json!([[-4, 2, 2], [0, 0, 0]]));
    party.finish();

    let host = &party.seats[0];
    let sheet = server.get(&format!("/api/v1/matches/{}", text(&host.room["match_id"]))).json();
    assert_eq!((&sheet["hands"][0]["surrendered"], &sheet["hands"][1]["bid"]), (&json!(true), &json!(75)));
    for (line, scored) in list(&sheet["hands"]).iter().zip(host.events_of("hand_scored")) {
        for field in ["bid", "outcome", "gains", "scores", "surrendered", "bankers", "total"] {
            assert_eq!(line[field], scored[field], "{field}");
        }
        let review = server.post(&format!("/api/v1/hands/{}/reviews", text(&line["record"])), json!({"seat": 0}));
        assert_eq!(review.status, 202);
    }
    let listed = server.get_as(&host.token(), "/players/me/matches").json();
    for summary in [&sheet, &listed["past"][0]] {
        assert_eq!([&summary["scores"], &summary["winners"]], [&host.view["scores"], &host.view["winners"]]);
    }
}

#[test]
fn a_hint_answers_the_auction_and_the_naming_of_trumps() {
    let tops = ["JK", "jk", "S7", "H7", "S2", "SA", "SK", "SQ"].repeat(2);
    let mut cards = Vec::from_iter(pack(2).split(' ').filter(|card| !tops.contains(card)).map(str::to_owned));
    for (round, card) in tops.into_iter().enumerate() {
        cards.insert(4 * round, card.to_owned());
    }
    let server = Server::with(&["--fixed-deck", &cards.join(" ")]);
    let mut party = Party::started(&server, json!({"game": "sandaha"}), 2);
    while party.asked().is_some() && ["bidding", "naming"].contains(&text(&party.view()["phase"])) {
        let client = party.mover();
        let mut hint = client.ok(json!({"type": "hint"}));
        hint["type"] = if hint["surrender"] == true { json!("surrender") } else { client.prompt["ask"].clone() };
        assert!(hint["type"] != "name_trump" || hint["trump"].is_string(), "{hint}");
        client.ok(hint);
    }
    assert!(party.seats[0].events_of("bid").iter().any(|bid| bid["points"].is_number()));
}

#[test]
fn the_ai_and_a_client_that_only_sends_defaults_play_without_a_foul() {
    let server = Server::start();
    for rules in [json!({"max_hands": 2}), json!({"max_hands": 2, "seats": 3, "without": ["3", "4", "6"]})] {
        let room = server.room(json!({"game": "sandaha", "rules": rules, "pace": "lockstep", "ai_level": "normal"}));
        let mut client = server.join(&room, "Plain");
        client.ok(json!({"type": "sit"}));
        client.ok(json!({"type": "start"}));
        client.default_until(|client| client.view["phase"] == "finished");
        assert_eq!((client.events_of("hand_scored").len(), client.events_of("foul").len()), (2, 0));
    }
}

#[test]
fn a_table_of_four_becomes_one_of_three_and_a_match_called_off_in_the_auction_has_no_winner() {
    let server = Server::start();
    let mut party = Party::seated(&server, json!({"game": "tractor"}), 3);
    party.seats[0].ok(json!({"type": "configure", "game": "sandaha", "rules": {"seats": 3}}));
    party.seats[3].refused(json!({"type": "sit", "seat": 3}), "bad_message");
    party.seats.pop();
    party.seats[0].ok(json!({"type": "swap_seats", "seats": [0, 2]}));
    party.seats[0].ok(json!({"type": "start"}));
    party.mover().ok(json!({"type": "bid", "points": 70}));
    let host = &mut party.seats[0];
    host.ok(json!({"type": "end_match"}));
    let sheet = server.get(&format!("/api/v1/matches/{}", text(&host.room["match_id"]))).json();
    assert_eq!(sheet["names"], json!(["West", "North", "East"]));
    assert_eq!(json!([sheet["scores"], sheet["winners"], sheet["called_off"]]), json!([[0, 0, 0], [], true]));
    assert_eq!(list(&host.room["lineup"]["seats"]).len(), 3);
}
