//! All that chance decides in a hand, and the state of the match as the hand opens.

use rand::{CryptoRng, RngExt, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use crate::{Card, PerSeat, Rank, Rules, Seat, Suit, cards::MAX_COPIES};

/// The outcome of a shuffle. It shows every card, so it must never reach a player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Deal {
    /// The cards in the order dealt, with the kitty last.
    pub deck: Vec<Card>,
    /// Who is dealt first when there is no banker yet. In `sandaha`, that seat also speaks first.
    pub first: Seat,
    /// The trump suit under `no_declaration: random_suit`.
    pub suit: Suit,
    /// The id that the hand's record gets.
    pub record: String,
}

impl Deal {
    /// A fresh shuffle.
    pub fn shuffled(rules: &Rules, rng: &mut impl CryptoRng) -> Deal {
        let mut deck: Vec<Card> = rules.pack::<MAX_COPIES>().iter().collect();
        deck.shuffle(rng);
        Deal {
            deck,
            first: rules.ring().after(Seat::FIRST, rng.random_range(0..rules.ring().size())),
            suit: Suit::ALL[rng.random_range(0..4)],
            record: format!("{:032x}", rng.random::<u128>()),
        }
    }
}

/// Everything needed to begin a hand, so that replaying a log can start here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub(crate) hand_no: u32,
    pub(crate) levels: PerSeat<Rank>,
    pub(crate) banker: Option<Seat>,
    pub(crate) fouls: PerSeat<u32>,
    /// How many deals of this hand were thrown in.
    pub(crate) redeals: u8,
    pub(crate) turn: u32,
    /// The first turn after the previous hand's last play. From it until this deal ends, no answer but a pass or
    /// `ready` is ever needed.
    pub(crate) idle_since: u32,
    pub(crate) deal: Deal,
    /// Each seat's score, in `sandaha`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) scores: Vec<i32>,
}

impl Opening {
    /// The first hand of a match. Its turns are numbered on from `last_turn`, so that a room's next
    /// match repeats none.
    pub fn first(rules: &Rules, deal: Deal, last_turn: u32) -> Opening {
        Opening {
            hand_no: 1,
            levels: rules.start_levels(),
            banker: rules.first_banker,
            fouls: PerSeat::new(rules.ring()),
            redeals: 0,
            turn: last_turn + 1,
            idle_since: last_turn + 1,
            deal,
            scores: rules.start_scores(),
        }
    }

    /// The same hand under another number, for a series that is no match.
    pub fn numbered(self, hand_no: u32) -> Opening {
        Opening { hand_no, ..self }
    }

    pub(crate) fn dealt_first(&self) -> Seat {
        self.banker.unwrap_or(self.deal.first)
    }

    pub(crate) fn level(&self) -> Rank {
        self.levels[self.dealt_first()]
    }
}
