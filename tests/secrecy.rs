//! No hidden card reaches a client, seated or watching.

use std::collections::{BTreeMap, HashMap, HashSet};

use rand::seq::SliceRandom;

use crate::{harness::*, watching};

fn cards_in(value: &Value) -> Vec<String> {
    match value {
        Value::String(word) if word.len() == 2 && deck(1, 0).contains(word) => vec![word.clone()],
        Value::Array(items) => items.iter().flat_map(cards_in).collect(),
        Value::Object(fields) => fields.values().flat_map(cards_in).collect(),
        _ => Vec::new(),
    }
}

/// The cards that an event may show to `seat`.
fn revealed(event: &Value, seat: &Value) -> Vec<String> {
    match text(&event["type"]) {
        "dealt" | "kitty_taken" if event["seat"] == *seat => cards_in(event),
        "declared" | "played" | "throw_failed" | "trump_set" | "hand_scored" => cards_in(event),
        _ => Vec::new(),
    }
}

#[test]
fn every_card_in_every_message_is_the_viewers_own_or_has_been_shown() {
    let server = Server::start();
    check_every_card(&server, json!({"game": "forty", "rules": {"max_hands": 3}}));
    check_every_card(&server, json!({"game": "sandaha", "rules": {"max_hands": 1, "seats": 3}}));
}

fn check_every_card(server: &Server, settings: Value) {
    let mut party = Party::seated(server, settings, 5);
    let mut spectator = server.join(&party.room, "Spectator");
    let mut watcher = server.join(&party.room, "Watcher");
    watching::look(&mut watcher, &mut party.seats[1]);
    // A request that nobody answers shows nothing.
    spectator.ok(json!({"type": "watch", "seat": 2}));
    party.seats[0].ok(json!({"type": "start"}));
    while let Some((seat, command)) = party.choose() {
        party.seats[seat].ok(json!({"type": "hint"}));
        party.seats[seat].ok(command);
    }
    for viewer in party.seats.iter().chain([&*spectator.sync()]) {
        let (mut known, mut checked) = (HashSet::new(), 0);
        for message in viewer.frames.iter().map(|frame| serde_json::from_str::<Value>(frame).unwrap()) {
            for event in message["events"].as_array().into_iter().flatten() {
                if event["type"] == "hand_started" {
                    known.clear();
                }
                known.extend(revealed(event, &viewer.view["seat"]));
            }
            for card in cards_in(&message) {
                assert!(known.contains(&card), "{card} leaked in {message}");
                checked += 1;
            }
        }
        assert!(checked > 100);
    }
    check_watcher(watcher.sync(), party.seats[1].sync(), &spectator);
}

/// Each update of a watcher is a spectator's, but for the hand and the kitty, which are those of the watched seat.
fn check_watcher(watcher: &Client, seated: &Client, spectator: &Client) {
    let updates = |client: &Client| -> BTreeMap<u64, Value> {
        let messages = client.frames.iter().map(|frame| serde_json::from_str::<Value>(frame).unwrap());
        let in_match = messages.filter(|message| message["view"]["hand_no"].as_u64() > Some(0));
        in_match.map(|update| (update["seq"].as_u64().unwrap(), update)).collect()
    };
    let (own, mut expected) = (updates(seated), updates(spectator));
    for (seq, update) in &mut expected {
        update["view"]["watching"] = seated.view["seat"].clone();
        for field in ["hand", "kitty"] {
            own[seq]["view"].get(field).into_iter().for_each(|cards| update["view"][field] = cards.clone());
        }
    }
    assert!(expected.len() > 50);
    assert_eq!(updates(watcher), expected);
}

/// Four players and a spectator in a new room, which has just started and has forgotten its lobby.
fn table(server: &Server, tokens: &[String], settings: Value, seed: u64) -> (Party, Client) {
    let room = server.room(settings);
    let mut clients: Vec<_> =
        tokens.iter().map(|token| Client::greeted(server, &room, json!({"token": token}))).collect();
    clients[..4].iter_mut().for_each(|client| drop(client.ok(json!({"type": "sit"}))));
    clients.iter_mut().for_each(|client| client.sync().frames.clear());
    clients[0].ok(json!({"type": "start"}));
    let spectator = clients.pop().unwrap();
    (Party::of(room, clients, seed), spectator)
}

/// The frames that `viewer` got, but for the match's random id.
fn with_match_unnamed(viewer: &Client) -> Vec<String> {
    viewer.frames.iter().map(|frame| frame.replace(text(&viewer.room["match_id"]), "MATCH")).collect()
}

/// All that viewer `number` was sent, ending with a check, and then all that a new socket of theirs is sent.
fn transcript(server: &Server, (party, spectator): &mut (Party, Client), number: usize) -> Vec<String> {
    party.asked();
    let viewer = party.seats.get_mut(number).unwrap_or(spectator);
    viewer.sync().ask(json!({"type": "check", "cards": "JK"}));
    [with_match_unnamed(viewer), on_returning(server, viewer)].concat()
}

/// What a new socket of `viewer` is sent.
fn on_returning(server: &Server, viewer: &Client) -> Vec<String> {
    with_match_unnamed(&Client::greeted(server, &viewer.room_id, json!({"token": viewer.token(), "since": 0})))
}

/// Maps each card that `frames` don't show to another such card. Suits and twos stay, so the same moves are legal.
fn move_unseen(cards: &[String], frames: &[String], seed: u64) -> HashMap<String, String> {
    let unseen =
        |card: &&String| !card.ends_with('2') && !frames.iter().any(|frame| frame.contains(&format!("\"{card}\"")));
    let mut moved: HashMap<_, _> = cards.iter().map(|card| (card.clone(), card.clone())).collect();
    for suit in ['D', 'C', 'H', 'S'] {
        let from: Vec<_> = cards.iter().filter(|card| card.starts_with(suit)).filter(unseen).cloned().collect();
        let mut to = from.clone();
        to.shuffle(&mut rng(seed));
        moved.extend(from.into_iter().zip(to));
    }
    moved
}

#[test]
fn moving_unseen_cards_changes_no_byte_that_a_viewer_gets() {
    let mut server = Server::start();
    let tokens = ["East", "North", "West", "South", "Spectator"].map(|name| server.guest(name));
    let deal = |server: &mut Server, cards: &[String], seed| {
        server.flags = vec!["--fixed-deck".into(), cards.join(" ")];
        server.restart();
        table(server, &tokens, json!({"game": "classic", "pace": "lockstep"}), seed)
    };
    for seed in 0..10 {
        let (viewer, cards_left) = (seed as usize % 5, if seed < 5 { 10 } else { 5 });
        let cards = deck(1, seed);
        let mut first = deal(&mut server, &cards, seed);
        let moves = first.0.play_until(|view| view["phase"] == "playing" && view["counts"][0] == cards_left);
        let frames = transcript(&server, &mut first, viewer);

        let moved = move_unseen(&cards, &frames, seed);
        assert!(moved.iter().any(|(from, to)| from != to));
        let mut second = deal(&mut server, &cards.iter().map(|card| moved[card].clone()).collect::<Vec<_>>(), seed);
        for (seat, mut command) in moves {
            assert_eq!(second.0.asked(), Some(seat));
            command["cards"] = cards_in(&command["cards"]).iter().map(|card| json!(moved[card])).collect();
            second.0.seats[seat].ok(command);
        }
        assert_eq!(transcript(&server, &mut second, viewer), frames, "seed {seed}");
    }
}

#[test]
fn a_watcher_gets_the_same_bytes_however_the_other_seats_cards_lie() {
    let mut server = Server::start();
    let tokens = ["East", "North", "West", "South", "Watcher"].map(|name| server.guest(name));
    let mut watch_north = |cards: &[String]| {
        server.flags = vec!["--fixed-deck".into(), cards.join(" ")];
        server.restart();
        let rules = json!({"first_banker": 0, "no_declaration": "no_trump"});
        let mut seated = table(&server, &tokens, json!({"game": "classic", "pace": "lockstep", "rules": rules}), 0);
        seated.0.asked();
        watching::look(&mut seated.1, &mut seated.0.seats[1]);
        while seated.0.asked().is_some() && seated.0.view()["phase"] != "playing" {
            seated.0.mover().ok(json!({"type": "default"}));
        }
        transcript(&server, &mut seated, 4)
    };
    let cards = deck(1, 3);
    let frames = watch_north(&cards);
    assert_eq!(cards.iter().filter(|card| frames.concat().contains(&format!("\"{card}\""))).count(), 12);
    let moved = move_unseen(&cards, &frames, 3);
    assert_eq!(watch_north(&Vec::from_iter(cards.iter().map(|card| moved[card].clone()))), frames);
}

#[test]
fn a_paced_deal_looks_the_same_whoever_else_could_declare() {
    let mut server = Server::start();
    let tokens = ["East", "North", "West", "South", "Spectator"].map(|name| server.guest(name));
    let mut watch = |cards: &[String]| {
        server.flags = vec!["--fixed-deck".into(), cards.join(" ")];
        server.restart();
        let (mut party, mut spectator) = table(&server, &tokens, json!({"game": "tractor", "pace": "brisk"}), 0);
        [&mut party.seats[0], &mut spectator].map(|viewer| {
            viewer.until(|viewer| viewer.view["counts"] == json!([25, 25, 25, 25]));
            with_match_unnamed(viewer)
        })
    };
    let cards = deck(2, 1);
    let is_easts = |place: usize| place < 100 && place.is_multiple_of(4);
    let mut others: Vec<_> = (0..108).filter(|&place| !is_easts(place)).map(|place| cards[place].clone()).collect();
    others.shuffle(&mut rng(2));
    let moved = (0..108).map(|place| if is_easts(place) { cards[place].clone() } else { others.pop().unwrap() });
    assert_eq!(watch(&moved.collect::<Vec<_>>()), watch(&cards));
}

/// A deck in which East can declare, and West retake with the 2s of spades.
pub fn deck_to_retake() -> Vec<String> {
    deck_with(7, &[(0, "D2"), (2, "S2"), (6, "S2")])
}

/// East declares and buries, and North passes. West is then asked whether to retake.
pub fn ask_west_to_retake(party: &mut Party) -> &mut Client {
    party.mover().ok(json!({"type": "declare", "cards": "D2"}));
    while party.asked() != Some(2) || party.view()["retaking"] != true {
        party.mover().ok(json!({"type": "default"}));
    }
    party.mover()
}

/// All that each seat and then a spectator is sent up to the first lead, when `west` answers the offer to retake.
fn watch_retake(
    server: &mut Server,
    tokens: &[String],
    cards: &[String],
    west: impl Fn(&mut Client),
) -> [Vec<String>; 5] {
    server.flags = vec!["--fixed-deck".into(), cards.join(" ")];
    server.restart();
    let settings = json!({"game": "tractor", "pace": "lockstep", "rules": {"retake": true}});
    let mut seated = table(server, tokens, settings, 0);
    west(ask_west_to_retake(&mut seated.0));
    while seated.0.asked().is_some() && seated.0.view()["phase"] != "playing" {
        seated.0.mover().ok(json!({"type": "default"}));
    }
    // A new socket makes the room describe itself to everyone, so all frames are taken before the first one opens.
    let mut viewers = Vec::from_iter(seated.0.seats.into_iter().chain([seated.1]));
    let live = Vec::from_iter(viewers.iter_mut().map(|viewer| with_match_unnamed(viewer.sync())));
    std::array::from_fn(|number| [live[number].clone(), on_returning(server, &viewers[number])].concat())
}

#[test]
fn only_the_seat_that_retakes_learns_what_it_buries() {
    let mut server = Server::start();
    let tokens = ["East", "North", "West", "South", "Spectator"].map(|name| server.guest(name));
    let [first, second] = [0, 20].map(|from| {
        watch_retake(&mut server, &tokens, &deck_to_retake(), |west| {
            west.ok(json!({"type": "declare", "cards": "S2 S2"}));
            west.ok(json!({"type": "bury", "cards": list(&west.view["hand"])[from..from + 8]}));
        })
    });
    assert_eq!([0, 1, 2, 3, 4].map(|viewer| first[viewer] == second[viewer]), [true, true, false, true, true]);
}

#[test]
fn a_pass_looks_the_same_whether_or_not_the_seat_could_have_retaken() {
    let mut server = Server::start();
    let tokens = ["East", "North", "West", "South", "Spectator"].map(|name| server.guest(name));
    let [could, could_not] = [(6, true), (7, false)].map(|(place, can_retake)| {
        let mut cards = deck_to_retake();
        cards.swap(6, place);
        watch_retake(&mut server, &tokens, &cards, |west| {
            assert_eq!(list(&west.prompt["options"]).len() > 1, can_retake);
            west.ok(json!({"type": "hint"}));
            west.ask(json!({"type": "check", "cards": "S2 S2"}));
        })
    });
    for viewer in [0, 1, 4] {
        assert_eq!(could[viewer], could_not[viewer]);
    }
}

#[test]
fn no_request_fixes_a_deal() {
    let (server, cards) = (Server::start(), deck(2, 0).join(" "));
    let hands = [1, 1].map(|seed| {
        let mut party = Party::seated(&server, json!({"game": "tractor", "fixed_deck": cards, "seed": 1}), seed);
        party.seats[0].refused(json!({"type": "configure", "rules": {"fixed_deck": cards}}), "bad_message");
        party.seats[0].ok(json!({"type": "configure", "fixed_deck": cards}));
        party.seats[0].ok(json!({"type": "start", "fixed_deck": cards}));
        party.play_until(|view| view["counts"] == json!([20, 20, 20, 20]));
        party.view()["hand"].clone()
    });
    assert_ne!(hands[0], hands[1]);
}

#[test]
fn a_hint_is_the_same_whether_or_not_a_throw_would_stand() {
    let mut server = Server::start();
    // East banks, and could throw its aces and queens of spades. That fails only if one seat holds both kings.
    let mut hint_with_kings_at = |kings: [usize; 2]| {
        let mut cards = deck_with(3, &[(0, "SA"), (4, "SA"), (8, "SQ"), (12, "SQ"), (1, "SK"), (2, "SK")]);
        cards.swap(1, kings[0]);
        cards.swap(2, kings[1]);
        server.flags = vec!["--fixed-deck".into(), cards.join(" ")];
        server.restart();
        let rules = json!({"first_banker": 0, "no_declaration": "no_trump"});
        let mut party = Party::started(&server, json!({"game": "tractor", "rules": rules}), 0);
        while party.asked().is_some() && party.view()["phase"] != "playing" {
            party.mover().ok(json!({"type": "default"}));
        }
        let east = &mut party.seats[0];
        let check = east.ok(json!({"type": "check", "cards": "SA SA SQ SQ"}))["parts"].clone();
        (east.ok(json!({"type": "hint"}))["cards"].clone(), check, east.prompt["options"].clone())
    };
    assert_eq!(hint_with_kings_at([1, 2]), hint_with_kings_at([1, 5]));
}
