//! How many tried and passed, and the boards of a week and a day.

use std::collections::BTreeMap;

use rand::RngExt;

use crate::{groups, harness::*, leaderboard::statements};

#[test]
pub fn the_counts_and_boards_are_those_of_the_ranked_plays_of_their_days() {
    let server = Server::with_calendar();
    let tokens: Vec<_> = (0..70).map(|number| server.guest(&number.to_string())).collect();
    let group = groups::new_group(&server, &tokens[0], "Some");
    tokens[..8].iter().for_each(|token| drop(groups::join(&server, token, &group)));
    let monday = -7 - i32::from(server.day(0).weekday().to_monday_zero_offset());
    let mut rng = rng(3);
    // By player: the wins, negated, then the power-ups and the attempts.
    let mut week = BTreeMap::<usize, [i64; 3]>::new();
    for day in [-1, 0, 3, 6, 7] {
        let date = server.day(monday + day);
        let id = format!("{date}-warmup");
        server.puzzle(&id);
        let mut rows = Vec::new();
        let (mut tried, mut passed) = (0, 0);
        for player in 0..tokens.len() {
            let (ranked, won) = (rng.random_bool(0.8), rng.random_bool(0.7));
            let (power_ups, attempts) = (rng.random_range(0..2), rng.random_range(0..3));
            let stored = |number: i64, known: bool| if known { number.to_string() } else { "NULL".to_owned() };
            rows.push(format!(
                "('{id}', (SELECT id FROM players WHERE name = '{player}'), 0, {}, {}, {}, {})",
                u8::from(ranked),
                stored(power_ups, won),
                stored(9, won),
                stored(attempts, won && attempts > 0),
            ));
            tried += u32::from(ranked);
            passed += u32::from(ranked && won);
            if ranked && won && (0..7).contains(&day) {
                let sum = week.entry(player).or_default();
                *sum = [sum[0] - 1, sum[1] + power_ups, sum[2] + attempts.max(1)];
            }
        }
        let columns = "puzzle, player, started_at, ranked, power_ups, solved_at, attempts";
        server.sql(&format!("INSERT INTO plays ({columns}) VALUES {}", rows.join(", ")));
        let counted = server.get(&format!("/api/v1/puzzles/turnout?date={date}")).json();
        assert_eq!(counted["puzzles"][0], json!({"id": id, "tried": tried, "passed": passed}));
        assert_eq!(server.get(&format!("/api/v1/puzzles/totals?period=day&date={date}")).json()["total"], passed);
    }

    let [from, date, to] = [0, 2, 6].map(|day| server.day(monday + day).to_string());
    for (scope, size) in [(String::new(), tokens.len()), (format!("&group={group}"), 8)] {
        let winners: Vec<_> = week.range(..size).map(|(_, sum)| *sum).collect();
        let rank = |sum: &[i64; 3]| 1 + winners.iter().filter(|other| *other < sum).count();
        let mut ranks: Vec<_> = winners.iter().map(rank).collect();
        ranks.sort();
        ranks.truncate(50);
        for (player, token) in tokens[..size].iter().enumerate() {
            let board = server.get_as(token, &format!("/puzzles/totals?date={date}{scope}")).json();
            assert_eq!(json!([board["from"], board["to"], board["total"]]), json!([from, to, winners.len()]));
            let entries = list(&board["entries"]);
            assert_eq!(entries.iter().take(50).map(|entry| entry["rank"].clone()).collect::<Vec<_>>(), ranks);
            let own = week.get(&player).map(|sum| {
                json!({
                    "rank": rank(sum), "name": player.to_string(), "own": true,
                    "wins": -sum[0], "power_ups": sum[1], "attempts": sum[2],
                })
            });
            assert_eq!(entries.iter().find(|entry| entry["own"] == true), own.as_ref());
        }
    }
}

#[test]
pub fn a_busy_server_counts_seldom_but_shows_my_win_and_no_deleted_name_at_once() {
    let server = Server::with_calendar();
    let id = format!("{}-warmup", server.day(0));
    let moves = server.stored_solution(&id);
    let [gone, mei] = ["Gone", "Mei"].map(|name| server.guest(name));
    server.solve(&gone, &id, &moves);
    // So many that the figures are kept for half a minute, which no wait of a test outlasts.
    let hash = if server.database().exists() { "'x' || n" } else { "CAST('x' || n AS BYTEA)" };
    server.sql(&format!(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 30000)
         INSERT INTO players (id, token_hash, name, created_at, seen_at) SELECT 'x' || n, {hash}, 'Crowd', 0, 0 FROM numbers"
    ));
    server.sql(&format!(
        "INSERT INTO plays (puzzle, player, started_at, ranked, power_ups, solved_at, counted_score)
         SELECT '{id}', id, 0, 1, 1, 9, 0 FROM players WHERE name = 'Crowd'"
    ));
    let passed = || server.get("/api/v1/puzzles/turnout").json()["puzzles"][0]["passed"].clone();
    let board = || server.get_as(&mei, "/puzzles/totals");
    assert_eq!((passed(), &board().json()["entries"][0]["name"]), (json!(30_001), &json!("Gone")));

    server.solve(&mei, &id, &moves);
    assert_eq!(passed(), 30_001);
    server.call_as(&gone, "DELETE", "/api/v1/players/me", Value::Null);
    let after = board();
    assert!(!after.text.contains("Gone"));
    let [first, second] = [0, 1].map(|place| after.json()["entries"][place].clone());
    assert_eq!(json!([first["name"], first["rank"], second["rank"]]), json!(["Mei", 1, 2]));
}

#[test]
fn the_totals_of_a_few_players_are_read_by_their_keys() {
    let server = Server::start();
    let by_player = statements("totals").into_iter().find(|sql| sql.contains("player IN")).unwrap();
    for (puzzles, players) in [(3, 1), (21, 1), (21, 100)] {
        let some = |count| vec!["?"; count].join(", ");
        let sql = by_player.replace("{SUMS}", "SUM(attempts)").replacen("{}", &some(puzzles), 1);
        let plan = query_plan(&server.database(), &sql.replace("{}", &some(players)));
        assert!(plan[0].ends_with("(puzzle=? AND player=?)") && plan[1].ends_with("(id=?)"), "{plan:#?}");
    }
}
