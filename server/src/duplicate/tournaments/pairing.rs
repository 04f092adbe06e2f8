//! Who meets whom in a round, with as few rematches as can be found.
//!
//! A field that stays the same follows a round robin, so nobody meets again until all have met. Choosing each round on
//! its own can't promise that. Once people come or go, a search improves on the round robin's best round.

use crate::store::{Seating, Side};

/// The search stops after this many steps. That is enough to try everything for up to ten sides.
const SEARCH_STEPS: u32 = 20_000;

/// Two sides by their places in the field.
type Meeting = [usize; 2];

/// Seats `sides`, which keep their order from round to round. If their number is odd, the AI makes up a side.
pub fn seating(mut sides: Vec<Side>, earlier: &[&Seating]) -> Seating {
    if sides.len() % 2 == 1 {
        sides.push(Side::new());
    }
    // A side has met whomever either of its people has met.
    let heirs = |old: &Side| -> Vec<usize> {
        let inherits = |side: &Side| side == old || side.iter().any(|number| old.contains(number));
        (0..sides.len()).filter(|&place| inherits(&sides[place])).collect()
    };
    let mut met = vec![vec![0; sides.len()]; sides.len()];
    let mut even_less_odd = vec![0; sides.len()];
    for [even, odd] in earlier.iter().copied().flatten().map(|table| table.each_ref().map(heirs)) {
        even.iter().for_each(|&place| even_less_odd[place] += 1);
        odd.iter().for_each(|&place| even_less_odd[place] -= 1);
        for (&one, &other) in even.iter().flat_map(|one| odd.iter().map(move |other| (one, other))) {
            met[one][other] += 1;
            met[other][one] += 1;
        }
    }
    // The even seats bank first, so they go to the side that has had them less.
    let seat = |mut meeting: Meeting| {
        meeting.sort_by_key(|&place| even_less_odd[place]);
        meeting.map(|place| sides[place].clone())
    };
    fewest_rematches(&met).into_iter().map(seat).collect()
}

/// `met` has how often each two sides have met.
fn fewest_rematches(met: &[Vec<u32>]) -> Vec<Meeting> {
    let cost = |meetings: &Vec<Meeting>| meetings.iter().map(|&[one, other]| met[one][other]).sum();
    let best = round_robin(met.len()).min_by_key(cost).unwrap_or_default();
    let mut search = Search { met, best_cost: cost(&best), best, chosen: Vec::new(), steps: 0 };
    search.extend(&Vec::from_iter(0..met.len()), 0);
    search.best
}

/// The rounds of the circle method: the last side stays where it is, and the others move round it.
fn round_robin(sides: usize) -> impl Iterator<Item = Vec<Meeting>> {
    let moving = sides.saturating_sub(1);
    (0..moving).map(move |round| {
        let facing = (1..sides / 2).map(|step| [(round + step) % moving, (round + moving - step) % moving]);
        facing.chain([[round, moving]]).collect()
    })
}

struct Search<'a> {
    met: &'a [Vec<u32>],
    best: Vec<Meeting>,
    best_cost: u32,
    chosen: Vec<Meeting>,
    steps: u32,
}

impl Search<'_> {
    /// Tries the ways to pair the sides that are `left`. The meetings that are chosen already have this `cost`.
    fn extend(&mut self, left: &[usize], cost: u32) {
        if cost >= self.best_cost || self.steps == SEARCH_STEPS {
            return;
        }
        self.steps += 1;
        let Some((&first, others)) = left.split_first() else {
            self.best.clone_from(&self.chosen);
            self.best_cost = cost;
            return;
        };
        let mut opponents = others.to_vec();
        opponents.sort_by_key(|&other| self.met[first][other]);
        for opponent in opponents {
            let cost = cost + self.met[first][opponent];
            if cost >= self.best_cost {
                return;
            }
            self.chosen.push([first, opponent]);
            self.extend(&Vec::from_iter(others.iter().copied().filter(|&other| other != opponent)), cost);
            self.chosen.pop();
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    fn pair(index: u32) -> Side {
        vec![2 * index, 2 * index + 1]
    }

    fn times_met(earlier: &[Seating], one: &Side, other: &Side) -> usize {
        earlier.iter().flatten().filter(|table| table.contains(one) && table.contains(other)).count()
    }

    /// Seats the next round, checks that each side has one place, and counts the earlier meetings that it repeats.
    fn play(sides: &[Side], earlier: &mut Vec<Seating>) -> usize {
        let next = seating(sides.to_vec(), &Vec::from_iter(earlier.iter()));
        let mut seated: Vec<_> = next.as_flattened().iter().filter(|side| !side.is_empty()).cloned().collect();
        seated.sort();
        assert_eq!((seated.as_slice(), next.len()), (sides, sides.len().div_ceil(2)));
        let repeated = next.iter().map(|[one, other]| times_met(earlier, one, other)).sum();
        earlier.push(next);
        repeated
    }

    fn fewest_by_brute_force(sides: &[Side], earlier: &[Seating]) -> usize {
        let with = |opponent| {
            let rest = [&sides[1..opponent], &sides[opponent + 1..]].concat();
            times_met(earlier, &sides[0], &sides[opponent]) + fewest_by_brute_force(&rest, earlier)
        };
        (1..sides.len()).map(with).min().unwrap_or(0)
    }

    #[test]
    fn a_field_that_stays_meets_nobody_again_until_it_has_met_everybody() {
        for size in (1..=22).chain([64]) {
            let sides: Vec<_> = (0..size).map(pair).collect();
            let tables = sides.len().div_ceil(2);
            let mut earlier = Vec::new();
            for round in 0..20 {
                assert_eq!(
                    play(&sides, &mut earlier),
                    round / (2 * tables - 1) * tables,
                    "{size} pairs, round {round}"
                );
                let had_even_seats = |side| earlier[..round].iter().flatten().filter(|[even, _]| even == side).count();
                assert!(earlier[round].iter().all(|[even, odd]| had_even_seats(even) <= had_even_seats(odd)));
            }
        }
    }

    #[test]
    fn as_pairs_come_and_go_no_round_has_a_rematch_that_it_could_avoid() {
        for seed in 0..60 {
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            let pool = if seed % 10 == 0 { 64 } else { rng.random_range(2..=8) };
            let mut earlier = Vec::new();
            for round in 0..12 {
                let sides: Vec<_> = (0..pool).filter(|&index| index == 0 || rng.random_bool(0.8)).map(pair).collect();
                let with_ai = [sides.clone(), vec![Side::new(); sides.len() % 2]].concat();
                // While each side has yet to meet half of the field, a round with no rematch exists (Dirac's theorem).
                let fewest = if sides.len() > 2 * round { 0 } else { fewest_by_brute_force(&with_ai, &earlier) };
                assert_eq!(play(&sides, &mut earlier), fewest, "seed {seed}, round {round}");
            }
        }
    }

    #[test]
    fn a_new_pair_avoids_the_opponents_of_both_its_people() {
        let first = vec![[vec![1], pair(1)], [vec![8, 9], pair(2)], [pair(3), Side::new()]];
        let second = seating(vec![vec![1, 8], pair(1), pair(2), pair(3)], &[&first]);
        assert_eq!(times_met(&[second], &vec![1, 8], &pair(3)), 1);
    }
}
