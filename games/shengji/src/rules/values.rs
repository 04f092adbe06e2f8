//! The games, and the values that switches take.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::macros::{self, choice};
use crate::Rank;

choice! {
    /// A preset of the switches.
    Game {
        /// One deck, one card at a time, one level a hand.
        Classic = "classic",
        /// One deck with throws (40分).
        Forty = "forty",
        /// Two decks or more, with pairs and tractors (拖拉机, 80分).
        Tractor = "tractor",
        /// Tractor in which the banker finds partners by calling cards (找朋友).
        Friends = "friends",
        /// Hunan's game of one against the rest, with an auction and scores (三打哈).
        Sandaha = "sandaha",
    }
}

choice! {
    /// Who plays with the banker.
    #[derive(Default)]
    Teams {
        /// Even seats play against odd ones.
        #[default]
        Fixed = "fixed",
        /// Whoever plays a card that the banker has called.
        Friends = "friends",
        /// Nobody. The bank goes to the lowest bidder, and scores take the place of levels.
        Solo = "solo",
    }
}

choice! {
    /// Which cards the banker may call.
    #[derive(Default)]
    Calls {
        /// Any but trumps.
        #[default]
        Plain = "plain",
        /// Trumps too.
        Any = "any",
    }
}

choice! {
    /// What happens when the banker or a friend plays a called card.
    #[derive(Default)]
    OwnCall {
        /// The call is used up, and the side stays short.
        #[default]
        Spent = "spent",
        /// That side's copies aren't counted, so the call waits for an attacker.
        Skipped = "skipped",
    }
}

choice! {
    /// How far a team rises.
    Scoring {
        /// The bankers rise one level when they hold, and the attackers never rise.
        Flat = "flat",
        /// A wider margin earns more levels.
        Steps = "steps",
    }
}

choice! {
    /// What the kitty's points are multiplied by when the attackers win the last trick (抠底).
    Kitty {
        /// One.
        Face = "face",
        /// Two.
        Double = "double",
        /// Two for each card of the last lead.
        PerCard = "per_card",
        /// Two, doubled for each pair in the last lead's largest part.
        Power = "power",
        /// One for each card of the last lead if the trick was won with trumps, and otherwise nothing.
        Ruffed = "ruffed",
    }
}

choice! {
    /// What decides trumps when nobody declares.
    NoDeclaration {
        /// A suit drawn at random.
        RandomSuit = "random_suit",
        /// The kitty is turned until a card names the suit.
        TurnKitty = "turn_kitty",
        /// There is no trump suit.
        NoTrump = "no_trump",
        /// A new deal, three times at most, and then the kitty is turned.
        Redeal = "redeal",
    }
}

choice! {
    /// What wins the match.
    End {
        /// Reaching king.
        ReachK = "reach_K",
        /// Holding as bankers at ace.
        HoldA = "hold_A",
    }
}

choice! {
    /// How much of a lead's shape must be followed.
    Follow {
        /// Its suit, its pairs and its tractors.
        Tractors = "tractors",
        /// Its suit and its pairs.
        Pairs = "pairs",
        /// Its suit.
        Suit = "suit",
        /// Its suit and its pairs, and its tractor only by a seat that holds one as long.
        WholeTractors = "whole_tractors",
    }
}

choice! {
    /// What competing plays compare.
    Ruff {
        /// The part that answers the lead's largest part.
        LargestPart = "largest_part",
        /// Their highest card.
        HighestCard = "highest_card",
    }
}

choice! {
    /// What a failed throw gives to the other side.
    ThrowPenalty {
        /// Nothing.
        None = "none",
        /// Ten points.
        Flat = "flat",
        /// Ten points for each card taken back.
        PerCard = "per_card",
    }
}

choice! {
    /// What an illegal bury or play leads to.
    Fouls {
        /// The seat tries again.
        Refuse = "refuse",
        /// The hand ends, as if the other side had won every point.
        Forfeit = "forfeit",
    }
}

choice! {
    /// Which levels the bankers drop from, when the attackers take the bank and win the last trick with a level card.
    #[derive(Default)]
    Hook {
        /// None.
        #[default]
        None = "none",
        /// From jack to 2 (勾到底).
        Jack = "jack",
        /// From jack to 2, and from queen to 6.
        JackQueen = "jack_queen",
    }
}

choice! {
    /// Which suits may be thrown.
    #[derive(Default)]
    ThrowSuits {
        /// Any.
        #[default]
        Any = "any",
        /// Trumps alone.
        Trumps = "trumps",
    }
}

choice! {
    /// Whether a low bid raises what a hand is worth.
    #[derive(Default)]
    Stakes {
        /// Doubled at a bid of 50 or less, and trebled at 30 or less. With three seats, at 40 and 20.
        #[default]
        Tiers = "tiers",
        /// Never.
        Flat = "flat",
    }
}

/// The level at which a match begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
#[serde(untagged)]
pub enum StartLevel {
    /// The same for everyone.
    All(Rank),
    /// One for each seat, to carry on a match begun elsewhere.
    BySeat(Vec<Rank>),
}
