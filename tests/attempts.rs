//! Counting and timing attempts at the tile puzzle. Moving the stored times back stands for waiting.

use rand::RngExt;

use crate::{harness::*, tournaments::at_once};

const HOUR: i64 = 60 * 60 * 1000;
const ALLOWANCE: u64 = 5000;

struct Warmup {
    server: Server,
    id: String,
    clean: Vec<Value>,
    helped: Vec<Value>,
}

impl Warmup {
    fn new() -> Warmup {
        let server = Server::with_calendar();
        let id = format!("{}-warmup", server.day(0));
        let clean = server.stored_solution(&id);
        let helped = [&[clean[0].clone(), json!("undo")], &clean[..]].concat();
        Warmup { server, id, clean, helped }
    }

    fn report(&self, token: &str, attempt: &str, moves: &[Value]) -> Value {
        self.server.report_attempt(token, &self.id, attempt, moves).json()
    }

    fn win(&self, token: &str, attempt: &str, moves: &[Value]) -> Value {
        self.server.win_attempt(token, &self.id, attempt, moves).json()["result"].clone()
    }

    fn get(&self, token: &str, route: &str) -> Value {
        self.server.get_as(token, &format!("/puzzles/{}/{route}", self.id)).json()
    }

    fn leaders(&self, token: &str) -> String {
        let board = self.get(token, "leaderboard");
        let line = |entry: &Value| format!("{} {} {}", text(&entry["name"]), entry["power_ups"], entry["attempts"]);
        list(&board["entries"]).iter().map(line).collect::<Vec<_>>().join(", ")
    }

    fn wait(&self, ms: i64) {
        self.server.sql(&format!("UPDATE attempts SET reported_at = reported_at - {ms}"));
        self.server.sql(&format!("UPDATE plays SET started_at = started_at - {ms}, solved_at = solved_at - {ms}"));
    }
}

fn ms(answer: &Value) -> u64 {
    answer["ms"].as_u64().unwrap()
}

#[test]
pub fn power_ups_lead_then_attempts_then_the_winning_attempts_time() {
    let day = Warmup::new();
    let [dinner, offline, quick, helped, curl] =
        ["Dinner", "Offline", "Quick", "Helped", "Curl"].map(|name| day.server.guest(name));
    assert_eq!(day.get(&quick, "progress"), json!({"ranked": true, "attempts": 0}));
    assert_eq!(day.server.number("SELECT COUNT(*) FROM plays"), 0);
    assert_eq!(day.report(&dinner, "breakfast", &day.clean[..1]), json!({"ranked": true, "attempts": 1, "ms": 0}));
    day.wait(10 * HOUR);

    for token in [&dinner, &quick] {
        day.report(token, "dinner", &day.clean[..1]);
        assert!(ms(&day.win(token, "dinner", &day.clean)) < 17 * ALLOWANCE);
    }
    let delivered = day.win(&offline, "train", &day.clean);
    assert_eq!(delivered, json!({"power_ups": 0, "attempts": 1, "ms": 17 * ALLOWANCE, "ranked": true}));
    assert_eq!(day.win(&offline, "train", &day.clean), delivered);
    assert_eq!(day.win(&offline, "again", &day.clean), delivered);
    day.win(&helped, "first", &day.helped);
    day.server.start_puzzle(&curl, &day.id);
    day.server.solve(&curl, &day.id, &day.clean);
    assert_eq!(day.leaders(&curl), "Quick 0 1, Offline 0 1, Dinner 0 2, Curl 0 null, Helped 1 1");

    // A better win replaces the result, with every attempt before it, named or not.
    let sly = day.server.guest("Sly");
    day.server.solve(&sly, &day.id, &day.helped);
    for token in [&helped, &sly] {
        let better = day.win(token, "second", &day.clean);
        assert_eq!((&better["power_ups"], &better["attempts"]), (&json!(0), &json!(2)));
    }
}

#[test]
pub fn a_pause_costs_an_allowance_for_each_move_through_restarts_and_repeats() {
    let mut day = Warmup::new();
    let token = day.server.guest("Mei");
    let mut rng = rng(23);
    day.report(&token, "only", &day.clean[..1]);
    let mut sent = 1;
    while sent < 14 {
        day.wait(HOUR);
        // Neither a repeat nor a report that was overtaken moves the clock.
        for known in [sent, rng.random_range(1..=sent)] {
            assert_eq!(ms(&day.report(&token, "only", &day.clean[..known])), (sent as u64 - 1) * ALLOWANCE);
        }
        sent += rng.random_range(1..4);
        day.report(&token, "only", &day.clean[..sent]);
    }
    day.server.restart();
    day.wait(HOUR);
    let result = day.win(&token, "only", &day.clean);
    assert_eq!((ms(&result), &result["attempts"]), (17 * ALLOWANCE, &json!(1)));
}

#[test]
pub fn every_attempt_counts_once_whichever_device_or_id_it_has() {
    let day = Warmup::new();
    let token = day.server.guest("Mei");
    at_once(0..12, |number| assert!(day.report(&token, "phone", &day.clean[..1 + number % 4])["ms"].is_u64()));
    assert_eq!(day.get(&token, "progress")["attempts"], 1);
    day.report(&token, "laptop", &day.helped[..2]);
    let reused = day.report(&token, "laptop", &day.clean[..3]);
    assert_eq!((ms(&reused), &reused["attempts"]), (2 * ALLOWANCE, &json!(3)));
    assert_eq!(day.win(&token, "phone", &day.clean)["attempts"], 3);

    day.server.sql("UPDATE plays SET attempts_begun = 490");
    (0..60).for_each(|number| drop(day.report(&token, &number.to_string(), &day.clean[..1])));
    assert_eq!(day.get(&token, "progress")["attempts"], 500);
    assert_eq!(day.server.number("SELECT COUNT(*) FROM attempts"), 50);
    day.server.call_as(&token, "DELETE", "/api/v1/players/me", Value::Null);
    assert_eq!(day.server.number("SELECT COUNT(*) FROM attempts"), 0);
}

#[test]
fn a_bad_report_is_refused_and_counts_for_nothing() {
    let Warmup { server, id, clean, .. } = Warmup::new();
    let token = server.guest("Mei");
    for attempt in ["", "a b", "\0", "羊", &"a".repeat(65)] {
        assert_eq!(server.report_attempt(&token, &id, attempt, &clean).refusal(), (400, "bad_message".into()));
        assert_eq!(server.win_attempt(&token, &id, attempt, &clean).refusal(), (400, "bad_message".into()));
    }
    assert_eq!(server.report_attempt(&token, &id, "a", &[]).refusal(), (400, "bad_message".into()));
    let twice = [clean[0].clone(), clean[0].clone()];
    assert_eq!(server.report_attempt(&token, &id, "a", &twice).refusal(), (422, "tile_gone".into()));
    assert_eq!(server.report_attempt("wrong", &id, "a", &clean).status, 401);
    assert_eq!(server.number("SELECT COUNT(*) FROM plays"), 0);
}

#[test]
pub fn a_win_long_after_midnight_keeps_the_streak_but_follows_those_of_the_day() {
    let mut day = Warmup::new();
    let [owl, early, archive] = ["Owl", "Early", "Archive"].map(|name| day.server.guest(name));
    day.report(&owl, "night", &day.clean[..1]);
    day.report(&early, "lost", &day.clean[..1]);
    day.win(&early, "won", &day.clean);
    day.server.move_to_tomorrow();
    day.wait(10 * HOUR);
    assert_eq!(day.get(&owl, "progress"), json!({"ranked": true, "late": true, "attempts": 1}));
    assert_eq!(day.win(&owl, "night", &day.clean), json!({"power_ups": 0, "ms": 17 * ALLOWANCE, "ranked": true}));
    assert_eq!(day.server.get_as(&owl, "/players/me/puzzles").json()["streak"], 1);
    assert_eq!(day.get(&archive, "progress")["ranked"], false);
    assert_eq!(day.win(&archive, "late", &day.clean)["ranked"], false);
    assert_eq!(day.leaders(&owl), "Early 0 2, Owl 0 null");
}

#[test]
pub fn a_day_of_the_older_rule_is_timed_from_the_first_move_of_all() {
    let day = Warmup::new();
    day.server.sql("UPDATE puzzles SET from_first_start = 1");
    let token = day.server.guest("Mei");
    assert_eq!(day.get(&token, "progress"), json!({"ranked": true, "from_first_start": true, "attempts": 0}));
    day.report(&token, "breakfast", &day.clean[..1]);
    day.wait(10 * HOUR);
    assert!(ms(&day.get(&token, "progress")) >= 10 * HOUR as u64);
    assert!(ms(&day.win(&token, "dinner", &day.clean)) >= 10 * HOUR as u64);
    assert_eq!(
        (day.leaders(&token), &day.get(&token, "leaderboard")["from_first_start"]),
        ("Mei 0 null".into(), &json!(true))
    );
}

/// Leaves a win at the second attempt, and another player's attempt in progress.
pub fn fill(server: &Server) -> Value {
    let id = format!("{}-pyramid", server.day(0));
    let moves = server.stored_solution(&id);
    let [winner, trier] = ["Winner", "Trier"].map(|name| server.guest(name));
    server.report_attempt(&winner, &id, "lost", &moves[..1]);
    let result = server.win_attempt(&winner, &id, "won", &moves).json()["result"].clone();
    server.report_attempt(&trier, &id, "open", &moves[..3]);
    json!({"puzzle": id, "moves": moves[..4], "winner": winner, "trier": trier, "result": result})
}

pub fn check(server: &Server, notes: &Value) {
    let id = text(&notes["puzzle"]);
    let own = server.get_as(text(&notes["winner"]), &format!("/puzzles/{id}/leaderboard")).json()["own"].clone();
    assert_eq!((&own["attempts"], &own["ms"]), (&json!(2), &notes["result"]["ms"]));
    let resumed = server.report_attempt(text(&notes["trier"]), id, "open", list(&notes["moves"])).json();
    assert!(resumed["attempts"] == 1 && (2 * ALLOWANCE..=3 * ALLOWANCE).contains(&ms(&resumed)), "{resumed}");
}

#[test]
pub fn attempts_outlive_a_kill() {
    let mut server = Server::with_calendar();
    let notes = fill(&server);
    server.kill();
    server.restart();
    check(&server, &notes);
}
