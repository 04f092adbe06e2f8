//! Random rules, hands and moves.

use paizhuo_shengji::{
    Answer, Ask, Card, Deal, Dealing, Fact, Game, Group, Opening, Order, Phase, Rank, Ring, Rules, Seat, StartLevel,
    Suit, Table, Teams, Trump, Waiting,
};
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::fixture::{GAMES, rules};

pub struct Chance(pub ChaCha8Rng);

impl Chance {
    pub fn seeded(seed: u64) -> Chance {
        Chance(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound)
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    /// `count` of `cards`, or all of them if there are fewer.
    pub fn some(&mut self, cards: &[Card], count: usize) -> Vec<Card> {
        let mut cards = cards.to_vec();
        cards.shuffle(&mut self.0);
        cards.truncate(count);
        cards
    }

    /// Any game, with every switch drawn at random.
    pub fn rules(&mut self) -> Rules {
        let game = self.pick(&GAMES);
        self.rules_of(game)
    }

    /// The same with any number of seats and decks, in fixed teams, with friends or alone.
    pub fn any_table(&mut self) -> Rules {
        if self.one_in(4) {
            return self.rules_of(Game::Sandaha);
        }
        let mut rules = self.rules_of(Game::Tractor);
        rules.seats = Ring::new(3 + self.below(6)).unwrap();
        if !rules.ring().size().is_multiple_of(2) || self.one_in(2) {
            rules.teams = Teams::Friends;
        }
        rules.decks = 1 + self.below(4) as u8;
        rules.retake &= rules.decks > 1;
        // A lone banker who plays at random seldom holds, so a full match can take hundreds of hands.
        rules.max_hands.get_or_insert(30);
        if matches!(rules.start_level, StartLevel::BySeat(_)) {
            rules.start_level = StartLevel::All(Rank::TWO);
        }
        rules.first_banker = rules.first_banker.map(|seat| rules.ring().after(Seat::FIRST, seat.index()));
        rules
    }

    pub fn rules_of(&mut self, game: Game) -> Rules {
        let mut values = json!({
            "throws": [true, true, false],
            "follow": ["tractors", "tractors", "whole_tractors", "pairs", "suit"],
            "must_play": [[], ["5", "0", "K"], ["J"]],
            "start_level": ["2", "5", "0", "J", "Q", ["J", "8", "J", "8"]],
            "first_banker": [null, null, 1, 2],
            "max_hands": [null, 1, 4],
        });
        let preset = json!(Rules::of(game));
        if game == Game::Sandaha {
            values["seats"] = json!([3, 4]);
            values["without"] = json!([["3", "4"], ["3", "4", "6"]]);
            values["max_hands"] = json!([1, 4, 8]);
        }
        for (name, switch) in json!(Rules::definitions())["switches"].as_object().unwrap() {
            let is_unused = |setting: Value| switch["unused_if"].as_array().unwrap().contains(&setting);
            let is_refused = game == Game::Sandaha && is_unused(json!({"teams": "solo"}))
                || name == "retake" && preset["decks"] == 1;
            if is_refused || name == "teams" {
                values[name] = json!([preset[name]]);
            } else if switch["kind"] == "choice" && values.get(name).is_none() {
                values[name] = switch["values"].clone();
            }
        }
        let choices = values.as_object().unwrap().iter();
        let mut switches: Value = choices.map(|(name, list)| (name, self.pick(list.as_array().unwrap()))).collect();
        if switches["start_level"].is_array() {
            switches["first_banker"] = self.below(4).into();
        }
        rules(game, switches)
    }

    pub fn order(&mut self, rules: &Rules) -> Order {
        let trump = Suit::ALL.get(self.below(5)).map_or(Trump::None, |&suit| Trump::Suit(suit));
        let levels: Vec<Rank> =
            if rules.teams == Teams::Solo { vec!["7".parse().unwrap()] } else { Rank::all().collect() };
        rules.order(trump, self.pick(&levels))
    }

    /// Up to `size` cards of `group`, close in step and rich in sets, so that tractors are common.
    pub fn suit(&mut self, order: &Order, rules: &Rules, group: Group, size: usize) -> Vec<Card> {
        let decks = rules.decks;
        let all: Vec<_> =
            rules.pack::<1>().sorted(order).into_iter().filter(|&card| order.group(card) == group).collect();
        let width = (size / 2 + 1 + self.below(size + 1)).min(all.len());
        let near = &all[self.below(all.len() - width + 1)..][..width];
        let drawn = self.some(near, width);
        let copies =
            |card| vec![card; if decks > 1 && !self.one_in(4) { 2 + self.below(usize::from(decks) - 1) } else { 1 }];
        drawn.into_iter().flat_map(copies).take(size).collect()
    }

    /// A group that has cards: trumps half the time.
    pub fn group(&mut self, order: &Order) -> Group {
        let suit = self.pick(&Suit::ALL);
        if self.one_in(2) || order.trump() == Trump::Suit(suit) { Group::Trumps } else { Group::Plain(suit) }
    }

    pub fn open(&mut self, rules: &Rules) -> (Table, Fact) {
        let opening = Opening::first(rules, Deal::shuffled(rules, &mut self.0), 0);
        (Table::open(rules.clone(), opening.clone()), Fact::Opened(Box::new(opening)))
    }

    /// The facts of one step of a match: the dealer's, a take-back, or a seat's answer, which is now and then a foul.
    pub fn step(&mut self, table: &Table, dealing: Dealing) -> Vec<Fact> {
        if self.one_in(20)
            && let Ok(facts) = table.take_back(self.pick(&table.rules().ring().seats().collect::<Vec<_>>()))
        {
            return facts;
        }
        let asked: Vec<Seat> =
            table.rules().ring().seats().filter(|&seat| table.asks(seat, dealing).is_some()).collect();
        let held_up = asked.iter().any(|&seat| table.awaits(seat, dealing));
        let timer_fires = dealing == Dealing::Timed && table.waiting() == Waiting::Window && self.one_in(4);
        if !timer_fires && (held_up || (!asked.is_empty() && self.one_in(3))) {
            let seat = self.pick(&asked);
            return self.answer(table, seat, dealing);
        }
        match table.waiting() {
            Waiting::Shuffle => {
                vec![Fact::Opened(Box::new(table.next_opening(Deal::shuffled(table.rules(), &mut self.0))))]
            }
            _ => table.advance(),
        }
    }

    fn answer(&mut self, table: &Table, seat: Seat, dealing: Dealing) -> Vec<Fact> {
        let prompt = table.prompt(seat, dealing).unwrap();
        let judge = |answer| table.judge(seat, answer, Some(prompt.turn), dealing);
        assert!(prompt.options.contains(&prompt.default), "{prompt:?}");
        assert_eq!(judge(Answer::Default).unwrap(), judge(Answer::Cards(prompt.ask, &prompt.default)).unwrap());
        if prompt.ask == Ask::Call {
            let nth: Vec<u8> =
                prompt.default.iter().map(|_| 1 + self.below(table.rules().decks.into()) as u8).collect();
            return judge(Answer::Call(&self.pick(&prompt.options), &nth)).unwrap();
        }
        if prompt.ask == Ask::Bid {
            let points = if self.one_in(4) { self.pick(&prompt.bids) } else { prompt.bids[0] };
            return judge(Answer::Bid(self.one_in(2).then_some(points))).unwrap();
        }
        if prompt.ask == Ask::NameTrump {
            let trump = self.order(table.rules()).trump();
            return judge(if self.one_in(6) { Answer::Surrender } else { Answer::NameTrump(Some(trump)) }).unwrap();
        }
        let moving = matches!(prompt.ask, Ask::Bury | Ask::Play);
        let wild = moving && self.one_in(200);
        let cards = match (wild, moving || self.one_in(8) || table.phase() == Phase::Burying) {
            (true, _) => self.some(&table.view(Some(seat)).hand, 2),
            (false, true) => self.pick(&prompt.options),
            (false, false) => Vec::new(),
        };
        table.judge(seat, Answer::Cards(prompt.ask, &cards), Some(prompt.turn), dealing).unwrap_or_else(|illegal| {
            assert!(wild, "the option {cards:?} was refused: {illegal}");
            table.foul(seat, illegal)
        })
    }
}
