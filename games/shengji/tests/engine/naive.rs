//! The rules of a trick said again, slowly, on plain lists. It shares no logic with the engine.

use std::cmp::Reverse;

use paizhuo_shengji::{Card, Follow, Order, Rank, Ruff, Rules, Suit, ThrowSuits, Trump};

pub struct Naive {
    trump: Trump,
    /// The ranks that are always trumps, from the lowest.
    trump_ranks: Vec<Rank>,
    plain_ranks: Vec<Rank>,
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

/// The cards that are there at least `width` times.
fn sets(cards: &[Card], width: usize) -> Vec<Card> {
    distinct(cards).into_iter().filter(|&card| copies(cards, card) >= width).collect()
}

/// A part's width and length.
fn form(part: &[Card]) -> (usize, usize) {
    (copies(part, part[0]), distinct(part).len())
}

/// The best answers to sets of these `widths`, found by trying every way. `held` has the copies of each card.
/// An answer is the sets that make it up, so that the better compares as greater.
fn best_answers(widths: &[usize], held: &[usize]) -> Vec<Vec<usize>> {
    let Some((&width, later)) = widths.split_first() else { return Vec::new() };
    let take = |held: &Vec<usize>, size: usize| -> Vec<Vec<usize>> {
        let places = (size..=4).filter_map(|count| held.iter().position(|&it| it == count));
        places.map(|place| [&held[..place], &[held[place] - size], &held[place + 1..]].concat()).collect()
    };
    let answers = [vec![4], vec![3], vec![2, 2], vec![2], vec![]];
    let best = answers.into_iter().filter(|answer| answer.iter().sum::<usize>() <= width).find_map(|answer| {
        let left =
            answer.iter().fold(vec![held.to_vec()], |ways, &size| ways.iter().flat_map(|it| take(it, size)).collect());
        let rest = left.iter().map(|held| best_answers(later, held)).max()?;
        Some([vec![answer], rest].concat())
    });
    best.unwrap()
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
    pub fn of(rules: &Rules, order: &Order) -> Naive {
        let level = order.level();
        let trump_ranks = if rules.twos && level != Rank::TWO { vec![Rank::TWO, level] } else { vec![level] };
        let plain_ranks = Rank::all().filter(|rank| !trump_ranks.contains(rank) && !rules.without.contains(rank));
        Naive { trump: order.trump(), plain_ranks: plain_ranks.collect(), trump_ranks }
    }

    /// The suit in play; trumps have none.
    fn suit(&self, card: Card) -> Option<Suit> {
        let is_plain = card.rank().is_some_and(|rank| !self.trump_ranks.contains(&rank));
        card.suit().filter(|&suit| is_plain && self.trump != Trump::Suit(suit))
    }

    fn step(&self, card: Card) -> usize {
        let steps_of_a_rank = if self.trump == Trump::None { 1 } else { 2 };
        let above = |ranks: usize| self.plain_ranks.len() + ranks * steps_of_a_rank;
        let Some((suit, rank)) = card.suit().zip(card.rank()) else {
            return above(self.trump_ranks.len()) + usize::from(card == Card::BIG_JOKER);
        };
        match self.trump_ranks.iter().position(|&other| other == rank) {
            Some(place) => above(place) + usize::from(self.trump == Trump::Suit(suit)),
            None => self.plain_ranks.iter().position(|&other| other == rank).unwrap(),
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

    /// Every single, set and tractor that can be taken from cards of one suit, each from the bottom up.
    fn all_parts(&self, cards: &[Card]) -> Vec<Vec<Card>> {
        let mut parts: Vec<_> = distinct(cards).into_iter().map(|card| vec![card]).collect();
        let mut growing: Vec<_> =
            (2..=4).flat_map(|width| sets(cards, width).into_iter().map(move |card| vec![card; width])).collect();
        while let Some(run) = growing.pop() {
            let width = form(&run).0;
            let above = sets(cards, width).into_iter().filter(|&card| self.step(card) == self.top(&run) + 1);
            growing.extend(above.map(|card| [run.clone(), vec![card; width]].concat()));
            parts.push(run);
        }
        parts
    }

    pub fn cut(&self, cards: &[Card]) -> Vec<Vec<Card>> {
        match self.all_parts(cards).into_iter().max_by_key(|part| {
            (part.len(), form(part).1, self.top(part), part.iter().rev().copied().collect::<Vec<_>>())
        }) {
            Some(part) => [vec![part.clone()], self.cut(&without(cards, &part))].concat(),
            None => Vec::new(),
        }
    }

    fn longest(&self, cards: &[Card], width: usize) -> usize {
        self.all_parts(cards).iter().map(|part| form(part)).filter(|it| it.0 == width).map(|it| it.1).max().unwrap_or(0)
    }

    pub fn may_lead(&self, rules: &Rules, cards: &[Card]) -> bool {
        let may_throw = || rules.throws && (rules.throw_suits == ThrowSuits::Any || self.suit(cards[0]).is_none());
        self.one_suit(cards) && (may_throw() || self.cut(cards).len() == 1)
    }

    /// What stands of `lead` against the other hands.
    pub fn settle(&self, lead: &[Card], others: &[Vec<Card>]) -> Vec<Card> {
        let rivals: Vec<_> = others.iter().flat_map(|hand| self.all_parts(&self.of_suit(hand, lead[0]))).collect();
        let beaten = |part: &Vec<Card>| rivals.iter().any(|it| form(it) == form(part) && self.top(it) > self.top(part));
        let rank = |part: &Vec<Card>| (part.len(), self.top(part), part.last().copied(), form(part).0);
        let smallest = self.cut(lead).into_iter().filter(beaten).min_by_key(rank);
        smallest.unwrap_or(lead.to_vec())
    }

    /// The code of the first duty that `play`, which is from `hand`, breaks.
    pub fn broken_duty(&self, rules: &Rules, lead: &[Card], hand: &[Card], play: &[Card]) -> Option<&'static str> {
        let follow = rules.follow;
        let (held, played) = (self.of_suit(hand, lead[0]), self.of_suit(play, lead[0]));
        let forms: Vec<_> = self.cut(lead).iter().map(|part| form(part)).filter(|&(width, _)| width > 1).collect();
        let mut widths: Vec<_> = forms.iter().flat_map(|&(width, length)| vec![width; length]).collect();
        widths.sort_by_key(|&width| Reverse(width));
        let is_asked = |card: &Card| !rules.keep_sets || widths.iter().any(|&width| copies(&held, *card) <= width);
        let asked: Vec<_> = held.iter().copied().filter(is_asked).collect();
        let answers = |cards: &[Card]| {
            best_answers(&widths, &distinct(cards).into_iter().map(|card| copies(cards, card)).collect::<Vec<_>>())
        };
        let shirks_tractor = |&(width, length): &(usize, usize)| {
            let owed = length.min(self.longest(&asked, width));
            owed > 1
                && (follow == Follow::Tractors || follow == Follow::WholeTractors && owed == length)
                && self.longest(&played, width) < owed
        };
        if play.len() != lead.len() {
            Some("wrong_count")
        } else if played.len() < held.len().min(lead.len()) {
            Some("must_follow_suit")
        } else if follow != Follow::Suit && answers(&played) < answers(&asked) {
            Some("must_follow_pairs")
        } else if forms.iter().find(|it| it.1 > 1).is_some_and(shirks_tractor) {
            Some("must_follow_tractor")
        } else {
            None
        }
    }

    /// The highest top that the first part can have when `cards` are cut into parts of these `forms`.
    fn best_top(&self, cards: &[Card], forms: &[(usize, usize)]) -> Option<usize> {
        let mut parts = self.all_parts(cards);
        parts.sort_by_key(|part| Reverse(self.top(part)));
        let rest_fits = |part: &[Card]| forms.len() == 1 || self.best_top(&without(cards, part), &forms[1..]).is_some();
        parts.iter().find(|part| form(part) == forms[0] && rest_fits(part)).map(|part| self.top(part))
    }

    /// The place of the winning play.
    pub fn winner(&self, ruff: Ruff, plays: &[Vec<Card>]) -> usize {
        let forms: Vec<_> = self.cut(&plays[0]).iter().map(|part| form(part)).collect();
        let strength = |play: &[Card]| {
            let trumps = self.suit(play[0]).is_none();
            let competes = self.one_suit(play) && (trumps || self.suit(play[0]) == self.suit(plays[0][0]));
            let top = competes.then(|| self.best_top(play, &forms))??;
            Some((trumps, if ruff == Ruff::HighestCard { self.top(play) } else { top }))
        };
        (0..plays.len()).max_by_key(|&place| (strength(&plays[place]), Reverse(place))).unwrap()
    }
}
