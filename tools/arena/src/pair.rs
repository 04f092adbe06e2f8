//! The hands that are played of one deal, so that its luck cancels out. The two rivals are numbered 0 and 1.

use paizhuo_shengji::{PerSeat, Rules, Seat, Teams};

use crate::play::Outcome;

/// For each hand of a pair, the rival in each seat. Fixed teams swap seats. Otherwise rival 0 takes each seat in turn,
/// and in a last hand rival 1 has them all.
pub fn lineups(rules: &Rules) -> Vec<PerSeat<usize>> {
    let ring = rules.ring();
    if rules.teams == Teams::Fixed {
        return [0, 1].map(|swap| PerSeat::from_fn(ring, |seat| (seat.index() + swap) % 2)).into();
    }
    let lone_seats = ring.seats().map(Some).chain([None]);
    lone_seats.map(|lone| PerSeat::from_fn(ring, |seat| usize::from(Some(seat) != lone))).collect()
}

/// How the two rivals did in one hand of fixed teams, or else in one seat.
pub struct Comparison {
    /// What rival 0 is credited with. Rival 1 is credited with the opposite.
    pub score: i32,
    /// Whether each rival was on the side that won.
    pub won: [bool; 2],
}

/// Compares the rivals over `hands`, which are in the order of the [`lineups`].
pub fn compare(rules: &Rules, hands: &[Outcome]) -> Vec<Comparison> {
    let ring = rules.ring();
    let as_team = |(hand, seat): (&Outcome, Seat)| {
        let score = hand.scores[seat];
        Comparison { score, won: [score > 0, score < 0] }
    };
    let alone = |(hand, seat): (&Outcome, Seat)| {
        let scores = [hand.scores[seat], hands[ring.size()].scores[seat]];
        Comparison { score: scores[0] - scores[1], won: scores.map(|score| score > 0) }
    };
    // Rival 0 has seat 0 in the first hand, seat 1 in the second, and so on.
    let seated = hands.iter().zip(ring.seats());
    if rules.teams == Teams::Fixed { seated.map(as_team).collect() } else { seated.map(alone).collect() }
}
