//! Builds what seat 0 knows from a short script. Twos are the level, and spades are trumps.

use paizhuo_shengji::{Card, CardList, Cards, Event, Game, Order, Prompt, Rank, Rules, Seat, Suit, Trump, View};
use paizhuo_shengji_ai::{Level, Situation, think};
use serde_json::{Value, json};

pub fn cards(text: &str) -> Cards {
    list(text).as_slice().into()
}

pub fn list(text: &str) -> Vec<Card> {
    text.parse::<CardList>().unwrap().0
}

/// Plays written as `1: H3, 2: HA`.
fn plays(script: &str) -> impl Iterator<Item = Value> {
    let play = |(seat, cards): (&str, &str)| json!({"seat": seat.trim().parse::<u8>().unwrap(), "cards": list(cards)});
    script.split(',').filter_map(|play| play.split_once(':')).map(play)
}

pub struct Position {
    rules: Rules,
    view: View,
    events: Vec<Event>,
    level: Level,
    seed: u64,
    must_search: bool,
}

impl Position {
    /// Seat 0 holds `hand`, as many cards as the others, and attacks seat 1's bank.
    pub fn new(game: Game, hand: &str) -> Position {
        let rules = Rules::of(game);
        let mut view = View::lobby(&rules, Some(Seat::EAST));
        view.hand = list(hand);
        view.trump = Some(Trump::Suit(Suit::S));
        view.banker = Seat::new(1);
        view.counts = vec![view.hand.len() as u8; 4];
        Position { rules, view, events: Vec::new(), level: Level::Normal, seed: 0, must_search: false }
    }

    pub fn played_by(self, (level, seed): (Level, u64)) -> Position {
        Position { level, seed, ..self }
    }

    /// `hard` must find its answer by search, so the vetoes must leave it more than one candidate.
    pub fn searched(self) -> Position {
        Position { must_search: true, ..self }
    }

    /// The first hand of a match, in which the declarer banks.
    pub fn without_banker(mut self) -> Position {
        self.view.banker = None;
        self
    }

    /// The kitty has been buried, and a declaration would retake it.
    pub fn retaking(mut self) -> Position {
        self.view.retaking = true;
        self
    }

    pub fn without_trump_suit(mut self) -> Position {
        self.view.trump = Some(Trump::None);
        self
    }

    /// Seat 0 is the banker, and has buried `kitty`.
    pub fn banking(mut self, kitty: &str) -> Position {
        self.view.banker = Some(Seat::EAST);
        self.view.kitty = Some(list(kitty));
        self
    }

    pub fn event(mut self, kind: &str, script: &str) -> Position {
        for mut event in plays(script) {
            event["type"] = kind.into();
            event["penalty"] = 0.into();
            self.events.push(serde_json::from_value(event).unwrap());
        }
        self
    }

    /// Whole tricks that were played earlier.
    pub fn after(self, script: &str) -> Position {
        self.event("played", script)
    }

    /// The trick before this one, which seat 0 won.
    pub fn after_winning(mut self, script: &str) -> Position {
        let trick = json!({"plays": plays(script).collect::<Vec<_>>(), "winner": 0, "points": 0});
        self.view.last_trick = serde_json::from_value(trick).unwrap();
        self.after(script)
    }

    /// Earlier tricks took every card but the hand, the kitty and `left`, and showed nothing else.
    pub fn only_left(mut self, left: &str) -> Position {
        let kept = cards(left) + self.view.hand.as_slice().into() + self.view.kitty.as_deref().unwrap_or(&[]).into();
        self.gone((Cards::pack(self.rules.decks) - kept).iter());
        self
    }

    fn gone(&mut self, cards: impl Iterator<Item = Card>) {
        let seat = Seat::EAST;
        self.events.splice(
            ..0,
            cards.flat_map(|card| {
                let played = serde_json::json!({"type": "played", "seat": seat, "cards": [card]});
                let won = serde_json::json!({"type": "trick_won", "seat": seat, "points": 0});
                [played, won].map(|event| serde_json::from_value::<Event>(event).unwrap())
            }),
        );
    }

    pub fn with_points(mut self, points: i32) -> Position {
        self.view.points = points;
        self
    }

    /// Puts the cards that the hands have no room for into earlier tricks, lowest first and points last.
    fn account_for_every_card(&mut self) {
        let mut unseen = Cards::pack(self.rules.decks) - self.view.hand.as_slice().into();
        for event in &self.events {
            if let Event::Played { cards, .. } = event {
                unseen -= cards.as_slice().into();
            }
        }
        let room =
            self.view.counts[1..].iter().map(|&count| usize::from(count)).sum::<usize>() + self.rules.kitty_size();
        let surplus = unseen.len().checked_sub(room).expect("the hands can't be filled");
        let mut cards: Vec<_> = (unseen - self.view.kitty.as_deref().unwrap_or(&[]).into()).iter().collect();
        cards.sort_by_key(|&card| (card.points(), order().step(card)));
        self.gone(cards.into_iter().take(surplus));
    }

    pub fn lead(mut self) -> Cards {
        if self.level == Level::Hard {
            self.account_for_every_card();
        }
        self.answer("play", Vec::new())
    }

    /// The answer to the plays of the trick in progress.
    pub fn follow(mut self, script: &str) -> Cards {
        self.view.trick = plays(script).map(|play| serde_json::from_value(play).unwrap()).collect();
        for play in &self.view.trick {
            self.view.counts[play.seat.index()] -= play.cards.len() as u8;
        }
        self.after(script).lead()
    }

    pub fn bury(mut self) -> Cards {
        self.view.banker = Some(Seat::EAST);
        self.view.counts[1..].fill((self.view.hand.len() - self.rules.kitty_size()) as u8);
        self.answer("bury", Vec::new())
    }

    /// The answer during the deal, to the `current` declaration if one is given.
    pub fn declare(mut self, current: &str) -> Cards {
        self.view.trump = None;
        self.view.declaration = plays(current).next().map(|shown| serde_json::from_value(shown).unwrap());
        let banker = self.view.banker.map(|_| 0);
        let started = json!({"type": "hand_started", "hand_no": 2, "level": "2", "levels": [], "banker": banker, "first": 1, "redeals": 0});
        self.events.push(serde_json::from_value(started).unwrap());
        self = self.event("declared", current);
        let current = self.view.declaration.as_ref();
        let hand = self.view.hand.as_slice().into();
        let options = paizhuo_shengji::Declaration::options(&self.rules, Rank::TWO, current, Seat::EAST, hand);
        self.answer("declare", options)
    }

    fn answer(&self, ask: &str, options: Vec<Vec<Card>>) -> Cards {
        let prompt = json!({"turn": 1, "ask": ask, "options": options, "complete": false, "default": []});
        let prompt: Prompt = serde_json::from_value(prompt).unwrap();
        let situation = Situation { rules: &self.rules, view: &self.view, events: &self.events, prompt: &prompt };
        let thought = think(self.level, &situation, self.seed, &|| false);
        assert!(thought.playouts > 0 || !self.must_search || self.level != Level::Hard, "there was no search");
        thought.cards.as_slice().into()
    }
}

pub fn order() -> Order {
    Order::new(Trump::Suit(Suit::S), Rank::TWO)
}
