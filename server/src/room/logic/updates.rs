//! What a viewer is sent.

use paizhuo_protocol::{Lineup, Occupant, RoomInfo, Update};
use paizhuo_shengji::{Prompt, Seat, View};
use tokio::time::Instant;

use super::{Room, roster::Sitter, seating::COVER_AFTER};

fn ms_until(at: Instant, now: Instant) -> u32 {
    u32::try_from((at - now).as_micros().div_ceil(1000)).unwrap_or(u32::MAX)
}

impl Room {
    /// The update for `seat`, or for a spectator, with the events after `since`.
    pub fn update(&self, seat: Option<Seat>, since: u32, room: Option<RoomInfo>, now: Instant) -> Update {
        let state = &self.state;
        let clock_ms = self.clock_ends().map(|at| ms_until(at, now));
        let prompt = state.table.as_ref().zip(seat).and_then(|(table, seat)| table.prompt(seat, state.dealing()));
        let timed = |mut prompt: Prompt| {
            prompt.ms_left = clock_ms;
            prompt
        };
        let cards_of = seat.filter(|&seat| self.has_cards_of(seat));
        let lobby = || View::lobby(&state.roster.settings.rules, seat);
        let mut view = state.table.as_ref().map_or_else(lobby, |table| table.view(cards_of));
        view.seat = seat;
        Update {
            seq: state.seq,
            events: state.events_since(since, cards_of),
            view,
            room,
            prompt: prompt.map(timed),
            clock_ms,
        }
    }

    /// Whoever takes a seat after a match isn't shown the cards that were held there.
    fn has_cards_of(&self, seat: Seat) -> bool {
        let holds = |sitter: &Sitter| self.state.seat_of(&sitter.id) == Some(seat);
        let lineup = self.state.lineup.as_ref().filter(|_| self.state.in_play().is_none());
        lineup.is_none_or(|lineup| lineup.sitters.get(seat.index()).is_some_and(holds))
    }

    pub fn info(&self, now: Instant) -> RoomInfo {
        let roster = &self.state.roster;
        let occupant = |sitter: &Sitter| {
            let away_since = self.presence.away_since(&sitter.id).filter(|_| !sitter.is_ai());
            Occupant {
                player: sitter.id.clone(),
                name: sitter.name.clone(),
                kind: sitter.kind,
                connected: away_since.is_none(),
                auto: sitter.is_on_auto(),
                level: sitter.level,
                cover_in_ms: away_since.map(|since| ms_until(since + COVER_AFTER, now)),
                lost_seat: roster.lost_seats.iter().find(|(id, _)| *id == sitter.id).map(|(_, seat)| *seat),
            }
        };
        let lineup = self.state.lineup.as_ref().zip(self.state.table.as_ref()).map(|(lineup, table)| Lineup {
            game: lineup.game,
            rules: table.rules().clone(),
            seats: lineup.sitters.iter().map(occupant).collect(),
            called_off: lineup.called_off,
        });
        RoomInfo {
            settings: roster.settings.clone(),
            host: roster.host.clone(),
            absent_host: roster.absent_host.clone(),
            seats: roster.seats.as_slice().iter().map(|sitter| sitter.as_ref().map(occupant)).collect(),
            spectators: self.spectators().map(|visitor| occupant(&visitor.into())).collect(),
            paused: self.paused,
            on_hold: self.on_hold(),
            seat_requests: roster.seat_requests.iter().filter(|id| self.presence.find(id).is_some()).cloned().collect(),
            match_id: roster.match_id.clone(),
            lineup,
            deleted: self.deleted.clone(),
        }
    }
}
