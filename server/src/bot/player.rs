//! What the bot replies to each message. It ignores what it doesn't know, so that it can play on a later version's
//! server.

use anyhow::bail;
use paizhuo_protocol::{Code, Refusal};
use paizhuo_shengji::{Event, Game, Prompt, Rules, Seat, View};
use paizhuo_shengji_ai::Situation;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Strategy;
use crate::ids::random_hex;

pub struct Player {
    strategy: Strategy,
    wanted_seat: Option<Seat>,
    token: Option<String>,
    room: Value,
    /// The latest update.
    update: Value,
    /// The events of this hand that this version knows.
    events: Vec<Event>,
    /// The latest answer, with its `id` and `turn`.
    answer: Value,
}

impl Player {
    pub fn new(strategy: Strategy, wanted_seat: Option<Seat>) -> Player {
        let [room, update, answer] = [const { Value::Null }; 3];
        Player { strategy, wanted_seat, token: None, room, update, events: Vec::new(), answer }
    }

    pub fn token(&self) -> Option<&str> {
        self.token.as_deref()
    }

    /// Each connection asks for the whole hand, and answers its prompt anew.
    pub fn hello(&mut self) -> Value {
        [self.room, self.update, self.answer] = [const { Value::Null }; 3];
        self.events.clear();
        json!({"type": "hello", "bot": true, "name": self.strategy.name(), "token": self.token, "since": 0})
    }

    /// Takes in a message, and gives the command that it calls for. After an error, the bot must reconnect.
    pub fn handle(&mut self, message: Value) -> anyhow::Result<Option<Value>> {
        match message["type"].as_str() {
            Some("welcome") => self.token = Option::deserialize(&message["token"])?,
            Some("update") => return self.on_update(message),
            Some("error") => return self.on_error(&message),
            _ => {}
        }
        Ok(None)
    }

    /// Notes the update, and gives a `sit` command whenever a seat may have come free.
    fn on_update(&mut self, update: Value) -> anyhow::Result<Option<Value>> {
        for event in update["events"].as_array().into_iter().flatten().flat_map(Event::deserialize) {
            match event {
                Event::HandStarted { .. } => self.events.clear(),
                Event::HandScored(_) | Event::MatchOver { .. } => self.strategy.end_hand(),
                _ => {}
            }
            self.events.push(event);
        }
        let previous = std::mem::replace(&mut self.update, update);
        let view = &self.update["view"];
        if previous.is_null() || previous["view"]["seat"] != view["seat"] {
            match view["seat"].as_u64() {
                Some(seat) => eprintln!("in seat {seat}"),
                None => eprintln!("waiting for a seat"),
            }
        }
        let new_room = self.update.get("room").inspect(|&room| self.room = room.clone());
        let has_changed = new_room.is_some() || previous["view"]["phase"] != view["phase"];
        let is_between_matches = matches!(view["phase"].as_str(), Some("lobby" | "finished"));
        // A spectator's events lack the seat's cards. A new connection gets them again, as the seat saw them.
        let is_new_seat = !previous.is_null() && !view["seat"].is_null() && previous["view"]["seat"] != view["seat"];
        if is_new_seat && !is_between_matches && self.strategy.needs_its_deal() {
            bail!("the hand began without this bot");
        }
        let sits = view["seat"].is_null() && is_between_matches && has_changed;
        Ok(sits.then(|| json!({"type": "sit", "seat": self.wanted_seat})))
    }

    /// A refused move is replaced by the default, so that the table never waits for ever.
    fn on_error(&mut self, error: &Value) -> anyhow::Result<Option<Value>> {
        let refusal = Refusal::deserialize(error)?;
        if refusal.is(Code::Unavailable) || refusal.is(Code::RateLimited) {
            bail!(refusal.message);
        }
        eprintln!("{}", refusal.message);
        let is_of_answer = error["id"].is_string() && error["id"] == self.answer["id"];
        let is_still_asked = self.answer["turn"] == self.update["prompt"]["turn"];
        Ok((is_of_answer && is_still_asked).then(|| json!({"type": "default", "turn": self.answer["turn"]})))
    }

    /// The answer to the latest prompt, unless it has been given. After an error, the bot must leave.
    pub fn answer(&mut self) -> anyhow::Result<Option<Value>> {
        if let Ok(rules) = Rules::deserialize(&self.room["rules"]) {
            self.strategy.check_rules(&rules)?;
        }
        let Some(prompt) = self.update.get("prompt").filter(|prompt| prompt["turn"] != self.answer["turn"]) else {
            return Ok(None);
        };
        self.answer = match self.read(prompt) {
            Ok((ref rules, ref view, ref prompt)) => {
                let events = &Event::standing(self.events.clone());
                self.strategy.choose(&Situation { rules, view, events, prompt })?
            }
            Err(error) => json!({"type": "default", "fault": format!("this version doesn't know the game: {error}")}),
        };
        self.answer["turn"] = prompt["turn"].clone();
        self.answer["id"] = random_hex().into();
        Ok(Some(self.answer.clone()))
    }

    fn read(&self, prompt: &Value) -> serde_json::Result<(Rules, View, Prompt)> {
        Game::deserialize(&self.room["game"])?;
        let rules = Rules::deserialize(&self.room["rules"])?;
        Ok((rules, View::deserialize(&self.update["view"])?, Prompt::deserialize(prompt)?))
    }
}
