//! Many who wait for puzzles to be dealt.

use std::thread;

use crate::harness::*;

fn at_once(count: usize, ask: impl Fn(usize) -> Reply + Sync) -> Vec<Reply> {
    thread::scope(|scope| {
        let ask = &ask;
        let asking: Vec<_> = (0..count).map(|number| scope.spawn(move || ask(number))).collect();
        asking.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

fn practice(server: &Server, address: &str, wanted: &str) -> Reply {
    server.call("POST", "/api/v1/puzzles/practice", &[("x-forwarded-for", address)], wanted)
}

#[test]
fn everyone_who_opens_an_archive_puzzle_gets_the_one_deal_and_only_one_pays() {
    let server = Server::with(&["--trust-proxy", "--metrics-listen", "127.0.0.1:0"]);
    let path = format!("/api/v1/puzzles/{}-flock", server.day(-9));
    let address = |number: usize| format!("192.0.2.{}", number.saturating_sub(60));
    let replies = at_once(90, |number| server.call("GET", &path, &[("x-forwarded-for", &address(number))], ""));
    assert!(replies.iter().all(|reply| reply.status == 200 && reply.text == replies[0].text));
    // The server may be dealing today's as well, and counts each just before it stores it.
    eventually(|| server.metric("paizhuo_puzzles_total") == Some(server.number("SELECT COUNT(*) FROM puzzles") as f64));
    assert!((0..119).all(|_| practice(&server, &address(0), r#"{"layout":"warmup"}"#).status == 201));
}

#[test]
fn one_address_asking_for_pranks_delays_another_by_a_turn_and_busy_costs_it_nothing() {
    let server = Server::with(&["--trust-proxy", "--metrics-listen", "127.0.0.1:0"]);
    let warmup = |address| practice(&server, address, r#"{"layout":"warmup"}"#).status;
    let dealt = || server.number("SELECT COUNT(*) FROM puzzles WHERE day IS NULL");
    let prank =
        |_| server.send_for("192.0.2.1", "POST", "/api/v1/puzzles/practice", r#"{"layout":"flock","prank":true}"#);
    let pranks: Vec<_> = (0..200).map(prank).collect();
    eventually(|| server.metric(r#"paizhuo_limited_total{limit="waiting puzzles"}"#) > Some(120.0));
    let before = dealt();
    assert_eq!(warmup("192.0.2.2"), 201);
    assert!(dealt() - before < 16, "it waited for half of the other's queue");
    drop(pranks);
    eventually(|| warmup("192.0.2.1") == 201);
    assert!((dealt()..119).all(|_| warmup("192.0.2.1") == 201));
}
