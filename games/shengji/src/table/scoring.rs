//! The last stage of a hand: its score, and the opening of the next.

use super::Table;
use crate::{
    CardSet, Deal, Ending, Fact, HandResult, Opening, PerSeat, Rank, Seat, Settlement, Sides, SoloScore, Teams,
    play::Trick, sandaha::HIGHEST_BID, score::leaders_at_limit,
};

/// What ends a hand.
#[derive(Clone, Copy)]
pub(super) enum HandEnd<'a> {
    /// This trick, which has been applied.
    LastTrick(&'a Trick),
    /// This seat's foul. The other side is given every point.
    Forfeit(Seat),
    Surrender,
}

impl Table {
    /// The attackers' points so far: what they captured, moved by the penalties of both sides.
    pub(super) fn attackers_points(&self) -> i32 {
        let Some(sides) = self.sides else { return 0 };
        let share =
            |seat| if sides.attacks(seat) { self.captured[seat] - self.penalties[seat] } else { self.penalties[seat] };
        self.rules.ring().seats().map(share).sum()
    }

    /// Scores the hand, and ends the match if it is the last.
    pub(super) fn score(&self, end: HandEnd) -> Vec<Fact> {
        let rules = &self.rules;
        let forfeited_by = if let HandEnd::Forfeit(seat) = end { Some(seat) } else { None };
        // A hand can be forfeited before it has a banker. In `sandaha` only the seat at fault should lose then.
        let stand_in = forfeited_by.filter(|_| self.is_solo()).unwrap_or(self.opening.dealt_first());
        let sides = self.sides.unwrap_or(rules.sides(stand_in));
        let (points, attackers_last) = match end {
            HandEnd::LastTrick(last) => (self.attackers_points(), sides.attacks(last.winner()).then_some(last)),
            HandEnd::Forfeit(seat) if !sides.attacks(seat) => (<CardSet>::pack(rules.decks).points(), None),
            HandEnd::Forfeit(_) | HandEnd::Surrender => (0, None),
        };
        let with_kitty = attackers_last.filter(|last| rules.gives_kitty(last.order(), last.winning_play()));
        let ending =
            Ending { points, kitty_points: self.kitty.points(), kitty_won_with: with_kitty.map(|last| *last.shape()) };
        let mut result = HandResult {
            points,
            kitty: self.kitty.sorted(&self.order()),
            kitty_points: ending.kitty_points,
            multiplier: ending.multiplier(rules),
            total: ending.total(rules),
            bankers: sides.bankers(),
            levels: self.levels().to_vec(),
            forfeited_by,
            surrendered: matches!(end, HandEnd::Surrender),
            record: self.opening.deal.record.clone(),
            // The settling fills in the rest.
            held: false,
            next_banker: sides.banker(),
            rise: 0,
            rises: None,
            hooked: Vec::new(),
            bid: None,
            outcome: None,
            stake: None,
            gains: None,
            scores: None,
        };
        let winners = match rules.teams {
            Teams::Solo => self.settle_scores(&mut result, sides),
            Teams::Fixed | Teams::Friends => self.settle_levels(&mut result, sides, attackers_last),
        };
        result.next_banker = sides.next_banker(result.held);
        [Fact::Scored(Box::new(result))].into_iter().chain(winners.map(Fact::MatchOver)).collect()
    }

    /// Fills in who held and the new levels. Gives the winners, if the match is over.
    fn settle_levels(
        &self,
        result: &mut HandResult,
        sides: Sides,
        attackers_last: Option<&Trick>,
    ) -> Option<Vec<Seat>> {
        let rules = &self.rules;
        let before = &self.opening.levels;
        let mut settled = Settlement::of(rules, before, sides, result.total);
        let rises: Vec<u8> = before.iter().map(|(seat, level)| settled.levels[seat].index() - level.index()).collect();
        if let Some(last) = attackers_last {
            result.hooked = settled.hook(rules, sides, self.opening.level(), last.winning_play());
        }
        result.held = settled.held;
        result.rise = rises.iter().copied().max().unwrap_or(0);
        result.rises = (rules.teams == Teams::Friends).then_some(rises);
        result.levels = settled.levels.as_slice().to_vec();
        settled.winners(rules, self.opening.hand_no)
    }

    /// Fills in who held and the new scores. Gives the winners, if the match is over.
    fn settle_scores(&self, result: &mut HandResult, sides: Sides) -> Option<Vec<Seat>> {
        let rules = &self.rules;
        let bid = self.bid.filter(|_| self.banker.is_some()).map_or(HIGHEST_BID, |bid| bid.points);
        let SoloScore { outcome, stake, gains } = if result.surrendered {
            SoloScore::surrendered(rules, sides.banker(), bid)
        } else {
            SoloScore::of(rules, sides.banker(), bid, result.total)
        };
        let scores: Vec<i32> =
            self.scores().iter().zip(gains.as_slice()).map(|(score, &gain)| score.saturating_add(gain)).collect();
        let winners = leaders_at_limit(rules, self.opening.hand_no, &scores);
        result.held = outcome.is_held();
        result.bid = Some(bid);
        result.outcome = Some(outcome);
        result.stake = Some(stake);
        result.gains = Some(gains.as_slice().to_vec());
        result.scores = Some(scores);
        winners
    }

    /// Each seat's score, which changes as soon as the hand is scored. Only `sandaha` has any.
    pub(super) fn scores(&self) -> &[i32] {
        self.result.as_ref().and_then(|result| result.scores.as_ref()).unwrap_or(&self.opening.scores)
    }

    /// Each seat's level, which changes as soon as the hand is scored.
    pub(super) fn levels(&self) -> &[Rank] {
        self.result.as_ref().map_or(self.opening.levels.as_slice(), |result| &result.levels)
    }

    /// The hand that follows this one, or its new deal if it was thrown in.
    pub fn next_opening(&self, deal: Deal) -> Opening {
        let turn = self.turn + 1;
        match &self.result {
            None => Opening { redeals: self.opening.redeals + 1, turn, deal, ..self.opening.clone() },
            Some(result) => Opening {
                hand_no: self.opening.hand_no + 1,
                levels: PerSeat::from_fn(self.rules.ring(), |seat| self.levels()[seat.index()]),
                banker: (!self.is_solo()).then_some(result.next_banker),
                fouls: self.fouls.clone(),
                redeals: 0,
                turn,
                idle_since: self.turn,
                deal: if self.is_solo() { Deal { first: result.next_banker, ..deal } } else { deal },
                scores: self.scores().to_vec(),
            },
        }
    }
}
