//! Describing a play by its terms: what it stands to win, and what it spends.

use paizhuo_shengji::{Cards, Ending, Group, Shape, Trick};

use super::{
    assets::Assets,
    outlook::{Outlook, later},
    terms::PlayTerms,
};
use crate::{
    knowledge::Knowledge,
    weigh::{above, descending, flag},
};

/// Describes the candidates of one decision.
pub struct Appraiser<'a> {
    knowledge: &'a Knowledge<'a>,
    assets: Assets,
}

impl<'a> Appraiser<'a> {
    pub fn new(knowledge: &'a Knowledge<'a>) -> Self {
        Appraiser { knowledge, assets: Assets::of(knowledge) }
    }

    /// The terms of `cards`, which this seat has just played to `trick`.
    pub fn terms(&self, trick: &Trick, outlook: &Outlook, cards: Cards) -> PlayTerms {
        let mut terms = PlayTerms::default();
        self.stakes(&mut terms, trick, outlook, cards);
        self.later_points(&mut terms, trick, outlook);
        self.last_trick(&mut terms, trick, outlook.ours(), cards);
        for group in Group::ALL {
            let spent = self.knowledge.order.within(cards, group);
            match group {
                _ if spent.is_empty() => continue,
                Group::Trumps => self.spend_trumps(&mut terms, spent),
                Group::Plain(_) => self.spend_plain(&mut terms, group, spent),
            }
            self.spend_pairs(&mut terms, group, spent);
        }
        if trick.leader() == self.knowledge.seat {
            self.lead(&mut terms, trick, outlook.ours(), cards);
        }
        terms
    }

    fn stakes(&self, terms: &mut PlayTerms, trick: &Trick, outlook: &Outlook, cards: Cards) {
        let Knowledge { record, seat, .. } = *self.knowledge;
        let (ours, own, all) = (outlook.ours(), cards.points(), trick.points());
        terms.table_points = ours * (all - own) as f32;
        terms.points_won = ours * own as f32;
        terms.points_lost = (1.0 - ours) * own as f32;
        if (1..=all).contains(&(record.rules.threshold() - record.points)) {
            terms.decisive = ours - flag(!self.knowledge.attacks());
        }
        terms.mine = outlook.mine;
        terms.mine_with_winners = outlook.mine * (self.assets.winners - cards).len().min(4) as f32;
        terms.mine_late = outlook.mine * self.knowledge.progress();
        terms.mine_with_pairs = outlook.mine * (self.knowledge.hand - cards).pair_count().min(3) as f32;
        terms.mine_with_ruff = outlook.mine * self.assets.partner_ruffs;
        terms.partners = outlook.partners;
        terms.bankers = outlook.partners * flag(seat.partner() == record.banker);
        terms.forces = flag(trick.winner() == seat && trick.leader() != seat && trick.to_act().is_some());
        terms.partner_ruffs = outlook.partner_ruffs;
        terms.opponent_ruffs = outlook.opponent_ruffs;
    }

    fn later_points(&self, terms: &mut PlayTerms, trick: &Trick, outlook: &Outlook) {
        let ours = outlook.ours();
        let (knowledge, group, size) = (self.knowledge, trick.group(), trick.shape().size() as f32);
        let suit = knowledge.order.within(knowledge.unseen, group);
        let (points, length) = (suit.points() as f32, suit.len().max(1) as f32);
        let elsewhere = (knowledge.unseen - suit).points() as f32 / 4.0;
        // A seat that holds `held` points can give most of them, but hardly more than ten a card.
        let given = |held: f32| held * 10.0 * size / (held + 10.0 * size);
        for seat in later(knowledge.seat, trick) {
            let void = knowledge.void(seat, group);
            let cashed = given(outlook.points_above * knowledge.share(seat, group));
            let feed = given(points * knowledge.share(seat, group)) + void * given(elsewhere);
            if seat.sides_with(knowledge.seat) {
                terms.partner_feeds += ours * feed;
                terms.partner_cashes += cashed;
            } else {
                let expected = length * knowledge.share(seat, group);
                let forced = (size / expected.max(size)).powi(2) * expected.min(size);
                terms.opponents_cash += cashed;
                terms.opponents_feed += (1.0 - ours) * feed;
                terms.opponents_leak += ours * forced * points / length;
            }
        }
    }

    fn last_trick(&self, terms: &mut PlayTerms, trick: &Trick, ours: f32, cards: Cards) {
        let Knowledge { record, order, hand, kitty_points, .. } = *self.knowledge;
        let multiplied = |shape: Shape| {
            let ending = Ending { points: 0, kitty_points: 0, kitty_won_with: Some(shape) };
            kitty_points * ending.multiplier(record.rules) as f32
        };
        let kept = hand - cards;
        let Some(single) = kept.iter().next() else {
            let stake = multiplied(*trick.shape());
            terms.kitty = (ours - flag(!self.knowledge.attacks())) * stake;
            terms.last_lead = kitty_points * ours;
            return;
        };
        let trumps = order.within(kept, Group::Trumps);
        let Some(top) = descending(order.steps(trumps)).next() else { return };
        let (stake, left) = (multiplied(Shape::of(order, single.into())), kept.len() as f32);
        let strength = 1.0 / (1.0 + self.assets.higher(Group::Trumps, top));
        terms.stopper = stake * strength / left;
        terms.last_stopper = stake * strength * flag(kept.len() <= 2);
        terms.trump_guard = stake * trumps.len() as f32 / left;
        terms.pair_guard = stake * flag(trumps.pair_count() > 0) / left;
    }

    fn spend_trumps(&self, terms: &mut PlayTerms, spent: Cards) {
        let (count, late) = (spent.len() as f32, self.knowledge.progress());
        terms.trumps = count;
        terms.trumps_late = count * late;
        terms.trumps_attacking = count * flag(self.knowledge.attacks());
        terms.trumps_banking = count * flag(self.knowledge.seat == self.knowledge.record.banker);
        let kept = self.knowledge.order.within(self.knowledge.hand - spent, Group::Trumps);
        terms.trumps_scarce = count / (1 + kept.len()) as f32;
        terms.trumps_spare = count * self.assets.spare_trumps.clamp(-5.0, 5.0);
        terms.trumps_unopposed = count * self.assets.unopposed;
        terms.trumps_with_winners = count * self.assets.winners.len().min(4) as f32;
        terms.trumps_with_voids = count * self.assets.voids;
        terms.trump_points = spent.points() as f32;
        for step in spent.iter().map(|card| self.knowledge.order.step(card)) {
            let higher = self.assets.higher(Group::Trumps, step);
            terms.trump_steps += f32::from(step) / 15.0;
            terms.trump_tops += 1.0 / (1.0 + higher);
            terms.trump_heights += 5.0 / (5.0 + higher);
        }
        terms.trump_heights_late = terms.trump_heights * late;
    }

    fn spend_plain(&self, terms: &mut PlayTerms, group: Group, spent: Cards) {
        let Knowledge { order, hand, unseen, .. } = *self.knowledge;
        for step in spent.iter().map(|card| order.step(card)) {
            let higher = self.assets.higher(group, step);
            terms.plain_steps += f32::from(step) / 11.0;
            terms.plain_winners += flag(higher == 0.0) * self.assets.followed[group.index()];
            terms.plain_tops += 1.0 / (1.0 + higher);
        }
        let held = order.within(hand, group);
        let kept = held - spent;
        if !order.within(hand, Group::Trumps).is_empty() && !order.within(unseen, group).is_empty() {
            terms.voids += flag(kept.is_empty());
            terms.shortness += spent.len() as f32 / (1 + kept.len()) as f32;
        }
        if let (1, Some(card)) = (kept.len(), kept.iter().next()) {
            terms.bared_tops += flag((1.0..=2.0).contains(&self.assets.higher(group, order.step(card))));
        }
        let density = |cards: Cards| cards.points() as f32 / cards.len().max(1) as f32;
        terms.bared_points += density(kept) - density(held);
    }

    fn spend_pairs(&self, terms: &mut PlayTerms, group: Group, spent: Cards) {
        let Knowledge { order, hand, unseen, .. } = *self.knowledge;
        let held = order.within(hand, group).pairs();
        let lost = held - (held - spent).pairs();
        if lost.is_empty() {
            return;
        }
        *(if group == Group::Trumps { &mut terms.trump_pairs } else { &mut terms.plain_pairs }) +=
            lost.pair_count() as f32;
        let rivals = order.tops(order.within(unseen, group), 1);
        for step in descending(order.steps(lost)) {
            terms.pair_tops += 1.0 / (1 + (rivals & above(step)).count_ones()) as f32;
        }
        terms.broken_pairs += (lost.pair_count() - spent.pair_count()) as f32;
        let links = |cards| order.tops(cards, 2).count_ones() as f32;
        terms.broken_tractors += links(held) - links(held - lost) - links(spent);
    }

    fn lead(&self, terms: &mut PlayTerms, trick: &Trick, ours: f32, cards: Cards) {
        let Knowledge { record, order, hand, unseen, .. } = *self.knowledge;
        let group = trick.group();
        terms.size = ours * (cards.len() - 1).min(5) as f32;
        terms.pair_lead = flag(cards.pair_count() > 0);
        terms.suit_points = ours * order.within(unseen, group).points() as f32 / 10.0;
        terms.throw = flag(trick.shape().is_throw());
        if group == Group::Trumps {
            let [next, partner, last] = self.knowledge.others().map(|seat| 1.0 - self.knowledge.void(seat, group));
            terms.trump_lead = 1.0;
            terms.trumps_drawn = next + last - partner;
        } else {
            terms.winners_left = flag(!order.within(self.assets.winners - cards, group).is_empty());
            terms.fresh_suit = order.within(unseen, group).len() as f32 / f32::from(12 * record.rules.decks);
            terms.points_behind = order.within(hand - cards, group).points() as f32;
        }
    }
}
