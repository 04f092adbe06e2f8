//! The legal move that keeps the most cards of a bot's answer.

use paizhuo_shengji::{
    Ask, Card, CardSet, Group, Order, Rules, Trump,
    play::{Duty, Trick},
};
use paizhuo_shengji_ai::Situation;

/// A legal answer is its own nearest move. An illegal declaration becomes a pass.
pub fn nearest_move(&Situation { rules, view, prompt, .. }: &Situation, answer: &[Card]) -> CardSet {
    let order = &rules.order(view.trump.unwrap_or(Trump::None), view.level);
    let hand = CardSet::from(&view.hand[..]);
    let answer = CardSet::from(answer);
    let nearest = match (prompt.ask, view.trick.first()) {
        (Ask::Bury, _) => Some(choose(order, hand, rules.kitty_size(), answer)),
        (Ask::Play, None) => nearest_lead(order, rules, hand & answer),
        (Ask::Play, Some(lead)) => {
            let trick: Trick = Trick::led(rules.ring(), *order, rules.ruff, lead.seat, lead.cards[..].into());
            nearest_follow(order, &Duty::under(rules, &trick, hand), answer)
        }
        _ => prompt.options.iter().map(|option| option[..].into()).find(|&option| option == answer),
    };
    nearest.unwrap_or(prompt.default[..].into())
}

/// `count` cards of `pool`: those that are `wanted`, and then the cheapest.
fn choose(order: &Order, pool: CardSet, count: usize, wanted: CardSet) -> CardSet {
    let kept = (pool & wanted).cheapest(order, count);
    kept + (pool - kept).cheapest(order, count - kept.len())
}

fn nearest_lead(order: &Order, rules: &Rules, wanted: CardSet) -> Option<CardSet> {
    let lead = |group| {
        let suit = Some(wanted.within(order, group)).filter(|suit| !suit.is_empty())?;
        if rules.may_throw(group) { Some(suit) } else { Some(suit.parts(order).next()?.cards) }
    };
    Group::ALL.into_iter().filter_map(lead).max_by_key(|lead| lead.len())
}

/// With two decks, a play is legal once it has the pairs that are owed. So this tries each choice of those.
fn nearest_follow(order: &Order, duty: &Duty, wanted: CardSet) -> Option<CardSet> {
    let owed = 2 * duty.pairs;
    let mut choices = vec![CardSet::EMPTY];
    for pair in duty.pool.held(2).map(|card| CardSet::set_of(card, 2)) {
        let longer: Vec<_> = choices.iter().filter(|pairs| pairs.len() < owed).map(|&pairs| pairs + pair).collect();
        choices.extend(longer);
    }
    let play = |pairs: CardSet| {
        duty.forced + pairs + choose(order, duty.pool - pairs, duty.free - pairs.len(), wanted - pairs)
    };
    let plays = choices.into_iter().filter(|pairs| pairs.len() == owed).map(play);
    plays.filter(|&play| duty.check_held(play).is_ok()).min_by_key(|&play| (wanted - play).len())
}

#[cfg(test)]
mod tests {
    use paizhuo_shengji::{Game, Rank, Seat, play::Options};
    use rand::{SeedableRng, seq::IndexedRandom};
    use rand_chacha::ChaCha12Rng;

    use super::*;

    #[test]
    fn the_nearest_follow_is_legal_and_no_listed_play_is_nearer() {
        let rules = Rules::of(Game::Tractor);
        let mut rng = ChaCha12Rng::seed_from_u64(1);
        let order = rules.order(Trump::None, Rank::TWO);
        let suit = rules.pack::<4>().within(&order, Group::ALL[1]).sorted(&order);
        for size in (1..=8).cycle().take(400) {
            let lead: CardSet = suit[..size].into();
            let held: Vec<Card> = suit[size..].sample(&mut rng, 11).copied().collect();
            let wanted: CardSet = suit.sample(&mut rng, size + 1).copied().collect();
            let trick: Trick = Trick::led(rules.ring(), order, rules.ruff, Seat::FIRST, lead);
            let duty = Duty::under(&rules, &trick, held[..].into());
            let nearest = nearest_follow(&order, &duty, wanted).unwrap();
            assert_eq!(duty.check_held(nearest), Ok(()));
            for play in Options::to_follow(&duty).list {
                assert!((play & wanted).len() <= (nearest & wanted).len(), "{play:?} is nearer than {nearest:?}");
                assert_eq!(nearest_follow(&order, &duty, play), Some(play));
            }
        }
    }
}
