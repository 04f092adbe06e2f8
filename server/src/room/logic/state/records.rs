//! What is kept of a match beside the room's log: each hand's record, and how far the match has come.

use paizhuo_protocol::{HandRecord, Name, PlayerId, ScoreLine, Settings};
use paizhuo_shengji::{Fact, Viewer};

use super::{Change, Entry, State};
use crate::store::{FinishedHand, MatchProgress, penalty_in};

/// What is written in the same commit as an entry.
#[derive(Default)]
pub struct Records {
    /// The hand that the entry finishes.
    pub hand: Option<Box<FinishedHand>>,
    /// The match after the entry, if that has changed its score or its players.
    pub progress: Option<Box<MatchProgress>>,
}

impl Records {
    /// Those of the entry that follows `state`.
    pub fn of(state: &State, entry: &Entry) -> Records {
        let scores = entry.facts().any(|fact| matches!(fact, Fact::Scored(_)));
        let changes_match = |change: &Change| match change {
            Change::Seated(..) | Change::Turns(_) => state.in_play().is_some(),
            _ => matches!(change, Change::MatchBegan(_) | Change::MatchCalledOff),
        };
        if !scores && !entry.changes.iter().any(changes_match) {
            return Records::default();
        }
        let mut after = state.clone();
        after.apply(entry);
        let hand = if scores { finished_hand(&after) } else { None };
        Records { hand: hand.map(Box::new), progress: match_progress(&after).map(Box::new) }
    }
}

fn names_and_ids(state: &State) -> (Vec<Name>, Vec<PlayerId>) {
    state.roster().holders().map(|(_, holder)| (holder.name.clone(), holder.id.clone())).unzip()
}

fn finished_hand(state: &State) -> Option<FinishedHand> {
    let view = state.table()?.view(None);
    let result = view.result?;
    let Settings { game, rules, .. } = state.settings().clone();
    let (names, players) = names_and_ids(state);
    let events = state.hand_events(Viewer::Record);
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
        penalty: penalty_in(&events, &result.bankers),
        bankers: result.bankers,
        hooked: result.hooked,
        bid: result.bid,
        outcome: result.outcome,
        gains: result.gains,
        scores: result.scores,
        surrendered: result.surrendered,
    };
    let record = HandRecord { format: HandRecord::FORMAT, game, rules, names, events };
    Some(FinishedHand { record, line, players, match_id: state.roster().match_id().map(str::to_owned) })
}

fn match_progress(state: &State) -> Option<MatchProgress> {
    let view = state.table()?.view(None);
    let (names, players) = names_and_ids(state);
    let agreed = state.roster().turns().iter().filter(|turns| turns.agreed);
    let waiting = agreed.map(|turns| turns.waiting.clone()).collect();
    Some(MatchProgress {
        id: state.roster().match_id()?.to_owned(),
        game: state.settings().game,
        names,
        players,
        waiting,
        hands_played: view.hand_no - u32::from(view.result.is_none()),
        levels: view.levels,
        winners: view.winners,
        scores: view.scores,
        called_off: state.lineup().is_some_and(|lineup| lineup.called_off),
    })
}
