//! A table with a stacked deck, driven one move at a time.

use paizhuo_shengji::{
    Answer, Ask, Card, CardList, CardSet, Deal, Dealing, Fact, Game, Illegal, Opening, Ring, Rules, Seat, Suit, Table,
    View, Waiting,
};
use serde_json::Value;

use crate::chance::Chance;

pub const GAMES: [Game; 3] = [Game::Classic, Game::Forty, Game::Tractor];

pub fn cards(text: &str) -> Vec<Card> {
    text.parse::<CardList>().unwrap().0
}

pub fn set(list: &[Card]) -> CardSet {
    list.into()
}

pub fn seat(index: usize) -> Seat {
    Ring::new(8).unwrap().seat(index).unwrap()
}

pub fn rules(game: Game, switches: Value) -> Rules {
    Rules::of(game).with(&serde_json::from_value(switches).unwrap()).unwrap()
}

/// A deal from seat 0 in which each of the first four seats gets its `hands` first, and the kitty begins with `kitty`.
/// The random suit is clubs.
pub fn stacked(rules: &Rules, hands: [&str; 4], kitty: &str) -> Deal {
    let (hands, kitty) = (hands.map(cards), cards(kitty));
    let named = set(&[hands.concat(), kitty.clone()].concat());
    let mut rest = (rules.pack() - named).iter();
    let size = rules.pack::<4>().len();
    let dealt = size - rules.kitty_size();
    let seats = rules.ring().size();
    let wanted = |place: usize| {
        if place < dealt { hands.get(place % seats)?.get(place / seats) } else { kitty.get(place - dealt) }
    };
    let mut deal = Deal::shuffled(rules, &mut Chance::seeded(0).0);
    deal.deck = (0..size).map(|place| wanted(place).copied().or_else(|| rest.next()).unwrap()).collect();
    (deal.first, deal.suit) = (seat(0), Suit::C);
    deal
}

pub struct Fixture {
    pub table: Table,
    pub dealing: Dealing,
    pub facts: Vec<Fact>,
}

impl Fixture {
    /// A timed table with no card dealt yet.
    pub fn new(game: Game, switches: Value, hands: [&str; 4], kitty: &str) -> Fixture {
        let rules = rules(game, switches);
        let opening = Opening::first(&rules, stacked(&rules, hands, kitty), 0);
        Fixture { table: Table::open(rules, opening), dealing: Dealing::Timed, facts: Vec::new() }
    }

    /// A table at the first lead, or at the call, after seat 0 has declared its first card and buried the kitty as it came.
    pub fn at_lead(game: Game, switches: Value, hands: [&str; 4], kitty: &str) -> Fixture {
        let mut fixture = Fixture::new(game, switches, hands, kitty);
        fixture.advance(1);
        fixture.send(0, Ask::Declare, &hands[0][..2]).unwrap();
        fixture.finish_deal();
        let kitty = fixture.view(0).kitty.unwrap();
        fixture.answer(0, Answer::Cards(Ask::Bury, &kitty), None).unwrap();
        fixture
    }

    pub fn view(&self, index: usize) -> View {
        self.table.view(self.table.rules().ring().seat(index))
    }

    pub fn apply(&mut self, facts: Vec<Fact>) {
        facts.iter().for_each(|fact| self.table.apply(fact));
        self.facts.extend(facts);
    }

    pub fn advance(&mut self, steps: usize) {
        (0..steps).for_each(|_| self.apply(self.table.advance()));
    }

    pub fn deal_all(&mut self) {
        while self.table.waiting() == Waiting::Card {
            self.advance(1);
        }
    }

    pub fn finish_deal(&mut self) {
        self.deal_all();
        self.advance(1);
    }

    /// Answers as a room would take it: the number of facts that followed, or the code of the refusal.
    pub fn answer(&mut self, index: usize, answer: Answer, turn: Option<u32>) -> Result<usize, &'static str> {
        let verdict = self.table.judge(seat(index), answer, turn, self.dealing);
        self.apply(verdict.clone().unwrap_or_else(|illegal| self.table.foul(seat(index), illegal)));
        verdict.map(|facts| facts.len()).map_err(Illegal::code)
    }

    pub fn send(&mut self, index: usize, ask: Ask, text: &str) -> Result<usize, &'static str> {
        self.answer(index, Answer::Cards(ask, &cards(text)), None)
    }

    /// Each seat from the one to act plays these cards, and the rest of the trick is played by default.
    pub fn trick(&mut self, plays: &[&str]) {
        for place in 0..self.table.rules().ring().size() {
            let mover = self.view(0).to_act.unwrap().index();
            match plays.get(place) {
                Some(play) => self.send(mover, Ask::Play, play).unwrap(),
                None => self.answer(mover, Answer::Default, None).unwrap(),
            };
        }
    }

    pub fn play_defaults(&mut self) {
        while self.table.waiting() == Waiting::Move {
            self.answer(self.view(0).to_act.unwrap().index(), Answer::Default, None).unwrap();
        }
    }

    /// Opens the next deal. `hands` count from the seat that is dealt first.
    pub fn reopen(&mut self, hands: [&str; 4], kitty: &str) {
        let opening = self.table.next_opening(stacked(self.table.rules(), hands, kitty));
        self.apply(vec![Fact::Opened(Box::new(opening))]);
    }

    pub fn asked(&self) -> Vec<usize> {
        self.table
            .rules()
            .ring()
            .seats()
            .filter(|&seat| self.table.prompt(seat, self.dealing).is_some())
            .map(Seat::index)
            .collect()
    }
}
