//! Leading to a trick, and what becomes of a throw (甩牌).

use crate::{Card, Cards, Illegal, Order, Rules, Shape, ThrowPenalty};

impl Order {
    /// Checks a lead against the leader's own hand. It can't tell whether a throw would stand.
    pub fn check_lead(&self, rules: &Rules, hand: Cards, cards: &[Card]) -> Result<Cards, Illegal> {
        let lead = hand.pick(cards).map_err(Illegal::NotInHand)?;
        if lead.is_empty() {
            Err(Illegal::EmptyLead)
        } else if self.group_of(lead).is_none() {
            Err(Illegal::MixedSuits)
        } else if !rules.throws && Shape::of(self, lead).is_throw() {
            Err(Illegal::ThrowNotAllowed)
        } else {
            Ok(lead)
        }
    }

    /// Holds a checked lead up against the hands of the other seats.
    pub fn settle_lead(&self, rules: &Rules, lead: Cards, others: &[Cards]) -> Led {
        let stands = Led { cards: lead, penalty: 0 };
        let Some(group) = self.group_of(lead).filter(|_| Shape::of(self, lead).is_throw()) else {
            return stands;
        };
        let beaten = self.parts(lead).filter(|part| {
            let tops = |&hand: &Cards| self.tops(self.within(hand, group), part.cards.pair_count());
            others.iter().any(|hand| tops(hand) >> part.top > 1)
        });
        let Some(smallest) = beaten.min_by_key(|part| (part.cards.len(), part.top, part.cards.once)) else {
            return stands;
        };
        let penalty = match rules.throw_penalty {
            ThrowPenalty::None => 0,
            ThrowPenalty::Flat => 10,
            ThrowPenalty::PerCard => 10 * (lead - smallest.cards).len() as i32,
        };
        Led { cards: smallest.cards, penalty }
    }
}

/// What stands of a lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Led {
    /// The whole lead, or the smallest beaten part of a failed throw.
    pub cards: Cards,
    /// The points that a failed throw gives to the other side.
    pub penalty: i32,
}
