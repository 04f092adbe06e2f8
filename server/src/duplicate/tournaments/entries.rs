//! Entering, withdrawing and finding partners.
//!
//! Two people who share a code chose each other. Those left single are drawn together when a round starts, and stay
//! partners until one of them withdraws or is joined by someone whom they chose.

use paizhuo_protocol::{Code, Player, PlayerId, Refusal};
use unicode_normalization::UnicodeNormalization;

use super::rounds::{check_organiser, check_round_left, seat_to_cover};
use crate::{
    ids::random_short_id,
    limits::MAX_ENTRANTS,
    store::{Entry, Side, StoredTournament, TournamentChange},
};

const CODE_LENGTH: usize = 6;

/// Takes any letter case, anything between the letters, the full-width ones of a Chinese keyboard, and a whole link.
/// Blank text is no code.
pub fn parse_code(typed: &str) -> Option<String> {
    let narrow = typed.nfkc().collect::<String>().to_uppercase();
    let letters = |text: &str, most| text.chars().filter(char::is_ascii_alphanumeric).take(most).collect();
    match narrow.rsplit_once("PAIR=") {
        Some((_, rest)) => Some(letters(rest, CODE_LENGTH)),
        None => (!narrow.trim().is_empty()).then(|| letters(&narrow, CODE_LENGTH + 1)),
    }
}

fn new_code(entries: &[Entry]) -> String {
    loop {
        let code = random_short_id()[..CODE_LENGTH].to_uppercase();
        if entries.iter().all(|entry| entry.code != code) {
            return code;
        }
    }
}

fn new_pair(entries: &[Entry]) -> u32 {
    entries.iter().map(|entry| entry.pair + 1).max().unwrap_or_default()
}

/// Makes partners of the entries at these places. Their earlier partners are single again.
fn join(entries: &mut [Entry], places: [usize; 2]) {
    if entries[places[0]].pair != entries[places[1]].pair {
        let pair = new_pair(entries);
        places.into_iter().for_each(|place| entries[place].pair = pair);
    }
}

/// The places of those who have `code` and haven't withdrawn.
pub(super) fn holders(entries: &[Entry], code: &str) -> Vec<usize> {
    (0..entries.len()).filter(|&place| entries[place].code == code && !entries[place].withdrawn).collect()
}

/// Partners together and singles alone, in the order of entry.
pub(super) fn pairs<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Vec<Vec<&'a Entry>> {
    let mut sorted: Vec<_> = entries.into_iter().collect();
    sorted.sort_by_key(|entry| (entry.pair, entry.number));
    let mut pairs: Vec<_> = sorted.chunk_by(|one, next| one.pair == next.pair).map(<[_]>::to_vec).collect();
    pairs.sort_by_key(|pair| pair[0].number);
    pairs
}

/// All the entries once `player` has entered, and the player's code. Asking again changes nothing.
pub fn enter(
    tournament: &StoredTournament,
    player: &Player,
    code: Option<&str>,
) -> Result<(Vec<Entry>, String), Refusal> {
    let mut entries = tournament.entries.clone();
    let own = entries.iter().position(|entry| entry.player.id == player.id).unwrap_or(entries.len());
    if own == entries.len() {
        let code = new_code(&entries);
        let pair = new_pair(&entries);
        entries.push(Entry { player: player.clone(), number: tournament.next_seq, code, pair, withdrawn: false });
    }
    entries[own].withdrawn = false;
    if let Some(code) = code.filter(|&code| code != entries[own].code) {
        take_code(&mut entries, own, code)?;
    }
    let code = entries[own].code.clone();
    if let Ok(both) = holders(&entries, &code).try_into() {
        join(&mut entries, both);
    }
    if entries != tournament.entries {
        check_round_left(tournament)?;
    }
    if entries.len() > MAX_ENTRANTS {
        return Err(Refusal::new(Code::TournamentFull, format!("a tournament has at most {MAX_ENTRANTS} entrants")));
    }
    Ok((entries, code))
}

fn take_code(entries: &mut [Entry], own: usize, code: &str) -> Result<(), Refusal> {
    match holders(entries, code).len() {
        0 => {
            let message = format!("nobody in this tournament has that code; it has {CODE_LENGTH} letters and digits");
            return Err(Refusal::new(Code::BadPairCode, message));
        }
        1 => {}
        _ => return Err(Refusal::new(Code::PairFull, "two people have entered with that code already")),
    }
    if let Some(replaced) = entries.iter().position(|entry| entry.code == code && entry.withdrawn) {
        entries[replaced].code = new_code(entries);
    }
    code.clone_into(&mut entries[own].code);
    Ok(())
}

/// Takes `player` out of the rounds to come. Only the organiser may name someone else, and that also puts the AI in:
/// nobody may have it play for themselves.
pub fn withdraw(
    tournament: &StoredTournament,
    caller: &PlayerId,
    player: &PlayerId,
) -> Result<TournamentChange, Refusal> {
    let mut cover = None;
    if player != caller {
        check_organiser(tournament, caller)?;
        cover = seat_to_cover(tournament, player);
    }
    let mut entries = tournament.entries.clone();
    entries.iter_mut().filter(|entry| entry.player.id == *player).for_each(|entry| entry.withdrawn = true);
    let seated = || tournament.started.iter().flat_map(|round| round.seating.as_flattened()).flatten();
    entries.retain(|entry| !entry.withdrawn || seated().any(|number| *number == entry.number));
    Ok(TournamentChange { entries: Some(entries), cover, ..TournamentChange::default() })
}

/// Pairs the singles in the order of entry, and gives the sides of the next round.
pub(super) fn draw_partners(entries: &mut [Entry]) -> Vec<Side> {
    let sides = |entries: &[Entry]| -> Vec<Side> {
        let playing = pairs(entries.iter().filter(|entry| !entry.withdrawn));
        playing.iter().map(|pair| pair.iter().map(|entry| entry.number).collect()).collect()
    };
    let before = sides(entries);
    let singles: Vec<_> = (0..entries.len()).filter(|&place| before.contains(&vec![entries[place].number])).collect();
    singles.as_chunks().0.iter().for_each(|&both| join(entries, both));
    sides(entries)
}
