use rand::{RngExt, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{Client, Server, Value, json, list, rng};

const NAMES: [&str; 8] = ["East", "North", "West", "South", "Fifth", "Sixth", "Seventh", "Eighth"];

/// A client for each seat, in a `lockstep` room that seat 0 hosts.
pub struct Party {
    pub room: String,
    pub seats: Vec<Client>,
    rng: ChaCha8Rng,
}

impl Party {
    pub fn seated(server: &Server, mut settings: Value, seed: u64) -> Party {
        settings["pace"] = json!("lockstep");
        let room = server.room(settings);
        let sit = |name: &&str| {
            let mut client = server.join(&room, name);
            client.ok(json!({"type": "sit"}));
            client
        };
        let mut seats = vec![sit(&NAMES[0])];
        seats.extend(NAMES[1..list(&seats[0].room["seats"]).len()].iter().map(sit));
        Party::of(room, seats, seed)
    }

    pub fn of(room: String, seats: Vec<Client>, seed: u64) -> Party {
        Party { room, seats, rng: rng(seed) }
    }

    pub fn started(server: &Server, settings: Value, seed: u64) -> Party {
        let mut party = Party::seated(server, settings, seed);
        party.seats[0].ok(json!({"type": "start"}));
        party
    }

    /// A `classic` match in which the first card is about to be led.
    pub fn playing(server: &Server, rules: Value) -> Party {
        let mut party = Party::started(server, json!({"game": "classic", "rules": rules}), 1);
        party.play_until(|view| view["phase"] == "playing");
        party
    }

    pub fn view(&self) -> &Value {
        &self.seats[0].view
    }

    /// Each seat's view, once it has caught up.
    pub fn views(&mut self) -> Vec<Value> {
        self.seats.iter_mut().map(|seat| seat.sync().view.clone()).collect()
    }

    /// The first seat that is asked for something; none once the match is over.
    pub fn asked(&mut self) -> Option<usize> {
        loop {
            let seq = self.seats.iter().map(|client| client.seq).max().unwrap();
            self.seats.iter_mut().for_each(|client| client.until(|client| client.seq >= seq));
            let asked = self.seats.iter().position(|client| !client.prompt.is_null());
            if asked.is_some() || self.view()["phase"] == "finished" {
                return asked;
            }
            self.seats[0].read();
        }
    }

    pub fn mover(&mut self) -> &mut Client {
        let seat = self.asked().expect("the match is over");
        &mut self.seats[seat]
    }

    /// A seat that is asked, and one of its options at random as a command.
    pub fn choose(&mut self) -> Option<(usize, Value)> {
        let seat = self.asked()?;
        let prompt = &self.seats[seat].prompt;
        let cards = list(&prompt["options"]).choose(&mut self.rng).unwrap();
        let id = format!("{:x}", self.rng.random::<u64>());
        Some((seat, json!({"type": prompt["ask"], "cards": cards, "turn": prompt["turn"], "id": id})))
    }

    /// Plays at random until seat 0's view is `done`, and gives the moves.
    pub fn play_until(&mut self, done: impl Fn(&Value) -> bool) -> Vec<(usize, Value)> {
        let mut moves = Vec::new();
        while let Some((seat, command)) = self.choose().filter(|_| !done(self.view())) {
            self.seats[seat].ok(command.clone());
            moves.push((seat, command));
            assert!(moves.len() < 100_000, "the match doesn't end");
        }
        moves
    }

    pub fn finish(&mut self) -> Vec<(usize, Value)> {
        self.play_until(|_| false)
    }

    pub fn resume(&mut self, server: &Server) {
        self.seats.iter_mut().for_each(|client| client.resume(server));
    }
}
