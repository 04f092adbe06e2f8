//! Two people who take turns in one seat.

use crate::harness::*;

/// A match in its first hand, in which a spectator and seat 1 have agreed to take turns.
fn agreed(server: &Server) -> (Party, Client) {
    let mut party = Party::playing(server, json!({"first_banker": 0, "start_level": [2, 7, 2, 7]}));
    let mut guest = server.join(&party.room, "Guest");
    guest.ok(json!({"type": "take_turns", "seat": 1}));
    party.seats[1].ok(json!({"type": "answer_turns", "player": guest.id(), "agree": true}));
    (party, guest)
}

/// Plays until the next hand is dealt. Seat 1 may then be someone else's, so no prompt is waited for.
pub fn finish_hand(party: &mut Party) {
    party.play_until(|view| {
        list(&view["counts"]).iter().filter_map(Value::as_u64).sum::<u64>() == 1 && view["phase"] == "playing"
    });
    let hand = party.view()["hand_no"].clone();
    party.mover().ok(json!({"type": "default"}));
    party.seats.iter_mut().for_each(|client| client.until(|client| client.view["hand_no"] != hand));
}

#[test]
pub fn the_two_change_places_at_each_new_hand_and_the_seat_keeps_its_level() {
    let mut server = Server::start();
    let (mut party, mut waiting) = agreed(&server);
    assert_eq!((&waiting.sync().view["seat"].clone(), &waiting.view["hand"]), (&Value::Null, &json!([])));
    for _ in 0..2 {
        server.restart();
        party.resume(&server);
        waiting.resume(&server);
        finish_hand(&mut party);
        std::mem::swap(&mut party.seats[1], &mut waiting);

        let seated = party.seats[1].sync();
        assert_eq!(
            json!([seated.view["seat"], waiting.sync().view["seat"], waiting.view["hand"]]),
            json!([1, null, []])
        );
        assert_eq!(seated.view["levels"], seated.events_of("hand_scored").last().unwrap()["levels"]);
        assert_eq!(waiting.room["turns"], json!([{"seated": seated.id(), "waiting": waiting.id(), "agreed": true}]));
        let matches = server.get_as(&waiting.token(), "/players/me/matches").json();
        assert_eq!(json!([matches["playing"][0]["seat"], matches["playing"][0]["left"]]), json!([1, null]));
    }
    let sheet = server.get(&format!("/api/v1/matches/{}", text(&waiting.room["match_id"]))).json();
    assert_eq!([0, 1].map(|hand| text(&sheet["hands"][hand]["names"][1])), ["North", "Guest"]);
}

#[test]
fn a_partner_who_is_away_misses_a_turn_and_either_can_stop() {
    let server = Server::start();
    let (mut party, guest) = agreed(&server);
    let token = guest.token();
    drop(guest);
    party.seats[1].until(|client| client.room["spectators"] == json!([]));
    finish_hand(&mut party);
    assert_eq!(party.seats[1].view["seat"], 1);

    let mut guest = Client::greeted(&server, &party.room, json!({"token": token}));
    assert_eq!(guest.room["turns"][0]["agreed"], true);
    party.seats[1].ok(json!({"type": "take_turns"}));
    finish_hand(&mut party);
    assert_eq!(json!([party.seats[1].view["seat"], guest.sync().room["turns"]]), json!([1, null]));
}

#[test]
fn nothing_happens_unless_the_seated_person_agrees() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({}));
    let [mut guest, mut other] = ["Guest", "Other"].map(|name| server.join(&party.room, name));
    let answer = |agree| json!({"type": "answer_turns", "player": guest.id(), "agree": agree});
    let [yes, no] = [true, false].map(answer);
    party.seats[1].refused(yes.clone(), "not_found");
    party.seats[2].refused(json!({"type": "take_turns", "seat": 1}), "bad_message");
    guest.refused(json!({"type": "take_turns", "seat": 4}), "bad_message");
    guest.ok(json!({"type": "take_turns", "seat": 1}));
    other.refused(json!({"type": "take_turns", "seat": 1}), "seat_taken");
    party.seats[0].refused(yes, "not_found");
    finish_hand(&mut party);
    assert_eq!(party.seats[1].view["seat"], 1);
    party.seats[1].ok(no);
    assert_eq!(guest.sync().room["turns"], Value::Null);

    // Leaving the seat ends a request, and the AI that takes it can't be asked.
    guest.ok(json!({"type": "take_turns", "seat": 1}));
    party.seats[1].ok(json!({"type": "stand"}));
    assert_eq!(guest.sync().room["turns"], Value::Null);
    guest.refused(json!({"type": "take_turns", "seat": 1}), "not_found");
}

#[test]
fn a_partner_gets_a_seat_that_is_left_but_not_after_a_hand_that_was_called_off() {
    let server = Server::start();
    let (mut party, mut guest) = agreed(&server);
    party.seats[0].ok(json!({"type": "end_match"}));
    party.seats[0].ok(json!({"type": "start"}));
    assert_eq!(guest.sync().view["seat"], Value::Null);
    assert_eq!(
        server.get_as(&guest.token(), "/players/me/matches").json(),
        json!({"playing": [], "past": [], "rooms": [], "more": false})
    );
    party.seats[1].ok(json!({"type": "stand"}));
    assert_eq!(json!([guest.sync().view["seat"], guest.room["turns"]]), json!([1, null]));
}

#[test]
fn a_partner_who_is_away_still_belongs_to_the_room() {
    let mut server = Server::start();
    for leaves_by in ["removal", "deletion"] {
        let (mut party, mut guest) = agreed(&server);
        server.restart();
        party.resume(&server);
        party.seats[0].ok(json!({"type": "configure", "locked": true}));
        guest.resume(&server);
        server.restart();
        party.resume(&server);
        match leaves_by {
            "removal" => drop(party.seats[0].ok(json!({"type": "remove", "player": guest.id()}))),
            _ => drop(server.call_as(&guest.token(), "DELETE", "/api/v1/players/me", Value::Null)),
        }
        party.seats[1].until(|client| client.room["turns"].is_null());
    }
}
