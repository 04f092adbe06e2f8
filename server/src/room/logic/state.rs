//! The part of a room that its log rebuilds.

use paizhuo_protocol::{Pace, PlayerId, Settings};
use paizhuo_shengji::{Dealing, Fact, Phase, Seat, Table};
use serde::{Deserialize, Serialize};

use super::{Change, Entry, history::History, receipts::Receipts, roster::Roster};

/// All that outlives a hand. With the entry that opens the next one, it gives the whole state.
#[derive(Serialize, Deserialize)]
pub struct Checkpoint {
    roster: Roster,
    receipts: Receipts,
    latest_event: u32,
}

impl Checkpoint {
    /// A room that has just been created.
    pub fn first(settings: Settings, host: Option<PlayerId>) -> Checkpoint {
        Checkpoint { roster: Roster::new(settings, host), receipts: Receipts::default(), latest_event: 0 }
    }
}

/// It holds every hidden card, and can't be serialised.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub(super) seq: u32,
    pub(super) roster: Roster,
    pub(super) receipts: Receipts,
    /// The match in play, or the one that finished last.
    pub(super) table: Option<Table>,
    pub(super) history: History,
    /// Who has seen which seat's cards in this hand.
    pub(super) seen: Vec<(PlayerId, Seat)>,
}

impl State {
    /// The room after entry `seq`, ready to be given the one that `checkpoint` was stored with.
    pub fn restore(seq: u32, Checkpoint { roster, receipts, latest_event }: Checkpoint) -> State {
        State { seq, roster, receipts, table: None, history: History::after(latest_event), seen: Vec::new() }
    }

    pub fn seq(&self) -> u32 {
        self.seq
    }

    pub fn seat_of(&self, player: &PlayerId) -> Option<Seat> {
        self.roster.seat_of(player)
    }

    pub fn has_removed(&self, player: &PlayerId) -> bool {
        self.roster.removed.contains(player)
    }

    /// Whether the events after `seq` are all still known.
    pub fn can_resume(&self, seq: u32) -> bool {
        seq <= self.seq && self.history.reaches(seq)
    }

    pub fn apply(&mut self, entry: &Entry) {
        self.seq += 1;
        if let Some((player, receipt)) = &entry.receipt {
            self.receipts.keep(player, *receipt);
        }
        for change in &entry.changes {
            self.change(change);
            self.history.push(self.seq, change);
        }
    }

    fn change(&mut self, change: &Change) {
        let roster = &mut self.roster;
        match change {
            Change::Game(Fact::Opened(opening)) => {
                self.table = Some(Table::open(roster.settings.rules.clone(), (**opening).clone()));
                self.seen = roster.sitters().map(|(seat, sitter)| (sitter.id.clone(), seat)).collect();
            }
            Change::Game(fact) => self.table.iter_mut().for_each(|table| table.apply(fact)),
            Change::Seated(seat, sitter) => {
                roster.seats[*seat] = sitter.as_deref().cloned();
                roster.seat_requests.retain(|id| sitter.as_ref().is_none_or(|sitter| sitter.id != *id));
                let sight = sitter.as_ref().filter(|sitter| !sitter.is_ai()).map(|sitter| (sitter.id.clone(), *seat));
                self.seen.extend(sight.filter(|sight| !self.seen.contains(sight)));
            }
            Change::Attends(seat, attendance) => {
                roster.seats[*seat].iter_mut().for_each(|sitter| sitter.attendance = *attendance);
            }
            Change::Host(player) => roster.host = Some(player.clone()),
            Change::Configured(settings) => roster.settings = (**settings).clone(),
            Change::Admitted(players) => roster.admitted = players.iter().cloned().collect(),
            Change::Removed(player) => drop(roster.removed.insert(player.clone())),
            Change::SeatRequests(players) => roster.seat_requests = players.clone(),
            Change::MatchBegan(id) => roster.match_id = Some(id.clone()),
            Change::Chat(_) | Change::Nudged { .. } => {}
        }
    }

    /// The checkpoint to store with `entry`, if it opens a hand.
    pub fn checkpoint_for(&self, entry: &Entry) -> Option<Checkpoint> {
        entry.facts().any(|fact| matches!(fact, Fact::Opened(_))).then(|| Checkpoint {
            roster: self.roster.clone(),
            receipts: self.receipts.clone(),
            latest_event: self.history.latest(),
        })
    }

    /// The table, while a match is in play.
    pub(super) fn in_play(&self) -> Option<&Table> {
        self.table.as_ref().filter(|table| table.phase() != Phase::Finished)
    }

    pub fn is_lockstep(&self) -> bool {
        self.roster.settings.pace == Pace::Lockstep
    }

    pub(super) fn dealing(&self) -> Dealing {
        if self.is_lockstep() { Dealing::Lockstep } else { Dealing::Timed }
    }
}
