//! A client that floods or stops reading is dropped, and the others play on.

use tokio_tungstenite::tungstenite::Message;

use crate::harness::*;

const METRICS: [&str; 2] = ["--metrics-listen", "127.0.0.1:0"];

fn dropped(server: &Server, why: &str) -> Option<f64> {
    server.metric(&format!("paizhuo_dropped_sockets_total{{why=\"{why}\"}}"))
}

#[test]
fn a_player_who_stops_reading_is_dropped_while_the_others_play_on() {
    let server = Server::with(&[&METRICS[..], &["--no-rate-limits", "--no-sync"]].concat());
    let mut party = Party::started(&server, json!({"game": "classic", "ai_level": "easy", "hints": false}), 1);
    party.seats[3].ok(json!({"type": "auto", "on": true}));
    let mut deaf = party.seats.pop().unwrap();
    for _ in 0..5000 {
        party.seats[0].ok(json!({"type": "chat", "text": "喂".repeat(500)}));
        party.asked();
        if party.seats[0].room["seats"][3]["connected"] == false {
            break;
        }
    }
    assert_eq!(party.seats[0].room["seats"][3]["connected"], false);
    assert!(dropped(&server, "not reading") >= Some(1.0));
    party.play_until(|view| view["hand_no"] == 2);
    deaf.resume(&server);
    assert_eq!((&deaf.view["seat"], &deaf.view["hand_no"]), (&json!(3), &json!(2)));
}

#[test]
fn a_flood_of_commands_or_of_pings_drops_only_its_own_socket() {
    let server = Server::with(&METRICS);
    let mut party = Party::playing(&server, json!({"max_hands": 1}));
    for frame in [Message::text("{}"), Message::Ping(Default::default())] {
        let mut pest = Client::greeted(&server, &party.room, json!({"token": party.seats[1].token()}));
        let is_closed = |pest: &mut Client| {
            let sent = (0..100).try_for_each(|_| pest.try_send(frame.clone()));
            let asked = sent.and_then(|()| pest.try_send(Message::text(r#"{"type":"ping","id":"last"}"#)));
            asked
                .and_then(|()| std::iter::from_fn(|| pest.read_unless_closed()).find(|reply| reply["id"] == "last"))
                .is_none()
        };
        assert!((0..1000).any(|_| is_closed(&mut pest)));
    }
    assert_eq!(dropped(&server, "flood"), Some(2.0));
    party.finish();
    assert_eq!(party.seats[1].events_of("played").len(), 48);
}

#[test]
fn a_socket_that_never_gets_its_hello_right_is_sent_away() {
    let server = Server::start();
    let mut pest = Client::connect(&server, &server.room(json!({"game": "classic"})));
    (0..50).for_each(|_| pest.send(&json!({"type": "sit"})));
    assert_eq!(pest.closing(), (json!("rate_limited"), 4001));
}
