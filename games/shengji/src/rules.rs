//! The switches, and each game's preset of them.

mod changing;
mod macros;
mod values;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::macros::switches;
pub use self::{changing::BadRules, values::*};
use crate::{CardSet, Group, Order, PerSeat, Rank, Ring, Seat, Sides, Trump, cards::MAX_COPIES};

// Each switch is `name: Type = default`. The lobby hides a switch when any setting in its `unused_if` is in force.
// A new switch needs `#[serde(default)]` with the behaviour from before it, because stored rooms and records lack it.
switches! {
    /// The number of seats: 4, 6 or 8 in `tractor`, 4 to 8 in `friends`, 3 or 4 in `sandaha`, and otherwise 4.
    #[serde(default)]
    seats: Ring = Ring::FOUR;
    /// 1 in `classic` and `forty`, and 2 in `sandaha`. In the others it is 2 to 4, and changing `seats` alone makes it
    /// half of them.
    decks: u8 = 1;
    /// Who plays with the banker. It is set by the game.
    #[serde(default)]
    teams: Teams = Teams::Fixed;
    /// Whether a lead may have several parts.
    throws: bool = true;
    /// How far a team rises.
    scoring: Scoring = Scoring::Steps, unused_if(teams: Teams::Solo);
    /// The kitty's multiplier.
    kitty: Kitty = Kitty::Face;
    /// What decides trumps when nobody declares.
    no_declaration: NoDeclaration = NoDeclaration::TurnKitty, unused_if(teams: Teams::Solo);
    /// What wins the match.
    end: End = End::HoldA, unused_if(teams: Teams::Solo);
    /// How much of a lead's shape must be followed.
    follow: Follow = Follow::Tractors, unused_if(decks: 1);
    /// What competing plays compare.
    // A lead's largest part holds its highest card, unless pairs are thrown with something else.
    ruff: Ruff = Ruff::LargestPart, unused_if(decks: 1, throws: false);
    /// What a failed throw costs.
    throw_penalty: ThrowPenalty = ThrowPenalty::None, unused_if(throws: false);
    /// Ranks that a team can't skip, and leaves only by holding there (必打).
    // Flat scoring never skips a level.
    must_play: Vec<Rank> = Vec::new(), unused_if(scoring: Scoring::Flat, teams: Teams::Solo);
    /// The level at which the match begins.
    start_level: StartLevel = StartLevel::All(Rank::TWO), unused_if(teams: Teams::Solo);
    /// Who banks the first hand; with none, the final declarer does.
    first_banker: Option<Seat> = None, unused_if(teams: Teams::Solo);
    /// The number of hands after which the highest level or score wins.
    max_hands: Option<u32> = None;
    /// What an illegal bury or play leads to.
    fouls: Fouls = Fouls::Refuse;
    /// Whether a set is safe from a narrower lead, so that a pair never forces a seat to break a triple.
    #[serde(default = "macros::on")]
    keep_sets: bool = true, unused_if(decks: 1, decks: 2, follow: Follow::Suit);
    /// Which cards the banker may call.
    #[serde(default)]
    calls: Calls = Calls::Plain, unused_if(teams: Teams::Fixed, teams: Teams::Solo);
    /// What happens when the banker or a friend plays a called card.
    #[serde(default)]
    own_call: OwnCall = OwnCall::Spent, unused_if(teams: Teams::Fixed, teams: Teams::Solo);
    /// The ranks that the pack lacks: in `sandaha`, threes and fours, and perhaps sixes.
    #[serde(default)]
    without: Vec<Rank> = Vec::new(), unused_if(teams: Teams::Fixed, teams: Teams::Friends);
    /// Whether twos are always trumps (常主).
    #[serde(default)]
    twos: bool = false, unused_if(teams: Teams::Solo);
    /// Whether a stronger declaration after the bury takes the kitty and changes trumps (炒地皮).
    #[serde(default)]
    retake: bool = false, unused_if(decks: 1, teams: Teams::Solo);
    /// Which levels the bankers can drop from.
    #[serde(default)]
    hook: Hook = Hook::None, unused_if(teams: Teams::Solo);
    /// Which suits may be thrown.
    #[serde(default)]
    throw_suits: ThrowSuits = ThrowSuits::Any, unused_if(throws: false);
    /// Whether a low bid raises what a hand is worth.
    #[serde(default)]
    stakes: Stakes = Stakes::Tiers, unused_if(teams: Teams::Fixed, teams: Teams::Friends);
    /// Whether the banker's wins count twice (双进单出).
    #[serde(default)]
    banker_wins_double: bool = false, unused_if(teams: Teams::Fixed, teams: Teams::Friends);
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
            Game::Sandaha => Rules {
                decks: 2,
                teams: Teams::Solo,
                without: vec![Rank::THREE, Rank::FOUR],
                twos: true,
                start_level: StartLevel::All(Rank::SEVEN),
                max_hands: Some(8),
                throw_suits: ThrowSuits::Trumps,
                follow: Follow::WholeTractors,
                kitty: Kitty::Ruffed,
                ..Rules::defaults()
            },
        }
    }

    /// The seats of the table.
    #[inline]
    pub fn ring(&self) -> Ring {
        self.seats
    }

    /// Every card that is dealt or goes to the kitty.
    pub fn pack<const COPIES: usize>(&self) -> CardSet<COPIES> {
        self.without.iter().fold(CardSet::pack(self.decks), |pack, rank| pack.only(!rank.mask()))
    }

    /// The order of cards under this trump suit at this level.
    #[inline]
    pub fn order(&self, trump: Trump, level: Rank) -> Order {
        Order::under(trump, level, self.twos, level > Rank::SIX && self.without.contains(&Rank::SIX))
    }

    /// Whether a lead of `group` may have several parts.
    #[doc(hidden)]
    #[inline]
    pub fn may_throw(&self, group: Group) -> bool {
        self.throws && (self.throw_suits == ThrowSuits::Any || group == Group::Trumps)
    }

    /// Whether attackers who win the last trick with `play` get the kitty's points.
    #[doc(hidden)]
    #[inline]
    pub fn gives_kitty<const COPIES: usize>(&self, order: &Order, play: CardSet<COPIES>) -> bool {
        self.kitty != Kitty::Ruffed || play.are_all_in(order, Group::Trumps)
    }

    /// The sides when `banker` banks, before any friend is found.
    #[doc(hidden)]
    #[inline]
    pub fn sides(&self, banker: Seat) -> Sides {
        match self.teams {
            Teams::Fixed => Sides::alternate(self.ring(), banker),
            Teams::Friends | Teams::Solo => Sides::alone(self.ring(), banker),
        }
    }

    /// How many friends the banker calls.
    pub fn friends(&self) -> usize {
        if self.teams == Teams::Friends { self.ring().size() / 2 - 1 } else { 0 }
    }

    /// Whether two fixed pairs play with one or two whole decks and without `twos`, which is all that
    /// [`Cards`](crate::Cards), [`BySeat`](crate::BySeat) and [`Order::steps`] can describe.
    #[doc(hidden)]
    pub fn is_small_table(&self) -> bool {
        let has_plain_order = !self.twos && self.without.is_empty();
        self.ring() == Ring::FOUR && self.decks <= 2 && self.teams == Teams::Fixed && has_plain_order
    }

    /// Whether each seat has the same level as its partners.
    #[doc(hidden)]
    pub fn partners_agree(&self, levels: &PerSeat<Rank>) -> bool {
        levels.iter().all(|(seat, &level)| self.sides(seat).bankers().into_iter().all(|other| levels[other] == level))
    }

    /// The number of cards in the kitty (底牌): the fewest that leave the hands equal, from five up, or in `sandaha`
    /// from eight.
    pub fn kitty_size(&self) -> usize {
        let fewest = if self.teams == Teams::Solo { 8 } else { 5 };
        fewest + self.pack::<MAX_COPIES>().len().saturating_sub(fewest) % self.ring().size()
    }

    /// The total at which the attackers take the bank. In `sandaha` the bid takes its place.
    pub fn threshold(&self) -> i32 {
        40 * i32::from(self.decks)
    }

    pub(crate) fn start_levels(&self) -> PerSeat<Rank> {
        PerSeat::from_fn(self.ring(), |seat| match &self.start_level {
            StartLevel::All(level) => *level,
            StartLevel::BySeat(levels) => levels.get(seat.index()).copied().unwrap_or(Rank::TWO),
        })
    }

    /// Each seat's score as a match begins. Only `sandaha` has any.
    pub(crate) fn start_scores(&self) -> Vec<i32> {
        if self.teams == Teams::Solo { vec![0; self.ring().size()] } else { Vec::new() }
    }

    pub(crate) fn last_rank(&self) -> Rank {
        match self.end {
            End::ReachK => Rank::KING,
            End::HoldA => Rank::ACE,
        }
    }
}
