//! Rooms driven without sockets, through minutes of their own time.

mod retake;
mod sandaha;
mod slow_pace;
mod take_backs;
mod tryout;

use std::time::Duration;

use paizhuo_protocol::{Command, Name, PlayerId, PlayerKind, Request, Settings, Update};
use paizhuo_shengji::{Ask, Game, Phase, Ring, Seat, View};
use paizhuo_shengji_ai::Thought;
use serde_json::{Value, json};
use tokio::time::Instant;

use super::{
    AiAnswer, Checkpoint, CommandOutcome, DueAction, Entry, Participant, Receipt, Room, Shuffler, State, Vantage,
};

/// Does the work of a room's task, with a log in memory. Its AI declares whenever it can, and otherwise plays defaults.
struct TestRoom {
    room: Room,
    now: Instant,
    /// The room as a restart would find it. The log's JSON takes only tables of a size that some game has.
    reloaded: Option<State>,
    /// If not, the AI thinks for ever.
    ai_answers: bool,
}

fn id(name: &str) -> PlayerId {
    PlayerId(name.to_owned())
}

impl TestRoom {
    /// A room where `names` have sat down in order.
    fn new(names: &[&str], turn_seconds: u32) -> TestRoom {
        TestRoom::with(Settings { turn_seconds, ..Settings::of(Game::Classic) }, names)
    }

    /// The same with `size` seats, playing matches of one hand. No game has other than four, so no command does this.
    fn of_size(size: usize, names: &[&str]) -> TestRoom {
        let mut settings = Settings::of(Game::Tractor);
        settings.rules.seats = Ring::new(size).unwrap();
        if size % 2 == 1 {
            settings.rules.teams = paizhuo_shengji::Teams::Friends;
        }
        settings.rules.max_hands = Some(1);
        TestRoom::with(settings, names)
    }

    fn with(settings: Settings, names: &[&str]) -> TestRoom {
        let is_storable = settings.rules.ring() == Ring::default();
        let state = State::restore(0, Checkpoint::first(settings, None));
        let now = Instant::now();
        let room = Room::new(state.clone(), Duration::ZERO, Shuffler::default(), now);
        let mut test = TestRoom { room, now, reloaded: is_storable.then_some(state), ai_answers: true };
        for name in names {
            test.join(name);
            test.send(name, json!({"type": "sit"})).unwrap();
        }
        test
    }

    /// Four people, with East about to bury.
    fn burying(turn_seconds: u32) -> TestRoom {
        let mut test = TestRoom::new(&["east", "north", "west", "south"], turn_seconds);
        test.send("east", json!({"type": "configure", "rules": {"first_banker": 0}})).unwrap();
        test.send("east", json!({"type": "start"})).unwrap();
        test.wait(14);
        assert_eq!(test.view().phase, Phase::Burying);
        test
    }

    fn commit(&mut self, entry: Entry) {
        fn stored<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
            serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
        }
        let checkpoint = self.room.checkpoint_for(&entry, self.now);
        self.room.apply(&entry, self.now);
        let Some(reloaded) = &mut self.reloaded else { return };
        if let Some(checkpoint) = checkpoint {
            let chat = std::mem::take(reloaded.chat_mut());
            *reloaded = State::restore(reloaded.seq(), stored(&checkpoint));
            *reloaded.chat_mut() = chat;
        }
        reloaded.apply(&stored(&entry));
        assert_eq!(*reloaded, self.room.state);
    }

    fn sync_roster(&mut self) {
        if let Some(entry) = self.room.roster_sync(self.now) {
            self.commit(entry);
        }
        self.room.mark_roster_synced();
    }

    fn join(&mut self, name: &str) {
        let kind = if name == "bot" { PlayerKind::Bot } else { PlayerKind::Human };
        self.room.join(&Participant { id: id(name), name: Name::new(name).unwrap(), kind }, self.now).unwrap();
        self.sync_roster();
    }

    fn leave(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.room.leave(&id(name), self.now));
    }

    fn send(&mut self, name: &str, command: Value) -> Result<(), String> {
        self.request(name, Request::parse(&command.to_string()).unwrap())
    }

    fn request(&mut self, name: &str, request: Request) -> Result<(), String> {
        if let CommandOutcome::Commit(entry) = self.room.decide(&id(name), &request, self.now).map_err(|no| no.code)? {
            self.commit(entry);
        }
        Ok(())
    }

    fn wait(&mut self, seconds: u64) {
        self.wait_ms(seconds * 1000);
    }

    fn wait_ms(&mut self, ms: u64) {
        let end = self.now + Duration::from_millis(ms);
        while let Some((at, action)) = self.room.next_action().filter(|(at, _)| *at <= end) {
            self.now = self.now.max(at);
            match action {
                DueAction::SyncRoster => self.sync_roster(),
                DueAction::CloseTakeBack => self.commit(self.room.close_take_back()),
                DueAction::Step(step) => self.room.take_step(step).into_iter().for_each(|entry| self.commit(entry)),
                DueAction::AskAi(seat) => {
                    let prompt = self.room.ask_ai(seat, self.now).unwrap().prompt;
                    let cards = if prompt.ask == Ask::Declare { &prompt.options[0] } else { &prompt.default };
                    let mut answer = AiAnswer { seat, turn: prompt.turn, ask: prompt.ask, thought: Thought::default() };
                    answer.thought.cards.clone_from(cards);
                    if self.ai_answers {
                        self.room.receive_ai_answer(&answer, self.now);
                    }
                }
            }
        }
        self.now = end;
    }

    fn view(&self) -> View {
        self.room.update(Vantage::Spectator, 0, None, self.now).view
    }

    fn update_for(&self, name: &str) -> Update {
        self.room.update(self.room.state.vantage_of(&id(name)), 0, None, self.now)
    }

    fn last_event(&self) -> Value {
        json!(self.update_for("east").events.last())
    }

    /// Sends the defaults of `name`, and lets time pass, until the room is `done`.
    fn default_until(&mut self, name: &str, done: impl Fn(&TestRoom) -> bool) {
        for _ in 0..100_000 {
            if done(self) {
                return;
            }
            match self.update_for(name).prompt.filter(|_| !self.room.state.deal_is_running()) {
                Some(_) => self.send(name, json!({"type": "default"})).unwrap(),
                None => self.wait_ms(50),
            }
        }
        panic!("it never happened");
    }

    /// The host, and the one for whom they stand in.
    fn hosts(&self) -> [Option<PlayerId>; 2] {
        let info = self.room.info(self.now);
        [info.host, info.absent_host]
    }

    /// The name in each seat, or "-".
    fn seating(&self) -> Vec<String> {
        let seats = self.room.info(self.now).seats;
        seats.iter().map(|seat| seat.as_ref().map_or("-", |occupant| occupant.name.as_str()).to_owned()).collect()
    }

    fn east_is_on_auto(&self) -> bool {
        self.room.info(self.now).seats[0].as_ref().unwrap().auto
    }
}

#[test]
fn without_a_clock_the_table_waits_until_it_covers_a_player_who_then_gets_the_seat_back() {
    let mut test = TestRoom::burying(0);
    let cover = json!({"type": "auto", "on": true, "seat": 0});
    test.leave(&["east"]);
    test.wait(19);
    assert_eq!(test.send("north", cover.clone()), Err("not_away".into()));
    test.wait(3600);
    assert_eq!(test.view().phase, Phase::Burying);
    test.join("watcher");
    assert_eq!(test.send("watcher", cover.clone()), Err("not_seated".into()));

    test.send("north", cover).unwrap();
    test.wait(5);
    assert_eq!((test.view().to_act, test.east_is_on_auto()), (Ring::default().seat(1), true));
    test.join("east");
    assert!(!test.east_is_on_auto());
}

#[test]
fn auto_that_a_player_chose_outlasts_a_reconnection() {
    let mut test = TestRoom::burying(0);
    test.send("east", json!({"type": "auto", "on": true})).unwrap();
    test.leave(&["east"]);
    test.join("east");
    assert!(test.east_is_on_auto());
}

#[test]
fn the_clock_is_not_reset_by_chat_auto_or_a_reconnection() {
    let mut test = TestRoom::burying(30);
    test.wait(25);
    test.send("east", json!({"type": "chat", "text": "thinking"})).unwrap();
    test.send("east", json!({"type": "auto", "on": true})).unwrap();
    test.send("east", json!({"type": "auto", "on": false})).unwrap();
    test.leave(&["east"]);
    test.join("east");
    assert_eq!(test.view().phase, Phase::Burying);
    test.wait(5);
    assert_eq!(test.view().phase, Phase::Playing);
}

#[test]
fn an_empty_room_does_nothing_and_after_ten_minutes_waits_for_everyone() {
    for (minutes, phase) in [(9, Phase::Playing), (10, Phase::Burying)] {
        let mut test = TestRoom::burying(30);
        test.leave(&["east", "north", "west", "south"]);
        assert_eq!(test.room.next_action(), None);
        test.wait(minutes * 60);
        test.join("north");
        test.wait(29);
        assert_eq!(test.view().phase, Phase::Burying);
        test.wait(100);
        assert_eq!(test.view().phase, phase);
    }
}

#[test]
fn a_visit_to_an_abandoned_room_deals_no_card_and_takes_nothing_over() {
    let mut test = TestRoom::new(&["east", "north"], 0);
    test.send("east", json!({"type": "start"})).unwrap();
    test.leave(&["east", "north"]);
    test.wait(600);
    test.join("stranger");
    test.wait(600);
    assert_eq!(test.room.info(test.now).host, Some(id("east")));
    test.join("east");
    test.wait(600);
    assert_eq!(test.view().counts, [0; 4]);
    test.join("north");
    test.wait(10);
    assert!(test.view().counts.iter().all(|&count| count > 0));
}

#[test]
fn after_a_minute_away_the_host_is_a_person_before_a_bot() {
    let mut test = TestRoom::new(&["east", "bot", "west"], 0);
    test.leave(&["east"]);
    test.wait(59);
    assert_eq!(test.room.info(test.now).host, Some(id("east")));
    test.wait(1);
    assert_eq!(test.room.info(test.now).host, Some(id("west")));
}

#[test]
fn a_stand_in_gives_the_role_back_and_cannot_shut_the_host_out() {
    let mut test = TestRoom::new(&["east", "north", "west"], 0);
    test.send("east", json!({"type": "stand"})).unwrap();
    test.leave(&["east"]);
    test.wait(60);
    assert_eq!(test.hosts(), [Some(id("north")), Some(id("east"))]);
    assert_eq!(test.send("north", json!({"type": "remove", "player": "east"})), Err("not_host".into()));
    for command in [
        json!({"type": "configure", "locked": true}),
        json!({"type": "start"}),
        json!({"type": "give_host", "player": "west"}),
    ] {
        test.send("north", command).unwrap();
    }
    assert_eq!(test.hosts(), [Some(id("west")), Some(id("east"))]);
    test.leave(&["west"]);
    test.wait(60);
    assert_eq!(test.hosts(), [Some(id("north")), Some(id("east"))]);
    test.join("east");
    assert_eq!(test.hosts(), [Some(id("east")), None]);
}

#[test]
fn a_role_that_was_handed_on_stays_with_the_new_host() {
    let mut test = TestRoom::new(&["east", "north"], 0);
    test.send("east", json!({"type": "give_host", "player": "north"})).unwrap();
    test.leave(&["east"]);
    test.join("east");
    assert_eq!(test.hosts(), [Some(id("north")), None]);
    test.leave(&["north"]);
    test.wait(60);
    assert_eq!(test.hosts(), [Some(id("east")), Some(id("north"))]);
    test.join("north");
    assert_eq!(test.hosts(), [Some(id("north")), None]);
}

#[test]
fn a_seat_is_given_away_only_after_a_while_and_its_owner_is_told() {
    let mut test = TestRoom::burying(0);
    let give = |player| json!({"type": "give", "seat": 2, "player": player});
    test.join("watcher");
    test.leave(&["west"]);
    test.wait(19);
    assert_eq!(test.send("east", give("watcher")), Err("not_away".into()));
    test.wait(1);
    test.send("east", give("watcher")).unwrap();
    test.join("west");
    assert_eq!(test.room.info(test.now).spectators[0].lost_seat, Ring::default().seat(2));

    test.send("watcher", json!({"type": "stand"})).unwrap();
    test.send("east", give("west")).unwrap();
    test.send("west", json!({"type": "stand"})).unwrap();
    assert!(test.room.info(test.now).spectators.iter().all(|spectator| spectator.lost_seat.is_none()));
}

#[test]
fn a_match_can_be_called_off_at_any_moment_and_the_next_one_is_played_out() {
    for seconds in [0, 1, 9, 14, 16, 30, 50, 60, 70, 75, 80] {
        let mut test = TestRoom::new(&["east"], 0);
        for command in [json!({"type": "start"}), json!({"type": "auto", "on": true})] {
            test.send("east", command).unwrap();
        }
        test.wait(seconds);
        test.send("east", json!({"type": "end_match"})).unwrap();
        let ended = test.view();
        assert_eq!((ended.phase, &ended.winners, ended.to_act), (Phase::Finished, &Some(Vec::new()), None));
        test.wait(600);
        assert_eq!((test.view(), test.east_is_on_auto()), (ended, false));

        test.send("east", json!({"type": "configure", "game": "tractor", "rules": {"max_hands": 1}})).unwrap();
        for command in [json!({"type": "start"}), json!({"type": "auto", "on": true})] {
            test.send("east", command).unwrap();
        }
        test.wait(3600);
        assert!(test.view().result.is_some() && test.view().phase == Phase::Finished);
    }
}

#[test]
fn the_next_hand_waits_for_ready_and_a_match_on_auto_replays_from_its_log() {
    let mut test = TestRoom::new(&["east"], 0);
    test.send("east", json!({"type": "start"})).unwrap();
    while test.view().phase != Phase::Scored {
        let _ = test.send("east", json!({"type": "default"}));
        test.wait(1);
    }
    test.wait(600);
    assert_eq!(test.view().waiting_for, Some(vec![Seat::FIRST]));
    test.send("east", json!({"type": "ready", "id": "r"})).unwrap();
    test.wait(0);
    assert_eq!(test.view().hand_no, 2);

    test.send("east", json!({"type": "auto", "on": true})).unwrap();
    test.wait(24 * 3600);
    assert_eq!((test.view().phase, test.room.next_action()), (Phase::Finished, None));
    assert!(!test.east_is_on_auto(), "auto lasts for one match");
}

#[test]
fn a_checkpoint_at_any_point_of_a_match_gives_the_same_room() {
    let mut test = TestRoom::new(&["east"], 0);
    test.send("east", json!({"type": "configure", "rules": {"max_hands": 2, "no_declaration": "redeal"}})).unwrap();
    for command in [json!({"type": "start"}), json!({"type": "auto", "on": true})] {
        test.send("east", command).unwrap();
    }
    for _ in 0..80 {
        test.wait(2);
        let last = test.room.state.checkpoint_seq();
        while test.room.state.checkpoint_seq() == last {
            test.commit(Entry::default());
        }
    }
    assert_eq!(test.view().phase, Phase::Finished);
}

#[test]
fn the_ids_of_a_spectator_who_left_stay_out_of_checkpoints_after_ten_minutes() {
    for (seconds, is_kept) in [(599, true), (600, false)] {
        let mut test = TestRoom::new(&["east", "north"], 0);
        let chat = json!({"type": "chat", "text": "hi", "id": "a"});
        test.join("watcher");
        for name in ["north", "watcher"] {
            test.send(name, chat.clone()).unwrap();
        }
        test.leave(&["north", "watcher"]);
        test.wait(seconds);
        test.send("east", json!({"type": "start"})).unwrap();
        let receipt = Receipt::of(&Request::parse(&chat.to_string()).unwrap()).unwrap();
        let is_stored = |name| test.reloaded.as_ref().unwrap().receipts().find(&id(name), receipt).unwrap().is_some();
        assert_eq!([is_stored("north"), is_stored("watcher")], [true, is_kept]);
    }
}

#[test]
fn only_the_latest_chat_is_kept_for_those_who_missed_it() {
    let mut test = TestRoom::new(&["east"], 0);
    let before = test.room.state.seq();
    (0..201).for_each(|_| test.send("east", json!({"type": "chat", "text": "hi"})).unwrap());
    assert_eq!(test.room.update(Vantage::Spectator, before, None, test.now).events.len(), 200);
    assert_eq!([before, before + 1].map(|since| test.room.state.can_resume(since)), [false, true]);
}

#[test]
fn a_table_of_any_size_fills_its_seats_and_plays_a_hand_out() {
    for size in 3..=8 {
        let mut test = TestRoom::of_size(size, &["east"]);
        let last = Ring::new(size).unwrap().seat(size - 1);
        test.request("east", Request { id: None, command: Command::Sit { seat: last } }).unwrap();
        test.send("east", json!({"type": "start"})).unwrap();
        let seating = test.seating();
        assert_eq!(seating[0], if size == 4 { "AI East" } else { "AI Seat 1" });
        assert_eq!(seating[size - 1..], ["east"]);
        test.wait(600);
        assert_eq!(test.view().to_act, last);
        assert!(test.room.update(Vantage::Seat(last.unwrap()), 0, None, test.now).prompt.is_some());

        test.send("east", json!({"type": "auto", "on": true})).unwrap();
        test.wait(600);
        let info = test.room.info(test.now);
        assert_eq!((test.view().phase, info.lineup.unwrap().seats.len()), (Phase::Finished, size));
        assert!(info.seats.iter().flatten().all(|occupant| !occupant.auto));
    }
}

#[test]
fn a_shuffle_reaches_every_seat_of_a_large_table() {
    let mut test = TestRoom::of_size(8, &["east"]);
    let mut reached = [false; 8];
    // A fair shuffle misses a seat in fewer than one run in 10^20.
    for _ in 0..400 {
        test.send("east", json!({"type": "shuffle_seats"})).unwrap();
        reached[test.room.state.seat_of(&id("east")).unwrap().index()] = true;
    }
    assert_eq!(reached, [true; 8]);
}

#[test]
fn a_seat_that_the_table_lacks_is_refused() {
    let mut test = TestRoom::of_size(3, &["east", "north", "west"]);
    test.join("watcher");
    assert_eq!(test.send("watcher", json!({"type": "sit"})), Err("seat_taken".into()));
    for command in [
        json!({"type": "sit", "seat": 3}),
        json!({"type": "auto", "on": true, "seat": 3}),
        json!({"type": "add_ai", "seat": 3}),
        json!({"type": "nudge", "seat": 3}),
        json!({"type": "give", "seat": 3, "player": "watcher"}),
        json!({"type": "swap_seats", "seats": [0, 3]}),
    ] {
        assert_eq!(test.send("east", command), Err("bad_message".into()));
    }
}

#[test]
fn a_game_with_fewer_seats_turns_the_last_players_into_spectators() {
    let mut test = TestRoom::of_size(5, &["a", "b", "c", "d", "e"]);
    test.send("a", json!({"type": "configure", "game": "classic"})).unwrap();
    assert_eq!(test.seating(), ["a", "b", "c", "d"]);
    assert_eq!(test.room.info(test.now).spectators[0].player, id("e"));
}

#[test]
fn a_seat_that_was_added_after_a_match_has_no_part_in_that_match() {
    let mut test = TestRoom::of_size(3, &["a", "b", "c"]);
    for command in
        [json!({"type": "start"}), json!({"type": "end_match"}), json!({"type": "configure", "game": "classic"})]
    {
        test.send("a", command).unwrap();
    }
    assert_eq!(test.seating(), ["a", "b", "c", "-"]);
    test.join("d");
    test.send("d", json!({"type": "sit"})).unwrap();
    assert_eq!(test.send("d", json!({"type": "declare", "cards": ["2S"]})), Err("not_your_turn".into()));
    assert_eq!(test.room.update(test.room.state.vantage_of(&id("d")), 0, None, test.now).prompt, None);
    test.send("a", json!({"type": "start"})).unwrap();
    test.wait(14);
    assert!(test.view().counts[3] > 0);
}

/// No sample database has a checkpoint from the middle of a hand, so this pins its names.
#[test]
fn a_checkpoint_keeps_the_names_that_older_versions_stored() {
    let mut test = TestRoom::burying(0);
    test.send("east", json!({"type": "end_match"})).unwrap();
    while !test.room.state.needs_checkpoint(&Entry::default()) {
        test.commit(Entry::default());
    }
    let stored = serde_json::to_string(&test.room.state.checkpoint_for(&Entry::default())).unwrap();
    let east = r#"{"id":"east","name":"east","kind":"human","attendance":"own"}"#;
    for part in [&format!(r#""seats":[{east}"#), &format!(r#""sitters":[{east}"#), r#""forgotten_fouls":[0,0,0,0]"#] {
        assert!(stored.contains(part), "{part}");
    }
}
