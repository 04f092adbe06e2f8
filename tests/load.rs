//! `paizhuo load`.

use crate::harness::*;

#[test]
fn load_plays_real_hands_at_the_rate_asked() {
    let server = Server::with(&["--passphrase", "sesame"]);
    let load = |more: &[&str]| server.command(&[&["load", &server.address, "--rooms", "3", "--json"], more].concat());
    assert!(load(&[]).unwrap_err().contains("--passphrase"));
    assert!(load(&["--moves-per-second", "0"]).unwrap_err().contains("0.1 or more"));

    let report = load(&["--passphrase", "sesame", "--seconds", "2", "--moves-per-second", "5"]).unwrap();
    let report: Value = serde_json::from_str(&report).unwrap();
    let fields: Vec<_> = report.as_object().unwrap().keys().collect();
    assert_eq!(fields, ["bytes_per_update", "errors", "moves", "p50_ms", "p99_ms"]);
    assert!((1..=30).contains(&report["moves"].as_u64().unwrap()) && report["errors"] == 0, "{report}");
    assert!(report["p50_ms"].as_f64() <= report["p99_ms"].as_f64() && report["bytes_per_update"].as_u64() > Some(200));

    for (seats, game) in [("8", "friends"), ("3", "sandaha")] {
        let report =
            load(&["--passphrase", "sesame", "--seconds", "0.5", "--moves-per-second", "1000", "--seats", seats]);
        assert!(report.unwrap().contains(r#""errors":0"#));
        assert_eq!(server.sql(&format!("SELECT id FROM matches WHERE standing LIKE '%{game}%'")).len(), 3);
    }

    eventually(|| {
        let report = load(&["--passphrase", "sesame", "--seconds", "1", "--moves-per-second", "1000"]).unwrap();
        assert!(report.contains(r#""errors":0"#), "{report}");
        !server.sql("SELECT id FROM hands").is_empty()
    });
}

#[test]
fn load_counts_an_error_for_each_room_that_the_server_fails() {
    use std::io::{BufRead, BufReader};
    let mut server = Server::start();
    let mut command = paizhuo();
    command.args(["load", &server.address, "--rooms", "2", "--seconds", "600", "--json"]);
    let mut load = command.stdout(std::process::Stdio::piped()).stderr(std::process::Stdio::piped()).spawn().unwrap();
    let mut notes = BufReader::new(load.stderr.take().unwrap()).lines();
    assert!(notes.next().unwrap().unwrap().contains("measuring"));
    server.kill();
    let report: Value = serde_json::from_slice(&load.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(report["errors"], 2);
    assert!(notes.next().unwrap().unwrap().contains("The first error"));
}
