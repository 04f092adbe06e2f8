//! Players of many styles, so that the belief network learns what they have in common.

use paizhuo_shengji::CardSet;
use rand::RngExt;

use crate::{Level, hard::Rng, net::policy, turn::Turn, weigh::Best};

/// The first so many inputs of a play are its features, at every table.
const FEATURES: usize = 60;

#[derive(Clone, Copy)]
pub struct TrainingPlayer {
    /// [`Level::Hard`] means the policy network, without a search.
    level: Level,
    /// The points that it adds to a play for each feature that the play has.
    biases: [f32; FEATURES],
    /// The most points that chance adds to a play.
    noise: f32,
}

impl TrainingPlayer {
    pub fn random(rng: &mut Rng) -> TrainingPlayer {
        let (level, bias, noise) = match rng.random_range(0..20) {
            0..3 => (Level::Easy, 0.0, 0.0),
            3..7 => (Level::Normal, 0.0, 0.02),
            7..10 => (Level::Normal, 1.0, 0.5),
            10..16 => (Level::Hard, 0.0, 1.0),
            16..19 => (Level::Hard, 1.0, 0.5),
            _ => (Level::Normal, 0.0, 8.0),
        };
        TrainingPlayer { level, noise, biases: std::array::from_fn(|_| rng.random_range(-bias..=bias)) }
    }

    pub fn play(&self, turn: &Turn, rng: &mut Rng) -> Option<CardSet> {
        if self.level == Level::Easy {
            return turn.easy_play();
        }
        turn.only_play().or_else(|| {
            let mut best = Best::default();
            policy::rate(turn, None, |play, learned| {
                let worth = if self.level == Level::Hard { learned } else { play.base };
                let bias = |(input, value): (usize, f32)| Some(value.clamp(-1.0, 1.0) * self.biases.get(input)?);
                let biases: f32 = play.inputs.active().filter_map(bias).sum();
                best.offer(play.cards, worth + biases + self.noise * rng.random::<f32>());
            });
            best.choice()
        })
    }
}
