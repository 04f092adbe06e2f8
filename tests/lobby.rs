//! Seats, the host, spectators and chat.

use crate::harness::*;

fn names(client: &mut Client) -> Value {
    list(&client.sync().room["seats"]).iter().map(|seat| seat["name"].clone()).collect()
}

fn lobby(server: &Server) -> [Client; 2] {
    let room = server.room(json!({"game": "classic"}));
    ["Host", "Friend"].map(|name| server.join(&room, name))
}

#[test]
fn people_take_change_and_leave_seats() {
    let server = Server::start();
    let [mut host, mut friend] = lobby(&server);
    assert_eq!((&friend.room["host"], &friend.view["phase"]), (&host.id(), &json!("lobby")));
    friend.ok(json!({"type": "sit"}));
    host.refused(json!({"type": "sit", "seat": 0}), "seat_taken");
    host.ok(json!({"type": "sit", "seat": 2}));
    friend.ok(json!({"type": "sit", "seat": 3}));
    friend.ok(json!({"type": "sit"}));
    assert_eq!(names(&mut host), json!([null, null, "Host", "Friend"]));
    friend.ok(json!({"type": "stand"}));
    assert_eq!(names(&mut host), json!([null, null, "Host", null]));
    assert_eq!(host.room["spectators"][0]["name"], "Friend");
}

#[test]
fn the_creator_hosts_even_if_another_joins_first() {
    let server = Server::start();
    let token = server.guest("Creator");
    let room = server.call_as(&token, "POST", "/api/v1/rooms", json!({"game": "classic"})).json();
    let mut friend = server.join(text(&room["id"]), "Friend");
    for command in [
        json!({"type": "start"}),
        json!({"type": "add_ai", "seat": 0, "level": "normal"}),
        json!({"type": "configure", "locked": true}),
        json!({"type": "give", "seat": 0, "player": friend.id()}),
        json!({"type": "remove", "player": friend.id()}),
        json!({"type": "give_host", "player": friend.id()}),
    ] {
        friend.refused(command, "not_host");
    }
    Client::greeted(&server, &text(&room["id"]).to_uppercase(), json!({"token": token})).ok(json!({"type": "start"}));
}

#[test]
fn the_host_adds_and_takes_out_the_ai_and_start_fills_the_rest() {
    let server = Server::start();
    let [mut host, mut friend] = lobby(&server);
    friend.ok(json!({"type": "sit"}));
    host.refused(json!({"type": "add_ai", "seat": 0}), "seat_taken");
    host.ok(json!({"type": "add_ai", "seat": 1, "level": "normal"}));
    host.ok(json!({"type": "remove", "player": host.room["seats"][1]["player"]}));
    assert_eq!(names(&mut host), json!(["Friend", null, null, null]));
    host.ok(json!({"type": "start"}));
    assert_eq!(names(&mut host), json!(["Friend", "AI North", "AI West", "AI South"]));
    host.refused(json!({"type": "start"}), "match_in_play");
    host.refused(json!({"type": "configure", "game": "tractor"}), "match_in_play");
    host.refused(json!({"type": "sit"}), "seat_taken");
}

#[test]
fn the_ai_is_hard_unless_the_room_or_its_seat_says_otherwise() {
    let server = Server::start();
    let levels = |client: &mut Client| json!([1, 2, 3].map(|seat| client.sync().room["seats"][seat]["level"].clone()));
    for (settings, level) in
        [(json!({"game": "forty"}), "hard"), (json!({"game": "forty", "ai_level": "easy"}), "easy")]
    {
        let mut host = server.join(&server.room(settings), "Host");
        host.ok(json!({"type": "sit"}));
        host.ok(json!({"type": "add_ai"}));
        host.ok(json!({"type": "add_ai", "level": "normal"}));
        host.ok(json!({"type": "start"}));
        host.ok(json!({"type": "configure", "pace": "brisk"}));
        assert_eq!(levels(&mut host), json!([level, "normal", level]));
        assert!(host.refused(json!({"type": "configure", "ai_level": "clever"}), "bad_message").contains("easy"));
        host.ok(json!({"type": "configure", "ai_level": "easy"}));
        assert_eq!(levels(&mut host), json!(["easy", "easy", "easy"]));
    }
}

#[test]
pub fn a_locked_room_admits_only_those_who_were_in_it() {
    let server = Server::start();
    let [mut host, mut friend] = lobby(&server);
    host.ok(json!({"type": "configure", "locked": true}));
    friend.resume(&server);
    let mut stranger = Client::connect(&server, &host.room_id);
    stranger.send(&json!({"type": "hello", "name": "Friend"}));
    assert_eq!(stranger.closing(), (json!("room_locked"), 4001));
    host.ok(json!({"type": "configure", "locked": false}));
    assert_eq!(server.join(&host.room_id, "Late").room["locked"], false);
}

#[test]
fn a_removed_player_leaves_the_seat_to_the_ai_and_cannot_come_back() {
    let mut server = Server::start();
    let mut party = Party::playing(&server, json!({}));
    let (id, token) = (party.seats[3].id(), party.seats[3].token());
    party.seats[0].ok(json!({"type": "remove", "player": id}));
    assert_eq!(
        (&party.seats[0].room["seats"][3]["kind"], &party.seats[0].room["spectators"]),
        (&json!("ai"), &json!([]))
    );
    assert_eq!(party.seats[3].closing(), (json!("removed"), 4001));
    server.restart();
    let mut again = Client::connect(&server, &party.room);
    again.send(&json!({"type": "hello", "token": token}));
    assert_eq!(again.closing(), (json!("removed"), 4001));
}

#[test]
fn a_seat_is_given_only_to_someone_who_has_seen_no_other() {
    let mut server = Server::start();
    let mut party = Party::playing(&server, json!({}));
    let (west, hand) = (party.seats[2].id(), party.seats[3].view["hand"].clone());
    party.seats[0].ok(json!({"type": "auto", "on": false}));
    party.seats[0].ok(json!({"type": "configure", "pace": "normal"}));
    server.restart();
    party.seats[..3].iter_mut().for_each(|client| client.resume(&server));
    let mut late = server.join(&party.room, "Late");
    party.seats[2].ok(json!({"type": "stand"}));
    assert_eq!(party.seats[2].view["hand"], json!([]));

    let host = &mut party.seats[0];
    host.refused(json!({"type": "give", "seat": 3, "player": west}), "seen_cards");
    host.refused(json!({"type": "give", "seat": 1, "player": late.id()}), "seat_taken");
    host.ok(json!({"type": "give", "seat": 2, "player": west}));
    let wait = host.room["seats"][3]["cover_in_ms"].as_u64().unwrap();
    std::thread::sleep(std::time::Duration::from_millis(wait));
    host.ok(json!({"type": "give", "seat": 3, "player": late.id()}));
    assert_eq!(late.sync().view["hand"], hand);
    party.seats[3].resume(&server);
    assert_eq!((&party.seats[3].view["seat"], &party.seats[3].view["hand"]), (&Value::Null, &json!([])));
    assert_eq!(party.seats[3].room["spectators"][0]["lost_seat"], 3);
}

#[test]
pub fn names_and_chat_in_any_script_arrive_as_they_were_typed() {
    let server = Server::start();
    let [mut host, _] = lobby(&server);
    for typed in ["奶奶 👵🏽", "مرحبا", "<b onclick='x'>\"&", "'); DROP TABLE rooms;--"] {
        let mut guest = server.join(&host.room_id, &format!("  {typed}\u{3000}"));
        guest.ok(json!({"type": "chat", "text": format!("{typed}\u{0}\n{typed}")}));
        let said = json!({"type": "chat", "player": guest.id(), "name": typed, "text": format!("{typed}  {typed}")});
        assert_eq!(host.sync().events.last(), Some(&said));
    }
    host.ok(json!({"type": "sit", "seat": 1}));
    host.ok(json!({"type": "chat", "text": "hi"}));
    assert_eq!(host.events.last().unwrap()["seat"], 1);
}

#[test]
fn a_spectator_who_has_just_left_can_still_be_removed() {
    let server = Server::start();
    let [mut host, pest] = lobby(&server);
    let (id, token) = (pest.id(), pest.token());
    host.until(|host| list(&host.room["spectators"]).len() == 2);
    drop(pest);
    host.until(|host| list(&host.room["spectators"]).len() == 1);
    host.ok(json!({"type": "remove", "player": id}));
    Client::connect(&server, &host.room_id).refused(json!({"type": "hello", "token": token, "id": "h"}), "removed");
}
