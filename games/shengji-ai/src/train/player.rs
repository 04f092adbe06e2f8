//! Players of many styles, so that the habits network learns what they have in common.

use paizhuo_shengji::{Ask, Card, Cards, Duty, Order};
use rand::{Rng, RngExt};

use crate::{
    Level, Situation, choose, easy,
    knowledge::Knowledge,
    net::instinct::{HEURISTIC_POINTS, Instinct},
    normal::{
        bury,
        follow::{self, Plays},
        lead,
        terms::PlayTerms,
    },
    weigh::Best,
};

/// How often a seat with the instinct searches for its bury, which is slow.
const SEARCHED: f64 = 0.1;

pub struct Style {
    /// [`Level::Hard`] stands for the instinct alone.
    level: Level,
    /// The points that it adds to a play for each term that the play has.
    quirks: [f32; PlayTerms::COUNT],
    /// The most points that chance adds to a play.
    noise: f32,
}

impl Style {
    pub fn random(rng: &mut impl Rng) -> Style {
        let (level, quirk, noise) = match rng.random_range(0..20) {
            0..3 => (Level::Easy, 0.0, 0.0),
            3..6 => (Level::Normal, 0.0, 0.1),
            6..10 => (Level::Normal, 1.5, 0.5),
            10..16 => (Level::Hard, 0.0, 1.0),
            16..19 => (Level::Hard, 1.0, 0.5),
            _ => (Level::Normal, 0.0, 8.0),
        };
        Style { level, noise, quirks: std::array::from_fn(|_| rng.random_range(-quirk..=quirk)) }
    }

    /// Declares or buries.
    pub fn prepare(&self, situation: &Situation, rng: &mut impl Rng) -> Vec<Card> {
        let Situation { rules, view, prompt, .. } = *situation;
        let searches = self.level == Level::Hard && prompt.ask == Ask::Bury && rng.random_bool(SEARCHED);
        let (Some(trump), Ask::Bury, false) = (view.trump, prompt.ask, searches || self.level == Level::Easy) else {
            let level = if self.level == Level::Hard && !searches { Level::Normal } else { self.level };
            return choose(level, situation, rng.next_u64());
        };
        let (order, mut best) = (Order::new(trump, view.level), Best::default());
        let offer = |cards, worth| best.offer(cards, worth + 4.0 * self.noise * rng.random::<f32>());
        bury::candidates(rules, &order, view.hand.as_slice().into(), offer);
        order.sorted(best.choice().expect("there is a candidate"))
    }

    pub fn play(&self, knowledge: &Knowledge, rng: &mut impl Rng) -> Option<Cards> {
        let (Knowledge { record, order, seat, hand, .. }, mut best) = (*knowledge, Best::default());
        let learned = (self.level == Level::Hard).then(|| Instinct::of(record.rules).weigher(knowledge));
        let offer = |cards, terms: &PlayTerms| {
            let worth =
                learned.as_ref().map_or(HEURISTIC_POINTS * terms.worth_to(knowledge), |worth| worth(cards, terms));
            let quirks: f32 =
                terms.values().iter().zip(self.quirks).map(|(term, quirk)| term.clamp(-1.0, 1.0) * quirk).sum();
            best.offer(cards, worth + quirks + self.noise * rng.random::<f32>());
        };
        match (&record.trick, self.level) {
            (None, Level::Easy) => return easy::lead(order, hand),
            (Some(trick), Level::Easy) => return easy::follow(record.rules, trick, seat, hand),
            (None, _) => lead::describe(knowledge, offer),
            (Some(trick), _) => {
                let plays = Plays::list(trick, &Duty::of(trick, record.rules.follow, hand));
                follow::describe(knowledge, trick, plays.as_slice(), offer);
            }
        }
        best.choice()
    }
}
