//! The requests of one hand to take a play back (悔牌). This JSON is a storage format.

use paizhuo_protocol::{PlayerId, PlayerKind};
use paizhuo_shengji::{Fact, Seat};
use serde::{Deserialize, Serialize};

use super::{entry::Change, roster::Roster};

/// How often a seat may ask about one play, if nobody answers. Each request stops the table, so a spoken no is final.
const MAX_FOR_A_PLAY: usize = 3;
/// How often a seat may ask in one hand. This bounds the history, which keeps the plays that were taken back.
const MAX_IN_A_HAND: usize = 50;

/// `player`, in `seat`, asks to take back their latest play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TakeBackRequest {
    pub player: PlayerId,
    pub seat: Seat,
    /// The seats that have yet to agree. One whose player loses the connection stays here, so a restart grants nothing.
    pub waiting_for: Vec<Seat>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TakeBacks {
    open: Option<TakeBackRequest>,
    /// The seat of each request.
    asked: Vec<Seat>,
    /// The same, for the requests that were made since that seat last played.
    asked_since_play: Vec<Seat>,
}

impl TakeBacks {
    /// The request that play is waiting for.
    pub fn open(&self) -> Option<&TakeBackRequest> {
        self.open.as_ref()
    }

    pub fn is_empty(&self) -> bool {
        self.asked.is_empty()
    }

    /// Why the room doesn't let `seat` ask now, whatever it has played.
    pub fn obstacle(&self, roster: &Roster, seat: Seat) -> Option<&'static str> {
        let count = |seats: &[Seat]| seats.iter().filter(|&&asker| asker == seat).count();
        if self.open.is_some() {
            Some("another request to take a play back is open; answer it first")
        } else if count(&self.asked_since_play) >= MAX_FOR_A_PLAY {
            Some("the others haven't agreed to take this play back, so it stands")
        } else if count(&self.asked) >= MAX_IN_A_HAND {
            Some("you have asked for too many take-backs in this hand")
        } else {
            obstacle_in(roster, seat)
        }
    }

    pub(super) fn apply(&mut self, change: &Change) {
        match change {
            Change::TakeBackAsked(request) => {
                self.asked.push(request.seat);
                self.asked_since_play.push(request.seat);
                self.open = Some((**request).clone());
            }
            Change::TakeBackAgreed(voter) => {
                self.open.iter_mut().for_each(|request| request.waiting_for.retain(|seat| seat != voter));
            }
            &Change::TakeBackDeclined { seat, by: Some(_) } => {
                self.asked_since_play.extend([seat; MAX_FOR_A_PLAY]);
                self.open = None;
            }
            Change::TakeBackDeclined { .. } | Change::Game(Fact::TakenBack(..) | Fact::MatchOver(_)) => {
                self.open = None;
            }
            Change::Game(Fact::Played(seat, _)) => self.asked_since_play.retain(|asker| asker != seat),
            Change::Game(Fact::Opened(_)) => *self = TakeBacks::default(),
            _ => {}
        }
    }

    /// Follows a change of the roster. A request that couldn't be made now lapses, and the AI agrees for its seats.
    pub(super) fn settle(&mut self, roster: &Roster) {
        self.open.take_if(|request| {
            request.waiting_for.retain(|&seat| !roster.is_automatic(seat));
            roster.seat_of(&request.player) != Some(request.seat) || obstacle_in(roster, request.seat).is_some()
        });
    }
}

fn obstacle_in(roster: &Roster, seat: Seat) -> Option<&'static str> {
    if !roster.settings().take_backs {
        Some("take-backs are off in this room; the host can switch on `take_backs`")
    } else if roster.holders().any(|(other, holder)| other != seat && holder.kind == PlayerKind::Bot) {
        Some("a bot has a seat at this table, and a bot never agrees to a take-back")
    } else if roster.is_automatic(seat) {
        Some("the AI is playing for you, and would play again; switch `auto` off first")
    } else {
        None
    }
}
