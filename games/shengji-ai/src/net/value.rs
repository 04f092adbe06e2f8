//! The network that looks at every hand between tricks, and tells how the hand will end.
//!
//! Seats are counted from the leader. All plain suits pass through one layer, so what is learned of one holds for all.

use paizhuo_shengji::{CardSet, Follow, Group, Kitty, Rules, Seat, Trump, play::Run};

use super::{
    Inputs, Layer, has_plain_throws,
    weights::{Files, files},
};
use crate::{
    last_trick::kitty_multiplier,
    seat_array::{MAX_SEATS, Seats, place},
    state::{Public, STEPS},
    weigh::{descending, flag},
};

const SUIT_WIDTH: usize = 128;
const MIDDLE_WIDTH: usize = 64;
const TOP_WIDTH: usize = 32;
/// Each seat has a slot of inputs: an even one on the leader's side, and an odd one on the other, in the order of play.
/// A side's fourth seat, and any later one, shares the slot of its third.
const SLOTS: usize = 6;
/// The places from the top of a suit that are told apart, for cards and for sets.
const CARD_PLACES: usize = 16;
const SET_PLACES: usize = 6;
const SUIT_INPUTS: usize = 1 + SLOTS * (3 * CARD_PLACES + SET_PLACES + 16 + 6 + 5) + 2 * MAX_SEATS + 2;
const PLAIN_INPUTS: usize = SUIT_INPUTS + SLOTS * 4;
const TRUMP_INPUTS: usize = SUIT_INPUTS + SLOTS * 4 + 26 + 10;

/// There is room for a suit's cards in eight hands.
pub type SuitInputs = Inputs<320>;

/// A hand between tricks, with every card in sight.
pub struct Position<'a> {
    public: &'a Public<'a>,
    hands: &'a Seats<CardSet>,
    kitty: CardSet,
    leader: Seat,
    slots: Seats<usize>,
}

/// What the leader's side can expect of the rest of the hand.
#[derive(Clone, Copy, Debug, Default)]
pub struct Forecast {
    /// The points that it takes in tricks, less those that the other side takes.
    pub margin: f32,
    /// The mean error of `margin`.
    pub error: f32,
    /// The chance that the kitty ends as it would like: taken by attackers, or kept by bankers.
    pub last: f32,
    /// The mean number of cards after the first in the last lead, counted only where the attackers take the kitty.
    pub last_extra: f32,
}

/// The points in one unit of the network's first two outputs.
pub const POINTS: f32 = 50.0;

pub struct ValueNet {
    plain: Layer<SUIT_WIDTH>,
    trumps: Layer<SUIT_WIDTH>,
    middle: Layer<MIDDLE_WIDTH>,
    top: Layer<TOP_WIDTH>,
    out: Layer<4>,
}

static FILES: Files<ValueNet> = files!("value");

impl ValueNet {
    pub fn of(rules: &Rules) -> &'static ValueNet {
        FILES.network(rules, |_, weights| ValueNet {
            plain: Layer::new(PLAIN_INPUTS, weights),
            trumps: Layer::new(TRUMP_INPUTS, weights),
            middle: Layer::new(1 + 2 * SUIT_WIDTH, weights),
            top: Layer::new(1 + MIDDLE_WIDTH, weights),
            out: Layer::new(1 + TOP_WIDTH, weights),
        })
    }

    pub fn forecast(&self, position: &Position) -> Forecast {
        let mut plain = [0.0; SUIT_WIDTH];
        for group in position.plain_groups() {
            let sums = self.plain.sums(&position.plain_inputs(group));
            plain.iter_mut().zip(sums).for_each(|(total, sum)| *total += sum.max(0.0));
        }
        let trumps = self.trumps.sums(&position.trump_inputs());
        let middle = self.middle.sums(&Inputs::<{ 2 * SUIT_WIDTH + 2 }>::rectified(&[&plain, &trumps]));
        let top = self.top.sums(&Inputs::<{ MIDDLE_WIDTH + 2 }>::rectified(&[&middle]));
        let [margin, error, last, extra] = self.out.sums(&Inputs::<{ TOP_WIDTH + 2 }>::rectified(&[&top]));
        Forecast {
            margin: margin * POINTS,
            error: (error * POINTS).max(0.0),
            last: (0.5 + last).clamp(0.0, 1.0),
            last_extra: extra.max(0.0),
        }
    }
}

impl<'a> Position<'a> {
    pub fn new(public: &'a Public<'a>, hands: &'a Seats<CardSet>, kitty: CardSet, leader: Seat) -> Self {
        let mut slots = Seats::filled(0);
        let mut next = [0, 1];
        for seat in public.rules.ring().seats_from(leader) {
            let side = usize::from(public.sides.attacks(seat) != public.sides.attacks(leader));
            slots[seat] = next[side];
            next[side] = (next[side] + 2).min(SLOTS - 2 + side);
        }
        Position { public, hands, kitty, leader, slots }
    }

    /// The cards in all hands.
    pub fn held(&self) -> CardSet {
        self.public.unplayed - self.kitty
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        self.public.rules.ring().seats_from(self.leader)
    }

    /// The plain suits that someone still holds.
    pub fn plain_groups(&self) -> impl Iterator<Item = Group> + Clone + use<> {
        let order = self.public.order;
        let held = self.held();
        Group::ALL.into_iter().take(4).filter(move |&group| !held.within(&order, group).is_empty())
    }

    pub fn plain_inputs(&self, group: Group) -> SuitInputs {
        let mut inputs = self.suit_inputs(group);
        let first = inputs.block(SLOTS * 4);
        for seat in self.seats() {
            let trumps = self.hands[seat].within(&self.public.order, Group::Trumps).len();
            inputs.set(first + 4 * self.slots[seat] + trumps.div_ceil(3).min(3), 1.0);
        }
        inputs
    }

    /// The inputs for the trumps, followed by those that describe the whole position, such as the rules.
    pub fn trump_inputs(&self) -> SuitInputs {
        let mut inputs = self.suit_inputs(Group::Trumps);
        let Public { rules, ref order, .. } = *self.public;
        let first = inputs.block(SLOTS * 4);
        let groups = self.plain_groups();
        for seat in self.seats() {
            let hand = self.hands[seat];
            let plain = hand - hand.within(order, Group::Trumps);
            let voids = groups.clone().filter(|&group| hand.within(order, group).is_empty()).count();
            let amounts =
                [plain.len() as f32 / 8.0, plain.pair_count() as f32 / 2.0, plain.points() as f32 / 30.0, voids as f32];
            (first + 4 * self.slots[seat]..).zip(amounts).for_each(|(input, amount)| inputs.set(input, amount));
        }
        let cards = self.hands[self.leader].len();
        inputs.one_of(26, cards);
        inputs.amount(self.kitty.points() as f32 / (40.0 / kitty_multiplier(rules)));
        inputs.amount(flag(kitty_multiplier(rules) == 1.0));
        inputs.amount(flag(matches!(rules.kitty, Kitty::PerCard | Kitty::Power)));
        inputs.amount(flag(!has_plain_throws(rules)));
        inputs.amount(flag(rules.follow == Follow::Suit));
        inputs.amount(flag(order.trump() == Trump::None));
        inputs.amount(self.held().points() as f32 / 100.0);
        inputs.amount(cards.saturating_sub(25) as f32 / 10.0);
        inputs.amount(flag(rules.kitty == Kitty::Ruffed));
        inputs.amount(flag(rules.twos));
        inputs
    }

    /// A card is encoded by its place from the top among those still held, and not by its rank.
    fn suit_inputs(&self, group: Group) -> SuitInputs {
        let Public { rules, ref order, ref limit, sides, banker, .. } = *self.public;
        let mut inputs = SuitInputs::new();
        let held = self.held().within(order, group).steps(order, 1);
        let paired = self.seats().fold(0, |all, seat| all | self.hands[seat].within(order, group).steps(order, 2));
        let mut places = [0; STEPS];
        descending(held).enumerate().for_each(|(place, step)| places[usize::from(step)] = place.min(CARD_PLACES - 1));
        let [cards_from, sets_from, lengths_from, set_counts_from, amounts_from] =
            [3 * CARD_PLACES, SET_PLACES, 16, 6, 5].map(|size| inputs.block(SLOTS * size));
        for seat in self.seats() {
            let slot = self.slots[seat];
            let suit = self.hands[seat].within(order, group);
            for card in suit.held(1) {
                let first = cards_from + 3 * (SLOTS * places[usize::from(order.step(card))] + slot);
                let copies = suit.count(card);
                inputs.set(first + usize::from(copies > 1), copies.max(2) as f32 / 2.0);
                inputs.set(first + 2, (card.points() * copies as i32) as f32 / 10.0);
            }
            for step in descending(suit.steps(order, 2)) {
                let place = ((paired >> step).count_ones() as usize).min(SET_PLACES) - 1;
                inputs.set(sets_from + SLOTS * place + slot, 1.0);
            }
            let length = suit.len();
            inputs.set(lengths_from + 16 * slot + length.min(15), 1.0);
            inputs.set(set_counts_from + 6 * slot + suit.pair_count().min(5), 1.0);
            let amounts = [
                suit.tops(order, Run::new(2, 2)).count_ones() as f32,
                suit.points() as f32 / 20.0,
                flag(limit[seat].within(order, group).is_empty()),
                length.saturating_sub(15) as f32 / 4.0,
                suit.mask(3).count_ones() as f32,
            ];
            (amounts_from + 5 * slot..).zip(amounts).for_each(|(input, amount)| inputs.set(input, amount));
        }
        inputs.one_of(MAX_SEATS, place(rules.ring(), self.leader, banker));
        // The places at which the sides don't alternate.
        let first = inputs.block(MAX_SEATS);
        for (place, seat) in self.seats().enumerate() {
            let is_opponent = sides.attacks(seat) != sides.attacks(self.leader);
            inputs.set(first + place, flag(is_opponent != (place % 2 == 1)));
        }
        inputs.amount(f32::from(rules.decks.saturating_sub(2)));
        inputs.amount((rules.ring().size() as f32 - 4.0) / 2.0);
        inputs
    }
}
