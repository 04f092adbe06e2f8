//! The choices of `sandaha` before the first lead: bidding (叫分), naming trumps or surrendering, and burying.

pub mod strength;

use paizhuo_shengji::{CardSet, Group, Order, Outcome, Rank, Rules, Suit, Trump};

use self::strength::Holding;
use crate::{Level, normal, weigh::Best};

/// A seat opens the auction if it expects to lose less than this to each attacker. It is bold, as people are: if all
/// pass, the first speaker must bank with whatever it holds.
const OPENING_RISK: f32 = 0.8;
/// The same, once another seat has bid.
const OUTBIDDING_RISK: f32 = 0.4;
/// It goes straight to the lowest bid that it has this chance to hold, which shuts out the other seats.
const SAFE: f32 = 0.65;
/// It goes no lower than this until another seat has.
const LOWEST_JUMP: i32 = 50;
/// It never bids lower than this, because the estimate is too hopeful about the very best hands.
const LOWEST_BID: i32 = 30;
/// To name no trump suit, a banker needs this many of the 20 jokers, sevens and twos.
const NO_TRUMP_CARDS: usize = 10;
/// A banker may surrender if its chance to hold is less than this.
const HOPELESS: f32 = 0.04;
/// `easy` bids 80 with this share of trumps in its hand, and 5 less for each trump more.
const EASY_TRUMP_SHARE: f32 = 0.55;

/// One of the legal `bids`, which are listed from the highest down, or none to pass.
pub fn bid(level: Level, rules: &Rules, rank: Rank, hand: CardSet, bids: &[i32]) -> Option<i32> {
    let dealt = dealt(rules, rank, hand)?;
    if level == Level::Easy {
        let trumps = hand.within(&dealt.order, Group::Trumps).len();
        let spare = trumps.checked_sub((EASY_TRUMP_SHARE * hand.len() as f32) as usize)?;
        return rules.bids().take(spare + 1).find(|bid| bids.contains(bid));
    }
    let estimate = dealt.estimate(rules);
    let lowest = LOWEST_JUMP.min(*bids.first()?).max(LOWEST_BID);
    let bids = &bids[..bids.partition_point(|&bid| bid >= lowest)];
    let safe = bids.iter().rposition(|&bid| estimate.holds(bid) >= SAFE);
    let mut best = Best::default();
    best.offer(None, -if bids.first().copied() == rules.bids().next() { OPENING_RISK } else { OUTBIDDING_RISK });
    for &bid in &bids[safe.unwrap_or(0)..] {
        best.offer(Some(bid), -estimate.cost(rules, bid));
    }
    best.choice()?
}

/// A `hand` that has yet to take the kitty, with its best suit as trumps.
pub fn dealt(rules: &Rules, level: Rank, hand: CardSet) -> Option<Holding> {
    let orders = Suit::ALL.map(|suit| rules.order(Trump::Suit(suit), level));
    strongest(rules, orders.map(|order| Holding { order, hand, buried: CardSet::EMPTY }))
}

/// The best trumps and bury for the banker, whose hand has the kitty in it.
pub fn plan(rules: &Rules, level: Rank, hand: CardSet) -> Option<Holding> {
    strongest(rules, plans(rules, level, hand))
}

/// Each trump that is worth naming, with its best bury.
pub fn plans(rules: &Rules, level: Rank, hand: CardSet) -> impl Iterator<Item = Holding> {
    let permanent = hand.within(&rules.order(Trump::None, level), Group::Trumps).len();
    let trumps = Suit::ALL.map(Trump::Suit).into_iter().chain((permanent >= NO_TRUMP_CARDS).then_some(Trump::None));
    trumps.filter_map(move |trump| bury(rules, rules.order(trump, level), hand))
}

/// The best bury, with the trumps of `order`.
pub fn bury(rules: &Rules, order: Order, hand: CardSet) -> Option<Holding> {
    strongest(rules, buries(rules, order, hand))
}

pub fn buries(rules: &Rules, order: Order, hand: CardSet) -> Vec<Holding> {
    let mut all = Vec::new();
    normal::bury::candidates(rules, &order, hand, |buried| all.push(Holding { order, hand: hand - buried, buried }));
    all
}

/// The holding that leaves the attackers the fewest points.
fn strongest(rules: &Rules, holdings: impl IntoIterator<Item = Holding>) -> Option<Holding> {
    let mut best = Best::default();
    holdings.into_iter().for_each(|holding| best.offer(holding, -holding.estimate(rules).total));
    best.choice()
}

/// Whether the attackers are all but sure to reach `bid`, and playing on would cost more than a surrender.
pub fn should_surrender(rules: &Rules, plan: &Holding, bid: i32) -> bool {
    let estimate = plan.estimate(rules);
    estimate.holds(bid) < HOPELESS && estimate.cost(rules, bid) > rules.attacker_gain(bid, Outcome::Fall) as f32
}
