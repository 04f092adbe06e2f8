//! A database that fails, and clients that ask too much.

use crate::harness::*;

#[test]
fn play_pauses_while_the_database_fails_and_goes_on_by_itself() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({"max_hands": 1}));
    let full = "CREATE TRIGGER full BEFORE INSERT ON room_log BEGIN SELECT RAISE(FAIL, 'disk is full'); END";
    sql(&server.database(), full);
    let (seat, command) = party.choose().unwrap();
    party.seats[seat].refused(command.clone(), "unavailable");
    assert_eq!((&party.seats[seat].room["paused"], &party.seats[seat].view["trick"]), (&json!(true), &json!([])));
    assert_eq!(server.join(&party.room, "Late").room["paused"], true);

    sql(&server.database(), "DROP TRIGGER full");
    party.seats[seat].until(|client| client.room["paused"] == false);
    party.seats[seat].ok(command);
    party.finish();
    assert_eq!(party.seats[0].events_of("played").len(), 48);
    assert!(server.log().contains("disk is full"));
}

/// Sends pings until one is refused, and gives its code.
fn flood(client: &mut Client) -> Option<Value> {
    (0..2000).map(|_| client.ask(json!({"type": "ping"}))).find_map(|reply| reply.get("code").cloned())
}

#[test]
fn a_flood_is_refused_but_a_legal_answer_never_is() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({}));
    let leader = party.mover();
    assert_eq!(flood(leader), Some(json!("rate_limited")));
    leader.ok(json!({"type": "default"}));

    let server = Server::with(&["--no-rate-limits"]);
    assert_eq!(flood(&mut server.join(&server.room(json!({"game": "classic"})), "East")), None);
}

/// Creates rooms as if from a new address each time, and says whether one was refused.
fn rooms_are_refused(server: &Server, address: impl Fn(u32) -> String) -> bool {
    let create = |number| {
        server.call("POST", "/api/v1/rooms", &[("x-forwarded-for", &address(number))], r#"{"game":"classic"}"#)
    };
    (0..200).map(create).any(|reply| reply.status != 201 && reply.refusal() == (429, "rate_limited".into()))
}

#[test]
fn a_forwarded_address_counts_only_behind_a_trusted_proxy() {
    assert!(rooms_are_refused(&Server::start(), |number| format!("192.0.2.{number}")));
    let server = Server::with(&["--trust-proxy"]);
    assert!(!rooms_are_refused(&server, |number| format!("192.0.2.{number}")));
    assert!(rooms_are_refused(&server, |number| format!("192.0.2.{number}, 198.51.100.1")));
}

#[test]
fn a_players_oldest_socket_gives_way_to_a_ninth() {
    let server = Server::start();
    let mut oldest = server.join(&server.room(json!({"game": "classic"})), "East");
    let mut tabs: Vec<_> =
        (0..8).map(|_| Client::greeted(&server, &oldest.room_id, json!({"token": oldest.token()}))).collect();
    assert_eq!(oldest.closing(), (json!("room_full"), 4001));
    tabs[0].ok(json!({"type": "sit"}));
}

#[test]
fn a_spent_allowance_does_not_save_a_hand_from_being_forfeited() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({"fouls": "forfeit"}));
    let leader = party.mover();
    flood(leader);
    leader.refused(json!({"type": "play", "cards": []}), "wrong_count");
    leader.until(|leader| leader.view["hand_no"] == 2);
}

#[test]
fn a_bot_may_ask_for_a_hint_and_check_every_option_on_every_turn() {
    let server = Server::start();
    let mut party = Party::started(&server, json!({"game": "tractor", "rules": {"max_hands": 1}}), 1);
    while let Some(seat) = party.asked() {
        let bot = &mut party.seats[seat];
        for cards in list(&bot.prompt["options"].clone()) {
            bot.ok(json!({"type": "check", "cards": cards}));
        }
        let hint = bot.ok(json!({"type": "hint"}));
        bot.ok(json!({"type": bot.prompt["ask"], "cards": hint["cards"]}));
    }
    assert_eq!(party.view()["fouls"], json!([0, 0, 0, 0]));
}

#[test]
fn reconnecting_does_not_renew_the_allowance_for_chat() {
    let server = Server::start();
    let mut pest = server.join(&server.room(json!({"game": "classic"})), "Pest");
    let refused = (0..400).any(|line| {
        if line % 50 == 0 {
            pest.resume(&server);
        }
        pest.ask(json!({"type": "chat", "text": "hi"}))["code"] == "rate_limited"
    });
    assert!(refused);
}
