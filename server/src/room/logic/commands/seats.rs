//! The commands about seats that anyone may send.

use paizhuo_protocol::{AiLevel, Code, Command, PlayerId, Refusal};
use paizhuo_shengji::{Ring, Seat};
use tokio::time::Instant;

use super::{Changes, refuse};
use crate::room::logic::{
    presence::{Participant, Presence},
    state::{Change, SeatControl, SeatHolder, State},
};

/// Refuses a command that names a seat which this room's table lacks.
pub fn check_named(state: &State, command: &Command) -> Result<(), Refusal> {
    let named = match command {
        Command::Sit { seat } | Command::TakeTurns { seat } | Command::Watch { seat } => seat.as_slice(),
        Command::Auto { seat, .. } | Command::AddAi { seat, .. } => seat.as_slice(),
        Command::Nudge { seat } | Command::Give { seat, .. } => std::slice::from_ref(seat),
        Command::SwapSeats { seats } => seats,
        _ => &[],
    };
    let size = state.roster().ring().size();
    match named.iter().find(|seat| seat.index() >= size) {
        Some(seat) => {
            Err(Refusal::new(Code::BadMessage, format!("there is no seat {seat}: this table has 0 to {}", size - 1)))
        }
        None => Ok(()),
    }
}

pub fn sit(state: &State, sender: &Participant, wanted: Option<Seat>) -> Changes {
    let roster = state.roster();
    let own = roster.seat_of(&sender.id);
    match wanted.or(own).or(roster.free_seats().next()) {
        Some(seat) if Some(seat) == own => Ok(Vec::new()),
        _ if state.in_play().is_some() => {
            refuse(Code::SeatTaken, "every seat is taken during a match; the host can `give` you one")
        }
        None => refuse(Code::SeatTaken, "every seat is taken; you are watching"),
        Some(seat) if roster.holder(seat).is_some() => {
            refuse(Code::SeatTaken, format!("seat {seat} is taken; leave `seat` out to get a free one"))
        }
        Some(seat) => Ok(move_to(state, sender, seat)),
    }
}

/// Takes `player` out of their seat, if they have one. In a match, the AI gets it.
pub fn vacate(state: &State, player: &PlayerId) -> Vec<Change> {
    let successor = |seat| state.in_play().map(|_| Box::new(state.roster().new_ai(seat, None)));
    state.seat_of(player).map(|seat| Change::Seated(seat, successor(seat))).into_iter().collect()
}

/// Puts `participant` in `seat`, and takes them out of any other.
pub(super) fn move_to(state: &State, participant: &Participant, seat: Seat) -> Vec<Change> {
    let mut changes = vacate(state, &participant.id);
    changes.push(Change::seat(seat, participant.into()));
    changes
}

/// Sends `player` away for good.
pub fn expel(state: &State, player: &PlayerId) -> Vec<Change> {
    let mut changes = vacate(state, player);
    changes.push(Change::Removed(player.clone()));
    changes
}

pub fn auto(
    state: &State,
    presence: &Presence,
    player: &PlayerId,
    on: bool,
    seat: Option<Seat>,
    now: Instant,
) -> Changes {
    let Some(own) = state.seat_of(player) else {
        return refuse(Code::NotSeated, "only a seated player can switch `auto`");
    };
    let seat = seat.unwrap_or(own);
    let Some(holder) = state.roster().holder(seat) else {
        return refuse(Code::NotFound, format!("seat {seat} is empty"));
    };
    if holder.is_ai() || holder.is_on_auto() == on {
        return Ok(Vec::new());
    }
    if seat != own {
        presence.check_coverable(&holder.id, seat, now)?;
    }
    let control = match on {
        false => SeatControl::Own,
        true if seat == own => SeatControl::Auto,
        true => SeatControl::Covered,
    };
    Ok(vec![Change::Control(seat, control)])
}

/// Adds `player` to those who ask for a seat, or takes them off the list.
pub fn request(state: &State, presence: &Presence, player: &PlayerId, on: bool) -> Vec<Change> {
    let asking = state.roster().seat_requests();
    if asking.contains(player) == on || state.seat_of(player).is_some() {
        return Vec::new();
    }
    // Those who left long ago drop out here, which keeps the list short.
    let others = asking.iter().filter(|&other| other != player && presence.knows(other));
    vec![Change::SeatRequests(others.chain(on.then_some(player)).cloned().collect())]
}

pub fn swap(state: &State, player: &PlayerId, [one, other]: [Seat; 2]) -> Changes {
    let roster = state.roster();
    let is_theirs_to_move = |seat| roster.holder(seat).is_none_or(|holder| holder.is_ai() || holder.id == *player);
    let moves_sender = roster.seat_of(player).is_some_and(|own| own == one || own == other);
    let moves_only_sender = moves_sender && is_theirs_to_move(one) && is_theirs_to_move(other);
    if !moves_only_sender && roster.host() != Some(player) {
        return refuse(Code::NotHost, "only the host can move others; swap your own seat with a free one or the AI's");
    }
    rearrange(state, [(one, other), (other, one)])
}

/// Moves the holder of the first seat of each pair to the second, all at once.
pub(super) fn rearrange(state: &State, pairs: impl IntoIterator<Item = (Seat, Seat)>) -> Changes {
    if state.in_play().is_some() {
        return refuse(Code::MatchInPlay, "seats can't be exchanged during a match");
    }
    let roster = state.roster();
    let change = |(from, to): (Seat, Seat)| {
        // The AI is named after its seat, so one that moves is made anew.
        let moved = |holder: &SeatHolder| if holder.is_ai() { roster.new_ai(to, holder.level) } else { holder.clone() };
        Change::Seated(to, roster.holder(from).map(moved).map(Box::new))
    };
    Ok(pairs.into_iter().filter(|(from, to)| from != to).map(change).collect())
}

/// The changes of seats that new settings call for: a table of `ring`, and perhaps a new level for every AI.
///
/// If not all fit, the AI's seats go first, and then those of the players who sat down last. Whoever stays keeps their
/// seat if the new table has it.
pub(super) fn reseat(state: &State, ring: Ring, ai_level: Option<AiLevel>) -> Vec<Change> {
    let roster = state.roster();
    let mut staying: Vec<(Seat, &SeatHolder)> = roster.holders().collect();
    staying.sort_by_key(|(_, holder)| (holder.is_ai(), roster.arrival(&holder.id)));
    staying.truncate(ring.size());
    let in_place = |seat| staying.iter().find(|(own, _)| *own == seat);
    let mut moving = staying.iter().filter(|(seat, _)| ring.seat(seat.index()).is_none());
    let mut holder_of = |seat| {
        let (_, holder) = in_place(seat).or_else(|| moving.next())?;
        let level = ai_level.filter(|_| holder.is_ai()).or(holder.level);
        // The AI is named after its seat, and seats are named by the size of the table.
        let is_renamed = holder.is_ai() && ring != roster.ring();
        Some(if is_renamed { SeatHolder::ai(seat, ring, level) } else { SeatHolder { level, ..(*holder).clone() } })
    };
    let changed =
        ring.seats().map(|seat| (seat, holder_of(seat))).filter(|(seat, new)| new.as_ref() != roster.holder(*seat));
    changed.map(|(seat, holder)| Change::Seated(seat, holder.map(Box::new))).collect()
}
