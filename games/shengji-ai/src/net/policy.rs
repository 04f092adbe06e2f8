//! The network that corrects the heuristic's worth of a play. It sees only what the seat knows.

use std::sync::LazyLock;

use paizhuo_shengji::{Card, Cards, Follow, Group, Kitty, Rules, Trump};

use super::{Inputs, Layer, has_plain_throws, stored, value::Position};
use crate::{
    features::PlayFeatures,
    knowledge::Knowledge,
    last_trick::kitty_multiplier,
    weigh::{above, descending, flag},
};

pub const WIDTH: usize = 64;
pub const TOP_WIDTH: usize = 32;
const CONTEXT_INPUTS: usize = 1 + 16 + 13 + 16 + 3 * 2 + 8 + 6 + 9;
const PLAY_INPUTS: usize = 1 + PlayFeatures::COUNT + 28 + 4 + 2 * (10 + 12 + 8) + 3 * 2 + 6;
/// The points that one unit of the heuristic's worth stands for, before the network corrects it.
pub const HEURISTIC_POINTS: f32 = 0.25;

#[derive(Clone)]
pub struct PolicyNet {
    /// Reads what all candidates of a decision share.
    pub context: Layer<WIDTH>,
    pub play: Layer<WIDTH>,
    pub top: Layer<TOP_WIDTH>,
    pub out: Layer<1>,
}

static NETWORKS: [LazyLock<PolicyNet>; 2] = [
    LazyLock::new(|| PolicyNet::new(&mut stored(include_bytes!("../../weights/policy-1.bin")))),
    LazyLock::new(|| PolicyNet::new(&mut stored(include_bytes!("../../weights/policy-2.bin")))),
];

impl PolicyNet {
    pub fn new(weights: &mut impl Iterator<Item = f32>) -> PolicyNet {
        PolicyNet {
            context: Layer::new(CONTEXT_INPUTS, weights),
            play: Layer::new(PLAY_INPUTS, weights),
            top: Layer::new(1 + WIDTH, weights),
            out: Layer::new(1 + TOP_WIDTH, weights),
        }
    }

    pub fn of(rules: &Rules) -> &'static PolicyNet {
        &NETWORKS[usize::from(rules.decks > 1)]
    }

    /// The inputs of the top layer, given the sums of the `context`.
    #[inline]
    pub fn hidden(&self, context: &[f32; WIDTH], play: &Inputs) -> Inputs<{ WIDTH + 2 }> {
        let sums = self.play.sums(play);
        Inputs::rectified(&[&std::array::from_fn::<_, WIDTH, _>(|unit| sums[unit] + context[unit])])
    }

    /// What each play of one decision is worth, in points.
    pub fn scorer<'a>(&'a self, knowledge: &'a Knowledge) -> impl Fn(Cards, &PlayFeatures) -> f32 + 'a {
        let context = self.context.sums(&context_inputs(knowledge));
        move |cards, features| {
            let top = self.top.sums(&self.hidden(&context, &play_inputs(knowledge, cards, features)));
            let correction: f32 =
                top.iter().zip(&self.out.rows[1..]).map(|(sum, [weight])| sum.max(0.0) * weight).sum();
            HEURISTIC_POINTS * features.worth_to(knowledge) + correction
        }
    }
}

pub fn context_inputs(knowledge: &Knowledge) -> Inputs {
    let Knowledge { public, order, seat, hand, unseen, .. } = *knowledge;
    let mut inputs = Inputs::new();
    let turn = public.trick.map_or(0, |trick| Position::place(trick.leader(), seat));
    inputs.one_of(16, (4 * turn + Position::place(public.banker, seat)).into());
    inputs.one_of(13, if hand.len() < 6 { hand.len() } else { 4 + hand.len() / 3 });
    let [trumps, theirs] = [hand, unseen].map(|cards| order.within(cards, Group::Trumps));
    inputs.one_of(16, trumps.len());
    for other in knowledge.others() {
        inputs.amount(knowledge.length(other, Group::Trumps) / 5.0);
        inputs.amount(knowledge.void(other, Group::Trumps));
    }
    for cards in [trumps, theirs] {
        inputs.amount(cards.count(Card::BIG_JOKER) as f32);
        inputs.amount(cards.count(Card::SMALL_JOKER) as f32);
        inputs.amount(cards.pair_count() as f32 / 3.0);
        inputs.amount(cards.points() as f32 / 20.0);
    }
    let trick = public.trick.as_ref();
    inputs.amount(trick.map_or(0.0, |trick| flag(trick.group() == Group::Trumps)));
    inputs.amount(trick.map_or(0.0, |trick| flag(order.within(hand, trick.group()).is_empty())));
    inputs.amount(trick.map_or(0.0, |trick| flag(trick.winner().sides_with(seat))));
    inputs.amount(trick.map_or(0.0, |trick| flag(trick.winner() == trick.leader())));
    inputs.amount(trick.map_or(0.0, |trick| trick.points() as f32 / 10.0));
    inputs.amount(trick.map_or(0.0, |trick| (trick.shape().size() - 1).min(4) as f32));
    inputs.amount(knowledge.kitty_points / 20.0);
    inputs.amount((hand - trumps).points() as f32 / 30.0);
    inputs.amount((hand - trumps).pair_count() as f32 / 2.0);
    inputs.amount((unseen - theirs).points() as f32 / 60.0);
    inputs.amount(flag(kitty_multiplier(public.rules) == 1.0));
    inputs.amount(flag(public.rules.kitty == Kitty::Double));
    inputs.amount(flag(!has_plain_throws(public.rules)));
    inputs.amount(flag(public.rules.follow == Follow::Suit));
    inputs.amount(flag(order.trump() == Trump::None));
    inputs
}

/// The play's features, and the state of its suit. For a play of several suits, that is the suit of its first card.
pub fn play_inputs(knowledge: &Knowledge, cards: Cards, features: &PlayFeatures) -> Inputs {
    let Knowledge { order, hand, unseen, .. } = *knowledge;
    let mut inputs = Inputs::new();
    // Some features grow large, so all are shrunk to about their square roots.
    inputs.amounts(&features.values().map(|value| value / (1.0 + value.abs()).sqrt()), |value| value != 0.0);
    let group = cards.iter().next().map_or(Group::Trumps, |card| order.group(card));
    let [spent, kept, out] = [cards, hand - cards, unseen].map(|cards| order.within(cards, group));
    let top = descending(order.steps(spent)).next().unwrap_or(0);
    let trumps = usize::from(group == Group::Trumps);
    inputs.one_of(28, 12 * trumps + usize::from(top));
    inputs.one_of(4, cards.len().saturating_sub(1));
    let higher = |cards, pairs| (order.tops(cards, pairs) & above(top)).count_ones() as usize;
    for (size, which) in [(10, kept.len()), (12, out.len().div_ceil(2)), (8, higher(out, 0))] {
        inputs.one_of(2 * size, size * trumps + which.min(size - 1));
    }
    for other in knowledge.others() {
        inputs.amount(knowledge.length(other, group) / 4.0);
        inputs.amount(knowledge.void(other, group));
    }
    inputs.amount(higher(kept, 0) as f32 / 2.0);
    inputs.amount(higher(out, 1) as f32 / 3.0);
    inputs.amount(kept.pair_count() as f32);
    inputs.amount(kept.points() as f32 / 10.0);
    inputs.amount(out.points() as f32 / 20.0);
    inputs.amount(flag(order.steps(kept) > order.steps(out)));
    inputs
}
