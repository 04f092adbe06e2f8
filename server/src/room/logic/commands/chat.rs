//! Chat and nudges.

use std::time::Duration;

use paizhuo_protocol::{ChatText, Code, Phrase, PlayerId};
use paizhuo_shengji::Seat;
use tokio::time::Instant;

use super::{Changes, refuse};
use crate::{
    room::logic::{
        presence::Participant,
        state::{Change, Entry, State},
    },
    store::Chat,
};

/// However many ask, a seat is nudged no more often than this.
const NUDGE_EVERY: Duration = Duration::from_secs(10);

pub fn say(state: &State, sender: &Participant, text: ChatText, phrase: Option<Phrase>) -> Vec<Change> {
    let seat = state.seat_of(&sender.id);
    let line = Chat { player: Some(sender.id.clone()), name: sender.name.clone(), seat, text, phrase };
    vec![Change::Chat(Box::new(line))]
}

/// When each seat was last nudged.
#[derive(Default)]
pub struct Nudges(Vec<(Seat, Instant)>);

impl Nudges {
    /// The seat may have moved while the nudge was on its way, so one that comes at the wrong time is no error.
    pub fn nudge(&self, state: &State, player: &PlayerId, seat: Seat, now: Instant) -> Changes {
        let Some(by) = state.seat_of(player) else {
            return refuse(Code::NotSeated, "only a seated player can nudge another");
        };
        let is_due = self.0.iter().all(|&(nudged, at)| nudged != seat || now >= at + NUDGE_EVERY);
        let counts = state.awaits(seat) && is_due && seat != by && !state.roster().is_automatic(seat);
        Ok(counts.then_some(Change::Nudged { seat, by }).into_iter().collect())
    }

    /// Takes in an entry that has been committed.
    pub fn record(&mut self, entry: &Entry, now: Instant) {
        if let [Change::Nudged { seat, .. }] = entry.changes[..] {
            self.0.retain(|&(nudged, _)| nudged != seat);
            self.0.push((seat, now));
        }
    }
}
