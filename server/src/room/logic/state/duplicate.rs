//! What makes a room one of many that play the same deals. This JSON is a storage format.

use paizhuo_protocol::{Contest, ContestKind, Duplicate, DuplicateHand, PlayerId};
use paizhuo_shengji::{Fact, HandResult, Opening, Rank, Seat, StartLevel};
use serde::{Deserialize, Serialize};

use crate::{
    ids::random_hex,
    store::{DealSet, FixedDeal, TableProgress},
};

/// More turns than a hand has. Each hand begins at a multiple of this, because the AI's seed is the turn, and how one
/// hand went must not change its play in the next.
const TURNS_PER_HAND: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredDuplicate {
    shown: Duplicate,
    organiser: Option<PlayerId>,
    hands: Vec<PlannedHand>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct PlannedHand {
    opening: Opening,
    banker: Seat,
    level: Rank,
}

impl StoredDuplicate {
    /// The table with this number. Its hands get records of their own.
    pub fn new(set: &DealSet, table: u32) -> StoredDuplicate {
        let plan = |(earlier, FixedDeal { mut deal, banker, level }): (u32, _)| {
            let mut rules = set.settings.rules.clone();
            rules.start_level = StartLevel::All(level);
            rules.first_banker = Some(banker);
            deal.record = random_hex();
            let opening = Opening::first(&rules, deal, earlier * TURNS_PER_HAND).numbered(earlier + 1);
            PlannedHand { opening, banker, level }
        };
        let hands: Vec<_> = (0..).zip(set.deals.iter().cloned()).map(plan).collect();
        let shown = Duplicate { contest: set.contest.clone(), table, hands: hands.len() as u32, results: Vec::new() };
        StoredDuplicate { shown, organiser: set.organiser.clone(), hands }
    }

    /// What viewers are told.
    pub fn shown(&self) -> &Duplicate {
        &self.shown
    }

    pub fn kind(&self) -> ContestKind {
        match self.shown.contest {
            Contest::Daily { .. } => ContestKind::Daily,
            Contest::Round { .. } => ContestKind::Round,
        }
    }

    pub fn day(&self) -> Option<String> {
        if let Contest::Daily { date } = &self.shown.contest { Some(date.clone()) } else { None }
    }

    pub fn is_organiser(&self, player: &PlayerId) -> bool {
        self.organiser.as_ref() == Some(player)
    }

    /// The opening of the first hand that has no result yet.
    pub fn next_opening(&self) -> Option<Opening> {
        self.hands.get(self.shown.results.len()).map(|hand| hand.opening.clone())
    }

    /// The match ends with the last deal, whatever the levels, and has no winners.
    pub fn with_end(&self, mut facts: Vec<Fact>) -> Vec<Fact> {
        facts.retain(|fact| !matches!(fact, Fact::MatchOver(_)));
        if matches!(facts.last(), Some(Fact::Scored(_))) && self.shown.results.len() + 1 == self.hands.len() {
            facts.push(Fact::MatchOver(Vec::new()));
        }
        facts
    }

    pub(super) fn add_result(&mut self, result: &HandResult) {
        let results = &mut self.shown.results;
        let Some(&PlannedHand { banker, level, .. }) = self.hands.get(results.len()) else { return };
        let score = if result.bankers.contains(&Seat::FIRST) { -result.total } else { result.total };
        results.push(DuplicateHand { record: result.record.clone(), banker, level, total: result.total, score });
    }

    pub(super) fn progress(&self) -> TableProgress {
        TableProgress { hands: self.shown.results.clone(), finished: self.shown.results.len() == self.hands.len() }
    }
}
