//! What the log of a hand is made of.

use serde::{Deserialize, Serialize};

use crate::{Call, Card, Declaration, HandResult, Opening, Play, Rank, Seat, Trump};

/// Something that happened, with every card showing.
///
/// Facts are outcomes: applying one takes no judgement, so mending a rule never rewrites a stored game.
/// Their JSON is a storage format, and only ever gains variants and optional fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is described with its variant")]
pub enum Fact {
    /// A hand began, or was dealt again.
    Opened(Box<Opening>),
    /// The seat received the card.
    Dealt(Seat, Card),
    /// The seat passed a prompt to declare, or is ready for the next hand.
    Passed(Seat),
    /// A new declaration stands.
    Declared(Declaration),
    /// The last card is dealt, and the closing window began.
    WindowOpened,
    /// Nobody declared, and the hand will be dealt again.
    ThrownIn,
    /// Trumps and the banker are settled, perhaps by the `turned` cards of the kitty.
    TrumpSet { trump: Trump, level: Rank, banker: Seat, turned: Vec<Card> },
    /// The seat took these cards.
    KittyTaken(Seat, Vec<Card>),
    /// The seat buried these cards.
    Buried(Seat, Vec<Card>),
    /// The seat tried to throw `cards`, and gives `penalty` points to the other side.
    ThrowFailed { seat: Seat, cards: Vec<Card>, penalty: i32 },
    /// The seat played these cards.
    Played(Seat, Vec<Card>),
    /// The seat won a trick with this many points.
    TrickWon(Seat, i32),
    /// The seat broke the rule with this code.
    Foul(Seat, String),
    /// The hand is over.
    Scored(Box<HandResult>),
    /// These seats won the match; none did in a draw, or if it was called off.
    MatchOver(Vec<Seat>),
    /// The banker called these cards.
    Called(Seat, Vec<Call>),
    /// The seat's play had this copy of this called card.
    CallPlayed(Seat, Card, u8),
    /// The seat joined the banker's side.
    FriendFound(Seat),
    /// The last card is dealt, and the auction began.
    AuctionOpened,
    /// The seat bid this total, or passed.
    Bid(Seat, Option<i32>),
    /// The auction is over, and the seat banks at this total.
    BidWon(Seat, i32),
    /// The banker gave the hand up.
    Surrendered(Seat),
    /// The seat didn't retake the kitty.
    RetakePassed(Seat),
    /// The seat took back these plays: its own latest, and all later ones.
    TakenBack(Seat, Vec<Play>),
    /// Play was interrupted, so the same prompt gets a new turn. A client that answers each turn once answers it again.
    Interrupted,
}
