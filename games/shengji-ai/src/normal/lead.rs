//! Choosing a lead.

use paizhuo_shengji::{Cards, Group, Part, Shape, Trick};

use super::{extractor::FeatureExtractor, trick_chances::TrickChances};
use crate::{features::PlayFeatures, knowledge::Knowledge, weigh::descending};

/// Gives the features of any lead in one decision.
pub fn feature_extractor<'a>(knowledge: &'a Knowledge) -> impl Fn(Cards) -> PlayFeatures + 'a {
    let Knowledge { public, order, seat, .. } = *knowledge;
    let extractor = FeatureExtractor::new(knowledge);
    move |cards| {
        let trick = Trick::new(*order, public.rules.ruff, seat, cards);
        extractor.extract(&trick, &TrickChances::of(knowledge, &trick), cards)
    }
}

/// Offers the singles, pairs and whole tractors, and each suit's sure throws.
pub fn candidates(knowledge: &Knowledge, mut offer: impl FnMut(Cards, &PlayFeatures)) {
    let Knowledge { public, order, hand, .. } = *knowledge;
    let features = feature_extractor(knowledge);
    let mut consider = |cards: Cards| offer(cards, &features(cards));
    for group in Group::ALL {
        let suit = order.within(hand, group);
        representatives(knowledge, suit).iter().for_each(|card| consider(card.into()));
        suit.pairs().distinct().iter().for_each(|card| consider(Cards::pair(card)));
        order.parts(suit).take_while(|part| part.cards.len() > 2).for_each(|part| consider(part.cards));
        if public.rules.may_throw(group) {
            let all = unbeatable(knowledge, group, suit);
            let pairs = Some(all.pairs()).filter(|&pairs| pairs != all);
            let throws = [all].into_iter().chain(pairs).filter(|&cards| Shape::of(order, cards).is_throw());
            throws.filter(|&cards| unbeatable(knowledge, group, cards) == cards).for_each(&mut consider);
        }
    }
}

/// The singles worth weighing in one suit. A middle card without points is left out, since the lowest does as well.
fn representatives(knowledge: &Knowledge, suit: Cards) -> Cards {
    let order = knowledge.order;
    let unpaired = suit - suit.pairs();
    let lowest = |cards: Cards| cards.iter().min_by_key(|&card| (card.points(), order.step(card)));
    let tops = descending(order.steps(suit)).take(3).map(|step| order.part_at(suit, 0, step));
    let others: Cards = unpaired.iter().filter(|card| card.points() > 0).chain(lowest(unpaired)).collect();
    tops.fold(others + lowest(suit).into_iter().collect(), |all, top| all + top).distinct()
}

/// The parts of `cards` that nobody can beat in their suit.
fn unbeatable(knowledge: &Knowledge, group: Group, cards: Cards) -> Cards {
    let sure = |part: &Part| knowledge.is_unbeatable(group, part.cards.pair_count(), part.top);
    knowledge.order.parts(cards).filter(sure).fold(Cards::EMPTY, |all, part| all + part.cards)
}
