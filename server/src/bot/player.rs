//! What the bot replies to each message. It ignores what it doesn't know, so that it can play on a later version's
//! server.

use anyhow::bail;
use paizhuo_protocol::{Code, Refusal};
use paizhuo_shengji::{Answer, Event, Game, Prompt, Rules, Seat, View};
use paizhuo_shengji_ai::{Level, Situation, think};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::ids::random_hex;

pub struct Player {
    level: Level,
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
    pub fn new(level: Level, wanted_seat: Option<Seat>) -> Player {
        let [room, update, answer] = [const { Value::Null }; 3];
        Player { level, wanted_seat, token: None, room, update, events: Vec::new(), answer }
    }

    pub fn token(&self) -> Option<&str> {
        self.token.as_deref()
    }

    /// Each connection asks for the whole hand, and answers its prompt anew.
    pub fn hello(&mut self) -> Value {
        *self = Player { token: self.token.take(), ..Player::new(self.level, self.wanted_seat) };
        let name = format!("Paizhuo {:?}", self.level);
        json!({"type": "hello", "bot": true, "name": name, "token": self.token, "since": 0})
    }

    /// Takes in a message, and gives the command that it calls for. After an error, the bot must reconnect.
    pub fn handle(&mut self, message: Value) -> anyhow::Result<Option<Value>> {
        match message["type"].as_str() {
            Some("welcome") => self.token = Option::deserialize(&message["token"])?,
            Some("update") => return Ok(self.on_update(message)),
            Some("error") => return self.on_error(&message),
            _ => {}
        }
        Ok(None)
    }

    /// Notes the update, and gives a `sit` command whenever a seat may have come free.
    fn on_update(&mut self, update: Value) -> Option<Value> {
        for event in update["events"].as_array().into_iter().flatten().flat_map(Event::deserialize) {
            if matches!(event, Event::HandStarted { .. }) {
                self.events.clear();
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
        let sits = view["seat"].is_null() && is_between_matches && has_changed;
        sits.then(|| json!({"type": "sit", "seat": self.wanted_seat}))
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

    /// The answer to the latest prompt, unless it has been given.
    pub fn answer(&mut self) -> Option<Value> {
        let prompt = self.update.get("prompt").filter(|prompt| prompt["turn"] != self.answer["turn"])?;
        self.answer = self.choose(prompt).unwrap_or_else(
            |error| json!({"type": "default", "fault": format!("this version doesn't know the game: {error}")}),
        );
        self.answer["turn"] = prompt["turn"].clone();
        self.answer["id"] = random_hex().into();
        Some(self.answer.clone())
    }

    /// The turn is the seed, so the arena's results repeat.
    fn choose(&self, prompt: &Value) -> serde_json::Result<Value> {
        Game::deserialize(&self.room["game"])?;
        let rules = &Rules::deserialize(&self.room["rules"])?;
        let view = &View::deserialize(&self.update["view"])?;
        let prompt = &Prompt::deserialize(prompt)?;
        let events = &Event::standing(self.events.clone());
        let thought = think(self.level, &Situation { rules, view, events, prompt }, prompt.turn.into(), &|| false);
        Ok(command(thought.answer(prompt.ask)))
    }
}

fn command(answer: Answer) -> Value {
    match answer {
        Answer::Cards(ask, cards) => json!({"type": ask, "cards": cards}),
        Answer::Call(cards, []) => json!({"type": "call", "cards": cards}),
        Answer::Call(cards, nth) => json!({"type": "call", "cards": cards, "nth": nth}),
        Answer::Bid(points) => json!({"type": "bid", "points": points}),
        Answer::NameTrump(trump) => json!({"type": "name_trump", "trump": trump}),
        Answer::Surrender => json!({"type": "surrender"}),
        _ => json!({"type": "default"}),
    }
}
