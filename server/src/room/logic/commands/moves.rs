//! Moves, and the two questions about them: `check` and `hint`.

use paizhuo_protocol::{Code, Move, PlayerId, Refusal, Verdict};
use paizhuo_shengji::{Card, Dealing, Fact, Illegal, Seat, Table, Waiting};

use super::CommandOutcome;
use crate::room::logic::{clock::TurnClock, state::State};

/// A spectator is never asked for a move, so it is never their turn.
fn table_and_seat<'a>(state: &'a State, player: &PlayerId) -> Result<(&'a Table, Seat), Illegal> {
    let seat = state.seat_of(player).ok_or(Illegal::NotYourTurn)?;
    Ok((state.table().ok_or(Illegal::NotYourTurn)?, seat))
}

fn check_play_goes_on(state: &State) -> Result<(), Refusal> {
    let Some(request) = state.take_backs().open() else { return Ok(()) };
    let message = format!("seat {} asks to take a play back, and play waits until that is settled", request.seat);
    Err(Refusal { message, ..Illegal::NotYourTurn.into() })
}

pub fn make(state: &State, clock: &TurnClock, player: &PlayerId, sent: Move) -> Result<CommandOutcome, Refusal> {
    check_play_goes_on(state)?;
    let (table, seat) = table_and_seat(state, player)?;
    match sent.verdict(table, seat, state.dealing()) {
        // A pass changes nothing in mid-deal, but it ends a tryout's wait.
        Verdict::Legal(facts) if facts.is_empty() && clock.deal_waits_until(state).is_some() => {
            Ok(CommandOutcome::Commit(table.advance().into()))
        }
        Verdict::Legal(facts) => Ok(CommandOutcome::commit_if_any(with_sequel(state, table, facts).into(), state)),
        Verdict::Illegal { refusal, foul } if foul.is_empty() => Err(refusal),
        Verdict::Illegal { refusal, foul } => Ok(CommandOutcome::Foul(with_end(state, foul).into(), refusal)),
    }
}

/// The `facts` of a move, and what the room adds to them in the same commit and the same update.
pub fn with_sequel(state: &State, table: &Table, facts: Vec<Fact>) -> Vec<Fact> {
    with_end(state, with_next_card(state, table, facts))
}

/// A tryout ends with its hand, and a duplicate room with its last deal. A limit of hands in the rules would do the same,
/// but the AI would then play as in the last hand of a match.
fn with_end(state: &State, mut facts: Vec<Fact>) -> Vec<Fact> {
    let roster = state.roster();
    if let Some(duplicate) = roster.duplicate() {
        return duplicate.with_end(facts);
    }
    if let (Some(_), Some(Fact::Scored(result))) = (roster.tryout(), facts.last()) {
        let winners = roster.seats().filter(|seat| result.bankers.contains(seat) == result.held).collect();
        facts.push(Fact::MatchOver(winners));
    }
    facts
}

/// In lockstep the next card follows a move at once.
fn with_next_card(state: &State, table: &Table, mut facts: Vec<Fact>) -> Vec<Fact> {
    let roster = state.roster();
    if !facts.is_empty() && state.is_lockstep() && table.waiting() == Waiting::Card && !roster.is_on_hold() {
        let mut after = table.clone();
        facts.iter().for_each(|fact| after.apply(fact));
        if !roster.seats().any(|seat| after.awaits(seat, Dealing::Lockstep)) {
            facts.extend(after.advance());
        }
    }
    facts
}

pub fn check(state: &State, player: &PlayerId, cards: &[Card]) -> Result<CommandOutcome, Refusal> {
    let (table, seat) = table_and_seat(state, player)?;
    Ok(CommandOutcome::Check(table.check(seat, cards)?))
}

pub fn hint(state: &State, player: &PlayerId) -> Result<CommandOutcome, Refusal> {
    if !state.settings().hints {
        return Err(Refusal::new(Code::HintsOff, "this room has no hints"));
    }
    check_play_goes_on(state)?;
    let (table, seat) = table_and_seat(state, player)?;
    table.asks(seat, state.dealing()).ok_or(Illegal::NotYourTurn)?;
    Ok(CommandOutcome::Hint(seat))
}
