//! What 三打哈 has in place of declaring and levels: bids (叫分), and what a hand does to the scores.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{PerSeat, Rules, Seat, Stakes};

pub(crate) const HIGHEST_BID: i32 = 80;
pub(crate) const LOWEST_BID: i32 = 5;

/// An offer to bank alone, and to keep the attackers under a total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct Bid {
    /// Who bid.
    pub seat: Seat,
    /// The total that the attackers need.
    pub points: i32,
}

/// What one seat said in the auction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct AuctionTurn {
    /// Who spoke.
    pub seat: Seat,
    /// The bid. A pass has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub points: Option<i32>,
}

/// How the attackers' total compares with the bid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// No points at all (大光).
    BigSweep,
    /// Under the bid, and 25 or less (小光).
    SmallSweep,
    /// Under the bid (过庄).
    Hold,
    /// The bid or more, or a surrender (垮庄).
    Fall,
    /// 40 or more over the bid (小倒).
    SmallCollapse,
    /// 70 or more over the bid (大倒).
    BigCollapse,
}

impl Outcome {
    /// The outcome of a hand in which the attackers made `total`.
    #[doc(hidden)]
    #[inline]
    pub fn of(bid: i32, total: i32) -> Outcome {
        match total.saturating_sub(bid) {
            70.. => Outcome::BigCollapse,
            40.. => Outcome::SmallCollapse,
            0.. => Outcome::Fall,
            _ if total > 25 => Outcome::Hold,
            _ if total > 0 => Outcome::SmallSweep,
            _ => Outcome::BigSweep,
        }
    }

    /// What each attacker gains at a stake of 1.
    #[doc(hidden)]
    #[inline]
    pub fn gain(self) -> i32 {
        match self {
            Outcome::BigSweep => -3,
            Outcome::SmallSweep => -2,
            Outcome::Hold => -1,
            Outcome::Fall => 1,
            Outcome::SmallCollapse => 2,
            Outcome::BigCollapse => 3,
        }
    }

    /// Whether the banker gains.
    #[doc(hidden)]
    #[inline]
    pub fn is_held(self) -> bool {
        self.gain() < 0
    }
}

impl Rules {
    /// Every bid, from the highest down.
    #[doc(hidden)]
    pub fn bids(&self) -> impl Iterator<Item = i32> + Clone + use<> {
        (LOWEST_BID..HIGHEST_BID + 1).step_by(5).rev()
    }

    /// What the gains of a hand at `bid` are multiplied by.
    #[doc(hidden)]
    #[inline]
    pub fn stake(&self, bid: i32) -> i32 {
        let (doubled, trebled) = if self.ring().size() == 3 { (40, 20) } else { (50, 30) };
        match self.stakes {
            Stakes::Tiers => 1 + i32::from(bid <= doubled) + i32::from(bid <= trebled),
            Stakes::Flat => 1,
        }
    }

    /// What each attacker gains by `outcome` at `bid`. The banker gains the opposite of their sum.
    #[doc(hidden)]
    #[inline]
    pub fn attacker_gain(&self, bid: i32, outcome: Outcome) -> i32 {
        let doubling = if self.banker_wins_double && outcome.is_held() { 2 } else { 1 };
        outcome.gain() * self.stake(bid) * doubling
    }
}

/// What a hand of `sandaha` does to the scores.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SoloScore {
    /// How the hand went.
    pub outcome: Outcome,
    /// What the bid multiplied the gains by.
    pub stake: i32,
    /// What each seat gains. They add up to 0.
    pub gains: PerSeat<i32>,
}

impl SoloScore {
    /// Scores a hand that `banker` banked at `bid`, in which the attackers made `total`.
    pub fn of(rules: &Rules, banker: Seat, bid: i32, total: i32) -> SoloScore {
        let outcome = Outcome::of(bid, total);
        let each = rules.attacker_gain(bid, outcome);
        let attackers = rules.ring().size() as i32 - 1;
        let gains = PerSeat::from_fn(rules.ring(), |seat| if seat == banker { -each * attackers } else { each });
        SoloScore { outcome, stake: rules.stake(bid), gains }
    }

    /// Scores a surrender, which costs as much as if the attackers had just made the bid.
    pub fn surrendered(rules: &Rules, banker: Seat, bid: i32) -> SoloScore {
        SoloScore::of(rules, banker, bid, bid)
    }
}
