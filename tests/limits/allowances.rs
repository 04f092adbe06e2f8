//! Clients that ask too often.

use crate::harness::*;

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
fn ipv4_visitors_of_an_ipv6_socket_do_not_share_an_address() {
    assert!(!rooms_are_refused(&Server::with(&["--trust-proxy"]), |number| format!("::ffff:192.0.2.{number}")));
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

#[test]
fn thirty_relatives_behind_one_router_meet_no_limit() {
    let server = Server::start();
    let home = server.get("/").text;
    let files: Vec<_> = home.split('"').filter(|part| part.starts_with('/')).chain(["/", "/api/v1/server"]).collect();
    let family = server.room(json!({"game": "classic"}));
    let mut tabs = Vec::new();
    for relative in 0..30 {
        files.iter().cycle().take(20).for_each(|path| assert_eq!(server.get(path).status, 200));
        let (token, own) = (server.guest(&format!("亲戚{relative}")), server.room(json!({"game": "tractor"})));
        for room in [&family, &family, &own] {
            let mut tab = Client::greeted(&server, room, json!({"token": token}));
            tab.ok(json!({"type": "chat", "text": "新年好"}));
            tabs.push(tab);
        }
    }
    assert_eq!(list(&tabs[0].sync().room["spectators"]).len(), 30);
}

#[test]
fn new_guests_results_and_requests_are_limited_for_an_address() {
    let server = Server::with(&["--trust-proxy"]);
    let refusal = |method, path, body| {
        let replies = (0..20_000).map(|_| server.call(method, path, &[("x-forwarded-for", "192.0.2.1")], body));
        replies.enumerate().find(|(_, reply)| reply.status == 429).map(|(count, reply)| (count, reply.text)).unwrap()
    };
    let (guests, message) = refusal("POST", "/api/v1/players", r#"{"name":"Pest"}"#);
    assert!(guests >= 300 && message.contains("new guests"), "{guests} {message}");
    let (token, id) = (server.guest("Mei"), format!("{}-warmup", server.day(0)));
    assert!((0..2000).position(|_| server.start_puzzle(&token, &id).status == 429) >= Some(600));
    let (requests, message) = refusal("GET", "/api/", "");
    assert!(guests + requests >= 2999 && message.contains("requests"), "{requests} {message}");
    assert_eq!(server.get("/").status, 200);
}
