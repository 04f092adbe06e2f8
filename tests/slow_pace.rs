//! Asking the host for the slow pace.

use crate::harness::*;

#[test]
fn a_request_for_the_slow_pace_stands_until_the_host_answers_or_the_asker_leaves_the_seat() {
    let mut server = Server::start();
    let mut party = Party::playing(&server, json!({}));
    let ask = json!({"type": "request_slow_pace"});
    server.join(&party.room, "Guest").refused(ask.clone(), "not_seated");
    party.seats[3].ok(ask.clone());
    party.seats[3].ok(json!({"type": "stand"}));
    assert_eq!(party.seats[0].sync().room["slow_request"], Value::Null);

    [1, 2].iter().for_each(|&seat| drop(party.seats[seat].ok(ask.clone())));
    server.restart();
    party.resume(&server);
    assert_eq!(party.seats[0].room["slow_request"], party.seats[1].id());
    party.seats[2].refused(json!({"type": "decline_slow_pace"}), "not_host");
    party.seats[0].ok(json!({"type": "configure", "pace": "slow"}));
    party.seats[1].ok(ask);
    let room = &party.seats[1].sync().room;
    assert_eq!(json!([room["pace"], room["slow_request"]]), json!(["slow", null]));
}

#[test]
fn the_host_is_asked_three_times_in_a_hand_at_most() {
    let server = Server::start();
    let mut party = Party::seated(&server, json!({"game": "classic"}), 1);
    let ask = json!({"type": "request_slow_pace"});
    for _ in 0..3 {
        party.seats[1].ok(ask.clone());
        party.seats[0].ok(json!({"type": "decline_slow_pace"}));
    }
    party.seats[1].refused(ask.clone(), "asked_enough");
    assert_eq!(party.seats[0].sync().room["slow_request"], Value::Null);
    party.seats[0].ok(json!({"type": "start"}));
    party.seats[1].ok(ask);
    assert_eq!(party.seats[1].id(), party.seats[0].sync().room["slow_request"]);
}
