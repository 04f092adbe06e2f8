//! The rules of a trick said again, slowly, on plain lists. It shares no logic with the engine.

use std::cmp::Reverse;

use paizhuo_shengji::{Card, Follow, Order, Rank, Ruff, Rules, Suit, Trump};

pub struct Naive {
    trump: Trump,
    level: Rank,
}

fn copies(cards: &[Card], card: Card) -> usize {
    cards.iter().filter(|&&other| other == card).count()
}

fn distinct(cards: &[Card]) -> Vec<Card> {
    let mut cards = cards.to_vec();
    cards.sort();
    cards.dedup();
    cards
}

fn paired(cards: &[Card]) -> Vec<Card> {
    distinct(cards).into_iter().filter(|&card| copies(cards, card) == 2).collect()
}

fn without(cards: &[Card], part: &[Card]) -> Vec<Card> {
    let mut rest = cards.to_vec();
    for card in part {
        rest.remove(rest.iter().position(|other| other == card).unwrap());
    }
    rest
}

/// Every different choice from `cards`, the empty one included.
pub fn subsets(cards: &[Card]) -> Vec<Vec<Card>> {
    distinct(cards).into_iter().fold(vec![Vec::new()], |sets, card| {
        let with = |count| sets.iter().map(move |set| [set.clone(), vec![card; count]].concat());
        (0..=copies(cards, card)).flat_map(with).collect()
    })
}

impl Naive {
    pub fn of(order: &Order) -> Naive {
        Naive { trump: order.trump(), level: order.level() }
    }

    /// The suit in play; trumps have none.
    fn suit(&self, card: Card) -> Option<Suit> {
        card.suit().filter(|&suit| card.rank() != Some(self.level) && self.trump != Trump::Suit(suit))
    }

    fn step(&self, card: Card) -> usize {
        match card.suit().zip(card.rank()) {
            None if card == Card::BIG_JOKER => 15,
            None => 14,
            Some((_, rank)) if rank != self.level => Rank::all().filter(|&low| low < rank && low != self.level).count(),
            Some((suit, _)) if self.trump == Trump::None || self.trump == Trump::Suit(suit) => 13,
            Some(_) => 12,
        }
    }

    fn top(&self, cards: &[Card]) -> usize {
        cards.iter().map(|&card| self.step(card)).max().unwrap()
    }

    fn of_suit(&self, cards: &[Card], like: Card) -> Vec<Card> {
        cards.iter().copied().filter(|&card| self.suit(card) == self.suit(like)).collect()
    }

    fn one_suit(&self, cards: &[Card]) -> bool {
        cards.first().is_some_and(|&first| self.of_suit(cards, first) == cards)
    }

    /// Every single, pair and tractor that can be taken from cards of one suit, each from the bottom up.
    fn all_parts(&self, cards: &[Card]) -> Vec<Vec<Card>> {
        let mut parts: Vec<_> = distinct(cards).into_iter().map(|card| vec![card]).collect();
        let mut growing: Vec<_> = paired(cards).into_iter().map(|card| vec![card, card]).collect();
        while let Some(run) = growing.pop() {
            let above = paired(cards).into_iter().filter(|&card| self.step(card) == self.top(&run) + 1);
            growing.extend(above.map(|card| [run.clone(), vec![card, card]].concat()));
            parts.push(run);
        }
        parts
    }

    fn cut(&self, cards: &[Card]) -> Vec<Vec<Card>> {
        match self.all_parts(cards).into_iter().max_by_key(|part| (part.len(), self.top(part), part.clone())) {
            Some(part) => [vec![part.clone()], self.cut(&without(cards, &part))].concat(),
            None => Vec::new(),
        }
    }

    fn largest(&self, cards: &[Card]) -> usize {
        self.all_parts(cards).iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn may_lead(&self, rules: &Rules, cards: &[Card]) -> bool {
        self.one_suit(cards) && (rules.throws || self.cut(cards).len() == 1)
    }

    /// What stands of `lead` against the other hands.
    pub fn settle(&self, lead: &[Card], others: &[Vec<Card>]) -> Vec<Card> {
        let rivals: Vec<_> = others.iter().flat_map(|hand| self.all_parts(&self.of_suit(hand, lead[0]))).collect();
        let beaten = |part: &Vec<Card>| rivals.iter().any(|it| it.len() == part.len() && self.top(it) > self.top(part));
        let smallest = self.cut(lead).into_iter().filter(beaten).min_by_key(|it| (it.len(), self.top(it), it.clone()));
        smallest.unwrap_or(lead.to_vec())
    }

    /// The code of the first duty that `play`, which is from `hand`, breaks.
    pub fn broken_duty(&self, follow: Follow, lead: &[Card], hand: &[Card], play: &[Card]) -> Option<&'static str> {
        let (held, played) = (self.of_suit(hand, lead[0]), self.of_suit(play, lead[0]));
        let tractor = || Some(self.largest(lead).min(self.largest(&held))).filter(|&size| size >= 4);
        if play.len() != lead.len() {
            Some("wrong_count")
        } else if played.len() < held.len().min(lead.len()) {
            Some("must_follow_suit")
        } else if follow != Follow::Suit && paired(&played).len() < paired(lead).len().min(paired(&held).len()) {
            Some("must_follow_pairs")
        } else if follow == Follow::Tractors && tractor().is_some_and(|size| self.largest(&played) < size) {
            Some("must_follow_tractor")
        } else {
            None
        }
    }

    /// The highest top that the first part can have when `cards` are cut into parts of these `sizes`.
    fn best_top(&self, cards: &[Card], sizes: &[usize]) -> Option<usize> {
        let mut parts = self.all_parts(cards);
        parts.sort_by_key(|part| Reverse(self.top(part)));
        let rest_fits = |part: &[Card]| sizes.len() == 1 || self.best_top(&without(cards, part), &sizes[1..]).is_some();
        parts.iter().find(|part| part.len() == sizes[0] && rest_fits(part)).map(|part| self.top(part))
    }

    /// The place of the winning play.
    pub fn winner(&self, ruff: Ruff, plays: &[Vec<Card>]) -> usize {
        let sizes: Vec<usize> = self.cut(&plays[0]).iter().map(Vec::len).collect();
        let strength = |play: &[Card]| {
            let trumps = self.suit(play[0]).is_none();
            let competes = self.one_suit(play) && (trumps || self.suit(play[0]) == self.suit(plays[0][0]));
            let top = competes.then(|| self.best_top(play, &sizes))??;
            Some((trumps, if ruff == Ruff::HighestCard { self.top(play) } else { top }))
        };
        (0..plays.len()).max_by_key(|&place| (strength(&plays[place]), Reverse(place))).unwrap()
    }
}
