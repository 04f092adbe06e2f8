//! A room's old owner can't write, whatever it has or hasn't been told.

use crate::harness::*;

fn pair(postgres: &Postgres) -> [Server; 2] {
    let url = postgres.database();
    [(); 2].map(|()| Server::on(&url, &[]))
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_claim_makes_an_idle_owner_let_go() {
    let postgres = Postgres::start();
    let [old, new] = pair(&postgres);
    let mut party = Party::playing(&old, json!({}));
    assert_eq!(new.join(&party.room, "Late").view["counts"], party.view()["counts"]);
    party.seats.iter_mut().for_each(|client| assert_eq!(client.closing().1, 1012));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_frozen_owners_late_write_is_refused() {
    let postgres = Postgres::start();
    let [old, new] = pair(&postgres);
    // When it wakes, the move that is waiting races with the news of the claim. It goes on until the move has won.
    eventually(|| {
        let mut party = Party::playing(&old, json!({"max_hands": 1}));
        let seat = party.asked().unwrap();
        let [late, played] = [0, 1].map(|card| party.seats[seat].view["hand"][card].clone());
        signal(old.pid(), "STOP");
        new.sql(
            "SELECT CAST(pg_terminate_backend(pid) AS TEXT) FROM pg_stat_activity WHERE query ~* '^(LISTEN|SELECT 1$)'",
        );
        party.seats[seat].send(&json!({"type": "play", "cards": [late], "id": "late"}));
        let mut again = Client::greeted(&new, &party.room, json!({"token": party.seats[seat].token()}));
        again.ok(json!({"type": "play", "cards": [played]}));
        signal(old.pid(), "CONT");

        let (refusal, close_code) = party.seats[seat].closing();
        assert!(
            close_code == 1012 && !party.seats[seat].frames.iter().any(|frame| frame.contains(r#""ack","id":"late""#))
        );
        party.resume(&new);
        party
            .seats
            .iter()
            .for_each(|client| assert_eq!(client.view["trick"], json!([{"seat": seat, "cards": [played]}])));
        refusal == "unavailable"
    });
    assert!(old.log().contains("an entry was refused error=another writer came first"));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_claim_outlasts_the_entries_around_it() {
    let postgres = Postgres::start();
    let [old, new] = pair(&postgres);
    let mut party = Party::playing(&old, json!({}));
    let next = party.seats.iter().map(|client| client.seq).max().unwrap() + 1;
    party.resume(&new);
    party.play_until(|view| view["hand_no"] == 3);
    let kept = new.sql(&format!("SELECT entry FROM room_log WHERE seq BETWEEN {next} - 1 AND {next} + 1"));
    assert_eq!(kept, [r#"{"changes":[],"claim":true}"#]);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_claim_whose_notice_was_missed_is_found_by_a_newcomer_and_by_the_next_listener() {
    let postgres = Postgres::start();
    let server = Server::on(&postgres.database(), &[]);
    let [mut entered, mut idle] = [(); 2].map(|()| server.join(&server.room(json!({"game": "classic"})), "Mei"));
    server.sql(
        r#"INSERT INTO room_log (room, seq, at, format, entry)
           SELECT room, MAX(seq) + 1, MAX(at), 1, '{"changes":[],"claim":true}' FROM room_log GROUP BY room"#,
    );
    assert!(server.join(&entered.room_id, "Late").seq > entered.seq + 1);
    assert_eq!(entered.closing().1, 1012);
    server.sql(
        "SELECT CAST(pg_terminate_backend(pid) AS TEXT) FROM pg_stat_activity WHERE query ~* '^(LISTEN|SELECT 1$)'",
    );
    assert_eq!(idle.closing().1, 1012);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn play_pauses_while_postgres_is_down_and_goes_on_over_the_same_sockets() {
    let mut postgres = Postgres::start();
    let server = Server::on(&postgres.database(), &[]);
    let mut party = Party::playing(&server, json!({"max_hands": 1}));
    let (seat, command) = party.choose().unwrap();
    postgres.stop("QUIT");
    party.seats[seat].refused(command.clone(), "unavailable");
    assert_eq!(party.seats[seat].room["paused"], true);
    postgres.start_again();
    party.seats[seat].until(|client| client.room["paused"] == false);
    party.seats[seat].ok(command);
    party.finish();
    assert_eq!(party.seats[0].events_of("played").len(), 48);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_paused_room_shows_a_newcomer_nothing_until_it_can_go_on() {
    let postgres = Postgres::start();
    let server = Server::on(&postgres.database(), &["--metrics-listen", "127.0.0.1:0"]);
    let mut client = server.join(&server.room(json!({"game": "classic"})), "Mei");
    server.sql("ALTER TABLE room_log ADD CONSTRAINT stuck CHECK (seq < 0) NOT VALID");
    client.refused(json!({"type": "sit"}), "unavailable");
    Client::connect(&server, &client.room_id).refused(json!({"type": "hello", "token": client.token()}), "unavailable");
    let (room, token) = (client.room_id.clone(), client.token());
    drop(client);
    eventually(|| server.metric("paizhuo_open{kind=\"sockets\"}") == Some(0.0));
    server.sql("ALTER TABLE room_log DROP CONSTRAINT stuck");
    assert_eq!(Client::greeted(&server, &room, json!({"token": token})).room["paused"], false);
}
