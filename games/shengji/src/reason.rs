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
    /// The other side wins the trick, and the play gives it `points`, which may be 0.
    SavesPoints {
        percent: u8,
        points: u16,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        instead: Option<u16>,
    },
    /// The seat's side wins the last trick, on which the kitty hangs.
    LastTrick { percent: u8, instead: u8 },
    /// Most of the gain comes in later tricks, with these cards still in the hand. The player had spent or buried them.
    Keeps { cards: Vec<Card> },
    /// The play or the bury leaves the seat no card of `suit`, and trumps to ruff it with.
    EmptiesSuit { suit: Suit },
    /// The player buried `points`, and the attackers would win the last trick.
    KittyAtRisk { points: u16, percent: u8 },
    /// The seat holds `count` trumps under `trump`, and its side wins the hand. The coach gives `instead`, the count
    /// under the trumps that the player chose or left standing, if there were any.
    Trumps {
        trump: Trump,
        count: u8,
        percent: u8,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        instead: Option<u8>,
    },
    /// As the banker, the seat keeps the attackers under `bid`. Where the AI passes or surrenders, that is the bid
    /// that it turns down or gives up. This `percent` is the estimate that the AI bids by.
    HoldsBid { bid: i32, percent: u8 },
    /// Every call brings the banker a friend.
    FindsFriends {
        percent: u8,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        instead: Option<u8>,
    },
    /// The seat's side wins the hand. It is said where no one thing accounts for the choice.
    WinsHand {
        percent: u8,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        instead: Option<u8>,
    },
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
