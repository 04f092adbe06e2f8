//! The tile puzzle: issuing, verifying and results.

use crate::harness::*;

fn today(server: &Server, level: &str) -> String {
    format!("{}-{level}", server.day(0))
}

/// The same solution, after a first pick that is taken back.
fn with_undo(moves: &[Value]) -> Vec<Value> {
    [&[moves[0].clone(), json!("undo")], moves].concat()
}

fn leaders(server: &Server, token: &str, id: &str, query: &str) -> (Vec<String>, Value) {
    let board = server.get_as(token, &format!("/puzzles/{id}/leaderboard{query}")).json();
    (
        list(&board["entries"]).iter().map(|entry| text(&entry["name"]).to_owned()).collect(),
        board["own"]["rank"].clone(),
    )
}

#[test]
fn a_day_has_three_levels_that_are_solvable_stay_the_same_and_differ_between_servers() {
    let mut server = Server::with_calendar();
    let other = Server::with_calendar();
    let daily = server.get("/api/v1/puzzles/daily").json();
    assert!((1..=86_400_000).contains(&daily["next_in_ms"].as_u64().unwrap()));
    let ids: Vec<_> = list(&daily["puzzles"]).iter().map(|puzzle| text(&puzzle["id"])).collect();
    let boards: Vec<_> = ids.iter().map(|id| server.puzzle(id)).collect();
    let sizes: Vec<_> = boards.iter().map(|board| (text(&board["level"]), list(&board["tiles"]).len())).collect();
    assert!(matches!(sizes[..], [("warmup", 18), ("pyramid", 144), ("flock", 180..=260)]), "{sizes:?}");
    assert_ne!(other.puzzle(ids[1]), boards[1]);

    server.kill();
    server.sql("DELETE FROM secrets");
    server.restart();
    for (id, board) in ids.iter().zip(boards) {
        assert_eq!(server.puzzle(id), board, "a stored puzzle doesn't depend on the secret");
        let verdict =
            server.post(&format!("/api/v1/puzzles/{id}/solutions"), json!({"moves": server.stored_solution(id)}));
        assert_eq!(verdict.json(), json!({"solved": true, "power_ups": 0}));
        assert_eq!(server.get(&format!("/api/v1/puzzles/{id}/leaderboard")).json()["total"], 0);
    }
}

#[test]
pub fn tomorrow_is_dealt_ahead_but_not_shown_and_the_archive_goes_back_a_year() {
    let server = Server::with_calendar();
    let tomorrow = format!("{}-warmup", server.day(1));
    let is_dealt = || !server.sql(&format!("SELECT id FROM puzzles WHERE id = '{tomorrow}'")).is_empty();
    assert!((0..600).any(|_| (std::thread::sleep(std::time::Duration::from_millis(200)), is_dealt()).1));
    for route in ["", "/solution", "/leaderboard"] {
        assert_eq!(server.get(&format!("/api/v1/puzzles/{tomorrow}{route}")).refusal(), (404, "not_found".into()));
    }
    for (days, status) in [(1, 404), (-1, 200), (-366, 200), (-367, 404)] {
        assert_eq!(server.get(&format!("/api/v1/puzzles/daily?date={}", server.day(days))).status, status);
        assert_eq!(server.get(&format!("/api/v1/puzzles/{}-warmup", server.day(days))).status, status);
    }
    for date in ["yesterday", "2026-02-30", "99999-01-01", "%00"] {
        assert_eq!(server.get(&format!("/api/v1/puzzles/daily?date={date}")).refusal(), (400, "bad_message".into()));
    }
}

#[test]
fn a_list_that_is_no_solution_is_refused_at_its_first_bad_move() {
    let server = Server::with_calendar();
    let token = server.guest("Forger");
    let id = today(&server, "pyramid");
    let good = server.stored_solution(&id);
    let refusal = |moves: &[Value]| {
        let reply = server.solve(&token, &id, moves);
        assert_eq!(reply.status, 422);
        (reply.refusal().1, reply.json()["error"]["move"].as_u64().unwrap())
    };
    let after_first = |step: Value| refusal(&[&good[..1], &[step], &good[1..]].concat());
    assert_eq!(refusal(&[]), ("unfinished".into(), 0));
    assert_eq!(refusal(&good[..143]), ("unfinished".into(), 143));
    assert_eq!(refusal(&[&good[..]; 50].concat()), ("tile_gone".into(), 144));
    assert_eq!(after_first(good[0].clone()), ("tile_gone".into(), 1));
    for typed in [json!(good[0].to_string()), json!(good[0].as_f64())] {
        assert_eq!(after_first(typed), ("tile_gone".into(), 1));
    }
    assert_eq!(after_first(json!(" Revive")), ("power_up_unavailable".into(), 1));
    for forged in [json!(144), json!(-1), json!(1.5), json!(1e30), json!("win"), json!(null), json!({"undo": null})] {
        assert_eq!(after_first(forged), ("no_such_tile".into(), 1));
    }
    let tiles = server.puzzle(&id)["tiles"].clone();
    assert_eq!(refusal(&[json!(list(&tiles).iter().position(|tile| tile["layer"] == 3))]), ("tile_covered".into(), 0));
    refusal(&good.iter().rev().cloned().collect::<Vec<_>>());
    refusal(&server.stored_solution(&format!("{}-pyramid", server.day(-1))));

    let route = format!("/api/v1/puzzles/{id}/solutions");
    assert_eq!(server.post(&route, json!({"solved": true})).refusal(), (400, "bad_message".into()));
    assert_eq!(server.post(&route, json!({"moves": vec![0; 33_000]})).refusal(), (413, "too_large".into()));
    assert_eq!(leaders(&server, &token, &id, ""), (vec![], Value::Null));
}

#[test]
pub fn the_fewest_power_ups_lead_then_the_time_from_the_first_start_and_twice_counts_once() {
    let server = Server::with_calendar();
    let id = today(&server, "warmup");
    let clean = server.stored_solution(&id);
    let [slow, helped, quick, sly] = ["Slow", "Helped", "Quick", "Sly"].map(|name| server.guest(name));
    server.start_puzzle(&slow, &id);
    server.sql("UPDATE plays SET started_at = started_at - 600000");
    assert!(server.start_puzzle(&slow, &id).json()["ms"].as_u64().unwrap() >= 600_000);
    server.start_puzzle(&helped, &id);
    assert_eq!(server.solve(&helped, &id, &with_undo(&clean)).json()["power_ups"], 1);
    server.start_puzzle(&quick, &id);
    let first = server.solve(&quick, &id, &clean).json();
    server.solve(&sly, &id, &clean);
    server.solve(&slow, &id, &clean);

    assert_eq!(server.solve(&quick, &id, &clean).json(), first);
    assert_eq!(server.solve(&quick, &id, &with_undo(&clean)).json()["result"], first["result"]);
    assert_eq!(server.start_puzzle(&quick, &id).json()["result"], first["result"]);
    assert_eq!(server.get_as(&quick, "/puzzles/daily").json()["puzzles"][0]["result"], first["result"]);
    let (names, rank) = leaders(&server, &helped, &id, "");
    assert_eq!((names.join(" "), rank), ("Quick Slow Sly Helped".into(), json!(4)));
    assert_eq!(server.solve(&helped, &id, &clean).json()["result"]["power_ups"], 0);
}

#[test]
pub fn the_leaderboard_has_my_place_beyond_the_best_and_narrows_to_my_tables() {
    let server = Server::with_calendar();
    let id = today(&server, "warmup");
    let clean = server.stored_solution(&id);
    let party = Party::seated(&server, json!({"game": "classic"}), 0);
    let me = party.seats[0].token();
    let friend = party.seats[1].token();
    server.solve(&me, &id, &with_undo(&clean));
    for token in (0..51).map(|_| server.guest("Stranger")).chain([friend]) {
        server.solve(&token, &id, &clean);
    }
    let (names, rank) = leaders(&server, &me, &id, "");
    assert_eq!((names.len(), rank), (50, json!(53)));
    assert_eq!(leaders(&server, &me, &id, "?scope=friends"), (vec!["North".into(), "East".into()], json!(2)));
    assert_eq!(server.get(&format!("/api/v1/puzzles/{id}/leaderboard?scope=friends")).status, 401);
}

#[test]
pub fn a_start_on_the_day_counts_after_midnight_and_the_archive_counts_for_nothing() {
    let mut server = Server::with_calendar();
    let id = today(&server, "warmup");
    let [owl, late] = ["Owl", "Late"].map(|name| server.guest(name));
    assert_eq!(server.start_puzzle(&owl, &id).json()["ranked"], true);
    assert_eq!(server.get(&format!("/api/v1/puzzles/{id}/solution")).refusal(), (403, "too_early".into()));
    server.move_to_tomorrow();

    let shown = server.get(&format!("/api/v1/puzzles/{id}/solution")).json();
    assert_eq!(server.start_puzzle(&late, &id).json()["ranked"], false);
    let next = today(&server, "pyramid");
    for (token, ranked, streak) in [(&owl, true, 2), (&late, false, 1)] {
        assert_eq!(server.solve(token, &id, list(&shown["moves"])).json()["result"]["ranked"], ranked);
        server.solve(token, &next, &server.stored_solution(&next));
        let stats = server.get_as(token, "/players/me/puzzles").json();
        assert_eq!((&stats["streak"], &stats["solved"]), (&json!(streak), &json!([id, next])));
        assert_eq!(stats["levels"][0]["solved"], u32::from(ranked));
    }
    assert_eq!(leaders(&server, &late, &id, ""), (vec!["Owl".into()], Value::Null));
}

#[test]
pub fn practice_is_unranked_and_a_prank_looks_the_same_until_its_solution_is_asked_for() {
    let server = Server::with_calendar();
    let token = server.guest("Friend");
    let [honest, prank] = [false, true].map(|prank| {
        let wanted = json!({"layout": "flock", "kinds": 8, "prank": prank, "no_power_ups": !prank});
        let link = server.post("/api/v1/puzzles/practice", wanted).json();
        let id = text(&link["id"]).to_owned();
        assert_eq!(link["url"], format!("http://{}/tiles/{id}", server.address));
        assert_eq!(server.get(&format!("/tiles/{id}")).status, 200);
        let board = server.puzzle(&id);
        assert_eq!((board.as_object().unwrap().len(), &board["no_power_ups"]), (6, &json!(true)));
        let kinds: std::collections::HashSet<_> = list(&board["tiles"]).iter().map(|tile| &tile["kind"]).collect();
        assert_eq!((kinds.len(), &board["date"]), (8, &Value::Null));
        (server.get(&format!("/api/v1/puzzles/{id}/solution")).json()["moves"].clone(), id)
    });
    assert_eq!(prank.0, Value::Null);
    assert_eq!(server.solve(&token, &honest.1, list(&honest.0)).json()["result"]["ranked"], false);
    assert_eq!(server.get_as(&token, "/players/me/puzzles").json()["streak"], 0);
    for wanted in
        [json!({"layout": "cube"}), json!({"layout": "flock", "kinds": 99}), json!({"layout": "warmup", "prank": true})]
    {
        assert_eq!(server.post("/api/v1/puzzles/practice", wanted).refusal(), (400, "bad_message".into()));
    }
}

#[test]
fn a_prank_refuses_every_power_up_and_one_that_was_stored_with_them_keeps_them() {
    let server = Server::with_calendar();
    let token = server.guest("Friend");
    let link = server.post("/api/v1/puzzles/practice", json!({"layout": "pyramid", "prank": true})).json();
    let id = text(&link["id"]);
    let refusal = |moves: &[Value]| server.solve(&token, id, moves).refusal().1;
    let mut until_stuck = Vec::new();
    for tile in (0..144).rev() {
        until_stuck.push(json!(tile));
        if refusal(&until_stuck) == "dock_full" {
            until_stuck.pop();
            break;
        }
    }
    let refusals = || {
        [(1, "undo"), (1, "move_out"), (0, "shuffle"), (until_stuck.len(), "revive")]
            .map(|(picks, power_up)| refusal(&[&until_stuck[..picks], &[json!(power_up)]].concat()))
    };
    assert_eq!(refusals(), ["power_up_unavailable"; 4]);

    server.sql(r#"UPDATE puzzles SET board = REPLACE(board, ',"no_power_ups":true', '')"#);
    assert_eq!(server.puzzle(id).get("no_power_ups"), None);
    assert_eq!(refusals(), ["unfinished"; 4]);
}
