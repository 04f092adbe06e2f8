//! What is kept of a match beside the room's log: each hand's record, and where the match stands.

use paizhuo_protocol::{HandRecord, ScoreLine, Settings};
use paizhuo_shengji::{Fact, Viewer};

use super::{Change, Entry, State};
use crate::store::{FinishedHand, Standing, penalty_in};

impl State {
    /// The hand that `entry` finishes, and the standing that it changes, if it does either.
    pub fn annals_for(&self, entry: &Entry) -> (Option<Box<FinishedHand>>, Option<Box<Standing>>) {
        let scores = entry.facts().any(|fact| matches!(fact, Fact::Scored(_)));
        let changes_standing = |change: &Change| match change {
            Change::Seated(..) => self.in_play().is_some(),
            _ => matches!(change, Change::MatchBegan(_) | Change::MatchCalledOff),
        };
        if !scores && !entry.changes.iter().any(changes_standing) {
            return (None, None);
        }
        let mut after = self.clone();
        after.apply(entry);
        (scores.then(|| after.finished_hand()).flatten().map(Box::new), after.standing().map(Box::new))
    }

    fn finished_hand(&self) -> Option<FinishedHand> {
        let view = self.table.as_ref()?.view(None);
        let (result, Settings { game, rules, .. }) = (view.result?, self.roster.settings.clone());
        let (names, players): (Vec<_>, _) =
            self.roster.sitters().map(|(_, sitter)| (sitter.name.clone(), sitter.id.clone())).unzip();
        let events = self.history.of_hand(Viewer::Record);
        let line = ScoreLine {
            record: result.record,
            hand_no: view.hand_no,
            level: view.level,
            trump: view.trump,
            banker: view.banker,
            total: result.total,
            held: result.held,
            levels: result.levels,
            names: names.clone(),
            penalty: penalty_in(&events, view.banker),
        };
        let record = HandRecord { format: HandRecord::FORMAT, game, rules, names, events };
        Some(FinishedHand { record, line, players, match_id: self.roster.match_id.clone() })
    }

    fn standing(&self) -> Option<Standing> {
        let (id, view) = (self.roster.match_id.clone()?, self.table.as_ref()?.view(None));
        let (names, players) =
            self.roster.sitters().map(|(_, sitter)| (sitter.name.clone(), sitter.id.clone())).unzip();
        let (game, hands_played) = (self.roster.settings.game, view.hand_no - u32::from(view.result.is_none()));
        let called_off = self.lineup.as_ref().is_some_and(|lineup| lineup.called_off);
        Some(Standing {
            id,
            game,
            names,
            players,
            hands_played,
            levels: view.levels,
            winners: view.winners,
            called_off,
        })
    }
}
