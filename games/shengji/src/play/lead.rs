//! Leading to a trick, and what becomes of a throw (甩牌).

use super::Part;
use crate::{Card, CardSet, Illegal, Order, Rules, ThrowPenalty, cards::MAX_COPIES};

/// What stands of a lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Led<const COPIES: usize = MAX_COPIES> {
    /// The whole lead, or the smallest beaten part of a failed throw.
    pub cards: CardSet<COPIES>,
    /// The points that a failed throw gives to the other side.
    pub penalty: i32,
}

impl<const COPIES: usize> CardSet<COPIES> {
    /// Checks a lead of `cards` from this hand. It can't tell whether a throw would stand.
    pub fn check_lead(self, order: &Order, rules: &Rules, cards: &[Card]) -> Result<Self, Illegal> {
        let lead = self.pick(cards).map_err(Illegal::NotInHand)?;
        if lead.is_empty() {
            return Err(Illegal::EmptyLead);
        }
        let group = lead.group(order).ok_or(Illegal::MixedSuits)?;
        if rules.may_throw(group) || !lead.shape(order).is_throw() {
            Ok(lead)
        } else {
            Err(if rules.throws { Illegal::PlainThrow } else { Illegal::ThrowNotAllowed })
        }
    }

    /// What stands of this checked lead, given the hands of the other seats.
    #[doc(hidden)]
    pub fn settle_lead(self, order: &Order, rules: &Rules, others: &[Self]) -> Led<COPIES> {
        let stands = Led { cards: self, penalty: 0 };
        let Some(group) = self.group(order).filter(|_| self.shape(order).is_throw()) else {
            return stands;
        };
        let is_beaten = |part: &Part<COPIES>| {
            others.iter().any(|hand| hand.within(order, group).tops(order, part.run) >> part.top > 1)
        };
        let rank = |part: &Part<COPIES>| {
            (part.run.size(), part.top, part.cards.on_step(order, part.top).mask(1), part.run.width())
        };
        let Some(smallest) = self.parts(order).filter(is_beaten).min_by_key(rank) else {
            return stands;
        };
        let penalty = match rules.throw_penalty {
            ThrowPenalty::None => 0,
            ThrowPenalty::Flat => 10,
            ThrowPenalty::PerCard => 10 * (self - smallest.cards).len() as i32,
        };
        Led { cards: smallest.cards, penalty }
    }
}
