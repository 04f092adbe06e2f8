//! The games, and the switches that they are presets of.

mod changing;
mod macros;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::changing::BadRules;
use self::macros::{choice, switches};
use crate::{CardSet, PerSeat, Rank, Ring, Seat, Sides};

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

/// The level at which a match begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
#[serde(untagged)]
pub enum StartLevel {
    /// The same for everyone.
    All(Rank),
    /// One for each seat, to carry on a match begun elsewhere.
    BySeat(Vec<Rank>),
}

// Each switch is `name: Type = default`. The lobby hides a switch when any setting in its `unused_if` is in force.
// A new switch needs `#[serde(default)]` with the behaviour from before it, because stored rooms and records lack it.
switches! {
    /// The number of seats: 4, 6 or 8 in `tractor`, 4 to 8 in `friends`, and otherwise 4.
    #[serde(default)]
    seats: Ring = Ring::FOUR;
    /// 2 to 4 in `tractor` and `friends`, and otherwise 1. Changing `seats` alone makes it half of them.
    decks: u8 = 1;
    /// Who plays with the banker. It is set by the game.
    #[serde(default)]
    teams: Teams = Teams::Fixed;
    /// Whether a lead may have several parts.
    throws: bool = true;
    /// How far a team rises.
    scoring: Scoring = Scoring::Steps;
    /// The kitty's multiplier.
    kitty: Kitty = Kitty::Face;
    /// What decides trumps when nobody declares.
    no_declaration: NoDeclaration = NoDeclaration::TurnKitty;
    /// What wins the match.
    end: End = End::HoldA;
    /// How much of a lead's shape must be followed.
    follow: Follow = Follow::Tractors, unused_if(decks: 1);
    /// What competing plays compare.
    // A lead's largest part holds its highest card, unless pairs are thrown with something else.
    ruff: Ruff = Ruff::LargestPart, unused_if(decks: 1, throws: false);
    /// What a failed throw costs.
    throw_penalty: ThrowPenalty = ThrowPenalty::None, unused_if(throws: false);
    /// Ranks that a team can't skip, and leaves only by holding there (必打).
    // Flat scoring never skips a level.
    must_play: Vec<Rank> = Vec::new(), unused_if(scoring: Scoring::Flat);
    /// The level at which the match begins.
    start_level: StartLevel = StartLevel::All(Rank::TWO);
    /// Who banks the first hand; with none, the final declarer does.
    first_banker: Option<Seat> = None;
    /// The number of hands after which the higher level wins.
    max_hands: Option<u32> = None;
    /// What an illegal bury or play leads to.
    fouls: Fouls = Fouls::Refuse;
    /// Whether a set is safe from a narrower lead, so that a pair never forces a seat to break a triple.
    #[serde(default = "macros::on")]
    keep_sets: bool = true, unused_if(decks: 1, decks: 2, follow: Follow::Suit);
    /// Which cards the banker may call.
    #[serde(default)]
    calls: Calls = Calls::Plain, unused_if(teams: Teams::Fixed);
    /// What happens when the banker or a friend plays a called card.
    #[serde(default)]
    own_call: OwnCall = OwnCall::Spent, unused_if(teams: Teams::Fixed);
}

impl Rules {
    /// The preset of `game`.
    pub fn of(game: Game) -> Rules {
        match game {
            Game::Classic => Rules {
                throws: false,
                scoring: Scoring::Flat,
                no_declaration: NoDeclaration::RandomSuit,
                end: End::ReachK,
                ..Rules::defaults()
            },
            Game::Forty => Rules { kitty: Kitty::Double, ..Rules::defaults() },
            Game::Tractor => Rules { decks: 2, kitty: Kitty::PerCard, ..Rules::defaults() },
            Game::Friends => Rules { seats: Ring::FIVE, teams: Teams::Friends, ..Rules::of(Game::Tractor) },
        }
    }

    /// The seats of the table.
    #[inline]
    pub fn ring(&self) -> Ring {
        self.seats
    }

    /// The sides when `banker` banks, before any friend is found.
    #[inline]
    pub fn sides(&self, banker: Seat) -> Sides {
        match self.teams {
            Teams::Fixed => Sides::alternate(self.ring(), banker),
            Teams::Friends => Sides::alone(self.ring(), banker),
        }
    }

    /// How many friends the banker calls.
    pub fn friends(&self) -> usize {
        if self.teams == Teams::Friends { self.ring().size() / 2 - 1 } else { 0 }
    }

    /// Whether two fixed pairs play with one or two decks, which is all that [`Cards`](crate::Cards) and
    /// [`BySeat`](crate::BySeat) can describe.
    pub fn is_small_table(&self) -> bool {
        self.ring() == Ring::FOUR && self.decks <= 2 && self.teams == Teams::Fixed
    }

    /// Whether each seat has the same level as its partners.
    #[doc(hidden)]
    pub fn partners_agree(&self, levels: &PerSeat<Rank>) -> bool {
        levels.iter().all(|(seat, &level)| self.sides(seat).bankers().into_iter().all(|other| levels[other] == level))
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
