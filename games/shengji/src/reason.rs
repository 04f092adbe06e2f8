//! Why the AI makes a choice, as the coach and the hints tell it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Card, Seat, Suit, Trump};

/// One fact that the AI's search found. A `percent` is a share of the deals that agree with all that the seat has seen.
///
/// It is about the AI's choice, unless it says otherwise. Only the coach, which has a player's choice to compare with,
/// gives an `instead`: the same figure after that choice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(optional_fields)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Reason {
    /// The rules leave no other play.
    OnlyPlay,
    /// The player's throw would fail.
    ThrowFails { percent: u8 },
    /// An opponent in `seat` would win the trick by ruffing the player's cards of `suit`. If `shown`, it had failed to
    /// follow that suit before.
    Ruffed { seat: Seat, suit: Suit, shown: bool, percent: u8 },
    /// The partner in `seat` wins the trick by ruffing a lead of `suit`. If `shown`, it has failed to follow that suit.
    PartnerRuffs { seat: Seat, suit: Suit, shown: bool, percent: u8 },
    /// The seat's side wins the trick.
    WinsTrick {
        percent: u8,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        instead: Option<u8>,
    },
    /// The seat's side wins the trick, and the play puts `points` into it.
    AddsPoints {
        percent: u8,
        points: u16,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        instead: Option<u16>,
    },
    /// The other side wins the trick, and the play gives it `points`, which may be 0. In a hint, the play is a
    /// follow, and no other gives fewer.
    SavesPoints {
        percent: u8,
        points: u16,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        instead: Option<u16>,
    },
    /// The other side wins the trick, and the lead spends neither points nor the seat's best card. Only hints say it.
    GivesUpLead { percent: u8 },
    /// The lead is of trumps. The seat still has `held` after it, and hasn't seen `unseen`. Only hints say it.
    DrawsTrumps { held: u8, unseen: u8 },
    /// The seat's side takes the kitty (抠底) if it `attacks`, or else keeps it (保底). There is no `attacks` while the
    /// seat's side is open.
    LastTrick {
        percent: u8,
        instead: u8,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        attacks: Option<bool>,
    },
    /// These cards stay in the hand. In a remark, most of the gain comes in later tricks, and the player had spent or
    /// buried a copy of each.
    Keeps { cards: Vec<Card> },
    /// The bury has `points` in it. It takes all of the seat's cards of the `emptied` plain suits, and some of the
    /// `shortened` ones. Only hints say it.
    Buries { points: u16, emptied: Vec<Suit>, shortened: Vec<Suit> },
    /// The play or the bury leaves the seat no card of `suit`, and trumps to ruff it with.
    EmptiesSuit { suit: Suit },
    /// The player buried `points`, more than the AI does, and the attackers would take the kitty (抠底).
    KittyAtRisk { points: u16, percent: u8 },
    /// The seat holds `count` trumps under `trump`. The coach gives the `percent` in which its side wins the hand, and
    /// `instead`, the count under the trumps that the player chose or left standing, if there were any.
    Trumps {
        trump: Trump,
        count: u8,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        percent: Option<u8>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        instead: Option<u8>,
    },
    /// As the banker, the seat keeps the attackers under `bid`. Where the AI passes or surrenders, that is the bid
    /// that it turns down or gives up. This `percent` is the estimate that the AI bids by.
    ///
    /// If the player bid, that is `instead_bid`, and `instead` is its estimate. The AI's `stake` is given if it is higher.
    HoldsBid {
        bid: i32,
        percent: u8,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        instead_bid: Option<i32>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        instead: Option<u8>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        stake: Option<i32>,
    },
    /// Every call brings the banker a friend.
    FindsFriends {
        percent: u8,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        instead: Option<u8>,
    },
    /// The seat's side wins the hand. Only the coach says it, where no one thing accounts for the gain.
    WinsHand { percent: u8, instead: u8 },
}

/// Who pays for a mistake, and in what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Loser {
    /// The seat attacks, and the attackers take fewer points.
    Attackers,
    /// The seat is on the banker's side, and the attackers take more points.
    Bankers,
    /// The seat's side was still open. Whichever it turns out to be, it ends that many points worse off.
    OwnSide,
    /// In `sandaha`, the seat's own score is lower, and the figure counts that and not the cards' points.
    OwnScore,
}
