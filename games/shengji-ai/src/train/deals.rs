//! The rules and deals that the networks learn from.

use paizhuo_shengji::{BySeat, Cards, Follow, Game, Kitty, NoDeclaration, Rank, Rules, Seat};
use rand::{
    Rng, RngExt,
    seq::{IndexedRandom, IteratorRandom, SliceRandom},
};

use crate::{
    hard::{open_deal::OpenDeal, partial_deal::PartialDeal},
    normal::bury,
    weigh::Best,
};

/// Sets of rules for this number of `decks`. Most have the default switches.
pub fn rule_sets(decks: u8, rng: &mut impl Rng) -> Vec<Rules> {
    let games = if decks > 1 { [Game::Tractor; 2] } else { [Game::Classic, Game::Forty] };
    let mut sets: Vec<_> = (0..200).map(|number| Rules::of(games[number % 2])).collect();
    for rules in &mut sets[..50] {
        rules.throws = rng.random_bool(0.7);
        rules.kitty = [Kitty::Face, Kitty::Double, Kitty::PerCard, Kitty::Power][rng.random_range(0..4)];
        rules.follow = [Follow::Tractors, Follow::Pairs, Follow::Suit][rng.random_range(0..3)];
        if rng.random_bool(0.3) {
            rules.no_declaration = NoDeclaration::NoTrump;
        }
    }
    sets
}

/// A table at the first lead. Some have badly chosen trumps or a bad bury, since a search asks about those too.
pub fn random_deal<'a>(sets: &'a [Rules], rng: &mut impl Rng) -> OpenDeal<'a> {
    let rules = sets.choose(rng).expect("there are rules");
    let level = Rank::all().choose(rng).expect("there are ranks");
    let banker = rng.random_bool(0.85).then_some(Seat::EAST);
    let empty = BySeat::default();
    let mut partial =
        PartialDeal { rules, level, banker, first: Seat::EAST, current: None, hands: empty, shown: empty };
    let mut deck: Vec<_> = Cards::pack(rules.decks).iter().collect();
    deck.shuffle(rng);
    partial.finish(&deck, BySeat::default());
    if rng.random_bool(0.1) {
        partial.current = None;
    }
    let mut deal = partial.start_play(&deck[deck.len() - rules.kitty_size()..]);
    if rng.random_bool(0.5) {
        let order = deal.public.order;
        let whole = deal.hand() + deal.kitty;
        let mut best = Best::default();
        bury::candidates(rules, &order, whole, |cards| {
            best.offer(cards, bury::worth(&deal.public, whole, cards) + rng.random_range(0.0..20.0))
        });
        deal.kitty = best.choice().unwrap_or(deal.kitty);
        for _ in 0..rng.random_range(0..3) {
            let [out, back] = [whole - deal.kitty, deal.kitty].map(|cards| cards.iter().choose(rng));
            deal.kitty = deal.kitty - back.into_iter().collect() + out.into_iter().collect();
        }
        deal.hands[deal.to_act] = whole - deal.kitty;
    }
    deal
}
