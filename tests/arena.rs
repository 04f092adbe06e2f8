//! `paizhuo arena`. Its outside bots are shell commands that hand their URL to a thread of the test.

use std::{
    collections::HashSet,
    fs,
    process::{Child, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use tempfile::TempDir;
use tokio_tungstenite::tungstenite::Message;

use crate::harness::*;

const SAVE_URL: &str = r#"cmd:sh -c 'echo started; echo "$0" >> urls; exec sleep 600'"#;

struct Run {
    folder: TempDir,
    output: String,
    notes: String,
}

impl Run {
    fn of(child: Child, folder: TempDir) -> Run {
        let ended = child.wait_with_output().unwrap();
        let [output, notes] = [ended.stdout, ended.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { folder, output, notes }
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.output).unwrap_or_else(|_| panic!("no result: {}", self.notes))
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.folder.path().join(file)).unwrap()
    }

    fn hands(&self) -> Vec<Value> {
        self.read("hands").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Runs the arena. Each process of [`SAVE_URL`] sits down and gives `answer` to its prompts, until that gives none.
fn arena_with(players: &[&str], flags: &str, answer: fn(&Client) -> Option<Value>) -> Run {
    arena_with_threads(players, flags, move |address, room| drop(bot(Client::dial(address, room), answer)))
}

/// Runs the arena, and `play` on a thread for each process of [`SAVE_URL`], with its address and room.
fn arena_with_threads(players: &[&str], flags: &str, play: impl Fn(&str, &str) + Clone + Send + 'static) -> Run {
    let folder = TempDir::new().unwrap();
    let mut command = paizhuo();
    command.current_dir(&folder).arg("arena").args(players).args(flags.split_whitespace());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut started = 0;
    while child.try_wait().unwrap().is_none() {
        for url in fs::read_to_string(folder.path().join("urls")).unwrap_or_default().lines().skip(started) {
            let (address, room) = url.trim_start_matches("http://").split_once("/r/").unwrap();
            let [address, room] = [address, room].map(str::to_owned);
            let play = play.clone();
            thread::spawn(move || play(&address, &room));
            started += 1;
        }
        thread::sleep(Duration::from_millis(5));
    }
    Run::of(child, folder)
}

fn bot(mut client: Client, answer: fn(&Client) -> Option<Value>) -> Client {
    client.greet(json!({"name": "Bot", "bot": true}));
    client.send(&json!({"type": "sit"}));
    while let Some(message) = client.read_unless_closed() {
        if let Some(mut command) = message.get("prompt").and_then(|_| answer(&client)) {
            command["turn"] = client.prompt["turn"].clone();
            client.send(&command);
        }
    }
    client
}

fn arena(players: &[&str], flags: &str) -> Run {
    arena_with(players, flags, |_| None)
}

fn event<'a>(hand: &'a Value, kind: &str) -> &'a Value {
    list(&hand["events"]).iter().find(|event| event["type"] == kind).unwrap()
}

/// Passes, buries the default, and plays with `play`.
fn playing(bot: &Client, play: Option<Value>) -> Option<Value> {
    if bot.prompt["ask"] == "play" { play } else { Some(json!({"type": "default"})) }
}

#[test]
fn a_seed_gives_the_same_hands_on_any_number_of_cores_and_they_cover_every_level_and_banker() {
    let [one, three] = [1, 3].map(|jobs| {
        arena(&["normal", "random"], &format!("--game forty --pairs 52 --seed 4 --json --hands hands --jobs {jobs}"))
    });
    let hands = one.hands();
    assert!(hands == three.hands());
    let opening = |hand: &Value| ["level", "banker"].map(|field| event(hand, "hand_started")[field].to_string());
    assert_eq!(hands.iter().map(opening).collect::<HashSet<_>>().len(), 13 * 4);
    assert_eq!(event(&hands[0], "kitty_taken"), event(&hands[1], "kitty_taken"));
    assert_eq!([&hands[0]["names"][0], &hands[1]["names"][0]], ["normal", "random"]);

    let worth = |hand: &Value| {
        let scored = event(hand, "hand_scored");
        let rise = match scored["total"].as_i64().unwrap() {
            0 => 3,
            1..20 => 2,
            total => ((total - 40) / 20).max(1),
        };
        if hand["names"][scored["next_banker"].as_u64().unwrap() as usize] == "normal" { rise } else { -rise }
    };
    let result = one.json();
    let levels = hands.iter().map(worth).sum::<i64>() as f64 / 104.0;
    assert!((result["levels_per_hand"].as_f64().unwrap() - levels).abs() < 1e-5);
    let fields: Vec<_> = result.as_object().unwrap().keys().collect();
    assert_eq!(fields, ["ci95", "fouls", "levels_per_hand", "ms_per_move", "pairs", "win_rate"]);
    assert!(arena(&["normal", "random"], "--game forty --pairs 1 --seed 5 --hands hands").hands()[0] != hands[0]);
}

/// What `seat` is credited with in a hand of three decks.
fn rise_of(hand: &Value, seat: usize) -> i64 {
    let scored = event(hand, "hand_scored");
    let bankers = list(&scored["bankers"]);
    let for_short_side = i64::from(bankers.len() < list(&hand["names"]).len() / 2);
    let rise = match scored["total"].as_i64().unwrap() {
        total @ 0..120 => 2 - total / 60 + i64::from(total == 0) + for_short_side,
        total => (total / 60 - 2).max(1),
    };
    if scored["held"] == bankers.contains(&json!(seat)) { rise } else { -rise }
}

/// For each deal, the mean of what the lone player gets in a seat, less what the other gets there.
fn gains(hands: &[Value], seats: usize, score: fn(&Value, usize) -> i64) -> Vec<f64> {
    let gain = |pair: &[Value]| (0..seats).map(|at| score(&pair[at], at) - score(&pair[seats], at)).sum::<i64>();
    hands.chunks(seats + 1).map(|pair| gain(pair) as f64 / seats as f64).collect()
}

#[track_caller]
fn assert_near(figure: &Value, expected: f64) {
    assert!((figure.as_f64().unwrap() - expected).abs() < 1e-3, "{figure} isn't {expected}");
}

#[test]
fn in_friends_a_player_takes_each_seat_and_is_compared_with_its_rival_there() {
    let flags = "--game friends --rules seats=6,own_call=skipped --pairs 10 --json --hands hands";
    let run = arena(&["random", "easy"], flags);
    let hands = run.hands();
    assert_eq!(hands.len(), 70);
    for (number, hand) in hands.iter().enumerate() {
        let names: Vec<_> = (0..6).map(|seat| if seat == number % 7 { "random" } else { "easy" }).collect();
        assert_eq!(hand["names"], json!(names));
        assert_eq!(event(hand, "kitty_taken"), event(&hands[number / 7 * 7], "kitty_taken"));
    }
    let ids: HashSet<_> = hands.iter().map(|hand| text(&event(hand, "hand_scored")["record"])).collect();
    assert_eq!(ids.len(), 70);

    let gains = gains(&hands, 6, rise_of);
    let mean = gains.iter().sum::<f64>() / 10.0;
    let variance = gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f64>() / 9.0;
    let wins = hands.iter().zip((0..7).cycle()).filter(|&(hand, seat)| seat < 6 && rise_of(hand, seat) > 0);
    assert_near(&run.json()["levels_per_hand"], mean);
    assert_near(&run.json()["ci95"], 2.262 * (variance / 10.0).sqrt());
    assert_near(&run.json()["win_rate"], wins.count() as f64 / 60.0);
}

#[test]
fn in_a_contest_of_friends_each_two_players_meet_both_ways_round() {
    let run = arena(&["random", "easy", "normal"], "--game friends --rules decks=3 --pairs 2 --json --hands hands");
    let hands = run.hands();
    let meetings =
        hands.chunks(2 * 6).map(|hands| (list(&hands[0]["names"]), gains(hands, 5, rise_of).iter().sum::<f64>()));
    assert_eq!(meetings.clone().map(|(names, _)| json!(names[..2]).to_string()).collect::<HashSet<_>>().len(), 6);
    let standings = run.json()["standings"].take();
    for row in list(&standings) {
        let sign = |names: &[Value]| f64::from(names[0] == row["player"]) - f64::from(names[1] == row["player"]);
        let total: f64 = meetings.clone().map(|(names, gain)| sign(names) * gain).sum();
        assert_near(&row["levels_per_hand"], total / 8.0);
    }
}

#[test]
fn in_friends_a_bot_that_never_plays_loses_in_every_seat() {
    let run = arena(&["easy", "cmd:false"], "--game friends --pairs 2 --json");
    assert_eq!(run.json()["win_rate"], 1.0);
    assert!(run.json()["levels_per_hand"].as_f64() >= Some(6.0), "a forfeit costs three levels in either place");
}

#[test]
fn six_seats_of_tractor_are_two_teams_that_swap() {
    let run = arena(&["random", "easy"], "--game tractor --rules seats=6,keep_sets=no --pairs 6 --json --hands hands");
    let hands = run.hands();
    assert_eq!(hands[1]["names"], json!(["easy", "random"].repeat(3)));
    let levels: i64 = hands.iter().enumerate().map(|(number, hand)| rise_of(hand, number % 2)).sum();
    assert_near(&run.json()["levels_per_hand"], levels as f64 / 12.0);
}

#[test]
fn in_friends_no_process_sees_a_deal_twice_and_a_bot_scores_nothing_against_itself() {
    let (sender, deals) = mpsc::channel();
    let flags = "--game friends --rules seats=4 --pairs 2 --jobs 1 --move-ms 60000 --json";
    let run = arena_with_threads(&[SAVE_URL, SAVE_URL], flags, move |address, room| {
        let client = bot(Client::dial(address, room), |_| Some(json!({"type": "default"})));
        sender.send(json!(Vec::from_iter(client.events_of("hand_started").iter().map(|at| &at["hand_no"])))).unwrap();
    });
    assert_eq!(
        json!([run.json()["levels_per_hand"], run.json()["ci95"], run.json()["fouls"]]),
        json!([0.0, 0.0, [0, 0]])
    );
    assert_eq!(Vec::from_iter(deals), vec![json!([1, 2]); 5 * 4]);
}

fn gain_of(hand: &Value, seat: usize) -> i64 {
    event(hand, "hand_scored")["gains"][seat].as_i64().unwrap()
}

fn events_of<'a>(hands: &'a [Value], kind: &'a str) -> impl Iterator<Item = &'a Value> {
    hands.iter().flat_map(|hand| list(&hand["events"])).filter(move |event| event["type"] == kind)
}

#[test]
fn in_sandaha_the_figure_is_a_seat_s_gain_less_its_rival_s_there() {
    for (seats, rules) in [(4, "stakes=flat"), (3, "seats=3,without=3,4,6,banker_wins_double=yes")] {
        let run =
            arena(&["easy", "random"], &format!("--game sandaha --rules {rules} --pairs 10 --json --hands hands"));
        let hands = run.hands();
        assert_eq!((hands.len(), &run.json()["fouls"]), (10 * (seats + 1), &json!([0, 0])));
        assert_near(&run.json()["levels_per_hand"], gains(&hands, seats, gain_of).iter().sum::<f64>() / 10.0);

        let by_random: Vec<_> = hands.into_iter().skip(seats).step_by(seats + 1).collect();
        let values = |kind, field| events_of(&by_random, kind).map(|event| &event[field]).collect::<HashSet<_>>();
        assert!(values("bid", "points").contains(&Value::Null) && values("bid", "points").len() > 5);
        assert!(values("trump_set", "trump").len() > 2);
        assert_eq!(values("trump_set", "level"), HashSet::from([&json!("7")]));
    }
    assert!(arena(&["normal", "hard"], "--game sandaha --pairs 1").output.contains("gain a hand"));
}

#[test]
fn a_bot_bids_and_surrenders_and_a_bad_bid_is_no_foul() {
    let answer = |bot: &Client| {
        Some(match text(&bot.prompt["ask"]) {
            "bid" => json!({"type": "bid", "points": if bot.view["seat"] == 0 { 5 } else { 7 }}),
            "name_trump" if bot.view["seat"] == 0 => json!({"type": "surrender"}),
            _ => json!({"type": "default"}),
        })
    };
    let flags = "--game sandaha --rules seats=3,fouls=forfeit --pairs 1 --move-ms 60000 --json --hands hands";
    let run = arena_with(&[SAVE_URL, "easy"], flags, answer);
    assert_eq!(run.json()["fouls"], json!([0, 0]));
    assert_eq!(event(&run.hands()[0], "surrendered")["seat"], 0);
    assert_eq!(event(&run.hands()[0], "hand_scored")["gains"], json!([-6, 3, 3]));
}

#[test]
fn a_bot_that_crashes_or_is_silent_at_its_first_bid_loses_as_a_banker_would() {
    for (player, fault) in [("cmd:false", "3 × crashed"), (SAVE_URL, "3 × too_late")] {
        let run =
            arena(&[player, "easy"], "--game sandaha --rules seats=3 --pairs 1 --move-ms 20 --json --hands hands");
        assert!(run.notes.contains(fault) && run.json()["win_rate"] == 0.0, "{}", run.notes);
        let hands = run.hands();
        assert_eq!([0, 1, 2].map(|seat| gain_of(&hands[seat], seat)), [-6; 3]);
    }
    let run = arena(&["easy", "cmd:false"], "--game sandaha --pairs 2 --json");
    assert_eq!(run.json()["win_rate"], 1.0);
    assert!(run.json()["levels_per_hand"].as_f64() >= Some(6.0), "a forfeit costs three or more in either place");
}

#[test]
fn a_hook_adds_the_levels_that_the_bankers_drop() {
    // Neither of these players knows of the hook, so both runs have the same plays.
    let [plain, hooked] = ["none", "jack"].map(|hook| {
        arena(&["random", "easy"], &format!("--rules start_level=J,hook={hook} --pairs 100 --json --hands hands"))
    });
    let hands = hooked.hands();
    let victims = hands.iter().filter_map(|hand| {
        let seat = event(hand, "hand_scored")["hooked"][0].as_u64()?;
        Some(if hand["names"][seat as usize] == "random" { -9.0 } else { 9.0 })
    });
    let drops: f64 = victims.sum();
    assert_ne!(drops, 0.0);
    assert_near(&hooked.json()["levels_per_hand"], plain.json()["levels_per_hand"].as_f64().unwrap() + drops / 200.0);
}

#[test]
fn random_retakes_and_plays_under_every_house_rule() {
    let rules = "twos=on,retake=on,hook=jack_queen,throw_suits=trumps,follow=whole_tractors,kitty=ruffed";
    let run = arena(&["random", "random"], &format!("--game tractor --rules {rules} --pairs 50 --json --hands hands"));
    assert_eq!(json!([run.json()["levels_per_hand"], run.json()["fouls"]]), json!([0.0, [0, 0]]));
    assert!(events_of(&run.hands(), "kitty_taken").count() > 100);
}

#[test]
fn a_null_switch_is_as_if_it_were_left_out() {
    let result = |rules| {
        let hands = arena(&["easy", "easy", "--rules", rules], "--pairs 2 --hands hands").hands();
        hands.iter().map(|hand| [hand["rules"].clone(), event(hand, "trump_set").clone()]).collect::<Vec<_>>()
    };
    assert_eq!(result(r#"{"first_banker": null, "throws": null}"#), result("throws=false"));
}

#[test]
fn with_no_first_banker_the_declarer_banks() {
    for hand in arena(&["easy", "easy"], "--rules first_banker=none --pairs 6 --hands hands").hands() {
        assert!(event(&hand, "hand_started")["banker"].is_null());
        assert_eq!(event(&hand, "trump_set")["banker"], event(&hand, "declared")["seat"]);
    }
}

#[test]
fn a_player_against_itself_scores_exactly_nothing() {
    let last_option =
        |bot: &Client| Some(json!({"type": bot.prompt["ask"], "cards": list(&bot.prompt["options"]).last()}));
    for player in ["easy", "normal", "hard", "random", SAVE_URL] {
        let game = if player == "hard" { "classic" } else { "tractor" };
        let flags = format!("--game {game} --rules no_declaration=redeal --pairs 3 --jobs 1 --move-ms 60000 --json");
        let run = arena_with(&[player, player], &flags, last_option);
        let figures = ["levels_per_hand", "ci95", "win_rate", "fouls"].map(|field| run.json()[field].clone());
        assert_eq!(json!(figures), json!([0.0, 0.0, 0.5, [0, 0]]), "{}", run.notes);
        if player == SAVE_URL {
            assert_eq!(run.read("urls").lines().count(), 8, "each seat has a process for each play of a deal");
            let logs = fs::read_dir(run.folder.path().join("arena-logs")).unwrap();
            let logs: Vec<_> = logs.map(|log| fs::read_to_string(log.unwrap().path()).unwrap()).collect();
            assert_eq!(logs, ["started\n".repeat(4), "started\n".repeat(4)]);
        }
    }
}

#[test]
fn a_bot_that_never_plays_loses_every_hand_and_is_reported() {
    let run = arena(&["random", "cmd:echo broken >&2; exit 3 #"], "--pairs 2 --json");
    assert_eq!((&run.json()["fouls"], &run.json()["win_rate"]), (&json!([0, 4]), &json!(1.0)));
    let report = "4 × crashed: it ended with exit status: 3 before it played; see ";
    assert!(run.read(run.notes.lines().find_map(|line| line.split_once(report)).unwrap().1).contains("broken"));
    assert!(arena(&["random", "cmd:no-such-bot"], "--pairs 1").notes.contains("is it installed"));
}

#[test]
fn a_silent_bot_loses_its_hands_and_is_soon_not_waited_for() {
    let run = arena(&[SAVE_URL, "random"], "--pairs 40 --jobs 1 --move-ms 20 --json");
    assert_eq!((&run.json()["fouls"], &run.json()["win_rate"]), (&json!([80, 0]), &json!(0.0)));
    assert!(run.notes.contains("× too_late: it didn't answer within 20ms"), "{}", run.notes);
    assert_eq!(run.read("urls").lines().count(), 20);
}

#[test]
fn a_long_or_binary_message_is_refused_as_in_a_room_and_the_bot_can_go_on() {
    let (sender, refusals) = mpsc::channel();
    let run = arena_with_threads(&[SAVE_URL, "random"], "--pairs 1 --move-ms 60000 --json", move |address, room| {
        let mut client = Client::dial(address, room);
        client.send(&json!({"type": "chat", "text": "x".repeat(70_000)}));
        let closing = client.closing();
        let mut client = Client::dial(address, room);
        client.send_frame(Message::binary(vec![0; 70_000]));
        assert_eq!(client.closing(), closing);
        let mut client = Client::dial(address, room);
        client.send_frame(Message::binary(vec![0xff]));
        sender.send((closing, client.reply()["code"].take())).unwrap();
        bot(client, |_| Some(json!({"type": "default"})));
    });
    assert_eq!(run.json()["fouls"], json!([0, 0]));
    assert_eq!(Vec::from_iter(refusals.try_iter()), vec![((json!("too_large"), 1009), json!("bad_message")); 4]);
}

#[test]
fn an_exception_is_a_foul_and_the_default_is_played() {
    let raise = |bot: &Client| playing(bot, Some(json!({"type": "default", "fault": "KeyError: 7"})));
    let run = arena_with(&[SAVE_URL, "random"], "--pairs 1 --move-ms 60000 --json", raise);
    assert_eq!(run.json()["fouls"], json!([48, 0]));
    assert!(run.notes.contains("48 × exception: KeyError: 7"), "{}", run.notes);
}

#[test]
fn a_bot_that_fails_before_its_first_answer_loses_the_hand() {
    let raise = |_: &Client| Some(json!({"type": "default", "fault": "KeyError: 7"}));
    let run = arena_with(&[SAVE_URL, "random"], "--pairs 4 --jobs 1 --move-ms 60000 --json", raise);
    assert_eq!((&run.json()["win_rate"], &run.json()["fouls"]), (&json!(0.0), &json!([8, 0])));
    assert!(run.notes.contains("8 × exception: it failed before its first answer, and lost the hand: KeyError: 7"));
}

#[test]
fn stopping_it_prints_the_results_so_far() {
    for players in [&["normal", "random"][..], &["normal", "random", "easy"]] {
        let folder = TempDir::new().unwrap();
        let mut command = paizhuo();
        command.current_dir(&folder).arg("arena").args(players).args("--pairs 1000000 --hands hands --json".split(' '));
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        eventually(|| fs::metadata(folder.path().join("hands")).is_ok_and(|file| file.len() > 0));
        signal(child.id(), "INT");
        let run = Run::of(child, folder);
        let result = run.json();
        let hands = run.hands();
        assert_eq!(result["pairs"], hands.len() / 2);
        assert!(
            run.notes.contains(&format!("stopped early: these results are of {} of ", hands.len())),
            "{}",
            run.notes
        );
        let won = |hand: &&Value| {
            hand["names"][event(hand, "hand_scored")["next_banker"].as_u64().unwrap() as usize] == "normal"
        };
        let standings = result.get("standings").map(list);
        assert_eq!(standings.map(<[_]>::len), (players.len() > 2).then_some(2), "easy hasn't played yet");
        let normal = standings.map_or(&result, |all| all.iter().find(|one| one["player"] == "normal").unwrap());
        let win_rate = hands.iter().filter(won).count() as f64 / hands.len() as f64;
        assert!((normal["win_rate"].as_f64().unwrap() - win_rate).abs() < 1e-5);
    }
}

#[test]
fn under_forfeit_a_foul_loses_the_hand() {
    let cheat = |bot: &Client| playing(bot, Some(json!({"type": "play", "cards": []})));
    for player in [SAVE_URL, "cmd:false"] {
        let run = arena_with(&[player, "random"], "--pairs 2 --move-ms 60000 --rules fouls:forfeit --json", cheat);
        assert_eq!((&run.json()["win_rate"], &run.json()["fouls"]), (&json!(0.0), &json!([4, 0])));
    }
}

#[test]
fn three_players_play_a_round_robin() {
    let players = ["random", "cmd:false \"a, b\"", "normal"];
    let flags = r#"--pairs 20 --rules {"fouls":"forfeit"}"#;
    let csv = arena(&players, &format!("{flags} --csv")).output;
    let lines: Vec<_> = csv.lines().collect();
    assert_eq!(lines[0], "\u{feff}player,levels_per_hand,ci95,win_rate,ms_per_move,fouls");
    assert!(lines[1].starts_with("normal,") && lines[3].starts_with(r#""false ""a, b""",-1.0,0.0,0.0,"#), "{csv}");
    let standings = arena(&players, &format!("{flags} --json")).json()["standings"].clone();
    assert!(list(&standings).iter().map(|one| one["levels_per_hand"].as_f64().unwrap()).sum::<f64>().abs() < 1e-5);
    assert!(arena(&players, flags).output.lines().nth(3).unwrap().contains("-1.000 ± 0.000"));
}

#[test]
fn a_folder_enters_its_bots_and_not_their_modules() {
    let entries = TempDir::new().unwrap();
    fs::create_dir_all(entries.path().join("team/src")).unwrap();
    for (file, source) in [
        ("外婆's.py", "class Mine(paizhuo_bot.Bot): ..."),
        ("cards.py", "def play(): ..."),
        ("team/src/myPlayer.py", "raise"),
    ] {
        fs::write(entries.path().join(file), source).unwrap();
    }
    let run = arena(&[entries.path().to_str().unwrap()], "--pairs 1 --csv");
    let players: HashSet<_> = run.output.lines().skip(1).map(|line| line.split(',').next().unwrap()).collect();
    assert_eq!(players, HashSet::from(["外婆's.py", "team"]));
    assert!(run.notes.contains(r#""cards.py" holds no bot"#));
}

#[test]
fn rules_are_read_as_people_type_them() {
    let several = json!({"must_play": ["5", "0", "K"], "throws": false});
    for (typed, expected) in [
        ("must_play=5,10,K,throws=False", &several),
        ("Throws = no; must-play = [5, 10, k]", &several),
        ("throws：off，must_play＝５、１０、Ｋ", &several),
        (r#"{"must_play": ["5", "0", "K"], "throws": false}"#, &several),
        ("{'must_play': [5, 10, 'K'], 'throws': False}", &several),
        ("must_play=J max_hands=None", &json!({"must_play": ["J"], "max_hands": null})),
        (
            "must_play=,throw_penalty=None,end=reach_K",
            &json!({"must_play": [], "throw_penalty": "none", "end": "reach_K"}),
        ),
        ("start_level=5,9,5,9,first_banker=1", &json!({"start_level": ["5", "9", "5", "9"], "first_banker": 1})),
    ] {
        let run = arena(&["random", "random", "--rules", typed], "--game forty --pairs 1 --hands hands");
        assert!(!run.output.is_empty(), "{}", run.notes);
        for (name, value) in expected.as_object().unwrap() {
            assert_eq!(&run.hands()[0]["rules"][name], value, "{typed}");
        }
    }
}

#[test]
fn a_bad_command_line_names_what_is_valid() {
    for (players, flags, cause) in [
        (&["normal", "clever"][..], "", "random"),
        (&["normal"], "", "two players"),
        (&["normal", "random"], "--game poker", "tractor"),
        (
            &["normal", "random"],
            "--rules fouls=warn",
            "--rules: fouls: invalid value: string \"warn\", expected one of",
        ),
        (&["normal", "random"], "--rules must_play=5,11", "--rules: must_play[1]: \"11\" is not a rank"),
        (&["normal", "random"], "--rules throws=maybe", "--rules: throws: "),
        (&["normal", "random"], "--rules throw=true", "`throws`"),
        (&["normal", "random"], "--rules decks=2", "--rules: decks is 1 in classic"),
        (&["normal", "random"], "--game tractor --rules seats=5", "--rules: seats is 4, 6 or 8"),
        (&["normal", "random"], "--game sandaha --rules hook=jack", "hook"),
        (&["normal", "random"], "--rules fouls==forfeit", "name=value"),
        (&["normal", "random"], "--rules forfeit", "name=value"),
        (&["normal", "random"], "--pairs 0", "1..="),
        (&["normal", "random"], "--hands no/such/folder", "can't write"),
    ] {
        let run = arena(players, flags);
        assert!(run.output.is_empty() && run.notes.contains(cause) && !run.notes.contains("body"), "{}", run.notes);
    }
}
