//! Searching for a play at a big table: each candidate is played out to the end of the hand, on the same deals.

use paizhuo_shengji::{CardSet, Ending, Group, Seat, play::Part};

use super::{
    candidates,
    chances::Spread,
    features::Weights,
    outlook::Outlook,
    sampler::{Layout, Sampler},
    state::State,
};
use crate::hard::{Search, selection::SearchBudget};

/// The cards that all the playouts of one search may play, which bounds its time.
const CARDS_PLAYED: usize = 24_000;
const MOST_DEALS: usize = 200;
const MOST_CANDIDATES: usize = 4;
/// A candidate whose features put it more than this many points behind the best is not tried.
const MARGIN: f32 = 4.0;
/// How much a point by a candidate's features counts, where a point in a playout counts 1.
const PRIOR: f32 = 2.0;
/// A throw is tried for each of these: of the parts that a seat has less than this chance to beat.
const THROW_RISKS: [f32; 2] = [0.04, 0.15];

/// None if the search was stopped too soon, or no deal agrees with the events.
pub fn play(search: &mut Search, outlook: &Outlook) -> Option<CardSet> {
    let rules = outlook.state.public.rules;
    let band = rules.threshold() as f32 / 2.0;
    let mut candidates = shortlist(outlook);
    candidates.iter_mut().for_each(|(_, worth)| *worth *= PRIOR / band);
    let sampler = Sampler::new(outlook)?;
    let cards_left = outlook.hand.len() * rules.ring().size();
    let budget = SearchBudget { playouts: CARDS_PLAYED / cards_left.max(1), deals: MOST_DEALS };
    search.best_candidate(
        budget,
        &candidates,
        |rng| sampler.draw(rng),
        |layout, cards| {
            // Taking or keeping the bank is worth a level more than the points alone.
            let levels = playout(outlook.state.clone(), *layout, outlook.seat, cards) / band;
            levels + (2.0 * levels).clamp(-1.0, 1.0)
        },
    )
}

/// The best few candidates by their features, with what each is worth. Some may be throws that can fail.
fn shortlist(outlook: &Outlook) -> Vec<(CardSet, f32)> {
    let mut list: Vec<(CardSet, f32)> = Vec::new();
    candidates::each(outlook, |describer, cards| {
        let group = describer.later.group;
        for cards in [cards].into_iter().chain(risky_throws(outlook, group)) {
            if list.iter().all(|&(listed, _)| listed != cards) {
                list.push((cards, describer.worth(cards, Weights::Fitted)));
            }
        }
    });
    list.sort_by(|a, b| b.1.total_cmp(&a.1));
    list.truncate(MOST_CANDIDATES);
    let least = list.first().map_or(0.0, |&(_, best)| best - MARGIN);
    list.retain(|&(_, worth)| worth >= least);
    list
}

fn risky_throws(outlook: &Outlook, group: Group) -> impl Iterator<Item = CardSet> {
    let spread = Spread::of(outlook, group);
    let risks = THROW_RISKS.into_iter().filter(|_| outlook.state.public.trick.is_none());
    risks.filter_map(move |risk| {
        let is_likely = |part: &Part| spread.holds(outlook, part.run, Some(part.top)) < risk;
        candidates::throw(outlook, outlook.hand.within(outlook.order, group), is_likely)
    })
}

/// Plays `cards` for `seat`, and then the rest of the hand with each seat seeing only its own cards.
/// Gives the points by which the side that `seat` ends on wins.
pub fn playout(mut state: State, Layout { mut hands, kitty }: Layout, seat: Seat, mut cards: CardSet) -> f32 {
    let rules = state.public.rules;
    if state.public.trick.is_none() {
        let others: Vec<_> = rules.ring().seats_from(seat).skip(1).map(|other| hands[other]).collect();
        let led = cards.settle_lead(&state.public.order, rules, &others);
        state.public.points += if state.public.sides.attacks(seat) { -led.penalty } else { led.penalty };
        cards = led.cards;
    }
    let mut to_act = seat;
    let last = loop {
        hands[to_act] -= cards;
        to_act = match state.play(to_act, cards) {
            Some(trick) if hands[trick.winner()].is_empty() => break trick,
            Some(trick) => trick.winner(),
            None => rules.ring().after(to_act, 1),
        };
        let outlook = Outlook::new(&state, to_act, hands[to_act], (to_act == state.public.banker).then_some(kitty));
        cards = candidates::best(&outlook, Weights::Fitted).unwrap_or(hands[to_act]);
    };
    let sides = state.public.sides;
    let kitty_won_with = sides.attacks(last.winner()).then(|| *last.shape());
    let total = Ending { points: state.public.points, kitty_points: kitty.points(), kitty_won_with }.total(rules);
    // Totals are multiples of five, and the attackers win with the threshold itself.
    let margin = (total - rules.threshold()) as f32 + 2.5;
    if sides.attacks(seat) { margin } else { -margin }
}
