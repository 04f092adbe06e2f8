//! What a host relies on: the passphrase, the log, the metrics and the caching of pages.

use crate::harness::*;

#[test]
fn a_passphrase_is_needed_to_create_a_room_and_not_to_join_one() {
    let server = Server::with(&["--passphrase", "Open 芝麻!"]);
    let create = |passphrase: Value| server.post("/api/v1/rooms", json!({"game": "classic", "passphrase": passphrase}));
    for wrong in [Value::Null, json!(""), json!("open")] {
        assert_eq!(create(wrong).refusal(), (403, "bad_passphrase".into()));
    }
    server.join(text(&create(json!(" ｏpen芝麻！ ")).json()["id"]), "Guest");
    assert!((0..200).any(|_| create(json!("guess")).status == 429));
    assert!(!server.log().contains("芝麻"));
    let help = outcome(paizhuo().arg("--help").env("PAIZHUO_PASSPHRASE", "芝麻")).unwrap();
    assert!(help.contains("--passphrase") && !help.contains("芝麻"));
    Server::with(&["--passphrase", ""]).room(json!({"game": "classic"}));
}

#[test]
fn metrics_are_on_their_own_port_and_the_log_can_be_json() {
    let server = Server::with(&["--metrics-listen", "127.0.0.1:0", "--log-format", "json"]);
    let mut party = Party::playing(&server, json!({"max_hands": 1}));
    party.finish();
    for (series, value) in [
        ("paizhuo_open{kind=\"rooms\"}", 1),
        ("paizhuo_open{kind=\"sockets\"}", 4),
        ("paizhuo_hands_total", 1),
        ("paizhuo_entries_total", party.seats[0].seq - 1),
        ("paizhuo_requests_total{status=\"101\"}", 4),
        ("paizhuo_database_failing", 0),
    ] {
        assert_eq!(server.metric(series), Some(value as f64), "{series}");
    }
    assert!(server.metric("paizhuo_commit_seconds_bucket{le=\"+Inf\"}") > Some(48.0));
    assert_eq!(server.get("/metrics").status, 404);

    let log = server.log();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["message"] == "created a room" && line["level"] == "INFO"));
    assert!(!log.contains(&party.room) && !log.contains(&party.seats[0].token()));
}

#[test]
fn a_second_server_on_the_same_file_is_refused() {
    let mut server = Server::start();
    let second = |name| server.command(&["--listen", "127.0.0.1:0", "--database", name]).unwrap_err();
    assert!(second("paizhuo.db").contains("a server is running on it"));
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(server.database(), server.file("alias.db")).unwrap();
        assert!(second("alias.db").contains("a server is running on it"));
    }
    server.restart();
    server.room(json!({"game": "classic"}));
}

#[test]
fn pages_are_compressed_and_not_sent_twice() {
    let server = Server::start();
    let home = server.get("/");
    let script = home.text.split('"').find(|part| part.starts_with("/assets/") && part.ends_with(".js")).unwrap();
    for path in ["/", script] {
        let ask = |name, value| server.call("GET", path, &[(name, value)], "");
        let (plain, gzipped) = (ask("accept-encoding", "gzip;q=0"), ask("accept-encoding", "br, gzip"));
        let size = |reply: &Reply| reply.header("content-length").parse::<usize>().unwrap();
        assert!(gzipped.header("content-encoding") == "gzip" && size(&gzipped) < size(&plain));
        assert!(!plain.headers.contains_key("content-encoding") && plain.header("vary") == "accept-encoding");
        assert_eq!([plain.header("etag"), "\"old\""].map(|tag| ask("if-none-match", tag).status), [304, 200]);
    }
}
