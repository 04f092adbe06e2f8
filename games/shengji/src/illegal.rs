//! Why the judge refuses a move.

use crate::{Card, Group};

/// A move that the judge refuses. The message says what would be right, and reveals no other seat's cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// A card that the seat doesn't hold, or doesn't hold that often.
    #[error("you don't hold {0}, or not that many of it")]
    NotInHand(Card),
    /// Too many or too few cards.
    #[error("this takes exactly {0} card(s)")]
    WrongCount(usize),
    /// A lead of no cards.
    #[error("lead at least one card")]
    EmptyLead,
    /// A lead from several suits.
    #[error("lead cards of one suit; all trumps count as one suit")]
    MixedSuits,
    /// A throw, in a room that has none.
    #[error("throws are off in this room: lead one card, one pair or one tractor")]
    ThrowNotAllowed,
    /// Cards of the led suit were kept back.
    #[error("you still hold {0}: play as many of the led suit as you can")]
    MustFollowSuit(Group),
    /// Pairs of the led suit were kept back.
    #[error("you still hold a pair of {0}: play as many pairs as were led, or all that you have")]
    MustFollowPairs(Group),
    /// A tractor of the led suit was kept back.
    #[error("you hold a tractor of {0}: play one of {1} pairs")]
    MustFollowTractor(Group, usize),
    /// A declaration that is no stronger than the standing one, or that came after trumps were settled.
    #[error("another declaration stands, and this one can't override it")]
    Outbid,
    /// Cards that make no declaration.
    #[error("{0}")]
    BadDeclaration(&'static str),
    /// A move that the seat isn't being asked for.
    #[error("you aren't being asked for that move now; wait for a prompt, and answer what it asks")]
    NotYourTurn,
    /// An answer to a prompt that is settled.
    #[error("that turn has passed; answer the prompt of the latest update")]
    StaleTurn,
}

impl Illegal {
    /// The stable code that names this refusal on the wire.
    pub fn code(self) -> &'static str {
        match self {
            Illegal::NotInHand(_) => "not_in_hand",
            Illegal::WrongCount(_) | Illegal::EmptyLead => "wrong_count",
            Illegal::MixedSuits => "mixed_suits",
            Illegal::ThrowNotAllowed => "throw_not_allowed",
            Illegal::MustFollowSuit(_) => "must_follow_suit",
            Illegal::MustFollowPairs(_) => "must_follow_pairs",
            Illegal::MustFollowTractor(..) => "must_follow_tractor",
            Illegal::Outbid => "outbid",
            Illegal::BadDeclaration(_) => "bad_declaration",
            Illegal::NotYourTurn => "not_your_turn",
            Illegal::StaleTurn => "stale_turn",
        }
    }

    /// Only an illegal bury or play, made in turn, is a foul.
    pub(crate) fn is_foul(self) -> bool {
        !matches!(self, Illegal::Outbid | Illegal::BadDeclaration(_) | Illegal::NotYourTurn | Illegal::StaleTurn)
    }
}
