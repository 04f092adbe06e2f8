//! The commands that only the host may send.

use paizhuo_protocol::{AiLevel, Code, Configure, PlayerId, Refusal};
use paizhuo_shengji::{Fact, Opening, Seat};
use rand::seq::SliceRandom;
use tokio::time::Instant;

use super::{Changes, refuse, seats, turns};
use crate::{
    ids::random_hex,
    room::logic::{
        presence::Presence,
        shuffler::Shuffler,
        state::{Change, SeatControl, SeatHolder, State},
    },
};

/// Ends the match in play, if there is one.
pub(super) fn call_off(state: &State) -> Vec<Change> {
    let ended = |_| vec![Change::MatchCalledOff, Change::Game(Fact::MatchOver(Vec::new()))];
    state.in_play().map(ended).unwrap_or_default()
}

/// The room, in the hands of a sender who is known to be its host.
pub struct Host<'a> {
    state: &'a State,
    presence: &'a Presence,
}

impl<'a> Host<'a> {
    pub fn new(state: &'a State, presence: &'a Presence, sender: &PlayerId) -> Result<Host<'a>, Refusal> {
        if state.roster().host() != Some(sender) {
            return Err(Refusal::new(Code::NotHost, "only the room's host can do that"));
        }
        Ok(Host { state, presence })
    }

    pub fn start(&self, shuffler: &Shuffler) -> Changes {
        if self.state.in_play().is_some() {
            return refuse(Code::MatchInPlay, "the match has started already");
        }
        let roster = self.state.roster();
        let filled = roster.free_seats().map(|seat| Change::seat(seat, roster.new_ai(seat, None)));
        let awaited = roster.holders().filter(|(_, holder)| holder.control == SeatControl::Awaited);
        let released = awaited.map(|(seat, _)| Change::Control(seat, SeatControl::Own));
        let began = match roster.tryout() {
            Some(tryout) => tryout.set_up(self.state.turn()),
            None => {
                let rules = &roster.settings().rules;
                let opening = Opening::first(rules, shuffler.deal(rules), self.state.turn());
                vec![Change::MatchBegan(random_hex()), Change::Game(Fact::Opened(Box::new(opening)))]
            }
        };
        Ok(filled.chain(released).chain(turns::rotate(self.state, self.presence)).chain(began).collect())
    }

    pub fn end_match(&self) -> Vec<Change> {
        call_off(self.state)
    }

    pub fn configure(&self, change: &Configure) -> Changes {
        let roster = self.state.roster();
        let old = roster.settings();
        let new = old.with(change)?;
        let changes_game = old.game != new.game || old.rules != new.rules;
        if changes_game && roster.tryout().is_some() {
            return refuse(Code::BadRules, "a tryout keeps the game and the rules of its hand; create a new room");
        }
        if changes_game && self.state.in_play().is_some() {
            return refuse(Code::MatchInPlay, "the game and its rules can't change during a match");
        }
        let admitted = (new.locked && !old.locked).then(|| {
            let seated = roster.holders().map(|(_, holder)| &holder.id);
            let watching = self.presence.spectators(roster).map(|spectator| &spectator.id);
            Change::Admitted(seated.chain(watching).cloned().collect())
        });
        let reseated = seats::reseat(self.state, new.rules.ring(), change.ai_level);
        let configured = (new != *old).then(|| Change::Configured(Box::new(new)));
        Ok(configured.into_iter().chain(admitted).chain(reseated).collect())
    }

    pub fn add_ai(&self, wanted: Option<Seat>, level: Option<AiLevel>) -> Changes {
        let roster = self.state.roster();
        match wanted.or(roster.free_seats().next()) {
            Some(seat) if roster.holder(seat).is_none_or(SeatHolder::is_ai) => {
                Ok(vec![Change::seat(seat, roster.new_ai(seat, level))])
            }
            Some(seat) => refuse(Code::SeatTaken, format!("seat {seat} is taken")),
            None => refuse(Code::SeatTaken, "every seat is taken"),
        }
    }

    /// Any order is as likely as any other, the present one included.
    pub fn shuffle_seats(&self) -> Changes {
        let roster = self.state.roster();
        let mut drawn: Vec<Seat> = roster.seats().collect();
        drawn.shuffle(&mut rand::rng());
        seats::rearrange(self.state, roster.seats().zip(drawn))
    }

    pub fn give_seat(&self, seat: Seat, player: &PlayerId, now: Instant) -> Changes {
        let Some(receiver) = self.presence.find(player) else {
            return refuse(Code::NotFound, "that player isn't connected to this room");
        };
        match self.state.roster().holder(seat) {
            Some(holder) if holder.id == *player => Ok(Vec::new()),
            Some(holder) if self.presence.find(&holder.id).is_some() => refuse(
                Code::SeatTaken,
                format!("the player in seat {seat} is here; give an AI's or an absent player's"),
            ),
            _ if self.state.knows_other_cards(player, seat) => {
                refuse(Code::SeenCards, "that player has seen another seat's cards; wait until this hand is over")
            }
            holder => {
                let mut changes = seats::move_to(self.state, receiver, seat);
                if let Some(absent) = holder.filter(|holder| !holder.is_ai()) {
                    self.presence.check_coverable(&absent.id, seat, now)?;
                    changes.push(Change::SeatLost(absent.id.clone(), seat));
                }
                Ok(changes)
            }
        }
    }

    /// The player may have withdrawn the request just now, so it is no error if there is none.
    pub fn decline_seat(&self, player: &PlayerId) -> Changes {
        if !self.presence.knows(player) {
            return refuse(Code::NotFound, "that player isn't in this room");
        }
        Ok(seats::request(self.state, self.presence, player, false))
    }

    pub fn decline_slow_pace(&self) -> Vec<Change> {
        self.state.roster().slow_request().map(|_| Change::SlowRequest(None)).into_iter().collect()
    }

    pub fn give_host(&self, player: &PlayerId) -> Changes {
        match self.presence.find(player) {
            None => refuse(Code::NotFound, "the role goes only to a person or a bot who is connected to this room"),
            Some(_) if self.state.roster().is_either_host(player) => Ok(Vec::new()),
            Some(_) => Ok(vec![Change::HostGiven(player.clone())]),
        }
    }

    pub fn remove(&self, player: &PlayerId) -> Changes {
        let roster = self.state.roster();
        match roster.holders().find(|(_, holder)| holder.id == *player) {
            _ if roster.host() == Some(player) => refuse(Code::BadMessage, "you can't remove yourself; `stand`"),
            _ if roster.absent_host() == Some(player) => {
                refuse(Code::NotHost, "you only stand in for that player, who is the host")
            }
            _ if roster.has_removed(player) => Ok(Vec::new()),
            Some((_, holder)) if holder.is_ai() && self.state.in_play().is_some() => {
                refuse(Code::MatchInPlay, "a seat can't be empty during a match; `give` it to someone")
            }
            Some((seat, holder)) if holder.is_ai() => Ok(vec![Change::Seated(seat, None)]),
            None if !self.presence.knows(player) && !roster.is_member(player) => {
                refuse(Code::NotFound, "that player isn't in this room")
            }
            _ => Ok(seats::expel(self.state, player)),
        }
    }
}
