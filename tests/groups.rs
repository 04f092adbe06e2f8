//! The tile puzzle's groups.

use std::thread;

use crate::harness::*;

pub fn create(server: &Server, token: &str, name: &str) -> Reply {
    server.call_as(token, "POST", "/api/v1/groups", json!({"name": name}))
}

pub fn new_group(server: &Server, token: &str, name: &str) -> String {
    text(&create(server, token, name).json()["id"]).to_owned()
}

pub fn join(server: &Server, token: &str, id: &str) -> Reply {
    server.call_as(token, "POST", &format!("/api/v1/groups/{id}/members"), Value::Null)
}

fn leave(server: &Server, token: &str, id: &str, query: &str) -> Reply {
    server.call_as(token, "DELETE", &format!("/api/v1/groups/{id}/members{query}"), Value::Null)
}

fn change(server: &Server, token: &str, id: &str, change: Value) -> Reply {
    server.call_as(token, "PATCH", &format!("/api/v1/groups/{id}"), change)
}

fn members(server: &Server, token: &str, id: &str, field: &str) -> Vec<Value> {
    let group = server.get_as(token, &format!("/groups/{id}")).json();
    list(&group["members"]).iter().map(|member| member[field].clone()).collect()
}

fn code(reply: Reply) -> (u16, Value) {
    (reply.status, reply.json()["error"]["code"].clone())
}

fn win(server: &Server, token: &str, days: i32) {
    let id = format!("{}-warmup", server.day(days));
    assert_eq!(server.solve(token, &id, &server.stored_solution(&id)).status, 200);
}

/// Stores a closed group of two, of whom one has won today, and gives the notes for [`check_sample`].
pub fn fill_sample(server: &Server) -> Value {
    let [owner, member] = ["Grandma", "Lan"].map(|name| server.guest(name));
    let id = new_group(server, &owner, "老王家");
    join(server, &member, &id);
    change(server, &owner, &id, json!({"closed": true}));
    win(server, &member, 0);
    json!({"id": id, "owner": owner, "date": server.day(0).to_string()})
}

pub fn check_sample(server: &Server, notes: &Value) {
    let [id, owner, date] = ["id", "owner", "date"].map(|note| text(&notes[note]));
    assert_eq!(members(server, owner, id, "name"), ["Grandma", "Lan"]);
    assert_eq!(code(join(server, &server.guest("Late"), id)), (409, json!("group_closed")));
    assert_eq!(change(server, owner, id, json!({"closed": false})).json()["name"], "老王家");
    // A sample may be older than the archive, or be opened where its day hasn't begun.
    let board = server.get_as(owner, &format!("/puzzles/totals?group={id}&date={date}"));
    assert!(board.status == 404 || board.json()["entries"][0]["name"] == "Lan", "{}", board.text);
}

#[test]
pub fn a_group_outlives_a_restart() {
    let mut server = Server::with_calendar();
    let notes = fill_sample(&server);
    server.restart();
    check_sample(&server, &notes);
}

#[test]
pub fn a_link_shows_only_a_groups_name_and_size_until_it_is_joined_and_a_win_counts_for_its_own_day() {
    let mut server = Server::with_calendar();
    let [mei, lan, stranger] = ["Mei", "Lan", "Stranger"].map(|name| server.guest(name));
    let id = new_group(&server, &mei, " <b>老王家</b>\n");
    let outside = json!({"id": id, "name": "<b>老王家</b>", "closed": false, "size": 1});
    assert_eq!(server.get(&format!("/api/v1/groups/{id}")).json(), outside);
    assert_eq!(server.get_as(&lan, &format!("/groups/{}.", id.to_uppercase())).json(), outside);
    let page = server.get(&format!("/g/{id}"));
    assert!(page.status == 200 && page.text.contains("Join my group") && !page.text.contains("老王家"));
    let board = format!("/puzzles/totals?period=day&group={id}");
    assert_eq!(code(server.get_as(&lan, &board)), (403, json!("not_member")));
    assert_eq!(server.get(&format!("/api/v1{board}")).status, 401);

    win(&server, &lan, 0);
    win(&server, &stranger, 0);
    win(&server, &mei, -1);
    assert_eq!([0; 2].map(|_| join(&server, &lan, &id).json()["size"].clone()), [2, 2]);
    assert_eq!(members(&server, &mei, &id, "wins"), [0, 1]);
    let today = server.get_as(&mei, &board).json();
    assert_eq!((&today["total"], &today["entries"][0]["name"]), (&json!(1), &json!("Lan")));
    let warmup = format!("/puzzles/{}-warmup/leaderboard?group={id}", server.day(0));
    let ranked = server.get_as(&lan, &warmup).json();
    assert_eq!((&ranked["total"], &ranked["own"]["name"]), (&json!(1), &json!("Lan")));
    assert_eq!(code(server.get_as(&stranger, &warmup)), (403, json!("not_member")));

    server.move_to_tomorrow();
    let own = server.get_as(&lan, "/players/me/groups").json();
    assert_eq!(own["groups"][0]["members"][1]["wins"], 0);
    assert_eq!(server.get_as(&mei, &board).json()["total"], 0);
    assert_eq!(server.get_as(&mei, &format!("{board}&date={}", server.day(-1))).json(), today);
    assert!(!server.log().contains(&id));
}

#[test]
pub fn only_the_owner_renames_and_removes_and_whoever_is_removed_stays_out() {
    let server = Server::start();
    let [mei, lan, stranger] = ["Mei", "Lan", "Stranger"].map(|name| server.guest(name));
    assert_eq!(code(create(&server, &mei, " ")), (400, json!("bad_name")));
    let id = new_group(&server, &mei, "Office");
    join(&server, &lan, &id);
    join(&server, &stranger, &id);
    let removal = format!("?player={}", text(&members(&server, &mei, &id, "player")[2]));
    assert_eq!(code(leave(&server, &lan, &id, &removal)), (403, json!("not_owner")));
    assert_eq!(code(change(&server, &lan, &id, json!({"name": "Mine"}))), (403, json!("not_owner")));
    assert_eq!(code(change(&server, &mei, &id, json!({"name": "x".repeat(33)}))), (400, json!("bad_name")));
    assert_eq!(change(&server, &mei, &id, json!({})).json()["name"], "Office");

    assert_eq!(leave(&server, &mei, &id, &removal).status, 204);
    assert_eq!(code(join(&server, &stranger, &id)), (409, json!("group_closed")));
    assert_eq!(server.get_as(&stranger, "/players/me/groups").json(), json!({"groups": []}));
    assert_eq!(join(&server, &lan, &id).status, 200);
    let renamed = change(&server, &mei, &id, json!({"name": "三楼"})).json();
    assert_eq!((&renamed["name"], &renamed["closed"]), (&json!("三楼"), &json!(true)));
    change(&server, &mei, &id, json!({"closed": false}));
    assert_eq!(join(&server, &server.guest("New"), &id).json()["size"], 3);
}

#[test]
pub fn a_group_passes_to_its_oldest_member_and_goes_with_its_last() {
    let mut server = Server::start();
    let tokens = ["A", "B", "C", "D"].map(|name| server.guest(name));
    let id = new_group(&server, &tokens[0], "Family");
    tokens.iter().for_each(|token| drop(join(&server, token, &id)));
    let delete = |token| server.call_as(token, "DELETE", "/api/v1/players/me", Value::Null);
    assert_eq!([0; 2].map(|_| leave(&server, &tokens[0], &id, "").status), [204; 2]);
    join(&server, &tokens[0], &id);
    delete(&tokens[1]);
    assert_eq!(members(&server, &tokens[0], &id, "name"), ["C", "D", "A"]);
    server.command(&["remove", "player", text(&members(&server, &tokens[0], &id, "player")[0])]).unwrap();
    assert_eq!(change(&server, &tokens[0], &id, json!({})).status, 403);
    assert_eq!(change(&server, &tokens[3], &id, json!({})).status, 200);
    leave(&server, &tokens[3], &id, "");
    delete(&tokens[0]);
    let stored = "SELECT COUNT(*) FROM puzzle_groups";
    assert_eq!(server.number(stored), 0);

    let link = format!("https://cards.example/g/{}?from=chat", new_group(&server, &tokens[3], "Rude"));
    assert!(server.command(&["remove", "group", &link]).unwrap().contains("Rude"));
    assert!(server.command(&["remove", "group", &link]).unwrap_err().contains("there is no group"));

    new_group(&server, &tokens[3], "Forgotten");
    let kept = new_group(&server, &server.guest("E"), "Kept");
    server.sql("UPDATE players SET seen_uptime = -99999999999 WHERE name = 'D'");
    server.restart();
    eventually(|| server.sql("SELECT id FROM puzzle_groups") == [kept.clone()]);
}

#[test]
pub fn the_limits_hold_for_those_who_come_at_once() {
    let server = Server::start();
    let mei = server.guest("Mei");
    let id = new_group(&server, &mei, "Crowd");
    let tokens: Vec<_> = (0..105).map(|number| server.guest(&number.to_string())).collect();
    let refusals = |replies: Vec<Reply>| replies.into_iter().filter(|reply| reply.status > 299).map(code).collect();
    let (full, many): (Vec<_>, Vec<_>) = thread::scope(|scope| {
        let joins: Vec<_> = tokens.iter().map(|token| scope.spawn(|| join(&server, token, &id))).collect();
        let made: Vec<_> = (0..12).map(|_| scope.spawn(|| create(&server, &mei, "More"))).collect();
        [joins, made].map(|calls| refusals(calls.into_iter().map(|call| call.join().unwrap()).collect())).into()
    });
    assert_eq!(full, vec![(409, json!("group_full")); 6]);
    assert_eq!(many, vec![(409, json!("too_many_groups")); 3]);
    assert_eq!(server.number("SELECT COUNT(*) FROM puzzle_groups"), 10);
    let other = new_group(&server, &tokens[0], "Other");
    assert_eq!(code(join(&server, &mei, &other)), (409, json!("too_many_groups")));
}

#[test]
fn a_passphrase_is_needed_to_make_a_group_and_not_to_join_it() {
    let server = Server::with(&["--passphrase", "sesame"]);
    let mei = server.guest("Mei");
    assert_eq!(code(create(&server, &mei, "Family")), (403, json!("bad_passphrase")));
    let made = server.call_as(&mei, "POST", "/api/v1/groups", json!({"name": "Family", "passphrase": "Sesame"}));
    assert_eq!(join(&server, &server.guest("Lan"), text(&made.json()["id"])).status, 200);
}
