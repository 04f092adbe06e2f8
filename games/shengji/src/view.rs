//! All that one viewer may know now.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{AuctionTurn, Bid, Call, Card, Declaration, HandResult, Rank, Rules, Seat, Trump};

/// How far a match has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// No match has started.
    Lobby,
    /// Cards are being dealt, or the closing window is open.
    Dealing,
    /// A seat has the kitty and buries. Under `retake`, the others are then asked whether they take it.
    Burying,
    /// Tricks are being played.
    Playing,
    /// The hand is over, and another follows.
    Scored,
    /// The match is over.
    Finished,
    /// The banker has buried, and is calling friends.
    Calling,
    /// The seats are bidding for the bank.
    Bidding,
    /// The banker has the kitty, and names trumps or surrenders.
    Naming,
}

/// One seat's cards in a trick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct Play {
    /// Who played.
    pub seat: Seat,
    /// What stood.
    pub cards: Vec<Card>,
    /// The whole throw, if this lead is what a failed one left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub attempted: Option<Vec<Card>>,
}

/// The trick that was finished last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct LastTrick {
    /// The plays, from the lead on.
    pub plays: Vec<Play>,
    /// Who won it.
    pub winner: Seat,
    /// The points in it.
    pub points: i32,
}

/// A request to take back a play (悔牌). Play waits until it is settled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct TakeBack {
    /// Who asks.
    pub seat: Seat,
    /// The seats that have yet to agree.
    pub waiting_for: Vec<Seat>,
    /// The time until their silence counts as a no.
    pub ms_left: u32,
}

impl TakeBack {
    /// The request of `seat`.
    #[doc(hidden)]
    pub fn new(seat: Seat, waiting_for: Vec<Seat>, ms_left: u32) -> TakeBack {
        TakeBack { seat, waiting_for, ms_left }
    }
}

/// The table as one viewer sees it. It is built field by field, so no hidden card can slip in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct View {
    /// How far the match has come.
    pub phase: Phase,
    /// The viewer's seat; a spectator has none.
    pub seat: Option<Seat>,
    /// The hand's number in the match, from 1; 0 in the lobby.
    pub hand_no: u32,
    /// The level that this hand is played at.
    pub level: Rank,
    /// The trump suit, once it is settled.
    pub trump: Option<Trump>,
    /// The banker (庄家), once known.
    pub banker: Option<Seat>,
    /// The seats known to be on the banker's side.
    pub bankers: Vec<Seat>,
    /// Each seat's level.
    pub levels: Vec<Rank>,
    /// The viewer's cards: trumps first, then suits of alternating colour, each from the top.
    pub hand: Vec<Card>,
    /// How many cards each seat holds.
    pub counts: Vec<u8>,
    /// The points so far of the seats that aren't in `bankers`. Throw penalties can take them below 0.
    pub points: i32,
    /// The points in each seat's tricks.
    #[serde(default)]
    pub captured: Vec<i32>,
    /// In `friends`: the banker's calls, once they are made.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Call>>", optional)]
    pub calls: Vec<Call>,
    /// The seat whose turn it is, from the end of the deal to the last card.
    pub to_act: Option<Seat>,
    /// The plays of the trick in progress.
    pub trick: Vec<Play>,
    /// How many fouls each seat has made in this match.
    pub fouls: Vec<u32>,
    /// The seat that is ahead in the trick in progress.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub winning: Option<Seat>,
    /// The trick that was finished last in this hand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub last_trick: Option<LastTrick>,
    /// The standing declaration.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub declaration: Option<Declaration>,
    /// The cards of the kitty that were turned to name the suit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub turned: Option<Vec<Card>>,
    /// For the seat that took the kitty last: the cards taken, and then those buried.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub kitty: Option<Vec<Card>>,
    /// In the closing window and between hands: the seats that have yet to pass or be ready.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub waiting_for: Option<Vec<Seat>>,
    /// How the hand ended, once it has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub result: Option<HandResult>,
    /// The seats that won the match, once it is over; empty for a draw.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub winners: Option<Vec<Seat>>,
    /// In `sandaha`: the lowest bid so far, and then the banker's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub bid: Option<Bid>,
    /// While `bidding` and `naming`: every bid and pass, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<AuctionTurn>>", optional)]
    pub auction: Vec<AuctionTurn>,
    /// In `sandaha`: each seat's score.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<i32>>", optional)]
    pub scores: Vec<i32>,
    /// Whether `to_act` is being asked to retake the kitty, and not to bury.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub retaking: bool,
    /// In a room with `take_backs`: the request that play is waiting for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub take_back: Option<TakeBack>,
    /// In a room with `take_backs`: whether the viewer may ask for one now.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub can_take_back: bool,
    /// For a spectator who looks over a player's shoulder: that player's seat. `hand` and `kitty` are then that seat's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub watching: Option<Seat>,
}

impl View {
    /// The view from `seat` before a match under `rules` starts.
    pub fn lobby(rules: &Rules, seat: Option<Seat>) -> View {
        let levels = rules.start_levels();
        View {
            phase: Phase::Lobby,
            seat,
            hand_no: 0,
            level: levels[rules.first_banker.unwrap_or(Seat::FIRST)],
            trump: None,
            banker: None,
            bankers: Vec::new(),
            levels: levels.as_slice().to_vec(),
            hand: Vec::new(),
            counts: vec![0; rules.ring().size()],
            points: 0,
            captured: vec![0; rules.ring().size()],
            calls: Vec::new(),
            to_act: None,
            trick: Vec::new(),
            fouls: vec![0; rules.ring().size()],
            winning: None,
            last_trick: None,
            declaration: None,
            turned: None,
            kitty: None,
            waiting_for: None,
            result: None,
            winners: None,
            bid: None,
            auction: Vec::new(),
            scores: rules.start_scores(),
            retaking: false,
            take_back: None,
            can_take_back: false,
            watching: None,
        }
    }
}

/// The command that answers a prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ask {
    /// Show cards to name trumps, or pass with none.
    Declare,
    /// Put cards in the kitty (扣底).
    Bury,
    /// Lead or follow.
    Play,
    /// Agree to go on to the next hand.
    Ready,
    /// Name a card for each friend (叫朋友).
    Call,
    /// Bid a total, or pass (叫分).
    Bid,
    /// Name the trump suit, or surrender.
    NameTrump,
}

/// What a seat is being asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct Prompt {
    /// Names this prompt until it is settled. No later prompt in the room has the same number.
    pub turn: u32,
    /// The command that answers it.
    pub ask: Ask,
    /// Legal answers. A pass is the empty one.
    pub options: Vec<Vec<Card>>,
    /// Whether `options` has every legal answer.
    pub complete: bool,
    /// An answer that is always legal.
    pub default: Vec<Card>,
    /// The time to answer in, if a clock runs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub ms_left: Option<u32>,
    /// For `bid`: every legal number, from the highest down. The default is to pass.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<i32>>", optional)]
    pub bids: Vec<i32>,
    /// For `name_trump`: the trump suit that the default names.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub trump: Option<Trump>,
}
