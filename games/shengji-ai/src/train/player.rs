//! Players of many styles, so that the belief network learns what they have in common.

use paizhuo_shengji::{Ask, Card, Cards, Duty, Order};
use rand::{Rng, RngExt};

use crate::{
    Level, Situation, choose, easy,
    features::PlayFeatures,
    knowledge::Knowledge,
    net::policy::{HEURISTIC_POINTS, PolicyNet},
    normal::{bury, follow, lead, plays::Plays},
    public::PublicState,
    weigh::Best,
};

/// How often a seat with the policy network searches for its bury, which is slow.
const SEARCHED_BURIES: f64 = 0.1;

pub struct TrainingPlayer {
    /// [`Level::Hard`] means the policy network, without a search.
    level: Level,
    /// The points that it adds to a play for each feature that the play has.
    biases: [f32; PlayFeatures::COUNT],
    /// The most points that chance adds to a play.
    noise: f32,
}

impl TrainingPlayer {
    pub fn random(rng: &mut impl Rng) -> TrainingPlayer {
        let (level, bias, noise) = match rng.random_range(0..20) {
            0..3 => (Level::Easy, 0.0, 0.0),
            3..6 => (Level::Normal, 0.0, 0.1),
            6..10 => (Level::Normal, 1.5, 0.5),
            10..16 => (Level::Hard, 0.0, 1.0),
            16..19 => (Level::Hard, 1.0, 0.5),
            _ => (Level::Normal, 0.0, 8.0),
        };
        TrainingPlayer { level, noise, biases: std::array::from_fn(|_| rng.random_range(-bias..=bias)) }
    }

    pub fn declare_or_bury(&self, situation: &Situation, rng: &mut impl Rng) -> Vec<Card> {
        let Situation { rules, view, prompt, .. } = *situation;
        let searches = self.level == Level::Hard && prompt.ask == Ask::Bury && rng.random_bool(SEARCHED_BURIES);
        let (Some(trump), Ask::Bury, false) = (view.trump, prompt.ask, searches || self.level == Level::Easy) else {
            let level = if self.level == Level::Hard && !searches { Level::Normal } else { self.level };
            return choose(level, situation, rng.next_u64());
        };
        let order = Order::new(trump, view.level);
        let mut best = Best::default();
        let public: PublicState = PublicState::new(rules, order, view.banker.expect("it is burying"));
        let hand = view.hand.as_slice().into();
        let offer =
            |cards| best.offer(cards, bury::worth(&public, hand, cards) + 4.0 * self.noise * rng.random::<f32>());
        bury::candidates(rules, &order, hand, offer);
        order.sorted(best.choice().expect("there is a candidate"))
    }

    pub fn play(&self, knowledge: &Knowledge, rng: &mut impl Rng) -> Option<Cards> {
        let Knowledge { public, order, seat, hand, .. } = *knowledge;
        let mut best = Best::default();
        let learned = (self.level == Level::Hard).then(|| PolicyNet::of(public.rules).scorer(knowledge));
        let offer = |cards, features: &PlayFeatures| {
            let worth = learned
                .as_ref()
                .map_or(HEURISTIC_POINTS * features.worth_to(knowledge), |worth| worth(cards, features));
            let biases: f32 =
                features.values().iter().zip(self.biases).map(|(feature, bias)| feature.clamp(-1.0, 1.0) * bias).sum();
            best.offer(cards, worth + biases + self.noise * rng.random::<f32>());
        };
        match (&public.trick, self.level) {
            (None, Level::Easy) => return easy::lead(order, hand),
            (Some(trick), Level::Easy) => return easy::follow(public.rules, public.sides, trick, seat, hand),
            (None, _) => lead::candidates(knowledge, offer),
            (Some(trick), _) => {
                let plays = Plays::list(trick, &Duty::of(trick, public.rules.follow, hand));
                follow::candidates(knowledge, trick, plays.as_slice(), offer);
            }
        }
        best.choice()
    }
}
