//! How many of each thing may be open, and for how long without a word.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use crate::harness::*;

#[test]
fn a_full_server_turns_rooms_away_until_one_is_left() {
    let server = Server::with(&["--max-rooms", "2"]);
    let [first, second, third] = [(); 3].map(|()| server.room(json!({"game": "classic"})));
    let (leaver, _stayer) = (server.join(&first, "East"), server.join(&second, "North"));
    let hello = json!({"type": "hello", "token": leaver.token()});
    let mut late = Client::connect(&server, &third);
    late.send(&hello);
    assert_eq!(late.closing(), (json!("server_full"), 4001));
    server.join(&second, "West");
    drop(leaver);
    eventually(|| {
        let mut late = Client::connect(&server, &third);
        late.send(&hello);
        late.read()["type"] == "welcome"
    });
}

#[test]
fn sockets_past_the_limit_are_refused_before_the_upgrade() {
    let server = Server::with(&["--max-sockets", "3"]);
    let room = server.room(json!({"game": "classic"}));
    let mut held: Vec<_> = (0..3).map(|_| Client::connect(&server, &room)).collect();
    assert!(Client::try_dial(&server.address, &room).is_err_and(|error| error.contains("503")));
    held.pop();
    eventually(|| Client::try_dial(&server.address, &room).is_ok());
}

#[test]
fn a_room_takes_a_hundred_spectators_and_still_its_players() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({}));
    let _crowd: Vec<_> = (0..100).map(|_| server.join(&party.room, "Fan")).collect();
    Client::connect(&server, &party.room).refused(json!({"type": "hello", "name": "Fan"}), "room_full");
    party.resume(&server);
    party.mover().ok(json!({"type": "default"}));
}

fn sent(server: &Server, request: &str) -> TcpStream {
    let mut stream = TcpStream::connect(&server.address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(request.as_bytes()).unwrap();
    stream
}

/// All that the server says before it closes the connection.
fn last_words(mut stream: TcpStream) -> String {
    let mut words = Vec::new();
    let ended = stream.read_to_end(&mut words).map_err(|error| error.kind());
    assert!(matches!(ended, Ok(_) | Err(std::io::ErrorKind::ConnectionReset)), "{ended:?}");
    String::from_utf8(words).unwrap()
}

#[test]
fn a_connection_that_says_too_little_or_too_much_is_closed() {
    let server = Server::start();
    let mut silent = Client::connect(&server, &server.room(json!({"game": "classic"})));
    let [nothing, half_a_head, half_a_body, long_head] = [
        "",
        "GET / HTTP/1.1\r\nHost: a",
        "POST /api/v1/players HTTP/1.1\r\nContent-Length: 20\r\n\r\n{",
        &format!("GET / HTTP/1.1\r\nCookie: {}", "x".repeat(33 * 1024)),
    ]
    .map(|request| sent(&server, request));
    assert!(last_words(long_head).starts_with("HTTP/1.1 431"));
    assert_eq!(silent.closing().1, 1012);
    assert_eq!([nothing, half_a_head].map(last_words), ["", ""]);
    assert!(last_words(half_a_body).contains("the body took over 30 s"));
}
