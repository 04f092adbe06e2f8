//! Botzone's bots, in the arena and in rooms. `botzone.sh` saves what it is told, and the tests check that.

use std::{
    collections::HashSet,
    fs,
    path::Path,
    process::Command,
    sync::{Arc, Mutex},
};

use tempfile::TempDir;

use crate::{
    bot::{Bot, await_bot, bot, host_of, host_of_long_deal, link, restart_behind, tls_proxy},
    harness::*,
    take_backs::{play_defaults, take_back},
};

fn script(variables: &str) -> String {
    format!("{variables} sh '{}'", test_file("botzone.sh").display())
}

/// It offers every card, second copies first. So it throws its longest suit, and most of its throws fail.
fn throwing_script(variables: &str) -> String {
    let ids: Vec<_> = (0..108).rev().map(|id| id.to_string()).collect();
    script(&format!("{variables} PLAY={}", ids.join(",")))
}

/// Plays `command` against `normal`, and gives what the arena printed and its notes.
fn arena(folder: &TempDir, command: &str, flags: &str) -> [String; 2] {
    let mut arena = paizhuo();
    arena.current_dir(folder).args(["arena", &format!("botzone:{command}"), "normal", "--jobs=1", "--hands=hands"]);
    let ended = arena.args(flags.split(' ')).output().unwrap();
    [ended.stdout, ended.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

fn result(folder: &TempDir, command: &str, flags: &str) -> (Value, String) {
    let [output, notes] = arena(folder, command, &format!("--game tractor --json {flags}"));
    (serde_json::from_str(&output).expect(&notes), notes)
}

fn lines(file: &Path) -> Vec<Value> {
    fs::read_to_string(file).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The lines that each seat's program has read.
fn told(folder: &TempDir) -> Vec<Vec<Value>> {
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    files.filter(|file| file.to_string_lossy().contains("/told-")).map(|file| lines(&file)).collect()
}

fn ids(cards: &Value) -> Vec<usize> {
    serde_json::from_value(cards.clone()).unwrap()
}

fn names(cards: &Value) -> Vec<String> {
    let name = |id: usize| match id % 54 {
        52 => "jk".to_owned(),
        53 => "JK".to_owned(),
        place => format!("{}{}", &"SHCD"[place % 4..][..1], &"A234567890JQK"[place / 4..][..1]),
    };
    let mut names: Vec<_> = ids(cards).into_iter().map(name).collect();
    names.sort();
    names
}

/// Checks that a bot can follow its cards by id, from its responses or from the history, and that `input` tells the
/// plays among `events`.
fn check_input(input: &Value, events: &[Value]) {
    let [requests, responses] = ["requests", "responses"].map(|name| list(&input[name]));
    assert_eq!(requests.len(), responses.len() + 1);
    let seat = requests[0]["playerpos"].as_u64().unwrap();
    let mut seen = HashSet::new();
    let mut held = HashSet::new();
    let mut plays = Vec::new();
    for (number, request) in requests.iter().enumerate() {
        assert_eq!(request["stage"] == "deal", number < 25);
        for id in request.get("deliver").map(ids).unwrap_or_default() {
            assert!(seen.insert(id) && held.insert(id));
        }
        for (place, play) in request["history"][0].as_array().into_iter().flatten().enumerate() {
            let by = (request["history"][2].as_u64().unwrap() + place as u64) % 4;
            assert!(if by == seat {
                *play == responses[number - 1]
            } else {
                ids(play).iter().all(|&id| seen.insert(id))
            });
            plays.push(json!([by, names(play)]));
        }
        if let Some(response) = responses.get(number).filter(|_| number >= 25) {
            assert!(ids(response).iter().all(|id| held.remove(id)), "{input}");
        }
        if let Some(history) = request.get("history") {
            assert_eq!((history[3].as_u64().unwrap() + list(&history[1]).len() as u64) % 4, seat);
        }
    }
    let played = events.iter().filter(|event| event["type"] == "played").map(|event| {
        let mut cards: Vec<_> = list(&event["cards"]).iter().map(text).collect();
        cards.sort();
        json!([event["seat"], cards])
    });
    assert_eq!(plays, played.take(plays.len()).collect::<Vec<_>>());
}

/// The events of the hand of a pair in which the bot had the seat that `input` names.
fn hand_of(folder: &TempDir, input: &Value) -> Vec<Value> {
    let seat = input["requests"][0]["playerpos"].as_u64().unwrap() as usize;
    list(&lines(&folder.path().join("hands"))[seat % 2]["events"]).to_vec()
}

/// `command`, after starting a process that would outlive it. Its id is put in the file `pid`.
fn with_child(command: &str) -> String {
    format!("sleep 600 & echo $! > new; mv new pid; {command}")
}

fn is_running(pid_file: &Path) -> bool {
    let pid = fs::read_to_string(pid_file).unwrap();
    let state = fs::read_to_string(format!("/proc/{}/stat", pid.trim())).unwrap_or_default();
    // A process that has ended stays listed until its parent, which may be `init`, collects it.
    !state.contains(") Z ") && outcome(Command::new("sh").args(["-c", &format!("kill -0 {pid}")])).is_ok()
}

#[test]
fn a_bot_is_told_the_hand_as_it_went_and_its_replaced_moves_are_counted_and_no_fouls() {
    let folder = TempDir::new().unwrap();
    let flags = "--pairs 1 --move-ms 60000 --rules start_level=10,first_banker=none,throw_penalty=flat";
    let (result, _) = result(&folder, &throwing_script(""), flags);
    let mut moves = 0;
    let mut legal = 0;
    let mut failed_throws = 0;
    for inputs in told(&folder) {
        let last = inputs.last().unwrap();
        let events = hand_of(&folder, last);
        inputs.iter().for_each(|input| check_input(input, &events));
        assert_eq!(last["data"], (inputs.len() - 1).to_string());
        let own = |kind: &str| {
            events
                .iter()
                .filter(|event| event["type"] == kind && event["seat"] == last["requests"][0]["playerpos"])
                .count()
        };
        assert_eq!(inputs.len(), 25 + own("buried") + own("played"));
        moves += inputs.len();
        legal += own("declared") + own("buried");
        failed_throws += own("throw_failed");

        let set = events.iter().find(|event| event["type"] == "trump_set").unwrap();
        let declarers: Vec<_> = events.iter().filter(|event| event["type"] == "declared").collect();
        let global = &list(&last["requests"]).last().unwrap()["global"];
        let banking = json!({
            "called": declarers[0]["seat"], "banker": set["banker"], "major": text(&set["trump"])[..1].to_lowercase(),
            "snatched": declarers.last().filter(|event| list(&event["cards"]).len() == 2).map_or(json!(-1), |event| event["seat"].clone()),
        });
        assert_eq!(json!([global["level"], global["first_round"], global["banking"]]), json!(["0", true, banking]));
    }
    assert!(legal > 0 && failed_throws > 0);
    let counts = json!([result["replaced"], result["replaced_of"], result["fouls"]]);
    assert_eq!(counts, json!([[moves - legal, 0], [moves, 0], [0, 0]]));
}

#[test]
fn a_bot_that_keeps_running_is_started_again_only_when_its_play_did_not_stand() {
    let folder = TempDir::new().unwrap();
    let [table, _] = arena(&folder, &script("KEEP=1"), "--game tractor --pairs 1 --move-ms 60000");
    assert!(table.contains("moves replaced") && table.contains(" of "), "{table}");
    let mut kept_after_a_play = 0;
    for inputs in told(&folder) {
        let is_start = |input: &&Value| input.get("requests").is_some();
        let events = hand_of(&folder, &inputs[0]);
        assert_eq!(inputs[..26].iter().filter(is_start).count(), 1);
        assert!(inputs.iter().filter(is_start).count() > 1);
        inputs.iter().filter(is_start).for_each(|input| check_input(input, &events));
        kept_after_a_play += inputs.windows(2).filter(|two| two.iter().all(|input| input["stage"] == "play")).count();
    }
    assert!(kept_after_a_play > 0);
}

#[test]
fn data_lasts_for_a_hand_and_globaldata_for_all() {
    let folder = TempDir::new().unwrap();
    result(&folder, &script(""), "--pairs 2 --move-ms 60000");
    for inputs in told(&folder) {
        let second = inputs.iter().rposition(|input| list(&input["requests"]).len() == 1).unwrap();
        assert!(second > 25);
        assert_eq!(json!([inputs[second]["data"], inputs[second]["globaldata"]]), json!([null, second.to_string()]));
    }
}

#[test]
fn a_bot_that_never_answers_loses_every_hand_and_leaves_no_process() {
    for (command, move_ms, cause) in [
        ("exit 3", 60000, "crashed: it ended with exit status: 3"),
        ("no-such-bot", 60000, "its command wasn't found"),
        ("echo thinking", 60000, "bad_output: it printed \"thinking\""),
        (r#"echo '{"response": [108]}'"#, 60000, "108 is no card"),
        ("cat /dev/zero", 60000, "more than 1048576 bytes"),
        ("yes ''", 20, "too_late"),
        ("wait", 20, "it kept timing out"),
    ] {
        let folder = TempDir::new().unwrap();
        let command = with_child(command);
        let (result, notes) =
            result(&folder, &command, &format!("--pairs 6 --rules first_banker=0 --move-ms {move_ms}"));
        assert!(result["win_rate"] == 0.0 && result["fouls"] == json!([12, 0]) && notes.contains(cause), "{notes}");
        let pid = folder.path().join("pid");
        eventually(|| !pid.exists() || !is_running(&pid));
    }
}

#[test]
fn a_later_crash_is_a_foul_and_the_bot_is_asked_again() {
    let folder = TempDir::new().unwrap();
    let command = r#"read -r line; case $line in *cover*history*) ;; *cover*) echo oops >&2; exit 1; esac; echo '{"response": []}'"#;
    let (result, notes) = result(&folder, command, "--pairs 1 --move-ms 60000");
    assert_eq!(result["fouls"], json!([1, 0]), "{notes}");
    let log = fs::read_dir(folder.path().join("arena-logs")).unwrap().next().unwrap().unwrap().path();
    assert_eq!(fs::read_to_string(log).unwrap(), "oops\n");
}

#[test]
fn other_games_are_refused_in_the_arena_and_in_a_room() {
    for (flags, cause) in [
        ("--game classic", "only the game tractor"),
        ("--game friends --rules seats=4", "only the game tractor"),
        ("--game tractor --rules decks=3", "two decks"),
        ("--game tractor --rules twos=on", "twos"),
        ("--game tractor --rules retake=on", "retake"),
    ] {
        let [output, notes] = arena(&TempDir::new().unwrap(), "true", flags);
        assert!(output.is_empty() && notes.contains(cause), "{notes}");
    }
    let server = Server::start();
    let mut host = host_of(&server, "tractor", "lockstep");
    let running = Bot::start(&mut bot(&link(&server, &host), "--botzone true"));
    await_bot(&mut host, 0);
    host.ok(json!({"type": "configure", "game": "forty"}));
    assert!(running.complaint().contains("only the game tractor"));
}

#[test]
fn a_bot_that_never_answers_leaves_its_room() {
    let server = Server::start();
    let mut host = host_of(&server, "tractor", "lockstep");
    let running = Bot::start(&mut bot(&link(&server, &host), "--botzone false --move-ms 60000"));
    await_bot(&mut host, 0);
    host.ok(json!({"type": "start"}));
    assert!(running.complaint().contains("isn't playing: it ended with exit status: 1"));
}

fn botzone(folder: &TempDir, link: &str, program: &str) -> Command {
    let mut command = bot(link, "--move-ms 60000 --botzone");
    command.arg(program).current_dir(folder);
    command
}

#[test]
fn it_declares_in_a_paced_deal_and_reports_what_was_replaced() {
    // Nobody else has a level card or a pair of jokers.
    let mut cards = deck(2, 1);
    cards.sort_by_key(|card| (card.ends_with('2'), card.eq_ignore_ascii_case("jk")));
    let level_card = cards.iter().position(|card| card == "H2").unwrap();
    cards.swap(0, level_card);
    let server = Server::with(&["--fixed-deck", &cards.join(" ")]);
    let mut host = host_of_long_deal(&server, "tractor");
    let folder = TempDir::new().unwrap();
    let running = Bot::start(&mut botzone(&folder, &link(&server, &host), &script("KEEP=1")));
    let player = await_bot(&mut host, 0);
    host.ok(json!({"type": "start"}));
    host.until(|host| !host.events_of("declared").is_empty());
    assert_eq!(host.view["declaration"], json!({"seat": 0, "cards": ["H2"]}));
    host.ok(json!({"type": "configure", "pace": "lockstep"}));
    host.until(|host| host.view["phase"] == "finished");
    assert_eq!(host.view["fouls"], json!([0, 0, 0, 0]));
    host.ok(json!({"type": "remove", "player": player}));
    assert!(running.complaint().contains("moves replaced in this hand"));
}

#[test]
fn a_bot_that_falls_behind_a_paced_deal_is_told_each_card_in_order() {
    let server = Server::start();
    let mut host = host_of(&server, "tractor", "lockstep");
    let folder = TempDir::new().unwrap();
    let program = format!("touch asked; until [ -e go ]; do sleep 0.05; done; {}", script("KEEP=1"));
    let _running = Bot::start(&mut botzone(&folder, &link(&server, &host), &program));
    await_bot(&mut host, 0);
    host.ok(json!({"type": "start"}));
    eventually(|| folder.path().join("asked").exists());
    host.ok(json!({"type": "configure", "pace": "brisk"}));
    host.until(|host| host.view["counts"][0].as_u64() > Some(5));
    host.ok(json!({"type": "configure", "pace": "lockstep"}));
    fs::write(folder.path().join("go"), "").unwrap();
    host.until(|host| host.view["phase"] == "finished");
    assert_eq!(host.view["fouls"], json!([0, 0, 0, 0]));

    let record = server.get(&format!("/api/v1/hands/{}", text(&host.view["result"]["record"]))).json();
    let dealt = list(&record["events"]).iter().filter(|event| event["type"] == "dealt" && event["seat"] == 0);
    let mut inputs = told(&folder).remove(0);
    inputs[0] = inputs[0]["requests"][0].take();
    let delivered = inputs[..25].iter().map(|input| json!(names(&input["deliver"])));
    assert_eq!(Vec::from_iter(delivered), Vec::from_iter(dealt.map(|event| event["cards"].clone())));
}

#[test]
fn it_takes_over_a_hand_that_had_a_take_back_and_goes_on_after_a_restart() {
    let mut server = Server::start();
    let settings = json!({"game": "tractor", "take_backs": true, "rules": {"max_hands": 1, "first_banker": 0}});
    let mut party = Party::started(&server, settings, 1);
    party.play_until(|view| view["phase"] == "playing");
    play_defaults(&mut party, 4);
    take_back(&mut party, 1);
    party.seats[1].ok(json!({"type": "stand"}));

    let folder = TempDir::new().unwrap();
    let upstream = Arc::new(Mutex::new(server.address.clone()));
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let (port, certificate) = runtime.block_on(tls_proxy(upstream.clone()));
    fs::write(server.file("trusted.pem"), certificate).unwrap();
    let mut command = botzone(&folder, &format!("https://127.0.0.1:{port}/r/{}", party.room), &throwing_script(""));
    let _running = Bot::start(command.env("SSL_CERT_FILE", server.file("trusted.pem")));
    let watching = |host: &Client| list(&host.room["spectators"]).iter().find(|one| one["kind"] == "bot").cloned();
    party.seats[0].until(|host| watching(host).is_some());
    let player = watching(&party.seats[0]).unwrap()["player"].clone();
    party.seats[0].ok(json!({"type": "give", "seat": 1, "player": player}));
    party.seats[2..].iter_mut().for_each(|seat| drop(seat.ok(json!({"type": "auto", "on": true}))));
    let host = &mut party.seats[0];
    host.default_until(|host| host.view["counts"][0].as_u64() < Some(20));
    restart_behind(&upstream, &mut server);
    host.resume(&server);
    host.default_until(|host| host.view["phase"] == "finished");
    assert_eq!(host.view["fouls"], json!([0, 0, 0, 0]));

    let record = server.get(&format!("/api/v1/hands/{}", text(&host.view["result"]["record"]))).json();
    let mut inputs = told(&folder).remove(0);
    // If the restart lost an answer, the same line was put again.
    inputs.dedup_by_key(|input| list(&input["requests"]).len());
    inputs.iter().for_each(|input| check_input(input, list(&record["events"])));
    assert_eq!(inputs.last().unwrap()["data"], (inputs.len() - 1).to_string());
}

#[test]
fn stopping_the_bot_ends_its_program_and_is_no_foul() {
    let server = Server::start();
    let mut host = host_of(&server, "tractor", "lockstep");
    let folder = TempDir::new().unwrap();
    let answers_once = r#"[ -e answered ] || { touch answered; echo '{"response": []}'; exit; }"#;
    let program = format!("{answers_once}; {}", with_child("wait"));
    let running = Bot::start(&mut botzone(&folder, &link(&server, &host), &program));
    await_bot(&mut host, 0);
    host.ok(json!({"type": "start"}));
    let pid = folder.path().join("pid");
    eventually(|| pid.exists());
    assert!(is_running(&pid));
    signal(running.0.id(), "TERM");
    let (code, said) = running.ending();
    assert!(code == Some(0) && !said.contains("too_late"), "{said}");
    eventually(|| !is_running(&pid));
    assert_eq!(host.sync().view["fouls"], json!([0, 0, 0, 0]));
}
