//! The choices of `sandaha` before the first lead: bidding (叫分), naming trumps or surrendering, and burying.

mod bands;
mod strength;

use paizhuo_shengji::{CardSet, Group, Order, Rules, Suit, Trump, View};

pub use self::bands::Bands;
use self::strength::Estimate;
use crate::{Level, normal::bury, weigh::Best};

/// What a pass is taken to cost once another seat has bid, in stakes: that seat expects to gain.
const PASS_COST: f32 = 0.15;
/// A banker surrenders if its chance to hold is less than this.
const HOPELESS: f32 = 0.04;
/// `easy` bids 80 with this share of trumps in its hand, and 5 less for each trump more.
const EASY_TRUMP_SHARE: f32 = 0.55;

/// One of the legal `bids`, or none to pass.
pub fn bid(level: Level, rules: &Rules, view: &View, bids: &[i32]) -> Option<i32> {
    let hand: CardSet = view.hand.as_slice().into();
    let orders = Suit::ALL.map(|suit| rules.order(Trump::Suit(suit), view.level));
    if level == Level::Easy {
        let trumps = orders.iter().map(|order| hand.within(order, Group::Trumps).len()).max()?;
        let spare = trumps.checked_sub((EASY_TRUMP_SHARE * hand.len() as f32) as usize)?;
        return rules.bids().take(spare + 1).find(|bid| bids.contains(bid));
    }
    let estimate = orders.iter().map(|order| Estimate::of_dealt(rules, order, hand)).reduce(Estimate::lower)?;
    let mut best = Best::default();
    best.offer(None, -PASS_COST);
    for &bid in bids {
        best.offer(Some(bid), -Bands::of(rules, bid).attackers_gain(estimate.total, estimate.scale));
    }
    best.choice()?
}

/// How the banker would play a hand that has the kitty in it.
pub struct Plan {
    pub trump: Trump,
    pub buried: CardSet,
    estimate: Estimate,
}

impl Plan {
    /// The plan that leaves the attackers the fewest points, with any trump suit or none.
    pub fn best(rules: &Rules, view: &View) -> Option<Plan> {
        let trumps = Suit::ALL.map(Trump::Suit).into_iter().chain([Trump::None]);
        let plans = trumps.filter_map(|trump| Plan::with(rules, rules.order(trump, view.level), view.hand[..].into()));
        plans.min_by(|a, b| a.estimate.total.total_cmp(&b.estimate.total))
    }

    /// The same, with the trumps of `order`.
    pub fn with(rules: &Rules, order: Order, hand: CardSet) -> Option<Plan> {
        let mut best = Best::default();
        bury::candidates(rules, &order, hand, |buried| {
            let estimate = Estimate::of_kept(rules, &order, hand - buried, buried);
            best.offer(Plan { trump: order.trump(), buried, estimate }, -estimate.total);
        });
        best.choice()
    }

    /// Whether the attackers are all but sure to reach `bid`.
    pub fn is_hopeless(&self, bid: i32) -> bool {
        1.0 - bands::chance_to_reach(bid, self.estimate.total, self.estimate.scale) < HOPELESS
    }
}
