//! Choosing a lead.

use paizhuo_shengji::{Cards, Group, Part, Shape, Trick};

use super::{appraise::Appraiser, outlook::Outlook, terms::PlayTerms};
use crate::{knowledge::Knowledge, weigh::descending};

/// Gives the terms of any lead in one decision.
pub fn describer<'a>(knowledge: &'a Knowledge) -> impl Fn(Cards) -> PlayTerms + 'a {
    let Knowledge { record, order, seat, .. } = *knowledge;
    let appraiser = Appraiser::new(knowledge);
    move |cards| {
        let trick = Trick::new(*order, record.rules.ruff, seat, cards);
        appraiser.terms(&trick, &Outlook::of(knowledge, &trick), cards)
    }
}

/// Offers the singles, pairs and whole tractors, and each suit's sure throws.
pub fn describe(knowledge: &Knowledge, mut offer: impl FnMut(Cards, &PlayTerms)) {
    let (Knowledge { record, order, hand, .. }, terms) = (*knowledge, describer(knowledge));
    let mut consider = |cards: Cards| offer(cards, &terms(cards));
    for group in Group::ALL {
        let suit = order.within(hand, group);
        representatives(knowledge, suit).iter().for_each(|card| consider(card.into()));
        suit.pairs().distinct().iter().for_each(|card| consider(Cards::pair(card)));
        order.parts(suit).take_while(|part| part.cards.len() > 2).for_each(|part| consider(part.cards));
        if record.rules.throws {
            let all = unbeatable(knowledge, group, suit);
            let pairs = Some(all.pairs()).filter(|&pairs| pairs != all);
            let throws = [all].into_iter().chain(pairs).filter(|&cards| Shape::of(order, cards).is_throw());
            throws.filter(|&cards| unbeatable(knowledge, group, cards) == cards).for_each(&mut consider);
        }
    }
}

/// The singles worth weighing in one suit, where a middling blank card does nothing that the lowest doesn't.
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
