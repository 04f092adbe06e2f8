//! The part of a room that its log and its stored chat rebuild.

use paizhuo_protocol::{Pace, PlayerId, Settings, TableEvent};
use paizhuo_shengji::{Dealing, Fact, Game, Phase, Seat, Table};
use serde::{Deserialize, Serialize};

use super::{
    Change, Entry,
    history::History,
    receipts::Receipts,
    recent_chat::RecentChat,
    roster::{Roster, Sitter},
};
use crate::store::{Chat, deleted_name};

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

/// Who played the hand or the match that has just finished.
#[derive(Clone, Debug, PartialEq)]
pub struct Lineup {
    pub game: Game,
    pub sitters: Vec<Sitter>,
    pub called_off: bool,
}

impl Lineup {
    fn of(roster: &Roster) -> Lineup {
        let sitters = roster.sitters().map(|(_, sitter)| sitter.clone()).collect();
        Lineup { game: roster.settings.game, sitters, called_off: false }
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
    pub(super) lineup: Option<Lineup>,
    pub(super) history: History,
    pub chat: RecentChat,
    /// Who has seen which seat's cards in this hand.
    pub(super) seen: Vec<(PlayerId, Seat)>,
}

impl State {
    /// The room after entry `seq`, ready to be given the one that `checkpoint` was stored with.
    pub fn restore(seq: u32, Checkpoint { roster, receipts, latest_event }: Checkpoint) -> State {
        State {
            seq,
            roster,
            receipts,
            table: None,
            lineup: None,
            history: History::after(latest_event),
            chat: RecentChat::default(),
            seen: Vec::new(),
        }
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
        seq <= self.seq && self.history.reaches(seq) && seq >= self.chat.forgotten()
    }

    /// What happened after `seq`, as the player in `seat` or a spectator is told it.
    pub(super) fn events_since(&self, seq: u32, seat: Option<Seat>) -> Vec<TableEvent> {
        let mut events: Vec<_> = self.history.since(seq, seat.into()).chain(self.chat.since(seq)).collect();
        events.sort_by_key(|(seq, _)| *seq);
        events.into_iter().map(|(_, event)| event).collect()
    }

    /// Does here what deleting `player` has done in the store, and says whether their name was on show.
    pub(super) fn erase_name(&mut self, player: &PlayerId) -> bool {
        let mut sitters = self.lineup.iter_mut().flat_map(|lineup| &mut lineup.sitters);
        let played = sitters
            .find(|sitter| sitter.id == *player && sitter.name != deleted_name())
            .map(|sitter| sitter.name = deleted_name());
        self.chat.erase_name(player) || played.is_some()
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
                self.lineup = None;
            }
            Change::Game(fact) => {
                self.table.iter_mut().for_each(|table| table.apply(fact));
                match fact {
                    Fact::Scored(_) => self.lineup = Some(Lineup::of(roster)),
                    Fact::MatchOver(_) => roster.end_auto(),
                    _ => {}
                }
            }
            Change::MatchCalledOff => self.lineup.get_or_insert_with(|| Lineup::of(roster)).called_off = true,
            Change::Seated(seat, sitter) => {
                roster.seat(*seat, sitter.as_deref().cloned());
                let sight = sitter.as_ref().filter(|sitter| !sitter.is_ai()).map(|sitter| (sitter.id.clone(), *seat));
                self.seen.extend(sight.filter(|sight| !self.seen.contains(sight)));
            }
            Change::Attends(seat, attendance) => {
                roster.seats[*seat].iter_mut().for_each(|sitter| sitter.attendance = *attendance);
            }
            Change::SeatLost(player, seat) => roster.note_lost_seat(player, *seat),
            Change::Host(player) => roster.pass_host(player),
            Change::HostGiven(player) => roster.host = Some(player.clone()),
            Change::Configured(settings) => roster.settings = (**settings).clone(),
            Change::Admitted(players) => roster.admitted = players.iter().cloned().collect(),
            Change::Removed(player) => roster.remove(player),
            Change::SeatRequests(players) => roster.seat_requests = players.clone(),
            Change::MatchBegan(id) => roster.match_id = Some(id.clone()),
            Change::Chat(line) => {
                // A line from an old log names only its seat.
                let holder = || Some(roster.seats[line.seat?].as_ref()?.id.clone());
                self.chat.push(self.seq, Chat { player: line.player.clone().or_else(holder), ..Chat::clone(line) });
            }
            Change::Nudged { .. } => {}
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
