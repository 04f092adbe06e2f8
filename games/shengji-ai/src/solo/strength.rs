//! Estimating the attackers' total in `sandaha`, from the banker's cards alone.

use paizhuo_shengji::{Card, CardSet, Group, Order, Rank, Rules, Suit, Trump};

use crate::{
    bands::{Bands, chance_to_reach},
    last_trick::kitty_multiplier,
    weigh::{ACE, features, flag},
};

/// The scale of an estimate's error, for each column of [`HandFeatures`].
pub const SCALES: [f32; 6] = [22.1, 17.6, 16.7, 21.8, 18.5, 18.0];

features! {
    /// The banker's hand. The weights are points for the attackers, fitted as in `train::solo`. The first three
    /// columns are for four seats, and the others for three. Each three are a hand as it was dealt, a hand after the
    /// bury, and the same with no trump suit.
    HandFeatures {
        /// It is 1.
        constant: [268.52, 287.53, 222.32, 272.68, 314.26, 190.52],
        /// The ranks that the pack lacks.
        ranks_left_out: [-17.00, -10.98, -5.83, -29.66, -14.06, -4.01],
        /// The trumps.
        trumps: [-7.39, -6.03, -6.16, -7.30, -6.69, -5.62],
        /// The big jokers.
        big_jokers: [-9.70, -6.56, -3.18, -6.53, -3.85, -3.77],
        /// The small jokers.
        small_jokers: [-7.98, -3.82, -2.78, -5.15, -1.96, -1.14],
        /// The sevens.
        sevens: [-5.42, -3.16, -0.80, -4.35, -1.89, -0.88],
        /// The twos.
        twos: [-3.17, -1.14, 0.61, -3.37, -0.60, 0.17],
        /// The points in the trumps.
        trump_points: [-0.19, -0.20, 0.00, -0.16, -0.17, 0.00],
        /// The pairs of trumps.
        trump_pairs: [-10.65, -15.06, -8.78, -7.13, -10.20, -4.95],
        /// The links between pairs of trumps on consecutive steps.
        trump_links: [-10.25, -8.27, -6.13, -3.25, -3.64, -1.75],
        /// The plain aces.
        aces: [-2.61, -3.96, -4.18, -1.80, -2.62, -3.16],
        /// The plain pairs.
        plain_pairs: [0.80, -0.01, -3.82, 1.04, 0.35, -2.40],
        /// How near each is to the top of the pairs that other seats can hold.
        plain_pair_tops: [-10.80, -10.90, -6.09, -9.23, -9.17, -6.68],
        /// The links between plain pairs on consecutive steps.
        plain_links: [-7.12, -8.52, -5.59, -6.20, -6.05, -5.89],
        /// The points in the plain pairs.
        pair_points: [-0.16, -0.15, -0.16, -0.10, -0.06, -0.15],
        /// How near each loser is to the top of the other seats' cards. A loser is a plain single below the ace.
        loser_tops: [-4.13, -7.52, -7.02, -2.99, -5.59, -4.86],
        /// The points in the losers.
        loser_points: [-0.10, 0.17, 0.15, 0.00, 0.20, 0.13],
        /// The suits that have a loser.
        losing_suits: [0.94, 4.10, 3.07, -2.18, 3.00, 2.09],
        /// The plain suits that the hand has.
        suits: [1.49, 3.05, 3.44, 17.30, 0.51, 10.10],
        /// The cards in the longest plain suit.
        longest_suit: [-0.93, -0.28, -1.06, -1.81, -1.07, -0.09],
        /// The points buried, which no trick can now lose.
        buried_points: [0.00, -0.37, -2.34, 0.00, -1.03, -3.44],
        /// The points buried, times the kitty's multiplier and the share of plain cards in the hand.
        risk: [0.00, 2.31, 3.35, 0.00, 3.19, 4.87],
        /// The points buried, times the jokers and the pairs of trumps, which guard the last trick.
        guarded: [0.00, -0.09, 0.03, 0.00, -0.04, 0.00],
    }
}

/// The attackers' total is taken to be logistic around `total`.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub total: f32,
    pub scale: f32,
}

/// The banker's cards under one trump suit, or none.
#[derive(Clone, Copy)]
pub struct Holding {
    pub order: Order,
    pub hand: CardSet,
    /// It is empty until the kitty is taken.
    pub buried: CardSet,
}

impl Estimate {
    /// The chance that the attackers stay under `bid`.
    pub fn holds(&self, bid: i32) -> f32 {
        1.0 - chance_to_reach(bid, self.total, self.scale)
    }

    /// What the banker loses to each attacker at `bid`, on average.
    pub fn cost(&self, rules: &Rules, bid: i32) -> f32 {
        Bands::of_bid(rules, bid).mean(self.total, self.scale)
    }
}

impl Holding {
    pub fn estimate(&self, rules: &Rules) -> Estimate {
        let column = self.column(rules);
        Estimate { total: self.describe(rules).worth(column), scale: SCALES[column] }
    }

    pub fn column(&self, rules: &Rules) -> usize {
        let stage = usize::from(!self.buried.is_empty()) + usize::from(self.order.trump() == Trump::None);
        stage + if rules.ring().size() == 3 { 3 } else { 0 }
    }

    pub fn describe(&self, rules: &Rules) -> HandFeatures {
        let Holding { ref order, hand, buried } = *self;
        let count = |cards: CardSet| cards.len() as f32;
        let links = |suit: CardSet| (suit.steps(order, 2) & suit.steps(order, 2) << 1).count_ones() as f32;
        let pack: CardSet = rules.pack();
        let trumps = hand.within(order, Group::Trumps);
        let of_rank = |rank| hand.iter().filter(|card| card.rank() == Some(rank)).count() as f32;
        let mut features = HandFeatures {
            constant: 1.0,
            ranks_left_out: rules.without.len() as f32,
            trumps: count(trumps),
            big_jokers: hand.count(Card::BIG_JOKER) as f32,
            small_jokers: hand.count(Card::SMALL_JOKER) as f32,
            sevens: of_rank(order.level()),
            twos: of_rank(Rank::TWO),
            trump_points: trumps.points() as f32,
            trump_pairs: trumps.pair_count() as f32,
            trump_links: links(trumps),
            buried_points: buried.points() as f32,
            risk: buried.points() as f32 * kitty_multiplier(rules) * count(hand - trumps) / count(hand),
            ..HandFeatures::default()
        };
        features.guarded =
            features.buried_points * (features.big_jokers + features.small_jokers + features.trump_pairs);
        for group in Suit::ALL.map(Group::Plain) {
            let suit = hand.within(order, group);
            let theirs = (pack - hand - buried).within(order, group);
            let near_top = |rivals: CardSet, card| {
                1.0 / (1 + rivals.iter().filter(|&rival| order.step(rival) > order.step(card)).count()) as f32
            };
            let losers = suit - suit.pairs() - suit.on_step(order, ACE);
            features.aces += count(suit.on_step(order, ACE));
            features.plain_pairs += suit.pair_count() as f32;
            features.plain_pair_tops += suit.held(2).map(|card| near_top(theirs.pairs().distinct(), card)).sum::<f32>();
            features.plain_links += links(suit);
            features.pair_points += suit.pairs().points() as f32;
            features.loser_tops += losers.iter().map(|card| near_top(theirs, card)).sum::<f32>();
            features.loser_points += losers.points() as f32;
            features.losing_suits += flag(!losers.is_empty());
            features.suits += flag(!suit.is_empty());
            features.longest_suit = features.longest_suit.max(count(suit));
        }
        features
    }
}
