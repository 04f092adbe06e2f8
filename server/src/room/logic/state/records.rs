//! What is kept of a match beside the room's log: each hand's record, and how far the match has come.

use paizhuo_protocol::{HandRecord, Name, PlayerId, ScoreLine, Settings};
use paizhuo_shengji::{Fact, Seat, Viewer};

use super::{Change, Entry, SeatControl, State, StoredDuplicate};
use crate::store::{FinishedHand, MatchProgress, SeatStatus, penalty_in};

/// What is written in the same commit as an entry.
#[derive(Default)]
pub struct Records {
    /// The hand that the entry finishes.
    pub hand: Option<Box<FinishedHand>>,
    /// The match after the entry, if that has changed its score or its players.
    pub progress: Option<Box<MatchProgress>>,
    /// In a duplicate room: the seats in which the entry changes who plays.
    pub statuses: Vec<(Seat, SeatStatus)>,
}

impl From<SeatControl> for SeatStatus {
    fn from(control: SeatControl) -> SeatStatus {
        match control {
            SeatControl::Awaited => SeatStatus::Awaited,
            SeatControl::Own => SeatStatus::Playing,
            SeatControl::Auto | SeatControl::Covered => SeatStatus::Covered,
        }
    }
}

impl Records {
    /// Those of the entry that follows `state`.
    pub fn of(state: &State, entry: &Entry) -> Records {
        let scores = entry.facts().any(|fact| matches!(fact, Fact::Scored(_)));
        let changes_match = |change: &Change| match change {
            Change::Seated(..) | Change::Turns(_) => state.in_play().is_some(),
            _ => matches!(change, Change::MatchBegan(_) | Change::MatchCalledOff),
        };
        let status = |change: &Change| match change {
            Change::Control(seat, control) => Some((*seat, (*control).into())),
            Change::Seated(seat, Some(holder)) => Some((*seat, holder.control.into())),
            _ => None,
        };
        let statuses =
            entry.changes.iter().filter(|_| state.roster().duplicate().is_some()).filter_map(status).collect();
        if !scores && !entry.changes.iter().any(changes_match) {
            return Records { statuses, ..Records::default() };
        }
        let mut after = state.clone();
        after.apply(entry);
        let hand = if scores { finished_hand(&after) } else { None };
        Records { hand: hand.map(Box::new), progress: match_progress(&after).map(Box::new), statuses }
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
    let duplicate = state.roster().duplicate();
    let record = HandRecord {
        format: HandRecord::FORMAT,
        game,
        rules,
        names,
        events,
        duplicate: duplicate.map(StoredDuplicate::kind).or_else(|| state.roster().tryout()?.duplicate()),
        day: duplicate.and_then(StoredDuplicate::day),
    };
    let match_id = state.roster().match_id().map(str::to_owned);
    Some(FinishedHand { record, line, players, match_id, duplicate: duplicate.map(StoredDuplicate::progress) })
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
        duplicate: state.roster().duplicate().map(StoredDuplicate::kind),
        day: state.roster().duplicate().and_then(StoredDuplicate::day),
        called_off: state.lineup().is_some_and(|lineup| lineup.called_off),
    })
}
