//! Times the judge on the hardest hands, and prints the slowest of each kind of work.
//!
//! Run it with `cargo run --release -p paizhuo-shengji --example worst_hands`.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "these are the worst hands from two decks")]

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use paizhuo_shengji::{
    Card, Cards, Deal, Dealing, Duty, Game, Group, Opening, Options, Order, Rank, Rules, Seat, Suit, Table, Trick,
    Trump, Waiting,
};
use rand::SeedableRng;

/// The slowest case of one kind of work.
#[derive(Default)]
struct Slowest {
    time: Duration,
    cards: Vec<Cards>,
    cases: usize,
}

impl Slowest {
    /// A case that seems the slowest is run again, and counts at its best: a pause of the machine isn't its cost.
    fn time<T>(&mut self, cards: &[Cards], work: impl Fn() -> T) {
        let run = |_| {
            let start = Instant::now();
            black_box(black_box(&work)());
            Some(start.elapsed()).filter(|&time| time > self.time)
        };
        if let Some(times) = (0..5).map(run).collect::<Option<Vec<_>>>() {
            (self.time, self.cards) = (times.into_iter().min().unwrap_or_default(), cards.to_vec());
        }
        self.cases += 1;
    }
}

/// Every choice of pairs from the 18 different trumps that fits in a hand. Trumps are the longest suit, and the
/// only one with equal steps.
fn trump_pairs(order: &Order) -> Vec<Cards> {
    let grow = |sets: Vec<Cards>, card| sets.iter().flat_map(|&set| [set, set + Cards::pair(card)]).collect();
    let sets = order.within(Cards::pack(1), Group::Trumps).iter().fold(vec![Cards::EMPTY], grow);
    sets.into_iter().filter(|set| (2..=24).contains(&set.len())).collect()
}

/// `cards` with single trumps added, up to `size` cards if there are enough.
fn filled(order: &Order, cards: Cards, size: usize) -> Cards {
    let spare = order.within(Cards::pack(1), Group::Trumps) - cards;
    cards + spare.iter().take(size - cards.len()).collect()
}

/// A throw in spades of each shape that two decks allow, up to 24 cards.
fn throws(order: &Order) -> Vec<Cards> {
    let grow = |sets: Vec<Cards>, card: Card| {
        sets.iter().flat_map(|&set| [set, set + card.into(), set + Cards::pair(card)]).collect()
    };
    let mut leads = order.within(Cards::pack(1), Group::Plain(Suit::S)).iter().fold(vec![Cards::EMPTY], grow);
    let shape = |&lead: &Cards| order.parts(lead).map(|part| part.cards.len()).collect::<Vec<_>>();
    leads.sort_by_cached_key(shape);
    leads.dedup_by_key(|lead| shape(lead));
    leads.retain(|lead| !lead.is_empty());
    leads
}

/// A table at which the banker, having been dealt the first 25 of `hand` and taken the rest, must bury.
fn burying(rules: &Rules, hand: Cards) -> Table {
    let mut deal = Deal::shuffled(rules, &mut rand_chacha::ChaCha8Rng::seed_from_u64(0));
    let (mut own, mut others) = (hand.iter(), (Cards::pack(2) - hand).iter());
    deal.deck = (0..108).filter_map(|at| if at % 4 == 0 || at >= 100 { own.next() } else { others.next() }).collect();
    deal.first = Seat::EAST;
    let mut table = Table::open(rules.clone(), Opening::first(rules, deal, 0));
    while table.waiting() != Waiting::Move {
        table.advance().iter().for_each(|fact| table.apply(fact));
    }
    table
}

fn main() {
    let (rules, order) = (Rules::of(Game::Tractor), Order::new(Trump::Suit(Suit::H), Rank::TWO));
    let [mut settle, mut ruff, mut follow, mut list_follows, mut list_leads, mut list_buries]: [Slowest; 6] =
        Default::default();
    let (pairs, throws) = (trump_pairs(&order), throws(&order));

    for &held in &pairs {
        let hand = filled(&order, held, 25);
        let cards = order.sorted(hand);
        let others = [order.within(Cards::pack(2), Group::Trumps) - hand; 3];
        let lead = || order.check_lead(&rules, hand, &cards).map(|lead| order.settle_lead(&rules, lead, &others));
        settle.time(&[hand], lead);
        list_leads.time(&[hand], || Options::to_lead(&order, true, hand));
    }
    for (nth, &lead) in throws.iter().enumerate() {
        let trick = Trick::new(order, rules.ruff, Seat::EAST, lead);
        for &held in pairs.iter().filter(|held| held.len() == lead.len() / 2 * 2) {
            let play = filled(&order, held, lead.len());
            ruff.time(&[lead, play], || trick.is_beaten_by(play));
        }
        // The same shape in trumps, which a hand of twelve trump pairs has the most ways to follow.
        let in_trumps = lead.iter().filter_map(|card| Some(Card::new(Suit::H, card.rank()?))).collect();
        for lead in [lead, in_trumps] {
            let trick = Trick::new(order, rules.ruff, Seat::EAST, lead);
            for &held in pairs.iter().filter(|held| held.len() == 24).skip(nth).step_by(499) {
                let hand = filled(&order, held, 25);
                let duty = || Duty::of(&trick, rules.follow, hand);
                follow.time(&[lead, hand], || duty().check(hand, &order.sorted(duty().cheapest())));
                list_follows.time(&[lead, hand], || Options::to_follow(&duty()));
            }
        }
    }
    for skipped in 0..=37 {
        let hand = Cards::pack(2).iter().skip(2 * skipped).take(33).collect();
        let table = burying(&rules, hand);
        list_buries.time(&[hand], || table.prompt(Seat::EAST, Dealing::Timed));
    }

    let kinds = [
        ("settle a throw", settle),
        ("judge a ruff", ruff),
        ("check a follow", follow),
        ("list leads", list_leads),
        ("list follows", list_follows),
        ("list buries", list_buries),
    ];
    for (name, Slowest { time, cards, cases }) in &kinds {
        println!("{name:<15} {time:>9.1?}  slowest of {cases:>8}: {cards:?}");
    }
    println!("slowest: {:.1?}", kinds.iter().map(|(_, slowest)| slowest.time).max().unwrap_or_default());
}
