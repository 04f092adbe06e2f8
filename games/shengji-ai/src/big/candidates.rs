//! The leads and follows that are worth weighing at a big table.

use paizhuo_shengji::{
    Card, CardSet, Group,
    play::{Duty, Part, Trick},
};

use super::{
    chances::{LaterSeats, Spread},
    features::Describer,
    outlook::Outlook,
};
use crate::{
    normal::plays,
    weigh::{ACE, Best},
};

/// The candidate that is worth most. A throw among them can't fail.
pub fn best(outlook: &Outlook) -> Option<CardSet> {
    let mut best = Best::default();
    each(outlook, None, |describer, cards| best.offer(cards, describer.worth(&describer.describe(cards))));
    best.choice()
}

/// Offers each candidate, or else each of those `listed`, with what describes it. It may offer one again.
pub fn each(outlook: &Outlook, listed: Option<&[CardSet]>, mut offer: impl FnMut(&Describer, CardSet)) {
    let trumps = Spread::of(outlook, Group::Trumps);
    let describer = |group, leader| Describer::new(outlook, LaterSeats::new(outlook, group, trumps, leader));
    if let Some(trick) = &outlook.state.public.trick {
        let describer = describer(trick.group(), trick.leader());
        return match listed {
            Some(plays) => plays.iter().for_each(|&cards| offer(&describer, cards)),
            None => follows(outlook, trick, |cards| offer(&describer, cards)),
        };
    }
    for group in Group::ALL.into_iter().filter(|&group| !outlook.hand.within(outlook.order, group).is_empty()) {
        let describer = describer(group, outlook.seat);
        let mut offer = |cards| offer(&describer, cards);
        match listed {
            Some(plays) => {
                plays.iter().copied().filter(|cards| cards.group(outlook.order) == Some(group)).for_each(offer)
            }
            None => leads(outlook, group, &mut offer),
        }
    }
}

fn follows(outlook: &Outlook, trick: &Trick, mut offer: impl FnMut(CardSet)) {
    let duty = Duty::under(outlook.state.public.rules, trick, outlook.hand);
    if trick.shape().size() > 1 {
        return plays::each(trick, &duty, offer);
    }
    let mut is_lowest = lowest_of_kind(outlook);
    duty.pool
        .held(1)
        .filter(|&card| is_lowest(card) || trick.is_beaten_by(card.into()))
        .for_each(|card| offer(card.into()));
}

/// Low singles, the top card, whole sets and tractors, and the throw of all that no other seat can beat.
fn leads(outlook: &Outlook, group: Group, mut offer: impl FnMut(CardSet)) {
    let Outlook { state, order, .. } = *outlook;
    let suit = outlook.hand.within(order, group);
    let mut is_lowest = lowest_of_kind(outlook);
    for card in suit.held(1) {
        if is_lowest(card) || state.above(suit, order.step(card)).is_empty() {
            offer(card.into());
        }
        if suit.count(card) > 1 {
            offer(CardSet::set_of(card, suit.count(card)));
        }
    }
    suit.pairs().parts(order).take_while(|part| part.run.is_tractor()).for_each(|part| offer(part.cards));
    let is_unbeatable = |part: &Part| {
        outlook.others().all(|other| outlook.possible(other, group).tops(order, part.run) >> part.top <= 1)
    };
    throw(outlook, suit, is_unbeatable).into_iter().for_each(offer);
}

/// The throw of the parts of `suit` that are `wanted`, if there are several and the rules allow it.
fn throw(outlook: &Outlook, suit: CardSet, wanted: impl Fn(&Part) -> bool) -> Option<CardSet> {
    let parts = suit.parts(outlook.order).filter(wanted);
    let (count, cards) = parts.fold((0, CardSet::EMPTY), |(count, cards), part| (count + 1, cards + part.cards));
    (count > 1 && outlook.state.public.rules.may_throw(cards.group(outlook.order)?)).then_some(cards)
}

/// A filter for cards that come in the order of ranks. Of low cards that are alike in group, in points and in being
/// part of a set, it lets through only the first.
fn lowest_of_kind(outlook: &Outlook) -> impl FnMut(Card) -> bool {
    let mut seen = [[[false; 2]; 3]; 5];
    move |card| {
        let Outlook { state, order, hand, .. } = *outlook;
        let kind = &mut seen[order.group(card).index()][card.points() as usize / 5][usize::from(hand.count(card) > 1)];
        order.step(card) >= ACE || !state.called(card.into()).is_empty() || !std::mem::replace(kind, true)
    }
}
