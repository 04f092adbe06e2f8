//! What an open deal is worth, in levels.

use paizhuo_shengji::{BySeat, Kitty, Rank, Rules, Score, Seat};

use super::{endgame, open_deal::OpenDeal};
use crate::{
    last_trick::kitty_multiplier,
    net::{
        policy::PolicyNet,
        sigmoid,
        value::{Forecast, ValueNet},
    },
    weigh::flag,
};

/// What it is worth to bank the next hand, rather than to attack in it.
const BANK_WORTH: f32 = 1.0;
/// What a point is worth in itself, so that a hand that is already decided is still played well.
const POINT_WORTH: f32 = 0.002;
/// The number of scoring bands. The first starts at 5 points, and the others at each multiple of half the threshold.
const BANDS: usize = 7;
/// With this many cards in each hand or fewer, a deal is solved.
const SOLVED_CARDS: usize = 3;
/// The chance that attackers who hold a level card, and will win the last trick, win it with that card.
const HOOK_CHANCE: f32 = 0.5;

pub struct Evaluator<'a> {
    rules: &'a Rules,
    policy: &'a PolicyNet,
    /// What a point is worth in itself.
    point_worth: f32,
    /// Each total that changes the score, and what reaching it gains the attackers.
    bands: Vec<(i32, f32)>,
    with_hook: bool,
}

/// What a hand that ends on `total` is worth to the attackers. It is worth the opposite to the bankers.
fn worth(rules: &Rules, total: i32) -> f32 {
    let score = Score::of(rules, BySeat::from_fn(|_| Rank::TWO), Seat::EAST, total);
    let won = score.rise as f32 + BANK_WORTH / 2.0;
    if score.held { -won } else { won }
}

impl<'a> Evaluator<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let totals = (0..BANDS as i32).map(|band| (band * rules.threshold() / 2).max(5));
        let bands = totals.map(|total| (total, worth(rules, total) - worth(rules, total - 5)));
        Evaluator {
            rules,
            policy: PolicyNet::of(rules),
            point_worth: POINT_WORTH,
            bands: bands.filter(|&(_, gain)| gain > 0.0).collect(),
            with_hook: true,
        }
    }

    /// An evaluator that counts the attackers' points alone.
    pub fn in_points(rules: &'a Rules, policy: &'a PolicyNet) -> Self {
        Evaluator { rules, policy, point_worth: 1.0, bands: Vec::new(), with_hook: false }
    }

    /// A playout's 0 is a hand in which the attackers get no points. That hand is worth this much more to the bankers
    /// than to the attackers, so a seat that could yet be on either side must add this when it banks.
    pub fn bankers_offset(&self) -> f32 {
        2.0 * (self.point_worth * self.rules.threshold() as f32 - worth(self.rules, 0))
    }

    /// What `deal` is worth to the side of `seat`. The policy network finishes the trick. The value network then
    /// estimates the rest of the hand, unless so few cards are left that it can be solved.
    pub fn playout(&self, mut deal: OpenDeal, seat: Seat) -> f32 {
        let side = if seat.sides_with(deal.public.banker) { -1.0 } else { 1.0 };
        deal.finish_trick(self.policy);
        if deal.hand().len() <= SOLVED_CARDS {
            return side * self.of_total(endgame::solve(&deal, self.with_hook));
        }
        side * self.of_forecast(&deal, ValueNet::of(self.rules).forecast(&deal.position()))
    }

    fn of_total(&self, total: i32) -> f32 {
        self.bands.iter().map(|&(start, gain)| gain * flag(total >= start)).sum::<f32>()
            + self.point_worth * total as f32
    }

    /// The attackers' total is taken to be logistic around the forecast, with the kitty or without.
    fn of_forecast(&self, deal: &OpenDeal, forecast: Forecast) -> f32 {
        let attacks = !deal.to_act.sides_with(deal.public.banker);
        let (margin, last) =
            if attacks { (forecast.margin, forecast.last) } else { (-forecast.margin, 1.0 - forecast.last) };
        let left = (deal.public.unplayed - deal.kitty).points() as f32;
        let points = deal.public.points as f32 + (left + margin) / 2.0;
        let kitty = deal.kitty.points() as f32 * kitty_multiplier(self.rules);
        let grows = flag(matches!(self.rules.kitty, Kitty::PerCard | Kitty::Power));
        let kitty = kitty * (1.0 + grows * (forecast.last_extra / last.max(0.05)).min(3.0));
        let attackers = [1, 3].map(|places| deal.hands[deal.public.banker.after(places)]);
        let may_hook = self.with_hook && points + kitty >= self.rules.threshold() as f32;
        let kitty = kitty + flag(may_hook) * HOOK_CHANCE * deal.public.hook_points(attackers[0] + attackers[1]) as f32;
        // A logistic's mean error is 1.39 of its scale, and the margin moves two for each point.
        let scale = forecast.error / 2.78 + 1.0;
        let worth = |total: f32| {
            let reached = |&(start, gain): &(i32, f32)| gain * sigmoid((total + 2.5 - start as f32) / scale);
            self.bands.iter().map(reached).sum::<f32>() + self.point_worth * total
        };
        if kitty == 0.0 { worth(points) } else { last * worth(points + kitty) + (1.0 - last) * worth(points) }
    }
}
