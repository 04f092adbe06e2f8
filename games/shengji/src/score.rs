//! Scoring a hand: the kitty, who rises, who banks next, and the end of the match.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Card, CardSet, End, Hook, Kitty, Outcome, PerSeat, Rank, Rules, Scoring, Seat, Shape, Sides};

/// How the play of a hand ended.
#[derive(Clone, Copy, Debug)]
pub struct Ending {
    /// The attackers' points before the kitty.
    pub points: i32,
    /// The points in the kitty.
    pub kitty_points: i32,
    /// The last lead's shape if the attackers won the last trick in a way that gives them the kitty, or else none.
    pub kitty_won_with: Option<Shape>,
}

impl Ending {
    /// What the kitty's points are multiplied by; 0 if the bankers kept them.
    pub fn multiplier(&self, rules: &Rules) -> i32 {
        self.kitty_won_with.map_or(0, |lead| match rules.kitty {
            Kitty::Face => 1,
            Kitty::Double => 2,
            Kitty::PerCard => 2 * lead.size() as i32,
            Kitty::Ruffed => lead.size() as i32,
            Kitty::Power => 2_i32.saturating_pow(1 + lead.largest() as u32),
        })
    }

    /// The attackers' total, which is never below 0.
    pub fn total(&self, rules: &Rules) -> i32 {
        self.points.saturating_add(self.kitty_points.saturating_mul(self.multiplier(rules))).max(0)
    }
}

/// What the attackers' total does to the match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settlement {
    /// Whether the bankers held.
    pub held: bool,
    /// The levels that the margin earns the winners, before any rank stops them.
    pub rise: u32,
    /// Each seat's level afterwards.
    pub levels: PerSeat<Rank>,
    /// Who banks the next hand. This seat is on the side that won.
    pub next_banker: Seat,
    /// The seats that have won the match by their level.
    pub(crate) match_winners: Vec<Seat>,
}

impl Settlement {
    /// Scores a hand that was played at the levels `before`, in which the attackers made `total`.
    pub fn of(rules: &Rules, before: &PerSeat<Rank>, sides: Sides, total: i32) -> Settlement {
        let band = rules.threshold() / 2;
        let held = total < rules.threshold();
        let for_short_side = u32::from(sides.is_short());
        let rise = match rules.scoring {
            Scoring::Flat => u32::from(held),
            Scoring::Steps if total <= 0 => 3 + for_short_side,
            Scoring::Steps if held => (2 - total / band) as u32 + for_short_side,
            Scoring::Steps => (total / band - 2) as u32,
        };
        let mut levels = before.clone();
        let mut match_winners = Vec::new();
        for (seat, &level) in before.iter().filter(|&(seat, _)| sides.won(seat, held)) {
            levels[seat] = risen(rules, level, rise, held);
            let wins_match = match rules.end {
                End::ReachK => levels[seat] >= Rank::KING,
                End::HoldA => held && level == Rank::ACE,
            };
            match_winners.extend(wins_match.then_some(seat));
        }
        Settlement { held, rise, levels, next_banker: sides.next_banker(held), match_winners }
    }

    /// Drops the levels that `hook` drops, when the attackers won the last trick with `play` in a hand at `level`.
    /// Gives the seats that dropped.
    pub fn hook(&mut self, rules: &Rules, sides: Sides, level: Rank, play: CardSet) -> Vec<Seat> {
        let lower = match (rules.hook, level) {
            (Hook::Jack | Hook::JackQueen, Rank::JACK) => Rank::TWO,
            (Hook::JackQueen, Rank::QUEEN) => Rank::SIX,
            _ => return Vec::new(),
        };
        let is_hooked = !self.held && !play.only(level.mask()).is_empty();
        let mut seats = sides.bankers();
        seats.retain(|&seat| is_hooked && self.levels[seat] == level);
        seats.iter().for_each(|&seat| self.levels[seat] = lower);
        seats
    }

    /// If hand number `hand_no` ends the match: the seats that win it, or none of them for a draw.
    pub fn winners(&self, rules: &Rules, hand_no: u32) -> Option<Vec<Seat>> {
        if !self.match_winners.is_empty() {
            return Some(self.match_winners.clone());
        }
        leaders_at_limit(rules, hand_no, self.levels.as_slice())
    }
}

/// If hand number `hand_no` is the match's last: the seats with the highest of `marks`, or none if all are equal.
pub(crate) fn leaders_at_limit<T: Ord>(rules: &Rules, hand_no: u32, marks: &[T]) -> Option<Vec<Seat>> {
    let leads = |mark| Some(mark) == marks.iter().max() && Some(mark) != marks.iter().min();
    let leaders = rules.ring().seats().zip(marks).filter(|&(_, mark)| leads(mark)).map(|(seat, _)| seat);
    rules.max_hands.is_some_and(|most| hand_no >= most).then(|| leaders.collect())
}

fn risen(rules: &Rules, from: Rank, rise: u32, held: bool) -> Rank {
    let mut level = from;
    for step in 0..rise {
        let stopped = rules.must_play.contains(&level) && !(held && step == 0);
        if stopped || level >= rules.last_rank() {
            break;
        }
        level = level.next();
    }
    level
}

/// A finished hand, as everyone is told it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct HandResult {
    /// The attackers' points before the kitty.
    pub points: i32,
    /// The buried cards.
    pub kitty: Vec<Card>,
    /// The points in them.
    pub kitty_points: i32,
    /// What those were multiplied by; 0 if the attackers didn't get them.
    pub multiplier: i32,
    /// The attackers' total.
    pub total: i32,
    /// Whether the bankers held.
    pub held: bool,
    /// The banker's side at the end. It is missing from a hand that an earlier version scored, where it is the banker
    /// and the seat opposite.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Seat>>", optional)]
    pub bankers: Vec<Seat>,
    /// How many levels the winning side rose; in `friends`, the most that any seat did.
    pub rise: u8,
    /// In `friends`: how many levels each seat rose.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub rises: Option<Vec<u8>>,
    /// Each seat's level afterwards.
    pub levels: Vec<Rank>,
    /// Who banks the next hand; in `sandaha`, who speaks first in it.
    pub next_banker: Seat,
    /// The seat whose foul ended the hand, under `fouls: forfeit`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub forfeited_by: Option<Seat>,
    /// The id of the hand's record.
    pub record: String,
    /// The seats whose level dropped under `hook`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Seat>>", optional)]
    pub hooked: Vec<Seat>,
    /// In `sandaha`: the total that the attackers needed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub bid: Option<i32>,
    /// In `sandaha`: how the hand went.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub outcome: Option<Outcome>,
    /// In `sandaha`: what the bid multiplied the gains by.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub stake: Option<i32>,
    /// In `sandaha`: what each seat gained.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub gains: Option<Vec<i32>>,
    /// In `sandaha`: each seat's score afterwards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub scores: Option<Vec<i32>>,
    /// In `sandaha`: whether the banker gave up before naming trumps (投降).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub surrendered: bool,
}
