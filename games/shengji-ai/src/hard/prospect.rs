//! How an open deal is likely to end.

use paizhuo_shengji::{CardSet, Kitty, Seat, Sides};

use super::{endgame, open_deal::OpenDeal};
use crate::{last_trick::kitty_multiplier, net::value::ValueNet, weigh::flag};

/// With this many cards in all hands or fewer, a deal is solved.
const SOLVED_CARDS: usize = 12;
/// The chance that attackers who hold a level card, and will win the last trick, win it with that card.
const HOOK_CHANCE: f32 = 0.5;
/// The scale of a total that is certain.
const CERTAIN: f32 = 0.1;

/// How far a playout goes, and what it counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Playout {
    /// The trick is finished, and so are later ones while a friend may yet come out. The value network estimates the
    /// rest, unless so few cards are left that they can be solved. A hook counts as points.
    Search,
    /// The same, with only the cards' own points.
    Points,
    /// Every trick is played, so the value network has no say.
    #[cfg(feature = "train")]
    Whole,
}

/// The attackers' total is taken to be logistic around `points`, with the `kitty` or without.
#[derive(Clone, Copy)]
pub struct Prospect {
    pub sides: Sides,
    /// The total that the attackers need.
    pub target: i32,
    points: f32,
    scale: f32,
    /// What the kitty adds, and the chance that it does. Where the total is certain, `points` has it.
    kitty: f32,
    pub kitty_chance: f32,
}

impl Prospect {
    /// Plays `deal` on, each seat seeing only its own cards.
    pub fn of(deal: &mut OpenDeal, playout: Playout) -> Prospect {
        let is_whole = !matches!(playout, Playout::Search | Playout::Points);
        deal.finish_trick();
        while !deal.hand().is_empty() && (is_whole || deal.sides_are_open()) {
            deal.step();
            deal.finish_trick();
        }
        let with_hook = playout != Playout::Points;
        if !is_solved(deal) {
            return Prospect::forecast(deal, with_hook);
        }
        let points = endgame::solve(deal, with_hook) as f32;
        let sides = deal.state.public.sides;
        Prospect { sides, target: deal.state.target(), points, scale: CERTAIN, kitty: 0.0, kitty_chance: 0.0 }
    }

    fn forecast(deal: &OpenDeal, with_hook: bool) -> Prospect {
        let public = &deal.state.public;
        let rules = public.rules;
        let position = deal.position();
        let forecast = ValueNet::of(rules).forecast(&position);
        let (margin, kitty_chance) = match public.sides.attacks(deal.to_act) {
            true => (forecast.margin, forecast.last),
            false => (-forecast.margin, 1.0 - forecast.last),
        };
        let points = public.points as f32 + (position.held().points() as f32 + margin) / 2.0;
        let grows = flag(matches!(rules.kitty, Kitty::PerCard | Kitty::Power | Kitty::Ruffed));
        let size = 1.0 + grows * (forecast.last_extra / kitty_chance.max(0.05)).min(3.0);
        let mut kitty = deal.kitty.points() as f32 * kitty_multiplier(rules) * size;
        if with_hook && public.can_hook && points + kitty >= rules.threshold() as f32 {
            let attackers = rules.ring().seats().filter(|&seat| public.sides.attacks(seat));
            let held = attackers.fold(CardSet::EMPTY, |held, seat| held + deal.hands[seat]);
            kitty += HOOK_CHANCE * public.hook_points(held) as f32;
        }
        // A logistic's mean error is 1.39 of its scale, and the margin moves two for each point.
        let scale = forecast.error / 2.78 + 1.0;
        Prospect { sides: public.sides, target: deal.state.target(), points, scale, kitty, kitty_chance }
    }

    /// The mean of what `worth` gives for a likely total and its scale.
    pub fn mean(&self, worth: impl Fn(f32, f32) -> f32) -> f32 {
        let without = worth(self.points, self.scale);
        if self.kitty == 0.0 {
            return without;
        }
        without + self.kitty_chance * (worth(self.points + self.kitty, self.scale) - without)
    }

    /// 1 if `seat` ends as an attacker, and otherwise -1.
    pub fn sign(&self, seat: Seat) -> f32 {
        if self.sides.attacks(seat) { 1.0 } else { -1.0 }
    }

    /// The points by which the side of `seat` ends on the right side of the target.
    pub fn margin(&self, seat: Seat) -> f32 {
        self.sign(seat) * (self.mean(|total, _| total) - self.target as f32)
    }
}

/// Whether so few cards are left that no network is asked.
pub fn is_solved(deal: &OpenDeal) -> bool {
    deal.hand().len() * deal.state.public.rules.ring().size() <= SOLVED_CARDS
}
