//! What each way to end the hand is worth to one seat, in levels or in the stakes of `sandaha`.

use paizhuo_shengji::{PerSeat, Rank, Rules, Seat, Settlement, Sides, Teams, View};

use super::{
    open_deal::OpenDeal,
    prospect::{Playout, Prospect},
};
use crate::bands::Bands;

/// What it is worth to bank the next hand, rather than to attack in it.
const BANK_WORTH: f32 = 1.0;
/// What it is worth to win the match, which is more than any hand's usual rise.
const MATCH_WORTH: f32 = 3.5;
/// How much the rise that a margin earns counts in itself, even where the match makes no use of it. People like to see
/// a hand played well to its end.
const MARGIN_SHARE: f32 = 0.25;
/// What a point is worth in itself, for the same reason.
const POINT_WORTH: f32 = 0.002;
const SOLO_POINT_WORTH: f32 = 0.005;

pub struct Stakes {
    seat: Seat,
    /// What a total is worth to the seat on the banker's side, and as an attacker.
    bands: [Bands; 2],
    point_worth: f32,
}

impl Stakes {
    /// The stakes of the hand that `view` shows. They take the state of the match into account, except in `sandaha`.
    pub fn new(rules: &Rules, view: &View, seat: Seat) -> Option<Stakes> {
        if let Some(bid) = view.bid {
            let bands = || Bands::of_bid(rules, bid.points);
            return Some(Stakes { seat, bands: [bands().negated(), bands()], point_worth: SOLO_POINT_WORTH });
        }
        let levels = PerSeat::from_list(rules.ring(), view.levels.clone())?;
        let bands = [0, 1].map(|attacks| {
            let sides = likely_sides(rules, rules.ring().after(seat, attacks));
            Bands::new(3 * rules.threshold(), |total| worth(rules, &levels, view.hand_no, sides, seat, total))
        });
        Some(Stakes { seat, bands, point_worth: POINT_WORTH * 2.0 / f32::from(rules.decks.max(2)) })
    }

    pub fn worth(&self, prospect: &Prospect) -> f32 {
        let bands = &self.bands[usize::from(prospect.sides.attacks(self.seat))];
        prospect.mean(|total, scale| bands.mean(total, scale)) + self.point_worth * prospect.margin(self.seat)
    }

    /// What `deal` is worth after one playout of the search.
    pub fn playout(&self, deal: &mut OpenDeal) -> f32 {
        self.worth(&Prospect::of(deal, Playout::Search))
    }
}

/// The sides if `banker` finds all its friends. The seat before it is an attacker.
fn likely_sides(rules: &Rules, banker: Seat) -> Sides {
    rules.ring().seats_from(banker).skip(1).take(rules.friends()).fold(rules.sides(banker), Sides::with)
}

fn worth(rules: &Rules, levels: &PerSeat<Rank>, hand_no: u32, sides: Sides, seat: Seat, total: i32) -> f32 {
    let settled = Settlement::of(rules, levels, sides, total);
    let has_won = sides.attacks(seat) != settled.held;
    let signed = |worth: f32| if has_won { worth } else { -worth };
    // Among friends, a win brings the bank to only one seat, and a narrow one still keeps the others from rising.
    let of_rise = |rise: f32| if rules.teams == Teams::Fixed { rise + BANK_WORTH / 2.0 } else { rise.max(BANK_WORTH) };
    let risen = |seat: Seat| settled.levels[seat].index() - levels[seat].index();
    let rise = if has_won { risen(seat) } else { rules.ring().seats().map(risen).max().unwrap_or(0) };
    let in_match = match settled.winners(rules, hand_no) {
        None => signed(of_rise(rise.into())),
        Some(winners) if winners.is_empty() => 0.0,
        Some(winners) if winners.contains(&seat) => MATCH_WORTH,
        Some(_) => -MATCH_WORTH,
    };
    (1.0 - MARGIN_SHARE) * in_match + MARGIN_SHARE * signed(of_rise(settled.rise as f32))
}

#[cfg(test)]
mod tests {
    use paizhuo_shengji::Game;
    use serde_json::json;

    use super::*;

    /// What each of the attackers' `totals` is worth to an attacker, with the banker's side at the first of `levels`.
    fn worths<const N: usize>(switches: serde_json::Value, levels: [&str; 2], totals: [i32; N]) -> [f32; N] {
        let rules = Rules::of(Game::Tractor).with(&serde_json::from_value(switches).unwrap()).unwrap();
        let levels = PerSeat::from_fn(rules.ring(), |seat| levels[seat.index() % 2].parse().unwrap());
        totals.map(|total| worth(&rules, &levels, 4, rules.sides(Seat::EAST), Seat::EAST.after(1), total))
    }

    #[test]
    fn a_rise_that_a_must_play_rank_stops_is_worth_little() {
        assert_eq!(worths(json!({}), ["2", "4"], [80, 120, 160]), [0.5, 1.5, 2.5]);
        assert_eq!(worths(json!({"must_play": ["5"]}), ["2", "4"], [80, 120, 160]), [0.5, 1.5, 1.75]);
    }

    #[test]
    fn the_total_that_decides_the_match_outweighs_all_others() {
        let [short, enough, more] = worths(json!({"end": "reach_k"}), ["5", "Q"], [115, 120, 160]);
        assert!(enough - short > 2.0 && more - enough < 0.3);
        let [held, taken, risen] = worths(json!({"max_hands": 4}), ["5", "5"], [75, 80, 120]);
        assert!(held <= -3.0 && taken.abs() < 0.2 && risen >= 3.0);
        let [held, taken] = worths(json!({}), ["A", "5"], [75, 80]);
        assert!(taken - held > 3.0);
    }
}
