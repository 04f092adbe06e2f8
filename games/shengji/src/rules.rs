//! The three games, and the switches that they are presets of.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de};
use ts_rs::TS;

use crate::{CardSet, PerSeat, Rank, Ring, Seat};

/// Declares a switch with each value's word on the wire.
macro_rules! switch {
    ($(#[$doc:meta])* $name:ident { $($(#[$value_doc:meta])* $value:ident = $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS, JsonSchema)]
        #[non_exhaustive]
        pub enum $name { $($(#[$value_doc])* #[serde(rename = $word)] $value,)* }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$name, D::Error> {
                deserializer.deserialize_str(OneOf(&[$(($word, $name::$value),)*]))
            }
        }
    };
}

/// Reads one of these words in any letter case. Whatever else it is given, its error names them all.
struct OneOf<T: 'static>(&'static [(&'static str, T)]);

impl<T: Copy> de::Visitor<'_> for OneOf<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words: Vec<&str> = self.0.iter().map(|&(word, _)| word).collect();
        write!(f, "one of `{}`", words.join("`, `"))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        let found = self.0.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim()));
        found.map(|&(_, value)| value).ok_or_else(|| E::invalid_value(de::Unexpected::Str(text), &self))
    }
}

switch! {
    /// A preset of the switches.
    Game {
        /// One deck, one card at a time, one level a hand.
        Classic = "classic",
        /// One deck with throws (40分).
        Forty = "forty",
        /// Two decks with pairs and tractors (拖拉机, 80分).
        Tractor = "tractor",
    }
}

switch! {
    /// How far a team rises.
    Scoring {
        /// The bankers rise one level when they hold, and the attackers never rise.
        Flat = "flat",
        /// A wider margin earns more levels.
        Steps = "steps",
    }
}

switch! {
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
    }
}

switch! {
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

switch! {
    /// What wins the match.
    End {
        /// Reaching king.
        ReachK = "reach_K",
        /// Holding as bankers at ace.
        HoldA = "hold_A",
    }
}

switch! {
    /// How much of a lead's shape must be followed.
    Follow {
        /// Its suit, its pairs and its tractors.
        Tractors = "tractors",
        /// Its suit and its pairs.
        Pairs = "pairs",
        /// Its suit.
        Suit = "suit",
    }
}

switch! {
    /// What competing plays compare.
    Ruff {
        /// The part that answers the lead's largest part.
        LargestPart = "largest_part",
        /// Their highest card.
        HighestCard = "highest_card",
    }
}

switch! {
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

switch! {
    /// What an illegal bury or play leads to.
    Fouls {
        /// The seat tries again.
        Refuse = "refuse",
        /// The hand ends, as if the other side had won every point.
        Forfeit = "forfeit",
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

/// The value of every switch. Make one with [`Rules::of`] and [`Rules::with`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[schemars(description = "The value of every switch.")]
#[non_exhaustive]
pub struct Rules {
    /// 1 or 2, set by the game.
    pub decks: u8,
    /// Whether a lead may have several parts.
    pub throws: bool,
    /// How far a team rises.
    pub scoring: Scoring,
    /// The kitty's multiplier.
    pub kitty: Kitty,
    /// What decides trumps when nobody declares.
    pub no_declaration: NoDeclaration,
    /// What wins the match.
    pub end: End,
    /// How much of a lead's shape must be followed.
    pub follow: Follow,
    /// What competing plays compare.
    pub ruff: Ruff,
    /// What a failed throw costs.
    pub throw_penalty: ThrowPenalty,
    /// Ranks that a team can't skip, and leaves only by holding there (必打).
    pub must_play: Vec<Rank>,
    /// The level at which the match begins.
    pub start_level: StartLevel,
    /// Who banks the first hand; with none, the final declarer does.
    pub first_banker: Option<Seat>,
    /// The number of hands after which the higher level wins.
    pub max_hands: Option<u32>,
    /// What an illegal bury or play leads to.
    pub fouls: Fouls,
    /// The seats. Every game has four, so this is no switch and is not on the wire.
    #[doc(hidden)]
    #[serde(skip)]
    pub seats: Ring,
}

impl Rules {
    /// The preset of `game`.
    pub fn of(game: Game) -> Rules {
        let classic = game == Game::Classic;
        let (decks, kitty) = match game {
            Game::Classic => (1, Kitty::Face),
            Game::Forty => (1, Kitty::Double),
            Game::Tractor => (2, Kitty::PerCard),
        };
        Rules {
            decks,
            throws: !classic,
            scoring: if classic { Scoring::Flat } else { Scoring::Steps },
            kitty,
            no_declaration: if classic { NoDeclaration::RandomSuit } else { NoDeclaration::TurnKitty },
            end: if classic { End::ReachK } else { End::HoldA },
            follow: Follow::Tractors,
            ruff: Ruff::LargestPart,
            throw_penalty: ThrowPenalty::None,
            must_play: Vec::new(),
            start_level: StartLevel::All(Rank::TWO),
            first_banker: None,
            max_hands: None,
            fouls: Fouls::Refuse,
            seats: Ring::FOUR,
        }
    }

    /// The seats of the table.
    #[inline]
    pub fn ring(&self) -> Ring {
        self.seats
    }

    /// The number of cards in the kitty (底牌): the fewest, from five up, that leave the hands equal.
    pub fn kitty_size(&self) -> usize {
        5 + (<CardSet>::pack(self.decks).len() - 5) % self.ring().size()
    }

    /// The total at which the attackers take the bank.
    pub fn threshold(&self) -> i32 {
        40 * i32::from(self.decks)
    }

    pub(crate) fn start_levels(&self) -> PerSeat<Rank> {
        PerSeat::from_fn(self.ring(), |seat| match &self.start_level {
            StartLevel::All(level) => *level,
            StartLevel::BySeat(levels) => levels.get(seat.index()).copied().unwrap_or(Rank::TWO),
        })
    }

    pub(crate) fn last_rank(&self) -> Rank {
        match self.end {
            End::ReachK => Rank::KING,
            End::HoldA => Rank::ACE,
        }
    }
}
