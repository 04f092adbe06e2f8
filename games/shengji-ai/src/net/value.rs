//! The network that looks at four open hands between tricks, and tells how the hand will end.
//!
//! Seats are counted from the leader. All plain suits pass through one layer, so what is learned of one holds for all.

use std::sync::LazyLock;

use paizhuo_shengji::{Cards, Follow, Group, Kitty, Order, Rules, Seat, Trump};

use super::{Inputs, Layer, has_plain_throws, stored};
use crate::{
    last_trick::kitty_multiplier,
    weigh::{descending, flag},
};

pub const SUIT_WIDTH: usize = 128;
pub const MIDDLE_WIDTH: usize = 64;
pub const TOP_WIDTH: usize = 32;
const SUIT_INPUTS: usize = 1 + 16 * 12 + 6 * 4 + 4 * (16 + 6 + 3);
const PLAIN_INPUTS: usize = SUIT_INPUTS + 4 * 4 + 4;
const TRUMP_INPUTS: usize = SUIT_INPUTS + 4 + 26 + 4 * 4 + 7;

pub type MiddleInputs = Inputs<{ 2 * SUIT_WIDTH + 2 }>;
pub type TopInputs = Inputs<{ MIDDLE_WIDTH + 2 }>;
pub type OutInputs = Inputs<{ TOP_WIDTH + 2 }>;

/// A hand between tricks, with every card in sight.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub rules: &'a Rules,
    pub order: Order,
    /// The hands, from the leader's on.
    pub hands: [Cards; 4],
    /// For each hand, a bit for each group that it is known to lack.
    pub voids: [u8; 4],
    /// The banker's place after the leader.
    pub banker: u8,
    pub kitty_points: u8,
}

/// What the leader's side can expect of the rest of the hand.
#[derive(Clone, Copy, Debug, Default)]
pub struct Forecast {
    /// The points that it takes in tricks, less those that the other side takes.
    pub margin: f32,
    /// The mean error of `margin`.
    pub error: f32,
    /// The chance that it takes the last trick.
    pub last: f32,
    /// The mean number of cards after the first in the last lead, counted only where the attackers take it.
    pub last_extra: f32,
}

/// The size of one unit of each of the network's outputs, in the order of [`Forecast`].
pub const UNITS: [f32; 4] = [50.0, 50.0, 1.0, 1.0];

#[derive(Clone)]
pub struct ValueNet {
    pub plain: Layer<SUIT_WIDTH>,
    pub trumps: Layer<SUIT_WIDTH>,
    pub middle: Layer<MIDDLE_WIDTH>,
    pub top: Layer<TOP_WIDTH>,
    pub out: Layer<4>,
}

static NETWORKS: [LazyLock<ValueNet>; 2] = [
    LazyLock::new(|| ValueNet::new(&mut stored(include_bytes!("../../weights/value-1.bin")))),
    LazyLock::new(|| ValueNet::new(&mut stored(include_bytes!("../../weights/value-2.bin")))),
];

impl ValueNet {
    pub fn new(weights: &mut impl Iterator<Item = f32>) -> ValueNet {
        ValueNet {
            plain: Layer::new(PLAIN_INPUTS, weights),
            trumps: Layer::new(TRUMP_INPUTS, weights),
            middle: Layer::new(1 + 2 * SUIT_WIDTH, weights),
            top: Layer::new(1 + MIDDLE_WIDTH, weights),
            out: Layer::new(1 + TOP_WIDTH, weights),
        }
    }

    pub fn of(rules: &Rules) -> &'static ValueNet {
        &NETWORKS[usize::from(rules.decks > 1)]
    }

    pub fn forecast(&self, position: &Position) -> Forecast {
        let mut plain = [0.0; SUIT_WIDTH];
        for group in position.plain_groups() {
            let sums = self.plain.sums(&position.plain_inputs(group));
            plain.iter_mut().zip(sums).for_each(|(total, sum)| *total += sum.max(0.0));
        }
        let trumps = self.trumps.sums(&position.trump_inputs());
        let middle = self.middle.sums(&MiddleInputs::rectified(&[&plain, &trumps]));
        let top = self.top.sums(&TopInputs::rectified(&[&middle]));
        let [margin, error, last, extra] = self.out.sums(&OutInputs::rectified(&[&top]));
        Forecast {
            margin: margin * UNITS[0],
            error: (error * UNITS[1]).max(0.0),
            last: (0.5 + last * UNITS[2]).clamp(0.0, 1.0),
            last_extra: (extra * UNITS[3]).max(0.0),
        }
    }
}

impl Position<'_> {
    /// The place of `seat` after `leader`.
    pub fn place(leader: Seat, seat: Seat) -> u8 {
        ((seat.index() + 4 - leader.index()) % 4) as u8
    }

    /// The plain suits that someone still holds.
    pub fn plain_groups(&self) -> impl Iterator<Item = Group> + use<> {
        let order = self.order;
        let all = self.all();
        Group::ALL.into_iter().take(4).filter(move |&group| !order.within(all, group).is_empty())
    }

    pub fn all(&self) -> Cards {
        self.hands.iter().fold(Cards::EMPTY, |all, &hand| all + hand)
    }

    pub fn plain_inputs(&self, group: Group) -> Inputs {
        let mut inputs = self.suit_inputs(group);
        for hand in self.hands {
            inputs.one_of(4, self.order.within(hand, Group::Trumps).len().div_ceil(3));
        }
        inputs.one_of(4, self.banker.into());
        inputs
    }

    /// The inputs for the trumps, followed by those that describe the whole position, such as the rules.
    pub fn trump_inputs(&self) -> Inputs {
        let mut inputs = self.suit_inputs(Group::Trumps);
        let rules = self.rules;
        inputs.one_of(4, self.banker.into());
        inputs.one_of(26, self.hands[0].len());
        for hand in self.hands {
            let plain = hand - self.order.within(hand, Group::Trumps);
            let voids = self.plain_groups().filter(|&group| self.order.within(hand, group).is_empty()).count();
            [plain.len() as f32 / 8.0, plain.pair_count() as f32 / 2.0, plain.points() as f32 / 30.0, voids as f32]
                .into_iter()
                .for_each(|amount| inputs.amount(amount));
        }
        let stake = f32::from(self.kitty_points) / (40.0 / kitty_multiplier(rules));
        inputs.amount(stake);
        inputs.amount(flag(kitty_multiplier(rules) == 1.0));
        inputs.amount(flag(matches!(rules.kitty, Kitty::PerCard | Kitty::Power)));
        inputs.amount(flag(!has_plain_throws(rules)));
        inputs.amount(flag(rules.follow == Follow::Suit));
        inputs.amount(flag(self.order.trump() == Trump::None));
        inputs.amount(self.all().points() as f32 / 100.0);
        inputs
    }

    /// A card is encoded by its place from the top among those still held, and not by its rank.
    fn suit_inputs(&self, group: Group) -> Inputs {
        let order = &self.order;
        let mut inputs = Inputs::new();
        let suits = self.hands.map(|hand| order.within(hand, group));
        let steps = suits.map(|suit| order.steps(suit));
        let pair_steps = suits.map(|suit| order.tops(suit, 1));
        let [held, paired] = [steps, pair_steps].map(|masks| masks.iter().fold(0, |all, mask| all | mask));
        let cards_from = inputs.block(16 * 12);
        let pairs_from = inputs.block(6 * 4);
        let mut places = [0; 16];
        descending(held).enumerate().for_each(|(place, step)| places[usize::from(step)] = place);
        for (seat, suit) in suits.into_iter().enumerate() {
            for card in suit.distinct().iter() {
                let first = cards_from + 12 * places[usize::from(order.step(card))] + 3 * seat;
                let copies = suit.count(card);
                inputs.set(first + copies - 1, 1.0);
                inputs.set(first + 2, (card.points() * copies as i32) as f32 / 10.0);
            }
            for step in descending(pair_steps[seat]) {
                inputs.set(pairs_from + 4 * ((paired >> step).count_ones() as usize - 1).min(5) + seat, 1.0);
            }
            inputs.one_of(16, suit.len());
            inputs.one_of(6, suit.pair_count());
            inputs.amount(order.tops(suit, 2).count_ones() as f32);
            inputs.amount(suit.points() as f32 / 20.0);
            inputs.amount(f32::from(self.voids[seat] >> group.index() & 1));
        }
        inputs
    }
}
