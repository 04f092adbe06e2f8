//! The network that corrects the heuristic's worth of a play. It sees only what the seat knows.

use std::sync::LazyLock;

use paizhuo_shengji::{Card, Cards, Follow, Group, Kitty, Rules, Trump};

use super::{Inputs, Layer, stored, value::Position};
use crate::{
    knowledge::Knowledge,
    normal::terms::PlayTerms,
    weigh::{above, descending, flag},
};

pub const WIDTH: usize = 64;
pub const TOP_WIDTH: usize = 32;
const SETTING_INPUTS: usize = 1 + 16 + 13 + 16 + 3 * 2 + 8 + 6 + 9;
const PLAY_INPUTS: usize = 1 + PlayTerms::COUNT + 28 + 4 + 2 * (10 + 12 + 8) + 3 * 2 + 6;
/// The points that one unit of the heuristic's worth stands for, before the network corrects it.
pub const HEURISTIC_POINTS: f32 = 0.25;

#[derive(Clone)]
pub struct Instinct {
    /// Reads what all candidates of a decision share.
    pub setting: Layer<WIDTH>,
    pub play: Layer<WIDTH>,
    pub top: Layer<TOP_WIDTH>,
    pub out: Layer<1>,
}

static NETWORKS: [LazyLock<Instinct>; 2] = [
    LazyLock::new(|| Instinct::new(&mut stored(include_bytes!("../../weights/instinct-1.bin")))),
    LazyLock::new(|| Instinct::new(&mut stored(include_bytes!("../../weights/instinct-2.bin")))),
];

impl Instinct {
    pub fn new(weights: &mut impl Iterator<Item = f32>) -> Instinct {
        Instinct {
            setting: Layer::new(SETTING_INPUTS, weights),
            play: Layer::new(PLAY_INPUTS, weights),
            top: Layer::new(1 + WIDTH, weights),
            out: Layer::new(1 + TOP_WIDTH, weights),
        }
    }

    pub fn of(rules: &Rules) -> &'static Instinct {
        &NETWORKS[usize::from(rules.decks > 1)]
    }

    /// The inputs of the top layer, given the sums of the `setting`.
    #[inline]
    pub fn hidden(&self, setting: &[f32; WIDTH], play: &Inputs) -> Inputs<{ WIDTH + 2 }> {
        let sums = self.play.sums(play);
        Inputs::rectified(&[&std::array::from_fn::<_, WIDTH, _>(|unit| sums[unit] + setting[unit])])
    }

    /// What each play of one decision is worth, in points.
    pub fn weigher<'a>(&'a self, knowledge: &'a Knowledge) -> impl Fn(Cards, &PlayTerms) -> f32 + 'a {
        let setting = self.setting.sums(&setting_inputs(knowledge));
        move |cards, terms| {
            let top = self.top.sums(&self.hidden(&setting, &play_inputs(knowledge, cards, terms)));
            let correction: f32 =
                top.iter().zip(&self.out.rows[1..]).map(|(sum, [weight])| sum.max(0.0) * weight).sum();
            HEURISTIC_POINTS * terms.worth_to(knowledge) + correction
        }
    }
}

pub fn setting_inputs(knowledge: &Knowledge) -> Inputs {
    let (Knowledge { record, order, seat, hand, unseen, .. }, mut inputs) = (*knowledge, Inputs::new());
    let turn = record.trick.map_or(0, |trick| Position::place(trick.leader(), seat));
    inputs.one_of(16, (4 * turn + Position::place(record.banker, seat)).into());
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
    let trick = record.trick.as_ref();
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
    inputs.amount(flag(record.rules.kitty == Kitty::Face));
    inputs.amount(flag(record.rules.kitty == Kitty::Double));
    inputs.amount(flag(!record.rules.throws));
    inputs.amount(flag(record.rules.follow == Follow::Suit));
    inputs.amount(flag(order.trump() == Trump::None));
    inputs
}

/// The play's terms, and the state of its suit. A play of several suits is known by that of its first card.
pub fn play_inputs(knowledge: &Knowledge, cards: Cards, terms: &PlayTerms) -> Inputs {
    let (Knowledge { order, hand, unseen, .. }, mut inputs) = (*knowledge, Inputs::new());
    // Some terms grow large, so all are shrunk to about their square roots.
    inputs.amounts(&terms.values().map(|value| value / (1.0 + value.abs()).sqrt()), |value| value != 0.0);
    let group = cards.iter().next().map_or(Group::Trumps, |card| order.group(card));
    let [spent, kept, out] = [cards, hand - cards, unseen].map(|cards| order.within(cards, group));
    let (top, trumps) = (descending(order.steps(spent)).next().unwrap_or(0), usize::from(group == Group::Trumps));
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
