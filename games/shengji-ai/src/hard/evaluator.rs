//! What an ending is worth, in levels.

use paizhuo_shengji::{BySeat, Card, Ending, Kitty, Rank, Rules, Score, Seat, Shape};

use super::{endgame, world::World};
use crate::{
    net::{
        instinct::Instinct,
        sigmoid,
        value::{Forecast, Value},
    },
    weigh::flag,
};

/// What it is worth to bank the next hand, rather than to attack in it.
const BANK: f32 = 1.0;
/// What a point is worth in itself, so that a hand that is already decided is still played well.
const POINT: f32 = 0.002;
/// The totals at which the score may change, in halves of the threshold. The first stands for any points at all.
const BANDS: usize = 7;
/// With this many cards in each hand or fewer, a deal is solved.
const SOLVED: usize = 3;

pub struct Stakes<'a> {
    rules: &'a Rules,
    instinct: &'a Instinct,
    /// What a point is worth in itself.
    point: f32,
    /// Each total that changes the score, and what reaching it gains the attackers.
    steps: Vec<(i32, f32)>,
}

/// What a hand that ends on `total` is worth to the attackers. It is worth the opposite to the bankers.
fn worth(rules: &Rules, total: i32) -> f32 {
    let score = Score::of(rules, BySeat::from_fn(|_| Rank::TWO), Seat::EAST, total);
    let won = score.rise as f32 + BANK / 2.0;
    if score.held { -won } else { won }
}

impl<'a> Stakes<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let totals = (0..BANDS as i32).map(|band| (band * rules.threshold() / 2).max(5));
        let steps = totals.map(|total| (total, worth(rules, total) - worth(rules, total - 5)));
        Stakes {
            rules,
            instinct: Instinct::of(rules),
            point: POINT,
            steps: steps.filter(|&(_, gain)| gain > 0.0).collect(),
        }
    }

    /// Stakes that count the attackers' points alone.
    pub fn in_points(rules: &'a Rules, instinct: &'a Instinct) -> Self {
        Stakes { rules, instinct, point: 1.0, steps: Vec::new() }
    }

    /// A playout counts from a hand in which the attackers get no points. That hand is worth this much more to the
    /// bankers than to the attackers, which matters only to a seat that could yet be either.
    pub fn bankers_head_start(&self) -> f32 {
        2.0 * (self.point * self.rules.threshold() as f32 - worth(self.rules, 0))
    }

    /// What `world` is worth to the side of `seat`. The instinct finishes the trick, and the network judges what is
    /// left, unless that is little enough to solve.
    pub fn playout(&self, mut world: World, seat: Seat) -> f32 {
        let side = if seat.sides_with(world.record.banker) { -1.0 } else { 1.0 };
        world.finish_trick(self.instinct);
        if world.hand().len() <= SOLVED {
            return side * self.of_total(endgame::solve(&world));
        }
        side * self.of_forecast(&world, Value::of(self.rules).forecast(&world.position()))
    }

    fn of_total(&self, total: i32) -> f32 {
        self.steps.iter().map(|&(step, gain)| gain * flag(total >= step)).sum::<f32>() + self.point * total as f32
    }

    /// The attackers' total is taken to be logistic around the forecast, with the kitty or without.
    fn of_forecast(&self, world: &World, forecast: Forecast) -> f32 {
        let attacks = !world.to_act.sides_with(world.record.banker);
        let (margin, last) =
            if attacks { (forecast.margin, forecast.last) } else { (-forecast.margin, 1.0 - forecast.last) };
        let left = (world.record.unplayed - world.kitty).points() as f32;
        let points = world.record.points as f32 + (left + margin) / 2.0;
        let single = Shape::of(&world.record.order, Card::BIG_JOKER.into());
        let kitty = Ending { points: 0, kitty_points: world.kitty.points(), kitty_won_with: Some(single) };
        let grows = flag(matches!(self.rules.kitty, Kitty::PerCard | Kitty::Power));
        let kitty = kitty.total(self.rules) as f32 * (1.0 + grows * (forecast.last_extra / last.max(0.05)).min(3.0));
        // A logistic's mean error is 1.39 of its scale, and the margin moves two for each point.
        let scale = forecast.error / 2.78 + 1.0;
        let worth = |total: f32| {
            let reached = |&(step, gain): &(i32, f32)| gain * sigmoid((total + 2.5 - step as f32) / scale);
            self.steps.iter().map(reached).sum::<f32>() + self.point * total
        };
        if kitty == 0.0 { worth(points) } else { last * worth(points + kitty) + (1.0 - last) * worth(points) }
    }
}
