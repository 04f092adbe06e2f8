//! Fitting the estimate of a hand in `sandaha`, to hands that `hard` plays without its search.

use paizhuo_shengji::{
    Ask, CardSet, Deal, Dealing, Game, Opening, Rank, Ring, Rules, Suit, Table, Trump, View, Viewer,
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::least_squares::LeastSquares;
use crate::{
    Thought,
    net::policy,
    solo::{
        self,
        strength::{HandFeatures, Holding, SCALES},
    },
    state::State,
};

/// The share of hands that are played with no trump suit, whatever the banker holds.
const NO_TRUMP: f64 = 0.25;
/// The banker picks at random among the trumps and buries that seem to be within this many points of the best.
const MARGIN: f32 = 25.0;
/// A higher total counts as this. A multiplied kitty can make hundreds, which cost the banker no more.
const MOST_POINTS: i32 = 160;

/// The rows of `HandFeatures` and then `SCALES`, as text.
pub fn solo(hands: usize) -> String {
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let mut fits = SCALES.map(|_| LeastSquares::new(HandFeatures::COUNT));
    for number in 0..hands {
        let rules = &rule_set(number);
        let mut table = Table::open(rules.clone(), Opening::first(rules, Deal::shuffled(rules, rng), 0));
        let mut add =
            |holding: Holding, total| fits[holding.column(rules)].add(&holding.describe(rules).values(), total);
        let mut dealt = None;
        let mut kept = None;
        let played = table.play_out_by(|table, seat, facts| {
            let view = table.view(Some(seat));
            let events: Vec<_> = facts.iter().filter_map(|fact| fact.seen_by(Viewer::Seat(seat))).collect();
            let prompt = table.short_prompt(seat, Dealing::Lockstep).expect("it is asked");
            let mut thought = Thought::default();
            match prompt.ask {
                // All pass, so the first speaker banks whatever it holds.
                Ask::Bid => dealt = dealt.or_else(|| solo::dealt(rules, view.level, view.hand[..].into())),
                Ask::NameTrump => {
                    // A hand as dealt is worth what its best plan turns out to be worth.
                    let best = solo::plan(rules, view.level, view.hand[..].into())
                        .expect("there is a plan")
                        .estimate(rules)
                        .total;
                    add(dealt.expect("it has spoken"), best);
                    kept = Some(random_plan(rules, &view, rng));
                    thought.trump = kept.map(|kept| kept.order.trump());
                }
                Ask::Bury => thought.cards = kept.iter().flat_map(|kept| kept.buried.iter()).collect(),
                _ => {
                    let state = State::read(rules, &view, &events).expect("trumps are named");
                    let cards = state.turn(&view).and_then(|turn| policy::play(&turn));
                    thought.cards = cards.expect("it has cards").iter().collect();
                }
            }
            table.judge(seat, thought.answer(prompt.ask), None, Dealing::Lockstep)
        });
        played.expect("the AI's answers are legal");
        let total = table.view(None).result.expect("the hand is over").total;
        add(kept.expect("it has buried"), total.min(MOST_POINTS) as f32);
    }
    let fitted = fits.map(LeastSquares::solve);
    let rows = (0..HandFeatures::COUNT).map(|row| format!("{:.2?}\n", fitted.each_ref().map(|fit| fit.0[row])));
    // A dealt hand's error includes its plan's. A logistic's deviation is 1.81 of its scale.
    let variance = |column: usize| fitted[column].1 + if column.is_multiple_of(3) { fitted[column + 1].1 } else { 0.0 };
    let scales: Vec<_> = (0..fitted.len()).map(|column| variance(column).sqrt() / 1.81).collect();
    format!("{}{scales:.1?}", rows.collect::<String>())
}

/// Both sizes of table and both packs, in turn.
fn rule_set(number: usize) -> Rules {
    let mut rules = Rules::of(Game::Sandaha);
    rules.seats = Ring::new(3 + number % 2).expect("a size of table");
    rules.without.extend((number % 4 >= 2).then(|| "6".parse::<Rank>().expect("a rank")));
    rules
}

fn random_plan(rules: &Rules, view: &View, rng: &mut ChaCha8Rng) -> Holding {
    let hand: CardSet = view.hand.as_slice().into();
    let trumps = if rng.random_bool(NO_TRUMP) { &[Trump::None][..] } else { &Suit::ALL.map(Trump::Suit) };
    let mut plans: Vec<_> =
        trumps.iter().flat_map(|&trump| solo::buries(rules, rules.order(trump, view.level), hand)).collect();
    let least = plans.iter().map(|plan| plan.estimate(rules).total).fold(f32::MAX, f32::min);
    plans.retain(|plan| plan.estimate(rules).total <= least + MARGIN);
    *plans.choose(rng).expect("there is a bury")
}
