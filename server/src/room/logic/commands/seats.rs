//! The commands about seats and settings.

use std::time::Duration;

use paizhuo_protocol::{AiLevel, Code, Configure, PlayerId, Refusal};
use paizhuo_shengji::{Deal, Fact, Opening, Phase, Seat, Table};
use tokio::time::Instant;

use super::{
    Change, Entry, Room, Visitor,
    roster::{Attendance, Sitter},
};
use crate::ids::random_hex;

/// How long a player must be away before the table may let the AI play for them, or the host give their seat away.
pub const COVER_AFTER: Duration = Duration::from_secs(20);

pub type Changes = Result<Vec<Change>, Refusal>;

pub fn refuse(code: Code, message: impl Into<String>) -> Changes {
    Err(Refusal::new(code, message))
}

fn seated(seat: Seat, sitter: impl Into<Sitter>) -> Change {
    Change::Seated(seat, Some(Box::new(sitter.into())))
}

impl Room {
    pub(super) fn sit(&self, sender: &Visitor, wanted: Option<Seat>) -> Changes {
        let roster = &self.state.roster;
        let own = roster.seat_of(&sender.id);
        match wanted.or(own).or(roster.free_seats().next()) {
            Some(seat) if Some(seat) == own => Ok(Vec::new()),
            _ if self.state.in_play().is_some() => {
                refuse(Code::SeatTaken, "every seat is taken during a match; the host can `give` you one")
            }
            None => refuse(Code::SeatTaken, "every seat is taken; you are watching"),
            Some(seat) if roster.seats[seat].is_some() => {
                refuse(Code::SeatTaken, format!("seat {seat} is taken; leave `seat` out to get a free one"))
            }
            Some(seat) => Ok(self.vacate(&sender.id).into_iter().chain([seated(seat, sender)]).collect()),
        }
    }

    pub(super) fn stand(&self, sender: &Visitor) -> Vec<Change> {
        self.vacate(&sender.id).into_iter().collect()
    }

    /// Takes `player` out of their seat, if they have one. In a match, the AI gets it.
    fn vacate(&self, player: &PlayerId) -> Option<Change> {
        let seat = self.state.seat_of(player)?;
        let level = self.state.roster.settings.ai_level;
        Some(Change::Seated(seat, self.state.in_play().map(|_| Box::new(Sitter::ai(seat, level)))))
    }

    pub(super) fn auto(&self, sender: &Visitor, on: bool, seat: Option<Seat>, now: Instant) -> Changes {
        let Some(own) = self.state.seat_of(&sender.id) else {
            return refuse(Code::NotSeated, "only a seated player can switch `auto`");
        };
        let seat = seat.unwrap_or(own);
        let Some(sitter) = &self.state.roster.seats[seat] else {
            return refuse(Code::NotFound, format!("seat {seat} is empty"));
        };
        if sitter.is_ai() || sitter.is_on_auto() == on {
            return Ok(Vec::new());
        }
        if seat != own {
            self.check_long_away(seat, sitter, now)?;
        }
        let attendance = match on {
            false => Attendance::Own,
            true if seat == own => Attendance::Auto,
            true => Attendance::Covered,
        };
        Ok(vec![Change::Attends(seat, attendance)])
    }

    fn check_long_away(&self, seat: Seat, sitter: &Sitter, now: Instant) -> Result<(), Refusal> {
        if self.presence.away_since(&sitter.id).is_some_and(|since| now >= since + COVER_AFTER) {
            return Ok(());
        }
        let seconds = COVER_AFTER.as_secs();
        Err(Refusal::new(Code::NotAway, format!("seat {seat} must have been away for {seconds} s")))
    }

    pub(super) fn start(&self) -> Changes {
        if self.state.in_play().is_some() {
            return refuse(Code::MatchInPlay, "the match has started already");
        }
        let roster = &self.state.roster;
        let filled = roster.free_seats().map(|seat| seated(seat, Sitter::ai(seat, roster.settings.ai_level)));
        let awaited = roster.sitters().filter(|(_, sitter)| sitter.attendance == Attendance::Awaited);
        let released = awaited.map(|(seat, _)| Change::Attends(seat, Attendance::Own));
        let (rules, last_turn) = (&roster.settings.rules, self.state.table.as_ref().map_or(0, Table::turn));
        let opening = Opening::first(rules, self.shuffle(), last_turn);
        let began = [Change::MatchBegan(random_hex()), Change::Game(Fact::Opened(Box::new(opening)))];
        Ok(filled.chain(released).chain(began).collect())
    }

    pub(super) fn end_match(&self) -> Vec<Change> {
        let ended = |_| vec![Change::MatchCalledOff, Change::Game(Fact::MatchOver(Vec::new()))];
        self.state.in_play().map(ended).unwrap_or_default()
    }

    pub(super) fn shuffle(&self) -> Deal {
        self.shuffler.deal(&self.state.roster.settings.rules)
    }

    pub(super) fn add_ai(&self, wanted: Option<Seat>, level: Option<AiLevel>) -> Changes {
        let roster = &self.state.roster;
        match wanted.or(roster.free_seats().next()) {
            Some(seat) if roster.seats[seat].as_ref().is_none_or(Sitter::is_ai) => {
                Ok(vec![seated(seat, Sitter::ai(seat, level.unwrap_or(roster.settings.ai_level)))])
            }
            Some(seat) => refuse(Code::SeatTaken, format!("seat {seat} is taken")),
            None => refuse(Code::SeatTaken, "every seat is taken"),
        }
    }

    pub(super) fn configure(&self, change: &Configure) -> Changes {
        let roster = &self.state.roster;
        let (old, new) = (&roster.settings, roster.settings.with(change)?);
        if self.state.in_play().is_some() && (old.game, &old.rules) != (new.game, &new.rules) {
            return refuse(Code::MatchInPlay, "the game and its rules can't change during a match");
        }
        let admitted = (new.locked && !old.locked).then(|| {
            let seated = roster.sitters().map(|(_, sitter)| &sitter.id);
            Change::Admitted(seated.chain(self.spectators().map(|visitor| &visitor.id)).cloned().collect())
        });
        let relevelled = roster.sitters().filter_map(|(seat, sitter)| {
            let level = change.ai_level.filter(|&level| sitter.is_ai() && sitter.level != Some(level))?;
            Some(seated(seat, Sitter { level: Some(level), ..sitter.clone() }))
        });
        let configured = (new != *old).then(|| Change::Configured(Box::new(new)));
        Ok(configured.into_iter().chain(admitted).chain(relevelled).collect())
    }

    pub(super) fn give(&self, seat: Seat, player: &PlayerId, now: Instant) -> Changes {
        let Some(visitor) = self.presence.find(player) else {
            return refuse(Code::NotFound, "that player isn't connected to this room");
        };
        let cards_are_hidden = self.state.in_play().is_some_and(|table| table.phase() != Phase::Scored);
        match &self.state.roster.seats[seat] {
            Some(sitter) if sitter.id == *player => Ok(Vec::new()),
            Some(sitter) if self.presence.find(&sitter.id).is_some() => refuse(
                Code::SeatTaken,
                format!("the player in seat {seat} is here; give an AI's or an absent player's"),
            ),
            _ if cards_are_hidden && self.state.seen.iter().any(|(id, seen)| id == player && *seen != seat) => {
                refuse(Code::SeenCards, "that player has seen another seat's cards; wait until this hand is over")
            }
            holder => {
                let mut changes: Vec<Change> = self.vacate(player).into_iter().chain([seated(seat, visitor)]).collect();
                if let Some(absent) = holder.as_ref().filter(|sitter| !sitter.is_ai()) {
                    self.check_long_away(seat, absent, now)?;
                    changes.push(Change::SeatLost(absent.id.clone(), seat));
                }
                Ok(changes)
            }
        }
    }

    /// The entry that sends away a player who has been deleted, if they are here.
    pub fn expel(&self, player: &PlayerId) -> Option<Entry> {
        self.is_in(player).then(|| self.banish(player).into())
    }

    fn banish(&self, player: &PlayerId) -> Vec<Change> {
        self.vacate(player).into_iter().chain([Change::Removed(player.clone())]).collect()
    }

    pub(super) fn remove(&self, player: &PlayerId) -> Changes {
        let roster = &self.state.roster;
        match roster.sitters().find(|(_, sitter)| sitter.id == *player) {
            _ if roster.host.as_ref() == Some(player) => refuse(Code::BadMessage, "you can't remove yourself; `stand`"),
            _ if roster.hosts(player) => refuse(Code::NotHost, "you only stand in for that player, who is the host"),
            _ if roster.removed.contains(player) => Ok(Vec::new()),
            Some((_, sitter)) if sitter.is_ai() && self.state.in_play().is_some() => {
                refuse(Code::MatchInPlay, "a seat can't be empty during a match; `give` it to someone")
            }
            Some((seat, sitter)) if sitter.is_ai() => Ok(vec![Change::Seated(seat, None)]),
            None if !self.presence.knows(player) => refuse(Code::NotFound, "that player isn't in this room"),
            _ => Ok(self.banish(player)),
        }
    }
}
