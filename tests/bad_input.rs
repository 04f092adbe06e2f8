//! Bad input gets an error that names its cause, and the game goes on.

use tokio_tungstenite::tungstenite::Message;

use crate::harness::*;

#[test]
fn bad_frames_are_refused_and_the_game_goes_on() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({"max_hands": 1}));
    let client = party.mover();
    let view = client.view.clone();
    let nested = "[".repeat(30_000);
    let long_id = json!({"type": "ping", "id": "x".repeat(65)}).to_string();
    let long_chat = json!({"type": "chat", "text": "字".repeat(10_000)}).to_string();
    for (frame, cause) in [
        ("{\"type\":", "not JSON"),
        ("", "not JSON"),
        (r#"{"type": "auto", "on": true, "seat": "east"}"#, "seat: "),
        (r#"{"type": "auto", "on": "yes", "seat": 1}"#, "on: "),
        (&nested, "not JSON"),
        ("[]", "with a type"),
        (r#"{"type":"dance"}"#, "`play`"),
        (r#"{"type":"play"}"#, "cards"),
        (r#"{"type":"play","cards":"S1"}"#, "S1"),
        (r#"{"type":"play","cards":7}"#, "a list"),
        (r#"{"type":"default","turn":-1}"#, "-1"),
        (r#"{"type":"sit","seat":4}"#, "0 to 3"),
        (r#"{"type":"sit","seat":8}"#, "0, 1, 2 or 3"),
        (r#"{"type":"chat","text":"  "}"#, "empty"),
        (r#"{"type":"hello","name":"Again"}"#, "already"),
        (r#"{"type":"configure","fouls":"forfeit"}"#, "put it in rules"),
        (&long_id, "64 bytes"),
        (&long_chat, "500"),
    ] {
        client.send_frame(Message::text(frame));
        let reply = client.reply();
        assert_eq!(reply["code"], "bad_message", "{reply}");
        assert!(text(&reply["message"]).contains(cause), "{reply} doesn't name {cause}");
    }
    client.send_frame(Message::binary(vec![0xff]));
    assert_eq!(client.reply()["code"], "bad_message");
    client.refused(json!({"type": "dance", "id": "mine"}), "bad_message");
    client.refused(json!({"type": "ready"}), "not_your_turn");
    assert_eq!(client.sync().view, view);

    let typed = text(&client.view["hand"][0]).replace('0', "10");
    let typed = if typed.eq_ignore_ascii_case("jk") { typed } else { typed.to_lowercase() };
    client.ok(json!({"type": "play", "cards": format!(" {typed}, "), "colour": "unknown fields are ignored"}));
    party.finish();
    assert_eq!(party.view()["phase"], "finished");
}

#[test]
fn a_socket_answers_the_clients_close() {
    use tokio_tungstenite::tungstenite::{Message, protocol::CloseFrame};
    let server = Server::start();
    let mut client = server.join(&server.room(json!({"game": "classic"})), "Mei");
    client.send_frame(Message::Close(Some(CloseFrame { code: 1000.into(), reason: "".into() })));
    assert_eq!(client.closing(), (Value::Null, 1000));
}

#[test]
fn a_message_over_the_limit_closes_only_its_own_socket() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({}));
    party.seats[1].send(&json!({"type": "chat", "text": "x".repeat(70_000)}));
    assert_eq!(party.seats[1].closing(), (json!("too_large"), 1009));
    party.seats[1].resume(&server);
    party.mover().ok(json!({"type": "default"}));
}

#[test]
fn a_bad_hello_may_be_tried_again_unless_it_cannot_be_mended() {
    let server = Server::start();
    let room = server.room(json!({"game": "classic"}));
    let mut client = Client::connect(&server, &room);
    assert!(client.refused(json!({"type": "sit"}), "bad_message").contains("hello"));
    client.refused(json!({"type": "hello"}), "bad_message");
    for name in [String::new(), " \u{3000}\n\u{200d}\u{202e}".into(), "x".repeat(33), "x".repeat(10_240)] {
        assert!(client.refused(json!({"type": "hello", "name": name}), "bad_name").contains("32"));
        assert_eq!(server.post("/api/v1/players", json!({"name": name})).refusal(), (400, "bad_name".into()));
    }
    client.greet(json!({"name": "名".repeat(32)}));

    for (room, token, code) in [(&*room, "guess", "bad_token"), ("nosuchroom", &client.token(), "not_found")] {
        let mut client = Client::connect(&server, room);
        client.send(&json!({"type": "hello", "token": token}));
        assert_eq!(client.closing(), (json!(code), 4001));
    }
}

#[test]
pub fn bad_requests_get_a_json_error_that_names_what_is_valid() {
    let server = Server::start();
    for (body, cause) in [
        ("{", "not JSON"),
        ("[\"classic\"]", "object"),
        ("{}", "tractor"),
        (r#"{"game":"classic","fouls":"forfeit"}"#, "put it in rules"),
        (r#"{"game":"poker"}"#, "tractor"),
        (r#"{"game":"classic","pace":"fast"}"#, "brisk"),
        (r#"{"game":"classic","turn_seconds":99999}"#, "3600"),
        (r#"{"game":"classic","rules":{"jokers":0}}"#, "no_declaration"),
        (r#"{"game":"classic","rules":{"fouls":"warn"}}"#, "forfeit"),
        (r#"{"game":"classic","rules":{"start_level":"A"}}"#, "start_level"),
    ] {
        let reply = server.call("POST", "/api/v1/rooms", &[], body);
        assert_eq!(reply.status, 400, "{body}");
        assert!(text(&reply.json()["error"]["message"]).contains(cause), "{} doesn't name {cause}", reply.text);
    }
    let room = server.room(json!({"game": "classic"}));
    for (reply, status, code) in [
        (server.post("/api/v1/players", json!({"name": "x".repeat(66_000)})), 413, "too_large"),
        (server.call_as("guess", "POST", "/api/v1/rooms", json!({"game": "classic"})), 401, "bad_token"),
        (server.get("/api/v1/players"), 405, "bad_message"),
        (server.get("/api/v1/nothing"), 404, "not_found"),
        (server.get("/api/v1/rooms/%ff%00"), 404, "not_found"),
        (server.get("/api/v1/hands/%00"), 404, "not_found"),
        (server.get(&format!("/api/v1/rooms/{room}/ws")), 400, "bad_message"),
    ] {
        assert_eq!(reply.refusal(), (status, code.into()));
    }
}
