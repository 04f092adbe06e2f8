//! Tournaments. The pairing's properties are tested beside its code.

use std::{collections::BTreeSet, thread};

use crate::{
    devices::stored_text,
    harness::{
        club::{expect, wanted},
        *,
    },
};

#[track_caller]
fn refused(reply: Reply, status: u16, code: &str) -> String {
    assert_eq!(reply.refusal(), (status, code.to_owned()), "{}", reply.text);
    reply.text
}

/// Runs `work` on all the `items` at the same time.
pub fn at_once<T: Send, R: Send>(items: impl IntoIterator<Item = T>, work: impl Fn(T) -> R + Sync) -> Vec<R> {
    thread::scope(|scope| {
        let threads: Vec<_> = items.into_iter().map(|item| scope.spawn(|| work(item))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

fn id_of(server: &Server, token: &str) -> String {
    text(&server.call_as(token, "POST", "/api/v1/session", json!({})).json()["id"]).to_owned()
}

fn column(rows: &Value, field: &str) -> Value {
    list(rows).iter().map(|row| row[field].clone()).collect()
}

/// The names of those who have entered, by pair.
pub fn pairs(tournament: &Value) -> Value {
    list(&tournament["entrants"]).iter().map(|pair| column(pair, "name")).collect()
}

/// The latest round's seat of the person with this name.
fn seat_of<'a>(tournament: &'a Value, name: &str) -> &'a Value {
    list(&tournament["progress"])
        .iter()
        .flat_map(|table| list(&table["seats"]))
        .find(|seat| seat["name"] == name)
        .unwrap()
}

fn event<'a>(record: &'a Value, kind: &str) -> &'a Value {
    list(&record["events"]).iter().find(|event| event["type"] == kind).unwrap()
}

/// What must be the same in every record of a deal.
fn dealt(record: &Value) -> Value {
    let cards: Value = list(&record["events"]).iter().filter(|event| event["type"] == "dealt").cloned().collect();
    assert!(!list(&cards).is_empty());
    json!([event(record, "hand_started")["level"], event(record, "kitty_taken")["seat"], cards])
}

/// From the records of one deal, the AI's among them: each pair's names with its share of the matchpoints.
fn shares(records: &[Value]) -> Vec<(BTreeSet<String>, f64)> {
    let total = |record: &Value| event(record, "hand_scored")["total"].as_i64().unwrap();
    let mut shares = Vec::new();
    for record in records {
        let wins = |other| match total(record) - total(other) {
            0 => 1.0,
            ..0 => 0.0,
            _ => 2.0,
        };
        // Each record has tied with itself.
        let attackers = 50.0 * (records.iter().map(wins).sum::<f64>() - 1.0) / (records.len() - 1) as f64;
        let banker = event(record, "kitty_taken")["seat"].as_u64().unwrap() as usize;
        let names = |seat: usize| [seat % 4, (seat + 2) % 4].map(|seat| text(&record["names"][seat]).to_owned()).into();
        shares.extend([(names(banker), 100.0 - attackers), (names(banker + 1), attackers)]);
    }
    shares
}

/// Holds the standings against the records of every deal so far, and gives those.
fn check_standings(server: &Server, club: &Club) -> Vec<Vec<Value>> {
    let tournament = club.settled(server);
    let rounds = (1..=tournament["round"].as_u64().unwrap()).map(|round| club.deals(server, "", round as u32).json());
    let mut all = Vec::new();
    let mut deals = Vec::new();
    for deal in rounds.flat_map(|round| list(&round["deals"]).to_vec()) {
        let records: Vec<_> = list(&deal["results"]).iter().map(|result| server.record(&result["record"])).collect();
        assert!(records.iter().all(|record| dealt(record) == dealt(&records[0])));
        assert_eq!(json!([deal["level"], deal["banker"]]), json!(list(&dealt(&records[0]))[..2]));
        assert_eq!(deal["results"][0]["table"], 0);
        let sides = list(&deal["results"]).iter().flat_map(|result| [&result["bankers"], &result["attackers"]]);
        for (side, (names, share)) in sides.zip(shares(&records)) {
            assert!((side["percent"].as_f64().unwrap() - share).abs() < 0.0051, "{side} isn't {share}");
            assert!(list(&side["names"]).iter().all(|name| names.contains(text(name))), "{side}");
            all.push((names, share));
        }
        deals.push(records);
    }
    let rows = list(&tournament["standings"]);
    let percent = |row: &Value| row["percent"].as_f64().unwrap();
    for row in rows {
        let is_theirs = |names: &BTreeSet<String>| list(&row["names"]).iter().any(|name| names.contains(text(name)));
        let own: Vec<_> = all.iter().filter(|(names, _)| is_theirs(names)).map(|(_, share)| share).collect();
        let mean = own.iter().copied().sum::<f64>() / own.len() as f64;
        assert!(row["deals"] == own.len() && (percent(row) - mean).abs() < 0.0051, "{row} isn't {own:?}");
        assert_eq!(row["rank"], 1 + rows.iter().filter(|other| percent(other) > percent(row)).count());
    }
    assert!(rows.is_sorted_by_key(|row| row["rank"].as_u64()));
    deals
}

#[test]
fn sixty_four_entrants_play_four_rounds_through_a_kill() {
    let mut server = Server::with(&["--no-sync"]);
    let club = Club::new(&server, 4, 1);
    let tokens: Vec<_> = (0..64).map(|number| server.guest(&format!("P{number:02}"))).collect();
    // Half enter as pairs, and half alone.
    at_once(tokens.chunks(2).enumerate(), |(index, two)| {
        let code = club.enter(&server, &two[0], None);
        club.enter(&server, &two[1], (index < 16).then_some(&code));
    });
    let mut played = Vec::new();
    for round in 1..=4 {
        let mut taps = at_once(0..2, |_| club.order(&server, "POST /rounds", Value::Null).status);
        taps.sort_unstable();
        assert_eq!(taps, [201, 409]);
        let mut tables = club.tables(&server, &tokens);
        assert!(tables.len() == 16 && tables.iter().all(|table| table.seats.len() == 4));
        if round == 2 {
            at_once(&mut tables[..4], Party::finish);
            at_once(&mut tables[4..], |table| table.play_until(|view| view["last_trick"].is_object()));
            let before = club.read(&server, &tokens[0]);
            server.restart();
            let after = club.read(&server, &tokens[0]);
            ["round", "progress", "room", "entrants"].iter().for_each(|field| assert_eq!(before[field], after[field]));
            at_once(&mut tables, |table| table.resume(&server));
        }
        at_once(&mut tables, Party::finish);
        played.extend(tables.iter().map(|table| server.record(&table.view()["result"]["record"])));
    }

    let deals = check_standings(&server, &club);
    assert_eq!(Vec::from_iter(deals.iter().flat_map(|records| records[1..].to_vec())), played);
    assert_eq!(BTreeSet::from_iter(deals.iter().map(|records| dealt(&records[0]).to_string())).len(), 4);
    let meeting = |record: &Value| list(&record["names"]).iter().map(Value::to_string).collect::<BTreeSet<_>>();
    assert_eq!(BTreeSet::from_iter(played.iter().map(meeting)).len(), 64, "some pairs met twice");
    let end = club.settled(&server);
    assert_eq!((&end["state"], column(&end["standings"], "deals")), (&json!("finished"), json!(vec![4; 32])));
    let chosen = |index| json!([format!("P{:02}", 2 * index), format!("P{:02}", 2 * index + 1)]);
    assert!((0..16).all(|index| list(&pairs(&end)).contains(&chosen(index))));
    refused(club.order(&server, "POST /rounds", Value::Null), 409, "no_round_left");
    assert!(!server.log().contains(&club.id));
}

#[test]
pub fn a_single_plays_beside_the_ai_and_keeps_those_deals_on_getting_a_partner() {
    let server = Server::start();
    let club = Club::new(&server, 2, 2);
    let mut tokens = club.singles(&server, ["Mei"]).to_vec();
    club.start(&server);
    tokens.extend(club.singles(&server, ["Late"]));
    assert_eq!(club.read(&server, &tokens[1])["room"], Value::Null);
    club.tables(&server, &tokens[..1])[0].finish();
    let between = club.settled(&server);
    assert_eq!(between["state"], "between");
    assert_eq!(
        between["standings"][1],
        json!({"rank": 2, "names": ["Late"], "percent": 0.0, "deals": 0, "own": false})
    );

    assert_eq!(pairs(&club.start(&server)), json!([["Mei", "Late"]]));
    club.tables(&server, &tokens)[0].finish();
    let bankers: Value = check_standings(&server, &club).iter().map(|records| dealt(&records[0])[1].clone()).collect();
    assert_eq!(bankers, json!([0, 1, 2, 3]));
    let end = club.read(&server, &tokens[1]);
    assert_eq!((column(&end["standings"], "deals"), column(&end["standings"], "own")), (json!([4]), json!([true])));
    server.command(&["remove", "room", text(&end["room"])]).unwrap();
    assert_eq!(club.read(&server, &tokens[1])["standings"], end["standings"], "scores outlast their rooms");
}

#[test]
fn a_deal_is_closed_to_whoever_has_yet_to_play_it_and_counts_once_its_round_is_closed() {
    let server = Server::start();
    let club = Club::new(&server, 3, 1);
    let tokens = club.singles(&server, ["A", "B", "C", "D", "E", "F", "G", "H"]);
    club.start(&server);
    let [late] = club.singles(&server, ["Late"]);
    let before = (club.read(&server, &late)["standings"].clone(), club.csv(&server).text);
    let [mut quick, mut slow] = club.tables(&server, &tokens).try_into().ok().unwrap();
    quick.finish();
    slow.play_until(|view| view["phase"] == "playing");
    let record = format!("/hands/{}", text(&quick.view()["result"]["record"]));
    let sheet = format!("/matches/{}", text(&quick.seats[0].room["match_id"]));
    let deals = format!("/tournaments/{}/deals", club.id);

    for (token, may_see) in
        [(slow.seats[0].token(), false), (late, false), (quick.seats[0].token(), true), (club.organiser.clone(), true)]
    {
        for path in [&record, &sheet, &deals] {
            assert_eq!(server.get_as(&token, path).status, if may_see { 200 } else { 403 }, "{path}");
        }
        let mut watcher = Client::connect(&server, &quick.room);
        watcher.send(&json!({"type": "hello", "token": token}));
        assert_eq!(watcher.read()["code"], json!((!may_see).then_some("too_early")));
        // Even the organiser's standings stay as they were, because everyone can see the projector.
        let view = club.read(&server, &token);
        assert_eq!(column(&view["standings"], "deals"), column(&before.0, "deals"));
        assert_eq!(column(&view["progress"], "hands_done"), json!([1, 0]));
        assert_eq!(view.to_string().contains(&quick.room), may_see);
    }
    refused(server.get(&format!("/api/v1{deals}")), 403, "too_early");
    assert_eq!(club.csv(&server).text, before.1);
    assert_eq!(club.deals(&server, &club.organiser, 1).json()["provisional"], true);

    refused(club.order(&server, "POST /rounds", Value::Null), 409, "round_in_play");
    refused(club.call(&server, &tokens[0], "POST /close", json!({"round": 1})), 403, "not_organiser");
    refused(club.order(&server, "POST /close", json!({"round": 2})), 404, "not_found");
    expect(204, club.order(&server, "POST /close", json!({"round": 1})));
    slow.seats[0].until(|client| client.view["phase"] == "finished");
    assert_eq!(column(&club.settled(&server)["standings"], "deals"), json!([1, 1, 0, 0, 0]));
    expect(200, server.get(&format!("/api/v1{record}")));

    // An organiser who plays has no more right to the cards than anyone else.
    club.enter(&server, &club.organiser, None);
    club.start(&server);
    refused(club.deals(&server, &club.organiser, 2), 403, "too_early");
    expect(204, club.order(&server, "POST /close", json!({"round": 1})));
    assert_eq!(club.read(&server, &club.organiser)["state"], "playing", "a late tap closes no later round");
    expect(204, club.order(&server, "POST /close", json!({"round": 2, "last": true})));
    let end = club.read(&server, &club.organiser);
    assert_eq!(json!([end["state"], end["rounds"], end["can_enter"]]), json!(["finished", 2, false]));
    // Nobody has opened this round's rooms, so they have yet to learn that it is over.
    let own = server.get_as(&club.organiser, "/players/me/matches").json();
    assert_eq!(json!([own["playing"], own["past"][0]["winners"], own["past"][0]["called_off"]]), json!([[], [], true]));
    assert_eq!(club.sit(&server, &tokens[0]).view["phase"], "finished");
}

#[test]
fn the_ai_plays_for_those_who_have_gone_and_they_hold_up_no_later_round() {
    let server = Server::start();
    let club = Club::new(&server, 3, 1);
    let [mei, gone, lan, dropped, away] = club.singles(&server, ["Mei", "Gone", "Lan", "Dropped", "Away"]);
    let first = club.start(&server);
    assert_eq!(first["progress"][1]["seats"], json!([seat_of(&first, "Mei"), null, seat_of(&first, "Gone"), null]));
    assert_eq!(seat_of(&first, "Gone")["status"], "awaited");
    let cover =
        |token: &str, who: &str| club.call(&server, token, "POST /cover", json!({"player": id_of(&server, who)}));
    let drop = |token: &str| {
        club.call(&server, token, &format!("DELETE /entries?player={}", id_of(&server, &dropped)), Value::Null)
    };
    refused(cover(&mei, &gone), 403, "not_organiser");
    refused(drop(&mei), 403, "not_organiser");
    refused(cover(&club.organiser, &club.organiser), 400, "fixed_seats");

    // Withdrawing is no way to have the AI play for oneself.
    expect(204, club.call(&server, &mei, "DELETE /entries", Value::Null));
    assert_eq!(seat_of(&club.read(&server, &mei), "Mei")["status"], "awaited");
    club.enter(&server, &mei, None);

    let mut table = club.tables(&server, std::slice::from_ref(&mei)).remove(0);
    [&gone, &lan, &away].iter().for_each(|who| _ = expect(204, cover(&club.organiser, who)));
    expect(204, drop(&club.organiser));
    assert_eq!(club.read(&server, &mei)["can_start"], false);
    table.finish();

    // Nobody came to the other table, which the next round therefore needn't wait for.
    let second = club.start(&server);
    assert_eq!(pairs(&second), json!([["Mei", "Gone"], ["Lan", "Away"], ["Dropped"]]));
    let statuses = ["Mei", "Gone", "Lan", "Away"].map(|name| seat_of(&second, name)["status"].clone());
    assert_eq!((json!(statuses), &second["tables"]), (json!(["awaited", "covered", "covered", "covered"]), &json!(1)));
    let mut table = club.tables(&server, &[gone.clone(), mei]).remove(0);
    assert!(table.finish().iter().any(|(client, _)| *client == 0), "whoever returns plays again");
    assert_eq!(seat_of(&club.start(&server), "Gone")["status"], "awaited");
}

#[test]
fn a_table_whose_people_have_all_gone_plays_on_with_nobody_connected() {
    let mut server = Server::start();
    let club = Club::new(&server, 2, 2);
    let [gone] = club.singles(&server, ["Gone"]);
    club.start(&server);
    expect(204, club.order(&server, "POST /cover", json!({"player": id_of(&server, &gone)})));
    club.settled(&server);
    club.start(&server);
    server.restart();
    // It is the same AI as at table 0, so it makes the same of every deal.
    for records in check_standings(&server, &club) {
        assert_eq!(event(&records[0], "hand_scored")["total"], event(&records[1], "hand_scored")["total"]);
    }
    assert_eq!(club.read(&server, &gone)["standings"][0]["deals"], 4);
}

#[test]
pub fn partners_find_each_other_by_a_code_however_it_is_typed() {
    let server = Server::start();
    let club = Club::new(&server, 2, 1);
    let [mei, single] = club.singles(&server, ["Mei", "Single"]);
    let code = club.enter(&server, &mei, Some(" "));
    assert!(!club.read(&server, &single).to_string().contains(&code));
    assert!(!club.read(&server, &club.organiser).to_string().contains(&code));
    let wide: String = code.chars().map(|letter| char::from_u32(u32::from(letter) + 0xfee0).unwrap()).collect();
    let spaced = format!(" {}-{}\n", &code[..3], &code[3..]).to_lowercase();
    let [lan, third] = ["Lan", "Third"].map(|name| server.guest(name));
    for typed in [wide, spaced, format!("https://cards.example/t/{}?pair={code}&from=chat", club.id)] {
        assert_eq!(club.enter(&server, &lan, Some(&typed)), code);
        assert_eq!(pairs(&club.read(&server, &lan)), json!([["Mei", "Lan"], ["Single"]]));
        refused(club.call(&server, &third, "POST /entries", json!({"pair": code})), 409, "pair_full");
        expect(204, club.call(&server, &lan, "DELETE /entries", Value::Null));
    }
    for wrong in ["000000", "搭档", &format!("{code}2")] {
        refused(club.call(&server, &third, "POST /entries", json!({"pair": wrong})), 400, "bad_pair_code");
    }

    // A friend who comes late takes the place of the partner who was drawn.
    assert_eq!(pairs(&club.start(&server)), json!([["Mei", "Single"]]));
    let own = json!({"pair": code, "pair_open": true, "partner": "Single", "withdrawn": false, "table": 1});
    assert_eq!(club.read(&server, &mei)["own"], own);
    club.enter(&server, &lan, Some(&code));
    assert_eq!(pairs(&club.read(&server, &lan)), json!([["Mei", "Lan"], ["Single"]]));
    expect(204, club.call(&server, &mei, "DELETE /entries", Value::Null));
    assert_eq!(club.read(&server, &lan)["own"]["partner"], Value::Null);
    club.enter(&server, &third, Some(&code));
    assert_ne!(club.enter(&server, &mei, None), code);
    assert_eq!(pairs(&club.read(&server, &lan)), json!([["Mei"], ["Single"], ["Lan", "Third"]]));

    let listed = |token: &str| server.get_as(token, "/players/me/tournaments").json()["tournaments"].clone();
    assert_eq!(
        [&lan, &club.organiser].map(|token| column(&listed(token), "organiser")),
        [json!([false]), json!([true])]
    );
    assert_eq!((&listed(&lan)[0]["state"], listed(&server.guest("Stranger"))), (&json!("playing"), json!([])));
}

#[test]
fn what_cannot_be_played_is_refused_with_its_cause() {
    let server = Server::with(&["--no-sync"]);
    let club = Club::new(&server, 1, 16);
    for (field, value, code, cause) in [
        ("name", json!(" "), "bad_name", "empty"),
        ("name", json!("长".repeat(61)), "bad_name", "at most 60"),
        ("rounds", json!(0), "bad_message", "rounds is from 1 to 20"),
        ("rounds", json!(21), "bad_message", "rounds is from 1 to 20"),
        ("hands", json!(17), "bad_message", "hands is from 1 to 16"),
        ("hands", json!(-1), "bad_message", "hands"),
        ("game", json!("sandaha"), "bad_rules", "four seats in fixed teams"),
        ("rules", json!({"seats": 6}), "bad_rules", "four seats in fixed teams"),
        ("throws", json!(false), "bad_message", "put it in rules"),
    ] {
        let mut body = wanted(1, 1);
        body["game"] = json!("tractor");
        body[field] = value;
        assert!(
            refused(server.call_as(&club.organiser, "POST", "/api/v1/tournaments", body), 400, code).contains(cause)
        );
    }
    refused(club.order(&server, "POST /rounds", Value::Null), 409, "no_entrants");
    refused(club.deals(&server, "", 0), 404, "not_found");

    let tokens: Vec<_> = (0..132).map(|_| server.guest("Same name")).collect();
    let replies = at_once(&tokens, |token| club.call(&server, token, "POST /entries", Value::Null));
    let full: Vec<_> = replies.into_iter().filter(|reply| reply.status != 201).map(|reply| reply.refusal()).collect();
    assert_eq!(full, vec![(409, "tournament_full".to_owned()); 4]);
    refused(club.call(&server, &tokens[0], "POST /rounds", Value::Null), 403, "not_organiser");
    assert_eq!(club.start(&server)["tables"], 32);
    refused(club.order(&server, "POST /entries", Value::Null), 409, "no_round_left");
    let unknown = || server.call_as(&tokens[0], "POST", "/api/v1/tournaments/2222222222/entries", Value::Null);
    assert!((0..3000).any(|_| unknown().status == 429));

    let guarded = Server::with(&["--passphrase", "sesame"]);
    let token = guarded.guest("Organiser");
    let mut body = wanted(1, 1);
    refused(guarded.call_as(&token, "POST", "/api/v1/tournaments", body.clone()), 403, "bad_passphrase");
    body["passphrase"] = json!("Sesame");
    let link = expect(201, guarded.call_as(&token, "POST", "/api/v1/tournaments", body)).json();
    let club = Club { id: text(&link["id"]).to_uppercase(), organiser: token };
    club.singles(&guarded, ["Needs no passphrase"]);
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let server = Server::start();
    let club = Club::new(&server, 1, 1);
    club.singles(&server, ["=1+A1", "@SUM(A1)", "+x", "-x", "王, \"老\" 五", "007", "3/4", "4th", "O'Neil"]);
    club.start(&server);
    let reply = club.csv(&server);
    let rows = [
        "\u{feff}rank,name,partner,percent,deals",
        ",'=1+A1,'@SUM(A1),,0",
        ",'+x,'-x,,0",
        r#","王, ""老"" 五",'007,,0"#,
        ",'3/4,4th,,0",
        ",O'Neil,,,0\r\n",
    ];
    assert_eq!(reply.text, rows.join("\r\n"));
    assert_eq!(reply.header("content-type"), "text/csv; charset=utf-8");
    assert!(reply.header("content-disposition").ends_with("filename*=UTF-8''%E5%91%A8%E4%BA%94%20club.csv"));
}

/// The rows in all the tables that a tournament adds to.
fn stored_rows(server: &Server) -> i64 {
    let tables = ["tournaments", "tournament_changes", "tournament_entries", "tournament_rounds", "deal_sets", "rooms"];
    server.number(&tables.map(|table| format!("(SELECT COUNT(*) FROM {table})")).join(" + "))
}

#[test]
pub fn deleting_my_data_leaves_the_others_their_tournament_and_the_last_takes_it_along() {
    let server = Server::start();
    let club = Club::new(&server, 3, 1);
    let tokens = club.singles(&server, ["Xiuying", "B", "C", "D"]);
    club.start(&server);
    club.tables(&server, &tokens)[0].finish();
    let before = club.settled(&server)["standings"].clone();
    let delete = |token: &str| expect(204, server.call_as(token, "DELETE", "/api/v1/players/me", Value::Null));

    delete(&tokens[0]);
    let deals = club.deals(&server, "", 1).text;
    assert!(deals.contains(r#"["Deleted player","B"]"#), "{deals}");
    let served = [club.read(&server, &tokens[1]).to_string(), club.csv(&server).text, deals];
    assert!(!served.concat().contains("Xiuying"));
    eventually(|| !stored_text(&server).contains("Xiuying"));

    delete(&club.organiser);
    let after = club.read(&server, &tokens[1]);
    assert_eq!(
        (&after["state"], column(&after["standings"], "percent")),
        (&json!("finished"), column(&before, "percent"))
    );
    refused(club.call(&server, &server.guest("Late"), "POST /entries", Value::Null), 409, "no_round_left");
    delete(&Club::new(&server, 1, 1).organiser);
    tokens[1..].iter().for_each(|token| drop(delete(token)));
    assert_eq!(stored_rows(&server), 0);
}

#[test]
fn deleting_the_organiser_closes_a_round_that_waits_for_someone() {
    let server = Server::start();
    let club = Club::new(&server, 3, 1);
    let [present, _absent] = club.singles(&server, ["Present", "Absent"]);
    club.start(&server);
    let mut waiting = club.sit(&server, &present);
    expect(204, server.call_as(&club.organiser, "DELETE", "/api/v1/players/me", Value::Null));
    assert_eq!(club.read(&server, &present)["state"], "finished");
    waiting.until(|client| client.view["phase"] == "finished");
}

#[test]
pub fn a_tournament_expires_once_it_is_unchanged_and_its_rooms_have_gone() {
    let mut server = Server::with(&["--keep-days", "30"]);
    let [old, in_use, fresh] = [(); 3].map(|()| Club::new(&server, 1, 1));
    for club in [&old, &in_use] {
        club.singles(&server, ["Mei"]);
        club.start(&server);
    }
    eventually(|| server.number("SELECT COUNT(*) FROM rooms") == 4);
    server.kill();
    server.sql("UPDATE rooms SET swept_seq = 1");
    let age = format!("SET used_uptime = -{}", 32_i64 * 24 * 3600 * 1000);
    server.sql(&format!("UPDATE tournaments {age} WHERE id <> '{}'", fresh.id));
    let rooms = format!("SELECT room FROM duplicate_tables WHERE deal_set = '{} 1'", old.id);
    server.sql(&format!("UPDATE rooms {age} WHERE id IN ({rooms})"));
    server.restart();
    eventually(|| server.log().contains("deleted what had expired"));
    assert_eq!([old, in_use, fresh].map(|club| club.order(&server, "GET", Value::Null).status), [404, 200, 200]);
    assert_eq!(server.number("SELECT COUNT(*) FROM deal_sets"), 1);
}
