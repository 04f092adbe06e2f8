//! What a viewer is told of each fact.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Call, Card, Fact, HandResult, Play, Rank, Seat, Trump};

/// Who an event is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Viewer {
    /// The player in this seat.
    Seat(Seat),
    /// Someone without a seat.
    Spectator,
    /// The record of a finished hand, which shows every card.
    Record,
}

impl From<Option<Seat>> for Viewer {
    fn from(seat: Option<Seat>) -> Viewer {
        seat.map_or(Viewer::Spectator, Viewer::Seat)
    }
}

/// Something that happened in a match, with only the cards that its viewer may see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "GameEvent")]
#[schemars(rename = "GameEvent")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is described with its variant")]
pub enum Event {
    /// A deal begins with seat `first`. `redeals` counts the deals of this hand that nobody declared in.
    /// In `sandaha`, that seat also speaks first, and `scores` has each seat's score.
    #[non_exhaustive]
    HandStarted {
        hand_no: u32,
        level: Rank,
        levels: Vec<Rank>,
        banker: Option<Seat>,
        first: Seat,
        redeals: u8,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[ts(as = "Option<Vec<i32>>", optional)]
        scores: Vec<i32>,
    },
    /// `seat` received a card, which only it sees.
    #[non_exhaustive]
    Dealt {
        seat: Seat,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        cards: Option<Vec<Card>>,
    },
    /// `seat` showed `cards`, which are now the standing declaration.
    #[non_exhaustive]
    Declared { seat: Seat, cards: Vec<Card> },
    /// Trumps and the banker are settled. `turned` has the cards of the kitty that were shown to decide it.
    #[non_exhaustive]
    TrumpSet {
        trump: Trump,
        level: Rank,
        banker: Seat,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        turned: Option<Vec<Card>>,
    },
    /// `seat` took the kitty, which only it sees.
    #[non_exhaustive]
    KittyTaken {
        seat: Seat,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        cards: Option<Vec<Card>>,
    },
    /// `seat` buried cards, which only it sees.
    #[non_exhaustive]
    Buried {
        seat: Seat,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        cards: Option<Vec<Card>>,
    },
    /// `seat` tried to throw `cards`, and gives `penalty` points to the other side. `played` follows.
    #[non_exhaustive]
    ThrowFailed { seat: Seat, cards: Vec<Card>, penalty: i32 },
    /// `seat` played `cards`.
    #[non_exhaustive]
    Played { seat: Seat, cards: Vec<Card> },
    /// `seat` won a trick that holds `points`.
    #[non_exhaustive]
    TrickWon { seat: Seat, points: i32 },
    /// `seat` tried a bury or a play that the rule named by `code` forbids.
    #[non_exhaustive]
    Foul { seat: Seat, code: String },
    /// The hand is over.
    HandScored(HandResult),
    /// The match is over. A draw has no `winners`.
    #[non_exhaustive]
    MatchOver { winners: Vec<Seat> },
    /// The banker called a card for each friend.
    #[non_exhaustive]
    Called { seat: Seat, calls: Vec<Call> },
    /// The play that `seat` has just made had the called copy `nth` of `card`.
    #[non_exhaustive]
    CallPlayed { seat: Seat, card: Card, nth: u8 },
    /// By that play, `seat` joined the banker's side. It doesn't follow if the seat was on that side already.
    #[non_exhaustive]
    FriendFound { seat: Seat },
    /// `seat` bid `points`, or without them passed.
    #[non_exhaustive]
    Bid {
        seat: Seat,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        points: Option<i32>,
    },
    /// The auction is over: `seat` banks, and the attackers need `points`.
    #[non_exhaustive]
    BidWon { seat: Seat, points: i32 },
    /// The banker gave the hand up. `hand_scored` follows.
    #[non_exhaustive]
    Surrendered { seat: Seat },
    /// `seat` didn't retake the kitty.
    #[non_exhaustive]
    Passed { seat: Seat },
    /// `seat` took back its latest play and all later ones. `plays` has them in the order played, and each is back in
    /// its hand. If they had finished a trick, it is open again and nobody has its points.
    #[non_exhaustive]
    TakenBack { seat: Seat, plays: Vec<Play> },
}

impl Event {
    /// `events` as if the plays that were taken back had never been made. Fouls stay, because they still count.
    pub fn standing(events: impl IntoIterator<Item = Event>) -> Vec<Event> {
        let mut kept = Vec::new();
        for event in events {
            let Event::TakenBack { plays, .. } = event else {
                kept.push(event);
                continue;
            };
            let played = (0..kept.len()).rev().filter(|&place| matches!(kept[place], Event::Played { .. }));
            let first = played.take(plays.len()).last().unwrap_or(kept.len());
            kept.extract_if(first.., |event| !matches!(event, Event::Foul { .. })).for_each(drop);
        }
        kept
    }
}

impl Fact {
    /// What `viewer` is told of this fact, if anything.
    pub fn seen_by(&self, viewer: Viewer) -> Option<Event> {
        let private = |owner: Seat, cards: &[Card]| {
            (viewer == Viewer::Seat(owner) || viewer == Viewer::Record).then(|| cards.to_vec())
        };
        Some(match *self {
            Fact::Passed(_) | Fact::WindowOpened | Fact::ThrownIn | Fact::AuctionOpened | Fact::Interrupted => {
                return None;
            }
            Fact::Opened(ref opening) => Event::HandStarted {
                hand_no: opening.hand_no,
                level: opening.level(),
                levels: opening.levels.as_slice().to_vec(),
                banker: opening.banker,
                first: opening.dealt_first(),
                redeals: opening.redeals,
                scores: opening.scores.clone(),
            },
            Fact::Dealt(seat, card) => Event::Dealt { seat, cards: private(seat, &[card]) },
            Fact::Declared(ref shown) => Event::Declared { seat: shown.seat, cards: shown.cards.clone() },
            Fact::TrumpSet { trump, level, banker, ref turned } => {
                Event::TrumpSet { trump, level, banker, turned: (!turned.is_empty()).then(|| turned.clone()) }
            }
            Fact::KittyTaken(seat, ref cards) => Event::KittyTaken { seat, cards: private(seat, cards) },
            Fact::Buried(seat, ref cards) => Event::Buried { seat, cards: private(seat, cards) },
            Fact::ThrowFailed { seat, ref cards, penalty } => {
                Event::ThrowFailed { seat, cards: cards.clone(), penalty }
            }
            Fact::Played(seat, ref cards) => Event::Played { seat, cards: cards.clone() },
            Fact::TrickWon(seat, points) => Event::TrickWon { seat, points },
            Fact::Foul(seat, ref code) => Event::Foul { seat, code: code.clone() },
            Fact::Scored(ref result) => Event::HandScored((**result).clone()),
            Fact::MatchOver(ref winners) => Event::MatchOver { winners: winners.clone() },
            Fact::Called(seat, ref calls) => Event::Called { seat, calls: calls.clone() },
            Fact::CallPlayed(seat, card, nth) => Event::CallPlayed { seat, card, nth },
            Fact::FriendFound(seat) => Event::FriendFound { seat },
            Fact::Bid(seat, points) => Event::Bid { seat, points },
            Fact::BidWon(seat, points) => Event::BidWon { seat, points },
            Fact::Surrendered(seat) => Event::Surrendered { seat },
            Fact::RetakePassed(seat) => Event::Passed { seat },
            Fact::TakenBack(seat, ref plays) => Event::TakenBack { seat, plays: plays.clone() },
        })
    }
}
