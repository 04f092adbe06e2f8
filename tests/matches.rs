//! Playing, from the deal to the end of the match.

use rand::{RngExt, seq::IndexedRandom};

use crate::harness::*;

fn random_rules(seed: u64) -> Value {
    let mut dice = rng(seed);
    let mut pick = |values: Value| list(&values).choose(&mut dice).unwrap().clone();
    let mut rules = json!({
        "throws": pick(json!([true, true, false])),
        "scoring": pick(json!(["flat", "steps"])),
        "kitty": pick(json!(["face", "double", "per_card", "power"])),
        "no_declaration": pick(json!(["random_suit", "turn_kitty", "no_trump", "redeal"])),
        "end": pick(json!(["reach_K", "hold_A"])),
        "follow": pick(json!(["tractors", "pairs", "suit"])),
        "ruff": pick(json!(["largest_part", "highest_card"])),
        "throw_penalty": pick(json!(["none", "flat", "per_card"])),
        "must_play": pick(json!([[], ["Q"], ["5", "0", "K"]])),
        "start_level": pick(json!(["J", "Q"])),
        "fouls": pick(json!(["refuse", "forfeit"])),
    });
    rules["max_hands"] = json!(dice.random_range(3..8));
    rules
}

fn play_whole_matches(game: &str, cards: usize, seeds: std::ops::Range<u64>) {
    let server = Server::start();
    for seed in seeds {
        let rules = random_rules(seed);
        let mut party = Party::started(&server, json!({"game": game, "rules": rules}), seed);
        party.finish();
        let east = &party.seats[0];
        assert_eq!(east.events_of("match_over"), [json!({"type": "match_over", "winners": east.view["winners"]})]);
        for scored in east.events_of("hand_scored") {
            let record = server.record(&scored["record"]);
            assert_eq!((&record["game"], &record["rules"]["kitty"]), (&json!(game), &rules["kitty"]));
            let plays = list(&record["events"]).iter().filter(|event| event["type"] == "played");
            let played: usize = plays.map(|event| list(&event["cards"]).len()).sum();
            assert_eq!(played + list(&scored["kitty"]).len(), cards, "{rules}");
        }
    }
}

#[test]
fn classic_is_played_under_random_switches() {
    play_whole_matches("classic", 54, 0..3);
}

#[test]
fn forty_is_played_under_random_switches() {
    play_whole_matches("forty", 54, 3..6);
}

#[test]
fn tractor_is_played_under_random_switches() {
    play_whole_matches("tractor", 108, 6..9);
}

#[test]
fn the_shortest_bot_plays_with_three_ais_and_starts_another_match() {
    let server = Server::start();
    for (game, level) in [("classic", "hard"), ("forty", "easy"), ("tractor", "normal")] {
        let room = server.room(json!({"game": game, "pace": "lockstep", "ai_level": level, "rules": {"max_hands": 2}}));
        let mut bot = Client::greeted(&server, &room, json!({"name": "Bot", "bot": true}));
        bot.ok(json!({"type": "sit"}));
        for matches in 1..=2 {
            bot.ok(json!({"type": "start"}));
            assert_eq!((&bot.view["hand_no"], &bot.view["levels"]), (&json!(1), &json!(["2", "2", "2", "2"])));
            bot.default_until(|bot| bot.view["phase"] == "finished");
            assert_eq!(bot.events_of("hand_scored").len(), 2 * matches);
        }
        let kinds: Vec<_> = list(&bot.room["seats"]).iter().map(|seat| text(&seat["kind"])).collect();
        assert_eq!(kinds, ["bot", "ai", "ai", "ai"]);
        assert_eq!(bot.view["fouls"], json!([0, 0, 0, 0]));
    }
}

#[test]
fn a_paced_deal_waits_for_nobody_and_the_first_declaration_wins_the_race() {
    let mut cards = deck(1, 4);
    for (place, card) in ["H2", "S2"].into_iter().enumerate() {
        let from = cards.iter().position(|other| other == card).unwrap();
        cards.swap(place, from);
    }
    let server = Server::with(&["--fixed-deck", &cards.join(" ")]);
    let mut party = Party::seated(&server, json!({"game": "classic"}), 0);
    party.seats[0].ok(json!({"type": "configure", "pace": "brisk"}));
    party.seats[0].ok(json!({"type": "start"}));
    let [east, north, ..] = &mut party.seats[..] else { unreachable!() };
    north.until(|north| north.view["counts"][1] == 1);
    let stale = north.prompt["turn"].clone();
    north.until(|north| north.view["counts"][1] == 2);

    north.ok(json!({"type": "declare", "cards": [], "turn": stale}));
    north.refused(json!({"type": "declare", "cards": "h2"}), "bad_declaration");
    north.ok(json!({"type": "declare", "cards": "s2", "turn": stale}));
    east.refused(json!({"type": "declare", "cards": "h2", "turn": stale}), "outbid");
    east.until(|east| east.view["phase"] == "burying");
    assert_eq!([&east.view["trump"], &east.view["banker"]], [&json!("S"), &json!(1)]);
    assert_eq!([&east.view["counts"], &east.view["fouls"]], [&json!([12, 18, 12, 12]), &json!([0, 0, 0, 0])]);
}

#[test]
fn the_ai_plays_a_move_that_is_late() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({}));
    let seat = party.asked().unwrap();
    party.seats[0].ok(json!({"type": "configure", "turn_seconds": 1}));
    let late = &mut party.seats[seat];
    late.until(|late| late.prompt["ms_left"].is_number());
    assert!(late.prompt["ms_left"].as_u64().unwrap() <= 1000);
    late.until(|late| !late.events_of("played").is_empty());
    assert_eq!(late.events_of("played")[0]["seat"], seat);
}

#[test]
fn auto_plays_the_hint_or_without_hints_the_default() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({}));
    let leader = party.mover();
    let hint = leader.ok(json!({"type": "hint"}))["cards"].clone();
    assert_eq!(leader.ok(json!({"type": "hint"}))["cards"], hint);
    leader.ok(json!({"type": "check", "cards": hint}));
    leader.ok(json!({"type": "auto", "on": true}));
    leader.until(|leader| leader.view["trick"][0]["cards"] == hint);
    leader.refused(json!({"type": "hint"}), "not_your_turn");

    party.seats[0].ok(json!({"type": "configure", "hints": false}));
    let follower = party.mover();
    let default = follower.prompt["default"].clone();
    follower.refused(json!({"type": "hint"}), "hints_off");
    follower.ok(json!({"type": "auto", "on": true}));
    follower.until(|follower| follower.view["trick"][1]["cards"] == default);
}

fn card_not_held(client: &Client) -> String {
    deck(1, 0).into_iter().find(|card| !list(&client.view["hand"]).contains(&json!(card))).unwrap()
}

#[test]
fn a_foul_is_counted_and_the_seat_tries_again() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({}));
    let seat = party.asked().unwrap();
    let leader = party.mover();
    let (turn, card) = (leader.prompt["turn"].clone(), card_not_held(leader));
    leader.refused(json!({"type": "check", "cards": [card]}), "not_in_hand");
    for _sent_twice in 0..2 {
        leader.refused(json!({"type": "play", "cards": [card], "id": "f"}), "not_in_hand");
    }
    assert_eq!(leader.sync().events_of("foul"), [json!({"type": "foul", "seat": seat, "code": "not_in_hand"})]);
    assert_eq!((&leader.view["fouls"][seat], &leader.prompt["turn"]), (&json!(1), &turn));
    leader.ok(json!({"type": "default", "turn": turn}));
    leader.refused(json!({"type": "default", "turn": turn}), "stale_turn");
    leader.refused(json!({"type": "play", "cards": [leader.view["hand"][0]]}), "not_your_turn");
    assert_eq!(leader.sync().events_of("foul").len(), 1);
}

#[test]
fn under_forfeit_a_foul_ends_the_hand() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({"fouls": "forfeit"}));
    let banker = party.mover();
    banker.refused(json!({"type": "play", "cards": [card_not_held(banker)]}), "not_in_hand");
    banker.until(|banker| banker.view["hand_no"] == 2);
    let scored = &banker.events_of("hand_scored")[0];
    assert_eq!((&scored["total"], &scored["held"]), (&json!(100), &json!(false)));
    assert_eq!(list(&server.record(&scored["record"])["events"]).last(), Some(scored));
}

#[test]
fn a_record_shows_every_card_and_nothing_of_the_room() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({"max_hands": 1}));
    party.seats[0].ok(json!({"type": "chat", "text": "between us"}));
    party.finish();
    let record = server.record(&party.view()["result"]["record"]);
    assert_eq!(record["names"], json!(["East", "North", "West", "South"]));
    let shown =
        list(&record["events"]).iter().filter(|event| event["type"] == "dealt" || event["type"] == "kitty_taken");
    assert_eq!(shown.map(|event| list(&event["cards"]).len()).sum::<usize>(), 54);
    for private in [&party.room, "between us", text(&party.seats[0].id())] {
        assert!(!record.to_string().contains(private));
    }
    assert_eq!(server.get("/api/v1/hands/0123").refusal(), (404, "not_found".into()));
}
