//! Searches for the hands from four decks that take longest to judge, and prints the slowest of each kind of work.
//!
//! There are too many hands to try them all, so it changes a few cards at a time and keeps what costs more.
//! Run it with `cargo run --release -p paizhuo-shengji --example worst_big_hands`.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use paizhuo_shengji::{
    Card, CardSet, Game, Group, Order, Rank, Rules, Seat, Suit, Trump,
    play::{Duty, Options, Trick},
};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_chacha::ChaCha8Rng;

/// A lead, and the cards of a seat that follows it.
type Case = [CardSet; 2];

struct Search {
    rng: ChaCha8Rng,
    order: Order,
}

impl Search {
    /// A lead of either kind of suit, and as many trumps or, for a `full_hand`, up to 52.
    /// If the case must be `real`, the two together have no fifth copy of a card.
    fn start(&mut self, real: bool, full_hand: bool) -> Case {
        let group = *[Group::Plain(Suit::S), Group::Trumps].choose(&mut self.rng).expect("a group");
        let size = self.rng.random_range(4..=if real && group == Group::Trumps { 36 } else { 52 });
        let lead = self.draw(<CardSet>::pack(4), group, size);
        let left = <CardSet>::pack(4) - if real { lead } else { CardSet::EMPTY };
        [lead, self.draw(left, Group::Trumps, if full_hand { 52 } else { lead.len() })]
    }

    fn draw(&mut self, from: CardSet, group: Group, count: usize) -> CardSet {
        let mut cards: Vec<Card> = from.iter().filter(|&card| self.order.group(card) == group).collect();
        cards.shuffle(&mut self.rng);
        cards.into_iter().take(count).collect()
    }

    /// `case` with one card changed for another of its suit.
    fn change(&mut self, mut case: Case, real: bool) -> Case {
        let side = self.rng.random_range(0..2);
        let old = *case[side].iter().collect::<Vec<_>>().choose(&mut self.rng).expect("a card");
        case[side] -= old.into();
        let used = if real { case[0] + case[1] } else { case[side] };
        case[side] += self.draw(<CardSet>::pack(4) - used, self.order.group(old), 1);
        case
    }

    /// The costliest case of several climbs. A slightly cheaper case is kept too, to get past small peaks.
    fn climb(&mut self, real: bool, full_hand: bool, [climbs, steps]: [usize; 2], cost: impl Fn(Case) -> u128) -> Case {
        let mut worst = (0, [CardSet::EMPTY; 2]);
        for _ in 0..climbs {
            let mut current = (0, self.start(real, full_hand));
            for step in 0..steps {
                let case = (0..=step % 3).fold(current.1, |case, _| self.change(case, real));
                let next = (cost(case), case);
                current = if 10 * next.0 >= 9 * current.0 { next } else { current };
                worst = if next.0 > worst.0 { next } else { worst };
            }
        }
        worst.1
    }
}

/// The best of several runs, since a pause of the machine isn't the work's cost.
fn time<T>(runs: usize, work: impl Fn() -> T) -> Duration {
    let run = |_| {
        let start = Instant::now();
        black_box(black_box(&work)());
        start.elapsed()
    };
    (0..runs).map(run).min().unwrap_or_default()
}

fn main() {
    let mut rules = Rules::of(Game::Tractor);
    rules.decks = 4;
    rules.keep_sets = false;
    let order = Order::new(Trump::Suit(Suit::H), Rank::TWO);
    let mut search = Search { rng: ChaCha8Rng::seed_from_u64(0), order };
    let trick = |lead| <Trick>::led(rules.ring(), order, rules.ruff, Seat::FIRST, lead);

    for (name, real) in [("judge a play", true), ("the same, with a fifth copy", false)] {
        let [lead, play] = search.climb(real, false, [200, 6000], |[lead, play]| trick(lead).tries_for(play) as u128);
        let taken = time(5, || trick(lead).check_work(play).map(|()| trick(lead).add(play)));
        println!("{name:<28} {taken:>9.1?}  {} tries: {lead:?} {play:?}", trick(lead).tries_for(play));
    }
    let duty = |[lead, hand]: Case| Duty::under(&rules, &trick(lead), hand);
    let kinds: [(&str, &dyn Fn(Case) -> usize); 4] = [
        ("settle a throw", &|[other, lead]| lead.settle_lead(&order, &rules, &[other; 7]).cards.len()),
        ("find a follow", &|case| duty(case).cheapest().len()),
        ("list leads", &|[_, hand]| Options::to_lead(&order, true, hand).list.len()),
        ("list follows", &|case| Options::to_follow(&duty(case)).list.len()),
    ];
    for (name, work) in kinds {
        let worst = search.climb(true, true, [40, 200], |case| time(2, || work(case)).as_nanos());
        println!("{name:<28} {:>9.1?}  {worst:?}", time(5, || work(worst)));
    }
}
