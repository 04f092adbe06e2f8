//! The random choices of one match. Any edit here moves the digests, so a new switch needs a script of its own.

use paizhuo_shengji::{Ask, Card, Cards, Deal, Game, Order, Rules, Seat, Suit, View};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

/// It takes only raw words from the generator, because `rand` may change how it samples and shuffles.
pub struct Script {
    rng: ChaCha8Rng,
    /// In this deal, a seat tries to declare once in so many prompts.
    declaring_odds: usize,
    /// In this deal, the seats keep their pairs for the last trick, where they multiply the kitty.
    keeps_pairs: bool,
    kitty_size: usize,
}

impl Script {
    pub fn new(seed: u64) -> Script {
        Script { rng: ChaCha8Rng::seed_from_u64(seed), declaring_odds: 1, keeps_pairs: false, kitty_size: 0 }
    }

    fn below(&mut self, bound: usize) -> usize {
        self.rng.next_u32() as usize % bound
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut keyed: Vec<_> = items.into_iter().map(|item| (self.rng.next_u32(), item)).collect();
        keyed.sort_by_key(|(key, _)| *key);
        keyed.into_iter().map(|(_, item)| item).collect()
    }

    /// A released game, in which each released switch may be changed.
    pub fn rules(&mut self) -> Rules {
        let values = [
            ("throws", json!([true, true, false])),
            ("scoring", json!(["flat", "steps"])),
            ("kitty", json!(["face", "double", "per_card", "power"])),
            ("no_declaration", json!(["random_suit", "turn_kitty", "no_trump", "redeal"])),
            ("end", json!(["reach_K", "hold_A"])),
            ("follow", json!(["tractors", "pairs", "suit"])),
            ("ruff", json!(["largest_part", "highest_card"])),
            ("throw_penalty", json!(["none", "flat", "per_card"])),
            ("must_play", json!([[], ["5", "0", "K"], ["J"], ["2", "Q", "A"]])),
            ("start_level", json!(["3", "7", "0", "J", "Q", ["Q", "9", "Q", "9"]])),
            ("first_banker", json!([null, 0, 1, 2, 3])),
            ("max_hands", json!([1, 2, 3, 4, 6])),
            ("fouls", json!(["refuse", "forfeit"])),
        ];
        let mut switches = json!({});
        for (name, choices) in values {
            if !self.one_in(4) {
                switches[name] = self.pick(choices.as_array().unwrap());
            }
        }
        if switches["start_level"].is_array() {
            switches["first_banker"] = Value::from(self.below(4));
        }
        let game = self.pick(&[Game::Classic, Game::Forty, Game::Tractor, Game::Tractor]);
        Rules::of(game).with(&serde_json::from_value(switches).unwrap()).unwrap()
    }

    /// Neighbouring cards often go to one seat, so that tractors are common.
    pub fn deal(&mut self, rules: &Rules) -> Deal {
        let pack = crate::sorted(&Cards::pack(rules.decks).iter().collect::<Vec<_>>());
        let clump = self.pick(&[1, 2, 4, 6]);
        let cards = self.shuffled(pack.chunks(clump)).concat();
        self.kitty_size = rules.kitty_size();
        self.declaring_odds = self.pick(&[2, 10, 10, 1000]);
        self.keeps_pairs = self.one_in(2);
        let (hands, kitty) = cards.split_at(cards.len() - self.kitty_size);
        let dealt = (0..hands.len()).map(|place| hands[place % 4 * (hands.len() / 4) + place / 4]);
        let mut deal = Deal::shuffled(rules, &mut ChaCha8Rng::seed_from_u64(0));
        deal.deck = dealt.chain(kitty.iter().copied()).collect();
        deal.first = Seat::EAST.after(self.below(4));
        deal.suit = self.pick(&Suit::ALL);
        deal
    }

    /// An answer that may be illegal. Sooner or later it gives a legal one.
    pub fn attempt(&mut self, ask: Ask, view: &View) -> Vec<Card> {
        let hand = crate::sorted(&view.hand);
        if ask == Ask::Declare {
            return self.declaration(hand, view);
        }
        let order = Order::new(view.trump.unwrap(), view.level);
        match view.trick.first() {
            _ if self.one_in(100) => vec![self.pick(&hand); self.below(4)],
            _ if ask == Ask::Bury => self.shuffled(hand)[..self.kitty_size].to_vec(),
            None => self.lead(&order, hand),
            Some(lead) => self.follow(&order, hand, &lead.cards),
        }
    }

    fn declaration(&mut self, mut hand: Vec<Card>, view: &View) -> Vec<Card> {
        hand.retain(|card| card.rank().is_none_or(|rank| rank == view.level));
        if hand.is_empty() || !self.one_in(self.declaring_odds) {
            return Vec::new();
        }
        vec![self.pick(&hand); 1 + self.below(2)]
    }

    /// Mostly some neighbouring cards of one suit. Late in a hand, it is often all that is left.
    fn lead(&mut self, order: &Order, mut hand: Vec<Card>) -> Vec<Card> {
        if self.one_in(30) {
            return self.shuffled(hand).into_iter().take(2).collect();
        }
        if self.keeps_pairs && hand.len() > 6 && self.one_in(2) {
            hand =
                self.shuffled(hand.chunk_by(Card::eq)).into_iter().min_by_key(|copies| copies.len()).unwrap().to_vec();
        } else if hand.len() <= 6 && self.one_in(2) {
            return hand;
        }
        let suit = order.group(self.pick(&hand));
        hand.retain(|&card| order.group(card) == suit);
        hand.sort_by_key(|&card| order.step(card));
        let size = self.pick(&[1, 1, 2, 2, 3, 4, 4, 5, 6, 8]).min(hand.len());
        hand[self.below(hand.len() - size + 1)..][..size].to_vec()
    }

    /// It usually prefers the led suit, and often pairs too.
    fn follow(&mut self, order: &Order, hand: Vec<Card>, lead: &[Card]) -> Vec<Card> {
        let mut sets = self.shuffled(hand.chunk_by(Card::eq));
        if self.one_in(2) {
            sets.sort_by_key(|copies| copies.len() < 2);
        } else if self.keeps_pairs {
            sets.sort_by_key(|copies| copies.len());
        }
        if self.one_in(3) {
            sets.sort_by_key(|copies| order.group(copies[0]) != order.group(Card::BIG_JOKER));
        }
        if !self.one_in(20) {
            sets.sort_by_key(|copies| order.group(copies[0]) != order.group(lead[0]));
        }
        sets.concat()[..lead.len()].to_vec()
    }
}
