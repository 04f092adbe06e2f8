//! A player on a bad network, who keeps to the protocol: a command is sent again under its id until it is answered.

use std::{
    sync::atomic::Ordering::SeqCst,
    thread,
    time::{Duration, Instant},
};

use rand::{RngExt, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use tokio_tungstenite::tungstenite::Message;

use super::{Storm, Table};
use crate::harness::*;

#[derive(Default)]
pub struct Report {
    /// Each acknowledged move as its event would show it, with the seq of its `ack`.
    pub moves: Vec<(u64, Value)>,
    pub events: Vec<Value>,
    /// For the host: the record of each hand.
    pub records: Vec<Value>,
    pub chats: usize,
    pub sockets: usize,
    pub repeats: usize,
}

pub struct Player<'a> {
    storm: &'a Storm,
    table: &'a Table,
    seat: usize,
    dice: ChaCha8Rng,
    socket: Option<Client>,
    /// An older socket, which the server still takes for alive.
    stale: Option<Client>,
    /// The latest update.
    update: Value,
    progressed: Instant,
    report: Report,
}

impl<'a> Player<'a> {
    pub(super) fn new(storm: &'a Storm, table: &'a Table, seat: usize, seed: u64) -> Player<'a> {
        let (update, progressed, report) = (json!({"seq": 0}), Instant::now(), Report::default());
        Player { storm, table, seat, dice: rng(seed), socket: None, stale: None, update, progressed, report }
    }

    pub fn play(mut self) -> Report {
        let mut answered = Value::Null;
        loop {
            let (view, prompt) = (&self.update["view"], self.update["prompt"].clone());
            let finished = view["phase"] == "finished";
            if finished && self.seat == 0 {
                self.report.records.push(view["result"]["record"].clone());
                if self.storm.over.load(SeqCst) {
                    self.chat("bye");
                    return self.report;
                }
                assert_eq!(self.command(json!({"type": "start"})).1["type"], "ack");
            } else if finished && self.report.events.last().is_some_and(|event| event["text"] == "bye") {
                return self.report;
            } else if !prompt.is_null() && prompt["turn"] != answered {
                answered = prompt["turn"].clone();
                self.answer(&prompt);
            } else {
                self.read();
            }
        }
    }

    fn chat(&mut self, text: &str) -> (Value, Value) {
        let (command, reply) = self.command(json!({"type": "chat", "text": text}));
        assert_eq!(reply["type"], "ack", "{reply}");
        self.report.chats += 1;
        (command, reply)
    }

    fn answer(&mut self, prompt: &Value) {
        let (ask, cards) = (text(&prompt["ask"]), list(&prompt["options"]).choose(&mut self.dice).unwrap());
        // The others wait meanwhile, so this comes before anyone's last line.
        let chat = (ask == "play" && self.dice.random_ratio(1, 10)).then(|| self.chat("hurry up"));
        // Without its turn, only the id keeps a move from counting twice.
        let turn = if ask == "declare" || self.dice.random() { &prompt["turn"] } else { &Value::Null };
        let (command, reply) = self.command(json!({"type": ask, "cards": cards, "turn": turn}));
        let lost_a_race = ask == "declare" && ["outbid", "bad_declaration"].iter().any(|code| reply["code"] == *code);
        assert!(reply["type"] == "ack" || lost_a_race, "{command} got {reply}");
        if lost_a_race || list(cards).is_empty() {
            return;
        }
        let kind = [("declare", "declared"), ("bury", "buried"), ("play", "played")].iter().find(|pair| pair.0 == ask);
        let event = json!({"type": kind.unwrap().1, "seat": self.seat, "cards": cards});
        self.report.moves.push((reply["seq"].as_u64().unwrap(), event));
        for (command, reply) in chat.into_iter().chain(self.dice.random_ratio(1, 5).then_some((command, reply))) {
            self.report.repeats += 1;
            assert_eq!(self.deliver(&command), reply);
        }
    }

    fn command(&mut self, mut command: Value) -> (Value, Value) {
        command["id"] = json!(format!("{:x}", self.dice.random::<u64>()));
        let reply = self.deliver(&command);
        self.storm.acks[self.table.number].fetch_add(1, SeqCst);
        while self.update["seq"].as_u64() < reply["seq"].as_u64() {
            self.read();
        }
        (command, reply)
    }

    fn deliver(&mut self, command: &Value) -> Value {
        loop {
            let sent = self.connected().try_send(Message::text(command.to_string()));
            match self.dice.random_range(0..40) {
                _ if sent.is_none() => self.socket = None,
                0 => self.socket = None,
                1 => self.stale = self.socket.take(),
                2 => {}
                _ => {
                    let reply = std::iter::from_fn(|| self.read()).find(|message| message["id"] == command["id"]);
                    match reply {
                        Some(reply) if reply["code"] == "unavailable" => thread::sleep(Duration::from_millis(100)),
                        Some(reply) => return reply,
                        None => {}
                    }
                }
            }
            self.report.repeats += 1;
        }
    }

    /// The next message; none if the socket broke.
    fn read(&mut self) -> Option<Value> {
        let message = self.connected().read_unless_closed();
        match &message {
            None => self.socket = None,
            Some(update) if update["type"] == "update" => {
                let (old, new) = (self.update["seq"].as_u64(), update["seq"].as_u64());
                assert!(new >= old, "seq went back from {old:?} to {new:?}");
                if !list(&update["events"]).is_empty() {
                    self.progressed = Instant::now();
                }
                self.report.events.extend_from_slice(list(&update["events"]));
                self.update = update.clone();
            }
            Some(_) => {}
        }
        message
    }

    fn connected(&mut self) -> &mut Client {
        assert!(self.progressed.elapsed() < PATIENCE, "seat {} is stuck at {}", self.seat, self.update);
        while self.socket.is_none() {
            assert!(self.progressed.elapsed() < PATIENCE, "seat {} can't connect", self.seat);
            self.socket = self.dial();
            if self.socket.is_none() {
                thread::sleep(Duration::from_millis(self.dice.random_range(10..100)));
            }
        }
        self.socket.as_mut().unwrap()
    }

    fn dial(&mut self) -> Option<Client> {
        let address = self.storm.addresses.lock().unwrap().iter().cycle().nth(self.seat)?.clone();
        let mut client = Client::try_dial(&address, &self.table.room).ok()?;
        let hello = json!({"type": "hello", "token": self.table.tokens[self.seat], "since": self.update["seq"]});
        client.try_send(Message::text(hello.to_string()))?;
        client.read_unless_closed().filter(|welcome| welcome["type"] == "welcome")?;
        self.report.sockets += 1;
        Some(client)
    }
}
