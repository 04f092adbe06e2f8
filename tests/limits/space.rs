//! The limit on the database's size.

use crate::harness::*;

const STRANGER: &str = "192.0.2.1";

/// Grows the database to `mib`, and waits for the server to measure that.
fn fill(server: &Server, mib: i64) {
    let size = || server.metric("paizhuo_database_bytes").map(|bytes| bytes as i64);
    eventually(|| size().is_some());
    let missing = (mib << 20) - size().unwrap();
    if server.url.starts_with("postgres") {
        server.sql("CREATE TABLE IF NOT EXISTS padding (bytes TEXT)");
        server.sql("ALTER TABLE padding ALTER bytes SET STORAGE EXTERNAL");
        server.sql(&format!("INSERT INTO padding VALUES (repeat('x', {missing}))"));
    } else {
        server.sql(&format!(
            "CREATE TABLE IF NOT EXISTS padding (bytes BLOB); INSERT INTO padding VALUES (zeroblob({missing}))"
        ));
    }
    eventually(|| size() > Some((mib - 1) << 20));
}

#[test]
pub fn a_stranger_who_fills_the_database_is_stopped_while_the_family_plays_on() {
    let flags = ["--trust-proxy", "--no-rate-limits", "--metrics-listen", "127.0.0.1:0", "--max-database-mib", "32"];
    let mut server = Server::with(&flags);
    // The stranger is the first to enter the family's own room.
    let room = server.room(json!({"game": "classic", "pace": "lockstep", "rules": {"max_hands": 2}}));
    let mut stranger = Client::forwarded(&server, &room, STRANGER);
    stranger.greet(json!({"name": "Stranger"}));
    let mut seats: Vec<_> = (0..4).map(|_| server.join(&room, "Family")).collect();
    seats.iter_mut().for_each(|client| drop(client.ok(json!({"type": "sit"}))));
    stranger.ok(json!({"type": "start"}));
    let mut family = Party::of(room, seats, 1);
    fill(&server, 26);

    let line = json!({"type": "chat", "text": "满".repeat(500)});
    assert!((0..200).any(|_| stranger.ask(line.clone())["code"] == "server_full"));
    assert_eq!(stranger.room["paused"], false);
    for (path, body) in [
        ("/api/v1/rooms", r#"{"game":"classic"}"#),
        ("/api/v1/players", r#"{"name":"Stranger"}"#),
        ("/api/v1/puzzles/practice", r#"{"layout":"warmup"}"#),
    ] {
        assert_eq!(
            server.call("POST", path, &[("x-forwarded-for", STRANGER)], body).refusal(),
            (503, "server_full".into())
        );
    }
    family.finish();
    let mut next = Party::playing(&server, json!({"max_hands": 1}));
    assert!(server.log().contains("near --max-database-mib"));

    // At the limit itself nobody adds anything, and nothing is lost.
    fill(&server, 34);
    assert_eq!(server.post("/api/v1/players", json!({"name": "Late"})).refusal(), (503, "server_full".into()));
    next.mover().refused(json!({"type": "default"}), "server_full");
    assert!(server.record(&family.view()["result"]["record"])["events"].is_array());
    server.flags = vec!["--max-database-mib".into(), "0".into()];
    server.restart();
    next.resume(&server);
    next.finish();
}
