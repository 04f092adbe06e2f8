//! Choosing the cards to bury (扣底).

use paizhuo_shengji::{CardSet, Group, Order, Rules, Suit};

use super::filler::Filler;
use crate::{
    features::BuryFeatures,
    last_trick::kitty_multiplier,
    public::PublicState,
    weigh::{ACE, Best, flag},
};

/// The bury from the burier's `hand`.
pub fn choose<const COPIES: usize, const SEATS: usize>(
    public: &PublicState<COPIES, SEATS>,
    hand: CardSet<COPIES>,
) -> Option<CardSet<COPIES>> {
    let mut best = Best::default();
    candidates(public.rules, &public.order, hand, |cards| best.offer(cards, worth(public, hand, cards)));
    best.choice()
}

/// Offers buries that shorten each set of plain suits, down to their aces, or their pairs or point cards as well.
/// Low cards fill the rest of the kitty.
pub fn candidates<const COPIES: usize>(
    rules: &Rules,
    order: &Order,
    hand: CardSet<COPIES>,
    mut offer: impl FnMut(CardSet<COPIES>),
) {
    let suits = Suit::ALL.map(|suit| hand.within(order, Group::Plain(suit)));
    let size = rules.kitty_size();
    for choice in 0..16 {
        let chosen = suits.iter().enumerate().filter(|(place, _)| choice >> place & 1 == 1);
        if chosen.clone().any(|(_, suit)| suit.is_empty()) {
            continue;
        }
        let whole = chosen.fold(CardSet::EMPTY, |all, (_, &suit)| all + suit);
        let losers = whole - whole.on_step(order, ACE);
        let singles = losers - losers.pairs();
        let without_points = singles.iter().filter(|card| card.points() == 0).collect();
        let mut last = None;
        for stripped in [losers, singles, without_points].into_iter().filter(|cards| cards.len() <= size) {
            if last.replace(stripped) == Some(stripped) {
                continue;
            }
            for point_cost in [2.0, 0.5, -1.0] {
                offer(Filler { order, pool: hand, point_cost }.fill(stripped, 0, size));
            }
        }
    }
}

pub fn worth<const COPIES: usize, const SEATS: usize>(
    public: &PublicState<COPIES, SEATS>,
    hand: CardSet<COPIES>,
    buried: CardSet<COPIES>,
) -> f32 {
    let PublicState { rules, ref order, sides, burier, .. } = *public;
    let kept = hand - buried;
    let points = buried.points() as f32;
    let risk = points * kitty_multiplier(rules);
    let mut features = BuryFeatures {
        // An attacker that retakes risks nothing, and gains the points if it wins the last trick.
        risk: risk * flag(!sides.attacks(burier)),
        guarded_risk: risk * guard(order, kept),
        points,
        pairs: (hand.pair_count() - kept.pair_count()) as f32,
        steps: buried.iter().map(|card| f32::from(order.step(card)) / f32::from(ACE)).sum(),
        trumps: buried.within(order, Group::Trumps).len() as f32,
        ..BuryFeatures::default()
    };
    for group in Suit::ALL.map(Group::Plain) {
        let suit = kept.within(order, group);
        let losers = suit - suit.on_step(order, ACE);
        features.voids += flag(suit.is_empty());
        features.shortness += 1.0 / (1 + losers.distinct().len()) as f32;
        features.aces += buried.within(order, group).on_step(order, ACE).len() as f32;
    }
    features.worth(usize::from(rules.decks > 1))
}

/// How well `hand` guards the last trick, from 0 to about 1: by its share of the trumps, and by the highest.
fn guard<const COPIES: usize>(order: &Order, hand: CardSet<COPIES>) -> f32 {
    let trumps = hand.within(order, Group::Trumps);
    let tops: f32 = trumps.iter().map(|card| f32::from(order.step(card).saturating_sub(12))).sum();
    (trumps.len() as f32 / hand.len().max(1) as f32 + (tops / 12.0).min(0.6)).min(1.2)
}
