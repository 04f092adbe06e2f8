//! Fitting the policy network to the value network's estimate of each candidate in the true deal.

use paizhuo_shengji::{Cards, Duty};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    deals::{random_deal, rule_sets},
    optimizer::{Adam, random_weights, to_bytes},
};
use crate::{
    features::PlayFeatures,
    hard::{evaluator::Evaluator, open_deal::OpenDeal},
    knowledge::Knowledge,
    net::{
        Inputs,
        policy::{PolicyNet, TOP_WIDTH, WIDTH, context_inputs, play_inputs},
    },
    normal::{follow, lead, plays::Plays},
};

const HANDS_A_STEP: usize = 6;
const LEARNING_RATE: f32 = 0.003;
/// How many of a decision's best candidates are tried.
const TRIED: usize = 5;
/// Candidates are weighted by a softmax of their worths, at this temperature in points.
const TEMPERATURE: f32 = 2.5;

/// One play, as the network saw it.
struct Candidate {
    cards: Cards,
    worth: f32,
    inputs: Inputs,
}

/// The weights for this number of `decks`, after playing `hands` hands against itself.
pub fn policy(decks: u8, hands: usize) -> Vec<u8> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(10 + u64::from(decks));
    let sets = rule_sets(decks, rng);
    let mut network = PolicyNet::new(&mut random_weights(rng));
    let mut gradients = PolicyNet::new(&mut std::iter::empty());
    let mut adam = Adam::default();
    for hand in 1..=hands {
        let mut deal = random_deal(&sets, rng);
        let evaluator = Evaluator::in_points(deal.public.rules, &network);
        while !deal.hand().is_empty() {
            deal.play(learn(&network, &mut gradients, &evaluator, &deal));
        }
        if hand.is_multiple_of(HANDS_A_STEP) {
            adam.step(layers(&mut network), layers(&mut gradients), LEARNING_RATE, hand as f32 / hands as f32);
        }
    }
    to_bytes(layers(&mut network))
}

fn layers(PolicyNet { context, play, top, out }: &mut PolicyNet) -> Vec<&mut [f32]> {
    vec![context.weights(), play.weights(), top.weights(), out.weights()]
}

/// Adds the gradients of one decision, and gives the play that the network rates highest.
fn learn(network: &PolicyNet, gradients: &mut PolicyNet, evaluator: &Evaluator, deal: &OpenDeal) -> Cards {
    let knowledge = Knowledge::new(&deal.public, deal.to_act, deal.hand(), deal.buried());
    let candidates = best(network, &knowledge);
    if let [only] = &candidates[..] {
        return only.cards;
    }
    let context = context_inputs(&knowledge);
    let sums = network.context.sums(&context);
    let error = |candidate: &Candidate| {
        let mut deal = *deal;
        deal.play(candidate.cards);
        candidate.worth - evaluator.playout(deal, knowledge.seat)
    };
    let weight = |candidate: &Candidate| ((candidate.worth - candidates[0].worth) / TEMPERATURE).exp();
    let tried: Vec<_> = candidates.iter().map(|candidate| (weight(candidate), error(candidate))).collect();
    // Only differences between candidates matter, so the error that they share is taken out.
    let total: f32 = tried.iter().map(|(weight, _)| weight).sum();
    let shared = tried.iter().map(|(weight, error)| weight * error).sum::<f32>() / total;
    for (Candidate { inputs: play, .. }, (weight, error)) in candidates.iter().zip(tried) {
        let top = &network.hidden(&sums, play);
        let out = &Inputs::<{ TOP_WIDTH + 2 }>::rectified(&[&network.top.sums(top)]);
        let deltas = [weight / total * (error - shared)];
        gradients.out.accumulate(out, &deltas);
        let deltas: [f32; TOP_WIDTH] = network.out.deltas_below(out, &deltas);
        gradients.top.accumulate(top, &deltas);
        let deltas: [f32; WIDTH] = network.top.deltas_below(top, &deltas);
        gradients.play.accumulate(play, &deltas);
        gradients.context.accumulate(&context, &deltas);
    }
    candidates[0].cards
}

fn best(network: &PolicyNet, knowledge: &Knowledge) -> Vec<Candidate> {
    let worth = network.scorer(knowledge);
    let mut plays = Vec::new();
    let offer = |cards, features: &PlayFeatures| plays.push((cards, *features, worth(cards, features)));
    if let Some(trick) = &knowledge.public.trick {
        let duty = Duty::of(trick, knowledge.public.rules.follow, knowledge.hand);
        follow::candidates(knowledge, trick, Plays::list(trick, &duty).as_slice(), offer);
    } else {
        lead::candidates(knowledge, offer);
    }
    plays.sort_by(|a, b| b.2.total_cmp(&a.2));
    let candidate = |&(cards, ref features, worth): &(Cards, PlayFeatures, f32)| Candidate {
        cards,
        worth,
        inputs: play_inputs(knowledge, cards, features),
    };
    plays.iter().take(TRIED).map(candidate).collect()
}
