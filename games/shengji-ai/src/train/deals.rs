//! The rules and deals that the networks learn from.

use paizhuo_shengji::{
    CardSet, Follow, Game, Kitty, NoDeclaration, OwnCall, Rank, Ring, Rules, Seat, Suit, Teams, ThrowSuits, Trump, View,
};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom, SliceRandom},
};

use crate::{
    hard::{
        Rng,
        auction::{self, Auction},
        open_deal::OpenDeal,
        partial_deal::PartialDeal,
    },
    net::{belief::History, weights::Tables},
    normal::bury,
    seat_array::Seats,
    weigh::Best,
};

/// The big tables: a game, its seats and its decks, and how often it is played. Tractor with two decks has `twos`.
const BIG_TABLES: [(Game, usize, u8, u32); 12] = [
    (Game::Tractor, 4, 3, 12),
    (Game::Tractor, 4, 4, 2),
    (Game::Tractor, 6, 3, 2),
    (Game::Tractor, 8, 4, 1),
    (Game::Tractor, 4, 2, 3),
    (Game::Forty, 4, 1, 1),
    (Game::Friends, 4, 2, 2),
    (Game::Friends, 5, 2, 14),
    (Game::Friends, 5, 3, 1),
    (Game::Friends, 6, 3, 2),
    (Game::Friends, 7, 3, 1),
    (Game::Friends, 8, 4, 1),
];

/// Sets of rules for one kind of table. Most have the default switches.
pub struct Dealer(Vec<Rules>);

impl Dealer {
    pub fn new(tables: Tables, rng: &mut Rng) -> Dealer {
        Dealer((0..1000).map(|_| random_rules(tables, rng)).collect())
    }

    /// A table at the first lead. Some have badly chosen trumps or a bad bury, since a search asks about those too.
    pub fn deal(&self, rng: &mut Rng) -> (OpenDeal<'_>, History) {
        let rules = self.0.choose(rng).expect("there are rules");
        let is_solo = rules.teams == Teams::Solo;
        let level = if is_solo { View::lobby(rules, None).level } else { Rank::all().choose(rng).expect("a rank") };
        let mut partial = PartialDeal::new(rules, level, rng.random_bool(0.85).then_some(Seat::FIRST), Seat::FIRST);
        let mut deck: Vec<_> = rules.pack::<4>().iter().collect();
        deck.shuffle(rng);
        let kitty = partial.finish(&deck, Seats::filled(false));
        let has_any_trumps = rng.random_bool(0.1);
        if is_solo || has_any_trumps {
            partial = PartialDeal { current: None, shown: Seats::filled(CardSet::EMPTY), ..partial };
        }
        let mut deal = if is_solo {
            let (banker, bid) = Auction::after(&[]).finish(&partial, Seat::FIRST).expect("there are bids");
            let trump = Suit::ALL.get(rng.random_range(0..6)).map_or(Trump::None, |&suit| Trump::Suit(suit));
            let mut any = partial.open((trump, banker), Some(bid), kitty.into());
            let named = (!has_any_trumps).then(|| auction::start_play(&partial, (banker, bid), kitty.into()));
            named.flatten().unwrap_or_else(|| {
                any.take_kitty();
                any
            })
        } else {
            partial.start_play(kitty)
        };
        if rng.random_bool(0.5) {
            bury_worse(&mut deal, rng);
        }
        (deal, History::new(rules, partial.shown))
    }
}

fn random_rules(tables: Tables, rng: &mut Rng) -> Rules {
    let (game, seats, decks) = match tables {
        Tables::OneDeck => (if rng.random() { Game::Classic } else { Game::Forty }, 4, 1),
        Tables::TwoDecks => (Game::Tractor, 4, 2),
        Tables::Sandaha => (Game::Sandaha, if rng.random_bool(0.7) { 4 } else { 3 }, 2),
        Tables::Big => {
            let &(game, seats, decks, _) = BIG_TABLES.choose_weighted(rng, |table| table.3).expect("there are tables");
            (game, seats, decks)
        }
    };
    let mut rules = Rules::of(game);
    rules.seats = Ring::new(seats).expect("a size of table");
    rules.decks = decks;
    rules.twos |= tables == Tables::Big && (rules.is_small_table() || rng.random_bool(0.05));
    if rng.random_bool(0.25) {
        let kitties = [Kitty::Face, Kitty::Double, Kitty::PerCard, Kitty::Power, Kitty::Ruffed];
        rules.throws = rng.random_bool(0.8);
        rules.throw_suits = if rng.random_bool(0.7) { ThrowSuits::Any } else { ThrowSuits::Trumps };
        rules.kitty = kitties[rng.random_range(0..kitties.len())];
        rules.follow = [Follow::Tractors, Follow::Pairs, Follow::Suit][rng.random_range(0..3)];
        rules.own_call = if rng.random() { OwnCall::Spent } else { OwnCall::Skipped };
        if rng.random_bool(0.3) {
            rules.no_declaration = NoDeclaration::NoTrump;
        }
        if game == Game::Sandaha && rng.random() {
            rules.without.push("6".parse().expect("a rank"));
        }
    }
    rules
}

fn bury_worse(deal: &mut OpenDeal, rng: &mut Rng) {
    let public = &deal.state.public;
    let whole = deal.hand() + deal.kitty;
    let mut kitty = deal.kitty;
    if rng.random() {
        let mut best = Best::default();
        bury::candidates(public.rules, &public.order, whole, |cards| {
            best.offer(cards, bury::worth(public, whole, cards) + rng.random_range(0.0..20.0))
        });
        kitty = best.choice().unwrap_or(kitty);
    }
    for _ in 0..rng.random_range(0..3) {
        let [out, back] = [whole - kitty, kitty].map(|cards| cards.iter().choose(rng));
        kitty = kitty - back.into_iter().collect() + out.into_iter().collect();
    }
    deal.hands[deal.to_act] = whole;
    deal.bury(kitty);
}
