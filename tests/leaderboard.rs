//! Ranks among many results, and what reading costs.

use std::fs;

use rand::RngExt;

use crate::harness::*;

/// Checks every player's place against the results sorted here.
fn check_ranks(server: &Server, id: &str, tokens: &[String]) {
    let rows = server.sql(
        "SELECT '[' || power_ups || ',' || COALESCE(attempts, 999) || ',' || (solved_at - started_at) || ',' || solved_at
             || ',\"' || id || '\",' || name || ']'
         FROM plays JOIN players ON id = player",
    );
    let read = |row: &String| {
        let (power_ups, attempts, ms, at, player, number): (u32, u32, i64, i64, String, usize) =
            serde_json::from_str(row).unwrap();
        (power_ups, attempts, if ms < 0 { 86_400_000 } else { ms.min(i32::MAX.into()) }, at, player, number)
    };
    let mut sorted: Vec<_> = rows.iter().map(read).collect();
    sorted.sort();
    for (place, (power_ups, attempts, ms, _, _, number)) in sorted.iter().enumerate() {
        let board = server.get_as(&tokens[*number], &format!("/puzzles/{id}/leaderboard")).json();
        let mut own = json!({"rank": place + 1, "name": number.to_string(), "power_ups": power_ups, "ms": ms});
        if *attempts != 999 {
            own["attempts"] = json!(attempts);
        }
        assert_eq!((&board["own"], &board["total"]), (&own, &json!(sorted.len())));
        assert_eq!(list(&board["entries"]).get(place), (place < 50).then_some(&own));
    }
}

#[test]
pub fn every_rank_is_exact_through_older_results_better_solutions_and_deletions() {
    let mut server = Server::with_calendar();
    let id = format!("{}-warmup", server.day(0));
    let moves = server.stored_solution(&id);
    let tokens: Vec<_> = (0..160).map(|number| server.guest(&number.to_string())).collect();
    let mut rng = rng(5);
    // As format 3 stored them: with ties, times on the edges of slots, and negative ones.
    let result = |number: usize| {
        let power_ups = rng.random_range(0..3);
        let ms = (1_i64 << (4 * rng.random_range(0..9))) * rng.random_range(-1..4) + rng.random_range(-1..2);
        // Every other one has its attempts, and a time that an attempt can have.
        let (power_ups, attempts, ms) = match number % 2 {
            0 => (power_ups, "NULL", ms),
            _ => (power_ups * i32::from(number < 20), ["1", "2", "500"][number % 3], ms.clamp(0, 3_999_999)),
        };
        format!(
            "INSERT INTO plays (puzzle, player, started_at, ranked, power_ups, attempts, solved_at)
             SELECT '{id}', id, 0, 1, {power_ups}, {attempts}, {ms} FROM players WHERE name = '{number}';"
        )
    };
    (0..150).map(result).for_each(|insert| drop(server.sql(&insert)));
    check_ranks(&server, &id, &tokens);

    for token in &tokens[130..] {
        server.solve(token, &id, &moves);
    }
    check_ranks(&server, &id, &tokens);

    server.sql("UPDATE players SET seen_uptime = -99999999999 WHERE name LIKE '%7'");
    server.restart();
    let left = "SELECT COUNT(*) FROM plays JOIN players ON id = player WHERE counted_score IS NULL OR name LIKE '%7'";
    eventually(|| server.number(left) == 0);
    for token in &tokens[..30] {
        server.win_attempt(token, &id, "better", &moves);
    }
    for token in &tokens[25..35] {
        server.call_as(token, "DELETE", "/api/v1/players/me", Value::Null);
    }
    check_ranks(&server, &id, &tokens);
}

/// The statements in one file of the store that begin with `SELECT`, `UPDATE` or `DELETE`.
pub fn statements(file: &str) -> Vec<String> {
    let source = fs::read_to_string(test_file(&format!("../server/src/store/{file}.rs"))).unwrap();
    let starts = ["\"SELECT ", "\"UPDATE ", "\"DELETE "].into_iter().flat_map(|verb| source.match_indices(verb));
    let statement = |(start, _): (usize, _)| {
        let end = if source[..start].ends_with('#') { "\"#" } else { "\"" };
        source[start + 1..].split_once(end).unwrap().0.to_owned()
    };
    starts.map(statement).collect()
}

#[test]
fn nothing_that_a_client_asks_for_goes_through_a_whole_table() {
    let server = Server::start();
    let tables = server.sql("SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'uptime'");
    for file in [
        "attempts",
        "chat",
        "erasure",
        "hands",
        "leaderboard",
        "listings",
        "matches",
        "player_record",
        "players",
        "plays",
        "puzzles",
        "recovery",
        "removals",
    ] {
        let statements = statements(file);
        assert!(!statements.is_empty(), "{file}");
        // Only the host looks a player up by name, and only a sweep lists the uncounted results.
        let is_clients = |sql: &&String| !sql.contains("LOWER(name)") && !sql.starts_with("SELECT puzzle, player FROM");
        for sql in statements.iter().filter(is_clients) {
            let plan = query_plan(&server.database(), sql);
            let is_scan = |step: &String| {
                step.strip_prefix("SCAN ")
                    .is_some_and(|rest| tables.iter().any(|table| rest.split(' ').next() == Some(table)))
            };
            // A puzzle's plays are most of their table. Only the leaders are read from them, and with no sort.
            let is_leaders = sql.contains("ORDER BY score, solved_at, player LIMIT");
            let reads_all_plays = |step: &String| match is_leaders {
                true => step.contains("TEMP B-TREE"),
                false => step.contains("plays") && step.ends_with("(puzzle=?)"),
            };
            assert!(!plan.iter().any(|step| is_scan(step) || reads_all_plays(step)), "{sql}\n{plan:#?}");
        }
    }
}

#[test]
fn lists_that_never_end_keep_nobody_out_of_their_room() {
    let mut server = Server::with(&["--trust-proxy"]);
    let mut party = Party::playing(&server, json!({"max_hands": 1}));
    let id = format!("{}-warmup", server.day(0));
    server.puzzle(&id);
    server.sql(
        "DROP VIEW ranked_results;
         CREATE VIEW ranked_results AS WITH RECURSIVE endless (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM endless)
         SELECT CAST(n AS TEXT) AS puzzle, '' AS player, n AS solved_at, n AS counted_score, n AS score,
                n AS power_ups, n AS attempts, n AS ms FROM endless",
    );
    server.restart();
    let ask =
        |number| server.send_for(&format!("192.0.2.{number}"), "GET", &format!("/api/v1/puzzles/{id}/leaderboard"), "");
    let waiting: Vec<_> = (0..12).map(ask).collect();
    // Once one is refused for want of a connection, all of those that lists may use are taken.
    eventually(|| server.log().contains("pool timed out"));
    party.resume(&server);
    party.mover().ok(json!({"type": "default"}));
    drop(waiting);
}
