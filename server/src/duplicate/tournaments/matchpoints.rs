//! Matchpoints: a side gets 1 for each other side that did worse with the same cards, and a half for each that did the
//! same. The AI's table is one of those others.

use paizhuo_protocol::DuplicateHand;

use crate::store::{Score, StoredTable};

/// What one table made of a deal.
pub struct Outcome<'a> {
    pub table: u32,
    pub hand: &'a DuplicateHand,
    /// For the even seats, and for the odd ones.
    pub matchpoints: [f64; 2],
    pub percent: [f64; 2],
}

/// The outcomes at those of `tables` that have finished the deal with this index.
pub fn of_deal(tables: &[StoredTable], deal: usize) -> Vec<Outcome<'_>> {
    let played: Vec<_> =
        tables.iter().filter_map(|table| Some((table.number, table.progress.hands.get(deal)?))).collect();
    let top = played.len() as f64 - 1.0;
    let outcomes = played.iter().map(|&(table, hand)| {
        let worse = played.iter().filter(|(_, other)| other.score < hand.score).count();
        let equal = played.iter().filter(|(_, other)| other.score == hand.score).count() - 1;
        let even = worse as f64 + equal as f64 / 2.0;
        let matchpoints = [even, top - even];
        let percent = matchpoints.map(|won| if top > 0.0 { 100.0 * won / top } else { 50.0 });
        Outcome { table, hand, matchpoints, percent }
    });
    outcomes.collect()
}

/// The scores at each of a round's `count` tables of people. Every deal weighs the same, however many played it.
pub fn of_round(tables: &[StoredTable], count: usize, hands: u32) -> Vec<[Score; 2]> {
    let mut scores = vec![[Score::default(); 2]; count];
    for Outcome { table, percent, .. } in (0..hands as usize).flat_map(|deal| of_deal(tables, deal)) {
        let sides = (table as usize).checked_sub(1).and_then(|index| scores.get_mut(index));
        for (score, percent) in sides.into_iter().flatten().zip(percent) {
            score.sum += percent;
            score.deals += 1;
        }
    }
    scores
}

/// To two decimals. The nudge keeps equal sums equal, whatever the order in which they were added up.
pub fn rounded(percent: f64) -> f64 {
    (percent * 100.0 + 1e-6).round() / 100.0
}
