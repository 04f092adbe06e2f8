//! Playing at every table that isn't small: Finding Friends, `sandaha`, permanent twos, more than four seats, or more
//! than two decks.

mod allies;
pub mod call;
mod candidates;
mod chances;
mod features;
mod outlook;
mod playout;
mod sampler;
mod search;
mod state;
mod value;

use paizhuo_shengji::{Ask, Card, CardSet, Seat};

use self::{features::Weights, outlook::Outlook, state::State};
use crate::{Level, Situation, easy, hard::Search, normal, seat_array::SeatArray, solo};

const MAX_SEATS: usize = 8;

/// A value for each seat of any table.
type Seats<T> = SeatArray<T, MAX_SEATS>;

/// The play that `hard` rates best before it searches.
#[cfg(feature = "train")]
pub fn unsearched_play(situation: &Situation) -> Option<CardSet> {
    let Situation { rules, view, events, .. } = *situation;
    let state = State::read(rules, rules.order(view.trump?, view.level), view, events)?;
    let outlook = Outlook::new(&state, view.seat?, view.hand[..].into(), view.kitty.as_deref().map(CardSet::from));
    candidates::best(&outlook, Weights::Fitted)
}

pub fn bury_or_play(level: Level, situation: &Situation, seat: Seat, search: &mut Search) -> Option<Vec<Card>> {
    let Situation { rules, view, events, prompt } = *situation;
    let order = rules.order(view.trump?, view.level);
    let hand: CardSet = view.hand.as_slice().into();
    let state = State::read(rules, order, view, events)?;
    let outlook = Outlook::new(&state, seat, hand, view.kitty.as_deref().map(CardSet::from));
    let as_normal = || candidates::best(&outlook, Weights::RulesOfThumb);
    let cards = match (level, prompt.ask, &state.public.trick) {
        (Level::Easy, Ask::Bury, _) => None,
        (_, Ask::Bury, _) if state.banks_alone(seat) => solo::bury(rules, order, hand).map(|plan| plan.buried),
        (_, Ask::Bury, _) => normal::bury::choose(&state.public, hand),
        (Level::Easy, _, None) => easy::lead(&order, hand),
        (Level::Easy, _, Some(trick)) => easy::follow(rules, state.public.sides, trick, seat, hand),
        (Level::Normal, ..) => as_normal(),
        (Level::Hard, ..) => search::play(search, &outlook).or_else(as_normal),
    }?;
    // The judge refuses a follow that is too much work to compare with the lead, unless it is the default.
    state.public.trick.is_none_or(|trick| trick.check_work(cards).is_ok()).then(|| cards.sorted(&order))
}
