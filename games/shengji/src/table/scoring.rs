//! The last stage of a hand: its score, and the opening of the next.

use super::Table;
use crate::{
    CardSet, Deal, Ending, Fact, HandResult, Opening, PerSeat, Rank, Seat, Settlement, Shape, Teams, play::Trick,
};

impl Table {
    /// The attackers' points so far: what they captured, moved by the penalties of both sides.
    pub(super) fn attackers_points(&self) -> i32 {
        let Some(sides) = self.sides else { return 0 };
        let share =
            |seat| if sides.attacks(seat) { self.captured[seat] - self.penalties[seat] } else { self.penalties[seat] };
        self.rules.ring().seats().map(share).sum()
    }

    /// Ends the hand, whose `last` trick has been applied.
    pub(super) fn score_after(&self, last: &Trick) -> Vec<Fact> {
        self.score(self.attackers_points(), self.attacks(last.winner()).then(|| *last.shape()), None)
    }

    /// Ends the hand as if the side that `seat` is not on had won every point.
    pub(super) fn score_forfeit(&self, seat: Seat) -> Vec<Fact> {
        let points = if self.attacks(seat) { 0 } else { <CardSet>::pack(self.rules.decks).points() };
        self.score(points, None, Some(seat))
    }

    fn score(&self, points: i32, kitty_won_with: Option<Shape>, forfeited_by: Option<Seat>) -> Vec<Fact> {
        let rules = &self.rules;
        let ending = Ending { points, kitty_points: self.kitty.points(), kitty_won_with };
        let total = ending.total(rules);
        // A hand can be forfeited before it has a banker.
        let sides = self.sides.unwrap_or(rules.sides(self.opening.dealt_first()));
        let before = &self.opening.levels;
        let settled = Settlement::of(rules, before, sides, total);
        let rises: Vec<u8> = before.iter().map(|(seat, level)| settled.levels[seat].index() - level.index()).collect();
        let result = HandResult {
            points,
            kitty: self.kitty.sorted(&self.order()),
            kitty_points: ending.kitty_points,
            multiplier: ending.multiplier(rules),
            total,
            held: settled.held,
            bankers: sides.bankers(),
            rise: rises.iter().copied().max().unwrap_or(0),
            rises: (rules.teams == Teams::Friends).then_some(rises),
            levels: settled.levels.as_slice().to_vec(),
            next_banker: settled.next_banker,
            forfeited_by,
            record: self.opening.deal.record.clone(),
        };
        let over = settled.winners(rules, self.opening.hand_no).map(Fact::MatchOver);
        [Fact::Scored(Box::new(result))].into_iter().chain(over).collect()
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
                banker: Some(result.next_banker),
                fouls: self.fouls.clone(),
                redeals: 0,
                turn,
                idle_since: self.turn,
                deal,
            },
        }
    }
}
