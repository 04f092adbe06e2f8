//! Fitting the instinct to what the value network makes of each candidate in the true deal.

use paizhuo_shengji::{Cards, Duty};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    descent::{Adam, file, random_weights},
    games::{deal, rule_sets},
};
use crate::{
    hard::{stakes::Stakes, world::World},
    knowledge::Knowledge,
    net::{
        Inputs,
        instinct::{Instinct, TOP_WIDTH, WIDTH, play_inputs, setting_inputs},
    },
    normal::{
        follow::{self, Plays},
        lead,
        terms::PlayTerms,
    },
};

const HANDS_A_STEP: usize = 6;
const RATE: f32 = 0.003;
/// How many of a decision's best candidates are tried.
const TRIED: usize = 5;
/// A candidate that seems worse by this many points counts e times less.
const FOCUS: f32 = 2.5;

/// One play, as the network saw it.
struct Candidate {
    cards: Cards,
    worth: f32,
    inputs: Inputs,
}

/// The weights for this number of `decks`, after playing `hands` hands against itself.
pub fn instinct(decks: u8, hands: usize) -> Vec<u8> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(10 + u64::from(decks));
    let (sets, mut network) = (rule_sets(decks, rng), Instinct::new(&mut random_weights(rng)));
    let (mut gradients, mut adam) = (Instinct::new(&mut std::iter::empty()), Adam::default());
    for hand in 1..=hands {
        let mut world = deal(&sets, rng);
        let stakes = Stakes::in_points(world.record.rules, &network);
        while !world.hand().is_empty() {
            world.play(learn(&network, &mut gradients, &stakes, &world));
        }
        if hand.is_multiple_of(HANDS_A_STEP) {
            adam.step(layers(&mut network), layers(&mut gradients), RATE, hand as f32 / hands as f32);
        }
    }
    file(layers(&mut network))
}

fn layers(Instinct { setting, play, top, out }: &mut Instinct) -> Vec<&mut [f32]> {
    vec![setting.weights(), play.weights(), top.weights(), out.weights()]
}

/// Adds the gradients of one decision, and gives the play that the network likes most.
fn learn(network: &Instinct, gradients: &mut Instinct, stakes: &Stakes, world: &World) -> Cards {
    let knowledge = Knowledge::new(&world.record, world.to_act, world.hand(), world.buried());
    let candidates = best(network, &knowledge);
    if let [only] = &candidates[..] {
        return only.cards;
    }
    let setting = setting_inputs(&knowledge);
    let sums = network.setting.sums(&setting);
    let error = |candidate: &Candidate| {
        let mut world = *world;
        world.play(candidate.cards);
        candidate.worth - stakes.playout(world, knowledge.seat)
    };
    let weight = |candidate: &Candidate| ((candidate.worth - candidates[0].worth) / FOCUS).exp();
    let tried: Vec<_> = candidates.iter().map(|candidate| (weight(candidate), error(candidate))).collect();
    // Only differences between candidates matter, so the error that they share is taken out.
    let total: f32 = tried.iter().map(|(weight, _)| weight).sum();
    let shared = tried.iter().map(|(weight, error)| weight * error).sum::<f32>() / total;
    for (Candidate { inputs: play, .. }, (weight, error)) in candidates.iter().zip(tried) {
        let top = &network.hidden(&sums, play);
        let out = &Inputs::<{ TOP_WIDTH + 2 }>::rectified(&[&network.top.sums(top)]);
        let slopes = [weight / total * (error - shared)];
        gradients.out.accumulate(out, &slopes);
        let slopes: [f32; TOP_WIDTH] = network.out.slopes_below(out, &slopes);
        gradients.top.accumulate(top, &slopes);
        let slopes: [f32; WIDTH] = network.top.slopes_below(top, &slopes);
        gradients.play.accumulate(play, &slopes);
        gradients.setting.accumulate(&setting, &slopes);
    }
    candidates[0].cards
}

fn best(network: &Instinct, knowledge: &Knowledge) -> Vec<Candidate> {
    let (worth, mut plays) = (network.weigher(knowledge), Vec::new());
    let offer = |cards, terms: &PlayTerms| plays.push((cards, *terms, worth(cards, terms)));
    if let Some(trick) = &knowledge.record.trick {
        let duty = Duty::of(trick, knowledge.record.rules.follow, knowledge.hand);
        follow::describe(knowledge, trick, Plays::list(trick, &duty).as_slice(), offer);
    } else {
        lead::describe(knowledge, offer);
    }
    plays.sort_by(|a, b| b.2.total_cmp(&a.2));
    let candidate = |&(cards, ref terms, worth): &(Cards, PlayTerms, f32)| Candidate {
        cards,
        worth,
        inputs: play_inputs(knowledge, cards, terms),
    };
    plays.iter().take(TRIED).map(candidate).collect()
}
