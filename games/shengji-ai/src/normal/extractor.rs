//! Working out a play's features: what it stands to win, and what it spends.

use paizhuo_shengji::{Cards, Ending, Group, Shape, Trick};

use super::{
    hand_strength::HandStrength,
    trick_chances::{TrickChances, later},
};
use crate::{
    features::PlayFeatures,
    knowledge::Knowledge,
    weigh::{above, descending, flag},
};

/// Works out the features for the candidates of one decision.
pub struct FeatureExtractor<'a> {
    knowledge: &'a Knowledge<'a>,
    strength: HandStrength,
}

impl<'a> FeatureExtractor<'a> {
    pub fn new(knowledge: &'a Knowledge<'a>) -> Self {
        FeatureExtractor { knowledge, strength: HandStrength::of(knowledge) }
    }

    /// The features of `cards`, which this seat has just played to `trick`.
    pub fn extract(&self, trick: &Trick, chances: &TrickChances, cards: Cards) -> PlayFeatures {
        let mut features = PlayFeatures::default();
        self.winning_chances(&mut features, trick, chances, cards);
        self.later_points(&mut features, trick, chances);
        self.last_trick(&mut features, trick, chances.ours(), cards);
        for group in Group::ALL {
            let spent = self.knowledge.order.within(cards, group);
            match group {
                _ if spent.is_empty() => continue,
                Group::Trumps => self.spend_trumps(&mut features, spent),
                Group::Plain(_) => self.spend_plain(&mut features, group, spent),
            }
            self.spend_pairs(&mut features, group, spent);
        }
        if trick.leader() == self.knowledge.seat {
            self.lead(&mut features, trick, chances.ours(), cards);
        }
        features
    }

    fn winning_chances(&self, features: &mut PlayFeatures, trick: &Trick, chances: &TrickChances, cards: Cards) {
        let Knowledge { public, seat, .. } = *self.knowledge;
        let ours = chances.ours();
        let own = cards.points();
        let all = trick.points();
        features.table_points = ours * (all - own) as f32;
        features.points_won = ours * own as f32;
        features.points_lost = (1.0 - ours) * own as f32;
        if (1..=all).contains(&(public.rules.threshold() - public.points)) {
            features.decisive = ours - flag(!self.knowledge.attacks());
        }
        features.mine = chances.mine;
        features.mine_with_winners = chances.mine * (self.strength.winners - cards).len().min(4) as f32;
        features.mine_late = chances.mine * self.knowledge.progress();
        features.mine_with_pairs = chances.mine * (self.knowledge.hand - cards).pair_count().min(3) as f32;
        features.mine_with_ruff = chances.mine * self.strength.partner_ruffs;
        features.partners = chances.partners;
        features.bankers = chances.partners * flag(seat.partner() == public.banker);
        features.forces = flag(trick.winner() == seat && trick.leader() != seat && trick.to_act().is_some());
        features.partner_ruffs = chances.partner_ruffs;
        features.opponent_ruffs = chances.opponent_ruffs;
    }

    fn later_points(&self, features: &mut PlayFeatures, trick: &Trick, chances: &TrickChances) {
        let ours = chances.ours();
        let knowledge = self.knowledge;
        let group = trick.group();
        let size = trick.shape().size() as f32;
        let suit = knowledge.order.within(knowledge.unseen, group);
        let points = suit.points() as f32;
        let length = suit.len().max(1) as f32;
        let elsewhere = (knowledge.unseen - suit).points() as f32 / 4.0;
        // A seat that holds `held` points can give most of them, but hardly more than ten a card.
        let given = |held: f32| held * 10.0 * size / (held + 10.0 * size);
        for seat in later(knowledge.seat, trick) {
            let void = knowledge.void(seat, group);
            let cashed = given(chances.points_above * knowledge.share(seat, group));
            let feed = given(points * knowledge.share(seat, group)) + void * given(elsewhere);
            if seat.sides_with(knowledge.seat) {
                features.partner_feeds += ours * feed;
                features.partner_cashes += cashed;
            } else {
                let expected = length * knowledge.share(seat, group);
                let forced = (size / expected.max(size)).powi(2) * expected.min(size);
                features.opponents_cash += cashed;
                features.opponents_feed += (1.0 - ours) * feed;
                features.opponents_leak += ours * forced * points / length;
            }
        }
    }

    fn last_trick(&self, features: &mut PlayFeatures, trick: &Trick, ours: f32, cards: Cards) {
        let Knowledge { public, order, seat, hand, unseen, kitty_points, .. } = *self.knowledge;
        let kept = hand - cards;
        let kitty_points = kitty_points + public.hook_stake(seat, kept, unseen);
        let multiplied = |shape: Shape| {
            let ending = Ending { points: 0, kitty_points: 0, kitty_won_with: Some(shape) };
            kitty_points * ending.multiplier(public.rules) as f32
        };
        let Some(single) = kept.iter().next() else {
            let stake = multiplied(*trick.shape());
            features.kitty = (ours - flag(!self.knowledge.attacks())) * stake;
            features.last_lead = kitty_points * ours;
            return;
        };
        let trumps = order.within(kept, Group::Trumps);
        let Some(top) = descending(order.steps(trumps)).next() else { return };
        let stake = multiplied(Shape::of(order, single.into()));
        let left = kept.len() as f32;
        let strength = 1.0 / (1.0 + self.strength.higher(Group::Trumps, top));
        features.stopper = stake * strength / left;
        features.last_stopper = stake * strength * flag(kept.len() <= 2);
        features.trump_guard = stake * trumps.len() as f32 / left;
        features.pair_guard = stake * flag(trumps.pair_count() > 0) / left;
    }

    fn spend_trumps(&self, features: &mut PlayFeatures, spent: Cards) {
        let count = spent.len() as f32;
        let late = self.knowledge.progress();
        features.trumps = count;
        features.trumps_late = count * late;
        features.trumps_attacking = count * flag(self.knowledge.attacks());
        features.trumps_banking = count * flag(self.knowledge.seat == self.knowledge.public.banker);
        let kept = self.knowledge.order.within(self.knowledge.hand - spent, Group::Trumps);
        features.trumps_scarce = count / (1 + kept.len()) as f32;
        features.trumps_spare = count * self.strength.spare_trumps.clamp(-5.0, 5.0);
        features.trumps_unopposed = count * self.strength.unopposed;
        features.trumps_with_winners = count * self.strength.winners.len().min(4) as f32;
        features.trumps_with_voids = count * self.strength.voids;
        features.trump_points = spent.points() as f32;
        for step in spent.iter().map(|card| self.knowledge.order.step(card)) {
            let higher = self.strength.higher(Group::Trumps, step);
            features.trump_steps += f32::from(step) / 15.0;
            features.trump_tops += 1.0 / (1.0 + higher);
            features.trump_heights += 5.0 / (5.0 + higher);
        }
        features.trump_heights_late = features.trump_heights * late;
    }

    fn spend_plain(&self, features: &mut PlayFeatures, group: Group, spent: Cards) {
        let Knowledge { order, hand, unseen, .. } = *self.knowledge;
        for step in spent.iter().map(|card| order.step(card)) {
            let higher = self.strength.higher(group, step);
            features.plain_steps += f32::from(step) / 11.0;
            features.plain_winners += flag(higher == 0.0) * self.strength.followed[group.index()];
            features.plain_tops += 1.0 / (1.0 + higher);
        }
        let held = order.within(hand, group);
        let kept = held - spent;
        if !order.within(hand, Group::Trumps).is_empty() && !order.within(unseen, group).is_empty() {
            features.voids += flag(kept.is_empty());
            features.shortness += spent.len() as f32 / (1 + kept.len()) as f32;
        }
        if let (1, Some(card)) = (kept.len(), kept.iter().next()) {
            features.bared_tops += flag((1.0..=2.0).contains(&self.strength.higher(group, order.step(card))));
        }
        let density = |cards: Cards| cards.points() as f32 / cards.len().max(1) as f32;
        features.bared_points += density(kept) - density(held);
    }

    fn spend_pairs(&self, features: &mut PlayFeatures, group: Group, spent: Cards) {
        let Knowledge { order, hand, unseen, .. } = *self.knowledge;
        let held = order.within(hand, group).pairs();
        let lost = held - (held - spent).pairs();
        if lost.is_empty() {
            return;
        }
        *(if group == Group::Trumps { &mut features.trump_pairs } else { &mut features.plain_pairs }) +=
            lost.pair_count() as f32;
        let rivals = order.tops(order.within(unseen, group), 1);
        for step in descending(order.steps(lost)) {
            features.pair_tops += 1.0 / (1 + (rivals & above(step)).count_ones()) as f32;
        }
        features.broken_pairs += (lost.pair_count() - spent.pair_count()) as f32;
        let links = |cards| order.tops(cards, 2).count_ones() as f32;
        features.broken_tractors += links(held) - links(held - lost) - links(spent);
    }

    fn lead(&self, features: &mut PlayFeatures, trick: &Trick, ours: f32, cards: Cards) {
        let Knowledge { public, order, hand, unseen, .. } = *self.knowledge;
        let group = trick.group();
        features.size = ours * (cards.len() - 1).min(5) as f32;
        features.pair_lead = flag(cards.pair_count() > 0);
        features.suit_points = ours * order.within(unseen, group).points() as f32 / 10.0;
        features.throw = flag(trick.shape().is_throw());
        if group == Group::Trumps {
            let [next, partner, last] = self.knowledge.others().map(|seat| 1.0 - self.knowledge.void(seat, group));
            features.trump_lead = 1.0;
            features.trumps_drawn = next + last - partner;
        } else {
            features.winners_left = flag(!order.within(self.strength.winners - cards, group).is_empty());
            features.fresh_suit = order.within(unseen, group).len() as f32 / f32::from(12 * public.rules.decks);
            features.points_behind = order.within(hand - cards, group).points() as f32;
        }
    }
}
