//! The part of a room that its log and its stored chat rebuild.

use paizhuo_protocol::{Pace, PlayerId, Settings, TableEvent};
use paizhuo_shengji::{Dealing, Fact, Game, Phase, Rules, Seat, Table};
use serde::{Deserialize, Serialize};

use super::{
    Change, Entry,
    history::History,
    receipts::Receipts,
    recent_chat::RecentChat,
    roster::{Roster, Sitter},
};
use crate::store::{Chat, deleted_name};

/// Chat, fouls and changes of seats have no natural end. Whatever they do, a room loads from at most so many entries.
const CHECKPOINT_EVERY: u32 = 500;

/// The room before an entry. With that entry and those after it, it gives the whole state.
#[derive(Serialize, Deserialize)]
pub struct Checkpoint {
    roster: Roster,
    receipts: Receipts,
    latest_event: u32,
    /// Before an entry that opens a hand, none is needed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hand: Option<HandSoFar>,
}

#[derive(Serialize, Deserialize)]
struct HandSoFar {
    rules: Rules,
    history: History,
    lineup: Option<Lineup>,
    seen: Vec<(PlayerId, Seat)>,
}

impl Checkpoint {
    /// A room that has just been created.
    pub fn first(settings: Settings, host: Option<PlayerId>) -> Checkpoint {
        Checkpoint { roster: Roster::new(settings, host), receipts: Receipts::default(), latest_event: 0, hand: None }
    }

    /// The oldest version of the log's JSON that can say this.
    pub fn format(&self) -> i64 {
        if self.hand.is_some() { 2 } else { 1 }
    }
}

/// Who played the hand or the match that has just finished.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    checkpoint_seq: u32,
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
    pub fn restore(seq: u32, Checkpoint { roster, receipts, latest_event, hand }: Checkpoint) -> State {
        let (table, history, lineup, seen) = match hand {
            Some(HandSoFar { rules, history, lineup, seen }) => (history.table(rules), history, lineup, seen),
            None => (None, History::after(latest_event), None, Vec::new()),
        };
        State {
            seq,
            checkpoint_seq: seq + 1,
            roster,
            receipts,
            table,
            lineup,
            history,
            chat: RecentChat::default(),
            seen,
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
        let seated = self.roster.seat_of(player).and_then(|seat| self.roster.seats[seat].as_mut());
        let sitters = self.lineup.iter_mut().flat_map(|lineup| &mut lineup.sitters).chain(seated);
        let named = sitters.filter(|sitter| sitter.id == *player && sitter.name != deleted_name());
        let erased = named.map(|sitter| sitter.name = deleted_name()).count();
        self.chat.erase_name(player) || erased > 0
    }

    pub fn apply(&mut self, entry: &Entry) {
        if self.needs_checkpoint(entry) {
            self.checkpoint_seq = self.seq + 1;
        }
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

    /// Whether `entry` is stored with a checkpoint: it opens a hand, or the log has grown long since the last.
    pub fn needs_checkpoint(&self, entry: &Entry) -> bool {
        entry.opens_hand() || self.seq >= self.checkpoint_seq + CHECKPOINT_EVERY
    }

    pub fn checkpoint_for(&self, entry: &Entry) -> Option<Checkpoint> {
        let hand = |table: &Table| HandSoFar {
            rules: table.rules().clone(),
            history: self.history.clone(),
            lineup: self.lineup.clone(),
            seen: self.seen.clone(),
        };
        self.needs_checkpoint(entry).then(|| Checkpoint {
            roster: self.roster.clone(),
            receipts: self.receipts.clone(),
            latest_event: self.history.latest(),
            hand: self.table.as_ref().filter(|_| !entry.opens_hand()).map(hand),
        })
    }

    /// The seq of the entry that has the latest checkpoint.
    pub fn checkpoint_seq(&self) -> u32 {
        self.checkpoint_seq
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
