//! Rooms driven without sockets, through minutes of their own time.

use std::time::Duration;

use paizhuo_protocol::{Name, PlayerId, PlayerKind, Request, Settings};
use paizhuo_shengji::{Ask, Game, Phase, Seat, View};
use serde_json::{Value, json};
use tokio::time::Instant;

use super::{Checkpoint, Chore, Decision, Entry, Room, Shuffler, State, Visitor};

/// Does what a room's task does, with a log in memory and an AI that plays defaults.
struct Bench {
    room: Room,
    now: Instant,
    /// The room as a restart would find it.
    reloaded: State,
}

fn id(name: &str) -> PlayerId {
    PlayerId(name.to_owned())
}

impl Bench {
    /// A room where `names` have sat down in order.
    fn new(names: &[&str], turn_seconds: u32) -> Bench {
        let settings = Settings { turn_seconds, ..Settings::of(Game::Classic) };
        let (state, now) = (State::restore(0, Checkpoint::first(settings, None)), Instant::now());
        let room = Room::new(state.clone(), Duration::ZERO, Shuffler::default(), now);
        let mut bench = Bench { room, now, reloaded: state };
        for name in names {
            bench.arrive(name);
            bench.send(name, json!({"type": "sit"})).unwrap();
        }
        bench
    }

    /// Four people, with East about to bury.
    fn burying(turn_seconds: u32) -> Bench {
        let mut bench = Bench::new(&["east", "north", "west", "south"], turn_seconds);
        bench.send("east", json!({"type": "configure", "rules": {"first_banker": 0}})).unwrap();
        bench.send("east", json!({"type": "start"})).unwrap();
        bench.wait(14);
        assert_eq!(bench.view().phase, Phase::Burying);
        bench
    }

    fn commit(&mut self, entry: Entry) {
        fn stored<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
            serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
        }
        if let Some(checkpoint) = self.room.checkpoint_for(&entry, self.now) {
            let chat = std::mem::take(&mut self.reloaded.chat);
            self.reloaded = State::restore(self.room.state.seq, stored(&checkpoint));
            self.reloaded.chat = chat;
        }
        self.reloaded.apply(&stored(&entry));
        self.room.apply(&entry, self.now);
        assert_eq!(self.reloaded, self.room.state);
    }

    fn keep_up(&mut self) {
        if let Some(entry) = self.room.upkeep(self.now) {
            self.commit(entry);
        }
        self.room.kept_up();
    }

    fn arrive(&mut self, name: &str) {
        let kind = if name == "bot" { PlayerKind::Bot } else { PlayerKind::Human };
        self.room.arrive(&Visitor { id: id(name), name: Name::new(name).unwrap(), kind }, self.now).unwrap();
        self.keep_up();
    }

    fn leave(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.room.depart(&id(name), self.now));
    }

    fn send(&mut self, name: &str, command: Value) -> Result<(), String> {
        let request = Request::parse(&command.to_string()).unwrap();
        if let Decision::Commit(entry) = self.room.decide(&id(name), &request, self.now).map_err(|no| no.code)? {
            self.commit(entry);
        }
        Ok(())
    }

    fn wait(&mut self, seconds: u64) {
        let end = self.now + Duration::from_secs(seconds);
        while let Some((at, chore)) = self.room.agenda().filter(|(at, _)| *at <= end) {
            self.now = self.now.max(at);
            match chore {
                Chore::Upkeep => self.keep_up(),
                Chore::Step(step) => self.room.take(step).into_iter().for_each(|entry| self.commit(entry)),
                Chore::Think(seat) => {
                    let prompt = self.room.ask(seat).unwrap().prompt;
                    let eager = if prompt.ask == Ask::Declare { &prompt.options[0] } else { &prompt.default };
                    self.room.answered(seat, prompt.turn, prompt.ask, eager, self.now);
                }
            }
        }
        self.now = end;
    }

    fn view(&self) -> View {
        self.room.update(None, 0, None, self.now).view
    }

    /// The host, and the one for whom they stand in.
    fn hosts(&self) -> [Option<PlayerId>; 2] {
        let info = self.room.info(self.now);
        [info.host, info.absent_host]
    }

    fn east_is_on_auto(&self) -> bool {
        self.room.info(self.now).seats[0].as_ref().unwrap().auto
    }
}

#[test]
fn without_a_clock_the_table_waits_until_it_covers_a_player_who_then_gets_the_seat_back() {
    let mut bench = Bench::burying(0);
    let cover = json!({"type": "auto", "on": true, "seat": 0});
    bench.leave(&["east"]);
    bench.wait(19);
    assert_eq!(bench.send("north", cover.clone()), Err("not_away".into()));
    bench.wait(3600);
    assert_eq!(bench.view().phase, Phase::Burying);
    bench.arrive("watcher");
    assert_eq!(bench.send("watcher", cover.clone()), Err("not_seated".into()));

    bench.send("north", cover).unwrap();
    bench.wait(5);
    assert_eq!((bench.view().to_act, bench.east_is_on_auto()), (Seat::new(1), true));
    bench.arrive("east");
    assert!(!bench.east_is_on_auto());
}

#[test]
fn auto_that_a_player_chose_outlasts_a_reconnection() {
    let mut bench = Bench::burying(0);
    bench.send("east", json!({"type": "auto", "on": true})).unwrap();
    bench.leave(&["east"]);
    bench.arrive("east");
    assert!(bench.east_is_on_auto());
}

#[test]
fn the_clock_is_not_reset_by_chat_auto_or_a_reconnection() {
    let mut bench = Bench::burying(30);
    bench.wait(25);
    bench.send("east", json!({"type": "chat", "text": "thinking"})).unwrap();
    bench.send("east", json!({"type": "auto", "on": true})).unwrap();
    bench.send("east", json!({"type": "auto", "on": false})).unwrap();
    bench.leave(&["east"]);
    bench.arrive("east");
    assert_eq!(bench.view().phase, Phase::Burying);
    bench.wait(5);
    assert_eq!(bench.view().phase, Phase::Playing);
}

#[test]
fn an_empty_room_does_nothing_and_after_ten_minutes_waits_for_everyone() {
    for (minutes, phase) in [(9, Phase::Playing), (10, Phase::Burying)] {
        let mut bench = Bench::burying(30);
        bench.leave(&["east", "north", "west", "south"]);
        assert_eq!(bench.room.agenda(), None);
        bench.wait(minutes * 60);
        bench.arrive("north");
        bench.wait(29);
        assert_eq!(bench.view().phase, Phase::Burying);
        bench.wait(100);
        assert_eq!(bench.view().phase, phase);
    }
}

#[test]
fn a_look_at_a_deserted_room_deals_no_card_and_takes_nothing_over() {
    let mut bench = Bench::new(&["east", "north"], 0);
    bench.send("east", json!({"type": "start"})).unwrap();
    bench.leave(&["east", "north"]);
    bench.wait(600);
    bench.arrive("stranger");
    bench.wait(600);
    assert_eq!(bench.room.info(bench.now).host, Some(id("east")));
    bench.arrive("east");
    bench.wait(600);
    assert_eq!(bench.view().counts, [0; 4]);
    bench.arrive("north");
    bench.wait(10);
    assert!(bench.view().counts.iter().all(|&count| count > 0));
}

#[test]
fn after_a_minute_away_the_host_is_a_person_before_a_bot() {
    let mut bench = Bench::new(&["east", "bot", "west"], 0);
    bench.leave(&["east"]);
    bench.wait(59);
    assert_eq!(bench.room.info(bench.now).host, Some(id("east")));
    bench.wait(1);
    assert_eq!(bench.room.info(bench.now).host, Some(id("west")));
}

#[test]
fn a_stand_in_gives_the_role_back_and_cannot_shut_the_host_out() {
    let mut bench = Bench::new(&["east", "north", "west"], 0);
    bench.send("east", json!({"type": "stand"})).unwrap();
    bench.leave(&["east"]);
    bench.wait(60);
    assert_eq!(bench.hosts(), [Some(id("north")), Some(id("east"))]);
    assert_eq!(bench.send("north", json!({"type": "remove", "player": "east"})), Err("not_host".into()));
    for command in [
        json!({"type": "configure", "locked": true}),
        json!({"type": "start"}),
        json!({"type": "give_host", "player": "west"}),
    ] {
        bench.send("north", command).unwrap();
    }
    assert_eq!(bench.hosts(), [Some(id("west")), Some(id("east"))]);
    bench.leave(&["west"]);
    bench.wait(60);
    assert_eq!(bench.hosts(), [Some(id("north")), Some(id("east"))]);
    bench.arrive("east");
    assert_eq!(bench.hosts(), [Some(id("east")), None]);
}

#[test]
fn a_role_that_was_handed_on_stays_with_the_new_host() {
    let mut bench = Bench::new(&["east", "north"], 0);
    bench.send("east", json!({"type": "give_host", "player": "north"})).unwrap();
    bench.leave(&["east"]);
    bench.arrive("east");
    assert_eq!(bench.hosts(), [Some(id("north")), None]);
    bench.leave(&["north"]);
    bench.wait(60);
    assert_eq!(bench.hosts(), [Some(id("east")), Some(id("north"))]);
    bench.arrive("north");
    assert_eq!(bench.hosts(), [Some(id("north")), None]);
}

#[test]
fn a_seat_is_given_away_only_after_a_while_and_its_owner_is_told() {
    let mut bench = Bench::burying(0);
    let give = |player| json!({"type": "give", "seat": 2, "player": player});
    bench.arrive("watcher");
    bench.leave(&["west"]);
    bench.wait(19);
    assert_eq!(bench.send("east", give("watcher")), Err("not_away".into()));
    bench.wait(1);
    bench.send("east", give("watcher")).unwrap();
    bench.arrive("west");
    assert_eq!(bench.room.info(bench.now).spectators[0].lost_seat, Seat::new(2));

    bench.send("watcher", json!({"type": "stand"})).unwrap();
    bench.send("east", give("west")).unwrap();
    bench.send("west", json!({"type": "stand"})).unwrap();
    assert!(bench.room.info(bench.now).spectators.iter().all(|spectator| spectator.lost_seat.is_none()));
}

#[test]
fn a_match_can_be_called_off_at_any_moment_and_the_next_one_is_played_out() {
    for seconds in [0, 1, 9, 14, 16, 30, 50, 60, 70, 75, 80] {
        let mut bench = Bench::new(&["east"], 0);
        for command in [json!({"type": "start"}), json!({"type": "auto", "on": true})] {
            bench.send("east", command).unwrap();
        }
        bench.wait(seconds);
        bench.send("east", json!({"type": "end_match"})).unwrap();
        let ended = bench.view();
        assert_eq!((ended.phase, &ended.winners, ended.to_act), (Phase::Finished, &Some(Vec::new()), None));
        bench.wait(600);
        assert_eq!((bench.view(), bench.east_is_on_auto()), (ended, false));

        bench.send("east", json!({"type": "configure", "game": "tractor", "rules": {"max_hands": 1}})).unwrap();
        for command in [json!({"type": "start"}), json!({"type": "auto", "on": true})] {
            bench.send("east", command).unwrap();
        }
        bench.wait(3600);
        assert!(bench.view().result.is_some() && bench.view().phase == Phase::Finished);
    }
}

#[test]
fn the_next_hand_waits_for_ready_and_a_match_on_auto_replays_from_its_log() {
    let mut bench = Bench::new(&["east"], 0);
    bench.send("east", json!({"type": "start"})).unwrap();
    while bench.view().phase != Phase::Scored {
        let _ = bench.send("east", json!({"type": "default"}));
        bench.wait(1);
    }
    bench.wait(600);
    assert_eq!(bench.view().waiting_for, Some(vec![Seat::EAST]));
    bench.send("east", json!({"type": "ready", "id": "r"})).unwrap();
    bench.wait(0);
    assert_eq!(bench.view().hand_no, 2);

    bench.send("east", json!({"type": "auto", "on": true})).unwrap();
    bench.wait(24 * 3600);
    assert_eq!((bench.view().phase, bench.room.agenda()), (Phase::Finished, None));
    assert!(!bench.east_is_on_auto(), "auto lasts for one match");
}

#[test]
fn a_checkpoint_at_any_point_of_a_match_gives_the_same_room() {
    let mut bench = Bench::new(&["east"], 0);
    bench.send("east", json!({"type": "configure", "rules": {"max_hands": 2, "no_declaration": "redeal"}})).unwrap();
    for command in [json!({"type": "start"}), json!({"type": "auto", "on": true})] {
        bench.send("east", command).unwrap();
    }
    for _ in 0..80 {
        bench.wait(2);
        let last = bench.room.state.checkpoint_seq();
        while bench.room.state.checkpoint_seq() == last {
            bench.commit(Entry::default());
        }
    }
    assert_eq!(bench.view().phase, Phase::Finished);
}

#[test]
fn the_ids_of_a_spectator_who_left_stay_out_of_checkpoints_after_ten_minutes() {
    for (seconds, is_kept) in [(599, true), (600, false)] {
        let mut bench = Bench::new(&["east", "north"], 0);
        bench.arrive("watcher");
        for name in ["north", "watcher"] {
            bench.send(name, json!({"type": "chat", "text": "hi", "id": "a"})).unwrap();
        }
        bench.leave(&["north", "watcher"]);
        bench.wait(seconds);
        bench.send("east", json!({"type": "start"})).unwrap();
        let is_stored = |name| bench.reloaded.receipts.0.get(&id(name)).is_some();
        assert_eq!([is_stored("north"), is_stored("watcher")], [true, is_kept]);
    }
}

#[test]
fn only_the_latest_chat_is_kept_for_those_who_missed_it() {
    let mut bench = Bench::new(&["east"], 0);
    let before = bench.room.state.seq;
    (0..201).for_each(|_| bench.send("east", json!({"type": "chat", "text": "hi"})).unwrap());
    assert_eq!(bench.room.update(None, before, None, bench.now).events.len(), 200);
    assert_eq!([before, before + 1].map(|since| bench.room.state.can_resume(since)), [false, true]);
}
