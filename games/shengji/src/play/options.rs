//! Listing a seat's legal answers. Everything here looks at that seat's own cards alone.

use super::{Duty, Run, subsets::Subsets};
use crate::{CardSet, Group, Order, Rules, cards::MAX_COPIES};

/// The most answers that a prompt lists.
pub const MAX_OPTIONS: usize = 64;

/// Legal answers: all of them, or a varied sample of [`MAX_OPTIONS`] at most.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options<const COPIES: usize = MAX_COPIES> {
    /// The answers, each once.
    pub list: Vec<CardSet<COPIES>>,
    /// Whether every legal answer is listed.
    pub complete: bool,
}

impl<const COPIES: usize> Options<COPIES> {
    /// The ways to follow. The cheapest is always among them.
    pub fn to_follow(duty: &Duty<COPIES>) -> Self {
        Options::sample(&duty.choices(), duty.forced, duty.cheapest())
    }

    /// The ways to bury `count` cards. The cheapest is always among them.
    pub(crate) fn to_bury(order: &Order, hand: CardSet<COPIES>, count: usize) -> Self {
        Options::sample(&Subsets::new(hand, count, |_| true), CardSet::EMPTY, hand.cheapest(order, count))
    }

    /// The ways to lead under `rules`.
    #[doc(hidden)]
    pub fn to_lead_under(rules: &Rules, order: &Order, hand: CardSet<COPIES>) -> Self {
        Options::leads(order, |group| rules.may_throw(group), hand)
    }

    /// The ways to lead, if every suit may be thrown or none.
    pub fn to_lead(order: &Order, throws: bool, hand: CardSet<COPIES>) -> Self {
        Options::leads(order, |_| throws, hand)
    }

    /// A sample has the singles, the sets and the whole tractors first, then each suit's
    /// top cards as throws, then shorter tractors, then other throws.
    fn leads(order: &Order, may_throw: impl Fn(Group) -> bool, hand: CardSet<COPIES>) -> Self {
        let suits = Group::ALL.map(|group| hand.within(order, group));
        let throwable = Group::ALL.map(|group| if may_throw(group) { suits[group.index()] } else { CardSet::EMPTY });
        let throws = throwable.iter().any(|suit| !suit.is_empty());
        let mut options = Options { list: Vec::new(), complete: true };
        for width in 1..=COPIES {
            options.extend(hand.held(width).map(|card| CardSet::set_of(card, width)));
        }
        for suit in suits.iter().filter(|suit| suit.mask(2) != 0) {
            options.extend(suit.parts(order).take_while(|part| part.run != Run::SINGLE).map(|part| part.cards));
        }
        if throws {
            let tops = throwable.map(|suit| suit.sorted(order));
            for size in 2..=3 {
                options.extend(tops.iter().filter_map(|top| top.get(..size)).map(CardSet::from));
            }
        }
        for width in 2..=COPIES {
            let longest = suits.iter().map(|suit| suit.longest_run(order, width)).max().unwrap_or(0);
            for run in (2..=longest).map(|length| Run::new(width, length)) {
                for suit in suits {
                    options.extend(suit.all_parts(order, run));
                }
            }
        }
        if throws {
            options.add_throws(order, &throwable);
        }
        options
    }

    /// Adds every other lead from `suits` if all fit. Otherwise each suit gives two of each size while there
    /// is room: its top cards, and cards from all along it.
    fn add_throws(&mut self, order: &Order, suits: &[CardSet<COPIES>]) {
        let leads = |suit: &CardSet<COPIES>| suit.held(1).map(|card| suit.count(card) as u64 + 1).product::<u64>() - 1;
        self.complete &= suits.iter().map(leads).sum::<u64>() <= MAX_OPTIONS as u64;
        let sorted: Vec<_> = suits.iter().map(|suit| suit.sorted(order)).collect();
        for size in 2..=sorted.iter().map(Vec::len).max().unwrap_or(0) {
            for (&suit, cards) in suits.iter().zip(&sorted).filter(|(_, cards)| cards.len() >= size) {
                if self.complete {
                    self.extend(Subsets::new(suit, size, |_| true).spread(MAX_OPTIONS));
                } else {
                    let spread = (0..size).map(|place| cards[(2 * place + 1) * cards.len() / (2 * size)]).collect();
                    self.extend([cards[..size].into(), spread].into_iter());
                }
            }
        }
    }

    fn sample(choices: &Subsets<COPIES>, forced: CardSet<COPIES>, cheapest: CardSet<COPIES>) -> Self {
        let complete = choices.are_at_most(MAX_OPTIONS);
        let room = if complete { MAX_OPTIONS } else { MAX_OPTIONS - 1 };
        let others = choices.spread(room).map(|chosen| forced + chosen).filter(|&cards| cards != cheapest);
        Options { list: [cheapest].into_iter().chain(others).collect(), complete }
    }

    fn extend(&mut self, answers: impl Iterator<Item = CardSet<COPIES>>) {
        for cards in answers {
            if self.list.iter().any(|listed| listed.mask(1) == cards.mask(1) && *listed == cards) {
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
