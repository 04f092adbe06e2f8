//! Estimating the attackers' total in `sandaha`, from the banker's cards alone.

use paizhuo_shengji::{CardSet, Group, Order, Rules, Suit, Trump};

use crate::{
    last_trick::kitty_multiplier,
    weigh::{ACE, features, flag},
};

/// The lower step of the sevens. The twos are below them, and the jokers above.
const SEVENS: u8 = 14;
/// The scale of an estimate's error, for each column of [`HandFeatures`].
const SCALES: [f32; 4] = [22.0, 18.0, 19.0, 16.0];

features! {
    /// The banker's hand. The weights are points for the attackers, and are fitted by self-play. The columns are a hand
    /// as it was dealt and a hand after the bury, with four seats and then with three.
    HandFeatures {
        /// It is 1.
        constant: [22.39, 119.34, -6.83, 105.63],
        /// The cards in the hand, which tell the two packs apart.
        cards: [5.83, 1.19, 10.37, 4.11],
        /// The trumps.
        trumps: [8.81, 3.42, -8.31, -13.03],
        /// The trumps, times their share of the hand.
        long_trumps: [-10.52, -0.52, 6.35, 12.70],
        /// The big jokers.
        big_jokers: [-0.97, -4.40, -2.13, -3.57],
        /// The small jokers.
        small_jokers: [0.57, -1.60, -0.26, -0.82],
        /// The sevens.
        sevens: [0.59, -0.49, -0.77, -0.57],
        /// The steps of the trumps.
        trump_steps: [-4.91, -4.30, -4.67, -3.20],
        /// The points in the trumps.
        trump_points: [-0.13, -0.19, -0.08, -0.12],
        /// The pairs of trumps.
        trump_pairs: [-13.98, -25.37, -12.00, -14.96],
        /// Their steps.
        trump_pair_steps: [2.71, 9.78, 5.56, 6.47],
        /// The links between pairs of trumps on consecutive steps.
        trump_links: [-3.27, -3.49, -1.90, -1.47],
        /// The plain aces.
        aces: [-3.48, 1.04, -2.52, 2.07],
        /// The plain pairs.
        plain_pairs: [-5.53, 11.61, -3.62, 13.22],
        /// How near each is to the ace.
        plain_pair_tops: [-1.77, -19.76, -4.60, -18.48],
        /// The links between plain pairs on consecutive steps.
        plain_links: [-10.54, -10.46, -7.60, -10.02],
        /// The steps of the plain singles below the ace, which are the losers.
        loser_steps: [-1.83, 9.55, -0.92, 9.88],
        /// The points in the losers.
        loser_points: [-0.13, 0.58, -0.25, 0.55],
        /// The suits that have a loser.
        losing_suits: [-0.06, 5.47, -1.73, 2.54],
        /// The plain suits that the hand has.
        suits: [3.18, 2.07, -4.80, 4.37],
        /// The points buried, which no trick can now lose.
        buried_points: [0.00, -0.35, 0.00, -0.81],
        /// The points buried, times the kitty's multiplier and the share of plain cards in the hand.
        risk: [0.00, 0.64, 0.00, 1.40],
        /// There is no trump suit.
        no_trump: [0.00, -78.15, 0.00, -130.81],
        /// The trumps, if there is no trump suit.
        no_trump_trumps: [0.00, 4.50, 0.00, 7.40],
        /// The plain pairs, if there is no trump suit.
        no_trump_pairs: [0.00, -0.79, 0.00, -2.48],
    }
}

/// The attackers' total is taken to be logistic around `total`.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub total: f32,
    pub scale: f32,
}

impl Estimate {
    /// For a hand that has yet to take the kitty.
    pub fn of_dealt(rules: &Rules, order: &Order, hand: CardSet) -> Estimate {
        Estimate::by(describe(rules, order, hand, CardSet::EMPTY), first_column(rules))
    }

    /// For the hand that is `kept` at the first lead.
    pub fn of_kept(rules: &Rules, order: &Order, kept: CardSet, buried: CardSet) -> Estimate {
        Estimate::by(describe(rules, order, kept, buried), first_column(rules) + 1)
    }

    fn by(features: HandFeatures, column: usize) -> Estimate {
        Estimate { total: features.worth(column), scale: SCALES[column] }
    }

    pub fn lower(self, other: Estimate) -> Estimate {
        if other.total < self.total { other } else { self }
    }
}

fn first_column(rules: &Rules) -> usize {
    if rules.ring().size() == 3 { 2 } else { 0 }
}

fn describe(rules: &Rules, order: &Order, hand: CardSet, buried: CardSet) -> HandFeatures {
    let count = |cards: CardSet| cards.len() as f32;
    let steps = |cards: CardSet| cards.iter().map(|card| f32::from(order.step(card))).sum::<f32>() / f32::from(ACE);
    let links = |suit: CardSet| (suit.steps(order, 2) & suit.steps(order, 2) << 1).count_ones() as f32;
    let trumps = hand.within(order, Group::Trumps);
    let share = count(trumps) / count(hand);
    let plain = hand - trumps;
    let aces = plain.on_step(order, ACE);
    let losers = plain - plain.pairs() - aces;
    let no_trump = flag(order.trump() == Trump::None);
    let mut features = HandFeatures {
        constant: 1.0,
        cards: count(hand),
        trumps: count(trumps),
        long_trumps: count(trumps) * share,
        big_jokers: count(trumps.on_step(order, SEVENS + 3)),
        small_jokers: count(trumps.on_step(order, SEVENS + 2)),
        sevens: count(trumps.on_step(order, SEVENS) + trumps.on_step(order, SEVENS + 1)),
        trump_steps: steps(trumps),
        trump_points: trumps.points() as f32,
        trump_pairs: trumps.pair_count() as f32,
        trump_pair_steps: steps(trumps.pairs().distinct()),
        trump_links: links(trumps),
        aces: count(aces),
        plain_pairs: plain.pair_count() as f32,
        plain_pair_tops: plain.held(2).map(|card| 1.0 / f32::from(1 + ACE - order.step(card))).sum(),
        loser_steps: steps(losers),
        loser_points: losers.points() as f32,
        buried_points: buried.points() as f32,
        risk: buried.points() as f32 * kitty_multiplier(rules) * (1.0 - share),
        no_trump,
        no_trump_trumps: no_trump * count(trumps),
        no_trump_pairs: no_trump * plain.pair_count() as f32,
        ..HandFeatures::default()
    };
    for group in Suit::ALL.map(Group::Plain) {
        features.plain_links += links(plain.within(order, group));
        features.losing_suits += flag(!losers.within(order, group).is_empty());
        features.suits += flag(!plain.within(order, group).is_empty());
    }
    features
}
