//! Listing a seat's legal answers. Everything here looks at that seat's own cards alone.

use crate::{Cards, Duty, Group, Order, subsets::Subsets};

/// The most answers that a prompt lists.
pub const MAX_OPTIONS: usize = 64;

/// Legal answers: all of them, or a varied sample of [`MAX_OPTIONS`] at most.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The answers, each once.
    pub list: Vec<Cards>,
    /// Whether every legal answer is listed.
    pub complete: bool,
}

impl Options {
    /// The ways to follow. The cheapest is always among them.
    pub fn to_follow(duty: &Duty) -> Options {
        Options::sample(&duty.choices(), duty.forced, duty.cheapest())
    }

    /// The ways to bury `count` cards. The cheapest is always among them.
    pub(crate) fn to_bury(order: &Order, hand: Cards, count: usize) -> Options {
        Options::sample(&Subsets::new(hand, count, |_| true), Cards::EMPTY, order.cheapest(hand, count))
    }

    /// The ways to lead. A sample has the singles, the pairs and the whole tractors first, then each suit's
    /// top cards as throws, then shorter tractors, then other throws.
    pub fn to_lead(order: &Order, throws: bool, hand: Cards) -> Options {
        let suits = Group::ALL.map(|group| order.within(hand, group));
        let mut options = Options { list: Vec::new(), complete: true };
        options.extend(hand.distinct().iter().map(Cards::from));
        options.extend(hand.pairs().distinct().iter().map(Cards::pair));
        options.extend(suits.iter().flat_map(|&suit| order.parts(suit)).map(|part| part.cards));
        if throws {
            let tops = suits.map(|suit| order.sorted(suit));
            options
                .extend((2..=3).flat_map(|size| tops.iter().filter_map(move |top| top.get(..size))).map(Cards::from));
        }
        for pairs in 2..=hand.pair_count() {
            options.extend(suits.iter().flat_map(|&suit| runs(order, suit, pairs)));
        }
        if throws {
            options.add_throws(order, &suits);
        }
        options
    }

    /// Adds every other lead from `suits` if all fit. Otherwise each suit gives two of each size while there
    /// is room: its top cards, and cards from all along it.
    fn add_throws(&mut self, order: &Order, suits: &[Cards]) {
        self.complete = suits.iter().map(|&suit| subset_count(suit) - 1).sum::<usize>() <= MAX_OPTIONS;
        for size in 2..=suits.iter().map(|suit| suit.len()).max().unwrap_or(0) {
            for &suit in suits.iter().filter(|suit| suit.len() >= size) {
                if self.complete {
                    self.extend(Subsets::new(suit, size, |_| true).spread(MAX_OPTIONS));
                } else {
                    let cards = order.sorted(suit);
                    let spread = (0..size).map(|place| cards[(2 * place + 1) * cards.len() / (2 * size)]).collect();
                    self.extend([cards[..size].into(), spread].into_iter());
                }
            }
        }
    }

    fn sample(choices: &Subsets, forced: Cards, cheapest: Cards) -> Options {
        let mut options = Options { list: vec![cheapest], complete: choices.count() <= MAX_OPTIONS as u64 };
        let room = if options.complete { MAX_OPTIONS } else { MAX_OPTIONS - 1 };
        options.extend(choices.spread(room).map(|chosen| forced + chosen));
        options
    }

    fn extend(&mut self, answers: impl Iterator<Item = Cards>) {
        for cards in answers {
            if self.list.contains(&cards) {
                continue;
            }
            if self.list.len() == MAX_OPTIONS {
                self.complete = false;
                return;
            }
            self.list.push(cards);
        }
    }
}

fn subset_count(cards: Cards) -> usize {
    cards.distinct().iter().map(|card| cards.count(card) + 1).product()
}

/// Every way to take `pairs` pairs on consecutive steps from the cards of one group.
fn runs(order: &Order, suit: Cards, pairs: usize) -> Vec<Cards> {
    let tops = order.tops(suit, pairs);
    let extend = |starts: Vec<Cards>, step: u8| -> Vec<Cards> {
        let on_step = order.on_step(suit.pairs(), step).distinct();
        starts.iter().flat_map(|&start| on_step.iter().map(move |card| start + Cards::pair(card))).collect()
    };
    let from_top = |top: u8| (0..=top).rev().take(pairs).fold(vec![Cards::EMPTY], extend);
    (0..16).filter(|top| tops >> top & 1 == 1).flat_map(from_top).collect()
}
