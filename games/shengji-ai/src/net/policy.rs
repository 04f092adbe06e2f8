//! The network that corrects `normal`'s worth of a play. It sees only what the seat knows.

use paizhuo_shengji::{CardSet, Rules};

use super::{
    Inputs, Layer,
    plays::{BIG_INPUTS, Described, SMALL_INPUTS, describe},
    weights::{Files, Tables, files},
};
use crate::{turn::Turn, weigh::Best};

const WIDTH: usize = 64;
const TOP_WIDTH: usize = 32;

pub struct PolicyNet {
    /// Reads what all candidates of a decision share.
    context: Layer<WIDTH>,
    play: Layer<WIDTH>,
    top: Layer<TOP_WIDTH>,
    out: Layer<1>,
}

static FILES: Files<PolicyNet> = files!("policy");

impl PolicyNet {
    fn of(rules: &Rules) -> &'static PolicyNet {
        FILES.network(rules, |tables, weights| {
            let is_small = matches!(tables, Tables::OneDeck | Tables::TwoDecks);
            let [context, play] = if is_small { SMALL_INPUTS } else { BIG_INPUTS };
            PolicyNet {
                context: Layer::new(context, weights),
                play: Layer::new(play, weights),
                top: Layer::new(1 + WIDTH, weights),
                out: Layer::new(1 + TOP_WIDTH, weights),
            }
        })
    }
}

/// Offers each play that [`describe`] does, with its worth in points.
pub fn rate(turn: &Turn, listed: Option<&[CardSet]>, mut offer: impl FnMut(&Described, f32)) {
    let network = PolicyNet::of(turn.state.public.rules);
    let mut context = None;
    describe(turn, listed, |play| {
        let context = context.get_or_insert_with(|| network.context.sums(play.context));
        let sums = network.play.sums(play.inputs);
        let hidden = std::array::from_fn::<_, WIDTH, _>(|unit| sums[unit] + context[unit]);
        let top = network.top.sums(&Inputs::<{ WIDTH + 2 }>::rectified(&[&hidden]));
        let correction: f32 = top.iter().zip(&network.out.rows[1..]).map(|(sum, [weight])| sum.max(0.0) * weight).sum();
        offer(&play, play.base + correction);
    });
}

/// The play that the network rates highest.
pub fn play(turn: &Turn) -> Option<CardSet> {
    turn.only_play().or_else(|| {
        let mut best = Best::default();
        rate(turn, None, |play, worth| best.offer(play.cards, worth));
        best.choice()
    })
}
