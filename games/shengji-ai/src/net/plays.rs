//! Describing a seat's plays to the policy network, by the features that `normal` has at that table.

use paizhuo_shengji::{Card, CardSet, Cards, Duty, Follow, Group, Kitty, Seat, Trump};

use super::{Inputs, has_plain_throws};
use crate::{
    big::{self, features::Features, outlook::Outlook},
    features::PlayFeatures,
    knowledge::Knowledge,
    last_trick::kitty_multiplier,
    normal::{follow, lead, plays::Plays},
    seat_array::place,
    turn::Turn,
    weigh::{above, descending, flag},
};

/// The numbers of inputs for a decision and for a play.
pub const SMALL_INPUTS: [usize; 2] =
    [1 + 16 + 13 + 16 + 3 * 2 + 8 + 6 + 9, 1 + PlayFeatures::COUNT + 28 + 4 + 2 * (10 + 12 + 8) + 3 * 2 + 6];
pub const BIG_INPUTS: [usize; 2] =
    [1 + 4 * 3 + 13 + 16 + 8 + 8 + 15, 1 + Features::COUNT + 30 + 4 + 2 * (10 + 12 + 8) + 8 + 7];
/// The points that one unit of `normal`'s worth stands for, before the network corrects it.
const NORMAL_POINTS: f32 = 0.25;
/// The search adds points to a trick only if its side's chance to win it is above this. A longer bet gains little, and
/// annoys a human partner.
const FEED_THRESHOLD: f32 = 0.35;

/// One play, as the network sees it.
pub struct Described<'a> {
    pub cards: CardSet,
    /// What `normal` finds it worth, in points.
    pub base: f32,
    /// What all plays of the decision share.
    pub context: &'a Inputs,
    pub inputs: &'a Inputs,
}

/// Offers `normal`'s candidates, or else the legal plays that are `listed`. At a small table, the follows that would
/// annoy a partner are left out. It may offer a play again.
pub fn describe(turn: &Turn, listed: Option<&[CardSet]>, mut offer: impl FnMut(Described)) {
    if !turn.state.is_small {
        let outlook = &turn.outlook();
        let context = &big_context(outlook);
        return big::candidates::each(outlook, listed, |describer, cards| {
            let features = describer.describe(cards);
            let base = NORMAL_POINTS * describer.worth(&features);
            offer(Described { cards, base, context, inputs: &big_play(outlook, cards, &features) });
        });
    }
    turn.with_knowledge(|knowledge| {
        let context = &small_context(knowledge);
        let mut offer = |cards: Cards, features: &PlayFeatures| {
            let base = NORMAL_POINTS * features.worth_to(knowledge);
            offer(Described { cards: cards.resized(), base, context, inputs: &small_play(knowledge, cards, features) });
        };
        let listed: Option<Vec<Cards>> = listed.map(|plays| plays.iter().map(|cards| cards.resized()).collect());
        match (&knowledge.public.trick, listed) {
            (None, None) => lead::candidates(knowledge, offer),
            (None, Some(leads)) => {
                let features = lead::feature_extractor(knowledge);
                leads.into_iter().for_each(|cards| offer(cards, &features(cards)));
            }
            (Some(trick), None) => {
                let plays = Plays::list(trick, &Duty::of(trick, knowledge.public.rules.follow, knowledge.hand));
                follow::candidates(knowledge, trick, plays.as_slice(), offer);
            }
            (Some(trick), Some(plays)) => {
                follow::candidates_with_threshold(knowledge, trick, &plays, FEED_THRESHOLD, offer)
            }
        }
    });
}

/// Some features grow large, so all are shrunk to about their square roots.
fn shrunk(value: f32) -> f32 {
    value / (1.0 + value.abs()).sqrt()
}

fn small_context(knowledge: &Knowledge) -> Inputs {
    let Knowledge { public, order, seat, hand, unseen, .. } = *knowledge;
    let mut inputs = Inputs::new();
    let turn = public.trick.map_or(0, |trick| place(public.rules.ring(), trick.leader(), seat));
    inputs.one_of(16, 4 * turn + place(public.rules.ring(), public.banker, seat));
    inputs.one_of(13, if hand.len() < 6 { hand.len() } else { 4 + hand.len() / 3 });
    let [trumps, theirs] = [hand, unseen].map(|cards| order.within(cards, Group::Trumps));
    inputs.one_of(16, trumps.len());
    for other in knowledge.others() {
        inputs.amount(knowledge.length(other, Group::Trumps) / 5.0);
        inputs.amount(knowledge.void(other, Group::Trumps));
    }
    for cards in [trumps, theirs] {
        inputs.amount(cards.count(Card::BIG_JOKER) as f32);
        inputs.amount(cards.count(Card::SMALL_JOKER) as f32);
        inputs.amount(cards.pair_count() as f32 / 3.0);
        inputs.amount(cards.points() as f32 / 20.0);
    }
    let trick = public.trick.as_ref();
    inputs.amount(trick.map_or(0.0, |trick| flag(trick.group() == Group::Trumps)));
    inputs.amount(trick.map_or(0.0, |trick| flag(order.within(hand, trick.group()).is_empty())));
    inputs.amount(trick.map_or(0.0, |trick| flag(trick.winner().sides_with(seat))));
    inputs.amount(trick.map_or(0.0, |trick| flag(trick.winner() == trick.leader())));
    inputs.amount(trick.map_or(0.0, |trick| trick.points() as f32 / 10.0));
    inputs.amount(trick.map_or(0.0, |trick| (trick.shape().size() - 1).min(4) as f32));
    inputs.amount(knowledge.kitty_points / 20.0);
    inputs.amount((hand - trumps).points() as f32 / 30.0);
    inputs.amount((hand - trumps).pair_count() as f32 / 2.0);
    inputs.amount((unseen - theirs).points() as f32 / 60.0);
    inputs.amount(flag(kitty_multiplier(public.rules) == 1.0));
    inputs.amount(flag(public.rules.kitty == Kitty::Double));
    inputs.amount(flag(!has_plain_throws(public.rules)));
    inputs.amount(flag(public.rules.follow == Follow::Suit));
    inputs.amount(flag(order.trump() == Trump::None));
    inputs
}

/// The play's features, and the state of its suit. For a play of several suits, that is the suit of its first card.
fn small_play(knowledge: &Knowledge, cards: Cards, features: &PlayFeatures) -> Inputs {
    let Knowledge { order, hand, unseen, .. } = *knowledge;
    let mut inputs = Inputs::new();
    inputs.amounts(&features.values().map(shrunk), |value| value != 0.0);
    let group = cards.iter().next().map_or(Group::Trumps, |card| order.group(card));
    let [spent, kept, out] = [cards, hand - cards, unseen].map(|cards| order.within(cards, group));
    let top = descending(order.steps(spent)).next().unwrap_or(0);
    let trumps = usize::from(group == Group::Trumps);
    inputs.one_of(28, 12 * trumps + usize::from(top));
    inputs.one_of(4, cards.len().saturating_sub(1));
    let higher = |cards, pairs| (order.tops(cards, pairs) & above(top)).count_ones() as usize;
    for (size, which) in [(10, kept.len()), (12, out.len().div_ceil(2)), (8, higher(out, 0))] {
        inputs.one_of(2 * size, size * trumps + which.min(size - 1));
    }
    for other in knowledge.others() {
        inputs.amount(knowledge.length(other, group) / 4.0);
        inputs.amount(knowledge.void(other, group));
    }
    inputs.amount(higher(kept, 0) as f32 / 2.0);
    inputs.amount(higher(out, 1) as f32 / 3.0);
    inputs.amount(kept.pair_count() as f32);
    inputs.amount(kept.points() as f32 / 10.0);
    inputs.amount(out.points() as f32 / 20.0);
    inputs.amount(flag(order.steps(kept) > order.steps(out)));
    inputs
}

fn big_context(outlook: &Outlook) -> Inputs {
    let Outlook { state, order, seat, hand, unseen, ref allies, .. } = *outlook;
    let public = &state.public;
    let rules = public.rules;
    let mut inputs = Inputs::new();
    let trick = public.trick.as_ref();
    let later = |other: Seat| {
        trick.is_none_or(|trick| place(rules.ring(), trick.leader(), other) > place(rules.ring(), trick.leader(), seat))
    };
    let later_seats = outlook.others().filter(|&other| later(other));
    let (count, later_allies) =
        later_seats.fold((0, 0.0), |(count, sum), other| (count + 1, sum + allies.chances[other]));
    let role = usize::from(seat != public.banker) + usize::from(public.sides.attacks(seat));
    inputs.one_of(4 * 3, 4 * role + if trick.is_none() { 3 } else { count.min(2) });
    inputs.one_of(13, if hand.len() < 6 { hand.len() } else { 4 + hand.len() / 3 });
    let [trumps, theirs] = [hand, unseen].map(|cards| cards.within(order, Group::Trumps));
    inputs.one_of(16, trumps.len());
    for cards in [trumps, theirs] {
        inputs.amount(cards.count(Card::BIG_JOKER) as f32);
        inputs.amount(cards.count(Card::SMALL_JOKER) as f32);
        inputs.amount(cards.pair_count() as f32 / 3.0);
        inputs.amount(cards.points() as f32 / 20.0);
    }
    inputs.amount(trick.map_or(0.0, |trick| flag(trick.group() == Group::Trumps)));
    inputs.amount(trick.map_or(0.0, |trick| flag(hand.within(order, trick.group()).is_empty())));
    inputs.amount(trick.map_or(0.0, |trick| allies.chances[trick.winner()]));
    inputs.amount(trick.map_or(0.0, |trick| flag(trick.winner() == trick.leader())));
    inputs.amount(trick.map_or(0.0, |trick| trick.points() as f32 / 10.0));
    inputs.amount(trick.map_or(0.0, |trick| (trick.shape().size() - 1).min(4) as f32));
    inputs.amount(later_allies);
    inputs.amount(count as f32 - later_allies);
    inputs.amount(flag(seat != public.banker && later(public.banker)));
    inputs.amount(outlook.buried.map_or(0.0, |cards| cards.points() as f32 / 20.0));
    inputs.amount((hand - trumps).points() as f32 / 30.0);
    inputs.amount((hand - trumps).pair_count() as f32 / 2.0);
    inputs.amount((unseen - theirs).points() as f32 / 60.0);
    inputs.amount(theirs.len() as f32 / (4 * rules.ring().size()) as f32);
    lacking(outlook, Group::Trumps).into_iter().for_each(|seats| inputs.amount(seats));
    inputs.amount(allies.banks);
    inputs.amount(state.calls().count() as f32);
    inputs.amount(public.points as f32 / state.target() as f32);
    inputs.amount(flag(!has_plain_throws(rules)));
    inputs.amount(flag(order.trump() == Trump::None));
    inputs.amount(f32::from(rules.decks) - 2.0);
    inputs.amount((rules.ring().size() as f32 - 4.0) / 2.0);
    inputs
}

/// How many allies to expect among the seats that are known to lack `group`, and how many opponents.
fn lacking(outlook: &Outlook, group: Group) -> [f32; 2] {
    let seats = outlook.others().filter(|&other| outlook.state.signs.lacks[other][group.index()]);
    seats
        .map(|other| outlook.allies.chances[other])
        .fold([0.0; 2], |[allies, opponents], ally| [allies + ally, opponents + 1.0 - ally])
}

/// The play's features, and the state of its suit. For a play of several suits, that is the suit of its first card.
fn big_play(outlook: &Outlook, cards: CardSet, features: &Features) -> Inputs {
    let Outlook { state, order, hand, unseen, .. } = *outlook;
    let mut inputs = Inputs::new();
    inputs.amounts(&features.values().map(shrunk), |value| value != 0.0);
    let group = cards.iter().next().map_or(Group::Trumps, |card| order.group(card));
    let [spent, kept, out] = [cards, hand - cards, unseen].map(|cards| cards.within(order, group));
    let top = descending(spent.steps(order, 1)).next().unwrap_or(0);
    let trumps = usize::from(group == Group::Trumps);
    inputs.one_of(30, 12 * trumps + usize::from(top));
    inputs.one_of(4, cards.len().saturating_sub(1));
    let higher = state.above(out, top);
    let each = 3 * out.len() / (2 * state.public.rules.ring().size() - 2);
    for (size, which) in [(10, kept.len()), (12, each), (8, higher.len().div_ceil(2))] {
        inputs.one_of(2 * size, size * trumps + which.min(size - 1));
    }
    let ruffers = |of_banker: bool| {
        let lacks = |other: Seat, group: Group| state.signs.lacks[other][group.index()];
        outlook.others().filter(move |&other| {
            (other == state.public.banker) == of_banker && lacks(other, group) && !lacks(other, Group::Trumps)
        })
    };
    lacking(outlook, group).into_iter().for_each(|seats| inputs.amount(seats));
    for of_banker in [true, false] {
        let ally_count: f32 = ruffers(of_banker).map(|other| outlook.allies.chances[other]).sum();
        inputs.amount(ally_count);
        inputs.amount(ruffers(of_banker).count() as f32 - ally_count);
    }
    inputs.amount(flag(!state.called(out).is_empty()));
    inputs.amount(flag(!state.called(kept).is_empty()));
    inputs.amount(state.above(kept, top).len() as f32 / 2.0);
    inputs.amount(higher.pair_count() as f32 / 3.0);
    inputs.amount(kept.pair_count() as f32);
    inputs.amount(kept.points() as f32 / 10.0);
    inputs.amount(out.points() as f32 / 20.0);
    inputs.amount(flag(kept.steps(order, 1) > out.steps(order, 1)));
    inputs.amount(cards.points() as f32 / 10.0);
    inputs
}
