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
    #[error("throws are off in this room: lead one card, one set of identical cards or one tractor")]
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
    /// Triples or fours were led, and the led suit's sets were kept back.
    #[error("answer the led sets as well as your {0} can: with sets as wide, or else with the widest that you hold")]
    MustFollowSets(Group),
    /// A tractor of triples or fours was kept back. The numbers are its length and its width.
    #[error("you hold a tractor of {0}: play one of {1} sets of {2}")]
    MustFollowWideTractor(Group, usize, usize),
    /// Too many or too few calls.
    #[error("call exactly {0} card(s), one for each friend")]
    WrongCallCount(usize),
    /// A card or a copy that can't be called.
    #[error("{0}")]
    BadCall(&'static str),
    /// A play that takes more than this many tries to compare with a throw of many tractors.
    #[error("these cards can be cut like the lead in too many ways, and the judge stops at {0} tries; play others")]
    TooComplex(usize),
    /// A throw of a plain suit, in a room where only trumps are thrown.
    #[error("only trumps may be thrown in this room: lead one card, one set of identical cards or one tractor")]
    PlainThrow,
    /// A number that can't be bid. The highest that can is given.
    #[error("bid a multiple of 5 from 5 to {0}, or pass; bids go down")]
    BadBid(i32),
    /// A play that can't be taken back.
    #[error("{0}")]
    NoTakeBack(&'static str),
}

impl Illegal {
    /// The stable code that names this refusal on the wire.
    pub fn code(self) -> &'static str {
        match self {
            Illegal::NotInHand(_) => "not_in_hand",
            Illegal::WrongCount(_) | Illegal::EmptyLead => "wrong_count",
            Illegal::MixedSuits => "mixed_suits",
            Illegal::ThrowNotAllowed | Illegal::PlainThrow => "throw_not_allowed",
            Illegal::MustFollowSuit(_) => "must_follow_suit",
            Illegal::MustFollowPairs(_) | Illegal::MustFollowSets(_) => "must_follow_pairs",
            Illegal::MustFollowTractor(..) | Illegal::MustFollowWideTractor(..) => "must_follow_tractor",
            Illegal::Outbid => "outbid",
            Illegal::BadDeclaration(_) => "bad_declaration",
            Illegal::NotYourTurn => "not_your_turn",
            Illegal::StaleTurn => "stale_turn",
            Illegal::WrongCallCount(_) | Illegal::BadCall(_) => "bad_call",
            Illegal::TooComplex(_) => "too_complex",
            Illegal::BadBid(_) => "bad_bid",
            Illegal::NoTakeBack(_) => "no_take_back",
        }
    }

    /// Only an illegal bury or play, made in turn, is a foul.
    pub(crate) fn is_foul(self) -> bool {
        let code = self.code();
        code.starts_with("must_follow")
            || matches!(code, "not_in_hand" | "wrong_count" | "mixed_suits" | "throw_not_allowed")
    }
}
