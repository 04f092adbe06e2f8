//! The part of a room that is stored. Applying the entries of its log, from the latest checkpoint on, rebuilds it.
//!
//! | file | what it holds |
//! |---|---|
//! | [`entry`] | what the log is made of |
//! | [`roster`], [`seat_holder`] | the settings, the host, and who has which seat |
//! | [`history`], [`recent_chat`] | the events and chat for a viewer who missed them |
//! | [`take_backs`] | the open request to take a play back, and how often each seat has asked |
//! | [`watches`] | who looks over whose shoulder, and how often each seat has been asked |
//! | [`tryout`] | the position of a recorded hand, if the room was made to play on from one |
//! | [`duplicate`] | the deals and the results so far, if the room plays a daily deal or in a tournament |
//! | [`listing`] | what the list of rooms says of this one |
//! | [`receipts`] | the ids of the commands that have been committed |
//! | [`records`] | what is written beside the log when a hand or a match moves on |

mod duplicate;
mod entry;
mod history;
mod listing;
mod receipts;
mod recent_chat;
mod records;
mod roster;
mod seat_holder;
mod take_backs;
mod tryout;
mod watches;

use paizhuo_protocol::{Pace, PlayerId, Settings, TableEvent};
use paizhuo_shengji::{Dealing, Event, Fact, Game, Phase, Rules, Seat, Table, Viewer, Waiting};
use serde::{Deserialize, Serialize};

pub use self::{
    duplicate::StoredDuplicate,
    entry::{Change, Entry},
    receipts::{Receipt, Receipts},
    records::Records,
    roster::Roster,
    seat_holder::{SeatControl, SeatHolder},
    take_backs::TakeBackRequest,
    tryout::StoredTryout,
};
use self::{entry::format_of_rules, history::History, recent_chat::RecentChat, take_backs::TakeBacks};
use crate::store::{Chat, erase};

/// A room loads from at most so many entries, however much chat and however many fouls a hand has.
const CHECKPOINT_EVERY: u32 = 500;

/// The room before an entry. With that entry and those after it, it gives the whole state.
#[derive(Serialize, Deserialize)]
pub struct Checkpoint {
    roster: Roster,
    receipts: Receipts,
    latest_event: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cleared_at_turn: Option<u32>,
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
    #[serde(default, skip_serializing_if = "TakeBacks::is_empty")]
    take_backs: TakeBacks,
}

impl Checkpoint {
    /// A room that has just been created.
    pub fn first(settings: Settings, host: Option<PlayerId>) -> Checkpoint {
        Checkpoint {
            roster: Roster::new(settings, host),
            receipts: Receipts::default(),
            latest_event: 0,
            cleared_at_turn: None,
            hand: None,
        }
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn with_tryout(self, tryout: StoredTryout) -> Checkpoint {
        Checkpoint { roster: self.roster.with_tryout(tryout), ..self }
    }

    pub fn with_duplicate(self, duplicate: StoredDuplicate) -> Checkpoint {
        Checkpoint { roster: self.roster.with_duplicate(duplicate), ..self }
    }

    /// The oldest format of the log's JSON that has everything in this checkpoint.
    pub fn format(&self) -> i64 {
        let of_hand = match &self.hand {
            None => 1,
            Some(hand) if hand.take_backs.is_empty() => format_of_rules(&hand.rules).max(2),
            Some(_) => 4,
        };
        self.roster.format().max(of_hand)
    }
}

/// Who played the hand or the match that has just finished.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    pub game: Game,
    #[serde(rename = "sitters")]
    pub holders: Vec<SeatHolder>,
    pub called_off: bool,
}

impl Lineup {
    fn of(roster: &Roster) -> Lineup {
        let holders = roster.holders().map(|(_, holder)| holder.clone()).collect();
        Lineup { game: roster.settings().game, holders, called_off: false }
    }
}

/// It holds every hidden card, and can't be serialised.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    seq: u32,
    checkpoint_seq: u32,
    roster: Roster,
    receipts: Receipts,
    /// The match in play, or the one that finished last.
    table: Option<Table>,
    /// The last turn of a finished match that was cleared away because the number of seats changed.
    cleared_at_turn: Option<u32>,
    lineup: Option<Lineup>,
    history: History,
    chat: RecentChat,
    /// Who has seen which seat's cards in this hand.
    seen: Vec<(PlayerId, Seat)>,
    take_backs: TakeBacks,
}

fn mark_seen(seen: &mut Vec<(PlayerId, Seat)>, player: &PlayerId, seat: Seat) {
    if !seen.iter().any(|(id, known)| id == player && *known == seat) {
        seen.push((player.clone(), seat));
    }
}

/// Where someone sees the table from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vantage {
    Seat(Seat),
    /// Over the shoulder of the person in this seat.
    Behind(Seat),
    Spectator,
}

impl State {
    /// The room after entry `seq`, ready to be given the one that `checkpoint` was stored with.
    pub fn restore(
        seq: u32,
        Checkpoint { roster, receipts, latest_event, cleared_at_turn, hand }: Checkpoint,
    ) -> State {
        let history = History::after(latest_event, roster.ring());
        let mut state = State {
            seq,
            checkpoint_seq: seq + 1,
            roster,
            receipts,
            table: None,
            cleared_at_turn,
            lineup: None,
            history,
            chat: RecentChat::default(),
            seen: Vec::new(),
            take_backs: TakeBacks::default(),
        };
        if let Some(HandSoFar { rules, history, lineup, seen, take_backs }) = hand {
            state = State { table: history.table(rules), history, lineup, seen, take_backs, ..state };
        }
        state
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
            self.roster.apply(change);
            self.apply_change(change);
            self.take_backs.apply(change);
            self.history.push(self.seq, change);
        }
        if entry.changes_room() {
            self.roster.settle();
            self.take_backs.settle(&self.roster);
        }
        // This comes last, because a watcher who sits down for a new hand doesn't see it from their old place.
        for watch in self.roster.watches().all().filter(|watch| watch.agreed) {
            mark_seen(&mut self.seen, &watch.watcher, watch.seat);
        }
    }

    /// What `change` does to the hand and the chat.
    fn apply_change(&mut self, change: &Change) {
        let roster = &self.roster;
        match change {
            Change::Game(Fact::Opened(opening)) => {
                self.table = Some(Table::open(roster.settings().rules.clone(), (**opening).clone()));
                self.seen = roster.holders().map(|(seat, holder)| (holder.id.clone(), seat)).collect();
                self.lineup = None;
                self.cleared_at_turn = None;
                self.history = History::after(self.history.latest(), roster.ring());
            }
            Change::Game(fact) => {
                self.table.iter_mut().for_each(|table| table.apply(fact));
                if matches!(fact, Fact::Scored(_)) {
                    self.lineup = Some(Lineup::of(roster));
                }
            }
            Change::Configured(_) => {
                if let Some(table) = self.table.take_if(|table| table.rules().ring() != roster.ring()) {
                    self.cleared_at_turn = Some(table.turn());
                    self.lineup = None;
                    self.history = History::after(self.history.latest(), roster.ring());
                }
            }
            Change::MatchCalledOff => self.lineup.get_or_insert_with(|| Lineup::of(roster)).called_off = true,
            Change::Seated(seat, Some(holder)) if !holder.is_ai() => mark_seen(&mut self.seen, &holder.id, *seat),
            Change::Chat(line) => {
                // A line from an old log names only its seat.
                let holder = || Some(roster.holder(line.seat?)?.id.clone());
                self.chat.push(self.seq, Chat { player: line.player.clone().or_else(holder), ..Chat::clone(line) });
            }
            _ => {}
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
            take_backs: self.take_backs.clone(),
        };
        self.needs_checkpoint(entry).then(|| Checkpoint {
            roster: self.roster.clone(),
            receipts: self.receipts.clone(),
            latest_event: self.history.latest(),
            cleared_at_turn: self.cleared_at_turn,
            hand: self.table.as_ref().filter(|_| !entry.opens_hand()).map(hand),
        })
    }

    /// The seq of the entry that has the latest checkpoint.
    pub fn checkpoint_seq(&self) -> u32 {
        self.checkpoint_seq
    }

    /// Keeps the receipts of the room's members, and of the others for whom `keep` is true.
    pub(super) fn retain_receipts(&mut self, keep: impl Fn(&PlayerId) -> bool) {
        self.receipts.retain(|player| self.roster.is_member(player) || keep(player));
    }

    /// The same, but it also keeps the latest of the rest.
    pub(super) fn trim_receipts(&mut self, keep: impl Fn(&PlayerId) -> bool) {
        self.receipts.trim(|player| self.roster.is_member(player) || keep(player));
    }

    /// Does here what deleting `player` has done in the store, and says whether their name was on show.
    pub(super) fn erase_name(&mut self, player: &PlayerId) -> bool {
        let played = self.lineup.iter_mut().flat_map(|lineup| &mut lineup.holders).find(|holder| holder.id == *player);
        let in_lineup = played.is_some_and(|holder| erase(&mut holder.name));
        let in_seat = self.roster.erase_name(player);
        let in_chat = self.chat.erase_name(player);
        in_lineup || in_seat || in_chat
    }

    pub fn chat(&self) -> &RecentChat {
        &self.chat
    }

    /// Chat is stored beside the log, so whoever loads a room puts it in here.
    pub fn chat_mut(&mut self) -> &mut RecentChat {
        &mut self.chat
    }

    pub fn seq(&self) -> u32 {
        self.seq
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn settings(&self) -> &Settings {
        self.roster.settings()
    }

    pub fn seat_of(&self, player: &PlayerId) -> Option<Seat> {
        self.roster.seat_of(player)
    }

    pub fn vantage_of(&self, player: &PlayerId) -> Vantage {
        let watch = self.roster.watches().of(player).filter(|watch| watch.agreed);
        let behind = watch.map_or(Vantage::Spectator, |watch| Vantage::Behind(watch.seat));
        self.seat_of(player).map_or(behind, Vantage::Seat)
    }

    pub(super) fn receipts(&self) -> &Receipts {
        &self.receipts
    }

    pub(super) fn lineup(&self) -> Option<&Lineup> {
        self.lineup.as_ref()
    }

    pub(super) fn take_backs(&self) -> &TakeBacks {
        &self.take_backs
    }

    pub(super) fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    /// The table, while a match is in play.
    pub(super) fn in_play(&self) -> Option<&Table> {
        self.table().filter(|table| table.phase() != Phase::Finished)
    }

    /// The table, while it takes moves: a match is in play, and no request to take a play back is open.
    pub(super) fn taking_moves(&self) -> Option<&Table> {
        self.in_play().filter(|_| self.take_backs.open().is_none())
    }

    /// The number of the current turn, which is 0 before the first match.
    pub fn turn(&self) -> u32 {
        self.table().map(Table::turn).or(self.cleared_at_turn).unwrap_or(0)
    }

    pub fn is_lockstep(&self) -> bool {
        self.settings().pace == Pace::Lockstep
    }

    pub(super) fn dealing(&self) -> Dealing {
        if self.is_lockstep() { Dealing::Lockstep } else { Dealing::Timed }
    }

    /// Whether cards are being dealt without waiting for answers.
    pub(super) fn deal_is_running(&self) -> bool {
        self.table().is_some_and(|table| table.waiting() == Waiting::Card) && !self.is_lockstep()
    }

    /// Whether a duplicate room is dealing. It waits for the AI's seats as in lockstep, at any pace.
    pub(super) fn deal_waits_for_ai(&self) -> bool {
        let is_dealing = |table: &Table| matches!(table.waiting(), Waiting::Card | Waiting::Window);
        self.roster.duplicate().is_some() && self.table().is_some_and(is_dealing)
    }

    /// Whether a match is held up until `seat` answers.
    pub(super) fn awaits(&self, seat: Seat) -> bool {
        self.taking_moves().is_some_and(|table| table.awaits(seat, self.dealing()))
    }

    /// Whether `player` has seen cards that are still hidden, other than those of `seat`.
    pub(super) fn knows_other_cards(&self, player: &PlayerId, seat: Seat) -> bool {
        let are_hidden = self.in_play().is_some_and(|table| table.phase() != Phase::Scored);
        are_hidden && self.seen.iter().any(|(id, seen)| id == player && *seen != seat)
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

    /// The hand as it stands, as `viewer` is told it.
    pub(super) fn hand_events(&self, viewer: Viewer) -> Vec<Event> {
        self.history.of_hand(viewer)
    }
}
