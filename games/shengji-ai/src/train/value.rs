//! Fitting the value network by TD(λ), on hands that the policy network plays against itself.

use paizhuo_shengji::{Cards, Rules};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    deals::{random_deal, rule_sets},
    optimizer::{Adam, random_weights, to_bytes},
};
use crate::{
    net::{
        policy::PolicyNet,
        value::{MIDDLE_WIDTH, MiddleInputs, OutInputs, Position, SUIT_WIDTH, TOP_WIDTH, TopInputs, UNITS, ValueNet},
    },
    weigh::flag,
};

/// How much a target takes from the outcome, where the rest comes from the next forecast.
const LAMBDA: f32 = 0.6;
const HANDS_A_STEP: usize = 32;
const LEARNING_RATE: f32 = 0.002;
/// How much each output's error counts.
const LOSS_WEIGHTS: [f32; 4] = [1.0, 0.1, 0.5, 0.1];

/// The position before each trick, and the number of cards in the last lead.
struct Hand<'a> {
    positions: Vec<Position<'a>>,
    last_size: usize,
    attackers_took_last: bool,
}

/// The weights for this number of `decks`, after learning from `hands` hands about `passes` times each.
pub fn value(decks: u8, hands: usize, passes: usize) -> Vec<u8> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(decks.into());
    let sets = rule_sets(decks, rng);
    let played: Vec<_> = (0..hands).map(|_| play(&sets, rng)).collect();
    let mut network = ValueNet::new(&mut random_weights(rng));
    let mut gradients = ValueNet::new(&mut std::iter::empty());
    let mut adam = Adam::default();
    let steps = hands * passes / HANDS_A_STEP;
    for step in 0..steps {
        for _ in 0..HANDS_A_STEP {
            learn(&network, &mut gradients, &played[rng.random_range(0..hands)]);
        }
        adam.step(layers(&mut network), layers(&mut gradients), LEARNING_RATE, step as f32 / steps as f32);
        if (step + 1) % steps.div_ceil(10) == 0 || step + 1 == steps {
            eprintln!("{:3}%: off by {:.2} points", 100 * (step + 1) / steps, error(&network, &sets));
        }
    }
    to_bytes(layers(&mut network))
}

fn layers(ValueNet { plain, trumps, middle, top, out }: &mut ValueNet) -> Vec<&mut [f32]> {
    vec![plain.weights(), trumps.weights(), middle.weights(), top.weights(), out.weights()]
}

fn play<'a>(sets: &'a [Rules], rng: &mut impl Rng) -> Hand<'a> {
    let mut deal = random_deal(sets, rng);
    let mut positions = Vec::new();
    while deal.hand() != Cards::EMPTY {
        positions.push(deal.position());
        let policy = PolicyNet::of(deal.public.rules);
        deal.step(policy);
        deal.finish_trick(policy);
    }
    positions.shrink_to_fit();
    let last_size = positions.last().map_or(1, |position| position.hands[0].len());
    Hand { positions, last_size, attackers_took_last: deal.public.sides.attacks(deal.to_act) }
}

impl Hand<'_> {
    /// From the last trick back: each position, 1 or -1 as its leader attacks or not, and the attackers' margin
    /// in its trick.
    fn tricks(&self) -> impl Iterator<Item = (&Position<'_>, f32, f32)> {
        let mut later = (0, 2.0 * flag(self.attackers_took_last) - 1.0);
        self.positions.iter().rev().map(move |position| {
            let points = position.all().points();
            let side = f32::from(position.banker % 2) * 2.0 - 1.0;
            let (left, winner) = std::mem::replace(&mut later, (points, side));
            (position, side, (points - left) as f32 * winner)
        })
    }
}

/// The root mean square error in the attackers' points, on hands that were not learned from.
fn error(network: &ValueNet, sets: &[Rules]) -> f32 {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(0);
    let mut squares = 0.0;
    let mut count = 0.0;
    for hand in (0..3000).map(|_| play(sets, rng)) {
        let mut margin = 0.0;
        for (position, side, won) in hand.tricks() {
            margin += won;
            squares += ((network.forecast(position).margin * side - margin) / 2.0).powi(2);
            count += 1.0;
        }
    }
    f32::sqrt(squares / count)
}

/// Targets are kept from the attackers' point of view, and converted to the leader's for each position.
fn learn(network: &ValueNet, gradients: &mut ValueNet, hand: &Hand) {
    let took = flag(hand.attackers_took_last);
    let mut outcome = 0.0;
    let mut margin = 0.0;
    let mut last = took - 0.5;
    let mut extra = took * (hand.last_size - 1) as f32;
    for (position, side, won) in hand.tricks() {
        outcome += won / UNITS[0];
        margin += won / UNITS[0];
        let targets = |sums: [f32; 4]| [margin * side, (outcome * side - sums[0]).abs(), last * side, extra];
        let sums = backpropagate(network, gradients, position, targets);
        let blend = |target: f32, forecast: f32| LAMBDA * target + (1.0 - LAMBDA) * forecast;
        margin = blend(margin, sums[0] * side);
        last = blend(last, sums[2] * side);
        extra = blend(extra, sums[3]);
    }
}

/// Adds the gradients of one position's squared errors, and gives the network's outputs.
fn backpropagate(
    network: &ValueNet,
    gradients: &mut ValueNet,
    position: &Position,
    targets: impl Fn([f32; 4]) -> [f32; 4],
) -> [f32; 4] {
    let suits = position.plain_groups().map(|group| position.plain_inputs(group));
    let suits: Vec<_> = suits.map(|inputs| (network.plain.sums(&inputs), inputs)).collect();
    let mut plain = [0.0; SUIT_WIDTH];
    for (sums, _) in &suits {
        plain.iter_mut().zip(sums).for_each(|(total, sum)| *total += sum.max(0.0));
    }
    let trumps = position.trump_inputs();
    let middle = MiddleInputs::rectified(&[&plain, &network.trumps.sums(&trumps)]);
    let top = TopInputs::rectified(&[&network.middle.sums(&middle)]);
    let out = OutInputs::rectified(&[&network.top.sums(&top)]);
    let sums = network.out.sums(&out);

    let targets = targets(sums);
    let deltas = std::array::from_fn(|output| LOSS_WEIGHTS[output] * (sums[output] - targets[output]));
    gradients.out.accumulate(&out, &deltas);
    let deltas: [f32; TOP_WIDTH] = network.out.deltas_below(&out, &deltas);
    gradients.top.accumulate(&top, &deltas);
    let deltas: [f32; MIDDLE_WIDTH] = network.top.deltas_below(&top, &deltas);
    gradients.middle.accumulate(&middle, &deltas);
    let deltas: [f32; 2 * SUIT_WIDTH] = network.middle.deltas_below(&middle, &deltas);
    gradients.trumps.accumulate(&trumps, &std::array::from_fn(|unit| deltas[SUIT_WIDTH + unit]));
    for (sums, inputs) in &suits {
        gradients.plain.accumulate(inputs, &std::array::from_fn(|unit| deltas[unit] * flag(sums[unit] > 0.0)));
    }
    sums
}
