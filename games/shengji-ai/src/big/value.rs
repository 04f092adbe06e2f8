//! Estimating the rest of a hand between tricks, from every seat's cards.

use paizhuo_shengji::{CardSet, Group, Seat, Suit};

use super::{sampler::Layout, state::State};
use crate::{
    last_trick::kitty_multiplier,
    weigh::{ACE, features, flag},
};

features! {
    /// What one side holds. The weights are fitted by self-play: the first column up to five seats, the second
    /// beyond, and the last two for the banker and the attackers of `sandaha`. Features that don't count points are
    /// multiplied by the points that an average trick has left.
    SideFeatures {
        /// The side's seats.
        seats: [-0.078, -0.060, -0.202, 0.125],
        /// The points in its plain cards.
        plain_points: [0.085, 0.076, -0.155, 0.238],
        /// The steps of its plain cards.
        plain_steps: [0.080, 0.050, 0.091, 0.036],
        /// How near each is to the top of the opponents' cards.
        plain_tops: [0.068, 0.042, 0.850, -0.178],
        /// Those that no opponent beats or ruffs.
        plain_winners: [0.051, 0.059, -0.295, 0.036],
        /// The plain sets.
        plain_sets: [0.289, 0.133, -0.440, 0.213],
        /// How near each is to the top of the opponents' sets, in a suit that they don't ruff.
        plain_set_tops: [0.200, 0.141, 1.970, -0.127],
        /// The trumps.
        trumps: [-0.006, 0.006, -0.238, -0.700],
        /// Each seat's trumps, times their share of its hand.
        long_trumps: [0.213, 0.151, 0.562, 0.765],
        /// The seats that have a trump.
        trump_holders: [-0.177, -0.181, 0.118, -0.445],
        /// The points in the trumps.
        trump_points: [0.132, 0.110, 0.233, 0.092],
        /// The steps of the trumps.
        trump_steps: [0.098, 0.037, 0.018, 0.336],
        /// How near each is to the top of the opponents' trumps.
        trump_tops: [0.122, 0.196, 0.394, 0.277],
        /// The sets of trumps.
        trump_sets: [0.429, 0.277, 2.018, -0.073],
        /// How near each is to the top of the opponents' sets.
        trump_set_tops: [-0.036, 0.001, -0.541, 1.004],
        /// The links between sets on consecutive steps.
        tractors: [0.628, 0.538, -0.013, 0.241],
        /// The suits that a seat can ruff.
        voids: [-0.101, -0.089, -0.215, -0.031],
        /// The points that are left in those suits.
        void_points: [0.063, 0.041, -0.093, -0.057],
        /// The points that are left in each suit, times how short in it a seat with trumps is.
        short_points: [0.117, 0.038, 0.336, 0.172],
        /// The points that are left in the suits where the side has a winner.
        winner_points: [0.050, 0.055, 0.202, 0.085],
        /// The side has the lead.
        leads: [0.036, 0.031, 0.085, 0.267],
        /// The leader's plain winners.
        leader_winners: [0.120, 0.153, 0.325, 0.041],
        /// The leader's sets that no opponent beats.
        leader_sets: [0.140, 0.260, -0.141, 0.878],
        /// The leader has a suit that its side alone ruffs.
        leader_finds_ruff: [0.097, 0.125, 0.000, 0.368],
        /// The kitty's points, for the attackers.
        kitty: [0.419, 0.481, 0.000, 0.100],
        /// The kitty's points, times how near the side's trumps are to the top.
        kitty_tops: [0.044, 0.047, -0.006, -0.059],
        /// The kitty's points, times the largest share of trumps in a hand.
        kitty_length: [0.503, 0.571, 0.205, 1.318],
    }
}

/// The seats of one side together.
#[derive(Clone, Copy, Default)]
struct Side {
    cards: CardSet,
    /// The sets that its seats hold.
    sets: CardSet,
    /// For each group, whether one of its seats can ruff it.
    ruffs: [bool; 5],
}

/// The points that the attackers are likely to gain from here on, the kitty included, when `leader` is to lead.
pub fn forecast(state: &State, layout: &Layout, leader: Seat) -> f32 {
    let columns = if state.bid.is_some() { [2, 3] } else { [usize::from(state.public.rules.ring().size() > 5); 2] };
    let [bankers, attackers] = describe(state, layout, leader);
    (state.public.unplayed - layout.kitty).points() as f32 / 2.0 + attackers.worth(columns[1])
        - bankers.worth(columns[0])
}

/// The banker's side, and then the attackers.
pub fn describe(state: &State, layout: &Layout, leader: Seat) -> [SideFeatures; 2] {
    let public = &state.public;
    let mut sides = [Side::default(); 2];
    for seat in public.rules.ring().seats() {
        let hand = layout.hands[seat];
        let side = &mut sides[usize::from(public.sides.attacks(seat))];
        let lacks = |group| hand.within(&public.order, group).is_empty();
        side.cards += hand;
        side.sets += hand.pairs();
        for group in Group::ALL {
            side.ruffs[group.index()] |= lacks(group) && !lacks(Group::Trumps);
        }
    }
    let left = public.unplayed - layout.kitty;
    let suit_points = Suit::ALL.map(|suit| left.within(&public.order, Group::Plain(suit)).points() as f32);
    let stake = left.points() as f32 / layout.hands[leader].len() as f32;
    [false, true].map(|attacks| {
        let ours = sides[usize::from(attacks)];
        let theirs = sides[usize::from(!attacks)];
        let mut tally =
            Tally { state, ours, theirs, stake, suit_points, kitty: 0.0, features: SideFeatures::default() };
        tally.kitty = layout.kitty.points() as f32 * kitty_multiplier(public.rules);
        tally.features.kitty = tally.kitty * flag(attacks);
        let winners = tally.add_cards();
        for seat in public.rules.ring().seats().filter(|&seat| public.sides.attacks(seat) == attacks) {
            tally.add_hand(layout.hands[seat], (seat == leader).then_some(winners));
        }
        tally.features
    })
}

/// Adds up the features of one side.
struct Tally<'a> {
    state: &'a State<'a>,
    ours: Side,
    theirs: Side,
    /// The points that an average trick has left.
    stake: f32,
    suit_points: [f32; 4],
    kitty: f32,
    features: SideFeatures,
}

impl Tally<'_> {
    /// Adds what doesn't depend on which seat holds a card. Gives the side's plain winners.
    fn add_cards(&mut self) -> CardSet {
        let Tally { state, ours, theirs, stake, ref mut features, .. } = *self;
        let order = &state.public.order;
        let mut winners = CardSet::EMPTY;
        for card in ours.cards.held(1) {
            let group = order.group(card);
            let step = order.step(card);
            let copies = ours.cards.count(card) as f32;
            let higher = state.above(theirs.cards.within(order, group), step).len();
            let near_top = copies / (1 + higher) as f32;
            let height = copies * f32::from(step) / f32::from(ACE);
            if group == Group::Trumps {
                features.trump_points += copies * card.points() as f32;
                features.trump_steps += stake * height;
                features.trump_tops += stake * near_top;
                features.kitty_tops += self.kitty * near_top;
            } else {
                features.plain_points += copies * card.points() as f32;
                features.plain_steps += stake * height;
                features.plain_tops += stake * near_top;
                if higher == 0 && !theirs.ruffs[group.index()] {
                    features.plain_winners += stake * copies;
                    winners += CardSet::set_of(card, 4);
                }
            }
        }
        for (suit, points) in Suit::ALL.into_iter().zip(self.suit_points) {
            features.winner_points += points * flag(!winners.within(order, Group::Plain(suit)).is_empty());
        }
        winners
    }

    /// Adds one seat's hand. The side's `winners` are given if the seat is to lead.
    fn add_hand(&mut self, hand: CardSet, winners: Option<CardSet>) {
        let Tally { state, ours, theirs, stake, ref mut features, .. } = *self;
        let order = &state.public.order;
        let trumps = hand.within(order, Group::Trumps).len() as f32;
        let share = trumps / hand.len() as f32;
        let leads = stake * flag(winners.is_some());
        features.seats += stake * hand.len() as f32;
        features.trumps += stake * trumps;
        features.long_trumps += stake * trumps * share;
        features.trump_holders += stake * trumps.min(1.0);
        features.kitty_length = features.kitty_length.max(self.kitty * share);
        features.leads += leads;
        features.leader_winners += leads * (hand & winners.unwrap_or_default()).len() as f32;
        for card in hand.held(2) {
            let group = order.group(card);
            let size = stake * (hand.count(card) - 1) as f32;
            let higher = state.above(theirs.sets.within(order, group), order.step(card)).pair_count();
            let near_top = size * flag(!theirs.ruffs[group.index()]) / (1 + higher) as f32;
            features.leader_sets += leads * flag(higher == 0);
            if group == Group::Trumps {
                features.trump_sets += size;
                features.trump_set_tops += near_top;
            } else {
                features.plain_sets += size;
                features.plain_set_tops += near_top;
            }
        }
        for group in Group::ALL {
            let suit = hand.within(order, group);
            let sets = suit.steps(order, 2);
            features.tractors += stake * (sets & sets << 1).count_ones() as f32;
            let Some(&points) = self.suit_points.get(group.index()) else { continue };
            let is_led = !theirs.cards.within(order, group).is_empty();
            let ruffs = trumps.min(3.0) / 3.0;
            features.voids += stake * ruffs * flag(suit.is_empty() && is_led);
            features.void_points += points * ruffs * flag(suit.is_empty());
            features.short_points += points * ruffs / (1 + suit.len()) as f32;
            if !suit.is_empty() && ours.ruffs[group.index()] && !theirs.ruffs[group.index()] {
                features.leader_finds_ruff += leads;
            }
        }
    }
}
