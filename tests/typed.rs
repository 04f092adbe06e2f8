//! Cards and names as people type them.

use crate::harness::*;

#[test]
fn the_socket_takes_a_card_in_any_spelling() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({}));
    let mover = party.mover();
    let hand: Vec<_> = list(&mover.view["hand"]).iter().map(|card| text(card).to_owned()).collect();
    let card = hand.iter().find(|card| !card.eq_ignore_ascii_case("jk")).unwrap();
    let (suit, rank) = card.split_at(1);
    let [symbol, word] = [["♦", "方块"], ["♣", "梅花"], ["♥", "红桃"], ["♠", "黑桃"]]["DCHS".find(suit).unwrap()];
    for typed in [format!("{symbol}{rank}"), format!("{rank}{suit}")] {
        assert_eq!(mover.ok(json!({"type": "check", "cards": [typed]}))["parts"], json!([[card]]));
    }
    mover.ok(json!({"type": "play", "cards": format!("{word}{rank}")}));
    assert_eq!(mover.view["trick"][0]["cards"], json!([card]));
}

#[test]
fn a_name_needs_a_character_that_can_be_seen() {
    let server = Server::start();
    let named = |name: &str| server.post("/api/v1/players", json!({"name": name}));
    for letter in "\u{2800}\u{ffa0}\u{3164}\u{115f}\u{1160}\u{ad}\u{34f}\u{180e}\u{2063}\u{fe0f}\u{e0041}".chars() {
        let reply = named(&format!("{letter} {letter}"));
        assert_eq!(reply.refusal(), (400, "bad_name".to_owned()), "{letter:?}");
        assert!(reply.text.contains("can be seen"));
    }
    assert_eq!(named("\u{2800}阿明\u{ffa0}").json()["name"], "阿明");
    let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
    for name in ["❤\u{fe0f}", "👨\u{200d}👩\u{200d}👧", scotland, "⠓⠊\u{2800}⠁", "한"] {
        assert_eq!(named(name).json()["name"], name);
    }
}

#[test]
fn an_invisible_name_that_is_stored_still_loads() {
    let mut server = Server::start();
    let token = server.guest("Old");
    server.sql("UPDATE players SET name = '\u{2800}'");
    let mut guest = Client::greeted(&server, &server.room(json!({"game": "classic"})), json!({"token": token}));
    guest.ok(json!({"type": "sit"}));
    server.restart();
    guest.resume(&server);
    assert_eq!(guest.room["seats"][0]["name"], "\u{2800}");
}
